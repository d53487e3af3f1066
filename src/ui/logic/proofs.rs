//! Resolution, DPLL and chaining, stepped with the usual playback.

use std::rc::Rc;

use yew::prelude::*;

use super::chrome::{PaneProps, busy, methods, remark};
use super::formula::formula;
use super::looking::look;
use super::problem::Problem;
use super::subgoals::subgoals;
use super::subject::Subject;
use super::tree::Tree;
use crate::formats::logic::{LogicView, Pane};
use crate::logic::backward::{Subgoals, chain_backward};
use crate::logic::chaining::{self, Rule, chain_forward};
use crate::logic::dpll::{self, dpll, remainder};
use crate::logic::resolution::{Ground, Line};
use crate::logic::{Clause, Literal};
use crate::shared::Shared;
use crate::text::logic::Naming;
use crate::text::logic::base::abridged;
use crate::text::logic::proofs::{self as words, Reach};
use crate::text::sheet::Sheet;
use crate::ui::controls::{Checkbox, Exports, Playback};
use crate::ui::hooks::{Task, use_cue, use_reveal, use_task};
use crate::work::Work;
use crate::wumpus::working::refutation;
use crate::wumpus::working::verdict::Answer;

const SECONDS_A_STEP: f64 = 1.4;
/// Of a longer list, the stretch up to the playhead is shown.
const MOST_ROWS: usize = 80;
const MOST_IN_A_TREE: usize = 150;

enum Trace {
    Resolution(Rc<[Line]>),
    Dpll(Vec<dpll::DpllStep>),
    /// With the clauses that it had no use for.
    Chaining(Vec<Rule>, Vec<chaining::Firing>, Vec<Clause>),
    Backward(Vec<Subgoals>),
}

struct Worked {
    problem: Problem,
    trace: Trace,
    sheet: Sheet,
    /// How many of the sheet's rows are there before the first step.
    opening: usize,
}

/// Or else why there is nothing to show.
async fn work_out(
    (subject, pane, has_negatives): (Shared<Subject>, Pane, bool),
    work: &Work,
) -> Result<Shared<Worked>, &'static str> {
    let past_budget = |_| words::PAST_BUDGET;
    let is_entailed = subject.answer != Some(Answer::Unknown);
    let problem = Problem::of(&subject, work).await.map_err(past_budget)?;
    let Problem { notation, goal, given, clauses, .. } = &problem;
    let (sheet, trace, opening) = match pane {
        Pane::Dpll => {
            let steps = dpll(clauses, work).await.map_err(past_budget)?;
            (words::dpll(notation, goal, given, &steps), Trace::Dpll(steps), 0)
        }
        Pane::Chaining => {
            let (rules, unused) =
                problem.rules(&subject.basis, has_negatives).map_err(past_budget)?;
            let steps = chain_forward(&rules, Literal::of(goal));
            let reach = Reach { is_entailed, has_negatives };
            (
                words::chaining(notation, goal, &rules, &steps, reach),
                Trace::Chaining(rules, steps, unused),
                0,
            )
        }
        Pane::Backward => {
            let query: Option<Vec<_>> = goal.conjuncts().into_iter().map(Literal::of).collect();
            let (rules, _) = problem.rules(&subject.basis, has_negatives).map_err(past_budget)?;
            let nodes =
                chain_backward(&rules, &query.ok_or(words::ONLY_SYMBOLS)?).map_err(past_budget)?;
            (
                words::backward(notation, goal, &rules, &nodes, is_entailed),
                Trace::Backward(nodes),
                1,
            )
        }
        _ => {
            let lines = refutation(given, work).await.map_err(past_budget)?;
            let lines = lines.ok_or(words::NO_REFUTATION)?;
            let opening =
                lines.iter().filter(|line| matches!(line.ground, Ground::Given(_))).count();
            (
                words::resolution(notation, goal, given, &lines),
                Trace::Resolution(lines.into()),
                opening,
            )
        }
    };
    Ok(Shared::new(Worked { problem, trace, sheet, opening }))
}

