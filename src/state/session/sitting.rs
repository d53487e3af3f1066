//! A worksheet takes the session over: each step is loaded like a link, and what the student then
//! does on the board or in the editor becomes their answer.

use std::rc::Rc;

use strum::VariantArray;

use super::Session;
use crate::course::tasks::{explore, program, schedule};
use crate::formats::Scenario;
use crate::formats::json::Raw;
use crate::formats::view::{Mode, Terms, View};
use crate::formats::worksheet::{Step, Task};
use crate::state::action::Action;
use crate::state::code::CodeState;
use crate::state::history::History;
use crate::state::notice::Notice;
use crate::state::sitting::{Sitting, SittingAction};
use crate::text::marks;
use crate::work::finish;

impl Session {
    pub(crate) fn sitting(&self) -> Option<&Rc<Sitting>> {
        self.sitting.as_ref()
    }

    /// The person's own page, which waits while a worksheet is open.
    pub(crate) fn own(&self) -> &Self {
        self.outside.as_deref().unwrap_or(self)
    }

    pub(crate) fn own_mut(&mut self) -> &mut Self {
        if self.outside.is_none() {
            return self;
        }
        Rc::make_mut(self.outside.get_or_insert_default())
    }

    pub(super) fn task_sitting(&self) -> Option<&Sitting> {
        self.sitting.as_deref().filter(|sitting| sitting.task().is_some())
    }

    pub(super) fn sit(&mut self, sitting: Rc<Sitting>) {
        // A host that is reloaded sends its worksheet again.
        let is_open = |open: &Rc<Sitting>| {
            open.is_linked && sitting.is_linked && open.worksheet == sitting.worksheet
        };
        if !self.sitting.as_ref().is_some_and(is_open) {
            self.leave_worksheet();
            Rc::make_mut(&mut self.dialogs).shown = None;
            let outside = Rc::new(Self { notice: None, broken_link: None, ..self.clone() });
            *self = Self { sitting: Some(sitting), outside: Some(outside), ..self.blank() };
        }
    }

    pub(super) fn leave_worksheet(&mut self) {
        if let Some(outside) = self.outside.take() {
            *self = Self {
                theme: self.theme,
                is_lecture: self.is_lecture,
                ..Rc::unwrap_or_clone(outside)
            };
        }
    }

    pub(super) fn reduce_in_worksheet(&mut self, action: Action) {
        let Some(sitting) = self.sitting.as_mut().map(Rc::make_mut) else { return };
        match action {
            Action::Sitting(SittingAction::Leave) => return self.leave_worksheet(),
            Action::Load(..) => {
                self.leave_worksheet();
                return self.reduce(action);
            }
            Action::Sitting(action) => {
                sitting.reduce(action);
                self.notice = None;
            }
            Action::Undo if sitting.task().is_some() => sitting.travel(History::undo),
            Action::Redo if sitting.task().is_some() => sitting.travel(History::redo),
            _ => self.act_in_step(action),
        }
        self.show_step();
    }

    fn act_in_step(&mut self, action: Action) {
        let is_work = matches!(action, Action::Bridge(_) | Action::Cave(_) | Action::Code(_));
        let before = is_work.then(|| self.clone());
        self.reduce_page(action);
        let Some(before) = before.filter(|before| before.work() != self.work()) else { return };
        let answer = self.work();
        let Some(sitting) = self.sitting.as_mut().map(Rc::make_mut) else { return };
        if !sitting.is_final() {
            sitting.answer(answer);
        } else if sitting.task() != Some(Task::Program) {
            *self = Self { notice: Some(Notice::Text(marks::FINAL.into())), ..before };
        }
    }

    /// The answer that the board or the editor holds.
    fn work(&self) -> Option<Raw> {
        let (bridge, cave) = (&self.bridge.puzzle().document, &self.cave.puzzle().document);
        match self.task_sitting()?.task()? {
            Task::Schedule if !bridge.moves.is_empty() => {
                Some(schedule::written(&bridge.bridge, &bridge.schedule()))
            }
            Task::Explore if !cave.actions.is_empty() => {
                Some(explore::written(&cave.cave, &cave.run()))
            }
            Task::Program => Some(Raw::of(&self.program())),
            _ => None,
        }
    }

    fn blank(&self) -> Self {
        Self { theme: self.theme, is_lecture: self.is_lecture, ..Self::default() }
    }

    /// Nothing of one step is left for the next.
    fn show_step(&mut self) {
        let Some(sitting) = self.sitting.as_mut().filter(|sitting| !sitting.is_on_show) else {
            return;
        };
        let Some(step) = sitting.variant().map(|variant| variant.step.clone()) else { return };
        Rc::make_mut(sitting).is_on_show = true;
        let (answer, is_lesson) = (sitting.entry().answer, sitting.worksheet.is_lesson());
        let view = View { theme: self.theme, ..view_of(&step, is_lesson) };
        *self = Self { sitting: self.sitting.take(), outside: self.outside.take(), ..self.blank() };
        self.load((*step.scenario).clone(), Some(&view));
        self.history = Rc::default();
        self.put_on_board(&step, answer.as_ref());
    }

    fn put_on_board(&mut self, step: &Step, answer: Option<&Raw>) {
        match (step.task, &*step.scenario, answer) {
            (Some(Task::Schedule), Scenario::Bridge(bridge), Some(answer)) => {
                let played = finish(async |work| schedule::played(bridge, answer, work).await);
                let moves = played.map(|schedule| schedule.groups().to_vec()).unwrap_or_default();
                Rc::make_mut(&mut self.bridge).change(|state| state.document.moves = moves.into());
            }
            (Some(Task::Explore), Scenario::Cave(cave), Some(answer)) => {
                let actions = finish(async |work| explore::played(cave, answer.json(), work).await);
                Rc::make_mut(&mut self.cave)
                    .change(|state| _ = state.play(&actions.unwrap_or_default()));
            }
            (Some(Task::Program), scenario, _) => {
                let own = answer.and_then(|answer| program::read(answer.json()).ok());
                self.code = CodeState::for_task(program::starter(step), own, scenario).into();
            }
            _ => {}
        }
    }
}

/// A step keeps to one mode. A task's is the one that it is answered in, whatever the view says.
fn view_of(step: &Step, is_lesson: bool) -> View {
    let view = match step.task {
        None => step.view().opened_in(step.scenario.puzzle()),
        Some(Task::Program) => View { mode: Mode::Code, ..View::default() },
        Some(_) => View { mode: Mode::Play, ..View::default() },
    };
    let terms = Terms {
        only: true,
        locked: !(step.editable && is_lesson && step.task.is_none()),
        autoplay: view.terms.autoplay,
        withheld: Mode::VARIANTS.iter().copied().filter(|&mode| mode != view.mode).collect(),
        ..Terms::default()
    };
    View { terms, ..view }
}
