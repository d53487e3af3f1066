//! Writing a sentence: by typing, or by pressing connectives.

use std::rc::Rc;

use yew::prelude::*;

use crate::inference::Notation;
use crate::state::Action;
use crate::state::logic::{LogicAction, LogicState};
use crate::text::words::sentence;
use crate::ui::controls::{Button, IconButton, LineInput, Underline};

const SIGNS: [(&str, &str); 7] = [
    ("¬", "not, typed ~"),
    ("∧", "and, typed &"),
    ("∨", "or, typed |"),
    ("⇒", "implies, typed =>"),
    ("⇔", "if and only if, typed <=>"),
    ("(", "open a bracket"),
    (")", "close a bracket"),
];

/// What is wrong with `text`, unless it is blank.
pub(crate) fn mistake(notation: &Notation, text: &str) -> Option<Underline> {
    let notation = notation.with(text);
    let typo = notation.read(text).err().filter(|_| !text.trim().is_empty())?;
    Some(Underline { message: sentence(notation.typo(text, &typo)), place: typo.place })
}

pub(crate) fn ask_bar(logic: &LogicState, notation: &Notation, example: String) -> Html {
    let ask = |text: Rc<str>| Action::from(LogicAction::Ask(text));
    let sign = |(sign, meaning): (&'static str, &'static str)| {
        let action = Action::from(LogicAction::Append(sign));
        html! { <Button class="quiet" title={meaning} {action}>{ sign }</Button> }
    };
    let clear = (!logic.typed.is_empty()).then(|| ask("".into()));
    html! {
        <div class="ask">
            <LineInput
                label="Ask"
                text={logic.typed.clone()}
                {example}
                mistake={mistake(notation, &logic.typed)}
                write={ask}
            >
                <IconButton icon="i-close" label="Clear the question" action={clear} />
                <div class="signs" role="group" aria-label="Connectives">
                    { for SIGNS.map(sign) }
                </div>
            </LineInput>
        </div>
    }
}

pub(crate) fn fixed_question(logic: &LogicState) -> Html {
    let text = logic.view.question.clone();
    let write = |text: Rc<str>| Action::from(LogicAction::Ask(text));
    html! {
        if !text.trim().is_empty() {
            <div class="ask">
                <LineInput label="Ask" {text} example="" {write} is_locked=true />
            </div>
        }
    }
}