#[component]
pub(super) fn Proof(PaneProps { subject, logic, .. }: &PaneProps) -> Html {
    let view = &logic.view;
    let working = use_task((subject.clone(), view.pane, view.negatives), work_out);
    let worked = working.done().and_then(|worked| worked.as_ref().ok());
    let steps = worked.map_or(0, |worked| worked.sheet.rows.len() - worked.opening);
    let cue = use_cue();
    let step = cue.step_in(steps);
    // A proof that is opened whole is read from its top.
    let pane = use_reveal(if step < steps || cue.is_moving { &[".latest"] } else { &[] }, step);
    let contents = match &working {
        &Task::Running { percent } => busy(percent),
        Task::Done(Err(why)) => remark(*why),
        Task::Done(Ok(worked)) => proof(worked, step, view.pane == Pane::Tree),
    };
    let latest =
        worked.filter(|_| step > 0).map(|worked| &worked.sheet.rows[worked.opening + step - 1]);
    let words =
        latest.map(|row| abridged(&format!("{} ({})", row[1].trim(), row[2]))).unwrap_or_default();
    let toggle = look(LogicView { negatives: !view.negatives, ..(**view).clone() });
    html! {
        <>
            <div class="pane" ref={pane} tabindex="0">
                <div class="options">
                    { methods(view, subject) }
                    if matches!(view.pane, Pane::Chaining | Pane::Backward) {
                        <Checkbox label="Count ¬X as a symbol" checked={view.negatives} {toggle} />
                    }
                </div>
                { contents }
            </div>
            if !matches!(working, Task::Done(Err(_))) {
                <Playback track={worked.map(|_| Rc::from(vec![SECONDS_A_STEP; steps]))} {words} />
            }
        </>
    }
}

fn proof(worked: &Shared<Worked>, step: usize, is_tree: bool) -> Html {
    let Worked { problem, trace, sheet, opening } = &**worked;
    let shown = &sheet.rows[..opening + step];
    let tree = match trace {
        Trace::Resolution(lines) if is_tree && lines.len() <= MOST_IN_A_TREE => Some(lines.clone()),
        _ => None,
    };
    let whole = {
        let worked = worked.clone();
        move |()| worked.sheet.clone()
    };
    html! {
        <>
            <p class="aim">{ formula(abridged(&sheet.title)) }</p>
            <div class="columns">
                <div>
                    if let Some(lines) = tree {
                        <Tree {lines} shown={shown.len()} notation={problem.notation.clone()} />
                    } else if let Trace::Backward(nodes) = trace {
                        { subgoals(nodes, shown) }
                    } else {
                        if is_tree { <p class="small">{ "It is too long to draw as a tree." }</p> }
                        { numbered(shown, step > 0) }
                    }
                    for remark in sheet.remarks.iter().filter(|_| shown.len() == sheet.rows.len()) {
                        <p class="ending">{ formula(abridged(remark)) }</p>
                    }
                </div>
                { aside(problem, trace, step) }
            </div>
            if !problem.is_whole && !matches!(trace, Trace::Resolution(_)) {
                <p class="small">{ words::EXCERPT }</p>
            }
            <Exports file="proof.svg" sheet={whole} />
        </>
    }
}

fn numbered(rows: &[Vec<String>], has_begun: bool) -> Html {
    let skipped = rows.len().saturating_sub(MOST_ROWS);
    html! {
        <ol class="numbered">
            if skipped > 0 { <li class="small">{ "Step back to see the earlier lines." }</li> }
            for (index, row) in rows.iter().enumerate().skip(skipped) {
                <li class={(has_begun && index + 1 == rows.len()).then_some("latest")}>
                    <b>{ &row[0] }</b>
                    <span class="maths">{ formula(abridged(&row[1])) }</span>
                    <span class="ground">{ formula(abridged(&row[2])) }</span>
                </li>
            }
        </ol>
    }
}

/// What the algorithm is holding after `step`.
fn aside(Problem { notation, clauses, .. }: &Problem, trace: &Trace, step: usize) -> Html {
    let lists: Vec<(&str, Vec<String>)> = match trace {
        Trace::Resolution(_) | Trace::Backward(_) => return html! {},
        Trace::Dpll(steps) => {
            let model = steps[..step].last().map(|step| step.model.clone()).unwrap_or_default();
            let open = clauses.iter().filter_map(|clause| remainder(clause, &model));
            vec![(
                "What is left of the open clauses",
                open.map(|left| notation.clause(&Clause::new(left))).collect(),
            )]
        }
        Trace::Chaining(rules, steps, unused) => {
            let (facts, rules): (Vec<&Rule>, Vec<&Rule>) =
                rules.iter().partition(|rule| rule.premises.is_empty());
            let facts = facts.iter().map(|fact| fact.conclusion).collect();
            let agenda = steps[..step].last().map_or(facts, |step| step.agenda.clone());
            vec![
                ("Agenda", agenda.into_iter().map(|literal| notation.literal(literal)).collect()),
                ("Rules", rules.iter().map(|rule| words::rule(notation, rule)).collect()),
                (
                    "Not definite, so of no use",
                    unused.iter().map(|clause| notation.clause(clause)).collect(),
                ),
            ]
        }
    };
    html! {
        <div class="held">
            for (heading, items) in lists {
                <h2>{ heading }</h2>
                <ul class="maths">
                    for item in items.iter().take(MOST_ROWS) {
                        <li>{ formula(abridged(item)) }</li>
                    }
                    if items.len() > MOST_ROWS { <li>{ "…" }</li> }
                    if items.is_empty() { <li class="small">{ "none" }</li> }
                </ul>
            }
        </div>
    }
}
