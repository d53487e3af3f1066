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
use crate::formats::json::compact;
use crate::formats::submission::Student;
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
    pub identities: Vec<u64>,
}

impl Master {
    pub(crate) async fn of(worksheet: Rc<Worksheet>, work: &Work) -> Result<Self> {
        worksheet.is_whole()?;
        let mut originals = Vec::new();
        for (index, step) in worksheet.steps.iter().enumerate() {
            originals.push(Variant::original(step, work).await.map_err(in_step(index))?);
        }
        Ok(Self { identities: identities(&worksheet), worksheet, originals })
    }

    /// The identities, as a submission holds them.
    pub(crate) fn asked(&self) -> Vec<String> {
        self.identities.iter().map(|identity| format!("{identity:x}")).collect()
    }

    pub(crate) async fn variant(
        &self,
        index: usize,
        student: &Student,
        work: &Work,
    ) -> Result<Variant> {
        let (original, identity) = (&self.originals[index], self.identities[index]);
        if !original.step.vary {
            return Ok(original.clone());
        }
        // A student whose own dice find nothing gets a spare, so that none is left without work.
        for key in [student.key(), String::new()] {
            let seed = digest(&format!("{identity}\n{}\n{key}", self.worksheet.title.trim()));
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
        let (dice, mut like) = (&mut Dice::new(seed), Step { vary: false, ..(*self.step).clone() });
        if like.task == Some(Task::Program) {
            like.fields.seed = (seed >> 32) as u32;
        }
        match &*self.step.scenario {
            Scenario::Bridge(bridge) => bridge::draw(&like, bridge, dice, work).await,
            Scenario::Cave(cave) if like.task.is_some_and(Task::has_position) => {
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

/// A number for each step, from its puzzle and what it asks. It is the same whatever the step's
/// text, points, starter and place. Copies of one step are told apart by their order.
fn identities(worksheet: &Worksheet) -> Vec<u64> {
    let content = |step: &Rc<Step>| {
        let mut fields = step.written_fields();
        fields.remove("starter");
        digest(&compact(&(step.scenario.written(), step.task, fields)))
    };
    let contents: Vec<u64> = worksheet.steps.iter().map(content).collect();
    let identity = |(index, content): (usize, &u64)| {
        let copies = contents[..index].iter().filter(|earlier| *earlier == content).count();
        content.wrapping_add(copies as u64)
    };
    contents.iter().enumerate().map(identity).collect()
}

/// A checksum, since the standard library's hashes may change between releases.
fn digest(text: &str) -> u64 {
    static CRC: crc::Crc<u64> = crc::Crc::<u64>::new(&crc::CRC_64_XZ);
    CRC.checksum(text.as_bytes())
}
