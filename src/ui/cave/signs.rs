//! The signs on a cave's squares: what was sensed on the lit ones, and in chalk on the dark ones,
//! what is believed.

use yew::prelude::*;

use super::geometry::{offset, stamped};
use super::picture::{Belief, Picture, is_detailed};
use crate::ui::svg::{Point, place};
use crate::wumpus::Square;
use crate::wumpus::world::Squares;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Sign {
    /// Its drawing in `static/art.svg`, and the class that colours it.
    pub name: &'static str,
    /// What stands for it in a large cave, from a square's centre.
    pub shape: &'static str,
    pub meaning: &'static str,
}

const RING: &str = "m-26 0a26 26 0 0 0 52 0 26 26 0 0 0-52 0";
const TRIANGLE: &str = "m0-30 30 56h-60z";

/// In a large cave the two make a cross, so a square can show both.
pub(super) const BREEZE: Sign =
    Sign { name: "breeze", shape: "m-42-13h84v26h-84z", meaning: "breeze" };
pub(super) const STENCH: Sign =
    Sign { name: "stench", shape: "m-13-42h26v84h-26z", meaning: "stench" };

impl From<Belief> for Sign {
    fn from(belief: Belief) -> Self {
        let (name, shape) = match belief {
            Belief::Safe => ("is-safe", "m-28 2 20 22 36-46"),
            Belief::MaybePit => ("maybe-pit", RING),
            Belief::Pit => ("is-pit", RING),
            Belief::MaybeWumpus => ("maybe-wumpus", TRIANGLE),
            Belief::Wumpus => ("is-wumpus", TRIANGLE),
        };
        Self { name, shape, meaning: belief.words() }
    }
}

impl Sign {
    pub(super) fn drawn(self, transform: String) -> Html {
        html! { <use href={format!("#{}", self.name)} class={self.name} {transform} /> }
    }

    pub(super) fn plain(self, d: String) -> Html {
        html! { <path class={classes!("plain", self.name)} {d} /> }
    }

    /// Its meaning, for where there is little room.
    pub(super) fn brief(self) -> &'static str {
        match self.name {
            "maybe-pit" => "pit?",
            "is-pit" => "pit",
            "maybe-wumpus" => "wumpus?",
            "is-wumpus" => "wumpus",
            _ => self.meaning,
        }
    }

    /// Where in its square it goes, and how large. Signs of the wumpus keep to the right.
    pub(super) fn spot(self, has_company: bool, is_crowded: bool) -> (Point, f64) {
        let side =
            if matches!(self.name, "stench" | "maybe-wumpus" | "is-wumpus") { 1.0 } else { -1.0 };
        let edge = if self == BREEZE || self == STENCH { 1.0 } else { -1.0 };
        match (is_crowded, has_company) {
            (true, _) => ((29.0 * side, 31.0 * edge), 0.72),
            (false, true) => ((21.0 * side, 17.0 * side), 1.0),
            (false, false) => ((0.0, 0.0), 1.35),
        }
    }
}

/// Every sign but the percepts on the `busy` square, which [`Life`](super::life::Life) stirs.
pub(super) fn signs(picture: &Picture, busy: Option<Square>) -> Html {
    let size = picture.size();
    let still =
        |squares: Squares| squares - busy.filter(|_| is_detailed(size)).into_iter().collect();
    let percepts =
        [(BREEZE, still(picture.knowledge.breezy())), (STENCH, still(picture.knowledge.smelly()))];
    // The odds say all that a belief in danger would, so they replace any but a player's own.
    let beliefs = picture.beliefs.iter().filter(|(belief, _)| {
        picture.odds.is_none() || picture.is_marked || *belief == Belief::Safe
    });
    let groups: Vec<(Sign, Squares)> = percepts
        .into_iter()
        .chain(beliefs.map(|&(belief, squares)| (belief.into(), squares)))
        .collect();
    let crowded = picture.occupied() | picture.numbered() | Squares::only(picture.cave.start());
    let drawn = |sign: Sign, square: Square| {
        let has_company =
            groups.iter().any(|(other, squares)| *other != sign && squares.has(square));
        let (shift, scale) = sign.spot(has_company, crowded.has(square));
        let transform = place(offset(square, shift), scale);
        html! { <use key={size.index(square)} href={format!("#{}", sign.name)} {transform} /> }
    };
    html! {
        for (sign, squares) in &groups {
            <g class={sign.name}>
                if is_detailed(size) {
                    { for squares.iter().map(|square| drawn(*sign, square)) }
                } else {
                    { sign.plain(stamped(sign.shape, squares)) }
                }
            </g>
        }
    }
}
