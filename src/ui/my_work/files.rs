//! Saved work, out to a file and in from one.

use web_sys::HtmlInputElement;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::naming::name;
use crate::host::files;
use crate::state::library::Library;
use crate::state::my_work::restoring;
use crate::state::record::{Address, Found};
use crate::state::stored::file;
use crate::text::words::file_stem;
use crate::ui::controls::save;
use crate::ui::hooks::{Dispatch, use_dispatch};

/// The file is named after its record, if it has just one.
pub(super) fn save_work(found: &[Found], dispatch: &Dispatch) {
    let stem = match found {
        [only] => file_stem(&name(&only.record.content)),
        _ => "torch-and-arrow".into(),
    };
    save(&(stem + file::ENDING), file::write(found, []), dispatch);
}

#[derive(Properties, PartialEq)]
pub(crate) struct SaveWorkProps {
    pub library: Library,
    pub address: Address,
    #[prop_or(AttrValue::Static("Save my work"))]
    pub label: AttrValue,
    pub class: &'static str,
    pub children: Html,
}

#[component]
pub(crate) fn SaveWork(
    SaveWorkProps { library, address, label, class, children }: &SaveWorkProps,
) -> Html {
    let library = library.clone();
    let address = address.clone();
    let dispatch = use_dispatch();
    let onclick = move |_| save_work(library.copy_of(&address).as_slice(), &dispatch);
    html! {
        <button type="button" class={*class} aria-label={label} title={label} {onclick}>
            { children.clone() }
        </button>
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct RestoreFileProps {
    pub label: &'static str,
}

#[component]
pub(crate) fn RestoreFile(RestoreFileProps { label }: &RestoreFileProps) -> Html {
    let dispatch = use_dispatch();
    let onchange = move |event: Event| {
        let Some(picker) = event.target_dyn_into::<HtmlInputElement>() else { return };
        let Some(chosen) = picker.files().and_then(|files| files.get(0)) else { return };
        picker.set_value("");
        let dispatch = dispatch.clone();
        spawn_local(async move {
            let saved = match files::read_saved_work(&chosen).await {
                Some(saved) => saved,
                None => {
                    let text = files::read(&chosen).await;
                    text.and_then(|text| file::read(&text))
                        .map_err(|error| error.at(&chosen.name()))
                }
            };
            dispatch.send(restoring(saved));
        });
    };
    html! {
        <label class="file-button">{ *label }<input type="file" class="unseen" {onchange} /></label>
    }
}
