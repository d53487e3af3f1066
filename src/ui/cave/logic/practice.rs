//! Your turn: the student picks two clauses and gives their resolvent, until the empty clause.

use std::rc::Rc;

use yew::prelude::*;

use super::formula::formula;
use super::panes::{PaneProps, busy, remark};
use super::proofs::Problem;
use crate::logic::resolution::Line;
use crate::logic::{Clause, Literal, PastBudget};
use crate::shared::Shared;
use crate::state::Action;
use crate::state::cave::{LogicAction, Turn};
use crate::text::logic::base::abridged;
use crate::text::logic::practice::{HINTS, NO_PAIR, fault, hint};
use crate::text::logic::proofs as words;
use crate::ui::controls::{Button, Exports, LineInput};
use crate::ui::hooks::{Task, use_reveal, use_task};
use crate::wumpus::working::practice::{self, Resolvent};
use crate::wumpus::working::{Vocabulary, refutation};

const MOST_CLAUSES: usize = 150;
const TOO_MANY: &str = "This needs too many clauses to do by hand. Ask something simpler.";
const NOTHING_TO_PROVE: &str = "This sentence is unknown, so no refutation exists. Ask something \
    that is entailed or refuted, such as one of those that follow for the frontier.";

/// A problem, and one way to do it.
type Exercise = Shared<(Problem, Vec<Line>)>;

#[component]
pub(super) fn Practice(props: &PaneProps) -> Html {
    let setting = use_task(props.study.clone(), async |study, work| {
        let problem = Problem::of(&study, work).await?;
        if problem.clauses.len() > MOST_CLAUSES {
            return Err(PastBudget);
        }
        Ok(refutation(&problem.given, work)
            .await?
            .map(|lines| Exercise::from(Rc::new((problem, lines)))))
    });
    let (proofs, turn) = (&props.notebook.proofs, &props.logic.turn);
    let made = match &setting {
        Task::Done(Ok(Some(exercise))) => {
            let Problem { vocabulary, clauses, .. } = &exercise.0;
            practice::furthest(*vocabulary, clauses, proofs, &props.logic.view.question)
        }
        _ => &[],
    };
    let news = (made.len(), turn.picks.clone());
    let pane = use_reveal(&[".ending", ".picked-last", ".yours:last-child"], news);
    let (contents, foot) = match setting {
        Task::Running { percent } => (busy(percent), html! {}),
        Task::Done(Err(_)) => (remark(TOO_MANY), html! {}),
        Task::Done(Ok(None)) => (remark(NOTHING_TO_PROVE), html! {}),
        Task::Done(Ok(Some(exercise))) => {
            let lines = practice::lines(exercise.0.vocabulary, &exercise.0.clauses, made);
            (clause_list(&exercise, &lines, turn), next_step(&exercise, &lines, made, turn))
        }
    };
    html! { <><div class="pane" ref={pane}>{ contents }</div>{ foot }</> }
}

fn is_done(lines: &[Line]) -> bool {
    lines.iter().any(|line| line.clause.is_empty())
}

fn clause_list(exercise: &Exercise, lines: &[Line], turn: &Turn) -> Html {
    let Problem { vocabulary, goal, given, .. } = &exercise.0;
    let sheet = words::resolution(*vocabulary, goal, given, lines);
    let row = |(index, row): (usize, &Vec<String>)| {
        let (class, is_pressed) = (
            classes!(
                (index >= given.len()).then_some("yours"),
                (turn.picks.last() == Some(&index)).then_some("picked-last")
            ),
            turn.picks.contains(&index),
        );
        html! {
            <Button {class} action={Action::from(LogicAction::Pick(index))} {is_pressed}>
                <b>{ &row[0] }</b>
                <span class="maths">{ formula(abridged(&row[1])) }</span>
                <span class="ground">{ formula(row[2].clone()) }</span>
            </Button>
        }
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
    let &(Problem { vocabulary, .. }, ref refutation) = &**exercise;
    let resolvent =
        turn.resolvent().filter(|resolvent| resolvent.from.iter().all(|&line| line < lines.len()));
    let checked = resolvent.as_ref().map(|resolvent| practice::check(vocabulary, lines, resolvent));
    let submit = Action::from(if let Some(Ok(_)) = checked {
        LogicAction::Accept(made.into())
    } else {
        LogicAction::Reject
    });
    let picked = resolvent.as_ref().map(|resolvent| resolvent.from.map(|line| &lines[line].clause));
    let is_hopeless = picked.is_some_and(|[left, right]| left.complements(right).is_empty());
    let complaint = match (&resolvent, &checked) {
        _ if is_hopeless => Some(NO_PAIR.into()),
        (Some(resolvent), Some(Err(wrong))) if turn.is_rejected => {
            Some(fault(vocabulary, resolvent, wrong))
        }
        _ => None,
    };
    let advice = practice::hint(lines, refutation)
        .filter(|_| turn.hints > 0 && !is_done(lines))
        .map(|next| hint(vocabulary, &next, turn.hints));
    let write = |text| Action::from(LogicAction::TypeResolvent(text));
    let prompt = match made.len() {
        _ if is_done(lines) => "Proved.",
        0 => "Pick two clauses to resolve.",
        _ => "Right. Pick two more.",
    };
    html! {
        <div class="foot" role="group" aria-label="Your step">
            if let Some(clauses) = picked.filter(|_| !is_hopeless) {
                { literal_keys(vocabulary, clauses, &turn.text, write) }
                <LineInput
                    label="Resolvent"
                    text={turn.text.clone()}
                    example="type it, or press its literals"
                    {write}
                    submit={submit.clone()}
                >
                    <Button
                        class="primary"
                        action={(!turn.text.trim().is_empty()).then_some(submit)}
                    >
                        { "Check" }
                    </Button>
                </LineInput>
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

/// Each literal of the two clauses, to be pressed in or out of the resolvent.
pub(super) fn literal_keys(
    vocabulary: Vocabulary,
    [left, right]: [&Clause; 2],
    typed: &str,
    write: fn(Rc<str>) -> Action,
) -> Html {
    let held = vocabulary.read(typed).ok().and_then(|sentence| Clause::of(&sentence));
    let is_empty_clause = held.as_ref().is_some_and(Clause::is_empty);
    let held = held.unwrap_or_default();

    let key = |&literal: &Literal| {
        let others = held.literals().iter().copied().filter(|&other| other != literal);
        let toggled = Clause::new(others.chain((!held.has(literal)).then_some(literal)).collect());
        let text = if toggled.is_empty() { String::new() } else { vocabulary.clause(&toggled) };
        html! {
            <Button class="maths" action={write(text.into())} is_pressed={held.has(literal)}>
                <span>{ formula(vocabulary.literal(literal)) }</span>
            </Button>
        }
    };
    let all = Clause::new([left.literals(), right.literals()].concat());
    html! {
        <div class="chips" role="group" aria-label="Literals">
            { for all.literals().iter().map(key) }
            <Button action={write("□".into())} is_pressed={is_empty_clause}>{ "□ empty" }</Button>
        </div>
    }
}
