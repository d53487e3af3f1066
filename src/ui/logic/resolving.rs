//! Resolution by hand: the clauses to pick from, and the box for their resolvent.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use super::formula::formula;
use crate::host::dom;
use crate::inference::Notation;
use crate::inference::practice::read_clause;
use crate::logic::{Clause, Literal};
use crate::state::Action;
use crate::state::resolving::{Resolving, ResolvingAction};
use crate::text::logic::Naming;
use crate::text::logic::base::abridged;
use crate::ui::controls::{Button, LineInput};
use crate::ui::hooks::use_reveal;

/// The step that is being made, and how its owner is told of a change.
#[derive(Clone, Copy)]
pub(super) struct Resolver<'a> {
    pub notation: &'a Notation,
    pub resolving: &'a Resolving,
    pub send: fn(ResolvingAction) -> Action,
}

impl Resolver<'_> {
    /// `ground` says where the clause is from.
    pub(super) fn line(self, index: usize, clause: &Clause, ground: String, is_own: bool) -> Html {
        let picks = &self.resolving.picks;
        let is_last_pick = picks.last() == Some(&index);
        html! {
            <Button
                class={classes!(is_own.then_some("yours"), is_last_pick.then_some("picked-last"))}
                action={(self.send)(ResolvingAction::Pick(index))}
                is_pressed={picks.contains(&index)}
            >
                <b>{ index + 1 }</b>
                <span class="maths">{ formula(abridged(&self.notation.clause(clause))) }</span>
                <span class="ground">{ formula(ground) }</span>
            </Button>
        }
    }

    pub(super) fn resolvent_box(
        self,
        picked: [&Clause; 2],
        label: &'static str,
        submit: Option<Action>,
    ) -> Html {
        let Self { notation, resolving, send } = self;
        let write = move |text| send(ResolvingAction::Type(text));
        html! {
            <>
                { literal_keys(notation, picked, &resolving.text, write) }
                <LineInput
                    label="Resolvent"
                    text={resolving.text.clone()}
                    example="type or press"
                    {write}
                    submit={submit.clone()}
                >
                    <Button class="primary" action={submit}>{ label }</Button>
                </LineInput>
            </>
        }
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct ProofPaneProps {
    pub steps_made: usize,
    pub picks: Vec<usize>,
    pub children: Html,
}

/// It scrolls to the latest pick or step.
#[component]
pub(super) fn ProofPane(ProofPaneProps { steps_made, picks, children }: &ProofPaneProps) -> Html {
    let pane =
        use_reveal(&[".ending", ".picked-last", ".yours:last-child"], (*steps_made, picks.clone()));
    // On a phone, the place to write the resolvent may be off the screen.
    use_effect_with((pane.clone(), picks.len() == 2), |(pane, has_pair)| {
        let foot = pane.cast::<Element>().and_then(|pane| pane.next_element_sibling());
        if let Some(foot) = foot.filter(|_| *has_pair) {
            dom::scroll_into_view(&foot);
        }
    });
    html! { <div class="pane" ref={pane}>{ children.clone() }</div> }
}

/// Each literal of the two clauses, to be pressed in or out of the resolvent.
fn literal_keys(
    notation: &Notation,
    [left, right]: [&Clause; 2],
    typed: &str,
    write: impl Fn(Rc<str>) -> Action,
) -> Html {
    let held = read_clause(notation, typed).ok();
    let is_empty_clause = held.as_ref().is_some_and(Clause::is_empty);
    let held = held.unwrap_or_default();

    let key = |&literal: &Literal| {
        let others = held.literals().iter().copied().filter(|&other| other != literal);
        let toggled = Clause::new(others.chain((!held.has(literal)).then_some(literal)).collect());
        let text = if toggled.is_empty() { String::new() } else { notation.clause(&toggled) };
        html! {
            <Button class="maths" action={write(text.into())} is_pressed={held.has(literal)}>
                <span>{ formula(notation.literal(literal)) }</span>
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
