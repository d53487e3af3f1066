//! The student's programs, and what they have asked to be done with one.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::course::exercise::{Exercise, ZURG_EXAMPLE};
use crate::error::Result;
use crate::formats::Scenario;
use crate::formats::json::compact;
use crate::formats::program::{Language, Program, within_limit};
use crate::named::Named;

const VERSION: u32 = 1;
const KEPT_TEXTS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum CodeAction {
    UseLanguage(Language),
    Edit(Rc<str>),
    /// Puts another text in the editor. The student's own can be brought back.
    Replace(Rc<str>),
    /// A file, by its name and text.
    OpenFile(String, Rc<str>),
    BringBack,
    TypeGoal(Rc<str>),
    Start(Errand),
    Stop,
    /// Whether the student's agent plays in Compare.
    Enter(bool),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Errand {
    Run,
    Trace,
    Test,
    Query { goal: Rc<str>, solutions: usize },
}

/// An errand, with the program and the puzzle as they were when it was asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Order {
    pub errand: Errand,
    pub program: Program,
    pub scenario: Rc<Scenario>,
    /// So that asking for the same again is a new order.
    number: usize,
}

/// One exercise's program.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Draft {
    text: Rc<str>,
    /// The student's own texts that others have taken the place of, the latest last.
    earlier: Vec<Rc<str>>,
    /// The text came in a link, and has not been edited.
    is_received: bool,
}

#[derive(Serialize, Deserialize)]
struct SavedDraft {
    version: u32,
    draft: Draft,
}

impl Draft {
    /// There is nothing to keep of a program that is only a link's.
    pub(crate) fn save(&self) -> Option<String> {
        (!self.is_received).then(|| compact(&SavedDraft { version: VERSION, draft: self.clone() }))
    }

    fn replace(&mut self, text: Rc<str>, exercise: Exercise) {
        self.swap(text, exercise, self.earlier.len());
    }

    /// The present text goes to the back of the queue, so that every one comes round.
    fn bring_back(&mut self, exercise: Exercise) {
        if let Some(earlier) = self.earlier.pop() {
            self.swap(earlier, exercise, 0);
        }
    }

