//! Each student's own version of a step.
//!
//! Work is marked months after it is set, so nothing here may ever change what it draws: not a
//! constant, nor the order in which the dice are thrown. `tests/cases/variants.json` pins it.

mod bridge;
mod cave;
mod position;

use std::rc::Rc;

use super::tasks::Question;
use crate::error::{Result, refuse};
use crate::formats::Scenario;
use crate::formats::student::Student;
use crate::formats::worksheet::{Step, Task, Worksheet, in_step};
use crate::work::Work;
use crate::wumpus::world::Dice;

/// A step as one student gets it.
#[derive(Clone)]
pub(crate) struct Variant {
    pub step: Rc<Step>,
    pub question: Option<Rc<Question>>,
}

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
            if let Some(variant) = original.draw(seed, work).await {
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
    pub(crate) async fn original(step: &Rc<Step>, work: &Work) -> Result<Self> {
        work.spend(2_000).await;
        Ok(Self { step: step.clone(), question: Question::of(step, work).await?.map(Rc::new) })
    }

    pub(crate) async fn draw(&self, seed: u64, work: &Work) -> Option<Self> {
        let dice = &mut Dice::new(seed);
        let mut like = Step { vary: false, ..(*self.step).clone() };
        if let Some(Task::Program(task)) = &mut like.task {
            task.seed = (seed >> 32) as u32;
        }
        match &*self.step.scenario {
            Scenario::Bridge(bridge) => bridge::draw(&like, bridge, dice, work).await,
            Scenario::Cave(cave) if like.visited().is_some() => {
                position::draw(&like, cave, self.question.as_deref()?, dice, work).await
            }
            Scenario::Cave(cave) => cave::draw(&like, cave, dice, work).await,
        }
    }

    /// `like`, set in another puzzle, if it has an answer there.
    async fn moved(like: &Step, scenario: Scenario, work: &Work) -> Option<Self> {
        if scenario == *like.scenario {
            return None;
        }
        Self::original(&Step { scenario: scenario.into(), ..like.clone() }.into(), work).await.ok()
    }
}
