//! The seven algorithms in one table, all under the same switches.

use std::rc::Rc;

use strum::VariantArray;
use yew::prelude::*;

use super::study::{MOST_STEPS, Parts, Study, Traced};
use crate::search::{Algorithm, Search, Strategy};
use crate::shared::Shared;
use crate::state::Action;
use crate::state::playhead::{Command, END};
use crate::state::search::SearchState;
use crate::text::search::algorithms::{comparison, name};
use crate::text::search::cost;
use crate::text::sheet::Sheet;
use crate::ui::controls::{Button, Exports, Headline, Progress, Table};
use crate::ui::hooks::{Task, use_cue, use_task};
use crate::work::Work;

/// For each algorithm, in nodes generated.
const BUDGET: usize = 1_000_000;

pub(crate) fn parts(
    study: &Shared<Study>,
    strategy: Strategy,
    search: &SearchState,
    traced: Option<Shared<Traced>>,
) -> Parts {
    let props = ComparisonProps {
        study: study.clone(),
        strategy,
        choices: search.view.choices.clone(),
        steps: traced.map_or(0, |traced| traced.trace.steps()),
    };
    let answer = html! { <Best ..props.clone() /> };
    let stage = html! { <Comparison ..props /> };
    Parts { answer, stage, controls: html! {}, panel: html! {} }
}

#[derive(Clone, Properties, PartialEq)]
struct ComparisonProps {
    study: Shared<Study>,
    strategy: Strategy,
    choices: Vec<(usize, usize)>,
    /// Of the search that is drawn.
    steps: usize,
}

#[hook]
fn use_is_under_way(steps: usize) -> bool {
    (1..steps).contains(&use_cue().step_in(MOST_STEPS))
}

async fn compare(
    ComparisonProps { study, strategy, choices, .. }: ComparisonProps,
    work: &Work,
) -> Rc<Sheet> {
    let instance = &study.instance;
    let mut entries = Vec::new();
    for (index, &algorithm) in Algorithm::VARIANTS.iter().enumerate() {
        work.report(index, Algorithm::VARIANTS.len());
        let search =
            Search::new(instance.space(), instance.estimates(), Strategy { algorithm, ..strategy });
        let search = if instance.graph().is_some() { search.noting_order() } else { search };
        let search = search.choosing(if algorithm == strategy.algorithm { &choices } else { &[] });
        let can_run = instance.judgement().is_some() || !algorithm.is_informed();
        entries
            .push((algorithm, if can_run { Some(search.run(BUDGET, work).await) } else { None }));
    }
    let mut sheet = comparison(instance, strategy, &entries);
    sheet.title.extend(study.formula().map(|formula| format!(", where {formula}")));
    let chosen = format!("{} broke its ties as you did in Predict.", name(strategy.algorithm));
    sheet.remarks.extend((!choices.is_empty()).then_some(chosen));
    sheet.into()
}

#[component]
fn Best(props: &ComparisonProps) -> Html {
    let title = match use_is_under_way(props.steps) {
        true => format!("{} is still under way.", name(props.strategy.algorithm)),
        false => props.study.instance.best().map_or("There is no path.".into(), |best| {
            format!("The optimal cost is {}.", cost(best))
        }),
    };
    html! { <Headline {title}>{ "The conventions apply to all seven alike." }</Headline> }
}

#[component]
fn Comparison(props: &ComparisonProps) -> Html {
    let comparing = use_task(props.clone(), compare);
    let is_under_way = use_is_under_way(props.steps);
    let contents = match comparing {
        _ if is_under_way => html! {
            <div class="remark">
                <p>{ "The table would give away how the search ends." }</p>
                <Button action={Action::from(Command::Seek(END))}>{ "Finish the search" }</Button>
            </div>
        },
        Task::Running { percent } => {
            html! { <p class="remark"><Progress doing="Searching" {percent} /></p> }
        }
        Task::Done(sheet) => {
            let current = Algorithm::VARIANTS
                .iter()
                .position(|&algorithm| algorithm == props.strategy.algorithm);
            html! {
                <>
                    <div
                        class="wide seven"
                        tabindex="0"
                        role="region"
                        aria-label="The seven searches"
                    >
                        <Table
                            caption="The seven searches"
                            headings={sheet.headings.clone()}
                            rows={sheet.rows.clone()}
                            {current}
                        />
                    </div>
                    for remark in &sheet.remarks { <p>{ remark }</p> }
                    <Exports file="searches.svg" sheet={move |()| (*sheet).clone()} />
                </>
            }
        }
    };
    html! { <div class="pane" tabindex="0">{ contents }</div> }
}
