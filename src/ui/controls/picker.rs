//! A label that opens the browser's chooser of files.

use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use crate::host::files;

#[derive(Properties, PartialEq)]
pub(crate) struct PickerProps {
    #[prop_or("picker")]
    pub class: &'static str,
    #[prop_or_default]
    pub accept: Option<AttrValue>,
    /// It takes all that is in a folder.
    #[prop_or_default]
    pub is_for_folder: bool,
    pub on_choose: Callback<Vec<File>>,
    pub children: Html,
}

#[component]
pub(crate) fn Picker(props: &PickerProps) -> Html {
    let on_choose = props.on_choose.clone();
    let onchange = move |event: Event| {
        let Some(picker) = event.target_dyn_into::<HtmlInputElement>() else { return };
        let chosen = files::listed(picker.files());
        // So that choosing the same file again reads it again.
        picker.set_value("");
        if !chosen.is_empty() {
            on_choose.emit(chosen);
        }
    };
    html! {
        <label class={props.class}>
            { props.children.clone() }
            <input
                type="file"
                class="unseen"
                multiple=true
                accept={props.accept.clone()}
                webkitdirectory={props.is_for_folder}
                {onchange}
            />
        </label>
    }
}
