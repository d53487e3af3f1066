//! The box in which a worksheet's answer of one line is typed.

use yew::prelude::*;

use crate::error::Result;
use crate::state::Action;
use crate::state::attempt::{Attempt, AttemptAction};
use crate::ui::controls::{LineInput, Refusal, Underline};

pub(crate) fn answer_line(
    attempt: &Attempt,
    label: &'static str,
    example: &'static str,
    mistake: Option<Underline>,
    beside: Html,
) -> Html {
    html! {
        <LineInput
            {label}
            {example}
            {mistake}
            text={attempt.entry().text()}
            write={|text| AttemptAction::typed(text).into()}
            submit={attempt.check_by_key().map(Action::from)}
            is_in_history=true
            is_locked={attempt.is_final()}
        >
            { beside }
        </LineInput>
    }
}

pub(crate) fn number_line<T>(
    attempt: &Attempt,
    label: &'static str,
    example: &'static str,
    read: fn(&str) -> Result<T>,
) -> Html {
    let text = attempt.entry().text();
    let is_unfinished = text.trim().is_empty() || text.ends_with(['/', '.', '-']);
    let error = read(&text).err().filter(|_| !is_unfinished);
    html! {
        <div class="foot">
            { answer_line(attempt, label, example, None, html! {}) }
            if let Some(error) = error { <Refusal {error} /> }
        </div>
    }
}
