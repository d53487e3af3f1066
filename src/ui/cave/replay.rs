//! A student's run as Check and Code show it, with the reasoning behind its first doubtful step.

use std::rc::Rc;

use yew::prelude::*;

use super::exploration::{Exploration, beliefs, use_moment};
use super::picture::Picture;
use super::stage::stage;
use super::why::{Question, Why, light};
use crate::state::cave::CaveState;
use crate::ui::modes::ModeProps;
use crate::wumpus::judge::{Doubt, Judgement};
use crate::wumpus::reasoning::Inference;
use crate::wumpus::{Cave, Run, Square};

#[derive(Clone, PartialEq)]
pub(super) struct Replay {
    pub exploration: Exploration,
    /// The square that the judge's remark is about, with what was known of it then.
    doubt: Option<(Square, Question)>,
}

impl Replay {
    pub(super) fn of(cave: &Rc<Cave>, judgement: &Judgement) -> Self {
        let exploration = Exploration::new(cave, judgement.run.clone());
        let doubt = judgement.witness().and_then(|Doubt { square, after }| {
            Some((square, Question::about(square, &exploration.at(after))?.before_step(after + 1)))
        });
        Self { exploration, doubt }
    }

    pub(super) fn unstarted(cave: &Rc<Cave>) -> Self {
        Self::unjudged(cave, Run::new(cave))
    }

    pub(super) fn unjudged(cave: &Rc<Cave>, run: Run) -> Self {
        Self { exploration: Exploration::new(cave, run), doubt: None }
    }
}

pub(super) struct Shown {
    pub stage: Html,
    /// The explanation of the square that was pressed.
    pub asked_for: Option<Html>,
    /// The explanation of the doubtful step, while no square is pressed.
    pub unasked: Option<Html>,
}

#[hook]
pub(super) fn use_replay(props: &ModeProps<CaveState>, replay: &Replay) -> Shown {
    let state = props.state();
    let selected = props.state().view.square;
    let (moment, odds) = use_moment(&replay.exploration, selected.is_some());
    // Having survived a guess does not make it a safe one, so its square keeps its doubt.
    let doubt = replay
        .doubt
        .as_ref()
        .filter(|(doubted, _)| selected.is_none_or(|square| square == *doubted));
    let (question, odds) = match doubt {
        Some((_, question)) => (Some(question.clone()), None),
        None => (selected.and_then(|square| Question::about(square, &moment)), beliefs(&odds)),
    };
    let explanation = question.clone().map(|question| {
        html! { <Why {question} formulas={state.formulas} {odds} can_close={selected.is_some()} /> }
    });
    let (asked_for, unasked) =
        if selected.is_some() { (explanation, None) } else { (None, explanation) };
    let picture = Picture::plain(&moment.cave, &moment.knowledge);
    let picture = match props.access.is_answer_hidden {
        true => Picture { is_revealed: false, ..picture },
        false => picture.with_conclusions(Inference::Complete),
    };
    Shown {
        stage: stage(props, &moment, light(picture, question.as_ref()), true),
        asked_for,
        unasked,
    }
}
