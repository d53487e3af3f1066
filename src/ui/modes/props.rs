//! What every mode is handed.

use std::rc::Rc;

use yew::prelude::*;

use super::layout::Frame;
use super::onward::Onward;
use crate::formats::scenario::PuzzleKind;
use crate::formats::view::{Mode, Terms};
use crate::formats::worksheet::TaskKind;
use crate::state::attempt::Attempt;
use crate::state::code::{CodeState, OpenProgram};
use crate::state::{Access, Action, Puzzle, Session, Workspace};
use crate::ui::controls::Button;

#[derive(Clone, Properties, PartialEq)]
pub(crate) struct ModeProps<P: Puzzle> {
    pub workspace: Rc<Workspace<P>>,
    pub code: Rc<CodeState>,
    /// There is one in Code and Compare.
    pub program: Option<OpenProgram>,
    pub access: Access,
    pub terms: Rc<Terms>,
    pub is_coach_on: bool,
    /// The worksheet whose task this is, if it is one.
    pub attempt: Option<Rc<Attempt>>,
}

impl<P: Puzzle> ModeProps<P> {
    pub(crate) fn of(session: &Session, workspace: &Rc<Workspace<P>>) -> Self {
        let board = session.board();
        let access = board.access();
        let has_program = matches!(board.mode, Mode::Code | Mode::Compare);
        Self {
            workspace: workspace.clone(),
            code: board.code.clone(),
            program: has_program.then(|| session.open_program()),
            access,
            terms: board.terms_on_show(),
            is_coach_on: !board.coach_off,
            attempt: session.attempt().filter(|_| access.is_task).cloned(),
        }
    }

    pub(crate) fn state(&self) -> &P {
        self.workspace.puzzle()
    }

    pub(crate) fn setup(&self) -> Rc<P::Setup> {
        self.state().setup().clone()
    }

    pub(crate) fn frame(
        &self,
        question: impl Into<AttrValue>,
        gist: impl Into<AttrValue>,
    ) -> Frame {
        Frame {
            question: question.into(),
            gist: gist.into(),
            is_outdated: self.workspace.is_outdated(),
            is_at_door: self.access.is_at_door,
            offers_working: matches!(self.access.mode, Mode::Watch | Mode::Play)
                && self.terms.offers(Mode::Reason)
                && !self.access.is_answer_hidden,
        }
    }

    /// A link to a puzzle of one's own, unless the page is held to this one.
    pub(crate) fn way_to(&self, puzzle: PuzzleKind, label: &'static str) -> Html {
        html! {
            if !self.terms.only {
                <p><Button class="link" action={Action::ShowPuzzle(puzzle)}>{ label }</Button></p>
            }
        }
    }

    pub(crate) fn way_to_check(&self) -> Html {
        let action = Action::ShowMode(Mode::Check);
        html! {
            if self.terms.offers(Mode::Check) && !self.access.is_task {
                <p><Button class="link" {action}>{ "Check a written answer" }</Button></p>
            }
        }
    }

    /// Whether a worksheet's step has a view of its own, in place of Play or Code.
    pub(crate) fn is_asking(&self) -> bool {
        use TaskKind::{Explore, Program, Schedule};
        let has_view =
            |attempt: &Rc<Attempt>| !matches!(attempt.task(), Some(Explore | Program | Schedule));
        self.attempt.as_ref().is_some_and(has_view)
    }

    pub(crate) fn moves_title(&self) -> AttrValue {
        format!("{} moves", self.attempt.as_deref().map_or("Your", Attempt::whose)).into()
    }

    pub(crate) fn is_presented(&self) -> bool {
        self.attempt.as_ref().is_some_and(|attempt| attempt.is_presented())
    }

    /// Whether this is an answer that is only looked at.
    pub(crate) fn is_settled(&self) -> bool {
        self.attempt.as_ref().is_some_and(|attempt| attempt.is_final())
    }

    /// How a finished game went, and then the puzzle's challenges.
    pub(crate) fn leading_on(&self, result: Html, puzzle: PuzzleKind) -> Html {
        html! {
            <>
                { result }
                if self.access.may_edit && !self.terms.only { <Onward {puzzle} /> }
            </>
        }
    }

    /// A worksheet's task is done without the coach.
    pub(crate) fn is_coached(&self) -> bool {
        self.is_coach_on && !self.access.is_task
    }

    /// Whether the mode would show an answer that is still hidden.
    pub(crate) fn is_gated(&self) -> bool {
        self.access.is_answer_hidden && !self.access.mode.is_students()
    }
}
