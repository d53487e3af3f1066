//! Drawing a [`Picture`]. A square is 100 units wide. Large caves are drawn in plain blocks.

use std::rc::Rc;

use yew::prelude::*;

use super::picture::{Belief, MAX_DETAILED_SIDE, Picture, is_detailed, is_roomy};
use crate::text::cave::run::layout;
use crate::text::words::percent;
use crate::ui::svg::{Point, number, place, translate};
use crate::wumpus::reasoning::{Inference, Knowledge};
use crate::wumpus::world::{Size, Squares};
use crate::wumpus::{Beliefs, Cave, Rules, Run, Setting, Square};

pub(super) fn centre(square: Square) -> Point {
    (square.col as f64 * 100.0 + 50.0, square.row as f64 * 100.0 + 50.0)
}

/// The room for labels, which grows with the cave so that they stay readable.
fn margin(size: Size) -> usize {
    8 + 5 * size.rows.max(size.cols)
}

pub(super) fn view_box(size: Size) -> String {
    let margin = margin(size);
    format!("-{margin} -4 {} {}", size.cols * 100 + margin + 4, size.rows * 100 + margin + 4)
}

#[derive(Properties, PartialEq)]
pub(super) struct BoardProps {
    pub picture: Rc<Picture>,
    #[prop_or_default]
    pub class: Classes,
    /// With none, it is hidden from screen readers.
    #[prop_or_default]
    pub label: Option<AttrValue>,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub(super) fn Board(BoardProps { picture, class, label, children }: &BoardProps) -> Html {
    let (size, setting) = (picture.size(), picture.cave.setting());
    let (width, height) = ((size.cols * 100).to_string(), (size.rows * 100).to_string());
    let across = (1..size.rows).map(|row| format!("M0 {}h{width}", row * 100));
    let lines: String =
        across.chain((1..size.cols).map(|col| format!("M{} 0v{height}", col * 100))).collect();
    html! {
        <svg
            class={classes!("board", class.clone())}
            viewBox={view_box(size)}
            role={label.is_some().then_some("img")}
            aria-label={label}
            aria-hidden={label.is_none().then_some("true")}
        >
            <rect class="paper" x={format!("-{}", margin(size))} y="-4" width="100%" height="100%" />
            <rect class="floor" width={width.clone()} height={height.clone()} />
            <path class="fog" d={blocks(&(Squares::all(size) - picture.trodden()), 0)} />
            { picture.odds.as_ref().map(|odds| shading(picture, odds)) }
            <path class="lines" d={lines} stroke-width={if is_detailed(size) { "2" } else { "5" }} />
            <rect class="walls" {width} {height} />
            <Labels {setting} />
            <use href="#ladder" transform={translate(centre(setting.start()))} />
            { contents(picture) }
            { signs(picture) }
            { picture.odds.as_ref().filter(|_| is_detailed(size)).map(|odds| numbers(picture, odds)) }
            <path class="lit" d={blocks(&picture.lit, 4)} />
            <path class="selected" d={blocks(&picture.selected.into_iter().collect(), 4)} />
            { children.clone() }
        </svg>
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct PortraitProps {
    pub cave: Rc<Cave>,
}

/// A cave before anything has happened in it.
#[component]
pub(crate) fn Portrait(PortraitProps { cave }: &PortraitProps) -> Html {
    let picture = Picture::plain(cave, &Rc::new(Knowledge::of(&Run::new(cave))));
    html! { <Board picture={Rc::new(picture)} label={layout(cave)} /> }
}

#[derive(Properties, PartialEq)]
struct LabelsProps {
    setting: Setting,
}

#[component]
fn Labels(&LabelsProps { setting }: &LabelsProps) -> Html {
    let size = setting.size();
    let stride = size.rows.max(size.cols).div_ceil(MAX_DETAILED_SIDE);
    let (font, inset) = (margin(size) as f64 * 0.6, margin(size) as f64 * 0.55);
    let label = |name: usize, (x, y): Point| {
        let text = html! { <text x={number(x)} y={number(y + font * 0.36)}>{ name }</text> };
        name.is_multiple_of(stride).then_some(text)
    };
    // The textbook names the column first.
    let (row_part, col_part) = if setting.rules() == Rules::Textbook { (1, 0) } else { (0, 1) };
    let down = (0..size.rows).map(|row| Square::new(row, 0));
    let down =
        down.filter_map(|at| label(setting.coordinates(at)[row_part], (-inset, centre(at).1)));
    let bottom = size.rows as f64 * 100.0 + inset;
    let across = (0..size.cols).map(|col| Square::new(0, col));
    let across =
        across.filter_map(|at| label(setting.coordinates(at)[col_part], (centre(at).0, bottom)));
    html! { <g class="labels" font-size={number(font)}>{ for down.chain(across) }</g> }
}

fn contents(picture: &Picture) -> Html {
    let (cave, seen, size) = (&picture.cave, picture.seen(), picture.size());
    let numbered = match picture.odds {
        Some(_) => Squares::all(size) - picture.trodden() - picture.unnumbered(),
        None => Squares::NONE,
    };
    // Pieces make room for the numbers, and for each other.
    let piece = |name: &'static str, square: Square, shift: f64| {
        let here = [cave.pit_set().has(square), cave.wumpus() == square, cave.gold() == square];
        let shift =
            if here.into_iter().filter(|&is_here| is_here).count() > 1 { shift } else { 0.0 };
        let (scale, drop) = match () {
            () if !is_detailed(size) => (2.2, 4.0),
            () if numbered.has(square) => (0.5, -22.0),
            () if shift != 0.0 => (0.7, 4.0),
            () => (0.9, 4.0),
        };
        let (x, y) = centre(square);
        html! { <use href={name} transform={place((x + shift, y + drop), scale)} /> }
    };
    let pits = *cave.pit_set() & seen;
    let wumpus = if picture.is_wumpus_dead() { "#wumpus-dead" } else { "#wumpus" };
    html! {
        <g>
            if is_detailed(size) {
                { for pits.iter().map(|pit| piece("#pit", pit, 0.0)) }
            } else {
                <path class="block-pit" d={blocks(&pits, 14)} />
            }
            { seen.has(cave.wumpus()).then(|| piece(wumpus, cave.wumpus(), -16.0)) }
            { picture.gold().filter(|&gold| seen.has(gold)).map(|gold| piece("#gold", gold, 18.0)) }
        </g>
    }
}

/// Percepts and beliefs. The odds say all that a belief in danger would, so they replace it.
fn signs(picture: &Picture) -> Html {
    let size = picture.size();
    let percepts = [
        (("#breeze", "block-breeze"), picture.knowledge.breezy()),
        (("#stench", "block-stench"), picture.knowledge.smelly()),
    ];
    let beliefs = picture
        .beliefs
        .iter()
        .filter(|(belief, _)| picture.odds.is_none() || *belief == Belief::Safe);
    let beliefs = beliefs.map(|&(belief, squares)| (sign(belief), squares));
    html! {
        for ((href, class), squares) in percepts.into_iter().chain(beliefs) {
            <g>
                if is_detailed(size) {
                    for square in squares.iter() {
                        <use key={size.index(square)} {href} transform={translate(centre(square))} />
                    }
                } else {
                    <path {class} d={blocks(&squares, 32)} />
                }
            </g>
        }
    }
}

/// Its drawing, and its block in a large cave.
fn sign(belief: Belief) -> (&'static str, &'static str) {
    match belief {
        Belief::Safe => ("#is-safe", "block-safe"),
        Belief::MaybePit => ("#maybe-pit", "block-suspect"),
        Belief::Pit => ("#is-pit", "block-deadly"),
        Belief::MaybeWumpus => ("#maybe-wumpus", "block-suspect"),
        Belief::Wumpus => ("#is-wumpus", "block-deadly"),
    }
}

/// Darker for a greater risk. Squares beyond all percepts are left plain.
fn shading(picture: &Picture, odds: &Beliefs) -> Html {
    let mut bands = [Squares::NONE; 5];
    for square in picture.warned().iter() {
        bands[(odds.risk(square) * 4.0) as usize].insert(square);
    }
    html! {
        for (band, squares) in (1_u8..).zip(bands) {
            <path class="risk" d={blocks(&squares, 0)} opacity={number(0.08 * f64::from(band))} />
        }
    }
}

fn numbers(picture: &Picture, odds: &Beliefs) -> Html {
    let (cave, size, seen) = (&picture.cave, picture.size(), picture.seen());
    let safe = picture.knowledge.safe(Inference::Complete);
    let (font, leading) = if is_roomy(size) { ("19", 22.0) } else { ("29", 26.0) };
    let mut labels = Vec::new();
    for square in (Squares::all(size) - safe - picture.trodden() - picture.unnumbered()).iter() {
        let (x, y) = centre(square);
        let is_occupied =
            seen.has(square) && (cave.hazard_on(square).is_some() || square == cave.gold());
        let top = y + if is_occupied { 20.0 } else { -4.0 };
        let lines =
            [("odds-pit", 'P', odds.pit(square)), ("odds-wumpus", 'W', odds.wumpus(square))];
        for (line, (class, letter, chance)) in
            lines.into_iter().enumerate().filter(|(_, (.., chance))| *chance > 0.0)
        {
            let words = match is_roomy(size) {
                true => format!("{letter} {}", percent(chance)),
                false => format!("{letter}{}", percent(chance).trim_end_matches('%')),
            };
            let (key, y) = (2 * size.index(square) + line, top + leading * line as f64);
            labels.push(html! { <text {key} {class} x={number(x)} y={number(y)}>{ words }</text> });
        }
    }
    html! { <g class="odds" font-size={font}>{ for labels }</g> }
}

/// All of `squares` as one path. With no inset, each run along a row is one block.
fn blocks(squares: &Squares, inset: usize) -> String {
    let mut path = String::new();
    let mut members = squares.iter().peekable();
    while let Some(Square { row, col }) = members.next() {
        let mut length = 1;
        while inset == 0 && members.next_if_eq(&Square::new(row, col + length)).is_some() {
            length += 1;
        }
        let (width, height) = (length * 100 - 2 * inset, 100 - 2 * inset);
        path += &format!("M{} {}h{width}v{height}h-{width}z", col * 100 + inset, row * 100 + inset);
    }
    path
}
