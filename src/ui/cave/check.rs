//! Check: a pasted run, replayed up to its first fault.

use std::rc::Rc;

use yew::prelude::*;

use super::exploration::{Exploration, beliefs, use_moment};
use super::moves::{RunPlayback, StudentMoves};
use super::picture::Picture;
use super::setup::Setup;
use super::stage::stage;
use super::why::{Question, Why, light};
use crate::formats::cave::answer::{cave_explored, judge};
use crate::formats::cave::module;
use crate::state::cave::CaveState;
use crate::state::{Action, Answer, Input};
use crate::text;
use crate::ui::controls::{CopyButton, SaveButton};
use crate::ui::modes::{AnswerBox, CheckResult, Checked, Layout, ModeProps, use_reveal_when_tried};
use crate::wumpus::judge::Doubt;
use crate::wumpus::reasoning::Inference;
use crate::wumpus::{Cave, Rules};

const TRANSCRIPT: &str =
    "Investigating 0.1, found: []\nInvestigating 0.2, found: [stench]\n…\nPlace = (0, 3).";
const ACTIONS: &str = "forward, left, forward, grab, …, climb";

struct Replay {
    exploration: Exploration,
    checked: Checked,
    /// The first guess, with what was known just before it.
    doubt: Option<(Doubt, Question)>,
}

impl Replay {
    fn of((cave, answer): &(Rc<Cave>, Answer)) -> Self {
        let cave = &Rc::new(cave_explored(cave, &answer.text));
        let judgement = judge(cave, &answer.text);
        let check = judgement.as_ref().map(text::cave::answer::check).map_err(Clone::clone);
        let (exploration, guess) = match judgement {
            Ok(judgement) => (Exploration::new(cave, judgement.run), judgement.first_guess),
            Err(_) => (Exploration::unstarted(cave), None),
        };
        let doubt = guess.and_then(|guess| {
            let question = Question::about(guess.square, &exploration.at(guess.after))?;
            Some((guess, question.before_step(guess.after + 1)))
        });
        Self { exploration, checked: Checked { answer: answer.clone(), check }, doubt }
    }
}

#[component]
pub(super) fn Check(props: &ModeProps<CaveState>) -> Html {
    let (state, answer, selected) =
        (props.state(), props.workspace.answer(), props.state().view.square);
    let replay = use_memo((props.setup(), answer.clone()), Replay::of);
    let Replay { exploration, checked, doubt } = &*replay;
    use_reveal_when_tried(Some(checked), Action::Cave(Input::Reveal));
    let (moment, odds) = use_moment(exploration, selected.is_some());
    // Having survived a guess does not make it a safe one, so its square keeps its doubt.
    let doubt =
        doubt.as_ref().filter(|(guess, _)| selected.is_none_or(|square| square == guess.square));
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
    let flags = Rc::from_iter(checked.fault());
    let example = if props.setup().rules() == Rules::Exercise { TRANSCRIPT } else { ACTIONS };
    html! {
        <Layout
            answer={html! { <CheckResult checked={checked.clone()} /> }}
            stage={stage(props, &moment, light(picture, question.as_ref()), true)}
            explanation={asked_for}
            controls={html! { <RunPlayback exploration={exploration.clone()} /> }}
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
