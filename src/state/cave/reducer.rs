//! The cave's state, and what each action does to it.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::asking::cycle_percepts;
use super::document::CaveDocument;
use super::tools::{Stroke, Tool};
use crate::decimal;
use crate::error::{Result, invalid};
use crate::formats::logic::Source;
use crate::formats::notebook::Notebook;
use crate::formats::view::{CaveView, Mode};
use crate::inference::Notation;
use crate::state::logic::{LogicAction, LogicState};
use crate::state::puzzle::{Access, Puzzle, Reaction};
use crate::wumpus::agents::tournament::{Draw, MAX_CAVES};
use crate::wumpus::agents::walk_to;
use crate::wumpus::reasoning::{Inference, Knowledge};
use crate::wumpus::working::Vocabulary;
use crate::wumpus::world::{Chance, Heading, MAX_SIDE, MIN_SIDE, Size};
use crate::wumpus::{Action, Agent, Cave, Kind, Outcome, Rules, Run, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum CaveAction {
    TakeTool(Tool),
    MoveCursor(Square),
    /// By the keyboard, which can use any tool without taking it.
    UseTool(Tool, Square),
    Press(Square),
    DragTo(Square),
    Lift,
    /// The pointer went down and came up on this square.
    Click(Tool, Square),
    CloseExplanation,
    Move(Action),
    /// Turns that way and walks.
    Drive(Heading),
    SetRules(Rules),
    SetKind(Kind),
    /// Asks for a random cave from this seed, or cancels it.
    Generate(Option<u64>),
    Generated(Result<Rc<Cave>>),
    /// Starts a tournament from this seed, or cancels it.
    RunTournament(Option<u64>),
    /// Opens one of a tournament's caves.
    Visit(Rc<Cave>),
    UseAgent(Agent),
    ShowFog(bool),
    ShowOdds(bool),
    ShowFormulas(bool),
    ShowTournament(bool),
    TurnDisputedTo(usize),
    Logic(LogicAction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum CaveField {
    Rows,
    Cols,
    PitChance,
    Caves,
}

/// A tournament that was asked for. It is seeded, so this is all that needs keeping.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TournamentOrder {
    pub(in crate::state) like: Rc<Cave>,
    pub(in crate::state) first_seed: u64,
    pub(in crate::state) caves: usize,
}

impl TournamentOrder {
    pub(crate) fn draw(&self) -> Draw {
        let caves = self.caves.clamp(2, MAX_CAVES);
        Draw { setting: self.like.setting(), first_seed: self.first_seed, caves }
    }
}

/// The pointer and the keyboard's cursor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Hand {
    tool: Option<Tool>,
    pub cursor: Square,
    pub stroke: Option<Stroke>,
    /// The click that ends a drag is not a press on a square.
    has_dragged: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CaveState {
    pub document: CaveDocument,
    pub view: CaveView,
    pub formulas: bool,
    pub logic: LogicState,
    /// Of the caves on which a tournament's agents differ.
    pub disputed_page: usize,
    /// The kind of random cave to make, and the seed of the one being made.
    pub kind: Kind,
    pub generating: Option<u64>,
    /// How many caves the next tournament will have.
    pub caves: usize,
    pub tournament: Option<TournamentOrder>,
    pub hand: Hand,
}

impl Default for CaveState {
    fn default() -> Self {
        Self {
            document: CaveDocument::default(),
            view: CaveView::default(),
            formulas: false,
            logic: LogicState::default(),
            disputed_page: 0,
            kind: Kind::Safe,
            generating: None,
            caves: 1000,
            tournament: None,
            hand: Hand::default(),
        }
    }
}

impl Puzzle for CaveState {
    type Setup = Cave;
    type Document = CaveDocument;
    type Action = CaveAction;
    type Field = CaveField;

    fn setup(&self) -> &Rc<Cave> {
        &self.document.cave
    }

    fn document(&self) -> &CaveDocument {
        &self.document
    }

    fn restore(&mut self, mut document: CaveDocument) {
        let size = document.cave.setting().size();
        Rc::make_mut(&mut document.marks).retain(|&(square, _)| size.contains(square));
        self.view.square = self.view.square.filter(|&square| size.contains(square));
        self.hand.stroke = self.hand.stroke.filter(|stroke| size.contains(stroke.at()));
        if !size.contains(self.hand.cursor) {
            self.hand.cursor = document.cave.start();
        }
        if document.cave.setting() != self.setup().setting() {
            self.logic.carry(self.setup().setting(), document.cave.setting());
        }
        self.generating = None;
        self.document = document;
    }

    fn open(&mut self, cave: Rc<Cave>) {
        self.hand.cursor = cave.start();
        self.view.square = None;
        let mut document = self.document.afresh(cave);
        // What was told of one cave would quietly change the answers in another.
        if document.cave != self.document.cave {
            let entered = document.notebook.entered.clone();
            document.notebook = Notebook { entered, ..Notebook::default() }.into();
        }
        self.restore(document);
    }

    fn reduce(&mut self, action: CaveAction, access: Access) -> Result<Reaction> {
        use CaveAction::*;
        match action {
            // The cave may have shrunk since the square was drawn.
            MoveCursor(at) | UseTool(_, at) | Press(at) | DragTo(at) | Click(_, at)
                if !self.setup().setting().size().contains(at) => {}
            SetRules(_) | Generate(_) | Visit(_) if !access.may_edit => {}
            TakeTool(tool) => {
                self.hand.tool = Some(tool);
                // Nobody can paint what they cannot see.
                self.view.fog &= !tool.paints();
            }
            MoveCursor(square) => (self.hand.cursor, self.hand.has_dragged) = (square, false),
            UseTool(tool, square) => return self.use_tool(tool, square, access),
            Press(square) => self.press(square, access)?,
            DragTo(square) => return self.drag(square),
            Lift => {
                // The cells around the cursor are the ones drawn, so it stays under a finger until
                // now.
                if let Some(stroke) = self.hand.stroke.take() {
                    self.hand.cursor = stroke.at();
                }
            }
            Click(tool, _) if self.hand.has_dragged || tool.paints() => {}
            Click(tool, square) => return self.use_tool(tool, square, access),
            CloseExplanation => self.view.square = None,
            Move(action) => return Ok(self.play(&[action])),
            Drive(heading) => return Ok(self.play(&self.document.towards(heading))),
            SetRules(rules) => {
                self.restore(self.document.with_rules(rules)?);
                self.view.square = None;
            }
            SetKind(kind) => self.kind = kind,
            Generate(seed) => self.generating = seed,
            Generated(made) if self.generating.take().is_some() => self.open(made?),
            Generated(_) => {}
            RunTournament(seed) => {
                let like = self.setup().clone();
                let caves = self.caves;
                self.tournament =
                    seed.map(|first_seed| TournamentOrder { like, first_seed, caves });
            }
            Visit(cave) => {
                self.open(cave);
                self.view.tournament = false;
                return Ok(Reaction::ShowEnd);
            }
            UseAgent(agent) => self.view.agent = Some(agent),
            ShowFog(fog) => {
                self.view.fog = fog;
                self.hand.tool = None;
            }
            TurnDisputedTo(page) => self.disputed_page = page,
            ShowOdds(odds) => self.view.odds = odds,
            ShowFormulas(formulas) => self.formulas = formulas,
            Logic(action) => {
                self.hand.tool = matches!(action, LogicAction::TakeLetter(_))
                    .then_some(Tool::Symbol)
                    .or(self.hand.tool);
                let notation = Notation::Cave(Vocabulary(self.setup().setting()));
                let notebook = Rc::make_mut(&mut self.document.notebook);
                return self.logic.reduce(action, notebook, &notation, access);
            }
            ShowTournament(tournament) => {
                self.view.tournament = tournament;
                return Ok(Reaction::Rewind);
            }
        }
        Ok(Reaction::Nothing)
    }

    /// Leaving at once is no try, unless there is nowhere safe to go.
    fn is_a_try(&self) -> bool {
        let knowledge = Knowledge::of(&self.document.run());
        let is_early =
            knowledge.visited().len() == 1 && knowledge.next_safe(Inference::Complete).is_some();
        !is_early || knowledge.robot().outcome != Some(Outcome::GaveUp)
    }

    fn leave_view(&mut self) {
        self.view.square = None;
        self.hand.tool = None;
    }

    fn text(&self, field: CaveField) -> String {
        let setting = self.setup().setting();
        match field {
            CaveField::Rows => setting.size().rows.to_string(),
            CaveField::Cols => setting.size().cols.to_string(),
            CaveField::PitChance => setting.pit_chance().to_string(),
            CaveField::Caves => self.caves.to_string(),
        }
    }

    fn accept(&mut self, typed: &[(CaveField, &str)]) -> Result<()> {
        let mut setting = self.setup().setting();
        let mut caves = self.caves;
        let Size { mut rows, mut cols } = setting.size();
        for &(field, text) in typed {
            match field {
                CaveField::Rows => rows = decimal::count(text, MIN_SIDE, MAX_SIDE)?,
                CaveField::Cols => cols = decimal::count(text, MIN_SIDE, MAX_SIDE)?,
                CaveField::PitChance => {
                    setting = setting.with_exact_pit_chance(Chance::read(text)?)
                }
                CaveField::Caves => caves = decimal::count(&text.replace(',', ""), 2, MAX_CAVES)?,
            }
        }
        let cave = self.setup().with_setting(setting)?.resized(Size { rows, cols })?;
        self.restore(self.document.with_cave(cave));
        self.caves = caves;
        Ok(())
    }

    fn is_part_of_setup(field: CaveField) -> bool {
        field != CaveField::Caves
    }
}

impl CaveState {
    pub(crate) fn agent(&self) -> Agent {
        self.view.agent.unwrap_or(Agent::usual(self.setup().rules()))
    }

    /// The tools on offer, the usual one first.
    pub(crate) fn tools(&self, access: Access) -> &'static [Tool] {
        let has_arrow = !self.document.actions.iter().any(|action| action.is_shot());
        let may_shoot = self.setup().rules() == Rules::Exercise && has_arrow;
        match access.mode {
            Mode::Play if access.is_task && may_shoot => &[Tool::Go, Tool::Shoot, Tool::Mark],
            Mode::Play if access.is_task => &[Tool::Go, Tool::Mark],
            Mode::Play if may_shoot => &[Tool::Go, Tool::Shoot, Tool::Mark, Tool::Why],
            Mode::Play => &[Tool::Go, Tool::Mark, Tool::Why],
            Mode::Reason if access.is_question_fixed => &[Tool::Why],
            Mode::Reason if self.logic.view.source == Source::Entered => {
                &[Tool::Percept, Tool::Symbol]
            }
            Mode::Reason => &[Tool::Symbol],
            Mode::Watch if access.may_edit && !access.is_at_door => {
                &[Tool::Why, Tool::Pit, Tool::Wumpus, Tool::Gold, Tool::Start]
            }
            _ => &[Tool::Why],
        }
    }

    pub(crate) fn tool(&self, access: Access) -> Tool {
        let tools = self.tools(access);
        self.hand.tool.filter(|tool| tools.contains(tool)).unwrap_or(tools[0])
    }

    fn use_tool(&mut self, tool: Tool, square: Square, access: Access) -> Result<Reaction> {
        self.hand.cursor = square;
        match tool {
            _ if !self.tools(access).contains(&tool) => {}
            Tool::Why => self.view.square = Some(square),
            Tool::Go => return self.go(square, access),
            Tool::Shoot => {
                self.hand.tool = None;
                return Ok(self.play(&[Action::ShootAt(square)]));
            }
            Tool::Mark => self.document.cycle_mark(square),
            Tool::Symbol => return Ok(self.logic.add_symbol(square, self.document.cave.setting())),
            Tool::Percept => cycle_percepts(
                Rc::make_mut(&mut self.document.notebook),
                square,
                self.document.cave.setting(),
            ),
            Tool::Pit | Tool::Wumpus | Tool::Gold | Tool::Start => {
                self.view.fog = false;
                if let Some(stroke) = Stroke::begin(self.setup(), tool, square) {
                    self.draw(stroke, square)?;
                }
            }
        }
        Ok(Reaction::Nothing)
    }

    fn press(&mut self, square: Square, access: Access) -> Result<()> {
        let tool = self.tool(access);
        let may_paint = self.tools(access).contains(&Tool::Pit) && !self.view.fog;
        let stroke = Stroke::begin(self.setup(), tool, square).filter(|_| may_paint);
        self.hand = Hand { cursor: square, stroke, has_dragged: false, ..self.hand };
        if let Some(stroke) = stroke
            && tool.paints()
        {
            self.draw(stroke, square)?;
        }
        Ok(())
    }

    fn drag(&mut self, to: Square) -> Result<Reaction> {
        let Some(stroke) = self.hand.stroke else { return Ok(Reaction::Nothing) };
        self.hand.has_dragged = true;
        // A piece that is carried over the start waits where it is.
        if let Ok(stroke) = self.draw(stroke, to) {
            self.hand.stroke = Some(stroke);
        }
        Ok(Reaction::Continued)
    }

    fn draw(&mut self, stroke: Stroke, to: Square) -> Result<Stroke> {
        let (cave, stroke) = stroke.extend(self.setup(), to)?;
        self.restore(self.document.with_cave(cave));
        Ok(stroke)
    }

    fn go(&mut self, square: Square, access: Access) -> Result<Reaction> {
        let knowledge = Knowledge::of(&self.document.run());
        if knowledge.robot().outcome.is_some() {
            self.view.square = Some(square).filter(|_| !access.is_task);
            return Ok(Reaction::Nothing);
        }
        let actions = match self.setup().rules() {
            Rules::Exercise if knowledge.visited().has(square) => vec![],
            Rules::Exercise => vec![Action::Query(square)],
            Rules::Textbook => walk_to(&knowledge, square).ok_or_else(|| {
                invalid!("the robot walks: choose a square next to one it has visited")
            })?,
        };
        Ok(self.play(&actions))
    }

    /// Adds as many of `actions` as the rules allow.
    pub(in crate::state) fn play(&mut self, actions: &[Action]) -> Reaction {
        let made = self.document.actions.len();
        let run = Run::replay(self.setup(), &[&self.document.actions[..], actions].concat());
        if run.steps().len() <= made {
            return Reaction::ShowEnd;
        }
        self.document.actions = Rc::new(run.steps().iter().map(|step| step.action).collect());
        self.view.square = None;
        self.hand.cursor = run.robot().pose.at;
        Reaction::Moved { made, is_over: run.outcome().is_some() }
    }
}
