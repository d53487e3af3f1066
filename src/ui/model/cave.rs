//! Editing and playing the cave.

use std::rc::Rc;

use super::history::Gesture;
use super::{Model, Notice};
use crate::Result;
use crate::formats::view::{Flag, Mode};
use crate::wumpus::agent::walk_to;
use crate::wumpus::cave::Setting;
use crate::wumpus::grid::{Heading, Size};
use crate::wumpus::squares::Squares;
use crate::wumpus::tournament::Fixture;
use crate::wumpus::{Action, Cave, Kind, Rules, Square};

/// What pressing a square does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::ui) enum Tool {
    Why,
    Pit,
    Wumpus,
    Gold,
    Start,
    Go,
    Shoot,
    Mark,
}

/// A player's own note on a square.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::ui) enum Mark {
    Safe,
    Pit,
    Wumpus,
}

#[derive(Clone)]
pub(in crate::ui) enum CaveMsg {
    Take(Tool),
    Cursor(Square),
    /// Uses a tool on a square; `None` is the tool in hand.
    Use(Option<Tool>, Square),
    Press(Square),
    Drag(Square),
    Lift,
    Ask(Option<Square>),
    ToggleFormal,
    Act(Action),
    /// Turns that way and walks.
    Drive(Heading),
    Generate(u64),
    Generated(Rc<Result<Cave>>),
    /// Starts a tournament from this seed, or cancels it.
    Tournament(Option<u64>),
    Disputed(usize),
    Visit(Rc<Cave>),
}

/// What a pointer that is down is doing.
#[derive(Clone, Copy)]
pub(in crate::ui) enum Stroke {
    /// Painting pits, or wiping them.
    Paint(bool),
    Carry(Tool),
    /// Carrying a pit, which is now on this square.
    CarryPit(Square),
}

/// What is not worth undoing.
pub(in crate::ui) struct Desk {
    /// `None` is the mode's usual tool.
    pub tool: Option<Tool>,
    pub cursor: Square,
    pub selected: Option<Square>,
    /// The stroke, and the square it was last on.
    pub stroke: Option<(Stroke, Square)>,
    pub formal: bool,
    pub kind: Kind,
    /// The cave being generated.
    pub request: Option<(Setting, Kind, u64)>,
    pub caves: usize,
    pub fixture: Option<Fixture>,
    /// The first disputed cave that is listed.
    pub disputed: usize,
}

impl Default for Desk {
    fn default() -> Self {
        Self {
            tool: None,
            cursor: Square::default(),
            selected: None,
            stroke: None,
            formal: false,
            kind: Kind::Safe,
            request: None,
            caves: 1000,
            fixture: None,
            disputed: 0,
        }
    }
}

impl Desk {
    /// Forgets what an edit has made meaningless.
    pub(super) fn fit(&mut self, cave: &Cave) {
        let size = cave.setting.size;
        self.selected = self.selected.filter(|&square| size.contains(square));
        self.cursor = if size.contains(self.cursor) { self.cursor } else { cave.start() };
        self.stroke = self.stroke.filter(|&(_, at)| size.contains(at));
        self.request = None;
    }
}

