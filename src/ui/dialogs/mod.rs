//! The page's one dialog, and what it can hold.

mod export;
mod open;
mod share;

use yew::virtual_dom::ListenerKind;

pub(super) use share::preview_url;

use super::element::{El, all, el};
use super::model::examples::EXAMPLES;
use super::model::{Dialog, Msg};
use super::screen::Screen;
use super::shell;
use super::widgets::fixed;

pub(super) fn dialog(ui: &Screen) -> El {
    // The event comes late, by when another dialog may have been opened.
    let closed =
        |_: &_| crate::host::dom::find("dialog[open]").is_none().then_some(Msg::Show(None));
    let frame = ui.listen(el("dialog"), ListenerKind::onclose, Box::new(closed));
    let Some(dialog) = ui.model.dialog else { return frame };
    let (title, body) = match dialog {
        Dialog::Examples => ("Examples", examples(ui)),
        Dialog::Open => ("Open", open::body(ui)),
        Dialog::Share => ("Share", share::body(ui)),
        Dialog::Export => ("Share", export::body(ui)),
    };
    let tab =
        |label, tab| ui.button(label, Msg::Show(Some(tab))).state("aria-pressed", tab == dialog);
    let tabs = matches!(dialog, Dialog::Share | Dialog::Export).then(|| {
        el("div segments")
            .with(tab("Link and embed", Dialog::Share))
            .with(tab("Export", Dialog::Export))
    });
    frame
        .label(title)
        .with(el("div heading").with(fixed("h2", title)).with(tabs).with(ui.icon_button(
            "i-close",
            "Close",
            Msg::Show(None),
        )))
        .with(body)
        .with(el("div toast").set("role", "status").with(shell::notice(ui)))
}

fn examples(ui: &Screen) -> El {
    let fitting =
        EXAMPLES.iter().enumerate().filter(|(_, example)| example.puzzle == ui.model.doc.puzzle);
    el("div examples").with(all(&mut fitting.map(|(index, example)| {
        ui.button(fixed("b", example.title), Msg::Example(index))
            .with(fixed("span small", example.lesson))
    })))
}
