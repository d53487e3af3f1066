//! Models as small caves, in two outlines: where the knowledge base holds, and where the question
//! does.

use std::rc::Rc;

use yew::prelude::*;

use super::formula::formula;
use super::panes::{PaneProps, busy, look, methods, remark, wumpus_switch};
use super::study::Study;
use crate::formats::logic::LogicView;
use crate::shared::Shared;
use crate::text::logic::models as words;
use crate::ui::cave::geometry::{blocks, centre, offset, stamped};
use crate::ui::controls::{Checkbox, Exports};
use crate::ui::hooks::{Task, use_task, use_width};
use crate::ui::svg::{number, numbers, place, translate};
use crate::wumpus::working::Base;
use crate::wumpus::working::gallery::{Gallery, Model};
use crate::wumpus::world::Squares;
use crate::wumpus::{Rules, Square};

const PIT: &str = "m-34 0a34 34 0 0 0 68 0 34 34 0 0 0-68 0";
const GAP: f64 = 12.0;
/// Room for an outline's label.
const HEADING: f64 = 26.0;
/// Past this many squares a side, the percepts would be too small to make out.
const MOST_DETAILED: usize = 7;

#[component]
pub(super) fn Models(PaneProps { study, logic, .. }: &PaneProps) -> Html {
    let view = &logic.view;
    let drawing = use_task(study.clone(), async |study, work| {
        let gallery = Gallery::of(&study.base, work).await;
        (study, gallery.map(|gallery| gallery.map(|gallery| Shared::from(Rc::new(gallery)))))
    });
    let contents = match drawing {
        Task::Running { percent } => busy(percent),
        Task::Done((_, Err(_))) => remark(words::PAST_BUDGET),
        Task::Done((_, Ok(None))) => remark(words::RULE_OFF),
        Task::Done((study, Ok(Some(gallery)))) => {
            html! { <Sets {study} {gallery} is_weighted={view.weights} /> }
        }
    };
    let toggle = look(LogicView { weights: !view.weights, ..(**view).clone() });
    html! {
        <div class="pane" tabindex="0">
            <div class="options">
                { methods(view) }
                <Checkbox label="Weights" checked={view.weights} {toggle} />
                { wumpus_switch(view, study) }
            </div>
            { contents }
        </div>
    }
}

#[derive(Clone, Properties, PartialEq)]
struct SetsProps {
    study: Shared<Study>,
    gallery: Shared<Gallery>,
    is_weighted: bool,
}

#[component]
fn Sets(props: &SetsProps) -> Html {
    let SetsProps { study, gallery, is_weighted } = props.clone();
    let (measured, width) = use_width();
    let (summary, picture) = (words::summary(&study.base, &gallery), drawing(props, width));
    let (weighting, sums) =
        (words::weighting(&study.base, &gallery), words::sums(&study.base, &gallery));
    let sheet = move |()| words::gallery_sheet(&study.base, &gallery, is_weighted);
    html! {
        <>
            <p>{ summary }</p>
            if is_weighted {
                <div class="sums maths">for sum in sums { <p>{ formula(sum) }</p> }</div>
            }
            <div ref={measured}>{ picture }</div>
            if is_weighted { <p class="small">{ weighting }</p> }
            <Exports file="models.svg" {sheet} />
        </>
    }
}

/// The bands go down the page, so that each outline is one box around two of them.
fn drawing(SetsProps { study, gallery, is_weighted }: &SetsProps, width: f64) -> Html {
    let (base, window) = (&study.base, Window::around(&study.base, gallery));
    let (cave_width, cave_height) = window.extent(width - 6.0 * GAP);
    let pitch = (cave_width.max(56.0) + GAP, cave_height + GAP);
    let columns = (((width - 4.0 * GAP) / pitch.0) as usize).max(1);
    let (mut caves, mut spans, mut y) = (Vec::new(), [[f64::MAX, 0.0]; 2], 2.0);
    let mut has_axes = false;
    for band in gallery.bands.iter().filter(|band| !band.models.is_empty()) {
        let sets = [band.fits_question, band.fits_base];
        for (span, _) in
            spans.iter_mut().zip(sets).filter(|(span, is_in)| *is_in && span[0] == f64::MAX)
        {
            (span[0], y) = (y, y + HEADING);
        }
        let caption = |model| (*is_weighted && band.fits_base).then(|| words::weight(model));
        let rise = pitch.1 + if *is_weighted && band.fits_base { 16.0 } else { 0.0 };
        if gallery.is_sampled {
            let sample = format!("{} of {}", band.models.len(), words::band_count(band));
            caves.push(html! {
                <text class="sample" x={number(2.5 * GAP)} y={number(y + 12.0)}>{ sample }</text>
            });
            y += 18.0;
        }
        if !has_axes {
            (has_axes, y) = (true, y + GAP);
            caves.push(html! {
                <g transform={translate((2.5 * GAP, y))}>{ window.axes(base, cave_width) }</g>
            });
        }
        for (index, model) in band.models.iter().enumerate() {
            let at = (
                2.5 * GAP + (index % columns) as f64 * pitch.0,
                y + (index / columns) as f64 * rise,
            );
            caves.push(html! {
                <g
                    class={classes!("model", (!band.fits_base).then_some("unfit"))}
                    transform={translate(at)}
                >
                    <title>{ words::describe(base, gallery, model) }</title>
                    { window.cave(base, gallery, model, cave_width) }
                    <text x={number(cave_width / 2.0)} y={number(cave_height + 15.0)}>
                        { caption(model) }
                    </text>
                </g>
            });
        }
        y += band.models.len().div_ceil(columns) as f64 * rise;
        // The base's outline closes first, so that it can lie inside the question's.
        for (span, inset) in spans
            .iter_mut()
            .zip([0.0, 7.0])
            .zip(sets)
            .filter_map(|(span, is_in)| is_in.then_some(span))
        {
            span[1] = y + 4.0 - inset;
        }
        y += GAP;
    }
    let [asked, known] = words::set_labels(base, gallery);
    let outline = |class: &'static str, [top, bottom]: [f64; 2], inset: f64, label: String| {
        html! {
            if bottom > top {
                <g {class} transform={translate((inset, top))}>
                    <rect
                        width={number(width - 2.0 * inset)}
                        height={number(bottom - top)}
                        rx="12"
                    />
                    <text x="12" y="18">{ label }</text>
                </g>
            }
        }
    };
    let sums = if *is_weighted { words::sums(base, gallery) } else { Vec::new() };
    html! {
        <svg
            class="drawing"
            viewBox={numbers([0.0, 0.0, width, y])}
            data-export-box={numbers([0.0, 0.0, width.max(760.0), y + HEADING * sums.len() as f64])}
            role="img"
            aria-label="The models, as small caves"
        >
            for (line, sum) in (0_u8..).zip(&sums) {
                <text class="export-only" x="4" y={number(y + HEADING * (f64::from(line) + 0.6))}>
                    { sum }
                </text>
            }
            { outline("asked-set", spans[0], 2.0, asked) }
            { outline("known-set", spans[1], GAP, known) }
            { for caves }
        </svg>
    }
}

