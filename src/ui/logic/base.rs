//! The knowledge base: each sentence can be switched off, or opened to see it become clauses.

use std::rc::Rc;

use yew::prelude::*;

use super::ask::mistake;
use super::chrome::{PaneProps, wumpus_switch};
use super::formula::formula;
use super::looking::look;
use super::subject::Subject;
use crate::formats::logic::LogicView;
use crate::inference::Basis;
use crate::logic::Clause;
use crate::state::Action;
use crate::state::logic::LogicAction;
use crate::text::logic::base::{self as words, KEY};
use crate::text::logic::free;
use crate::ui::controls::{
    Button, Checkbox, Exports, IconButton, LineInput, Pager, Segments, choices,
};
use crate::ui::hooks::use_reveal;
use crate::wumpus::working::{Label, Premise};

const PER_PAGE: usize = 60;
/// Of one sentence.
const MOST_CLAUSES: usize = 40;

#[component]
pub(super) fn KnowledgeBase(props: &PaneProps) -> Html {
    let subject = &props.subject;
    let view = &props.logic.view;
    let count = subject.basis.premises().len();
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
        let subject = subject.clone();
        let view = view.clone();
        move |()| words::sheet(&subject.basis, view.clauses, view.opened)
    };
    let premises = subject.basis.premises().iter().enumerate().skip(page * PER_PAGE).take(PER_PAGE);
    html! {
        <div class="pane" ref={pane}>
            <div class="options">
                <Segments label="Shown as" choices={forms} />
                { wumpus_switch(view, subject) }
            </div>
            <Pager
                items="sentences"
                {count}
                per_page={PER_PAGE}
                {page}
                on_turn={move |page| chosen.set(page)}
            />
            <ol class="premises">
                { for premises.map(|(index, premise)| row(subject, view, index, premise)) }
            </ol>
            { unread(props) }
            <p class="small">{ subject.basis.cave().map_or(free::KEY, |_| KEY) }</p>
            <Exports file="knowledge-base.svg" {sheet} />
        </div>
    }
}

fn row(
    Subject { basis, clash, .. }: &Subject,
    view: &LogicView,
    index: usize,
    premise: &Premise,
) -> Html {
    let &Premise { label, is_on, .. } = premise;
    let clashes = clash.contains(&index);
    let convertible = premise.sentence.as_ref().filter(|sentence| Clause::of(sentence).is_none());
    let inquiry = basis.cave().map(|base| &base.inquiry);
    let latest = inquiry.and_then(|inquiry| inquiry.position.visits[1..].last());
    let is_latest = latest.is_some_and(|last| label.square() == Some(last.square));
    let own = inquiry.and_then(|inquiry| inquiry.told.last());
    let is_own = own.is_some_and(|&(last, _)| label == Label::Told(last));
    let is_open = view.opened == Some(label);
    let open = look(LogicView { opened: (!is_open).then_some(label), ..view.clone() });
    let mut lines = if view.clauses {
        words::clauses(basis, premise)
    } else {
        vec![words::formula(basis, premise)]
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
                { words::source(basis, premise) }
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
                if let (Label::Told(told), Some(_)) = (label, inquiry) { { remove(told) } }
            </div>
            if is_open { { conversion(basis, premise) } }
        </li>
    }
}

fn conversion(basis: &Basis, premise: &Premise) -> Html {
    let notation = &basis.notation();
    let steps = premise.sentence.iter().flat_map(|told| words::conversion(notation, told));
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
fn unread(PaneProps { subject, notebook, .. }: &PaneProps) -> Html {
    let fault = |(index, text): (usize, &Rc<str>)| {
        let message = mistake(&subject.basis.notation(), text)?.message;
        Some(html! {
            <p class="fault heading">
                { format!("Left out: {text}. {message}") }
                { remove(index) }
            </p>
        })
    };
    notebook.told.iter().enumerate().filter_map(fault).collect()
}

pub(super) fn telling(PaneProps { subject, logic, .. }: &PaneProps) -> Html {
    let mistake = mistake(&subject.basis.notation(), &logic.telling);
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
