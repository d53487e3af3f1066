//! What a heuristic is found to be, and what it does for A*.

use yew::prelude::*;

use super::study::Study;
use crate::search::{Algorithm, Search, Strategy};
use crate::shared::Shared;
use crate::text::search::{cost, heuristic as words};
use crate::text::words::{counted, grouped};
use crate::ui::controls::{Headline, Icon, Tone};
use crate::ui::hooks::use_task;

const BUDGET: usize = 5_000_000;

pub(crate) fn findings(Study { instance, .. }: &Study) -> Html {
    let Some(judgement) = instance.judgement() else { return html! {} };
    let finding = |holds: bool, [yes, no]: [&'static str; 2], why: String| {
        html! {
            <div class={if holds { "finding" } else { "finding fails" }}>
                <Icon name={if holds { "i-tick" } else { "i-close" }} />
                <p><b>{ if holds { yes } else { no } }</b>{ why }</p>
            </div>
        }
    };
    let findings = [
        finding(
            judgement.overestimated.is_none(),
            ["Admissible. ", "Not admissible. "],
            words::admissibility(instance, judgement),
        ),
        finding(
            judgement.inconsistency.is_none(),
            ["Consistent. ", "Not consistent. "],
            words::consistency(instance, judgement),
        ),
    ];
    findings.into_iter().collect()
}

#[derive(Properties, PartialEq)]
pub(crate) struct VerdictProps {
    pub study: Shared<Study>,
    #[prop_or_default]
    pub is_outdated: bool,
}

#[component]
pub(crate) fn Verdict(VerdictProps { study, is_outdated }: &VerdictProps) -> Html {
    let effort = use_task(study.clone(), async |study, work| {
        let instance = &study.instance;
        let run = async |algorithm| {
            let search =
                Search::new(instance.space(), instance.estimates(), Strategy::usual(algorithm));
            search.run(BUDGET, work).await.ok()
        };
        let (blind, outcome) = (run(Algorithm::UniformCost).await?, run(Algorithm::AStar).await?);
        let (total, best) = (outcome.found?.0, instance.best()?);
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
    let Some(judgement) = study.instance.judgement() else {
        return html! {
            <Headline tone={Tone::Bad} title="It cannot be worked out.">
                { "The fault is marked below the box." }
            </Headline>
        };
    };
    let tone = match (judgement.overestimated, judgement.inconsistency) {
        (None, None) => Tone::Good,
        (None, Some(_)) => Tone::Warning,
        (Some(_), _) => Tone::Bad,
    };
    html! {
        <div class={is_outdated.then_some("outdated")}>
            if let Some(formula) = study.heuristic.as_ref().filter(|_| *is_outdated) {
                <p class="stale earlier">
                    { format!("Out of date: this is for {formula}") }
                </p>
            }
            <Headline {tone} title={words::title(judgement)}>
                { effort.done().cloned().flatten() }
            </Headline>
        </div>
    }
}
