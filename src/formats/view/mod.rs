//! What a link says besides its scenario: where to look, and what an instructor has allowed.

mod upgrade;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use strum::{IntoStaticStr, VariantArray};

use super::json::{Json, Object, pair};
use super::logic::Working;
use super::program::Program;
use super::scenario::PuzzleKind;
use super::search::{SearchView, read_strategy};
use crate::error::{Result, refuse};
use crate::search::Strategy;
use crate::wumpus::{Agent, Square};

pub(crate) const MAX_NOTE: usize = 500;
/// Past the end of any run, so it also stands for "the end".
pub(crate) const MAX_STEP: usize = 1_000_000_000;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Mode {
    #[default]
    Watch,
    Play,
    Reason,
    Code,
    Check,
    Compare,
}

impl Mode {
    pub(crate) fn of(puzzle: PuzzleKind) -> &'static [Self] {
        match puzzle {
            PuzzleKind::Bridge | PuzzleKind::Wumpus => Self::VARIANTS,
            PuzzleKind::Graph => &[Self::Reason, Self::Code],
            PuzzleKind::Sentences => &[Self::Reason],
        }
    }

    /// Whether the run on show is the student's own, rather than the page's answer.
    pub(crate) fn is_students(self) -> bool {
        matches!(self, Self::Play | Self::Code | Self::Check)
    }
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Theme {
    #[default]
    Auto,
    Light,
    Dark,
}

/// A schedule that the bridge's Compare can play. A view calls it a `strategy`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Rival {
    #[default]
    Fastest,
    Escort,
    Yours,
}

/// What an instructor has chosen for those who open a link.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Terms {
    /// The other puzzle is not offered.
    pub only: bool,
    /// The set-up cannot be edited.
    pub locked: bool,
    /// The answer is hidden until the student has tried.
    pub hidden: bool,
    pub autoplay: bool,
    /// The modes that are not offered.
    pub withheld: BTreeSet<Mode>,
    /// A line of the instructor's own text.
    pub note: String,
}

impl Terms {
    pub(crate) fn offers(&self, mode: Mode) -> bool {
        !self.withheld.contains(&mode)
    }

    pub(crate) fn modes(&self) -> impl Iterator<Item = Mode> {
        Mode::VARIANTS.iter().copied().filter(|&mode| self.offers(mode))
    }

    /// Without the modes that `puzzle` lacks. One that would then have none gets its working.
    pub(crate) fn within(&self, puzzle: PuzzleKind) -> Self {
        let mut terms = self.clone();
        terms
            .withheld
            .extend(Mode::VARIANTS.iter().filter(|mode| !Mode::of(puzzle).contains(mode)));
        if terms.modes().next().is_none() {
            terms.withheld.remove(&Mode::Reason);
        }
        terms
    }

    /// The mode that `puzzle` shows in, when `wanted` is asked for.
    pub(crate) fn mode_for(&self, puzzle: PuzzleKind, wanted: Mode) -> Mode {
        let modes = Mode::of(puzzle);
        if modes.contains(&wanted) { wanted } else { self.within(puzzle).nearest_mode(modes[0]) }
    }

