//! Buttons that hand a piece of working out as text, LaTeX or SVG. Each makes it only when pressed.

use yew::prelude::*;

use super::transfer::{copy, save};
use crate::formats::sheet;
use crate::host::picture;
use crate::inference::Notation;
use crate::text::sheet::Sheet;
use crate::ui::hooks::use_dispatch;

#[derive(Properties, PartialEq)]
pub(crate) struct ExportsProps {
    pub file: &'static str,
    pub sheet: Callback<(), Sheet>,
}

/// The SVG is of the `.drawing` on show, or else of the sheet.
#[component]
pub(crate) fn Exports(&ExportsProps { file, sheet: ref make }: &ExportsProps) -> Html {
    let dispatch = use_dispatch();
    let notation = use_context::<Notation>();
    let copying = |write: fn(&Sheet, Option<&Notation>) -> String| {
        let dispatch = dispatch.clone();
        let (make, notation) = (make.clone(), notation.clone());
        move |_| copy(write(&make.emit(()), notation.as_ref()).into(), &dispatch)
    };
    let as_text = copying(|sheet, _| sheet::text(sheet));
    let as_latex = copying(sheet::latex);
    let make = make.clone();
    let as_svg = move |_| {
        let svg = picture::svg(".drawing").unwrap_or_else(|| sheet::svg(&make.emit(())));
        save(file, svg.into(), &dispatch);
    };
    html! {
        <div class="exports">
            <button type="button" class="link" onclick={as_text}>{ "Copy as text" }</button>
            <button type="button" class="link" onclick={as_latex}>{ "Copy as LaTeX" }</button>
            <button type="button" class="link" onclick={as_svg}>{ "Save as SVG" }</button>
        </div>
    }
}
