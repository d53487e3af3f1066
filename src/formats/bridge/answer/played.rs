//! Playing each reading, to find the one that gets furthest.

use super::mentions::{Answer, Gap, Group, groups, widest_gap};
use super::readings::{self, Reading};
use crate::bridge::Time;
use crate::bridge::rules::{Illegal, Side, State};
use crate::work::Work;

/// How many moves past a fault are kept, to show how they were read.
const SHOWN_AFTER: usize = 8;

pub(super) struct Played<'a> {
    pub reading: Reading<'a>,
    /// Each as it was written, and the toys that cross.
    pub moves: Vec<(Group<'a>, Vec<usize>)>,
    /// How many of them can be made.
    pub legal: usize,
    /// Why the next cannot.
    pub fault: Option<Illegal>,
    pub is_complete: bool,
}

impl Played<'_> {
    /// Any toy can cross alone, so that is no sign of having found the right reading.
    pub(super) fn is_convincing(&self) -> bool {
        let sends_several = self.moves.first().is_some_and(|(_, toys)| toys.len() > 1);
        self.is_complete || (sends_several && !self.reading.is_bold)
    }

    /// Of two readings, the one with more of this is believed.
    pub(super) fn merit(&self) -> (bool, usize, bool, bool) {
        (self.is_complete, self.legal, !self.moves.is_empty(), self.fault.is_none())
    }
}

/// The first reading that is a whole schedule, or else the one that gets furthest.
pub(super) async fn best<'a>(answer: &'a Answer<'a>, work: &Work) -> Played<'a> {
    let mut best: Option<Played> = None;
    for reading in readings::all(answer) {
        work.spend(30 * answer.mentions.len()).await;
        let played = play(answer, reading, work).await;
        match &best {
            _ if played.is_complete => return played,
            Some(best) if !played.is_convincing() || played.merit() <= best.merit() => {}
            _ => best = Some(played),
        }
    }
    best.expect("there is always one reading")
}

async fn play<'a>(answer: &Answer<'_>, reading: Reading<'a>, work: &Work) -> Played<'a> {
    let mut state = State::start(answer.bridge);
    let mut moves: Vec<(Group, Vec<usize>)> = Vec::new();
    let (mut legal, mut fault, mut widest) = (0, None, reading.cut);
    for &group in &reading.groups {
        work.spend(300 * group.len()).await;
        let toys = match reading.bank {
            None => answer.toys(group, |toy| state.side(toy) == state.torch()),
            Some(side) => difference(answer, &state, group, side),
        };
        if let Some(&(last, _)) = moves.last() {
            let between = answer.between(last, group);
            let begins_another =
                || group[0].gap > widest || between.iter().any(|t| t.is_word("solution schedule"));
            let is_over = fault.is_none() && state.is_done() && begins_another();
            if is_over || moves.len() > legal + SHOWN_AFTER {
                break;
            }
            widest = widest.max(group[0].gap);
        } else if toys.is_empty() {
            continue;
        }
        fault = fault.or_else(|| state.allows(answer.bridge, &toys).err());
        if fault.is_none() {
            state.cross(answer.bridge, &toys);
            legal += 1;
        }
        moves.push((group, toys));
    }
    let is_borne_out = !reading.is_bold || answer.bridge.fits(state.time());
    let is_complete = state.is_done() && fault.is_none() && is_borne_out;
    Played { reading, moves, legal, fault, is_complete }
}

/// Who must cross for `group` to be the state after `state`, if it lists the bank on `side` first.
fn difference(answer: &Answer, state: &State, group: Group, side: Side) -> Vec<usize> {
    let widest = widest_gap(group);
    let listed = match answer.is_everyone(group) {
        true if widest >= Gap::Words => groups(group, widest).next().unwrap_or(group),
        // With everyone on one bank, it is the start or else the end.
        true if state.time() == Time::ZERO => return Vec::new(),
        true => return state.on(state.torch()).collect(),
        false => group,
    };
    let mut sides = vec![side.other(); answer.count()];
    answer.toys(listed, |_| true).into_iter().for_each(|toy| sides[toy] = side);
    (0..answer.count()).filter(|&toy| sides[toy] != state.side(toy)).collect()
}
