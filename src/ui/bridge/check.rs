//! Check: a pasted schedule, replayed up to its first fault.

use std::rc::Rc;

use super::{Show, moves, setup};
use crate::bridge::Schedule;
use crate::formats::bridge::answer;
use crate::ui::checking::{answer_box, judgement};
use crate::ui::element::el;
use crate::ui::screen::{Layout, Screen};

const EXAMPLE: &str =
    "Ms = [left_to_right(buzz,woody), …]\n\nor one crossing a line:\nBuzz Woody\nBuzz";

pub(super) fn layout(ui: &Screen) -> Layout {
    let (bridge, text) = (&ui.model.doc.bridge, ui.model.answer());
    let checked = ui.jobs.remember("checked schedule", (bridge, text), || {
        answer::check(bridge, text).map(|(check, schedule)| (check, Rc::new(schedule)))
    });
    let checked = (*checked).as_ref().map_err(Clone::clone);
    let show = Show::new(
        ui,
        checked
            .as_ref()
            .map_or_else(|_| Rc::new(Schedule::new(bridge, &[])), |(_, schedule)| schedule.clone()),
    );
    show.follow(ui);
    let flagged =
        checked.as_ref().ok().and_then(|(check, _)| Some((check.step?, check.message.clone())));
    Layout {
        stage: show.stage(ui),
        controls: Some(show.controls(ui)),
        answer: judgement(ui, checked.map(|(check, _)| check)),
        panel: el("div parts")
            .with(answer_box(ui, EXAMPLE))
            .with((show.steps() > 0).then(|| moves::list(ui, &show, "Your moves", flagged)))
            .with(setup(ui)),
    }
}
