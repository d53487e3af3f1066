//! Your turn: the student picks two clauses and gives their resolvent, until the empty clause.

use std::rc::Rc;

use yew::prelude::*;

use super::chrome::{PaneProps, busy, remark};
use super::formula::formula;
use super::problem::Problem;
use super::resolving::{ProofPane, Resolver};
use crate::inference::Notation;
use crate::inference::practice::{self, Resolvent};
use crate::logic::PastBudget;
use crate::logic::resolution::Line;
use crate::shared::Shared;
use crate::state::Action;
use crate::state::logic::{LogicAction, Turn};
use crate::text::logic::base::abridged;
use crate::text::logic::practice::{HINTS, NO_PAIR, fault, hint};
use crate::text::logic::proofs as words;
use crate::ui::controls::{Button, Exports};
use crate::ui::hooks::{Task, use_task};
use crate::wumpus::working::refutation;

const MOST_CLAUSES: usize = 150;
const TOO_MANY: &str = "This needs too many clauses to do by hand. Ask something simpler.";
const NOTHING_TO_PROVE: &str = "This sentence is unknown, so no refutation exists. Ask something \
    that is entailed or refuted, such as one of those that follow.";

/// A problem, and one way to do it.
type Exercise = Shared<(Problem, Vec<Line>)>;

#[component]
pub(super) fn Practice(props: &PaneProps) -> Html {
    let setting = use_task(props.subject.clone(), async |subject, work| {
        let problem = Problem::of(&subject, work).await?;
        if problem.clauses.len() > MOST_CLAUSES {
            return Err(PastBudget);
        }
        Ok(refutation(&problem.given, work)
            .await?
            .map(|lines| Exercise::from(Rc::new((problem, lines)))))
    });
    let proofs = &props.notebook.proofs;
    let turn = &props.logic.turn;
    let made = match &setting {
        Task::Done(Ok(Some(exercise))) => {
            let Problem { notation, clauses, .. } = &exercise.0;
            practice::furthest(notation, clauses, proofs, &props.logic.view.question)
        }
        _ => &[],
    };
    let (contents, foot) = match setting {
        Task::Running { percent } => (busy(percent), html! {}),
        Task::Done(Err(_)) => (remark(TOO_MANY), html! {}),
        Task::Done(Ok(None)) => (remark(NOTHING_TO_PROVE), html! {}),
        Task::Done(Ok(Some(exercise))) => {
            let lines = practice::lines(&exercise.0.notation, &exercise.0.clauses, made);
            (clause_list(&exercise, &lines, turn), next_step(&exercise, &lines, made, turn))
        }
    };
    html! {
        <>
            <ProofPane steps_made={made.len()} picks={turn.resolving.picks.clone()}>
                { contents }
            </ProofPane>
            { foot }
        </>
    }
}

fn resolver<'a>(notation: &'a Notation, turn: &'a Turn) -> Resolver<'a> {
    Resolver {
        notation,
        resolving: &turn.resolving,
        send: |action| LogicAction::Resolving(action).into(),
    }
}

fn is_done(lines: &[Line]) -> bool {
    lines.iter().any(|line| line.clause.is_empty())
}

fn clause_list(exercise: &Exercise, lines: &[Line], turn: &Turn) -> Html {
    let Problem { notation, goal, given, .. } = &exercise.0;
    let sheet = words::resolution(notation, goal, given, lines);
    let row = |(index, row): (usize, &Vec<String>)| {
        let is_own = index >= given.len();
        resolver(notation, turn).line(index, &lines[index].clause, row[2].clone(), is_own)
    };
    html! {
        <>
            <p class="aim">{ formula(abridged(&sheet.title)) }</p>
            <div class="numbered choices" role="group" aria-label="Clauses">
                { for sheet.rows.iter().enumerate().map(row) }
            </div>
            for remark in &sheet.remarks { <p class="ending">{ formula(abridged(remark)) }</p> }
            <Exports file="refutation.svg" sheet={move |()| sheet.clone()} />
        </>
    }
}

fn next_step(exercise: &Exercise, lines: &[Line], made: &[Resolvent], turn: &Turn) -> Html {
    let (Problem { notation, clauses, .. }, refutation) = &**exercise;
    let resolvent = turn.resolving.resolvent(lines.len());
    let check = (!turn.resolving.text.trim().is_empty())
        .then(|| Action::from(LogicAction::Check(clauses[..].into())));
    let picked = resolvent.as_ref().map(|resolvent| resolvent.from.map(|line| &lines[line].clause));
    let is_hopeless = picked.is_some_and(|[left, right]| left.complements(right).is_empty());
    let complaint = match (&resolvent, &turn.fault) {
        _ if is_hopeless => Some(NO_PAIR.into()),
        (Some(resolvent), Some(wrong)) => Some(fault(notation, resolvent, wrong)),
        _ => None,
    };
    let advice = practice::hint(lines, refutation)
        .filter(|_| turn.hints > 0 && !is_done(lines))
        .map(|next| hint(notation, &next, turn.hints));
    let prompt = match made.len() {
        _ if is_done(lines) => "Proved.",
        0 => "Pick two clauses to resolve.",
        _ => "Right. Pick two more.",
    };
    html! {
        <div class="foot" role="group" aria-label="Your step">
            if let Some(picked) = picked.filter(|_| !is_hopeless) {
                { resolver(notation, turn).resolvent_box(picked, "Check", check) }
            }
            <div class="heading" aria-live="polite">
                <div>
                    if picked.is_none() && advice.is_none() { <p>{ prompt }</p> }
                    if let Some(complaint) = complaint {
                        <p class="flag">{ formula(complaint) }</p>
                    }
                    if let Some(advice) = advice { <p>{ formula(abridged(&advice)) }</p> }
                </div>
                <div class="row">
                    if !is_done(lines) {
                        <Button
                            action={(turn.hints < HINTS).then(|| Action::from(LogicAction::Hint))}
                        >
                            { "Hint" }
                        </Button>
                    }
                    if !made.is_empty() {
                        <Button action={Action::from(LogicAction::ClearResolvents(made.into()))}>
                            { "Start again" }
                        </Button>
                    }
                </div>
            </div>
        </div>
    }
}