/// The part of the cave that the small caves show.
struct Window {
    corner: Square,
    rows: usize,
    cols: usize,
    visited: Squares,
}

impl Window {
    fn around(base: &Base, gallery: &Gallery) -> Self {
        let (visited, varying) = (
            base.inquiry.position.visited(),
            gallery.places | gallery.squares.iter().copied().collect(),
        );
        let visited = if gallery.is_whole_frontier || varying.is_empty() {
            visited
        } else {
            visited & varying.spread()
        };
        let shown: Vec<Square> = (visited | varying).iter().collect();
        let span = |along: fn(&Square) -> usize| {
            let first = shown.iter().map(along).min().unwrap_or(0);
            (first, shown.iter().map(along).max().unwrap_or(0) + 1 - first)
        };
        let ((row, rows), (col, cols)) = (span(|square| square.row), span(|square| square.col));
        Self { corner: Square::new(row, col), rows, cols, visited }
    }

    /// In pixels, for one cave.
    fn extent(&self, room: f64) -> (f64, f64) {
        let side = (100.0 / self.rows.max(self.cols) as f64)
            .clamp(6.0, 30.0)
            .max(16.0_f64.min(room / 2.0 / self.cols as f64));
        let side = side.min(room / self.cols as f64);
        (side * self.cols as f64, side * self.rows as f64)
    }

    /// The labels of its columns and rows, as many as there is room for.
    fn axes(&self, base: &Base, width: f64) -> Html {
        let (setting, side) = (base.inquiry.setting, width / self.cols as f64);
        let is_x_first = setting.rules() == Rules::Textbook;
        let label = |square, is_column: bool, (x, y): (f64, f64)| {
            let name = setting.coordinates(square)[usize::from(is_column != is_x_first)];
            html! { <text class="tick-label" x={number(x)} y={number(y)}>{ name }</text> }
        };
        let (Square { row, col }, stride) = (self.corner, (14.0 / side).ceil() as usize);
        let middle = |index: usize| side * (index as f64 + 0.5);
        let columns = (0..self.cols)
            .step_by(stride)
            .map(|index| label(Square::new(row, col + index), true, (middle(index), -3.0)));
        let rows = (0..self.rows)
            .step_by(stride)
            .map(|index| label(Square::new(row + index, col), false, (-8.0, middle(index) + 4.0)));
        columns.chain(rows).collect()
    }

    fn cave(&self, base: &Base, gallery: &Gallery, model: &Model, width: f64) -> Html {
        let scale = width / (100.0 * self.cols as f64);
        let origin =
            (-100.0 * scale * self.corner.col as f64, -100.0 * scale * self.corner.row as f64);
        let varying = gallery.places | gallery.squares.iter().copied().collect();
        let is_detailed = self.rows.max(self.cols) <= MOST_DETAILED;
        let visits = base
            .inquiry
            .position
            .visits
            .iter()
            .filter(|visit| is_detailed && self.visited.has(visit.square));
        let percepts = visits.flat_map(|visit| {
            let shift = if visit.breeze && visit.stench { 20.0 } else { 0.0 };
            let signs = [(visit.breeze, "breeze", -shift), (visit.stench, "stench", shift)];
            signs.into_iter().filter(|sign| sign.0).map(move |(_, name, shift)| {
                let transform = place(
                    offset(visit.square, (shift, shift)),
                    1.6 - shift / 40.0 * shift.signum(),
                );
                html! { <use href={format!("#{name}")} class={name} {transform} /> }
            })
        });
        let wumpus = model.wumpus.map(|square| {
            place(centre(square), if model.pits.contains(&square) { 0.7 } else { 1.0 })
        });
        html! {
            <g transform={format!("{}scale({scale})", translate(origin))}>
                <path class="seen" d={blocks(&self.visited, 3)} />
                <path class="varying" d={blocks(&(varying - self.visited), 3)} />
                { for percepts }
                <path class="hole" d={stamped(PIT, &model.pits.iter().copied().collect())} />
                if let Some(transform) = wumpus { <use href="#wumpus" {transform} /> }
            </g>
        }
    }
}
