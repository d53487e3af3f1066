//! A worksheet's questions about a position, each answered on or under the cave.

use std::rc::Rc;

use strum::VariantArray;
use yew::prelude::*;

use super::logic::refuting;
use super::survey::Survey;
use crate::course::tasks::sentence::{Asked, read_chance};
use crate::course::tasks::{Question, squares};
use crate::formats::json::Raw;
use crate::named::Named;
use crate::state::Action;
use crate::state::attempt::{Attempt, AttemptAction};
use crate::text::questions::{SYMBOLS, verdict};
use crate::ui::controls::{Button, LineInput, Narration, Refusal, Segments, choices};
use crate::ui::modes::Layout;
use crate::wumpus::reasoning::Knowledge;
use crate::wumpus::working::verdict::Answer;
use crate::wumpus::world::Squares;
use crate::wumpus::{Cave, Square};

/// There is no view here for a task that is answered in Play or Code. A step with no question is
/// here because it may show its puzzle alone.
pub(super) fn view(attempt: &Attempt, cave: &Rc<Cave>) -> Option<Html> {
    let Some(question) = attempt.question() else {
        let stage = html! { <Survey cave={cave.clone()} visited={vec![cave.start()]} /> };
        return Some(html! { <Layout answer={html! {}} {stage}>{ html! {} }</Layout> });
    };
    let visited = attempt.variant()?.step.visited()?.to_vec();
    let about = |asked: &Asked| {
        let symbols = asked.sentence.symbols().into_iter();
        let lit: Squares = symbols.map(|symbol| asked.base.vocabulary.meaning(symbol).1).collect();
        html! { <Survey cave={cave.clone()} visited={visited.clone()} {lit} /> }
    };
    let (stage, controls, workbench) = match &**question {
        Question::SafeSquares(knowledge) => return Some(safe_squares(attempt, cave, knowledge)),
        Question::Entails(asked) => (about(asked), verdicts(attempt), None),
        Question::Chance(asked, _) => (about(asked), chance(attempt), None),
        Question::Resolution(task) => (about(&task.asked), html! {}, Some(refuting(attempt, task))),
        _ => return None,
    };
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
        _ if says_none => "Your answer: none.".into(),
        listed if listed.is_empty() => "Press each square that you can prove safe.".into(),
        listed => format!("Your answer: {}.", cave.setting().labels(&listed, "and")),
    };
    let visited = Vec::from_iter(visited.iter());
    let stage = html! { <Survey cave={cave.clone()} {visited} marked_safe={chosen} {press} /> };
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

fn verdicts(attempt: &Attempt) -> Html {
    let typed = attempt.entry().text();
    let chosen = Answer::VARIANTS.iter().copied().find(|answer| answer.name() == &*typed);
    let give = |answer: Answer| AttemptAction::Answer(Some(Raw::of(&answer.name())));
    let choices = choices(Answer::VARIANTS, chosen, verdict, give);
    html! {
        <div class="pad"><Segments class="chips verdicts" label="Your answer" {choices} /></div>
    }
}

fn chance(attempt: &Attempt) -> Html {
    let text = attempt.entry().text();
    let is_unfinished = text.trim().is_empty() || text.ends_with(['/', '.']);
    let error = read_chance(&text).err().filter(|_| !is_unfinished);
    html! {
        <div class="foot">
            <LineInput
                label="Chance"
                {text}
                example="a decimal, % or fraction"
                write={|text| AttemptAction::typed(text).into()}
                submit={attempt.check_by_key().map(Action::from)}
                is_in_history=true
                is_locked={attempt.is_final()}
            />
            if let Some(error) = error { <Refusal {error} /> }
        </div>
    }
}
