//! What a link says besides its scenario: where to look, and what an instructor has allowed.

use super::json::Json;
use crate::Result;
use crate::bridge::search::Algorithm;
use crate::error::refuse;
use crate::words::{Named, names};
use crate::wumpus::Agent;

pub(crate) const MAX_NOTE: usize = 500;
pub(crate) const MAX_STEP: usize = 1_000_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Mode {
    #[default]
    Watch,
    Play,
    Compare,
    Check,
}

names!(Mode { Watch => "watch", Play => "play", Compare => "compare", Check => "check" });

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Theme {
    #[default]
    Auto,
    Light,
    Dark,
}

names!(Theme { Auto => "auto", Light => "light", Dark => "dark" });

/// The switches of a view. All are off by default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flag {
    /// The other puzzle is not offered.
    Only,
    /// The set-up cannot be edited.
    Locked,
    /// The answer is hidden until the student has tried.
    Hidden,
    Autoplay,
    /// The cave shows only what the agent knows.
    Fog,
    Odds,
    /// The bridge's Compare shows the search.
    Search,
    /// The cave's Compare shows the tournament.
    Tournament,
}

names!(Flag { Only => "only", Locked => "locked", Hidden => "hidden", Autoplay => "autoplay", Fog => "fog", Odds => "odds", Search => "search", Tournament => "tournament" });

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct View {
    pub mode: Mode,
    /// `None` is the rules' usual agent.
    pub agent: Option<Agent>,
    pub algorithm: Algorithm,
    pub schedule: u128,
    pub step: usize,
    pub theme: Theme,
    /// A line of the instructor's own text.
    pub note: String,
    /// A bit for each [`Flag`] that is on.
    pub(super) flags: u8,
    /// A bit for each [`Mode`] that is not offered. Never all of them.
    pub(super) withheld: u8,
}

impl View {
    pub(crate) fn has(&self, flag: Flag) -> bool {
        self.flags >> flag as u8 & 1 == 1
    }

    pub(crate) fn set(&mut self, flag: Flag, on: bool) {
        self.flags = self.flags & !(1 << flag as u8) | u8::from(on) << flag as u8;
    }

    pub(crate) fn offers(&self, mode: Mode) -> bool {
        self.withheld >> mode as u8 & 1 == 0
    }

    /// The last mode on offer cannot be withheld.
    pub(crate) fn offer(&mut self, mode: Mode, offered: bool) {
        let before = self.withheld;
        self.withheld = before & !(1 << mode as u8) | u8::from(!offered) << mode as u8;
        match Mode::ALL.iter().find(|&&mode| self.offers(mode)) {
            None => self.withheld = before,
            Some(&first) if !self.offers(self.mode) => (self.mode, self.step) = (first, 0),
            Some(_) => {}
        }
    }

    pub(crate) fn read(json: Json) -> Result<Self> {
        let fields = json.object()?;
        let mut view = Self {
            mode: fields.optional("mode", Json::choice)?.unwrap_or_default(),
            agent: fields.optional("agent", Json::choice)?,
            algorithm: fields.optional("algorithm", Json::choice)?.unwrap_or_default(),
            schedule: fields.optional("schedule", |rank| rank.large(u128::MAX - 1))?.unwrap_or(0),
            step: fields.optional("step", |step| step.count(0, MAX_STEP))?.unwrap_or(0),
            theme: fields.optional("theme", Json::choice)?.unwrap_or_default(),
            note: fields.optional("note", |note| checked_note(note.text()?))?.unwrap_or_default(),
            ..Self::default()
        };
        for &flag in Flag::ALL {
            view.set(flag, fields.optional(flag.name(), Json::flag)?.unwrap_or(false));
        }
        if let Some(modes) = fields.optional("modes", |modes| {
            modes.list()?.into_iter().map(Json::choice).collect::<Result<Vec<Mode>>>()
        })? {
            if modes.is_empty() {
                refuse!("modes: at least one must be offered");
            }
            Mode::ALL.iter().for_each(|mode| view.offer(*mode, modes.contains(mode)));
        }
        Ok(view)
    }
}

pub(super) fn checked_note(note: String) -> Result<String> {
    if note.chars().nth(MAX_NOTE).is_some() {
        refuse!("it is longer than the limit of {MAX_NOTE} characters");
    }
    Ok(note)
}