    /// `wanted`, or else the first mode that is offered.
    pub(crate) fn nearest_mode(&self, wanted: Mode) -> Mode {
        const FALLBACKS: [Mode; 6] =
            [Mode::Watch, Mode::Play, Mode::Compare, Mode::Check, Mode::Code, Mode::Reason];
        [wanted].into_iter().chain(FALLBACKS).find(|&mode| self.offers(mode)).unwrap_or(wanted)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct BridgeView {
    /// The rank of the schedule in Watch.
    pub schedule: u128,
    pub rival: Rival,
    pub search: Strategy,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct CaveView {
    /// `None` is the rules' usual agent.
    pub agent: Option<Agent>,
    /// Only what the agent knows is shown.
    pub fog: bool,
    pub odds: bool,
    /// Compare shows the tournament, rather than this cave.
    pub tournament: bool,
    /// The square whose explanation is open.
    pub square: Option<Square>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct View {
    pub mode: Mode,
    pub step: usize,
    pub theme: Theme,
    pub terms: Terms,
    pub bridge: BridgeView,
    pub cave: CaveView,
    pub program: Option<Program>,
    pub logic: Option<Working>,
    pub searching: SearchView,
}

impl View {
    /// Reads the script API's `view`, which links carry too.
    pub(crate) fn read(json: Json) -> Result<Self> {
        let fields = json.object()?;
        let terms = read_terms(&fields)?;
        let mode = terms.nearest_mode(fields.optional("mode", Json::choice)?.unwrap_or_default());
        let bridge = BridgeView {
            schedule: fields.optional("schedule", |rank| rank.large(u128::MAX - 1))?.unwrap_or(0),
            rival: fields.optional("strategy", Json::choice)?.unwrap_or_default(),
            search: read_strategy(&fields)?,
        };
        Ok(Self {
            mode,
            step: fields.optional("step", |step| step.count(0, MAX_STEP))?.unwrap_or(0),
            theme: fields.optional("theme", Json::choice)?.unwrap_or_default(),
            terms,
            bridge,
            cave: CaveView {
                agent: fields.optional("agent", Json::choice)?,
                fog: read_switch(&fields, "fog")?,
                odds: read_switch(&fields, "odds")?,
                tournament: read_switch(&fields, "tournament")?,
                square: fields.optional("square", Json::square)?,
            },
            program: fields.optional("program", |program| Program::read(&program.object()?))?,
            logic: fields.optional("logic", |logic| logic.read("as Share writes it"))?,
            searching: fields
                .optional("searching", |view| view.read("as Share writes it"))?
                .unwrap_or_default(),
        })
    }

    /// Whether it opens in Code, or has Code among modes that were picked out.
    pub(crate) fn needs_engine(&self) -> bool {
        self.mode == Mode::Code
            || (self.terms.offers(Mode::Code) && !self.terms.withheld.is_empty())
    }

    /// The fields that are not as they are by default, in the form that [`View::read`] reads.
    pub(crate) fn written(&self) -> Map<String, Value> {
        let (Value::Object(mut fields), usual) =
            (self.every_field(), Self::default().every_field())
        else {
            return Map::new();
        };
        fields.retain(|key, value| usual[key] != *value);
        fields
    }

    fn every_field(&self) -> Value {
        let Self { mode, step, theme, terms, bridge, cave, program, logic, searching } = self;
        json!({
            "mode": mode,
            "step": step,
            "theme": theme,
            "only": terms.only,
            "locked": terms.locked,
            "hidden": terms.hidden,
            "autoplay": terms.autoplay,
            "modes": terms.modes().collect::<Vec<_>>(),
            "note": terms.note,
            "schedule": bridge.schedule.to_string(),
            "strategy": bridge.rival,
            "algorithm": bridge.search.algorithm,
            "ties": bridge.search.ties,
            "goal": bridge.search.goal,
            "reopen": bridge.search.reopens,
            "graph": bridge.search.is_graph,
            "prune": bridge.search.prunes,
            "agent": cave.agent,
            "fog": cave.fog,
            "odds": cave.odds,
            "tournament": cave.tournament,
            "square": cave.square.map(pair),
            "program": program,
            "logic": logic,
            "searching": searching,
        })
    }
}

fn read_switch(fields: &Object, name: &str) -> Result<bool> {
    Ok(fields.optional(name, Json::switch)?.unwrap_or(false))
}

fn read_terms(fields: &Object) -> Result<Terms> {
    Ok(Terms {
        only: read_switch(fields, "only")?,
        locked: read_switch(fields, "locked")?,
        hidden: read_switch(fields, "hidden")?,
        autoplay: read_switch(fields, "autoplay")?,
        withheld: fields.optional("modes", read_withheld)?.unwrap_or_default(),
        note: fields.optional("note", |note| checked_note(note.text()?))?.unwrap_or_default(),
    })
}

fn read_withheld(offered: Json) -> Result<BTreeSet<Mode>> {
    let offered: Vec<Mode> =
        offered.list()?.into_iter().map(Json::choice).collect::<Result<_>>()?;
    if offered.is_empty() {
        refuse!("at least one must be offered");
    }
    Ok(Mode::VARIANTS.iter().copied().filter(|mode| !offered.contains(mode)).collect())
}

pub(super) fn checked_note(note: String) -> Result<String> {
    if note.chars().nth(MAX_NOTE).is_some() {
        refuse!("it is longer than the limit of {MAX_NOTE} characters");
    }
    Ok(note)
}
