//! The cave as something to use: a real grid for the keyboard and screen readers, and a surface for pointers.

use std::ops::Range;

use web_sys::Event;
use yew::virtual_dom::ListenerKind;

use super::board::{Board, is_detailed, margin};
use super::{Show, robot};
use crate::ui::element::{El, all, el};
use crate::ui::model::{CaveMsg, Msg, Tool};
use crate::ui::screen::{Screen, is_pressed, pointer_within};
use crate::ui::widgets::{emblem, fixed, icon, text};
use crate::words::percent;
use crate::wumpus::grid::{Heading, Size};
use crate::wumpus::squares::Squares;
use crate::wumpus::{Action, Rules, Square};

/// A large cave has cells only this near the cursor.
const REACH: usize = 3;

/// The picture, the grid laid over it, and a key to both.
pub(super) fn stage(ui: &Screen, show: &Show, board: &Board, toolbar: El) -> El {
    let picture = board
        .draw("svg board figure", true)
        .set("aria-hidden", "true")
        .with(robot::robot(ui, show));
    el("div stack cave")
        .with(toolbar)
        .with(el("div layers").with(picture).with(grid(ui, board)))
        .with(legend(board))
}

pub(super) fn tools(ui: &Screen) -> Option<El> {
    let is_exercise = ui.model.doc.cave.rules() == Rules::Exercise;
    let button = |&tool: &Tool| {
        let (mark, label, help) = match tool {
            Tool::Why => (icon("i-why"), "Why?", "Ask why a square is safe or not"),
            Tool::Pit => (emblem("pit"), "Pit", "Paint or wipe pits (P)"),
            Tool::Wumpus => (emblem("wumpus"), "Wumpus", "Place the wumpus (W)"),
            Tool::Gold => (emblem("gold"), "Gold", "Place the gold (G)"),
            Tool::Start => (emblem("robot"), "Start", "Place the start (S)"),
            Tool::Go if is_exercise => (emblem("robot"), "Query", "Query a square"),
            Tool::Go => (emblem("robot"), "Walk", "Walk to a square"),
            Tool::Shoot => (emblem("arrow-icon"), "Shoot", "Shoot a square (S)"),
            Tool::Mark => (icon("i-mark"), "Mark", "Mark a square safe, pit or wumpus (M)"),
        };
        ui.button(mark, CaveMsg::Take(tool).into())
            .with(fixed("span", label))
            .set("title", help)
            .state("aria-pressed", ui.model.tool() == tool)
            .key(tool as usize)
    };
    (ui.model.tools().len() > 1).then(|| {
        el("div segments tools")
            .set("role", "group")
            .label("What pressing a square does")
            .with(all(&mut ui.model.tools().iter().map(button)))
    })
}

fn legend(board: &Board) -> El {
    let key = |(name, label): (&str, &'static str)| {
        el("li")
            .with(emblem(name).set(
                "viewBox",
                if name == "breeze" {
                    "-48 12 42 36"
                } else if name == "stench" {
                    "8 12 42 36"
                } else {
                    "-48 -48 40 34"
                },
            ))
            .with(label)
    };
    let keys = if board.odds.is_some() {
        &[("breeze", "breeze"), ("stench", "stench"), ("is-safe", "safe")][..]
    } else {
        &[
            ("breeze", "breeze"),
            ("stench", "stench"),
            ("is-safe", "safe"),
            ("maybe-pit", "maybe"),
            ("is-pit", "certain"),
        ]
    };
    if !is_detailed(board.cave.setting.size) {
        return el("ul legend")
            .with(fixed("li", "Too large for detail: select a square to read about it."));
    }
    let letters = match board.odds.zip(board.unnumbered().first()) {
        Some((odds, far)) => {
            format!("In %. Unmarked: P {}, W {}", percent(odds.pit(far)), percent(odds.wumpus(far)))
        }
        None => "P pit, W wumpus".into(),
    };
    el("ul legend").with(all(&mut keys.iter().copied().map(key))).with(text("li", letters))
}

fn grid(ui: &Screen, board: &Board) -> El {
    let model = ui.model;
    let (size, cursor) = (board.cave.setting.size, model.cave.cursor);
    let near = |at: usize, side: usize| -> Range<usize> {
        if is_detailed(size) { 0..side } else { at.saturating_sub(REACH)..side.min(at + REACH + 1) }
    };
    let seen = board.seen();
    let cell = |square: Square| {
        let outline = format!("M{}00 {}00h100v100h-100z", square.col, square.row);
        let cell = el("path").key(square.col).set("role", "gridcell").set("d", outline);
        let cell = if is_detailed(size) {
            cell
        } else {
            cell.set("aria-colindex", (square.col + 1).to_string())
        };
        cell.label(describe(board, &seen, square))
            .set("tabindex", if square == cursor { "0" } else { "-1" })
            .set_if(board.selected == Some(square), "aria-selected", "true")
    };
    let rows = all(&mut near(cursor.row, size.rows).map(|row| {
        el("g")
            .key(row)
            .set("role", "row")
            .set("aria-rowindex", (row + 1).to_string())
            .with(all(&mut near(cursor.col, size.cols).map(|col| cell(Square::new(row, col)))))
    }));
    let margin = margin(size);
    let grid = el("svg cells")
        .set(
            "viewBox",
            format!(
                "-{margin} -4 {} {}",
                size.cols * 100 + margin + 4,
                size.rows * 100 + margin + 4
            ),
        )
        .set("role", "grid")
        .label("The cave. Arrow keys move, and Enter uses the chosen tool.")
        .set("aria-rowcount", size.rows.to_string())
        .set("aria-colcount", size.cols.to_string())
        .set_if(model.cave.stroke.is_some(), "data-stroke", "")
        .with(rows);
    pointers(ui, keyboard(ui, grid, board), size)
}

