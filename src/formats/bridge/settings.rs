//! Labels that give the limit or the capacity, rather than name a toy.

use super::found::Found;
use super::numbers::Numbers;
use crate::bridge::Time;
use crate::error::Result;
use crate::formats::input::{is_one_of, label_words};

const PEOPLE: &str = "people persons toys players crossers";
const FILLERS: &str = "the a of in is at per on once bridge can only crossing crossings upper size";
const LIMITS: &str = "limit timelimit deadline budget maxtime totaltime";
const LIGHTS: &str = "torch flashlight lamp lantern light battery";
const SPANS: &str = "time life lasts burns duration minutes mins min seconds";
const BOUNDS: &str = "max maximum most total allowed available target goal";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Setting {
    Capacity,
    Limit,
}

impl Setting {
    /// What a label such as `Total-Time` or `Bridge capacity` sets. Every word must fit, so that
    /// `Max` and `Speed Limit Sam` stay toys.
    pub(super) fn labelled(label: &str) -> Option<Self> {
        let words = label_words(label);
        let has = |known: &str| words.iter().any(|word| is_one_of(word, known));
        let vocabulary = [PEOPLE, FILLERS, LIMITS, LIGHTS, SPANS, BOUNDS, "capacity holds"];
        let is_known = |word: &&str| vocabulary.iter().any(|known| is_one_of(word, known));
        if label.contains(|c: char| c.is_ascii_digit()) || !words.iter().all(is_known) {
            None
        } else if has("capacity holds") || (has(PEOPLE) && has("max maximum most at per limit")) {
            Some(Self::Capacity)
        } else {
            (has(LIMITS) || (has(SPANS) && (has(BOUNDS) || has(LIGHTS)))).then_some(Self::Limit)
        }
    }

    /// Whether `label` could as well be a toy's name as give the limit.
    pub(super) fn may_be_limit(label: &str) -> bool {
        is_one_of(label, LIGHTS) || is_one_of(label, "total time")
    }

    pub(super) fn counts_toys(label: &str) -> bool {
        let counts =
            |word: &&str| is_one_of(word, PEOPLE) || is_one_of(word, "n number num of count");
        label_words(label).iter().all(counts)
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Capacity => "capacity",
            Self::Limit => "limit",
        }
    }

    pub(super) fn apply(self, value: &str, found: &mut Found) -> Result<()> {
        match self {
            Self::Capacity => found.set_capacity(value),
            Self::Limit if is_one_of(value, "none") => found.set_limit(None),
            Self::Limit => {
                let limit = Numbers::surveying([value].into_iter()).time(value, Time::MAX_LIMIT);
                found.set_limit(Some(limit.map_err(|error| error.at("limit"))?))
            }
        }
    }
}
