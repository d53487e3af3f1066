//! Several agents on the same seeded caves.

use super::agent::Agent;
use super::play::play;
use crate::error::Result;
use crate::work::Work;
use crate::wumpus::world::{Cave, Dice, Outcome, Rules, Run, Setting};

pub(crate) const MAX_CAVES: usize = 100_000;

/// Cave `i` is the `any` cave of seed `first_seed + i`, so each can be made again alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Draw {
    pub setting: Setting,
    pub first_seed: u64,
    pub caves: usize,
}

impl Draw {
    pub(crate) fn seed(&self, index: usize) -> u64 {
        self.first_seed.wrapping_add(index as u64)
    }

    pub(crate) fn cave(&self, index: usize) -> Cave {
        Cave::random(self.setting, &mut Dice::new(self.seed(index)))
    }

    /// Exercise rules keep no score.
    pub(crate) fn is_scored(&self) -> bool {
        self.setting.rules() == Rules::Textbook
    }
}

/// How one agent did in one cave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    /// There is none if the run was cut off.
    pub outcome: Option<Outcome>,
    /// The score, or where none is kept, the number of queries.
    pub measure: i32,
}

impl Record {
    pub(crate) fn of(run: &Run) -> Self {
        Self {
            outcome: run.outcome(),
            measure: run.score().unwrap_or_else(|| run.queries() as i32),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Player {
    Ours(Agent),
    /// A student's program.
    Yours,
}

pub(crate) struct Standing {
    pub player: Player,
    pub records: Vec<Record>,
}

impl Standing {
    pub(crate) fn measure(&self) -> Estimate {
        Estimate::of(self.records.iter().map(|record| f64::from(record.measure)))
    }

    /// The share of the games that ended this way.
    pub(crate) fn share(&self, outcome: Option<Outcome>) -> Estimate {
        Estimate::of(self.records.iter().map(|record| f64::from(record.outcome == outcome)))
    }
}

/// A mean, and half the width of its 95% interval by the normal approximation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Estimate {
    pub mean: f64,
    pub margin: f64,
}

impl Estimate {
    pub(crate) fn of(values: impl ExactSizeIterator<Item = f64> + Clone) -> Self {
        let count = values.len() as f64;
        let mean = values.clone().sum::<f64>() / count;
        let variance =
            values.map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0).max(1.0);
        Self { mean, margin: 1.96 * (variance / count).sqrt() }
    }
}

/// Who did best: by score, or where none is kept, by how often the gold was found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Lead {
    Clear(Player),
    Tie(Vec<Player>),
    /// None of these is clearly behind another.
    TooClose(Vec<Player>),
}

/// How far one player is ahead of another. It is taken cave by cave, which leaves out most of the
/// luck of the draw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Gain {
    pub ahead: Player,
    pub behind: Player,
    pub by: Estimate,
}

pub(crate) struct Tournament {
    pub draw: Draw,
    pub standings: Vec<Standing>,
    /// The caves that did not end the same way for all.
    pub disputed: Vec<usize>,
}

impl Tournament {
    /// `yours` are the records of a student's agent, one for each cave.
    pub(crate) async fn play(
        draw: Draw,
        agents: &[Agent],
        yours: Option<Vec<Record>>,
        work: &Work,
    ) -> Result<Self> {
        let mut standings: Vec<Standing> = agents
            .iter()
            .map(|&agent| Standing { player: Player::Ours(agent), records: Vec::new() })
            .collect();
        standings.extend(yours.map(|records| Standing { player: Player::Yours, records }));
        let mut disputed = Vec::new();
        for index in 0..draw.caves {
            work.report(index, draw.caves);
            let cave = draw.cave(index);
            for (standing, &agent) in standings.iter_mut().zip(agents) {
                standing.records.push(Record::of(&play(&cave, agent, work).await?.run));
            }
            let outcome = |standing: &Standing| standing.records[index].outcome;
            if standings.windows(2).any(|pair| outcome(&pair[0]) != outcome(&pair[1])) {
                disputed.push(index);
            }
            work.spend(10 * draw.setting.size().area()).await;
        }
        Ok(Self { draw, standings, disputed })
    }

    fn gain(&self, ahead: &Standing, behind: &Standing) -> Gain {
        let merit = |record: &Record| match self.draw.is_scored() {
            true => f64::from(record.measure),
            false => f64::from(record.outcome == Some(Outcome::Gold)),
        };
        let pairs = ahead.records.iter().zip(&behind.records);
        let by = Estimate::of(pairs.map(|(one, other)| merit(one) - merit(other)));
        Gain { ahead: ahead.player, behind: behind.player, by }
    }

    fn gains(&self) -> impl Iterator<Item = Gain> {
        let over_all = move |one| self.standings.iter().map(move |other| self.gain(one, other));
        self.standings.iter().flat_map(over_all)
    }

    /// Those whose intervals lie above 0. One cave has no interval to speak of.
    pub(crate) fn clear_gains(&self) -> Vec<Gain> {
        self.gains().filter(|gain| self.draw.caves > 1 && gain.by.mean > gain.by.margin).collect()
    }

    pub(crate) fn lead(&self) -> Lead {
        let clear = self.clear_gains();
        let players = self.standings.iter().map(|standing| standing.player);
        let unbeaten: Vec<Player> =
            players.filter(|&player| clear.iter().all(|gain| gain.behind != player)).collect();
        let is_among = |gain: &Gain| [gain.ahead, gain.behind].iter().all(|p| unbeaten.contains(p));
        match unbeaten[..] {
            [winner] => Lead::Clear(winner),
            _ if self.gains().filter(is_among).all(|gain| gain.by.mean == 0.0) => {
                Lead::Tie(unbeaten)
            }
            _ => Lead::TooClose(unbeaten),
        }
    }
}