fn describe(board: &Board, seen: &Squares, square: Square) -> String {
    let Board { cave, knowledge, .. } = board;
    let shows = seen.has(square);
    let facts = [
        (square == knowledge.robot.pose.at, "the robot"),
        (square == cave.start(), "the start"),
        (shows && cave.pits.has(square), "a pit"),
        (
            shows && square == cave.wumpus,
            if board.is_wumpus_dead() { "the dead wumpus" } else { "the wumpus" },
        ),
        (shows && square == cave.gold, "the gold"),
        (true, if knowledge.visited.has(square) { "visited" } else { "unvisited" }),
        (knowledge.breezy.has(square), "breeze"),
        (knowledge.smelly.has(square), "stench"),
    ];
    let mut words = cave.setting.label(square);
    for (_, fact) in facts
        .into_iter()
        .chain(board.conclusions.kinds().map(|(squares, .., words)| (squares.has(square), words)))
        .filter(|&(holds, _)| holds)
    {
        words.push_str(", ");
        words.push_str(fact);
    }
    if let Some(odds) = board.odds.filter(|odds| odds.risk(square) > 0.0) {
        words += &format!(
            ", pit {}, wumpus {}",
            percent(odds.pit(square)),
            percent(odds.wumpus(square))
        );
    }
    words
}

fn keyboard(ui: &Screen, grid: El, board: &Board) -> El {
    let (size, cursor, tools) = (board.cave.setting.size, ui.model.cave.cursor, ui.model.tools());
    let walks = tools.contains(&Tool::Go)
        && board.cave.rules() == Rules::Textbook
        && board.knowledge.robot.outcome.is_none();
    let drives = walks && ui.model.tool() == Tool::Go;
    let read = move |key: &str| {
        let heading = ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"]
            .iter()
            .position(|&arrow| arrow == key)
            .map(|index| <Heading as crate::words::Named>::ALL[index]);
        let letter = key.to_ascii_lowercase();
        let shortcuts = [
            ("p", Tool::Pit),
            ("w", Tool::Wumpus),
            ("g", Tool::Gold),
            ("s", Tool::Start),
            ("s", Tool::Shoot),
            ("m", Tool::Mark),
            ("?", Tool::Why),
        ];
        let tool = shortcuts
            .into_iter()
            .find(|(shortcut, tool)| *shortcut == letter && tools.contains(tool))
            .map(|(_, tool)| tool);
        let action =
            Action::TEXTBOOK.into_iter().find(|action| walks && action.name()[..1] == letter);
        Some(Msg::Cave(match (heading, key) {
            (Some(heading), _) if drives => CaveMsg::Drive(heading),
            (Some(heading), _) => CaveMsg::Cursor(size.step(cursor, heading).unwrap_or(cursor)),
            (_, "Home") => CaveMsg::Cursor(Square::new(cursor.row, 0)),
            (_, "End") => CaveMsg::Cursor(Square::new(cursor.row, size.cols - 1)),
            (_, "Enter" | " ") => CaveMsg::Use(None, cursor),
            _ => action.map(CaveMsg::Act).or(tool.map(|tool| CaveMsg::Use(Some(tool), cursor)))?,
        }))
    };
    ui.keys(grid, Box::new(read))
}

fn square_at((across, down): (f64, f64), size: Size) -> Option<Square> {
    let square =
        Square::new((down * size.rows as f64) as usize, (across * size.cols as f64) as usize);
    (across >= 0.0 && down >= 0.0 && size.contains(square)).then_some(square)
}

fn pointers(ui: &Screen, grid: El, size: Size) -> El {
    const FLOOR: &str = ".figure .floor";
    let model = ui.model;
    let under = move |event: &Event| square_at(pointer_within(event, FLOOR)?, size);
    // A painting tool has done its work by the time of the click.
    let paints = !matches!(model.tool(), Tool::Why | Tool::Go | Tool::Shoot | Tool::Mark);
    let last = model.cave.stroke.map(|(_, square)| square);

    let grid = ui.listen(
        grid,
        ListenerKind::onpointerdown,
        Box::new(move |event| {
            under(event).filter(|_| is_pressed(event)).map(|square| CaveMsg::Press(square).into())
        }),
    );
    let grid = ui.listen(
        grid,
        ListenerKind::onpointermove,
        Box::new(move |event| {
            under(event)
                .filter(|&square| is_pressed(event) && last.is_some_and(|last| last != square))
                .map(|square| CaveMsg::Drag(square).into())
        }),
    );
    let grid = ui.listen(
        grid,
        ListenerKind::onclick,
        Box::new(move |event| {
            under(event).filter(|_| !paints).map(|square| CaveMsg::Use(None, square).into())
        }),
    );
    // A finger on a piece drags it. Anywhere else it scrolls the page.
    grid.on(
        ListenerKind::ontouchmove,
        Box::new(move |event| {
            if last.is_some() && event.cancelable() {
                event.prevent_default()
            }
        }),
    )
}
