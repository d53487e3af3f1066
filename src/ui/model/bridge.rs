//! Editing and playing the bridge.

use std::rc::Rc;

use super::{Model, Notice};
use crate::Result;
use crate::bridge::rules::State;
use crate::bridge::{Bridge, Time, Toy, folded};
use crate::words::counted;

pub(in crate::ui) const TOYS_PER_PAGE: usize = 12;
/// More than this cannot be told apart in the scene.
pub(in crate::ui) const MAX_PLAYED_TOYS: usize = 24;

#[derive(Clone)]
pub(in crate::ui) enum BridgeMsg {
    Add,
    Remove(usize),
    /// Shows this page of toys.
    Page(usize),
    /// Shows the schedule or strategy with this number.
    Select(u128),
    Pick(usize),
    Send,
}

/// What is not worth undoing.
#[derive(Default)]
pub(in crate::ui) struct Desk {
    pub page: usize,
    /// The toys chosen for the next crossing.
    pub picked: Vec<usize>,
}

impl Model {
    pub(super) fn update_bridge(&mut self, message: BridgeMsg) {
        let bridge = self.doc.bridge.clone();
        let mut toys = bridge.toys().to_vec();
        match message {
            BridgeMsg::Add => {
                self.bridge.page = toys.len() / TOYS_PER_PAGE;
                let grown = newcomer(&toys).map(|toy| [toys, vec![toy]].concat());
                self.set_toys(grown);
                self.focus.set(Some(".toys li:last-child input"));
            }
            BridgeMsg::Remove(toy) if toys.len() > 1 && toy < toys.len() => {
                toys.remove(toy);
                self.drafts.remove_toy(toy);
                self.set_toys(Ok(toys));
                self.focus.set(Some(".add-toy"));
            }
            BridgeMsg::Pick(toy) if toy < toys.len() => self.pick(toy),
            // The toy may have gone since its button was drawn.
            BridgeMsg::Remove(_) | BridgeMsg::Pick(_) => {}
            BridgeMsg::Page(page) => self.bridge.page = page,
            BridgeMsg::Select(number) => {
                self.view.schedule = number;
                self.drafts.keep_faults();
            }
            BridgeMsg::Send => self.send_across(),
        }
    }

    fn set_toys(&mut self, toys: Result<Vec<Toy>>) {
        match toys
            .and_then(|toys| Bridge::new(toys, self.doc.bridge.capacity(), self.doc.bridge.limit()))
        {
            Ok(bridge) => self.edit(None, |doc| doc.set_bridge(bridge)),
            Err(error) => self.notice = Some(error.into()),
        }
        self.retry_names(None);
    }

    fn pick(&mut self, toy: usize) {
        let (bridge, picked) = (&self.doc.bridge, &mut self.bridge.picked);
        self.playback.seek(f64::MAX);
        self.notice = None;
        if picked.contains(&toy) {
            return picked.retain(|&other| other != toy);
        }
        match State::after(bridge, &self.doc.crossings).allows(bridge, &[toy]) {
            Err(error) => self.notice = Some(error.into()),
            Ok(()) if picked.len() == bridge.capacity() => {
                self.notice = Some(Notice::Text(format!(
                    "The bridge holds only {}. Put one back first.",
                    counted(picked.len(), "toy")
                )))
            }
            Ok(()) => picked.push(toy),
        }
    }

    fn send_across(&mut self) {
        let group = self.bridge.picked.clone();
        let mut state = State::after(&self.doc.bridge, &self.doc.crossings);
        if let Err(error) = state.allows(&self.doc.bridge, &group) {
            return self.notice = Some(error.into());
        }
        state.cross(&self.doc.bridge, &group);
        self.playback.show_moves_after(self.doc.crossings.len());
        self.edit(None, |doc| Rc::make_mut(&mut doc.crossings).push(group));
        if state.is_done() {
            self.finish_game();
        }
    }
}

/// A toy with a free name, a little slower than the last.
fn newcomer(toys: &[Toy]) -> Result<Toy> {
    let taken: Vec<String> = toys.iter().map(|toy| folded(toy.name())).collect();
    let friendly =
        ["Ada", "Cleo", "Dot", "Emil", "Finn", "Gus", "Ivy", "Juno"].into_iter().map(String::from);
    let name = friendly
        .chain((toys.len() + 1..).map(|number| format!("Toy {number}")))
        .find(|name| !taken.contains(&folded(name)));
    let time = toys.last().map_or(Time::default(), Toy::time) + Time::whole(5);
    Toy::new(&name.unwrap_or_default(), time.min(Time::MAX_CROSSING))
}
