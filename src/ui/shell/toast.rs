//! The place where a passing notice shows.

use yew::prelude::*;

use crate::state::{Action, Notice};
use crate::ui::controls::{CopyButton, IconButton};

#[derive(Properties, PartialEq)]
pub(crate) struct ToastProps {
    pub notice: Option<Notice>,
}

#[component]
pub(crate) fn Toast(ToastProps { notice }: &ToastProps) -> Html {
    html! {
        <div class="toast" role="status">
            if let Some(notice) = notice {
                <div class="notice">
                    { body(notice) }
                    <IconButton icon="i-close" label="Dismiss" action={Action::Notify(None)} />
                </div>
            }
        </div>
    }
}

fn body(notice: &Notice) -> Html {
    match notice {
        Notice::Text(words) => html! { <p>{ words }</p> },
        Notice::Saving { name, contents } => html! {
            <p>
                { format!("Saving {name}. If no file arrives, downloads are blocked here: ") }
                <CopyButton label="Copy its text instead" text={contents.clone()} />
            </p>
        },
        Notice::CopyByHand(text) => html! {
            <label class="field">
                { "The clipboard is blocked here. Select this text and copy it yourself." }
                <textarea readonly=true rows="3" wrap="off" value={text.clone()} />
            </label>
        },
    }
}
