//! A worksheet's questions about a position, each answered on or under the cave.

use std::rc::Rc;

use yew::prelude::*;

use super::survey::Survey;
use super::witness::Witness;
use crate::course::tasks::{Question, squares};
use crate::shared::Shared;
use crate::state::Action;
use crate::state::attempt::{Attempt, AttemptAction, Role};
use crate::text::questions::SYMBOLS;
use crate::ui::controls::{Button, Narration};
use crate::ui::logic::questions::answering;
use crate::ui::modes::Layout;
use crate::wumpus::reasoning::{Inference, Knowledge};
use crate::wumpus::world::Squares;
use crate::wumpus::{Cave, Square};

/// There is no view here for a task that is answered in Play or Code. A step with no question is
/// here because it may show its puzzle alone.
pub(super) fn view(attempt: &Attempt, cave: &Rc<Cave>) -> Option<Html> {
    let Some(question) = attempt.question() else {
        let stage = html! { <Survey cave={cave.clone()} visited={vec![cave.start()]} /> };
        return Some(html! { <Layout answer={html! {}} {stage}>{ html! {} }</Layout> });
    };
    let visited = attempt.variant()?.step.visited().unwrap_or_default().to_vec();
    let about = |squares: Vec<Square>| {
        html! { <Survey cave={cave.clone()} {visited} lit={Squares::from_iter(squares)} /> }
    };
    let stage = match &**question {
        Question::SafeSquares(knowledge) => return Some(safe_squares(attempt, cave, knowledge)),
        Question::Entails(asked) | Question::Chance(asked, _) => about(asked.squares()),
        Question::Resolution(task) => about(task.asked.squares()),
        _ => {
            let entry = attempt.entry();
            let marked = entry.answer.filter(|_| entry.verdict.is_some());
            let question = Shared::from(question.clone());
            html! { <Witness setting={cave.setting()} {question} {marked} /> }
        }
    };
    let (controls, workbench) = answering(attempt, question)?;
    Some(html! {
        <Layout answer={html! {}} {stage} {controls} {workbench}>
            <p class="small">{ SYMBOLS }</p>
        </Layout>
    })
}

fn safe_squares(attempt: &Attempt, cave: &Rc<Cave>, knowledge: &Knowledge) -> Html {
    let given =
        attempt.entry().answer.and_then(|given| squares::read(knowledge, given.json()).ok());
    let chosen = given.unwrap_or(Squares::NONE);
    let visited = knowledge.visited();
    let press = Callback::from(move |square: Square| {
        let one = Squares::only(square);
        let toggled = if chosen.has(square) { chosen - one } else { chosen | one };
        let answer = (!toggled.is_empty()).then(|| squares::written(&toggled));
        (!visited.has(square)).then(|| AttemptAction::Answer(answer).into())
    });
    let says_none = given.is_some_and(|given| given.is_empty());
    let none = AttemptAction::Answer((!says_none).then(|| squares::written(&Squares::NONE)));
    let words = match Vec::from_iter(chosen.iter()) {
        _ if says_none => format!("{} answer: none.", attempt.whose()),
        listed if listed.is_empty() && attempt.is_final() => "No square was chosen.".into(),
        listed if listed.is_empty() => "Press each square that you can prove safe.".into(),
        listed => format!("{} answer: {}.", attempt.whose(), cave.setting().labels(&listed, "and")),
    };
    let lit = match attempt.role {
        Role::Replay => squares::safe(knowledge, Inference::Complete) - chosen,
        _ => Squares::NONE,
    };
    let words = if lit.is_empty() { words } else { words + " The outlined squares were missed." };
    let visited = Vec::from_iter(visited.iter());
    let stage =
        html! { <Survey cave={cave.clone()} {visited} marked_safe={chosen} {lit} {press} /> };
    let controls = html! {
        <div class="pad">
            <Narration {words} />
            <div class="chips">
                <Button action={Action::from(none)} is_pressed={says_none}>
                    { "None is safe" }
                </Button>
            </div>
        </div>
    };
    html! { <Layout answer={html! {}} {stage} {controls}>{ html! {} }</Layout> }
}
