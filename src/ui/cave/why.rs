//! Why a square is safe, deadly or unknown.

use std::rc::Rc;

use yew::prelude::*;

use super::board::Board;
use super::exploration::{Moment, Odds};
use super::picture::Picture;
use crate::formats::logic::Pane;
use crate::named::Named;
use crate::state::Action;
use crate::state::cave::CaveAction;
use crate::text::cave::run::layout;
use crate::text::words::{counted, percent};
use crate::ui::controls::{Button, Checkbox, IconButton, Progress, Refusal};
use crate::ui::hooks::Task;
use crate::ui::modes::Frame;
use crate::wumpus::reasoning::{Knowledge, explain};
use crate::wumpus::{Beliefs, Cave, Explanation, Outcome, Square, Status};

/// A proof by elimination in a large cave can run to thousands of steps.
const STEPS_SHOWN_AT_FIRST: usize = 30;

const NOTATION: &str = "P pit, W wumpus, B breeze, S stench, OK safe. ⊢ reads \"so\", and each \
    step may use the ones before it.";

const CONTRAST: &str = "Both of these caves fit everything sensed, so no reasoning can tell.";

/// A square that is asked about, and the answer.
#[derive(Clone, PartialEq)]
pub(super) struct Question {
    square: Square,
    knowledge: Rc<Knowledge>,
    explanation: Rc<Explanation>,
    /// The answer is what was known before this step, from 1, and not what is known now.
    before: Option<usize>,
}

impl Question {
    /// There is none if the square is outside the moment's cave.
    pub(super) fn about(square: Square, moment: &Moment) -> Option<Self> {
        let Moment { cave, knowledge, step, .. } = moment;
        // A fatal step teaches the robot nothing.
        let before = (knowledge.robot().outcome == Some(Outcome::Dead)).then_some(*step);
        let explanation =
            cave.setting().size().contains(square).then(|| explain(knowledge, square))?;
        Some(Self {
            square,
            knowledge: knowledge.clone(),
            explanation: Rc::new(explanation),
            before,
        })
    }

    pub(super) fn before_step(self, step: usize) -> Self {
        Self { before: Some(step), ..self }
    }
}

/// `picture`, with the square and the percepts of its proof picked out.
pub(super) fn light(picture: Picture, question: Option<&Question>) -> Picture {
    let Some(Question { square, explanation, .. }) = question else { return picture };
    let lit = explanation.proof().iter().filter_map(|step| step.evidence.square()).collect();
    Picture { lit, selected: Some(*square), ..picture }
}

#[derive(Properties, PartialEq)]
pub(super) struct WhyProps {
    pub question: Question,
    pub formulas: bool,
    /// The odds at the moment that the question is about.
    #[prop_or_default]
    pub odds: Option<Rc<Beliefs>>,
    #[prop_or_default]
    pub can_close: bool,
}

#[component]
pub(super) fn Why(&WhyProps { ref question, formulas, ref odds, can_close }: &WhyProps) -> Html {
    let &Question { square, ref explanation, before, .. } = question;
    let Frame { offers_working, .. } = use_context().unwrap_or_default();
    let place = explanation.setting().label(square);
    let status = explanation.status().name();
    let (title, is) = match before {
        Some(step) => (format!("Before step {step}, {place} was {status}"), "was"),
        None => (format!("{place} is {status}"), "is"),
    };
    let chances = odds.as_ref().filter(|_| explanation.status() == Status::Unknown).map(|odds| {
        let [pit, wumpus] = [odds.pit(square), odds.wumpus(square)].map(percent);
        html! { <p>{ format!("The chance of a pit {is} {pit}, and of the wumpus {wumpus}.") }</p> }
    });
    html! {
        <section class="why" data-status={status}>
            <div class="heading">
                <h2 aria-live="polite">{ title }</h2>
                if can_close {
                    <IconButton
                        icon="i-close"
                        label="Close the explanation"
                        action={Action::from(CaveAction::CloseExplanation)}
                    />
                }
            </div>
            { chances }
            if let Some(models) = explanation.models() {
                { contrast(question, models) }
            } else {
                <Proof explanation={explanation.clone()} {formulas} />
            }
            if offers_working && before.is_none() { { to_working(question) } }
        </section>
    }
}

/// Leads to the models behind a chance, or to a proof by resolution.
fn to_working(Question { square, knowledge, explanation, .. }: &Question) -> Html {
    let (letter, pane, label) = match explanation.status() {
        Status::Unknown if knowledge.clear().has(*square) => {
            ("W", Pane::Models, "Work out its chance")
        }
        Status::Unknown => ("P", Pane::Models, "Work out its chance"),
        _ => ("OK", Pane::Resolution, "Prove it by resolution"),
    };
    let question = format!("{letter}{}", explanation.setting().label(*square));
    html! {
        <p>
            <Button class="link" action={Action::ShowWorking(question.into(), pane)}>
                { label }
            </Button>
        </p>
    }
}

#[derive(Properties, PartialEq)]
struct ProofProps {
    explanation: Rc<Explanation>,
    formulas: bool,
}

#[component]
fn Proof(&ProofProps { ref explanation, formulas }: &ProofProps) -> Html {
    let proof = explanation.proof();
    let setting = explanation.setting();
    let unfolded = use_state(|| None);
    let is_whole = unfolded.as_ref() == Some(explanation);
    let skipped = if is_whole { 0 } else { proof.len().saturating_sub(STEPS_SHOWN_AT_FIRST) };
    let unfold = {
        let explanation = explanation.clone();
        move |_| unfolded.set(Some(explanation.clone()))
    };
    html! {
        <div>
            if skipped > 0 {
                <button type="button" class="link" onclick={unfold}>
                    { format!("Show the first {}", counted(skipped, "step")) }
                </button>
            }
            <ol
                class="proof"
                start={(skipped + 1).to_string()}
            >
                for step in &proof[skipped..] {
                    <li>
                        { step.words(&setting) }
                        <span class="ground">{ format!(" By {}.", step.rule()) }</span>
                        if formulas { <code>{ step.logic(&setting) }</code> }
                    </li>
                }
            </ol>
            if formulas { <p class="small">{ NOTATION }</p> }
            <Checkbox
                label="Show as logic"
                checked={formulas}
                toggle={Action::from(CaveAction::ShowFormulas(!formulas))}
            />
        </div>
    }
}

fn contrast(Question { square, knowledge, .. }: &Question, models: &[Cave; 2]) -> Html {
    let figure = |(cave, caption): (&Cave, &'static str)| {
        let picture = Picture {
            selected: Some(*square),
            ..Picture::plain(&Rc::new(cave.clone()), knowledge)
        };
        html! {
            <figure>
                <Board picture={Rc::new(picture)} label={layout(cave)} />
                <figcaption>{ caption }</figcaption>
            </figure>
        }
    };
    html! {
        <div>
            <p>{ CONTRAST }</p>
            <div class="models">
                { for models.iter().zip(["Here it is safe", "Here it kills"]).map(figure) }
            </div>
        </div>
    }
}

/// Says why the chances are missing.
pub(super) fn odds_trouble(odds: &Odds) -> Html {
    match odds {
        None | Some(Task::Done(Ok(_))) => html! {},
        Some(Task::Done(Err(error))) => html! { <Refusal error={error.clone()} /> },
        &Some(Task::Running { percent }) => {
            html! { <p><Progress doing="Working out the odds" {percent} /></p> }
        }
    }
}
