//! The words that answers use beside the toys' names.

use crate::bridge::rules::Side;
use crate::formats::input::{is_one_of, label_words};

pub(super) const OVER: &str = "forward forwards fwd lr ltr";
pub(super) const BACK: &str = "back backward backwards return returns returned returning rl rtl";
pub(super) const MOVING: &str = "cross crosses crossed crossing go goes went going walk walks \
    walked move moves moved come comes came travel travels run runs send sends sent bring brings \
    brought carry carries take takes took taking over across head heads escort escorts";
pub(super) const UNITS: &str = "min mins minute minutes m s sec seconds hours";
pub(super) const THINGS: &str = "torch flashlight light lamp lantern bridge time total cost";
const PROSE: &str = "the a an to from of in on at for it is are was by next first finally now \
    again last both together alone his her their side bank other times clock elapsed \
    so far t toy toys person people start end done state step trip which that after remaining \
    remain has have nil none true false yes no battery solution schedule answer result";
pub(super) const EXPLAINING: &str = "because since must should need needs trick idea key note why";
pub(super) const THROWING: &str = "throw throws threw toss tosses tossed";
pub(super) const PRONOUNS: &str = "he she they him them";
pub(super) const TOTALS: &str =
    "answer result t total time cost minutes min mins takes took elapsed";

pub(super) fn bank(word: &str) -> Option<Side> {
    let left = is_one_of(word, "left l west").then_some(Side::Left);
    left.or(is_one_of(word, "right r east").then_some(Side::Right))
}

pub(super) fn is_known(word: &str) -> bool {
    let is_listed = |part: &str| {
        let lists = [OVER, BACK, MOVING, UNITS, THINGS, PRONOUNS, PROSE];
        bank(part).is_some() || lists.iter().any(|known| is_one_of(part, known))
    };
    let has_digits = word.contains(|c: char| c.is_ascii_digit());
    (!has_digits && label_words(word).into_iter().all(is_listed)) || is_one_of(word, "l2r r2l")
}
