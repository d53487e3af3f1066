//! What a picture of a cave is to show, apart from how it is drawn.

use std::rc::Rc;

use crate::state::cave::Mark;
use crate::text::words::percent;
use crate::wumpus::reasoning::{Inference, Knowledge, Shot};
use crate::wumpus::world::{Size, Squares};
use crate::wumpus::{Beliefs, Cave, Rules, Square};

/// Past this many squares a side, drawings and numbers would be too small to read.
pub(super) const MAX_DETAILED_SIDE: usize = 16;
/// Up to here, every square has room for its odds.
const MAX_ROOMY_SIDE: usize = 8;

/// How much larger than their squares the pieces of a large cave are drawn, so as to be seen.
pub(super) const MAGNIFIED: f64 = 2.2;

pub(super) fn is_detailed(size: Size) -> bool {
    size.rows.max(size.cols) <= MAX_DETAILED_SIDE
}

pub(super) fn is_roomy(size: Size) -> bool {
    size.rows.max(size.cols) <= MAX_ROOMY_SIDE
}

/// Something that is believed of a square that has not been visited.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Belief {
    Safe,
    MaybePit,
    Pit,
    MaybeWumpus,
    Wumpus,
}

impl Belief {
    pub(super) fn words(self) -> &'static str {
        match self {
            Self::Safe => "safe",
            Self::MaybePit => "maybe a pit",
            Self::Pit => "certainly a pit",
            Self::MaybeWumpus => "maybe the wumpus",
            Self::Wumpus => "certainly the wumpus",
        }
    }
}

#[derive(Clone, PartialEq)]
pub(super) struct Picture {
    pub cave: Rc<Cave>,
    pub knowledge: Rc<Knowledge>,
    /// The true cave shows through the dark.
    pub is_revealed: bool,
    /// The percepts were sensed in this cave, rather than made up, so its contents may show.
    pub is_sensed: bool,
    pub beliefs: Vec<(Belief, Squares)>,
    pub odds: Option<Rc<Beliefs>>,
    /// The beliefs are a player's own marks.
    pub is_marked: bool,
    /// The squares whose percepts a proof uses.
    pub lit: Squares,
    pub selected: Option<Square>,
}

impl Picture {
    /// The true cave and the percepts, with nothing drawn on them.
    pub(super) fn plain(cave: &Rc<Cave>, knowledge: &Rc<Knowledge>) -> Self {
        Self {
            cave: cave.clone(),
            knowledge: knowledge.clone(),
            is_revealed: true,
            is_sensed: true,
            beliefs: Vec::new(),
            odds: None,
            is_marked: false,
            lit: Squares::NONE,
            selected: None,
        }
    }

    /// With an agent's conclusions. Only squares beside a warning are marked as suspect.
    pub(super) fn with_conclusions(self, inference: Inference) -> Self {
        let knowledge = &self.knowledge;
        let (pits, wumpus) = match inference {
            Inference::Complete => {
                (knowledge.certain_pits(), knowledge.certain_wumpus().into_iter().collect())
            }
            Inference::Local => (Squares::NONE, Squares::NONE),
        };
        let beliefs = vec![
            (Belief::Safe, knowledge.unexplored(inference)),
            (Belief::MaybePit, knowledge.frontier() - pits),
            (Belief::Pit, pits),
            (
                Belief::MaybeWumpus,
                (knowledge.suspects(inference) & knowledge.smelly().spread()) - wumpus,
            ),
            (Belief::Wumpus, wumpus),
        ];
        Self { beliefs, ..self }
    }

    /// With a player's own marks.
    pub(super) fn with_marks(self, marks: &[(Square, Mark)]) -> Self {
        let marked = |wanted| {
            let squares =
                marks.iter().filter(|&&(_, mark)| mark == wanted).map(|&(square, _)| square);
            squares.collect::<Squares>() - self.knowledge.visited()
        };
        let beliefs = vec![
            (Belief::Safe, marked(Mark::Safe)),
            (Belief::MaybePit, marked(Mark::Pit)),
            (Belief::MaybeWumpus, marked(Mark::Wumpus)),
        ];
        Self { beliefs, is_marked: true, ..self }
    }

