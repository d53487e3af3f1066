//! All three agents on the same seeded caves.

use super::agent::{self, Agent};
use super::cave::{Cave, Rules, Setting};
use super::game::{Action, Outcome};
use super::generate::{self, Dice};
use crate::Result;
use crate::words::Named;
use crate::work::Work;

pub(crate) const MAX_CAVES: usize = 100_000;

/// Cave `i` is the `any` cave of seed `first_seed + i`, so each can be made again alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Fixture {
    pub setting: Setting,
    pub first_seed: u64,
    pub caves: usize,
}

impl Fixture {
    pub(crate) fn cave(&self, index: usize) -> Cave {
        generate::any(&self.setting, &mut Dice::new(self.first_seed + index as u64))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    pub outcome: Outcome,
    /// The score, or under exercise rules, which keep none, the number of queries.
    pub measure: i32,
}

pub(crate) struct Tournament {
    pub fixture: Fixture,
    pub standings: Vec<Standing>,
    /// The caves that did not end the same way for all.
    pub disputed: Vec<usize>,
}

pub(crate) struct Standing {
    pub agent: Agent,
    pub games: Vec<Game>,
    pub mean: f64,
    /// Half the width of the mean's 95% interval, by the normal approximation.
    pub margin: f64,
    /// How many games had each of [`Outcome::ALL`].
    pub outcomes: [usize; 3],
}

impl Tournament {
    pub(crate) async fn play(fixture: Fixture, agents: &[Agent], work: &Work) -> Result<Self> {
        let mut games = vec![Vec::new(); agents.len()];
        let mut disputed = Vec::new();
        for index in 0..fixture.caves {
            work.report(index, fixture.caves);
            let cave = fixture.cave(index);
            for (&agent, games) in agents.iter().zip(&mut games) {
                let run = agent::play(&cave, agent, work).await?;
                let queries = || {
                    run.steps.iter().filter(|step| matches!(step.action, Action::Query(_))).count()
                        as i32
                };
                games.push(Game {
                    outcome: run.outcome().unwrap_or(Outcome::GaveUp),
                    measure: run.score().unwrap_or_else(queries),
                });
            }
            if games.iter().any(|other| other[index].outcome != games[0][index].outcome) {
                disputed.push(index);
            }
            work.spend(10 * fixture.setting.size.area()).await;
        }
        Ok(Self {
            fixture,
            standings: agents
                .iter()
                .zip(games)
                .map(|(&agent, games)| Standing::of(agent, games))
                .collect(),
            disputed,
        })
    }

    pub(crate) fn measure(&self) -> &'static str {
        if self.fixture.setting.rules == Rules::Textbook { "score" } else { "queries" }
    }
}

impl Standing {
    fn of(agent: Agent, games: Vec<Game>) -> Self {
        let count = games.len() as f64;
        let mean = games.iter().map(|game| f64::from(game.measure)).sum::<f64>() / count;
        let squares: f64 =
            games.iter().map(|game| f64::from(game.measure) - mean).map(|gap| gap * gap).sum();
        let mut outcomes = [0; 3];
        games.iter().for_each(|game| outcomes[game.outcome.position()] += 1);
        Self {
            agent,
            games,
            mean,
            margin: 1.96 * (squares / (count - 1.0).max(1.0) / count).sqrt(),
            outcomes,
        }
    }
}
