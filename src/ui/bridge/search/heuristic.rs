//! The student's heuristic: whether it holds, where it fails, and what it does for A*.

use std::rc::Rc;

use yew::prelude::*;

use super::plot::Plot;
use super::study::{Parts, Study};
use crate::bridge::problem::expression::Expression;
use crate::bridge::problem::hunt::{Failing, a_star, failing, hunt};
use crate::formats::Scenario;
use crate::search::{Algorithm, Search, Strategy};
use crate::shared::Shared;
use crate::state::search::{SearchAction, SearchState};
use crate::state::{Access, Action};
use crate::text::search::cost;
use crate::text::search::heuristic::{self as words, LADDER, NOTATION, TRUE_COST};
use crate::text::words::{counted, grouped, sentence};
use crate::ui::controls::{Button, Headline, Icon, LineInput, Progress, Tone, Underline};
use crate::ui::hooks::{Task, use_task};

pub(super) fn parts(study: &Shared<Study>, search: &SearchState, access: Access) -> Parts {
    let typed = search.typed();
    let fault =
        Expression::read(typed).err().or(study.fault.clone().filter(|_| study.heuristic == *typed));
    let mistake = fault.map(|fault| Underline {
        message: sentence(words::fault(typed, &fault, Some(&study.instance))),
        place: fault.place,
    });
    let is_outdated = *typed != search.view.heuristic;
    let stage = html! {
        <>
            <div class="ask">
                <LineInput
                    label="h ="
                    text={typed.clone()}
                    example="max(left)"
                    {mistake}
                    write={|text| SearchAction::Type(text).into()}
                />
            </div>
            <div class={classes!("pane", is_outdated.then_some("superseded"))} tabindex="0">
                <div class="columns">
                    <Plot study={study.clone()} />
                    <div class="findings">
                        { findings(study) }
                        <Hunt study={study.clone()} may_open={access.may_edit} />
                    </div>
                </div>
            </div>
        </>
    };
    let answer = html! { <Verdict study={study.clone()} {is_outdated} /> };
    Parts { answer, stage, controls: html! {}, panel: ladder(search) }
}

fn findings(Study { instance, .. }: &Study) -> Html {
    let Some(heuristic) = &instance.heuristic else { return html! {} };
    let finding = |holds: bool, [yes, no]: [&'static str; 2], why: String| {
        html! {
            <div class={if holds { "finding" } else { "finding fails" }}>
                <Icon name={if holds { "i-tick" } else { "i-close" }} />
                <p><b>{ if holds { yes } else { no } }</b>{ why }</p>
            </div>
        }
    };
    let judgement = heuristic.judgement;
    let findings = [
        finding(
            judgement.overestimated.is_none(),
            ["Admissible. ", "Not admissible. "],
            words::admissibility(instance, heuristic),
        ),
        finding(
            judgement.inconsistency.is_none(),
            ["Consistent. ", "Not consistent. "],
            words::consistency(instance, heuristic),
        ),
    ];
    findings.into_iter().collect()
}

#[derive(Properties, PartialEq)]
struct VerdictProps {
    study: Shared<Study>,
    is_outdated: bool,
}

#[component]
fn Verdict(VerdictProps { study, is_outdated }: &VerdictProps) -> Html {
    let effort = use_task(study.clone(), async |study, work| {
        let problem = &study.instance.problem;
        let heuristic = study.instance.heuristic.as_ref()?;
        let blind = Strategy { algorithm: Algorithm::UniformCost, is_graph: true, prunes: false };
        let blind = Search::new(&problem.space, &[], blind).run(usize::MAX, work).await.ok()?;
        let outcome = a_star(problem, heuristic, work).await?;
        let total = outcome.found?.0;
        let best = problem.costs_to_go[0];
        let merit = if total == best {
            "which is optimal".into()
        } else {
            format!("and so loses the optimum, {}", cost(best))
        };
        let expanded = counted(outcome.figures.expanded, "node");
        let blind = grouped(blind.figures.expanded);
        Some(format!(
            "A* expands {expanded}, against {blind} with h = 0. It finds {}, {merit}.",
            cost(total)
        ))
    });
    let Some(heuristic) = &study.instance.heuristic else {
        return html! {
            <Headline tone={Tone::Bad} title="It cannot be worked out.">
                { "The fault is marked below the box." }
            </Headline>
        };
    };
    let tone = match (heuristic.judgement.overestimated, heuristic.judgement.inconsistency) {
        (None, None) => Tone::Good,
        (None, Some(_)) => Tone::Warning,
        (Some(_), _) => Tone::Bad,
    };
    html! {
        <div class={is_outdated.then_some("outdated")}>
            if *is_outdated {
                <p class="stale earlier">
                    { format!("Out of date: this is for {}", study.heuristic) }
                </p>
            }
            <Headline {tone} title={words::title(heuristic)}>
                { effort.done().cloned().flatten() }
            </Headline>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct HuntProps {
    study: Shared<Study>,
    may_open: bool,
}

#[component]
fn Hunt(HuntProps { study, may_open }: &HuntProps) -> Html {
    let hunting = use_task(study.clone(), async |study, work| {
        let problem = &study.instance.problem;
        let expression = Expression::read(&study.heuristic).ok()?;
        let known = failing(problem, study.instance.heuristic.as_ref()?, work).await;
        // Nothing is worse than what this puzzle shows already.
        if let Some(Failing::Suboptimal(_)) = known {
            return None;
        }
        let found = hunt(&expression, problem.bridge.capacity(), known, work).await;
        Some((
            words::hunted(found.as_ref(), known),
            found.map(|(bridge, _)| Rc::new(Scenario::Bridge(bridge))),
        ))
    });
    match hunting {
        Task::Running { .. } => {
            html! { <p class="small"><Progress doing="Trying small times" percent=0 /></p> }
        }
        Task::Done(None) => html! {},
        Task::Done(Some((told, puzzle))) => html! {
            <div class="hint">
                <p>{ told }</p>
                if let Some(puzzle) = puzzle.filter(|_| *may_open) {
                    <Button class="link" action={Action::Open(puzzle)}>
                        { "Open that puzzle" }
                    </Button>
                }
            </div>
        },
    }
}

fn ladder(search: &SearchState) -> Html {
    let rung = |face: Html, text: &str| {
        let action = Action::from(SearchAction::Pick(text.into()));
        html! { <Button {action} is_pressed={**search.typed() == *text}>{ face }</Button> }
    };
    let own = |text: &str| html! { <span>{ "Your own: " }<code>{ text }</code></span> };
    html! {
        <section>
            <h2>{ "From no idea to the true cost" }</h2>
            <div class="choices ladder">
                for (name, text) in LADDER { { rung(name.into(), text) } }
                for text in &search.own { { rung(own(text), text) } }
            </div>
            <details class="task">
                <summary>{ "How to write one" }</summary>
                for (form, meaning) in NOTATION.into_iter().chain([TRUE_COST]) {
                    <p><code>{ form }</code>{ " " }{ meaning }</p>
                }
            </details>
        </section>
    }
}