    pub(super) fn size(&self) -> Size {
        self.cave.setting().size()
    }

    /// The squares that have been stood on, even fatally.
    pub(super) fn trodden(&self) -> Squares {
        self.knowledge.visited() | Squares::only(self.knowledge.robot().pose.at)
    }

    /// The squares whose contents show.
    pub(super) fn seen(&self) -> Squares {
        match self {
            Self { is_sensed: false, .. } => Squares::NONE,
            Self { is_revealed: true, .. } => Squares::all(self.size()),
            _ => self.trodden(),
        }
    }

    pub(super) fn is_wumpus_dead(&self) -> bool {
        self.knowledge.has_seen_dead()
            || self.knowledge.shot() == Some(Shot::At(self.cave.wumpus()))
    }

    /// Where the gold lies, unless the robot carries it.
    pub(super) fn gold(&self) -> Option<Square> {
        let is_carried = self.cave.rules() == Rules::Textbook && self.knowledge.robot().has_gold;
        (!is_carried).then(|| self.cave.gold())
    }

    /// The squares that a breeze or a stench casts doubt on.
    pub(super) fn warned(&self) -> Squares {
        let knowledge = &self.knowledge;
        knowledge.frontier()
            | (knowledge.suspects(Inference::Complete) & knowledge.smelly().spread())
    }

    /// The squares that have odds but no room to show them. They all have the same odds.
    pub(super) fn unnumbered(&self) -> Squares {
        if is_roomy(self.size()) {
            return Squares::NONE;
        }
        let far = Squares::all(self.size()) - self.knowledge.clear() - self.warned();
        // An arrow that missed has cleared some of them of the wumpus.
        let suspects = far & self.knowledge.suspects(Inference::Complete);
        if suspects.is_empty() { far } else { suspects }
    }

    /// The squares that show their odds as numbers.
    pub(super) fn numbered(&self) -> Squares {
        if self.odds.is_none() || !is_detailed(self.size()) {
            return Squares::NONE;
        }
        let safe = self.knowledge.safe(Inference::Complete);
        Squares::all(self.size()) - safe - self.trodden() - self.unnumbered()
    }

    /// The squares on which a pit, the wumpus or the gold shows.
    pub(super) fn occupied(&self) -> Squares {
        let pieces: Squares = self.gold().into_iter().chain([self.cave.wumpus()]).collect();
        (*self.cave.pit_set() | pieces) & self.seen()
    }

    /// A square, for those who cannot see it.
    pub(super) fn describe(&self, square: Square) -> String {
        let Self { cave, knowledge, .. } = self;
        let is_trodden = knowledge.visited().has(square) || square == knowledge.robot().pose.at;
        let shows = self.is_sensed && (self.is_revealed || is_trodden);
        let wumpus = if self.is_wumpus_dead() { "the dead wumpus" } else { "the wumpus" };
        let facts = [
            (square == knowledge.robot().pose.at, "the robot"),
            (square == cave.start(), "the start"),
            (shows && cave.pit_set().has(square), "a pit"),
            (shows && square == cave.wumpus(), wumpus),
            (shows && Some(square) == self.gold(), "the gold"),
            (true, if is_trodden { "visited" } else { "unvisited" }),
            (knowledge.breezy().has(square), "breeze"),
            (knowledge.smelly().has(square), "stench"),
        ];
        let beliefs =
            self.beliefs.iter().map(|(belief, squares)| (squares.has(square), belief.words()));
        let mut words = cave.setting().label(square);
        for (_, fact) in facts.into_iter().chain(beliefs).filter(|&(holds, _)| holds) {
            words.extend([", ", fact]);
        }
        if let Some(odds) = self.odds.as_ref().filter(|odds| !is_trodden && odds.risk(square) > 0.0)
        {
            words += &format!(
                ", pit {}, wumpus {}",
                percent(odds.pit(square)),
                percent(odds.wumpus(square))
            );
        }
        words
    }
}
