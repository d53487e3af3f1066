//! What pressing a square adds to the question.

use yew::prelude::*;

use crate::named::Named;
use crate::state::Action;
use crate::state::cave::{CaveAction, Tool};
use crate::state::logic::LogicAction;
use crate::ui::controls::Button;
use crate::wumpus::working::Letter;

const LETTERS: [(Letter, &str); 5] = [
    (Letter::Pit, "a pit"),
    (Letter::Wumpus, "the wumpus"),
    (Letter::Breeze, "a breeze"),
    (Letter::Stench, "a stench"),
    (Letter::Safe, "no pit and no live wumpus"),
];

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
                <span class="small">{ "Press a square:" }</span>
            }
            { for LETTERS.map(key) }
        </div>
    }
}
