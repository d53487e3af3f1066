//! Editing and playing the bridge.

use std::collections::HashSet;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::puzzle::{Access, Puzzle, Reaction};
use super::search::{SearchAction, SearchState};
use crate::bridge::puzzle::{folded, read_capacity};
use crate::bridge::rules::State;
use crate::bridge::{Bridge, Schedule, Time, Toy};
use crate::decimal;
use crate::error::Result;
use crate::formats::view::{BridgeView, Rival};
use crate::text::bridge::refusals::illegal;

/// More than this cannot be told apart in the scene.
pub(crate) const MAX_PLAYED_TOYS: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BridgeAction {
    AddToy,
    RemoveToy(usize),
    /// Chooses a toy for the next crossing, or puts it back.
    Pick(usize),
    Send,
    ShowSchedule(u128),
    ShowRival(Rival),
    Search(SearchAction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum BridgeField {
    Name(usize),
    Time(usize),
    Capacity,
    Limit,
    /// The schedule's number, from 1 to `count`.
    Schedule {
        count: u128,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct BridgeDocument {
    pub bridge: Rc<Bridge>,
    /// The student's moves in Play, all legal.
    pub moves: Rc<Vec<Vec<usize>>>,
}

impl BridgeDocument {
    pub(crate) fn schedule(&self) -> Schedule {
        Schedule::new(&self.bridge, &self.moves)
    }

    /// `None` if a move is not legal.
    fn state(&self) -> Option<State> {
        let mut state = State::start(&self.bridge);
        for group in self.moves.iter() {
            state.allows(&self.bridge, group).ok()?;
            state.cross(&self.bridge, group);
        }
        Some(state)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct BridgeState {
    pub document: BridgeDocument,
    pub view: BridgeView,
    pub search: SearchState,
    /// The toys chosen for the next crossing.
    pub picked: Vec<usize>,
}

impl Puzzle for BridgeState {
    type Setup = Bridge;
    type Document = BridgeDocument;
    type Action = BridgeAction;
    type Field = BridgeField;

    fn setup(&self) -> &Rc<Bridge> {
        &self.document.bridge
    }

    fn document(&self) -> &BridgeDocument {
        &self.document
    }

    fn restore(&mut self, mut document: BridgeDocument) {
        if document.state().is_none() {
            document.moves = Rc::default();
        }
        if document.bridge != self.document.bridge {
            self.view.schedule = 0;
            self.search.forget_guesses();
        }
        if document != self.document {
            self.picked.clear();
        }
        self.picked.retain(|&toy| toy < document.bridge.toys().len());
        self.document = document;
    }

    fn open(&mut self, bridge: Rc<Bridge>) {
        self.restore(BridgeDocument { bridge, moves: Rc::default() });
        self.view.schedule = 0;
    }

    fn reduce(&mut self, action: BridgeAction, access: Access) -> Result<Reaction> {
        let toys = self.document.bridge.toys();
        match action {
            BridgeAction::AddToy if access.may_edit => {
                self.set_toys([toys, &[newcomer(toys)?]].concat())?;
            }
            BridgeAction::RemoveToy(toy) if access.may_edit && toy < toys.len() => {
                self.set_toys([&toys[..toy], &toys[toy + 1..]].concat())?;
            }
            BridgeAction::Pick(toy) if toy < toys.len() => return self.pick(toy),
            // The toy may have gone since its button was drawn.
            BridgeAction::AddToy | BridgeAction::RemoveToy(_) | BridgeAction::Pick(_) => {}
            BridgeAction::Send => return self.send(),
            BridgeAction::ShowSchedule(rank) => {
                self.view.schedule = rank;
                return Ok(Reaction::Replay);
            }
            BridgeAction::ShowRival(rival) => self.view.rival = rival,
            BridgeAction::Search(action) => {
                return Ok(self.search.reduce(action, &mut self.view.search));
            }
        }
        Ok(Reaction::Nothing)
    }

    fn leave_view(&mut self) {
        self.view.schedule = 0;
    }

    fn text(&self, field: BridgeField) -> String {
        let bridge = &self.document.bridge;
        let of_toy = |toy: usize, text: fn(&Toy) -> String| bridge.toys().get(toy).map(text);
        let text = match field {
            BridgeField::Name(toy) => of_toy(toy, |toy| toy.name().into()),
            BridgeField::Time(toy) => of_toy(toy, |toy| toy.time().to_string()),
            BridgeField::Capacity => Some(bridge.capacity().to_string()),
            BridgeField::Limit => bridge.limit().map(|limit| limit.to_string()),
            BridgeField::Schedule { count } => {
                Some(self.view.schedule.saturating_add(1).min(count).to_string())
            }
        };
        text.unwrap_or_default()
    }

    fn accept(&mut self, typed: &[(BridgeField, &str)]) -> Result<()> {
        let bridge = &self.document.bridge;
        let mut toys = bridge.toys().to_vec();
        let mut capacity = bridge.capacity();
        let mut limit = bridge.limit();
        let mut number = None;
        for &(field, text) in typed {
            match field {
                BridgeField::Name(toy) | BridgeField::Time(toy) if toy >= toys.len() => {}
                BridgeField::Name(toy) => toys[toy] = Toy::new(text, toys[toy].time())?,
                BridgeField::Time(toy) => {
                    toys[toy] = Toy::new(toys[toy].name(), Time::read(text, Time::MAX_CROSSING)?)?;
                }
                BridgeField::Capacity => capacity = read_capacity(text)?,
                BridgeField::Limit if text.is_empty() => limit = None,
                BridgeField::Limit => limit = Some(text.parse()?),
                BridgeField::Schedule { count } => {
                    number = Some(decimal::whole(&text.replace(',', ""), 1, count)?);
                }
            }
        }
        let bridge = Rc::new(Bridge::new(toys, capacity, limit)?);
        self.restore(BridgeDocument { bridge, moves: self.document.moves.clone() });
        if let Some(number) = number {
            self.view.schedule = number - 1;
        }
        Ok(())
    }

    fn is_part_of_setup(field: BridgeField) -> bool {
        !matches!(field, BridgeField::Schedule { .. })
    }

    fn field_after(field: BridgeField, action: &BridgeAction) -> Option<BridgeField> {
        let renumbered = |toy: usize| match *action {
            BridgeAction::RemoveToy(removed) if toy == removed => None,
            BridgeAction::RemoveToy(removed) if toy > removed => Some(toy - 1),
            _ => Some(toy),
        };
        match field {
            BridgeField::Name(toy) => renumbered(toy).map(BridgeField::Name),
            BridgeField::Time(toy) => renumbered(toy).map(BridgeField::Time),
            BridgeField::Capacity | BridgeField::Limit => Some(field),
            BridgeField::Schedule { .. } => None,
        }
    }
}

impl BridgeState {
    fn set_toys(&mut self, toys: Vec<Toy>) -> Result<()> {
        let old = &self.document.bridge;
        self.open(Rc::new(Bridge::new(toys, old.capacity(), old.limit())?));
        Ok(())
    }

    /// The state in which `group` may cross next, or why it may not.
    fn allowing(&self, group: &[usize]) -> Result<State> {
        let bridge = &self.document.bridge;
        let state = self.document.schedule().last_state(bridge);
        state.allows(bridge, group).map_err(|cause| illegal(bridge, cause))?;
        Ok(state)
    }

    fn pick(&mut self, toy: usize) -> Result<Reaction> {
        if self.picked.contains(&toy) {
            self.picked.retain(|&other| other != toy);
        } else {
            self.allowing(&[&self.picked[..], &[toy]].concat())?;
            self.picked.push(toy);
        }
        Ok(Reaction::ShowEnd)
    }

    fn send(&mut self) -> Result<Reaction> {
        let mut state = self.allowing(&self.picked)?;
        state.cross(&self.document.bridge, &self.picked);
        let made = self.document.moves.len();
        Rc::make_mut(&mut self.document.moves).push(std::mem::take(&mut self.picked));
        Ok(Reaction::Moved { made, is_over: state.is_done() })
    }
}

/// A toy with a free name, a little slower than the last.
fn newcomer(toys: &[Toy]) -> Result<Toy> {
    let taken: HashSet<String> = toys.iter().map(|toy| folded(toy.name())).collect();
    let friendly = ["Ada", "Cleo", "Dot", "Emil", "Finn", "Gus", "Ivy", "Juno"].map(String::from);
    let numbered = (toys.len() + 1..).map(|number| format!("Toy {number}"));
    let name = friendly.into_iter().chain(numbered).find(|name| !taken.contains(&folded(name)));
    let time = toys.last().map_or(Time::ZERO, Toy::time) + Time::whole(5);
    Toy::new(&name.unwrap_or_default(), time.min(Time::MAX_CROSSING))
}
