//! The box in which the sentences are typed or pasted, a line each.

use std::rc::Rc;

use yew::prelude::*;

use crate::sentences::{Flaw, Sentences};
use crate::state::sentences::{SentencesField, SentencesState};
use crate::state::{Action, Input};
use crate::text::words::sentence;
use crate::ui::controls::{TextBox, Underline, marked};
use crate::ui::hooks::use_dispatch;
use crate::ui::modes::ModeProps;

#[component]
pub(super) fn Editor(props: &ModeProps<SentencesState>) -> Html {
    let onfocusout = use_dispatch().always(Action::Sentences(Input::StopTyping));
    let write =
        |text: Rc<str>| Action::Sentences(Input::Type(SentencesField::Lines, text.to_string()));
    let text = Rc::<str>::from(props.workspace.text(SentencesField::Lines));
    let bad = props.workspace.is_outdated().then(|| Sentences::new(text.lines()).err()).flatten();
    let fault = bad.map(|bad| {
        let place =
            if let Flaw::Typo(place) = &bad.flaw { place.clone() } else { 0..bad.text.len() };
        let message = sentence(bad.error(&format!("line {}", bad.index + 1)));
        marked(&bad.text, &Underline { place, message })
    });
    html! {
        <section class="foot telling in-history" {onfocusout}>
            <h2>{ "Your sentences, a line each" }</h2>
            <TextBox label="Sentences" rows="6" example="Rain => Wet\nRain" {text} {write} />
            if let Some(fault) = fault { { fault } }
        </section>
    }
}
