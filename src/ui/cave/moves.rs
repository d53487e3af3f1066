//! A run's steps: an agent's with its reasons, or a student's with the judge's remarks.

use std::ops::Range;
use std::rc::Rc;

use yew::prelude::*;

use super::exploration::Exploration;
use crate::formats::cave::transcript;
use crate::text::cave::{agents, run as narration};
use crate::ui::controls::{Playback, StepList};
use crate::ui::hooks::use_cue;
use crate::wumpus::reasoning::Knowledge;
use crate::wumpus::{Action, Outcome, Rules};

#[derive(Properties, PartialEq)]
pub(super) struct RunPlaybackProps {
    /// There is none while it is being worked out.
    pub exploration: Option<Exploration>,
}

#[component]
pub(super) fn RunPlayback(RunPlaybackProps { exploration }: &RunPlaybackProps) -> Html {
    let cue = use_cue();
    let words = exploration.as_ref().and_then(|shown| narrate(shown, cue.step_in(shown.steps())));
    let track = exploration.as_ref().map(|shown| shown.track.clone());
    html! { <Playback {track} words={words.unwrap_or_default()} /> }
}

/// The step, and then the transcript's `Place` if it has found the gold, or else the agent's
/// reason.
fn narrate(Exploration { cave, run, reasons, .. }: &Exploration, step: usize) -> Option<String> {
    let index = step.checked_sub(1)?;
    let has_place = step == run.steps().len()
        && cave.rules() == Rules::Exercise
        && run.outcome() == Some(Outcome::Gold);
    let reason = || {
        Some(agents::reason(
            &Knowledge::after(run, index),
            run.steps()[index].action,
            *reasons.get(index)?,
        ))
    };
    let place = transcript::closing(cave, run).filter(|_| has_place);
    let more = place.map(|line| format!("The answer: {line}")).or_else(reason);
    Some(format!("{}. {}", narration::step(run, index), more.unwrap_or_default()))
}

#[derive(Clone, Properties, PartialEq)]
pub(super) struct StudentMovesProps {
    pub exploration: Exploration,
    /// The steps to mark, from 1, with what to say of each.
    pub flags: Rc<[(usize, AttrValue)]>,
    /// What a program printed, by the step that it goes with.
    #[prop_or_default]
    pub printed: Rc<[(usize, AttrValue)]>,
    #[prop_or(AttrValue::Static("Your moves"))]
    pub title: AttrValue,
}

#[component]
pub(super) fn StudentMoves(props: &StudentMovesProps) -> Html {
    let rows = use_callback(
        props.clone(),
        |shown: Range<usize>, StudentMovesProps { exploration, flags, printed, .. }| {
            let flag = |wanted| flags.iter().find(|(step, _)| *step == wanted);
            let row = |index: usize| {
                html! {
                    <>
                        <span>{ narration::step(&exploration.run, index) }</span>
                        for (_, text) in printed.iter().filter(|(step, _)| *step == index + 1) {
                            <code class="printed">{ text }</code>
                        }
                        if let Some((_, words)) = flag(index + 1) {
                            <span class="flag">{ words }</span>
                        }
                    </>
                }
            };
            shown.map(row).collect()
        },
    );
    let steps = props.exploration.steps();
    html! { if steps > 0 { <StepList title={&props.title} {steps} {rows} /> } }
}

#[derive(Properties, PartialEq)]
pub(super) struct AgentMovesProps {
    pub exploration: Exploration,
}

#[component]
pub(super) fn AgentMoves(AgentMovesProps { exploration }: &AgentMovesProps) -> Html {
    let Exploration { cave, run, reasons, .. } = exploration;
    let rows = use_callback(exploration.clone(), agent_rows);
    let is_exercise = cave.rules() == Rules::Exercise;
    let transcript = use_memo(exploration.clone(), |_| {
        is_exercise.then(|| Rc::from(transcript::write(cave, run)))
    });
    let transcript = (*transcript).clone();
    let why_it_left =
        reasons.last().filter(|_| !is_exercise && run.outcome() == Some(Outcome::GaveUp));
    html! {
        <StepList
            title={if is_exercise { "Transcript" } else { "Steps" }}
            steps={exploration.steps()}
            {transcript}
            {rows}
        >
            <p class="closing">
                if let Some(line) = transcript::closing(cave, run).filter(|_| is_exercise) {
                    <code class="line">{ line }</code>
                }
                { narration::ending(cave, run) }
                if let Some(&reason) = why_it_left {
                    { " " }
                    { agents::reason(&Knowledge::of(run), Action::Climb, reason) }
                }
            </p>
        </StepList>
    }
}

fn agent_rows(
    shown: Range<usize>,
    Exploration { cave, run, reasons, .. }: &Exploration,
) -> Vec<Html> {
    let is_exercise = cave.rules() == Rules::Exercise;
    let first = shown.start;
    let mut before = Knowledge::after(run, first);
    let row = |index: usize| {
        let step = &run.steps()[index];
        let reason = reasons[index];
        // A walk of many actions has one reason, given at its first.
        let is_new = is_exercise || index == first || reasons[index - 1] != reason;
        let because = is_new.then(|| agents::reason(&before, step.action, reason));
        before.learn(step);
        html! {
            <>
                if is_exercise {
                    <code class="line">{ transcript::line(cave, step) }</code>
                } else {
                    <span>{ narration::step(run, index) }</span>
                }
                if let Some(because) = because {
                    <span class="small">{ because }</span>
                }
            </>
        }
    };
    shown.map(row).collect()
}
