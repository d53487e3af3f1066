//! Seeded caves of a chosen kind.
//!
//! Where the gold lies does not change how an agent explores until it is found. So draw the
//! hazards, let `logic` explore with no gold to find, and then put the gold on a square of the
//! right sort. If there is none far enough from the start, move one hazard and look again.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::agent::Agent;
use super::play::play;
use super::verdict::attainable;
use crate::error::Result;
use crate::work::Work;
use crate::wumpus::world::{Cave, Dice, Run, Setting, Size, Square, Squares, Transition};

/// What sort of cave to make. All but `Any` have a quiet start and at least one pit.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Kind {
    /// Has the verdict [`Safe`](crate::wumpus::Verdict::Safe).
    Safe,
    /// `Safe`, but [`Agent::Local`] shoots or gives up.
    Subtle,
    /// Has the verdict [`Arrow`](crate::wumpus::Verdict::Arrow).
    Arrow,
    /// Has the verdict [`Guess`](crate::wumpus::Verdict::Guess).
    Guess,
    /// Has the verdict [`Impossible`](crate::wumpus::Verdict::Impossible).
    Impossible,
    /// Drawn just as the agents assume.
    Any,
}

/// The work budget ran out. There may be no such cave at all.
pub(crate) struct NoneFound(pub Size);

/// What makes a cave a good lesson.
#[derive(Clone, Copy)]
struct Demands {
    /// How far from the start the gold must be.
    distance: usize,
    /// Whether a breeze or stench must be met on the way to it.
    deduction: bool,
}

const DRAWS_PER_ROUND: usize = 12;
/// With more open squares than this, a wumpus moved at random hardly ever blocks a way.
const VAST: usize = 400;

pub(crate) async fn generate(setting: Setting, kind: Kind, seed: u64, work: &Work) -> Result<Cave> {
    let mut dice = Dice::new(seed);
    if kind == Kind::Any {
        return Ok(Cave::random(setting, &mut dice));
    }
    let size = setting.size();
    let farthest = size.squares().map(|square| square.distance(setting.start())).max().unwrap_or(0);
    // Small caves cannot always make a good lesson, so the demands are lowered in rounds.
    let rounds = [((farthest / 2).clamp(3, 24), true), (3, true), (2, true), (1, false)]
        .map(|(distance, deduction)| Demands { distance, deduction });
    let draws = rounds.len() * DRAWS_PER_ROUND;
    for draw in 0..draws {
        work.report(draw, draws);
        let demands = rounds[draw / DRAWS_PER_ROUND];
        let mut draft = Draft::new(&Cave::random(setting, &mut dice), kind, demands);
        for _ in 0..20 + 12 * demands.distance {
            if let Some(cave) = draft.improve(&mut dice, work).await? {
                return Ok(cave);
            }
        }
    }
    Err(NoneFound(size).into())
}

/// Hazards that are moved about until they leave a good place for the gold.
struct Draft {
    setting: Setting,
    wumpus: Square,
    pits: Squares,
    /// Where a hazard leaves the start quiet.
    open: Squares,
    kind: Kind,
    demands: Demands,
}

impl Draft {
    fn new(cave: &Cave, kind: Kind, demands: Demands) -> Self {
        let setting = cave.setting();
        let start = Squares::only(cave.start());
        let open = Squares::all(setting.size()) - start - start.spread();
        Self { setting, wumpus: cave.wumpus(), pits: *cave.pit_set(), open, kind, demands }
    }

    fn with_gold(&self, gold: Square) -> Result<Cave> {
        Cave::new(self.setting, self.wumpus, gold, self.pits.iter())
    }

    /// The finished cave, or `None` after changing the draft a little.
    async fn improve(&mut self, dice: &mut Dice, work: &Work) -> Result<Option<Cave>> {
        let Some(spare) = dice.pick(&self.open) else { return Ok(None) };
        self.pits = self.pits & self.open;
        if !self.open.has(self.wumpus) {
            self.wumpus = dice.pick(&self.open).unwrap_or(spare);
        }
        // Gold in a pit is never found, so the agents explore all they can.
        let first_pit = self.pits.first().unwrap_or(spare);
        self.pits.insert(first_pit);
        let trial = self.with_gold(first_pit)?;
        let run = play(&trial, Agent::Logic, work).await?.run;
        let explored = visited(&run, run.steps().len());
        let distant = self.hiding_places();
        let goes_far = self.is_enough_to_explore(&explored) || !(explored & distant).is_empty();
        let spots = self.spots(&trial, &run, work).await? & distant;
        work.spend(30 * self.setting.size().area()).await;
        match dice.pick(&spots) {
            Some(gold) if goes_far => self.with_gold(gold).map(Some),
            _ if self.kind == Kind::Arrow && explored.len() > VAST => {
                self.wall_off_a_corner(&distant, dice);
                Ok(None)
            }
            _ => {
                self.move_a_hazard(&explored, goes_far, dice);
                Ok(None)
            }
        }
    }

