//! The coach's box, which is the same in both puzzles.

use super::element::{El, all, el};
use super::model::Msg;
use super::screen::Screen;
use super::widgets::{fixed, text};

/// `hints` are shown one more at each asking.
pub(super) fn panel(
    ui: &Screen,
    verdict: El,
    hints: &[String],
    has_begun: bool,
    is_over: bool,
) -> El {
    let model = ui.model;
    let is_on = !model.coach_off;
    // The last stage gives the move away.
    let stages = if model.is_answer_hidden() { hints.len().min(1) } else { hints.len() };
    let shown = all(&mut hints
        .iter()
        .take(model.hint.min(stages))
        .map(|hint| text("p hint", hint.clone())));
    let ask = (is_on && stages > 0).then(|| {
        ui.button(if model.hint == 0 { "Hint" } else { "Tell me more" }, Msg::Hint)
            .state("aria-disabled", model.hint >= stages)
    });
    let again = has_begun
        .then(|| ui.button("Start again", Msg::Restart).set_if(is_over, "class", "primary again"));
    el("section coach")
        .with(el("div heading").with(fixed("h2", "Coach")).with(ui.checkbox(
            "Coach on",
            is_on,
            Msg::ToggleCoach,
        )))
        .with(
            el("div")
                .set("aria-live", "polite")
                .with(is_on.then_some(verdict))
                .with(is_on.then_some(shown)),
        )
        .with(el("div row").with(ask).with(again))
}
