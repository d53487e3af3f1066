//! A worksheet's `resolution` task. Unlike Your turn, it takes a wrong step without a word.

use web_sys::Element;
use yew::prelude::*;

use super::formula::formula;
use super::practice::literal_keys;
use crate::course::tasks::refutation::{Claim, Refutation};
use crate::host::dom;
use crate::logic::Clause;
use crate::state::Action;
use crate::state::sitting::{Sitting, SittingAction};
use crate::text::logic::base::abridged;
use crate::text::logic::practice::{NO_PAIR, fault};
use crate::ui::controls::{Button, LineInput};
use crate::ui::hooks::use_reveal;
use crate::wumpus::working::Vocabulary;
use crate::wumpus::working::practice::{Fault, Resolvent};

pub(crate) fn refuting(sitting: &Sitting, task: &Refutation) -> Html {
    let (lines, vocabulary) = (task.laid_out(sitting.entry().answer.as_ref()), task.vocabulary());
    let row = |(index, Claim { clause, from }): (usize, &Claim)| {
        let ground = match (from, task.given.get(index)) {
            (Some([left, right]), _) => format!("from {} and {}", left + 1, right + 1),
            (None, Some((None, _))) => "the negated goal".into(),
            (None, Some(_)) => "known".into(),
            (None, None) => "claimed as known".into(),
        };
        let is_last_pick = sitting.picks.last() == Some(&index);
        html! {
            <Button
                class={classes!(from.map(|_| "yours"), is_last_pick.then_some("picked-last"))}
                action={Action::from(SittingAction::Pick(index))}
                is_pressed={sitting.picks.contains(&index)}
            >
                <b>{ index + 1 }</b>
                <span class="maths">{ formula(abridged(&vocabulary.clause(clause))) }</span>
                <span class="ground">{ formula(ground) }</span>
            </Button>
        }
    };
    html! {
        <ContextProvider<Vocabulary> context={vocabulary}>
            <div class="stack logic">
                <Clauses news={(lines.len() - task.given.len(), sitting.picks.clone())}>
                    { for lines.iter().enumerate().map(row) }
                </Clauses>
                if !sitting.is_final() {
                    <div class="foot" role="group" aria-label="Your step">
                        { next_step(sitting, task, lines) }
                    </div>
                }
            </div>
        </ContextProvider<Vocabulary>>
    }
}

#[derive(Properties, PartialEq)]
struct ClausesProps {
    /// The list scrolls to what is new when this changes.
    news: (usize, Vec<usize>),
    children: Html,
}

#[component]
fn Clauses(ClausesProps { news, children }: &ClausesProps) -> Html {
    let pane = use_reveal(&[".picked-last", ".yours:last-child"], news.clone());
    // On a phone, the place to write the resolvent may be off the screen.
    use_effect_with((pane.clone(), news.1.len() == 2), |(pane, has_pair)| {
        let foot = pane.cast::<Element>().and_then(|pane| pane.next_element_sibling());
        if let Some(foot) = foot.filter(|_| *has_pair) {
            dom::scroll_into_view(&foot);
        }
    });
    html! {
        <div class="pane" ref={pane}>
            <div class="numbered choices" role="group" aria-label="Clauses">
                { children.clone() }
            </div>
        </div>
    }
}

fn next_step(sitting: &Sitting, task: &Refutation, mut lines: Vec<Claim>) -> Html {
    let (vocabulary, text) = (task.vocabulary(), sitting.resolvent.clone());
    let say = |words: &'static str| html! { <p aria-live="polite">{ words }</p> };
    let from = match sitting.picks[..] {
        [left, right] if left.max(right) < lines.len() => [left, right],
        [] if lines.iter().any(|line| line.clause.is_empty()) => return say("You have reached □."),
        [] => return say("Pick two clauses to resolve."),
        _ => return say("Pick a second clause."),
    };
    let [left, right] = from.map(|line| lines[line].clause.clone());
    if left.complements(&right).is_empty() {
        return say(NO_PAIR);
    }
    let read = vocabulary.read(&text).map_err(Fault::Typo);
    let clause = read.and_then(|sentence| Clause::of(&sentence).ok_or(Fault::NotAClause));
    let complaint = clause.as_ref().err().filter(|_| !text.trim().is_empty());
    let complaint =
        complaint.map(|wrong| fault(vocabulary, &Resolvent { from, text: text.clone() }, wrong));
    let add = clause.ok().map(|clause| {
        lines.push(Claim { clause, from: Some(from) });
        Action::from(SittingAction::Answer(Some(task.written(&lines))))
    });
    let write = |text| Action::from(SittingAction::TypeResolvent(text));
    html! {
        <>
            { literal_keys(vocabulary, [&left, &right], &text, write) }
            <LineInput
                label="Resolvent"
                {text}
                example="type it, or press its literals"
                {write}
                submit={add.clone()}
            >
                <Button class="primary" action={add}>{ "Add" }</Button>
            </LineInput>
            if let Some(complaint) = complaint { <p class="small">{ complaint }</p> }
        </>
    }
}
