//! What Check shares between the puzzles: the box for the answer, and the judgement.

use super::element::{El, el};
use super::model::Field;
use super::screen::Screen;
use super::widgets::{Tone, answer, section};
use crate::{Check, Result};

pub(super) fn answer_box(ui: &Screen, example: &'static str) -> El {
    section("Your answer").with(
        ui.input("textarea code", Field::Answer)
            .label("Your answer")
            .set("rows", "6")
            .set("placeholder", example),
    )
}

pub(super) fn judgement(ui: &Screen, check: Result<&Check>) -> El {
    match check {
        _ if ui.model.answer().trim().is_empty() => answer(
            Tone::Plain,
            "Paste your answer.".into(),
            "It is replayed up to its first fault.",
        ),
        Err(error) => {
            answer(Tone::Bad, "This cannot be checked.".into(), crate::words::sentence(&error))
        }
        Ok(check) if check.ok => answer(Tone::Good, check.message.clone(), el("span")),
        Ok(check) => answer(
            if check.step.is_some() { Tone::Bad } else { Tone::Warning },
            check.message.clone(),
            el("span"),
        ),
    }
}