impl Model {
    pub(in crate::ui) fn tools(&self) -> &'static [Tool] {
        match (self.view.mode, self.doc.cave.rules()) {
            (Mode::Play, Rules::Exercise) => &[Tool::Go, Tool::Shoot, Tool::Mark, Tool::Why],
            (Mode::Play, _) => &[Tool::Go, Tool::Mark, Tool::Why],
            (Mode::Watch, _) if self.may_edit() && !self.view.has(Flag::Fog) => {
                &[Tool::Why, Tool::Pit, Tool::Wumpus, Tool::Gold, Tool::Start]
            }
            _ => &[Tool::Why],
        }
    }

    pub(in crate::ui) fn tool(&self) -> Tool {
        self.cave.tool.filter(|tool| self.tools().contains(tool)).unwrap_or(self.tools()[0])
    }

    /// What a press on `square` would begin.
    fn stroke_from(&self, square: Square) -> Option<Stroke> {
        let cave = &self.doc.cave;
        let pieces =
            [(cave.gold, Tool::Gold), (cave.wumpus, Tool::Wumpus), (cave.start(), Tool::Start)];
        match self.tool() {
            _ if !self.tools().contains(&Tool::Pit) => None,
            Tool::Pit => Some(Stroke::Paint(!cave.pits.has(square))),
            Tool::Why => {
                let pit = || cave.pits.has(square).then_some(Stroke::CarryPit(square));
                pieces
                    .iter()
                    .find(|(at, _)| *at == square)
                    .map(|&(_, tool)| Stroke::Carry(tool))
                    .or_else(pit)
            }
            tool => Some(Stroke::Carry(tool)),
        }
    }

    pub(super) fn update_cave(&mut self, message: CaveMsg) {
        let setting = self.doc.cave.setting;
        match message {
            // The cave may have shrunk since the square was drawn.
            CaveMsg::Cursor(square)
            | CaveMsg::Use(_, square)
            | CaveMsg::Press(square)
            | CaveMsg::Drag(square)
            | CaveMsg::Ask(Some(square))
                if !setting.size.contains(square) => {}
            CaveMsg::Take(tool) => self.cave.tool = Some(tool),
            CaveMsg::Cursor(square) => self.cave.cursor = square,
            CaveMsg::Use(tool, square) => self.use_tool(tool.unwrap_or(self.tool()), square),
            CaveMsg::Press(square) => {
                self.history.end_gesture();
                self.cave.cursor = square;
                self.cave.stroke = self.stroke_from(square).map(|stroke| (stroke, square));
                if let Some((stroke, _)) = self.cave.stroke.filter(|_| self.tool() != Tool::Why) {
                    self.draw(stroke, square);
                }
            }
            CaveMsg::Drag(to) => self.drag(to),
            CaveMsg::Lift => self.cave.stroke = None,
            CaveMsg::Ask(square) => self.cave.selected = square,
            CaveMsg::ToggleFormal => self.cave.formal = !self.cave.formal,
            CaveMsg::Act(action) => self.act(&[action]),
            CaveMsg::Drive(heading) => self.drive(heading),
            CaveMsg::Generate(seed) => self.cave.request = Some((setting, self.cave.kind, seed)),
            CaveMsg::Generated(made) => match (self.cave.request.take(), Rc::unwrap_or_clone(made))
            {
                (None, _) => {}
                (_, Ok(cave)) => self.replace_cave(cave),
                (_, Err(error)) => self.notice = Some(error.into()),
            },
            CaveMsg::Tournament(seed) => {
                (self.cave.fixture, self.cave.disputed) = (
                    seed.map(|first_seed| Fixture { setting, first_seed, caves: self.cave.caves }),
                    0,
                )
            }
            CaveMsg::Disputed(first) => self.cave.disputed = first,
            CaveMsg::Visit(cave) => {
                self.view.set(Flag::Tournament, false);
                self.replace_cave(Rc::unwrap_or_clone(cave));
                self.playback.restart_at(f64::MAX);
            }
        }
    }

    fn replace_cave(&mut self, cave: Cave) {
        self.edit(None, |doc| doc.set_cave(cave));
        self.cave.selected = None;
        if self.view.mode == Mode::Play {
            self.rewind();
        }
    }

    /// A start in the usual corner moves to the other rules' corner, and the cave is mirrored with it.
    pub(super) fn switch_rules(&mut self, rules: Rules) {
        let cave = &self.doc.cave;
        let size = cave.setting.size;
        let mirrors =
            rules != cave.rules() && cave.start() == Setting::usual(cave.rules(), size).start;
        let moved = |square: Square| {
            if mirrors { Square::new(size.rows - 1 - square.row, square.col) } else { square }
        };
        let setting = Setting { rules, start: moved(cave.start()), ..cave.setting };
        self.replace_cave(Cave {
            setting,
            wumpus: moved(cave.wumpus),
            gold: moved(cave.gold),
            pits: cave.pits.iter().map(moved).collect(),
        });
    }

    fn use_tool(&mut self, tool: Tool, square: Square) {
        self.cave.cursor = square;
        match tool {
            _ if !self.tools().contains(&tool) => {}
            Tool::Why => self.cave.selected = Some(square),
            Tool::Go => self.go(square),
            Tool::Shoot => {
                self.act(&[Action::ShootAt(square)]);
                self.cave.tool = None;
            }
            Tool::Mark => self.edit(None, |doc| cycle_mark(Rc::make_mut(&mut doc.marks), square)),
            _ => {
                self.history.end_gesture();
                self.draw(
                    if tool == Tool::Pit {
                        Stroke::Paint(!self.doc.cave.pits.has(square))
                    } else {
                        Stroke::Carry(tool)
                    },
                    square,
                );
            }
        }
    }

    /// A quick pointer skips squares, so paint the line between its positions.
    fn drag(&mut self, to: Square) {
        let Some((mut stroke, mut at)) = self.cave.stroke else { return };
        // A carried pit waits where it is rather than swallow another.
        if matches!(stroke, Stroke::CarryPit(_))
            && (self.doc.cave.pits.has(to) || to == self.doc.cave.start())
        {
            return;
        }
        while at != to {
            let toward = |from: usize, to: usize| {
                if to > from { from + 1 } else { from - usize::from(to < from) }
            };
            at = if matches!(stroke, Stroke::Paint(_)) {
                Square::new(toward(at.row, to.row), toward(at.col, to.col))
            } else {
                to
            };
            self.draw(stroke, at);
        }
        if let Stroke::CarryPit(from) = &mut stroke {
            *from = to;
        }
        (self.cave.stroke, self.cave.cursor) = (Some((stroke, to)), to);
    }

    fn draw(&mut self, stroke: Stroke, square: Square) {
        let mut cave = (*self.doc.cave).clone();
        match stroke {
            Stroke::Paint(present) => cave.pits.set(square, present),
            Stroke::CarryPit(from) => {
                cave.pits = (cave.pits - Squares::only(from)) | Squares::only(square)
            }
            Stroke::Carry(Tool::Wumpus) => cave.wumpus = square,
            Stroke::Carry(Tool::Gold) => cave.gold = square,
            Stroke::Carry(_) => cave.setting.start = square,
        }
        match Cave::new(cave.setting, cave.wumpus, cave.gold, &cave.pits()) {
            Ok(cave) => self.edit(Some(Gesture::Stroke), |doc| doc.set_cave(cave)),
            Err(_) => {
                self.notice = Some(Notice::Text("The start can hold no pit and no wumpus.".into()))
            }
        }
    }

    fn go(&mut self, square: Square) {
        let knowledge = self.doc.run().knowledge(&self.doc.cave, usize::MAX);
        match self.doc.cave.rules() {
            _ if knowledge.robot.outcome.is_some() => self.cave.selected = Some(square),
            Rules::Exercise if knowledge.visited.has(square) => {}
            Rules::Exercise => self.act(&[Action::Query(square)]),
            Rules::Textbook => match walk_to(&knowledge, square) {
                Some(actions) => self.act(&actions),
                None => {
                    self.notice = Some(Notice::Text(
                        "The robot walks: choose a square next to one it has visited.".into(),
                    ))
                }
            },
        }
    }

    fn drive(&mut self, heading: Heading) {
        let facing = self.doc.run().robot(usize::MAX).pose.heading;
        let turns: [&[Action]; 4] =
            [&[], &[Action::Right], &[Action::Left, Action::Left], &[Action::Left]];
        self.act(
            &[turns[(4 + heading as usize - facing as usize) % 4], &[Action::Forward]].concat(),
        );
    }

    fn act(&mut self, actions: &[Action]) {
        let made = self.doc.actions.len();
        let run =
            crate::wumpus::Run::replay(&self.doc.cave, &[&self.doc.actions[..], actions].concat());
        if run.steps.len() == made {
            return;
        }
        self.playback.show_moves_after(made);
        self.edit(None, |doc| {
            doc.actions = Rc::new(run.steps.iter().map(|step| step.action).collect())
        });
        (self.cave.selected, self.cave.cursor) = (None, run.robot(usize::MAX).pose.at);
        if run.outcome().is_some() {
            self.finish_game();
        }
    }
}

