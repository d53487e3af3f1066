//! The puzzles that a program is tried on: an instructor's own, drawn ones, and secret ones.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use super::merit::Demand;
use super::puzzles;
use crate::error::Result;
use crate::formats::Scenario;
use crate::formats::worksheet::ProgramTask;
use crate::search::Algorithm;
use crate::work::Work;

pub(crate) const USUAL_COUNT: usize = 200;

pub(crate) struct Battery {
    /// The drawn ones follow its rules.
    pub like: Rc<Scenario>,
    pub given: Rc<[Rc<Scenario>]>,
    pub count: usize,
    seed: u64,
    /// What a search on a graph is held to.
    pub algorithm: Algorithm,
    pub secret: Rc<[Rc<Scenario>]>,
    /// Drawing and weighing a puzzle take as long as a run on it, so a class shares them.
    drawn: RefCell<HashMap<usize, Rc<Scenario>>>,
    demands: RefCell<HashMap<usize, Demand>>,
}

impl Battery {
    pub(crate) fn drawn(like: Rc<Scenario>, count: usize, seed: u64) -> Self {
        let (given, algorithm, secret, drawn, demands) = Default::default();
        Self { like, given, count, seed, algorithm, secret, drawn, demands }
    }

    pub(crate) fn held_to(self, algorithm: Algorithm) -> Self {
        Self { algorithm, ..self }
    }

    pub(crate) fn of(like: Rc<Scenario>, task: &ProgramTask) -> Self {
        let drawn = Self::drawn(like, task.count.unwrap_or(USUAL_COUNT), task.seed.into());
        Self { given: task.puzzles.clone(), secret: task.secret.clone(), ..drawn }
            .held_to(task.algorithm)
    }

    /// What Test tries: the puzzles that a task shows, and others like those that it draws.
    pub(crate) fn for_test(like: Rc<Scenario>, task: Option<&ProgramTask>) -> Self {
        let given = task.map(|task| task.puzzles.clone()).unwrap_or_default();
        let draws = given.is_empty() || task.is_some_and(|task| task.count != Some(0));
        Self { given, ..Self::drawn(like, if draws { USUAL_COUNT } else { 0 }, 0) }
    }

    pub(crate) fn len(&self) -> usize {
        self.given.len() + self.count + self.secret.len()
    }

    pub(super) fn is_secret(&self, index: usize) -> bool {
        index >= self.given.len() + self.count
    }

    pub(crate) async fn puzzle(&self, index: usize, work: &Work) -> Result<Rc<Scenario>> {
        let Some(place) = index.checked_sub(self.given.len()) else {
            return Ok(self.given[index].clone());
        };
        if self.is_secret(index) {
            return Ok(self.secret[place - self.count].clone());
        }
        if let Some(known) = self.drawn.borrow().get(&place) {
            return Ok(known.clone());
        }
        let puzzle = Rc::new(puzzles::draw(&self.like, self.seed, place, work).await?);
        self.drawn.borrow_mut().insert(place, puzzle.clone());
        Ok(puzzle)
    }

    pub(super) async fn demand(&self, index: usize, work: &Work) -> Result<Demand> {
        if let Some(&known) = self.demands.borrow().get(&index) {
            return Ok(known);
        }
        let demand = Demand::of(&*self.puzzle(index, work).await?, self.algorithm, work).await;
        self.demands.borrow_mut().insert(index, demand);
        Ok(demand)
    }
}
