//! Check: a pasted run, replayed up to its first fault.

use std::rc::Rc;

use yew::prelude::*;

use super::moves::{RunPlayback, StudentMoves};
use super::replay::{Replay, Shown, use_replay};
use super::setup::Setup;
use crate::formats::cave::answer::{Marked, judge};
use crate::formats::cave::module;
use crate::formats::view::Mode;
use crate::state::cave::CaveState;
use crate::state::{Action, Answer, Input};
use crate::ui::code::switch;
use crate::ui::controls::{CopyButton, SaveButton};
use crate::ui::hooks::use_task;
use crate::ui::modes::{AnswerBox, CheckResult, Checked, Layout, ModeProps, use_reveal_when_tried};
use crate::work::Work;
use crate::wumpus::{Cave, Rules};

const TRANSCRIPT: &str =
    "Investigating 0.1, found: []\nInvestigating 0.2, found: [stench]\n…\nPlace = (0, 3).";
const ACTIONS: &str = "forward, left, forward, grab, …, climb";

async fn replay((cave, answer): (Rc<Cave>, Answer), work: &Work) -> (Replay, Checked) {
    let (replay, check) = match judge(&cave, &answer.text, work).await {
        Ok(Marked { cave, judgement, check }) => {
            (Replay::of(&Rc::new(cave), &judgement), Ok(check))
        }
        Err(error) => (Replay::unstarted(&cave), Err(error)),
    };
    (replay, Checked { answer, check })
}

#[component]
pub(super) fn Check(props: &ModeProps<CaveState>) -> Html {
    let answer = props.workspace.answer();
    let checking = use_task((props.setup(), answer.clone()), replay);
    let unstarted = use_memo(props.setup(), Replay::unstarted);
    let (replay, checked) = checking.done().map(|(replay, checked)| (replay, checked)).unzip();
    use_reveal_when_tried(checked, Action::Cave(Input::Reveal));
    let replayed = replay.map(|replay| replay.exploration.clone());
    let replay = replay.unwrap_or(&unstarted);
    let exploration = &replay.exploration;
    // A doubt that comes and goes with the typing goes below the box, so as not to move it.
    let Shown { stage, asked_for, unasked } = use_replay(props, replay);
    let flags = Rc::from_iter(checked.and_then(Checked::fault));
    let example = if props.setup().rules() == Rules::Exercise { TRANSCRIPT } else { ACTIONS };
    html! {
        <Layout
            answer={html! { <CheckResult checked={checked.cloned()} /> }}
            {stage}
            explanation={asked_for}
            controls={html! { <RunPlayback exploration={replayed} /> }}
        >
            { switch(Mode::Check, &props.terms) }
            <AnswerBox
                text={answer.text.clone()}
                {example}
                write={|text| Action::Cave(Input::Answer(text))}
            />
            { unasked }
            if props.setup().rules() == Rules::Exercise { { test_module(&props.setup()) } }
            <StudentMoves exploration={exploration.clone()} {flags} />
            <Setup ..props.clone() />
        </Layout>
    }
}

/// `grid.pl`, which a locked link has no other way to give.
fn test_module(cave: &Cave) -> Html {
    let contents = Rc::<str>::from(module::write(cave, &mut Vec::new()));
    html! {
        <section>
            <h2>{ "Test your search/2" }</h2>
            <p class="small">
                { "Run it against this cave, and paste what it prints. " }
                { module::RESET }
            </p>
            <div class="row">
                <SaveButton label="Download grid.pl" file="grid.pl" contents={contents.clone()} />
                <CopyButton label="Copy grid.pl" text={contents} />
            </div>
        </section>
    }
}
