//! Writing a sentence: by typing, or by pressing squares and connectives.

use std::rc::Rc;

use yew::prelude::*;

use crate::named::Named;
use crate::state::Action;
use crate::state::cave::{CaveAction, LogicAction, LogicState, Tool};
use crate::text::words::sentence;
use crate::ui::controls::{Button, IconButton, LineInput, Underline};
use crate::wumpus::working::{Letter, Vocabulary};

const LETTERS: [(Letter, &str); 5] = [
    (Letter::Pit, "a pit"),
    (Letter::Wumpus, "the wumpus"),
    (Letter::Breeze, "a breeze"),
    (Letter::Stench, "a stench"),
    (Letter::Safe, "no pit and no live wumpus"),
];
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
pub(super) fn mistake(vocabulary: Vocabulary, text: &str) -> Option<Underline> {
    let typo = vocabulary.read(text).err().filter(|_| !text.trim().is_empty())?;
    Some(Underline { message: sentence(vocabulary.typo(text, &typo)), place: typo.place })
}

pub(super) fn ask_bar(logic: &LogicState, vocabulary @ Vocabulary(setting): Vocabulary) -> Html {
    let mut near = setting.size().neighbours(setting.start()).map(|square| setting.label(square));
    let first = near.next().unwrap_or_default();
    let second = near.next().unwrap_or_default();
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
                example={format!("~P{first} & ~P{second}")}
                mistake={mistake(vocabulary, &logic.typed)}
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

pub(super) fn fixed_question(logic: &LogicState) -> Html {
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

#[derive(Properties, PartialEq)]
pub(super) struct KeypadProps {
    pub letter: Letter,
    /// Whether a press sets percepts. There is none where it cannot.
    pub is_entering: Option<bool>,
}

#[component]
pub(super) fn Keypad(&KeypadProps { letter: chosen, is_entering }: &KeypadProps) -> Html {
    let key = |(letter, meaning): (Letter, &'static str)| {
        let action = Action::from(LogicAction::TakeLetter(letter));
        let is_pressed = letter == chosen && is_entering != Some(true);
        html! { <Button title={meaning} {action} {is_pressed}>{ letter.name() }</Button> }
    };
    let entering = Action::from(CaveAction::TakeTool(Tool::Percept));
    html! {
        <div class="keypad tools" role="group" aria-label="What pressing a square does">
            if let Some(is_pressed) = is_entering {
                <Button action={entering} {is_pressed}>{ "Percepts" }</Button>
                <span class="small">{ "or ask" }</span>
            } else {
                <span class="small">{ "A press asks" }</span>
            }
            { for LETTERS.map(key) }
        </div>
    }
}
