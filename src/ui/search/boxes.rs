//! What both drawings are made of: a grid of boxes, each a node's name or a picture of the banks.

use yew::prelude::*;

use super::canvas::Picture;
use crate::bridge::rules::Side;
use crate::search::{Moment, Role};
use crate::text::search::{Banks, Instance};
use crate::ui::bridge::colour;
use crate::ui::svg::{Point, number, place, translate};

const TOY: f64 = 19.0;
pub(super) const HEIGHT: f64 = 46.0;
pub(super) const ROW: f64 = 60.0;
const MARGIN: f64 = 14.0;
/// About how wide a character of a label is.
const CHARACTER: f64 = 7.0;
/// The part of the gap between columns in which edges turn. The rest holds their labels.
pub(super) const BEND: f64 = 26.0;

/// What pressing a node does.
pub(super) type Press<'a> = &'a dyn Fn(usize) -> Option<Callback<MouseEvent>>;

pub(super) fn role_class(role: Role) -> &'static str {
    match role {
        Role::Current => "current",
        Role::Frontier => "frontier",
        Role::Taken => "taken",
        Role::Dropped => "dropped",
    }
}

#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub width: f64,
    pub gap: f64,
    pub figures: Figures,
}

/// Which of a node's figures are shown. In homework, working them out is the task.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Figures {
    All,
    Estimate,
    None,
}

impl Figures {
    pub(super) fn of(
        self,
        instance: &Instance,
        moment: &Moment,
        node: usize,
        joint: &str,
    ) -> Option<String> {
        let trace = moment.trace;
        let node = &trace.nodes[node];
        match self {
            Self::All => Some(instance.figures_in_line(trace.strategy.algorithm, node, joint)),
            Self::Estimate => instance.estimate_of(node.state),
            Self::None => None,
        }
    }
}

impl Grid {
    pub(super) fn of(instance: &Instance) -> Self {
        let longest = |texts: &mut dyn Iterator<Item = String>| {
            texts.map(|text| text.chars().count()).max().unwrap_or(0) as f64
        };
        let (width, label) = match instance {
            Instance::Bridge(Banks { problem, marks, .. }) => {
                let bridge = &problem.bridge;
                let group = bridge.capacity().min(marks.len()) as f64
                    * (longest(&mut marks.iter().cloned()) + 0.8);
                let pace = longest(&mut bridge.toys().iter().map(|toy| toy.time().to_string()));
                ((TOY * marks.len() as f64 + 36.0).max(122.0), group + pace + 2.5)
            }
            Instance::Graph(roads) => {
                let sketch = roads.graph.sketch();
                let name = longest(&mut sketch.nodes.iter().map(|node| node.name.to_string()));
                let cost = longest(&mut sketch.links.iter().map(|link| link.cost.to_string()));
                ((8.0 * name + 16.0).max(76.0 + 17.0 * cost), cost - 0.5)
            }
        };
        Self { width, gap: BEND + CHARACTER * label, figures: Figures::All }
    }

    /// The middle of a box's left side.
    pub(super) fn entry(self, column: usize, row: f64) -> Point {
        (MARGIN + column as f64 * (self.width + self.gap), MARGIN + HEIGHT / 2.0 + row * ROW)
    }

    /// Its focus is a box, with room for the children to its right.
    pub(super) fn picture(
        self,
        label: &'static str,
        (columns, rows): (usize, usize),
        (x, y): Point,
        contents: Html,
    ) -> Picture {
        let corner = self.entry(columns - 1, rows as f64 - 1.0);
        let focus = [(x, y - 1.6 * ROW), (2.0 * self.width + self.gap, 3.2 * ROW)];
        Picture {
            label,
            size: (corner.0 + self.width + 2.0 * MARGIN, corner.1 + HEIGHT / 2.0 + MARGIN),
            is_steady: false,
            focus,
            contents,
        }
    }

    /// The move that leads to `node`, just before the `entry` of its box.
    pub(super) fn label(
        self,
        instance: &Instance,
        moment: &Moment,
        node: usize,
        (x, y): Point,
    ) -> Option<Html> {
        let nodes = &moment.trace.nodes;
        Some(html! {
            <text class="crossing" x={number(x - 4.0)} y={number(y - 5.0)}>
                { instance.action(&nodes[nodes[node].parent?], &nodes[node]) }
            </text>
        })
    }

    /// `node` gives the figures, unless the search has not met this state.
    pub(super) fn state_box(
        self,
        instance: &Instance,
        moment: &Moment,
        Placed { state, node, class, entry, note }: Placed,
        press: Press,
    ) -> Html {
        let figures = node.and_then(|node| self.figures.of(instance, moment, node, "\u{2002}"));
        let room = self.width - 10.0;
        let is_long =
            figures.as_ref().is_some_and(|figures| figures.chars().count() as f64 * 6.2 > room);
        let onclick = node.and_then(press);
        html! {
            <g
                class={classes!("node", class, onclick.as_ref().map(|_| "pressable"))}
                transform={translate((entry.0, entry.1 - HEIGHT / 2.0))}
                data-state={instance.state(state)}
                {onclick}
            >
                <rect width={number(self.width)} height={number(HEIGHT)} rx="8" />
                if let Some(banks) = instance.banks() {
                    { self.banks(banks, state) }
                } else {
                    <text class="name" x={number(self.width / 2.0)} y="21">
                        { instance.state(state) }
                    </text>
                }
                <text
                    class="figures"
                    x={number(self.width / 2.0)}
                    y="40"
                    textLength={is_long.then(|| number(room))}
                    lengthAdjust="spacingAndGlyphs"
                >
                    { figures }
                </text>
                if let Some(order) = node.and_then(|node| moment.order(node)) {
                    <g class="order">
                        <rect
                            x="-10"
                            y="-8"
                            width={number(10.0 + 7.0 * order.to_string().len() as f64)}
                            height="16"
                            rx="8"
                        />
                        <text x="-5" y="4">{ order }</text>
                    </g>
                }
                if let Some(note) = note {
                    <text class="more" x={number(self.width + 3.0)} y="12">{ note }</text>
                }
            </g>
        }
    }

    /// Each bank's toys keep to its own end, so the river moves with them.
    fn banks(self, Banks { problem, marks, .. }: &Banks, state: usize) -> Html {
        let [left, right] = problem.banks(state);
        let start = (self.width - TOY * marks.len() as f64 - 24.0) / 2.0;
        let is_torch_left = problem.positions[state].torch == Side::Left;
        let shore = start + TOY * left.len() as f64;
        let (river, torch) =
            if is_torch_left { (shore + 14.0, shore + 6.0) } else { (shore + 3.0, shore + 18.0) };
        let toy = |(seat, &toy): (usize, &usize)| {
            let x = start + TOY * (seat as f64 + 0.5) + if seat < left.len() { 0.0 } else { 24.0 };
            html! {
                <g class={classes!("mark", colour(toy))} transform={translate((x, 16.0))}>
                    <circle r="9" />
                    <text y="4">{ &marks[toy] }</text>
                </g>
            }
        };
        html! {
            <>
                <path class="river" d={format!("M{} 4h7v24h-7z", number(river))} />
                <use href="#flame" transform={place((torch, 17.0), 0.9)} />
                { for left.iter().chain(&right).enumerate().map(toy) }
            </>
        }
    }
}

pub(super) struct Placed {
    pub state: usize,
    pub node: Option<usize>,
    pub class: Classes,
    pub entry: Point,
    /// A few characters beside it.
    pub note: Option<String>,
}
