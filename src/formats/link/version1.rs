//! Reads version 1: a scenario, and then each of the view's settings after its tag.
//! The lists here spell out what that version's numbers meant, so they never change.
//!
//! The tags are: 0 mode, 1 agent, 2 schedule, 3 step, 4 flags, 5 a bit for each mode that is not
//! offered, 6 theme, 7 algorithm, and 8 the note as a text. A default is left out.

use super::bytes::ByteReader;
use super::puzzle;
use crate::formats::scenario::Scenario;
use crate::formats::view::{MAX_STEP, Mode, Theme, View, checked_note};
use crate::search::Algorithm::{AStar, BreadthFirst, DepthFirst, UniformCost};
use crate::wumpus::Agent::{Gambler, Local, Logic};

const MODES: [Mode; 4] = [Mode::Watch, Mode::Play, Mode::Compare, Mode::Check];

pub(super) fn read(payload: &[u8]) -> Option<(Scenario, View)> {
    let bytes = &mut ByteReader(payload);
    let scenario = puzzle::read(bytes)?;
    let mut view = View::default();
    let mut shows_search = false;
    while !bytes.is_empty() {
        match bytes.count()? {
            0 => view.mode = bytes.one_of(&MODES)?,
            1 => {
                view.cave.agent = bytes.one_of(&[None, Some(Local), Some(Logic), Some(Gambler)])?
            }
            2 => view.bridge.schedule = bytes.number().filter(|&number| number < u128::MAX)?,
            3 => view.step = bytes.count().filter(|&step| step <= MAX_STEP)?,
            4 => shows_search = set_switches(&mut view, bits(bytes)?),
            5 => {
                let withheld =
                    MODES.into_iter().zip(bits(bytes)?).filter(|&(_, is_withheld)| is_withheld);
                view.terms.withheld = withheld.map(|(mode, _)| mode).collect();
                view.withhold_later_modes();
            }
            6 => view.theme = bytes.one_of(&[Theme::Auto, Theme::Light, Theme::Dark])?,
            7 => {
                view.bridge.search.algorithm =
                    bytes.one_of(&[DepthFirst, BreadthFirst, UniformCost, AStar])?
            }
            8 => view.terms.note = checked_note(bytes.text()?.into()).ok()?,
            _ => return None,
        }
    }
    view.take_schedule_for_rival();
    view.set_depth_first_switches();
    if shows_search {
        view.move_search_from_compare(scenario.puzzle());
    }
    if matches!(scenario, Scenario::Bridge(_)) && view.terms.offers(Mode::Compare) {
        view.terms.withheld.remove(&Mode::Reason);
    }
    view.terms.offers(view.mode).then_some((scenario, view))
}

/// Lowest first.
fn bits(bytes: &mut ByteReader) -> Option<[bool; 8]> {
    let byte = u8::try_from(bytes.number()?).ok()?;
    Some(std::array::from_fn(|bit| byte >> bit & 1 == 1))
}

/// Gives the `search` flag, which a view no longer has.
fn set_switches(View { terms, cave, .. }: &mut View, switches: [bool; 8]) -> bool {
    let [only, locked, hidden, autoplay, fog, odds, search, tournament] = switches;
    terms.only = only;
    terms.locked = locked;
    terms.hidden = hidden;
    terms.autoplay = autoplay;
    cave.fog = fog;
    cave.odds = odds;
    cave.tournament = tournament;
    search
}
