//! What the views in old links, worksheets and tabs meant, said in today's fields.

use serde_json::{Map, Value, json};

use super::{Mode, Rival, View};
use crate::error::Result;
use crate::formats::json::Json;
use crate::formats::scenario::PuzzleKind;
use crate::search::Algorithm;

impl View {
    /// As a worksheet of version 1 and a link of version 2 mean it.
    pub(crate) fn read_old(json: Json, puzzle: PuzzleKind) -> Result<Self> {
        let fields = json.object()?;
        let mut view = Self::read(json)?;
        if fields.get("strategy")?.is_none() {
            view.take_schedule_for_rival();
        }
        if fields.get("graph")?.or(fields.get("prune")?).is_none() {
            view.set_depth_first_switches();
        }
        if fields.optional("search", Json::switch)? == Some(true) {
            view.move_search_from_compare(puzzle);
        }
        Ok(view)
    }

    /// With each field spelt out that [`View::read_old`] would otherwise guess.
    pub(crate) fn written_as_old(&self) -> Map<String, Value> {
        let mut fields = self.written();
        if self.mode == Mode::Compare && self.bridge.schedule > 0 {
            fields.insert("strategy".into(), json!(self.bridge.rival));
        }
        if self.bridge.search.algorithm == Algorithm::DepthFirst {
            fields.insert("graph".into(), json!(self.bridge.search.is_graph));
        }
        fields
    }

    /// Compare had no `strategy`, and `schedule` picked one.
    pub(crate) fn take_schedule_for_rival(&mut self) {
        if self.mode != Mode::Compare {
            return;
        }
        self.bridge.rival = match std::mem::take(&mut self.bridge.schedule) {
            0 => Rival::Fastest,
            1 => Rival::Escort,
            _ => Rival::Yours,
        };
    }

    /// There were no switches, and depth-first alone was a tree search that prunes.
    pub(crate) fn set_depth_first_switches(&mut self) {
        let search = &mut self.bridge.search;
        search.prunes = search.algorithm == Algorithm::DepthFirst;
        search.is_graph = !search.prunes;
    }

    /// The searches were a part of the bridge's Compare, which a flag showed.
    pub(crate) fn move_search_from_compare(&mut self, puzzle: PuzzleKind) {
        if puzzle == PuzzleKind::Bridge && self.terms.offers(Mode::Compare) {
            self.terms.withheld.remove(&Mode::Reason);
            if self.mode == Mode::Compare {
                self.mode = Mode::Reason;
            }
        }
    }

    /// There were no Reason and Code, so a choice of modes does not take them in.
    pub(crate) fn withhold_later_modes(&mut self) {
        if !self.terms.withheld.is_empty() {
            self.terms.withheld.extend([Mode::Reason, Mode::Code]);
        }
    }
}
