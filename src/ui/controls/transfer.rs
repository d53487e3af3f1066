//! Buttons that hand text out of the page. A frame may refuse either, so each says what came of it.

use std::rc::Rc;

use yew::platform::spawn_local;
use yew::prelude::*;

use crate::host::files;
use crate::state::{Action, Notice};
use crate::ui::hooks::{Dispatch, use_dispatch};

pub(crate) fn save(name: &str, contents: Rc<str>, dispatch: &Dispatch) {
    files::download(name, &contents);
    dispatch.send(Action::Notify(Some(Notice::Saving { name: name.into(), contents })));
}

pub(super) fn copy(text: Rc<str>, dispatch: &Dispatch) {
    let dispatch = dispatch.clone();
    spawn_local(async move {
        let is_copied = files::copy(&text).await;
        let notice =
            if is_copied { Notice::Text("Copied.".into()) } else { Notice::CopyByHand(text) };
        dispatch.send(Action::Notify(Some(notice)));
    });
}

#[derive(Properties, PartialEq)]
pub(crate) struct SaveButtonProps {
    pub label: &'static str,
    pub file: AttrValue,
    pub contents: Rc<str>,
    #[prop_or_default]
    pub class: Classes,
}

#[component]
pub(crate) fn SaveButton(props: &SaveButtonProps) -> Html {
    let dispatch = use_dispatch();
    let file = props.file.clone();
    let contents = props.contents.clone();
    let onclick = move |_| save(&file, contents.clone(), &dispatch);
    html! { <button type="button" class={props.class.clone()} {onclick}>{ props.label }</button> }
}

#[derive(Properties, PartialEq)]
pub(crate) struct CopyButtonProps {
    pub label: &'static str,
    pub text: Rc<str>,
    #[prop_or_default]
    pub class: Classes,
}

#[component]
pub(crate) fn CopyButton(props: &CopyButtonProps) -> Html {
    let dispatch = use_dispatch();
    let text = props.text.clone();
    let onclick = move |_| copy(text.clone(), &dispatch);
    html! { <button type="button" class={props.class.clone()} {onclick}>{ props.label }</button> }
}
