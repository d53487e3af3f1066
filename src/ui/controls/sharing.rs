//! A link and its embed, each ready to copy.

use std::rc::Rc;

use yew::prelude::*;

use super::transfer::CopyButton;
use crate::host::{address, frame};

/// Mail programs and some course sites cut links past about this length.
const LONG_LINK: usize = 2000;

/// `subject` names the frame, for screen readers.
pub(crate) fn link_and_embed(url: &str, subject: &str) -> Html {
    html! {
        <>
            { copyable("Link", "Copy link", url) }
            { copyable("Embed", "Copy embed", &snippet(url, subject)) }
            if let Some(warning) = warning(url) { <p class="small">{ warning }</p> }
        </>
    }
}

fn snippet(url: &str, subject: &str) -> String {
    let escaped =
        |text: &str| text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;");
    format!(
        "<iframe src=\"{}\" title=\"Torch &amp; Arrow: {}\" width=\"100%\" height=\"{}\" \
         allow=\"clipboard-write\" style=\"border:0\"></iframe>",
        escaped(url),
        escaped(subject),
        frame::USUAL_HEIGHT
    )
}

fn warning(url: &str) -> Option<&'static str> {
    if url.starts_with("file:") {
        Some(
            "This page is a file on your computer, so its links work only here. Host it, or hand \
             out the one file.",
        )
    } else if url.len() > address::MAX_LINK {
        Some("This link is too long for browsers to open. Hand out the one file instead.")
    } else if url.len() >= LONG_LINK {
        Some("This link is long, and some mail programs may cut it. The one file is safer.")
    } else {
        None
    }
}

fn copyable(label: &'static str, action: &'static str, text: &str) -> Html {
    let text = Rc::<str>::from(text);
    html! {
        <div class="row copyable">
            <label class="field">
                <span>{ label }</span>
                <input class="code" readonly=true value={text.clone()} />
            </label>
            <CopyButton label={action} class="primary" {text} />
        </div>
    }
}
