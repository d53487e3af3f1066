//! Each test sends a session the actions that the page would.

mod desk;
mod door;
mod editing;
mod examples;
mod keeping;
mod playback;
mod programs;
mod sitting;
mod terms;

use std::rc::Rc;

use super::bridge::{BridgeAction, BridgeField};
use super::cave::{CaveAction, CaveField, Tool};
use super::*;
use crate::bridge::Bridge;
use crate::formats::json::Json;
use crate::formats::scenario::PuzzleKind;
use crate::formats::view::{Mode, View};
use crate::formats::worksheet::Worksheet;
use crate::formats::{Scenario, link};
use crate::wumpus::{Cave, Square};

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

fn opened(scenario: &Scenario, json: &str) -> Session {
    Session::from_link(&link::write(scenario, &view(json)))
}

impl Session {
    fn send(&mut self, action: impl Into<Action>) {
        self.reduce(action.into());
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
        self.cave().puzzle().setup()
    }
}
