//! The list of steps. A long run shows only the stretch around the playhead.

use std::ops::Range;

use super::element::{El, all, el};
use super::model::Msg;
use super::screen::Screen;
use super::widgets::{fixed, text};
use crate::words::counted;

/// The window moves a page at a time, so that the list holds still while it is read.
const PAGE: usize = 15;

/// The indices of the steps to list.
pub(super) fn window(ui: &Screen, steps: usize) -> Range<usize> {
    let first = (ui.model.playback.step().min(steps).saturating_sub(5) / PAGE * PAGE)
        .min(steps.saturating_sub(2 * PAGE));
    first..(first + 2 * PAGE).min(steps)
}

/// `row` is asked for the contents of each step in [`window`], in order.
pub(super) fn list(
    ui: &Screen,
    title: &'static str,
    steps: usize,
    row: &mut dyn FnMut(usize, El) -> El,
    closing: Option<El>,
) -> El {
    let (shown, current) = (window(ui, steps), ui.model.playback.step());
    let more = |count: usize, noun, step: usize| {
        (count > 0)
            .then(|| ui.button(counted(count, noun), Msg::Seek(step as f64)).set("class", "more"))
    };
    let rows = all(&mut shown.clone().map(|index| {
        let button =
            ui.button(text("span index", (index + 1).to_string()), Msg::Seek((index + 1) as f64));
        let button = button
            .set("class", if index < current { "step" } else { "step ahead" })
            .set_if(index + 1 == current, "aria-current", "step");
        el("li").key(index).with(button.with(row(index, el("span lines"))))
    }));
    let list = el("div steps")
        .with(more(shown.start, "earlier step", shown.start))
        .with(el("ol").with(rows))
        .with(more(steps - shown.end, "later step", shown.end + 1))
        .with(closing.filter(|_| shown.end == steps));
    el("section grow").with(fixed("h2", title)).with(list)
}
