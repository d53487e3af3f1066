//! The engines that run programs are tested in the browser.

mod afterwards;
mod copying;
mod depth;
mod graphs;
mod lessons;
mod likeness;
mod oracle;
mod programs;
mod puzzles;
mod register;
mod report;
mod sentences;
mod tasks;
mod variants;

use std::rc::Rc;

use serde_json::{Value, json};

use super::engine::{Engine, Message};
use super::mark::Mark;
use super::tasks::Question;
use super::variants::{Master, Variant};
use crate::error::{Result, refuse};
use crate::formats::Scenario;
use crate::formats::json::Raw;
use crate::formats::program::Program;
use crate::formats::student::Student;
use crate::formats::worksheet::{Step, Worksheet};
use crate::mistake::Mistake;
use crate::work::finish;
use crate::wumpus::Cave;

/// A step for each of the nine tasks, all varied, and then one to read. It is released, so never
/// edit it.
const WEEK_3: &str = include_str!("../../../tests/cases/worksheet-1.json");

/// Of version 2. It is released too.
const WEEK_4: &str = include_str!("../../../tests/cases/worksheet-2.json");

/// As on a page that cannot fetch one.
struct NoEngine;

impl Engine for NoEngine {
    fn lanes() -> usize {
        2
    }

    async fn start(&mut self, _: &Program) -> Result<()> {
        refuse!("there is no engine")
    }

    fn keeps_secrets(&self) -> bool {
        false
    }

    fn order(&mut self, _: &str) {}

    fn reply(&mut self, _: &str) {}

    async fn receive(&mut self, _: f64) -> Message {
        Message::default()
    }

    fn end(&mut self) {}

    fn clock(&self) -> f64 {
        0.0
    }
}

impl Mark {
    fn is_right(&self) -> bool {
        self.mistake.is_none()
    }
}

fn week_3() -> Worksheet {
    Worksheet::from_json(WEEK_3).unwrap()
}

fn week_3_in_version_2() -> Worksheet {
    Worksheet::from_json(&Worksheet { id: "k3f9".into(), ..week_3() }.to_json()).unwrap()
}

fn master(worksheet: Worksheet) -> Master {
    finish(async |work| Master::of(worksheet.into(), work).await).unwrap()
}

fn assign(master: &Master, id: &str) -> Vec<Variant> {
    finish(async |work| master.assign(&Student::new(id).unwrap(), work).await).unwrap()
}

/// Week 3's first step with this task, with some fields changed.
fn step(task: &str, changes: Value) -> Rc<Step> {
    let mut written: Value = serde_json::from_str(WEEK_3).unwrap();
    let steps = written["steps"].as_array_mut().unwrap();
    let step = steps.iter_mut().find(|step| step["task"] == task).unwrap();
    step.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    let written = json!({"worksheet": "One", "steps": [step]}).to_string();
    Worksheet::from_json(&written).unwrap().steps.remove(0)
}

fn question(step: &Step) -> Result<Question> {
    finish(async |work| Question::of(step, work).await).map(Option::unwrap)
}

fn mark(question: &Question, answer: &impl serde::Serialize) -> Mark {
    finish(async |work| question.mark(Some(&Raw::of(answer)), |_| NoEngine, work).await).unwrap()
}

fn key(question: &Question) -> Option<Raw> {
    finish(async |work| question.key(work).await).unwrap().answer
}

fn cave_of(step: &Step) -> &Cave {
    let Scenario::Cave(cave) = &*step.scenario else { panic!("not a cave") };
    cave
}
