//! The Models pane: the caves that fit the percepts, and what they weigh.

use std::rc::Rc;

use yew::prelude::*;

use super::model_sets;
use super::study::Study;
use crate::formats::logic::LogicView;
use crate::shared::Shared;
use crate::text::logic::models as words;
use crate::ui::controls::{Checkbox, Exports};
use crate::ui::hooks::{Task, use_task, use_width};
use crate::ui::logic::chrome::{busy, methods, remark, wumpus_switch};
use crate::ui::logic::formula::formula;
use crate::ui::logic::looking::look;
use crate::wumpus::working::gallery::Gallery;

#[derive(Properties, PartialEq)]
pub(super) struct ModelsProps {
    pub study: Shared<Study>,
    pub view: Rc<LogicView>,
}

#[component]
pub(super) fn Models(ModelsProps { study, view }: &ModelsProps) -> Html {
    let drawing = use_task(study.clone(), async |study, work| {
        let gallery = Gallery::of(&study.base, work).await;
        (study, gallery.map(|gallery| gallery.map(|gallery| Shared::from(Rc::new(gallery)))))
    });
    let contents = match drawing {
        Task::Running { percent } => busy(percent),
        Task::Done((_, Err(_))) => remark(words::PAST_BUDGET),
        Task::Done((_, Ok(None))) => remark(words::RULE_OFF),
        Task::Done((study, Ok(Some(gallery)))) => {
            html! { <Sets {study} {gallery} is_weighted={view.weights} /> }
        }
    };
    let toggle = look(LogicView { weights: !view.weights, ..(**view).clone() });
    html! {
        <div class="pane" tabindex="0">
            <div class="options">
                { methods(view, &study.subject) }
                <Checkbox label="Weights" checked={view.weights} {toggle} />
                { wumpus_switch(view, &study.subject) }
            </div>
            { contents }
        </div>
    }
}

#[derive(Clone, Properties, PartialEq)]
struct SetsProps {
    study: Shared<Study>,
    gallery: Shared<Gallery>,
    is_weighted: bool,
}

#[component]
fn Sets(props: &SetsProps) -> Html {
    let SetsProps { study, gallery, is_weighted } = props.clone();
    let (measured, width) = use_width();
    let summary = words::summary(&study.base, &gallery);
    let picture = model_sets::drawing(&study.base, &gallery, is_weighted, width);
    let weighting = words::weighting(&study.base, &gallery);
    let sums = words::sums(&study.base, &gallery);
    let sheet = move |()| words::gallery_sheet(&study.base, &gallery, is_weighted);
    html! {
        <>
            <p>{ summary }</p>
            if is_weighted {
                <div class="sums maths">for sum in sums { <p>{ formula(sum) }</p> }</div>
            }
            <div ref={measured}>{ picture }</div>
            if is_weighted { <p class="small">{ weighting }</p> }
            <Exports file="models.svg" {sheet} />
        </>
    }
}
