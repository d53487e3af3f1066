//! What most visitors do not need at first, kept a press away.

use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub(crate) struct FoldProps {
    pub title: AttrValue,
    #[prop_or_default]
    pub starts_open: bool,
    pub children: Html,
}

#[component]
pub(crate) fn Fold(FoldProps { title, starts_open, children }: &FoldProps) -> Html {
    // From then on it is the person's to open and close.
    let open = *use_state(|| *starts_open);
    html! {
        <details class="fold" {open}>
            <summary>{ title }</summary>
            <div class="parts">{ children.clone() }</div>
        </details>
    }
}