    /// The present text, if it is the student's own, is kept at `place` among the earlier ones.
    fn swap(&mut self, text: Rc<str>, exercise: Exercise, place: usize) {
        let is_ours = [exercise.starter(), ZURG_EXAMPLE, "", &text].contains(&&*self.text);
        if !is_ours && !self.is_received {
            self.earlier.insert(place, self.text.clone());
        }
        self.earlier.retain(|earlier| *earlier != text);
        self.earlier.drain(..self.earlier.len().saturating_sub(KEPT_TEXTS));
        (self.text, self.is_received) = (text, false);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct CodeState {
    language: Language,
    /// By the exercise's name.
    drafts: BTreeMap<String, Draft>,
    pub goal: Rc<str>,
    /// A worksheet's task may bring its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub starter: Option<Rc<str>>,
    // Nothing runs after a reload until it is asked to.
    #[serde(skip)]
    pub order: Option<Order>,
    #[serde(skip)]
    entrant: Option<Program>,
    #[serde(skip)]
    orders: usize,
}

impl CodeState {
    /// With the student's `own` program, if they have begun one.
    pub(super) fn for_task(starter: Program, own: Option<Program>, scenario: &Scenario) -> Self {
        let Program { language, source } = own.unwrap_or_else(|| starter.clone());
        let mut state = Self { language, starter: Some(starter.source), ..Self::default() };
        state.draft_mut(state.exercise(scenario)).text = source;
        state
    }

    pub(crate) fn exercise(&self, scenario: &Scenario) -> Exercise {
        Exercise::nearest(scenario, self.language)
    }

    pub(crate) fn draft(&self, exercise: Exercise) -> Option<&Draft> {
        self.drafts.get(exercise.name())
    }

    pub(crate) fn program(&self, exercise: Exercise) -> Program {
        let source =
            self.draft(exercise).map_or(exercise.starter().into(), |draft| draft.text.clone());
        Program { language: exercise.language(), source }
    }

    /// The agent that plays in Compare, if the student has entered theirs.
    pub(crate) fn entrant(&self) -> Option<Program> {
        self.entrant.clone()
    }

    /// The agent is entered again only now, so that a tournament does not restart at each
    /// keystroke.
    pub(super) fn leave_view(&mut self) {
        self.order = None;
        self.enter(self.entrant.is_some());
    }

    fn enter(&mut self, is_entered: bool) {
        self.entrant = is_entered.then(|| self.program(self.agent()));
    }

    pub(crate) fn agent(&self) -> Exercise {
        match self.language {
            Language::Prolog => Exercise::AgentInProlog,
            Language::Python => Exercise::AgentInPython,
        }
    }

    pub(crate) fn has_earlier(&self, exercise: Exercise) -> bool {
        self.draft(exercise).is_some_and(|draft| !draft.earlier.is_empty())
    }

    pub(crate) fn is_received(&self, exercise: Exercise) -> bool {
        self.draft(exercise).is_some_and(|draft| draft.is_received)
    }

    pub(super) fn has_drafts(&self) -> bool {
        !self.drafts.is_empty()
    }

    pub(super) fn reduce(&mut self, action: CodeAction, scenario: Scenario) -> Result<()> {
        let exercise = self.exercise(&scenario);
        match action {
            CodeAction::UseLanguage(language) => {
                (self.language, self.order, self.goal) = (language, None, Rc::default());
            }
            CodeAction::Edit(text) => {
                let draft = self.draft_mut(exercise);
                (draft.text, draft.is_received) = (text, false);
            }
            CodeAction::Replace(text) => {
                within_limit(&text)?;
                self.draft_mut(exercise).replace(text.replace("\r\n", "\n").into(), exercise);
                self.order = None;
            }
            CodeAction::OpenFile(name, text) => {
                let language = match name.rsplit('.').next() {
                    Some("py") => Language::Python,
                    Some("pl" | "pro" | "prolog") => Language::Prolog,
                    _ => exercise.language(),
                };
                Exercise::of(&scenario, language).map_err(|error| error.at(&name))?;
                self.language = language;
                self.reduce(CodeAction::Replace(text), scenario)?;
            }
            CodeAction::BringBack => {
                self.draft_mut(exercise).bring_back(exercise);
                self.order = None;
            }
            CodeAction::TypeGoal(goal) => self.goal = goal,
            CodeAction::Start(errand) => {
                let program = self.program(exercise);
                within_limit(&program.source)?;
                self.orders += 1;
                self.order =
                    Some(Order { errand, program, scenario: scenario.into(), number: self.orders });
            }
            CodeAction::Stop => self.order = None,
            CodeAction::Enter(is_entered) => self.enter(is_entered),
        }
        Ok(())
    }

    /// A link's program goes in the editor, and does not run until it is asked to.
    pub(super) fn receive(&mut self, program: &Program, scenario: &Scenario) {
        self.language = program.language;
        (self.order, self.entrant) = (None, None);
        // A link with just the starter says only which language to use.
        if let Ok(exercise) = Exercise::of(scenario, program.language)
            && *program.source != *exercise.starter()
            && self.program(exercise) != *program
        {
            let draft = self.draft_mut(exercise);
            draft.replace(program.source.clone(), exercise);
            draft.is_received = true;
        }
    }

    /// Takes a draft that was kept from another visit. One that came with this visit stays on top.
    pub(super) fn remember(&mut self, exercise: Exercise, saved: &str) {
        let Ok(SavedDraft { version: VERSION, mut draft }) = serde_json::from_str(saved) else {
            return;
        };
        if let Some(newer) = self.draft(exercise).filter(|newer| newer.text != draft.text) {
            draft.replace(newer.text.clone(), exercise);
            draft.is_received = newer.is_received;
        }
        *self.draft_mut(exercise) = draft;
    }

    fn draft_mut(&mut self, exercise: Exercise) -> &mut Draft {
        self.drafts.entry(exercise.name().into()).or_default()
    }
}
