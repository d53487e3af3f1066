//! What follows of the frontier, and what has come or gone with the student's changes.

use std::collections::BTreeSet;
use std::rc::Rc;

use yew::prelude::*;

use super::study::Study;
use crate::formats::logic::Pane;
use crate::logic::Literal;
use crate::shared::Shared;
use crate::state::Action;
use crate::state::logic::LogicAction;
use crate::text::logic::Naming;
use crate::text::words::grouped;
use crate::ui::controls::{Button, Fold};
use crate::ui::hooks::use_task;
use crate::ui::logic::formula::formula;
use crate::wumpus::working::conclusions::conclusions;
use crate::wumpus::working::{Base, Inquiry, Vocabulary};

const MOST_LISTED: usize = 60;

#[derive(PartialEq)]
pub(super) struct Conclusions {
    pub vocabulary: Vocabulary,
    pub entailed: BTreeSet<Literal>,
    /// What the percepts and the rules alone entail.
    usual: BTreeSet<Literal>,
}

#[hook]
pub(super) fn use_conclusions(study: Option<&Shared<Study>>) -> Option<Rc<Conclusions>> {
    let base = study.filter(|study| study.has_model()).map(|study| &study.base);
    let inquiry =
        base.map(|base| Inquiry { question: None, wants_wumpus: true, ..base.inquiry.clone() });
    let drawing = use_task(inquiry, async |inquiry, work| {
        let base = Base::new(inquiry?, work).await;
        let entailed = conclusions(&base, work).await.ok()?;
        let unchanged = Inquiry { told: Vec::new(), off: Vec::new(), ..base.inquiry.clone() };
        let usual = match unchanged == base.inquiry {
            true => entailed.clone(),
            false => conclusions(&Base::new(unchanged, work).await, work).await.ok()?,
        };
        Some(Rc::new(Conclusions { vocabulary: base.vocabulary, entailed, usual }))
    });
    drawing
        .done()?
        .clone()
        .filter(|found| base.is_some_and(|base| base.vocabulary == found.vocabulary))
}

pub(super) fn conclusion_list(
    Conclusions { vocabulary, entailed, usual }: &Conclusions,
    pane: Pane,
    is_fixed: bool,
) -> Html {
    // That is where a sentence is switched off or told, which changes what follows.
    let starts_open = pane == Pane::Knowledge;
    let changed = entailed.symmetric_difference(usual);
    let all: Vec<Literal> = changed.chain(entailed.intersection(usual)).copied().collect();
    let button = |&literal: &Literal| {
        let change = match (entailed.contains(&literal), usual.contains(&literal)) {
            (true, false) => Some("new"),
            (false, _) => Some("gone"),
            (true, true) => None,
        };
        let text = vocabulary.literal(literal);
        let action = (!is_fixed).then(|| Action::from(LogicAction::Ask(text.as_str().into())));
        html! {
            <Button class={classes!(change)} {action}>
                <span class="maths">{ formula(text) }</span>
                if let Some(change) = change { <small>{ change }</small> }
            </Button>
        }
    };
    html! {
        <Fold key={starts_open.to_string()} title="What follows for the frontier" {starts_open}>
            <div class="conclusions">{ for all.iter().take(MOST_LISTED).map(button) }</div>
            if all.is_empty() { <p class="small">{ "Nothing is certain of any square." }</p> }
            if all.len() > MOST_LISTED {
                <p class="small">{ format!("And {} more.", grouped(all.len() - MOST_LISTED)) }</p>
            }
        </Fold>
    }
}
