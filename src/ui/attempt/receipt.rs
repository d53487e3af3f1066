//! Handing in to a course platform: asking first, and then saying only what is known.

use std::rc::Rc;

use yew::prelude::*;

use super::platform::{Dealings, Delivery};
use crate::host::clock;
use crate::state::Action;
use crate::state::attempt::{Attempt, AttemptAction};
use crate::text::words::{counted, sentence};
use crate::ui::controls::{Button, Headline, Progress, Tone};

#[derive(Properties, PartialEq)]
pub(super) struct ConfirmingProps {
    pub attempt: Rc<Attempt>,
}

#[component]
pub(super) fn Confirming(ConfirmingProps { attempt }: &ConfirmingProps) -> Html {
    let is_asking = use_state_eq(|| false);
    let ask = |wanted| {
        let is_asking = is_asking.setter();
        move |_| is_asking.set(wanted)
    };
    let blank = attempt.worksheet.tasks().count() - attempt.submission().answers.len();
    let blank =
        (blank > 0).then(|| format!(" You have left {} with no answer.", counted(blank, "task")));
    // "Not yet" takes the place of "Hand in", so that a double press is not a final one.
    html! {
        <>
            <div class="row">
                <button
                    type="button"
                    class={(!*is_asking).then_some("primary")}
                    onclick={ask(!*is_asking)}
                >
                    { if *is_asking { "Not yet" } else { "Hand in" } }
                </button>
                if *is_asking {
                    <Button class="primary" action={Action::from(AttemptAction::HandIn)}>
                        { "Hand in for good" }
                    </Button>
                }
            </div>
            if *is_asking {
                <Headline tone={Tone::Warning} title="Handing in is final.">
                    { "No answer can be changed afterwards." }{ blank }
                </Headline>
            }
        </>
    }
}

pub(super) fn receipt(attempt: &Attempt, delivery: &Delivery, dealings: &Dealings) -> Html {
    let time = attempt.progress.as_ref().and_then(|progress| progress.receipt);
    let handed_in = match time {
        Some(time) if time.is_dated() => format!("Handed in on {}.", clock::written(time)),
        Some(_) => "Handed in.".into(),
        None => "Finished.".into(),
    };
    let (tone, news) = match delivery {
        &Delivery::Sending { percent } => {
            return html! {
                <Headline title={handed_in}>
                    <Progress doing="Working out the score to send" {percent} />
                </Headline>
            };
        }
        Delivery::Arrived => {
            (Tone::Good, "The course platform has your work and its score.".into())
        }
        Delivery::Sent if time.is_none() => {
            (Tone::Good, "Your score was sent to the course platform.".into())
        }
        Delivery::Sent => (
            Tone::Good,
            "Your answers and score were sent. To be sure that they arrived, open this again from \
             the course."
                .into(),
        ),
        Delivery::Deferred => (
            Tone::Good,
            "Your answers were sent. Some puzzles are secret, so your instructor will work out the \
             score."
                .into(),
        ),
        Delivery::Overtaken => (
            Tone::Warning,
            "This never reached the course platform. It has what you handed in later, from another \
             browser."
                .into(),
        ),
        Delivery::Refused => (
            Tone::Bad,
            "The course platform has not taken it. It is kept in this browser, so try again now or \
             when you are online, or give your instructor the file below."
                .into(),
        ),
        Delivery::Unscored(why) => {
            (Tone::Warning, format!("Your answers were sent, but no score. {}", sentence(why)))
        }
        Delivery::Elsewhere => (
            Tone::Warning,
            "The course platform has no score yet. To send it, open this in the browser where you \
             handed in."
                .into(),
        ),
        Delivery::NotForCredit if time.is_none() => return html! {},
        Delivery::NotForCredit => (
            Tone::Warning,
            "The course platform has no score for it, and is sent nothing from a review or a \
             preview. Enter the activity as usual, or give your instructor the file below."
                .into(),
        ),
    };
    let onclick = dealings.retry.reform(|_| ());
    html! {
        <>
            <Headline {tone} title={handed_in}>{ news }</Headline>
            if matches!(delivery, Delivery::Refused | Delivery::Unscored(_)) {
                <button type="button" class="primary" {onclick}>{ "Try again" }</button>
            }
        </>
    }
}
