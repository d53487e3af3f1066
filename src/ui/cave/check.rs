//! Check: a pasted run, replayed up to its first fault.

use std::rc::Rc;

use yew::prelude::*;

use super::exploration::{Exploration, beliefs, use_moment};
use super::moves::{RunPlayback, StudentMoves};
use super::picture::Picture;
use super::setup::Setup;
use super::stage::stage;
use super::why::{Question, Why, light};
use crate::formats::cave::answer::{Marked, judge};
use crate::formats::cave::module;
use crate::state::cave::CaveState;
use crate::state::{Action, Answer, Input};
use crate::ui::controls::{CopyButton, SaveButton};
use crate::ui::hooks::use_task;
use crate::ui::modes::{AnswerBox, CheckResult, Checked, Layout, ModeProps, use_reveal_when_tried};
use crate::work::Work;
use crate::wumpus::judge::Doubt;
use crate::wumpus::reasoning::Inference;
use crate::wumpus::{Cave, Rules};

const TRANSCRIPT: &str =
    "Investigating 0.1, found: []\nInvestigating 0.2, found: [stench]\n…\nPlace = (0, 3).";
const ACTIONS: &str = "forward, left, forward, grab, …, climb";

#[derive(Clone, PartialEq)]
struct Replay {
    exploration: Exploration,
    checked: Checked,
    /// The first guess, with what was known just before it.
    doubt: Option<(Doubt, Question)>,
}

impl Replay {
    async fn of((cave, answer): (Rc<Cave>, Answer), work: &Work) -> Self {
        let (exploration, guess, check) = match judge(&cave, &answer.text, work).await {
            Ok(Marked { cave, judgement, check }) => {
                (Exploration::new(&Rc::new(cave), judgement.run), judgement.first_guess, Ok(check))
            }
            Err(error) => (Exploration::unstarted(&cave), None, Err(error)),
        };
        let doubt = guess.and_then(|guess| {
            let question = Question::about(guess.square, &exploration.at(guess.after))?;
            Some((guess, question.before_step(guess.after + 1)))
        });
        Self { exploration, checked: Checked { answer, check }, doubt }
    }
}

#[component]
pub(super) fn Check(props: &ModeProps<CaveState>) -> Html {
    let (state, answer, selected) =
        (props.state(), props.workspace.answer(), props.state().view.square);
    let replay = use_task((props.setup(), answer.clone()), Replay::of);
    let unstarted = use_memo(props.setup(), Exploration::unstarted);
    let exploration = replay.done().map_or(&*unstarted, |replay| &replay.exploration);
    let checked = replay.done().map(|replay| &replay.checked);
    let doubt = replay.done().and_then(|replay| replay.doubt.as_ref());
    use_reveal_when_tried(checked, Action::Cave(Input::Reveal));
    let (moment, odds) = use_moment(exploration, selected.is_some());
    // Having survived a guess does not make it a safe one, so its square keeps its doubt.
    let doubt = doubt.filter(|(guess, _)| selected.is_none_or(|square| square == guess.square));
    let (question, odds) = match doubt {
        Some((_, question)) => (Some(question.clone()), None),
        None => (selected.and_then(|square| Question::about(square, &moment)), beliefs(&odds)),
    };
    let explanation = question.clone().map(|question| {
        html! { <Why {question} formulas={state.formulas} {odds} can_close={selected.is_some()} /> }
    });
    // A doubt that comes and goes with the typing must not move the box that is typed in.
    let (asked_for, unasked) =
        if selected.is_some() { (explanation, None) } else { (None, explanation) };
    let picture = Picture::plain(&moment.cave, &moment.knowledge);
    let picture = match props.access.is_answer_hidden {
        true => Picture { is_revealed: false, ..picture },
        false => picture.with_conclusions(Inference::Complete),
    };
    let replayed = replay.done().map(|replay| replay.exploration.clone());
    let flags = Rc::from_iter(checked.and_then(Checked::fault));
    let example = if props.setup().rules() == Rules::Exercise { TRANSCRIPT } else { ACTIONS };
    html! {
        <Layout
            answer={html! { <CheckResult checked={checked.cloned()} /> }}
            stage={stage(props, &moment, light(picture, question.as_ref()), true)}
            explanation={asked_for}
            controls={html! { <RunPlayback exploration={replayed} /> }}
        >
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
