//! Each test sends a session the actions that the page would.

mod attempt;
mod browser;
mod desk;
mod door;
mod editing;
mod examples;
mod keeping;
mod logic;
mod markers;
mod migration;
mod model;
mod my_work;
mod playback;
mod programs;
mod tabs;
mod terms;

use std::rc::Rc;

use super::attempt::{AttemptAction, Identity};
use super::bridge::{BridgeAction, BridgeField};
use super::cave::{CaveAction, CaveField, Tool};
use super::clock::Instant;
use super::store::{News, StoreJob};
use super::*;
use crate::bridge::Bridge;
use crate::formats::json::Json;
use crate::formats::scenario::PuzzleKind;
use crate::formats::student::Student;
use crate::formats::view::{Mode, View};
use crate::formats::worksheet::Worksheet;
use crate::formats::{Scenario, link};
use crate::wumpus::{Cave, Square};

/// Week 3's steps, by their tasks.
const ENTAILS: usize = 3;
const CHANCE: usize = 5;
const HEURISTIC: usize = 7;
const PROGRAM: usize = 8;

fn week_3() -> Worksheet {
    Worksheet::from_json(include_str!("../../../tests/cases/worksheet-1.json")).unwrap()
}

fn view(json: &str) -> View {
    View::read(Json::parse(json).unwrap()).unwrap()
}

fn zurg() -> Scenario {
    Scenario::Bridge(Bridge::default())
}

fn cave() -> Scenario {
    Scenario::Cave(Cave::default())
}

fn sign_in(student: Student) -> AttemptAction {
    AttemptAction::SignInAs(Identity { student, ..Identity::default() })
}

fn opened(scenario: &Scenario, json: &str) -> Session {
    Session::from_link(&link::write(scenario, &view(json)))
}

impl Session {
    /// As in a browser whose store is empty, and slow to write.
    fn send(&mut self, action: impl Into<Action>) {
        self.reduce(action.into(), Instant(0));
        while let Some(StoreJob::Read(prefix)) = self.next_job(&Default::default()) {
            self.reduce(Action::Store(News::Read(prefix, Ok(Vec::new()))), Instant(0));
        }
    }

    /// Types over the field, a character at a time.
    fn type_in_bridge(&mut self, field: BridgeField, text: &str) {
        for end in 1..=text.len() {
            self.send(Action::Bridge(Input::Type(field, text[..end].into())));
        }
    }

    fn type_in_cave(&mut self, field: CaveField, text: &str) {
        for end in 1..=text.len() {
            self.send(Action::Cave(Input::Type(field, text[..end].into())));
        }
    }

    fn cross(&mut self, groups: &[&[usize]]) {
        for group in groups {
            for &toy in *group {
                self.send(BridgeAction::Pick(toy));
            }
            self.send(BridgeAction::Send);
        }
    }

    fn finish_zurg(&mut self) {
        self.cross(&[&[0, 1], &[0], &[2, 3], &[1], &[0, 1]]);
    }

    fn the_cave(&self) -> &Rc<Cave> {
        self.board().cave.puzzle().setup()
    }
}
