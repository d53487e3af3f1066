//! The models: a row of lamps for each, apart by whether the question is true in it.

use yew::prelude::*;

use super::study::Study;
use crate::logic::models::{self, Model};
use crate::logic::{Literal, Names, Sentence};
use crate::shared::Shared;
use crate::state::Action;
use crate::state::logic::LogicAction;
use crate::text::logic::{Naming, free};
use crate::ui::controls::{Button, Progress};
use crate::ui::hooks::{Task, use_task};
use crate::ui::logic::chrome::remark;
use crate::ui::logic::formula::formula;

/// Of each kind.
const MOST_MODELS: usize = 8;
/// With more symbols than this, their names stand on end.
const FEW_SYMBOLS: usize = 5;

#[derive(Properties, PartialEq)]
pub(super) struct StudyProps {
    pub study: Shared<Study>,
    #[prop_or_default]
    pub is_fixed: bool,
}

#[component]
pub(super) fn Picture(StudyProps { study, .. }: &StudyProps) -> Html {
    let counting = use_task(study.clone(), async |study, work| study.base.tally(work).await);
    let listing = use_task(study.clone(), async |study, work| {
        let (base, mut groups) = (&study.base, Vec::new());
        let symbols = Vec::from_iter(base.names.symbols());
        let kinds = match &base.question {
            Some(asked) => vec![("true", asked.clone()), ("false", asked.opposite())],
            None => vec![("", Sentence::all([]))],
        };
        for (value, sentence) in kinds.into_iter().filter(|_| study.has_model()) {
            let all = [base.known(), vec![&sentence]].concat();
            let found = models::list(&all, &symbols, MOST_MODELS + 1, work).await;
            groups.push((value, found.unwrap_or_default()));
        }
        (study, groups)
    });
    let count = match counting {
        Task::Running { percent } => html! { <Progress doing="Counting" {percent} /> },
        Task::Done(Ok(tally)) => free::tally(&tally, study.base.question.is_some()).into(),
        Task::Done(Err(_)) => free::UNCOUNTED.into(),
    };
    html! {
        <div class="pane lamps" tabindex="0" role="group" aria-label="The models">
            if study.base.names.count() == 0 {
                { remark("The models will be drawn here.") }
            } else {
                <p><b>{ count }</b></p>
                if let Task::Done((study, groups)) = &listing {
                    { table(&study.base.names, groups) }
                }
            }
        </div>
    }
}

fn table(names: &Names, groups: &[(&'static str, Vec<Model>)]) -> Html {
    let lamp = |is_lit: bool| match is_lit {
        true => html! { <td class="lit">{ "T" }</td> },
        false => html! { <td>{ "F" }</td> },
    };
    let span = names.count().to_string();
    let group = |(value, found): &(&'static str, Vec<Model>)| {
        let title = format!("Where the question is {value}");
        html! {
            <tbody class={*value}>
                if !value.is_empty() { <tr><th colspan={span.clone()}>{ title }</th></tr> }
                for model in found.iter().take(MOST_MODELS) {
                    <tr>{ for names.symbols().map(|symbol| lamp(model.value(symbol))) }</tr>
                }
                if found.len() > MOST_MODELS { <tr><th colspan={span.clone()}>{ "…" }</th></tr> }
            </tbody>
        }
    };
    html! {
        if !groups.is_empty() {
            <table class={(names.count() > FEW_SYMBOLS).then_some("many")}>
                <thead><tr>
                    for symbol in names.symbols() {
                        <th scope="col">{ formula(names.name(symbol)) }</th>
                    }
                </tr></thead>
                { for groups.iter().filter(|(_, found)| !found.is_empty()).map(group) }
            </table>
        }
    }
}

/// The symbols that have one value in every model.
#[component]
pub(super) fn Certainties(StudyProps { study, is_fixed }: &StudyProps) -> Html {
    let finding = use_task(study.clone(), async |study, work| {
        let certain = models::certain(&study.base.known(), work).await.unwrap_or_default();
        Vec::from_iter(certain.iter().map(|&one: &Literal| study.base.names.literal(one)))
    });
    let button = |text: &String| {
        let action = (!is_fixed).then(|| Action::from(LogicAction::Ask(text.as_str().into())));
        html! { <Button {action}><span class="maths">{ formula(text.clone()) }</span></Button> }
    };
    html! {
        if let Some(certain) = finding.done().filter(|certain| !certain.is_empty()) {
            <section>
                <h2>{ "What follows" }</h2>
                <div class="conclusions">{ for certain.iter().map(button) }</div>
            </section>
        }
    }
}
