//! Share: a link and an embed for the present puzzle, with the instructor's options.

use std::rc::Rc;

use crate::formats::link;
use crate::formats::scenario::Puzzle;
use crate::formats::view::{Flag, MAX_NOTE, Mode};
use crate::host::{address, frame};
use crate::ui::element::{El, all, el};
use crate::ui::model::{Choice, Dialog, Effect, Field, Model, Msg};
use crate::ui::screen::Screen;
use crate::ui::shell::MODES;
use crate::ui::widgets::fixed;
use crate::words::Named;

const OPTIONS: [(Flag, &str); 4] = [
    (Flag::Only, "This puzzle only"),
    (Flag::Locked, "Lock editing"),
    (Flag::Hidden, "Hide the answer until tried"),
    (Flag::Autoplay, "Play by itself"),
];
/// Mail programs and some course sites cut links past about this length.
const LONG_LINK: usize = 2000;

fn fragment(model: &Model) -> String {
    link::write(&model.doc.scenario(), &model.shared)
}

/// A browser will not load a frame at its parent's own address, so the preview adds a query.
pub(in crate::ui) fn preview_url(model: &Model) -> Option<String> {
    let base = address::base();
    (model.dialog == Some(Dialog::Share)).then(|| {
        format!("{base}{}preview{}", if base.contains('?') { "&" } else { "?" }, fragment(model))
    })
}

pub(super) fn body(ui: &Screen) -> El {
    let (model, shared) = (ui.model, &ui.model.shared);
    let fragment = fragment(model);
    let url = address::base() + &fragment;
    let title = if model.doc.puzzle == Puzzle::Bridge {
        "the bridge and torch puzzle"
    } else {
        "the wumpus cave"
    };
    let source = url.replace('&', "&amp;").replace('"', "&quot;");
    let snippet = format!(
        "<iframe src=\"{source}\" title=\"Torch &amp; Arrow: {title}\" width=\"100%\" height=\"{}\" allow=\"clipboard-write\" style=\"border:0\"></iframe>",
        frame::USUAL_HEIGHT
    );

    let group = |legend, boxes: Vec<El>| el("fieldset").with(fixed("legend", legend)).with(boxes);
    let options = el("div parts")
        .with(group("Options", all(&mut OPTIONS.into_iter().map(|(flag, label)| ui.checkbox(label, shared.has(flag), Msg::ShareFlag(flag))))))
        .with(fixed("p small", "Hiding is not secrecy. Everything runs in the student's browser, so a determined student can read the answer."))
        .with(group("Modes to show", all(&mut Mode::ALL.iter().zip(MODES).map(|(&mode, label)| ui.checkbox(label, shared.offers(mode), Msg::ShareMode(mode))))))
        .with(el("div row").with(ui.labelled_select("Opens in", Choice::SharedMode, &MODES, shared.mode.position())).with(ui.labelled_select("Theme", Choice::SharedTheme, &["The reader's own", "Light", "Dark"], shared.theme.position())))
        .with(el("label field").with(fixed("span", "A line of your own")).with(ui.input("input", Field::Note).set("maxlength", MAX_NOTE.to_string()).set("placeholder", "Can you do it in 60?")));
    let warning = match url.len() {
        _ if url.starts_with("file:") => Some(
            "This page is a file on your computer, so its links work only here. Host it, or hand out the one file.",
        ),
        LONG_LINK.. => {
            Some("This link is long, and some mail programs may cut it. The one file is safer.")
        }
        _ => None,
    };
    let results = el("div parts")
        .with(el("div miniature").set("inert", "").with(
            el("iframe").set("title", "Preview of what students will see").set("tabindex", "-1"),
        ))
        .with(copyable(ui, "Link", "Copy link", url))
        .with(copyable(ui, "Embed", "Copy embed", snippet))
        .with(warning.map(|warning| fixed("p small", warning)))
        .with(ui.button("Download as one file", Msg::Effect(Effect::SavePage(fragment.into()))));
    el("div columns").with(options).with(results)
}

fn copyable(ui: &Screen, label: &'static str, action: &'static str, contents: String) -> El {
    let copy = ui.primary(action, Msg::Effect(Effect::Copy(Rc::from(contents.as_str()))));
    el("div row copyable")
        .with(
            el("label field")
                .with(fixed("span", label))
                .with(el("input code").set("readonly", "").value(contents)),
        )
        .with(copy)
}