    /// Where the gold may go at all. A good lesson does not hide it under the wumpus.
    fn hiding_places(&self) -> Squares {
        let Demands { distance, deduction } = self.demands;
        let squares = self.setting.size().squares();
        squares
            .filter(|square| square.distance(self.setting.start()) >= distance)
            .filter(|&square| !deduction || square != self.wumpus)
            .collect()
    }

    /// When the gold is out of `logic`'s reach, a fair amount to explore is enough.
    fn is_enough_to_explore(&self, explored: &Squares) -> bool {
        matches!(self.kind, Kind::Guess | Kind::Impossible)
            && explored.len() > 2 * self.demands.distance - 2
    }

    /// The squares where gold would make `trial` the right kind of cave, given `logic`'s `run`.
    async fn spots(&self, trial: &Cave, run: &Run, work: &Work) -> Result<Squares> {
        let explored = visited(run, run.steps().len());
        let unarmed = |run: &Run| visited(run, run.shot().unwrap_or(run.steps().len()));
        Ok(match self.kind {
            Kind::Safe | Kind::Any if self.demands.deduction => {
                unarmed(run) - visited(run, steps_to_second_warning(run))
            }
            Kind::Safe | Kind::Any => unarmed(run),
            Kind::Subtle => unarmed(run) - unarmed(&play(trial, Agent::Local, work).await?.run),
            Kind::Arrow => explored - unarmed(run),
            Kind::Guess => attainable(trial) - explored,
            Kind::Impossible => Squares::all(self.setting.size()) - attainable(trial),
        })
    }

    /// Shuts a corner among `distant` in, with the wumpus on one side and a pit on the other.
    fn wall_off_a_corner(&mut self, distant: &Squares, dice: &mut Dice) {
        let size = self.setting.size();
        let corners = distant.iter().filter(|&square| size.neighbours(square).count() == 2);
        let Some(corner) = dice.pick(&corners.collect()) else { return };
        let sides: Squares = size.neighbours(corner).collect();
        self.wumpus = dice.pick(&sides).unwrap_or(self.wumpus);
        self.pits = (self.pits - Squares::only(corner)) | sides;
        self.pits.remove(self.wumpus);
    }

    fn move_a_hazard(&mut self, explored: &Squares, goes_far: bool, dice: &mut Dice) {
        let edge = explored.spread();
        let near = (edge | edge.spread()) & self.open;
        // Of a few pits in the way, the farthest: that opens the cave outward and keeps its
        // obstacles.
        let in_the_way = (0..3).filter_map(|_| dice.pick(&(self.pits & edge)));
        let blocking = in_the_way.max_by_key(|pit| pit.distance(self.setting.start()));
        if let Some(pit) = blocking
            && (!goes_far || dice.chance(0.2))
        {
            self.pits.remove(pit);
            if let Some(elsewhere) = dice.pick(&(self.open - near)) {
                self.pits.insert(elsewhere);
            }
        } else if dice.chance(0.75) {
            self.wumpus = dice.pick(&near).unwrap_or(self.wumpus);
        } else if let Some(pit) = dice.pick(&near) {
            self.pits.insert(pit);
        }
    }
}

/// The squares stood on in the first `steps` steps.
fn visited(run: &Run, steps: usize) -> Squares {
    (0..=steps).map(|step| run.robot_after(step).pose.at).collect()
}

/// Past a breeze or stench on a second square, something has had to be worked out.
fn steps_to_second_warning(run: &Run) -> usize {
    let is_warned = |step: &Transition| step.percepts.breeze || step.percepts.stench;
    let first = run.steps().iter().find(|step| is_warned(step)).map(|step| step.robot.pose.at);
    let is_second = |step: &Transition| is_warned(step) && Some(step.robot.pose.at) != first;
    run.steps().iter().position(is_second).map_or(run.steps().len(), |index| index + 1)
}
