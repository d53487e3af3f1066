//! The frame around both puzzles: the header, the two columns and notices.

use super::element::{El, el};
use super::model::{Choice, Dialog, Effect, Msg, Notice};
use super::screen::{Layout, Screen};
use super::widgets::{Tone, answer, fixed, icon, text};
use super::{bridge, dialogs, wumpus};
use crate::formats::scenario::Puzzle;
use crate::formats::view::{Flag, Mode, Theme};
use crate::words::{Named, sentence};

pub(super) const MODES: [&str; 4] = ["Watch", "Play", "Compare", "Check"];

pub(super) fn page(ui: &Screen) -> El {
    let model = ui.model;
    if let Some(cause) = &model.broken_link {
        return broken_link(ui, cause);
    }
    let is_gated =
        model.is_answer_hidden() && matches!(model.view.mode, Mode::Watch | Mode::Compare);
    let layout = match model.doc.puzzle {
        _ if is_gated => gate(ui),
        Puzzle::Bridge => bridge::layout(ui),
        Puzzle::Wumpus => wumpus::layout(ui),
    };
    let is_stale = model.drafts.outdates(model.doc.puzzle);
    let status =
        el("div status")
            .set("role", "status")
            .with(is_stale.then(|| {
                fixed("p stale", "Out of date: this is for the last set-up that made sense.")
            }))
            .with(layout.answer);
    let rules = if model.doc.puzzle == Puzzle::Bridge {
        bridge::RULES
    } else {
        wumpus::rules(model.doc.cave.rules())
    };
    let main = el("main")
        .set_if(is_stale, "class", "outdated")
        .with(status)
        .with(el("div show").with(el("div stage").with(layout.stage)).with(layout.controls))
        .with(
            el("div panel")
                .set("tabindex", "0")
                .set("role", "region")
                .label("Set-up and steps")
                .with(layout.panel)
                .with(el("section rules").with(fixed("h2", "The rules")).with(fixed("p", rules))),
        );
    let notice = el("div toast")
        .set("role", "status")
        .with(model.dialog.is_none().then(|| notice(ui)).flatten());
    el("div app")
        .with(header(ui))
        .with(main)
        .with(el("aside").label("Notices").with(notice))
        .with(dialogs::dialog(ui))
}

fn brand() -> El {
    el("h1").with(icon("logo")).with(fixed("span", "Torch & Arrow"))
}

fn header(ui: &Screen) -> El {
    let model = ui.model;
    let view = &model.view;
    let modes: [_; 4] =
        std::array::from_fn(|index| if view.offers(Mode::ALL[index]) { MODES[index] } else { "" });
    let is_dark = view.theme == Theme::Dark
        || (view.theme == Theme::Auto && crate::host::dom::matches("(prefers-color-scheme: dark)"));
    let (label, theme) = if is_dark {
        ("Use the light theme", Theme::Light)
    } else {
        ("Use the dark theme", Theme::Dark)
    };
    let menu = |label, dialog| {
        model.may_edit().then(|| {
            ui.button(label, Msg::Show(Some(dialog)))
                .set("class", "quiet")
                .set("aria-haspopup", "dialog")
        })
    };
    let history = el("div history")
        .with(ui.available(
            "i-undo",
            "Undo",
            (model.history.can_undo() || model.drafts.has_fault()).then_some(Msg::Undo),
        ))
        .with(ui.available("i-redo", "Redo", model.history.can_redo().then_some(Msg::Redo)))
        .with(ui.icon_button("i-theme", label, Msg::Choose(Choice::Theme, theme.position())));
    el("header")
        .with(brand())
        .with((!view.has(Flag::Only)).then(|| {
            ui.segments("Puzzle", Choice::Puzzle, &["Bridge", "Cave"], model.doc.puzzle.position())
                .set("class", "segments puzzles")
        }))
        .with((modes.iter().filter(|label| !label.is_empty()).count() > 1).then(|| {
            ui.segments("Mode", Choice::Mode, &modes, view.mode.position()).set("class", "tabs")
        }))
        .with(
            el("div menus")
                .with(menu("Examples", Dialog::Examples))
                .with(menu("Open", Dialog::Open))
                .with(menu("Share", Dialog::Share)),
        )
        .with(history)
        .with((!view.note.is_empty()).then(|| text("p note", view.note.clone())))
}

pub(super) fn notice(ui: &Screen) -> Option<El> {
    let body = match ui.model.notice.as_ref()? {
        Notice::Text(words) => text("p", words.clone()),
        Notice::Saved(name, contents) => el("p")
            .with(format!("Saving {name}. If no file arrives, this frame blocks downloads: "))
            .with(ui.button("Copy its text instead", Msg::Effect(Effect::Copy(contents.clone())))),
        Notice::CopyByHand(contents) => el("label field")
            .with("The clipboard is blocked here. Select this text and copy it yourself.")
            .with(
                el("textarea")
                    .set("readonly", "")
                    .set("rows", "3")
                    .set("wrap", "off")
                    .value(contents.to_string()),
            ),
    };
    Some(el("div notice").with(body).with(ui.icon_button("i-close", "Dismiss", Msg::Notify(None))))
}

fn broken_link(ui: &Screen, cause: &str) -> El {
    let alert = el("div").set("role", "alert").with(text("h2", sentence(&cause))).with(fixed("p", "No puzzle was opened, so that you do not work on the wrong one. Ask for the link again, or copy all of it: mail programs sometimes break long links."));
    el("main message")
        .with(brand())
        .with(alert)
        .with(ui.primary("Start with the default puzzle", Msg::StartAfresh))
}

/// Stands in for Watch and Compare while the answer is hidden.
fn gate(ui: &Screen) -> Layout {
    let way_in = |mode: Mode, label| {
        ui.model
            .view
            .offers(mode)
            .then(|| ui.primary(label, Msg::Choose(Choice::Mode, mode.position())))
    };
    let (play, check) = (way_in(Mode::Play, "Play it"), way_in(Mode::Check, "Check my answer"));
    let reveal = (play.is_none() && check.is_none())
        .then(|| ui.primary("I have tried: show the answer", Msg::Reveal));
    let stage = el("div message")
        .with(icon("logo"))
        .with(fixed("h2", "Try it first"))
        .with(el("div row").with(play).with(check).with(reveal));
    let setup = (ui.model.doc.puzzle == Puzzle::Bridge).then(|| bridge::setup(ui));
    Layout {
        stage,
        controls: None,
        answer: answer(
            Tone::Plain,
            "The answer is hidden".into(),
            "until you have tried the puzzle yourself.",
        ),
        panel: el("div parts").with(setup),
    }
}
