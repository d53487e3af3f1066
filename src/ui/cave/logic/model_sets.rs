//! Models in two outlines: where the knowledge base holds, and where the question does.

use std::ops::Range;

use yew::prelude::*;

use super::miniature::Window;
use crate::text::logic::models as words;
use crate::ui::svg::{number, numbers, translate};
use crate::wumpus::working::Base;
use crate::wumpus::working::gallery::{Band, Gallery};

const GAP: f64 = 12.0;
const MARGIN: f64 = 2.5 * GAP;
/// Room for an outline's label.
const HEADING: f64 = 26.0;
const CAPTION: f64 = 16.0;

pub(super) fn drawing(base: &Base, gallery: &Gallery, is_weighted: bool, width: f64) -> Html {
    let window = Window::around(base, gallery);
    let mut column = Column {
        base,
        gallery,
        cave_size: window.extent(width - 6.0 * GAP),
        window,
        width,
        bottom: 2.0,
        drawn: Vec::new(),
        has_axes: false,
        asked: None,
        known: None,
    };
    for band in gallery.bands.iter().filter(|band| !band.models.is_empty()) {
        column.add(band, is_weighted);
    }
    let Column { bottom, drawn, asked, known, .. } = column;
    let [asked_label, known_label] = words::set_labels(base, gallery);
    let outline = |class: &'static str, span: Range<f64>, inset: f64, label: String| {
        let height = number(span.end - span.start);
        html! {
            <g {class} transform={translate((inset, span.start))}>
                <rect width={number(width - 2.0 * inset)} {height} rx="12" />
                <text x="12" y="18">{ label }</text>
            </g>
        }
    };
    let sums = if is_weighted { words::sums(base, gallery) } else { Vec::new() };
    let line_at = |line: f64| bottom + HEADING * line;
    html! {
        <svg
            class="drawing"
            viewBox={numbers([0.0, 0.0, width, bottom])}
            data-export-box={numbers([0.0, 0.0, width.max(760.0), line_at(sums.len() as f64)])}
            role="img"
            aria-label="The models, as small caves"
        >
            for (line, sum) in sums.iter().enumerate() {
                <text class="export-only" x="4" y={number(line_at(line as f64 + 0.6))}>
                    { sum }
                </text>
            }
            { asked.map(|span| outline("asked-set", span, 2.0, asked_label)) }
            { known.map(|span| outline("known-set", span, GAP, known_label)) }
            { for drawn }
        </svg>
    }
}

/// The bands go down the page, so that each outline is one box around two of them.
struct Column<'a> {
    base: &'a Base,
    gallery: &'a Gallery,
    window: Window,
    cave_size: (f64, f64),
    width: f64,
    /// Of what has been drawn.
    bottom: f64,
    drawn: Vec<Html>,
    has_axes: bool,
    /// The top and bottom of each outline.
    asked: Option<Range<f64>>,
    known: Option<Range<f64>>,
}

impl Column<'_> {
    fn add(&mut self, band: &Band, is_weighted: bool) {
        for (outline, is_in) in
            [(&mut self.asked, band.fits_question), (&mut self.known, band.fits_base)]
        {
            if is_in && outline.is_none() {
                *outline = Some(self.bottom..self.bottom);
                self.bottom += HEADING;
            }
        }
        if self.gallery.is_sampled {
            let sample = format!("{} of {}", band.models.len(), words::band_count(band));
            let y = number(self.bottom + 12.0);
            self.drawn
                .push(html! { <text class="sample" x={number(MARGIN)} {y}>{ sample }</text> });
            self.bottom += 18.0;
        }
        if !std::mem::replace(&mut self.has_axes, true) {
            self.bottom += GAP;
            let axes = self.window.axes(self.base, self.cave_size.0);
            self.drawn.push(html! { <g transform={translate((MARGIN, self.bottom))}>{ axes }</g> });
        }
        self.add_caves(band, is_weighted && band.fits_base);
        // The base's outline closes first, so that it can lie inside the question's.
        if let Some(asked) = self.asked.as_mut().filter(|_| band.fits_question) {
            asked.end = self.bottom + 4.0;
        }
        if let Some(known) = self.known.as_mut().filter(|_| band.fits_base) {
            known.end = self.bottom - 3.0;
        }
        self.bottom += GAP;
    }

    fn add_caves(&mut self, band: &Band, has_captions: bool) {
        let (cave_width, cave_height) = self.cave_size;
        let across = cave_width.max(56.0) + GAP;
        let down = cave_height + GAP + if has_captions { CAPTION } else { 0.0 };
        let columns = (((self.width - 4.0 * GAP) / across) as usize).max(1);
        for (index, model) in band.models.iter().enumerate() {
            let x = MARGIN + (index % columns) as f64 * across;
            let y = self.bottom + (index / columns) as f64 * down;
            self.drawn.push(html! {
                <g
                    class={classes!("model", (!band.fits_base).then_some("unfit"))}
                    transform={translate((x, y))}
                >
                    <title>{ words::describe(self.base, self.gallery, model) }</title>
                    { self.window.cave(self.base, model, cave_width) }
                    <text x={number(cave_width / 2.0)} y={number(cave_height + 15.0)}>
                        { has_captions.then(|| words::weight(model)) }
                    </text>
                </g>
            });
        }
        self.bottom += band.models.len().div_ceil(columns) as f64 * down;
    }
}
