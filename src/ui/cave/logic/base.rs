//! The knowledge base: each sentence can be switched off, or opened to see it become clauses.

use std::rc::Rc;

use yew::prelude::*;

use super::ask::mistake;
use super::chrome::{PaneProps, wumpus_switch};
use super::formula::formula;
use super::looking::look;
use super::study::{Standing, Study};
use crate::formats::logic::LogicView;
use crate::logic::Clause;
use crate::state::Action;
use crate::state::cave::LogicAction;
use crate::text::logic::base::{self as words, KEY};
use crate::ui::controls::{
    Button, Checkbox, Exports, IconButton, LineInput, Pager, Segments, choices,
};
use crate::ui::hooks::use_reveal;
use crate::wumpus::working::{Base, Label, Premise};

const PER_PAGE: usize = 60;
/// Of one sentence.
const MOST_CLAUSES: usize = 40;

#[component]
pub(super) fn KnowledgeBase(props: &PaneProps) -> Html {
    let study = &props.study;
    let view = &props.logic.view;
    let count = study.base.premises.len();
    let chosen = use_state(|| 0);
    let page = (*chosen).min(count.saturating_sub(1) / PER_PAGE);
    let told = props.notebook.told.len();
    let at_first = use_state(|| told);
    let pane = use_reveal(if told > *at_first { &[".own"] } else { &[] }, told);
    let label = |clauses| if clauses { "Clauses" } else { "Sentences" };
    let forms = choices(&[false, true], view.clauses, label, |clauses| {
        look(LogicView { clauses, ..(**view).clone() })
    });
    let sheet = {
        let study = study.clone();
        let view = view.clone();
        move |()| words::sheet(&study.base, view.clauses, view.opened)
    };
    let premises = study.base.premises.iter().enumerate().skip(page * PER_PAGE).take(PER_PAGE);
    html! {
        <div class="pane" ref={pane}>
            <div class="options">
                <Segments label="Shown as" choices={forms} />
                { wumpus_switch(view, study) }
            </div>
            <Pager
                items="sentences"
                {count}
                per_page={PER_PAGE}
                {page}
                on_turn={move |page| chosen.set(page)}
            />
            <ol class="premises">
                { for premises.map(|(index, premise)| row(study, view, index, premise)) }
            </ol>
            { unread(props) }
            <p class="small">{ KEY }</p>
            <Exports file="knowledge-base.svg" {sheet} />
        </div>
    }
}

fn row(
    Study { base, standing }: &Study,
    view: &LogicView,
    index: usize,
    premise: &Premise,
) -> Html {
    let &Premise { label, is_on, .. } = premise;
    let clashes = matches!(standing, Standing::Contradictory(clash) if clash.contains(&index));
    let convertible = premise.sentence.as_ref().filter(|sentence| Clause::of(sentence).is_none());
    let is_latest = base.inquiry.position.visits[1..]
        .last()
        .is_some_and(|last| label.square() == Some(last.square));
    let is_own = base.inquiry.told.last().is_some_and(|&(last, _)| label == Label::Told(last));
    let is_open = view.opened == Some(label);
    let open = look(LogicView { opened: (!is_open).then_some(label), ..view.clone() });
    let mut lines = if view.clauses {
        words::clauses(base, premise)
    } else {
        vec![words::formula(base, premise)]
    };
    if lines.len() > MOST_CLAUSES {
        lines.splice(MOST_CLAUSES.., ["…".into()]);
    }
    let class = classes!(
        (!is_on).then_some("off"),
        clashes.then_some("clashing"),
        is_latest.then_some("fresh"),
        is_own.then_some("own")
    );
    html! {
        <li key={index} {class}>
            <Checkbox
                label={words::number(index)}
                checked={is_on}
                toggle={Action::from(LogicAction::Switch(label))}
            />
            <div class="maths">for line in lines { <div>{ formula(line) }</div> }</div>
            <div class="ground">
                { words::source(base, premise) }
                if convertible.is_some() {
                    <Button
                        class="link"
                        title="How it becomes clauses"
                        action={open}
                        is_pressed={is_open}
                    >
                        { "CNF" }
                    </Button>
                }
                if let Label::Told(told) = label { { remove(told) } }
            </div>
            if is_open { { conversion(base, premise) } }
        </li>
    }
}

fn conversion(base: &Base, premise: &Premise) -> Html {
    let steps = premise.sentence.iter().flat_map(|sentence| words::conversion(base, sentence));
    html! {
        <dl class="conversion">
            for [step, result] in steps {
                <dt>{ step }</dt>
                <dd class="maths">{ formula(words::abridged(&result)) }</dd>
            }
        </dl>
    }
}

fn remove(told: usize) -> Html {
    let action = Action::from(LogicAction::Untell(told));
    html! { <IconButton icon="i-close" label="Remove this sentence" {action} /> }
}

/// Sentences that were told in another cave, and make no sense in this one.
fn unread(PaneProps { study, notebook, .. }: &PaneProps) -> Html {
    let fault = |(index, text): (usize, &Rc<str>)| {
        let message = mistake(study.base.vocabulary, text)?.message;
        Some(html! {
            <p class="fault heading">
                { format!("Left out: {text}. {message}") }
                { remove(index) }
            </p>
        })
    };
    notebook.told.iter().enumerate().filter_map(fault).collect()
}

pub(super) fn telling(PaneProps { study, logic, .. }: &PaneProps) -> Html {
    let mistake = mistake(study.base.vocabulary, &logic.telling);
    let is_ready = mistake.is_none() && !logic.telling.trim().is_empty();
    let tell = is_ready.then(|| Action::from(LogicAction::Tell));
    html! {
        <div class="foot">
            <LineInput
                label="Tell"
                text={logic.telling.clone()}
                example="a sentence of your own"
                {mistake}
                write={|text| LogicAction::TypeToTell(text).into()}
                submit={tell.clone()}
            >
                <Button action={tell}>{ "Add" }</Button>
            </LineInput>
        </div>
    }
}