fn cycle_mark(marks: &mut Vec<(Square, Mark)>, square: Square) {
    let next =
        match marks.iter().position(|&(at, _)| at == square).map(|index| marks.remove(index).1) {
            None => Some(Mark::Safe),
            Some(Mark::Safe) => Some(Mark::Pit),
            Some(Mark::Pit) => Some(Mark::Wumpus),
            Some(Mark::Wumpus) => None,
        };
    marks.extend(next.map(|mark| (square, mark)));
}

/// Squares keep their labels, so a textbook cave grows upward. Pits that no longer fit are dropped,
/// and the rest move just inside.
pub(super) fn resized(cave: &Cave, size: Size) -> Cave {
    let lift = if cave.rules() == Rules::Textbook {
        size.rows as isize - cave.setting.size.rows as isize
    } else {
        0
    };
    let kept = |square: Square| {
        Some(Square::new(square.row.checked_add_signed(lift)?, square.col))
            .filter(|&moved| size.contains(moved))
    };
    let inside = |square: Square| {
        Square::new(
            square.row.saturating_add_signed(lift).min(size.rows - 1),
            square.col.min(size.cols - 1),
        )
    };
    let start = inside(cave.start());
    let wumpus = Some(inside(cave.wumpus))
        .filter(|&square| square != start)
        .or(size.neighbours(start).next())
        .unwrap_or(start);
    let pits = cave.pits.iter().filter_map(kept).filter(|&pit| pit != start).collect();
    Cave { setting: Setting { size, start, ..cave.setting }, wumpus, gold: inside(cave.gold), pits }
}
