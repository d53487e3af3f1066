//! A refutation as a tree. Each resolvent stands below one parent, with the other at its side.

use std::cmp::Reverse;
use std::rc::Rc;

use yew::prelude::*;

use super::formula::square_of;
use crate::inference::Notation;
use crate::logic::resolution::{Ground, Line};
use crate::text::logic::Naming;
use crate::text::logic::Piece;
use crate::ui::hooks::use_width;
use crate::ui::svg::{number, numbers, translate};

const CHARACTER: f64 = 9.2;
const LEADING: f64 = 22.0;
const GAP: f64 = 22.0;
const MARGIN: f64 = 14.0;
const NARROWEST_COLUMN: f64 = 140.0;
const WIDEST_COLUMN: f64 = 340.0;
const MOST_TEXT_LINES: usize = 5;

#[derive(Properties, PartialEq)]
pub(super) struct TreeProps {
    pub lines: Rc<[Line]>,
    /// How many of them have been reached.
    pub shown: usize,
    pub notation: Notation,
}

#[component]
pub(super) fn Tree(props: &TreeProps) -> Html {
    let (measured, room) = use_width();
    let root = props.lines.len() - 1;
    let breadths = breadths(&props.lines);
    let columns = breadths[root];
    let pitch = (room / columns as f64).clamp(NARROWEST_COLUMN, WIDEST_COLUMN);
    let mut layout = Layout {
        props,
        pitch,
        breadths,
        free: vec![2.0; columns],
        expanded: Vec::new(),
        boxes: Vec::new(),
        branches: String::new(),
    };
    let height = layout.place(root, 0) + 2.0;
    let width = room.max(pitch * columns as f64);
    html! {
        <div ref={measured}>
            <svg
                class="drawing"
                viewBox={numbers([(pitch * columns as f64 - width) / 2.0, 0.0, width, height])}
                role="img"
                aria-label="The refutation as a tree"
            >
                <path class="branches" d={layout.branches} />
                { for layout.boxes }
            </svg>
        </div>
    }
}

/// How many columns each line's tree needs, if the broader parent goes straight above it.
fn breadths(lines: &[Line]) -> Vec<usize> {
    let mut breadths: Vec<usize> = Vec::new();
    for line in lines {
        breadths.push(match line.ground {
            Ground::Given(_) => 1,
            Ground::Resolved([a, b], _) => {
                breadths[a].max(breadths[b]).max(1 + breadths[a].min(breadths[b]))
            }
        });
    }
    breadths
}

struct Layout<'a> {
    props: &'a TreeProps,
    pitch: f64,
    breadths: Vec<usize>,
    /// How far down each column is filled.
    free: Vec<f64>,
    /// A line that is used again is drawn without its parents.
    expanded: Vec<usize>,
    boxes: Vec<Html>,
    branches: String,
}

impl Layout<'_> {
    /// Places the tree of `line` from `column` rightwards, and gives the bottom of its last box.
    fn place(&mut self, line: usize, column: usize) -> f64 {
        let &TreeProps { ref lines, shown, ref notation } = self.props;
        let mut top = self.free[column];
        if let (Ground::Resolved(mut parents, _), false) =
            (lines[line].ground, self.expanded.contains(&line))
        {
            self.expanded.push(line);
            parents.sort_by_key(|&parent| Reverse(self.breadths[parent]));
            let above = self.place(parents[0], column);
            let beside = self.place(parents[1], column + 1);
            let [x, beside_x] = [0.5, 1.5].map(|shift| (column as f64 + shift) * self.pitch);
            top = above.max(beside) + GAP;
            self.free[column + 1] = top;
            if line < shown {
                let join = numbers([x, top]);
                let turn = number(top - GAP);
                self.branches += &format!(
                    "M{}L{join}M{}V{turn}L{join}",
                    numbers([x, above]),
                    numbers([beside_x, beside])
                );
            }
        }
        let (contents, height) = node(notation, line, &lines[line], self.pitch - MARGIN);
        let is_given = matches!(lines[line].ground, Ground::Given(_));
        let class = classes!(
            "node-box",
            is_given.then_some("given"),
            (!is_given && line + 1 == shown).then_some("latest")
        );
        let transform = translate((column as f64 * self.pitch + MARGIN / 2.0, top));
        self.boxes
            .extend((line < shown).then(|| html! { <g {class} {transform}>{ contents }</g> }));
        self.free[column] = top + height + GAP;
        top + height
    }
}

/// A numbered box, and its height.
fn node(notation: &Notation, index: usize, line: &Line, width: f64) -> (Html, f64) {
    let text = notation.clause(&line.clause);
    let room = ((width - 34.0) / CHARACTER) as usize;
    let mut rows = vec![String::new()];
    for literal in text.split_inclusive("∨ ") {
        match rows.last_mut() {
            Some(row) if row.is_empty() || row.chars().chain(literal.chars()).count() <= room => {
                *row += literal
            }
            _ => rows.push(literal.into()),
        }
    }
    if rows.len() > MOST_TEXT_LINES {
        rows.splice(MOST_TEXT_LINES - 1.., ["…".into()]);
    }
    let height = LEADING * rows.len() as f64 + 10.0;
    let set = |piece| match piece {
        Piece::Words(words) => words.into(),
        Piece::Symbol(symbol) => html! {
            <tspan data-square={square_of(notation, symbol)}>{ notation.name(symbol) }</tspan>
        },
    };
    let html = html! {
        <>
            <rect width={number(width)} height={number(height)} rx="6" />
            <text class="line-number" x="6" y="20">{ index + 1 }</text>
            for (row, text) in (1..).zip(&rows) {
                <text x={number(width / 2.0 + 8.0)} y={number(LEADING * f64::from(row))}>
                    { for notation.pieces(text).into_iter().map(set) }
                </text>
            }
        </>
    };
    (html, height)
}
