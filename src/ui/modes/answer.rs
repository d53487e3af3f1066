//! Check's box for an answer, and the judgement on it.

use std::rc::Rc;

use yew::prelude::*;

use crate::check::Check;
use crate::error::Result;
use crate::state::{Action, Answer};
use crate::text::words::sentence;
use crate::ui::controls::{Headline, TextBox, Tone};
use crate::ui::hooks::use_dispatch;

/// An answer, and what was made of it.
#[derive(Clone, PartialEq)]
pub(crate) struct Checked {
    pub answer: Answer,
    pub check: Result<Check>,
}

impl Checked {
    /// The step, from 1, that is wrong, and why.
    pub(crate) fn fault(&self) -> Option<(usize, AttrValue)> {
        let check = self.check.as_ref().ok()?;
        Some((check.step?, check.message.clone().into()))
    }

    /// An answer that is being typed is wrong half the time, so only a pasted one counts if wrong.
    fn is_a_try(&self) -> bool {
        self.check
            .as_ref()
            .is_ok_and(|check| check.ok || (self.answer.is_pasted && check.step > Some(1)))
    }
}

/// Sends `reveal` once the student has tried an answer.
#[hook]
pub(crate) fn use_reveal_when_tried(checked: Option<&Checked>, reveal: Action) {
    let dispatch = use_dispatch();
    use_effect_with(checked.filter(|checked| checked.is_a_try()).cloned(), move |tried| {
        if tried.is_some() {
            dispatch.send(reveal);
        }
    });
}

#[derive(Properties, PartialEq)]
pub(crate) struct AnswerBoxProps {
    pub text: Rc<str>,
    pub example: &'static str,
    pub write: Callback<Rc<str>, Action>,
}

#[component]
pub(crate) fn AnswerBox(AnswerBoxProps { text, example, write }: &AnswerBoxProps) -> Html {
    html! {
        <section>
            <h2>{ "Your answer" }</h2>
            <TextBox label="Your answer" rows="6" text={text.clone()} example={*example} {write} />
        </section>
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct CheckResultProps {
    /// There is none until it has been worked out.
    pub checked: Option<Checked>,
}

#[component]
pub(crate) fn CheckResult(CheckResultProps { checked }: &CheckResultProps) -> Html {
    let Some(Checked { answer, check }) = checked else {
        return html! { <Headline title="Checking…" /> };
    };
    match check {
        _ if answer.text.trim().is_empty() => html! {
            <Headline title="Paste your answer.">
                { "It is replayed up to its first fault." }
            </Headline>
        },
        Err(error) => html! {
            <Headline tone={Tone::Bad} title="This cannot be checked.">
                { sentence(error) }
            </Headline>
        },
        Ok(Check { ok, step, message }) => {
            let tone = match (ok, step) {
                (true, _) => Tone::Good,
                (false, Some(_)) => Tone::Bad,
                (false, None) => Tone::Warning,
            };
            html! { <Headline {tone} title={message.clone()} /> }
        }
    }
}
