//! Check: a pasted schedule, replayed up to its first fault.

use yew::prelude::*;

use super::crossing::Crossing;
use super::moves::Moves;
use super::setup::Setup;
use super::stage::{CrossingPlayback, stage};
use crate::formats::bridge::answer::{Marked, judge};
use crate::formats::view::Mode;
use crate::state::bridge::BridgeState;
use crate::state::{Action, Input};
use crate::ui::code::switch;
use crate::ui::hooks::use_task;
use crate::ui::modes::{AnswerBox, CheckResult, Checked, Layout, ModeProps, use_reveal_when_tried};

const EXAMPLE: &str =
    "Ms = [left_to_right(buzz,woody), …]\n\nor one crossing a line:\nBuzz Woody\nBuzz";

#[component]
pub(super) fn Check(props: &ModeProps<BridgeState>) -> Html {
    let answer = props.workspace.answer();
    let checking = use_task((props.setup(), answer.clone()), async |(bridge, answer), work| {
        let (crossing, refused, check) = match judge(&bridge, &answer.text, work).await {
            Ok(Marked { judgement, check, refused }) => {
                (Crossing::new(&bridge, judgement.schedule), refused, Ok(check))
            }
            Err(error) => (Crossing::unstarted(&bridge), None, Err(error)),
        };
        ((crossing, Checked { answer, check }), refused.map(AttrValue::from))
    });
    let (marked, refused) = checking.done().cloned().unzip();
    let (crossing, checked) = marked.unzip();
    use_reveal_when_tried(checked.as_ref(), Action::Bridge(Input::Reveal));
    let on_stage = crossing.clone().unwrap_or_else(|| Crossing::unstarted(&props.setup()));
    html! {
        <Layout
            answer={html! { <CheckResult checked={checked.clone()} /> }}
            stage={stage(&on_stage, None)}
            controls={html! { <CrossingPlayback {crossing} /> }}
        >
            { switch(Mode::Check, &props.terms) }
            <AnswerBox
                text={answer.text.clone()}
                example={EXAMPLE}
                write={|text| Action::Bridge(Input::Answer(text))}
            />
            <Moves
                title="Your moves"
                crossing={on_stage.clone()}
                flag={checked.as_ref().and_then(Checked::fault)}
                refused={refused.flatten()}
            />
            <Setup ..props.clone() />
        </Layout>
    }
}
