//! A worksheet's `resolution` task. Unlike Your turn, it takes a wrong step without a word.

use yew::prelude::*;

use super::resolving::{ProofPane, Resolver};
use crate::course::tasks::refutation::{Claim, Refutation};
use crate::inference::Notation;
use crate::inference::practice::read_clause;
use crate::state::Action;
use crate::state::attempt::{Attempt, AttemptAction};
use crate::text::logic::practice::{NO_PAIR, fault};

pub(super) fn refuting(attempt: &Attempt, task: &Refutation) -> Html {
    let lines = task.laid_out(attempt.entry().answer.as_ref());
    let resolver = Resolver {
        notation: &task.notation(),
        resolving: &attempt.resolving,
        send: |action| AttemptAction::Resolving(action).into(),
    };
    let row = |(index, Claim { clause, from }): (usize, &Claim)| {
        let ground = match (from, task.given.get(index)) {
            (Some([left, right]), _) => format!("from {} and {}", left + 1, right + 1),
            (None, Some((None, _))) => "the negated goal".into(),
            (None, Some(_)) => "known".into(),
            (None, None) => "claimed as known".into(),
        };
        resolver.line(index, clause, ground, from.is_some())
    };
    let steps_made = lines.len() - task.given.len();
    html! {
        <ContextProvider<Notation> context={task.notation()}>
            <div class="stack logic">
                <ProofPane {steps_made} picks={attempt.resolving.picks.clone()}>
                    <div class="numbered choices" role="group" aria-label="Clauses">
                        { for lines.iter().enumerate().map(row) }
                    </div>
                </ProofPane>
                if !attempt.is_final() {
                    <div class="foot" role="group" aria-label="Your step">
                        { next_step(resolver, task, &lines) }
                    </div>
                }
            </div>
        </ContextProvider<Notation>>
    }
}

fn next_step(resolver: Resolver, task: &Refutation, lines: &[Claim]) -> Html {
    let Resolver { notation, resolving, .. } = resolver;
    let say = |words: &'static str| html! { <p aria-live="polite">{ words }</p> };
    let Some(resolvent) = resolving.resolvent(lines.len()) else {
        return say(match resolving.picks[..] {
            [] if lines.iter().any(|line| line.clause.is_empty()) => "You have reached □.",
            [] => "Pick two clauses to resolve.",
            _ => "Pick a second clause.",
        });
    };
    let [left, right] = resolvent.from.map(|line| &lines[line].clause);
    if left.complements(right).is_empty() {
        return say(NO_PAIR);
    }
    let clause = read_clause(notation, &resolvent.text);
    let typo = clause.as_ref().err().filter(|_| !resolvent.text.trim().is_empty());
    let complaint = typo.map(|typo| fault(notation, &resolvent, typo));
    let add = clause.ok().map(|clause| {
        let longer = [lines, &[Claim { clause, from: Some(resolvent.from) }]].concat();
        Action::from(AttemptAction::Answer(Some(task.written(&longer))))
    });
    html! {
        <>
            { resolver.resolvent_box([left, right], "Add", add) }
            if let Some(complaint) = complaint { <p class="small">{ complaint }</p> }
        </>
    }
}
