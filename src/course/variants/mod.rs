//! Each student's own version of a step.
//!
//! Work is marked months after it is set, so nothing here may ever change what it draws: not a
//! constant, nor the order in which the dice are thrown. `tests/cases/variants*.json` pin it.

mod bridge;
mod cave;
mod graph;
mod names;
mod parts;
mod position;
mod sentences;
mod variant;

use std::rc::Rc;

pub(crate) use self::variant::Variant;
use crate::error::{Result, refuse};
use crate::formats::Scenario;
use crate::formats::student::Student;
use crate::formats::worksheet::{Dealing, Step, Task, Worksheet, in_step};
use crate::work::Work;
use crate::wumpus::world::Dice;

/// A worksheet whose every task is known to have an answer.
pub(crate) struct Master {
    pub worksheet: Rc<Worksheet>,
    originals: Vec<Variant>,
}

impl Master {
    pub(crate) async fn of(worksheet: Rc<Worksheet>, work: &Work) -> Result<Self> {
        worksheet.is_whole()?;
        let mut originals = Vec::new();
        for (index, step) in worksheet.steps.iter().enumerate() {
            originals.push(Variant::original(step, work).await.map_err(in_step(index))?);
        }
        Ok(Self { worksheet, originals })
    }

    pub(crate) async fn variant(
        &self,
        index: usize,
        student: &Student,
        work: &Work,
    ) -> Result<Variant> {
        let original = &self.originals[index];
        if !original.step.vary {
            return Ok(original.clone());
        }
        // A student whose own dice find nothing gets a spare, so that none is left without work.
        for student in [student, &Student::default()] {
            let seed = self.worksheet.seed(&original.step, student);
            if let Some(variant) = original.draw(seed, self.worksheet.dealing(), work).await {
                return Ok(variant);
            }
        }
        refuse!("step {}: {UNVARIABLE}", index + 1)
    }

    pub(crate) async fn assign(&self, student: &Student, work: &Work) -> Result<Vec<Variant>> {
        let mut variants = Vec::new();
        for index in 0..self.originals.len() {
            variants.push(self.variant(index, student, work).await?);
        }
        Ok(variants)
    }
}

pub(crate) const UNVARIABLE: &str = "it cannot be varied, since no other puzzle of this size was \
                                     found that needs the same reasoning";

impl Variant {
    pub(crate) async fn draw(&self, seed: u64, dealing: Dealing, work: &Work) -> Option<Self> {
        let dice = &mut Dice::new(seed);
        let mut like = Step { vary: false, ..(*self.step).clone() };
        if let Some(Task::Program(task)) = &mut like.task {
            task.seed = (seed >> 32) as u32;
        }
        match &*self.step.scenario {
            Scenario::Bridge(bridge) => bridge::draw(&like, bridge, dealing, dice, work).await,
            Scenario::Cave(cave) if like.visited().is_some() => {
                position::draw(&like, cave, self.question.as_deref()?, dealing, dice, work).await
            }
            Scenario::Cave(cave) if matches!(like.task, Some(Task::Cnf(_))) => {
                sentences::draw_in_cave(like, cave, dice, work).await
            }
            Scenario::Sentences(told) => sentences::draw(like, told, dice, work).await,
            Scenario::Cave(cave) => cave::draw(&like, cave, dealing, dice, work).await,
            Scenario::Graph(graph) => graph::draw(&like, graph, dice, work).await,
        }
    }
}
