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
    pub outcome: Outcome,
    /// The score, or where none is kept, the number of queries.
    pub measure: i32,
}

impl Record {
    pub(crate) fn of(run: &Run) -> Self {
        Self {
            outcome: run.outcome().unwrap_or(Outcome::GaveUp),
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
    pub(crate) fn share(&self, outcome: Outcome) -> Estimate {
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
    fn of(values: impl ExactSizeIterator<Item = f64> + Clone) -> Self {
        let count = values.len() as f64;
        let mean = values.clone().sum::<f64>() / count;
        let variance = values.map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
        Self { mean, margin: 1.96 * (variance / count).sqrt() }
    }
}

/// Who did best: by score, or where none is kept, by how often the gold was found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Lead {
    Clear(Player),
    Tie(Vec<Player>),
    /// The leader's interval overlaps those of the others listed.
    TooClose(Vec<Player>),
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

    pub(crate) fn lead(&self) -> Lead {
        let merit = |standing: &Standing| {
            if self.draw.is_scored() { standing.measure() } else { standing.share(Outcome::Gold) }
        };
        let mut contenders: Vec<(Player, Estimate)> =
            self.standings.iter().map(|standing| (standing.player, merit(standing))).collect();
        let merits = contenders.iter().map(|&(_, merit)| merit);
        let Some(best) = merits.max_by(|a, b| a.mean.total_cmp(&b.mean)) else {
            return Lead::Tie(Vec::new());
        };
        contenders.retain(|(_, merit)| merit.mean + merit.margin >= best.mean - best.margin);
        let agents: Vec<Player> = contenders.iter().map(|&(agent, _)| agent).collect();
        match agents[..] {
            [winner] => Lead::Clear(winner),
            _ if contenders.iter().all(|(_, merit)| merit.mean == best.mean) => Lead::Tie(agents),
            _ => Lead::TooClose(agents),
        }
    }
}
