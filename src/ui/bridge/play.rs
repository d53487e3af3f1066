//! Play: move the toys yourself, with a coach.

use std::rc::Rc;

use yew::prelude::*;

use super::crossing::Crossing;
use super::moves::Moves;
use super::setup::Setup;
use super::stage::{CrossingPlayback, stage};
use super::token::{colour, token};
use crate::bridge::advice::advise;
use crate::bridge::judge::review;
use crate::bridge::outlook::{self, Outlook};
use crate::bridge::rules::{Side, State};
use crate::formats::scenario::PuzzleKind;
use crate::state::bridge::{BridgeAction, BridgeState, MAX_PLAYED_TOYS};
use crate::state::{Action, Input};
use crate::text::bridge::{coach, schedule, short_name};
use crate::ui::controls::{Button, Clock, Headline, Narration, Progress, Tone};
use crate::ui::hooks::{Task, use_task};
use crate::ui::modes::{Coach, Layout, ModeProps, replay_headline, use_replayed_step, with_hint};

#[component]
pub(super) fn Play(props: &ModeProps<BridgeState>) -> Html {
    let BridgeState { document, picked, .. } = props.state();
    let crossing =
        use_memo(document.clone(), |document| Crossing::new(&document.bridge, document.schedule()));
    let outlook = use_task(props.is_coached().then(|| props.setup()), async |bridge, work| {
        Outlook::of(&*bridge?, work).await.map(Rc::new)
    });
    let state = crossing.schedule.last_state(&crossing.bridge);
    let Coaching { verdict, hints, flag } =
        coaching(&outlook, &crossing, props.access.is_answer_hidden);
    let replayed = use_replayed_step(crossing.steps());
    let standing = headline(&crossing, &state, props.access.is_task);
    let answer = match replayed {
        _ if props.is_presented() => html! {},
        Some(step) => replay_headline(step, crossing.steps()),
        None if state.is_done() => props.leading_on(standing, PuzzleKind::Bridge),
        None => standing,
    };
    let answer = with_hint(answer, &hints, props.workspace.hints(), Action::Bridge(Input::Hint));
    let may_move = crossing.bridge.toys().len() <= MAX_PLAYED_TOYS
        && !state.is_done()
        && replayed.is_none()
        && !props.is_settled();
    let title = props.moves_title();
    let controls = match may_move {
        true => picker(&crossing, &state, picked, flag.as_ref()),
        false => html! { <CrossingPlayback crossing={(*crossing).clone()} /> },
    };
    html! {
        <Layout {answer} stage={stage(&crossing, may_move.then(|| picked.clone()))} {controls}>
            if !props.access.is_task {
                <Coach
                    is_on={props.is_coached()}
                    {hints}
                    asked={props.workspace.hints()}
                    ask={Action::Bridge(Input::Hint)}
                    restart={(crossing.steps() > 0).then_some(Action::Bridge(Input::Restart))}
                    is_over={state.is_done()}
                >
                    { verdict }
                </Coach>
            }
            <Moves {title} crossing={(*crossing).clone()} {flag} has_prolog=false />
            <Setup ..props.clone() />
            { props.way_to_check() }
        </Layout>
    }
}

/// A task's verdict is for Check or the marking to give.
fn headline(Crossing { bridge, .. }: &Crossing, state: &State, is_task: bool) -> Html {
    if bridge.toys().len() > MAX_PLAYED_TOYS {
        return html! {
            <Headline
                tone={Tone::Warning}
                title={format!("Play is for up to {MAX_PLAYED_TOYS} toys.")}
            >
                { "Remove some, or paste a schedule into Code's Check." }
            </Headline>
        };
    }
    if is_task {
        let (title, detail) = coach::unjudged(bridge, state);
        return html! { <Headline {title}>{ detail }</Headline> };
    }
    let tone = match (bridge.fits(state.time()), state.is_done()) {
        (false, _) => Tone::Bad,
        (true, true) => Tone::Good,
        (true, false) => Tone::Plain,
    };
    let (title, detail) = coach::situation(bridge, state);
    html! { <Headline {tone} {title}>{ detail }</Headline> }
}

fn picker(
    crossing: &Crossing,
    state: &State,
    picked: &[usize],
    flag: Option<&(usize, AttrValue)>,
) -> Html {
    let chip = |index: usize| {
        let toy = &crossing.bridge.toys()[index];
        let action = Action::from(BridgeAction::Pick(index));
        html! {
            <Button
                key={index}
                class={colour(index)}
                {action}
                is_pressed={picked.contains(&index)}
            >
                { token(toy.name()) }
                { format!("{} {}", short_name(toy.name(), 12), toy.time()) }
            </Button>
        }
    };
    let last_move = crossing.steps().checked_sub(1).map(|index| {
        let words = schedule::step(&crossing.bridge, &crossing.schedule, index);
        format!("{words} The clock reads {}.", state.time())
    });
    let loss = flag.map(|(_, loss)| loss.to_string());
    let words = loss.or(last_move).unwrap_or_else(|| "Press a toy to pick it.".into());
    html! {
        <div class="pad">
            <Narration {words} />
            <div class="chips" role="group" aria-label="Toys beside the torch">
                { for state.on(state.torch()).map(chip) }
            </div>
            <Button class="primary" action={Action::from(BridgeAction::Send)}>
                { if state.torch() == Side::Left { "Send over" } else { "Send back" } }
            </Button>
            <Clock track={crossing.track.clone()} />
        </div>
    }
}

#[derive(Default)]
struct Coaching {
    verdict: Html,
    hints: Vec<String>,
    /// The move that lost, and what to say of it.
    flag: Option<(usize, AttrValue)>,
}

fn coaching(outlook: &Task<Option<Rc<Outlook>>>, crossing: &Crossing, is_hidden: bool) -> Coaching {
    let Crossing { bridge, schedule, .. } = crossing;
    let saying =
        |words: Html| Coaching { verdict: html! { <p>{ words }</p> }, ..Coaching::default() };
    let outlook = match outlook {
        _ if bridge.toys().len() > outlook::MAX_TOYS => {
            return saying(format!("The coach follows up to {} toys.", outlook::MAX_TOYS).into());
        }
        Task::Done(Some(outlook)) if outlook.bridge() == &**bridge => outlook,
        Task::Done(_) => return Coaching::default(),
        &Task::Running { percent } => {
            return saying(html! { <Progress doing="Thinking" {percent} /> });
        }
    };
    let review = review(outlook, schedule);
    let state = schedule.last_state(bridge);
    let mut hints =
        advise(outlook, &state).map(|advice| coach::hints(bridge, &advice)).unwrap_or_default();
    let mut verdict = coach::verdict(bridge, review, state.is_done());
    if is_hidden {
        hints.truncate(1);
        verdict = coach::discreet_verdict(review);
    }
    Coaching {
        verdict: html! { <p class={review.lost.map(|_| "lapse")}>{ verdict }</p> },
        hints,
        flag: review.lost.map(|step| (step, coach::loss(step, review, is_hidden).into())),
    }
}
