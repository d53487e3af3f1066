//! A session as text, so that it outlives a reload. `docs/formats.md` describes the form.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Session;
use crate::error::{Result, invalid};
use crate::formats::json::{Json, compact};
use crate::formats::scenario::known_version;
use crate::formats::view::View;

const VERSION: u128 = 1;

/// How much of the undo history is kept, in toys, pits and moves. It is written every time.
const KEPT_HISTORY: usize = 1000;

#[derive(Serialize, Deserialize)]
struct Saved {
    version: u128,
    session: Session,
}

impl Session {
    pub(crate) fn save(&self) -> String {
        compact(&Saved { version: VERSION, session: self.trimmed() })
    }

    fn trimmed(&self) -> Self {
        let outside = self.outside.as_ref().map(|outside| outside.trimmed().into());
        Self { history: Rc::new(self.history.recent(KEPT_HISTORY)), outside, ..self.clone() }
    }

    fn repair(&mut self) {
        Rc::make_mut(&mut self.bridge).repair();
        Rc::make_mut(&mut self.cave).repair();
    }

    /// Whether the two differ by no more than a part of a step, which is not worth saving again.
    pub(crate) fn saves_as(&self, other: &Self) -> bool {
        self.playhead.cue() == other.playhead.cue()
            && *self == Self { playhead: self.playhead, ..other.clone() }
    }

    /// For a session that was saved before there were Reason and Code.
    fn move_to_new_modes(&mut self) {
        Rc::make_mut(&mut self.terms).keep_to_released_modes();
        let View { mode, terms, mut bridge, .. } = self.view().opened_in(self.shown);
        bridge.use_released_switches();
        (self.mode, self.terms) = (mode, terms.into());
        Rc::make_mut(&mut self.bridge).change(|state| state.view = bridge);
    }

    pub(crate) fn from_saved(text: &str) -> Result<Self> {
        let fields = Json::parse(text)?.object()?;
        fields.required("version", |version| known_version(version.number()?, VERSION))?;
        let Saved { mut session, .. } =
            serde_json::from_str(text).map_err(|error| invalid!("{error}"))?;
        if fields.required("session", Json::object)?.get("code")?.is_none() {
            session.move_to_new_modes();
        }
        session.repair();
        session.own_mut().repair();
        Ok(session)
    }
}
