//! How a worksheet's question about a sentence is answered, in a cave or out of one.

use strum::VariantArray;
use yew::prelude::*;

use super::ask::mistake;
use super::refuting::refuting;
use crate::course::tasks::Question;
use crate::course::tasks::models::read_count;
use crate::course::tasks::sentence::read_chance;
use crate::formats::json::Raw;
use crate::inference::Notation;
use crate::named::Named;
use crate::state::Action;
use crate::state::attempt::{Attempt, AttemptAction};
use crate::text::logic::free::strangers;
use crate::text::logic::tasks::validity_name;
use crate::text::questions::verdict;
use crate::ui::controls::{Button, Segments, choices};
use crate::ui::modes::answers::{answer_line, number_line};

const SIGNS: [&str; 7] = ["¬", " ∧ ", " ∨ ", " ⇒ ", " ⇔ ", "(", ")"];

/// What goes under the stage, and any workbench.
pub(crate) fn answering(attempt: &Attempt, question: &Question) -> Option<(Html, Option<Html>)> {
    Some(match question {
        Question::Entails(_) => (one_of(attempt, verdict), None),
        Question::Validity(_) => (one_of(attempt, validity_name), None),
        Question::Chance(..) => {
            (number_line(attempt, "Chance", "a decimal, % or fraction", read_chance), None)
        }
        Question::Models(_) => (number_line(attempt, "Models", "a whole number", read_count), None),
        Question::Rewriting(task) => (sentence(attempt, &task.notation), None),
        Question::Resolution(task) => (html! {}, Some(refuting(attempt, task))),
        _ => return None,
    })
}

fn one_of<T: Named + VariantArray + PartialEq>(
    attempt: &Attempt,
    label: fn(T) -> &'static str,
) -> Html {
    let chosen = T::named(&attempt.entry().text());
    let give = |answer: T| AttemptAction::Answer(Some(Raw::of(&answer.name())));
    let choices = choices(T::VARIANTS, chosen, label, give);
    html! {
        <div class="pad"><Segments class="chips verdicts" label="Your answer" {choices} /></div>
    }
}

fn sentence(attempt: &Attempt, notation: &Notation) -> Html {
    let text = attempt.entry().text();
    let sign = |sign: &'static str| {
        let action = Action::from(AttemptAction::typed(format!("{text}{sign}").into()));
        let action = (!attempt.is_final()).then_some(action);
        html! { <Button class="quiet" {action}>{ sign.trim() }</Button> }
    };
    let signs = html! {
        <div class="signs" role="group" aria-label="Connectives">{ for SIGNS.map(sign) }</div>
    };
    let line =
        answer_line(attempt, "Sentence", "with ~ & | => <=>", mistake(notation, &text), signs);
    // A students' copy may lack the key, so a misspelt symbol is told by the step's own text.
    let wording = attempt.variant().map(|variant| variant.step.text.clone()).unwrap_or_default();
    let doubt = match (notation, notation.with(&text)) {
        (Notation::Free(known), Notation::Free(all)) => strangers(&all, known.count(), &wording),
        _ => None,
    };
    html! {
        <div class="foot">
            { line }
            if let Some(doubt) = doubt { <p class="flag" role="status">{ doubt }</p> }
        </div>
    }
}
