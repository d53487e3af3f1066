//! Seeded caves of a chosen kind.
//!
//! Where the gold lies does not change how an agent explores until it is found. So draw the
//! hazards, let `logic` explore with no gold to find, and then put the gold on a square of the
//! right sort. If there is none far enough from the start, move one hazard and look again.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::agent::{self, Agent};
use super::cave::{Cave, Setting};
use super::game::Step;
use super::grid::Square;
use super::run::{Run, attainable};
use super::squares::Squares;
use crate::words::{Named, names};
use crate::work::Work;
use crate::{Error, Result};

/// What sort of cave to make. All but `Any` have a quiet start and at least one pit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// Has the verdict [`Safe`](super::Verdict::Safe).
    Safe,
    /// `Safe`, but [`Agent::Local`] shoots or gives up.
    Subtle,
    /// Has the verdict [`Arrow`](super::Verdict::Arrow).
    Arrow,
    /// Has the verdict [`Guess`](super::Verdict::Guess).
    Guess,
    /// Has the verdict [`Impossible`](super::Verdict::Impossible).
    Impossible,
    /// Drawn just as the agents assume.
    Any,
}

names!(Kind { Safe => "safe", Subtle => "subtle", Arrow => "arrow", Guess => "guess", Impossible => "impossible", Any => "any" });

/// Random choices whose stream never changes between versions.
pub(super) struct Dice(Pcg32);

impl Dice {
    pub(super) fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    pub(super) fn chance(&mut self, chance: f64) -> bool {
        f64::from(self.0.next_u32()) + 0.5 < chance * 4_294_967_296.0
    }

    pub(super) fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    fn pick(&mut self, squares: &Squares) -> Option<Square> {
        squares.iter().nth(self.below(squares.len()))
    }
}

pub(super) fn any(setting: &Setting, dice: &mut Dice) -> Cave {
    let chance = setting.pit_chance.value();
    let open = Squares::all(setting.size) - Squares::only(setting.start);
    let pits = open.iter().filter(|_| dice.chance(chance)).collect();
    let [wumpus, gold] = [(); 2].map(|()| dice.pick(&open).unwrap_or_default());
    Cave { setting: *setting, wumpus, gold, pits }
}

/// Small caves cannot always make a good lesson, so the demands are lowered in this many rounds.
const ROUNDS: usize = 4;
const DRAWS_PER_ROUND: usize = 12;

pub(crate) async fn generate(
    setting: &Setting,
    kind: Kind,
    seed: u64,
    work: &Work,
) -> Result<Cave> {
    let mut dice = Dice::new(seed);
    if kind == Kind::Any {
        return Ok(any(setting, &mut dice));
    }
    let size = setting.size;
    let far_corner = size.squares().map(|square| square.distance(setting.start)).max().unwrap_or(0);
    let far = (far_corner / 2).clamp(3, 24);
    let porch = Squares::only(setting.start);
    let open = Squares::all(size) - porch - porch.spread();
    for draw in 0..ROUNDS * DRAWS_PER_ROUND {
        work.report(draw, ROUNDS * DRAWS_PER_ROUND);
        let (distance, deduction) =
            [(far, true), (3, true), (2, true), (1, false)][draw / DRAWS_PER_ROUND];
        let mut drawn = Draft { cave: any(setting, &mut dice), open, kind, distance, deduction };
        for _ in 0..20 + 12 * distance {
            if let Some(cave) = drawn.improve(&mut dice, work).await? {
                return Ok(cave);
            }
        }
    }
    let (rows, cols, kind) = (size.rows, size.cols, kind.name());
    Err(Error::OverBudget(format!(
        "kind: no \"{kind}\" cave of {rows} by {cols} was found within the work budget; none may exist at this size"
    )))
}

struct Draft {
    cave: Cave,
    /// Where a hazard leaves the start quiet.
    open: Squares,
    kind: Kind,
    /// How far from the start the gold must be.
    distance: usize,
    /// Whether a breeze or stench must be met on the way to it.
    deduction: bool,
}

impl Draft {
    /// The finished cave, or `None` after changing the draft a little.
    async fn improve(&mut self, dice: &mut Dice, work: &Work) -> Result<Option<Cave>> {
        let Some(spare) = dice.pick(&self.open) else { return Ok(None) };
        self.cave.pits = self.cave.pits & self.open;
        if !self.open.has(self.cave.wumpus) {
            self.cave.wumpus = dice.pick(&self.open).unwrap_or(spare);
        }
        // Gold in a pit is never found, so the agents explore all they can.
        self.cave.gold = self.cave.pits.first().unwrap_or(spare);
        self.cave.pits.insert(self.cave.gold);

        let run = agent::play(&self.cave, Agent::Logic, work).await?;
        let explored = visited(&run, run.steps.len());
        let distant: Squares = self
            .hiding_places()
            .iter()
            .filter(|square| square.distance(self.cave.start()) >= self.distance)
            .collect();
        let goes_far = self.is_enough_to_explore(&explored) || !(explored & distant).is_empty();
        let spots = self.spots(&run, &explored, work).await? & distant;
        work.spend(30 * self.cave.setting.size.area()).await;
        if let Some(gold) = dice.pick(&spots).filter(|_| goes_far) {
            return Ok(Some(Cave { gold, ..self.cave.clone() }));
        }
        self.move_a_hazard(&explored, goes_far, dice);
        Ok(None)
    }

    /// Where the gold may go at all. A good lesson does not hide it under the wumpus.
    fn hiding_places(&self) -> Squares {
        let all = Squares::all(self.cave.setting.size);
        if self.deduction { all - Squares::only(self.cave.wumpus) } else { all }
    }

    /// When the gold is out of `logic`'s reach, it is enough that there is a fair amount to explore.
    fn is_enough_to_explore(&self, explored: &Squares) -> bool {
        matches!(self.kind, Kind::Guess | Kind::Impossible)
            && explored.len() > 2 * self.distance - 2
    }

    /// The squares where gold would make this the right kind of cave.
    async fn spots(&self, run: &Run, explored: &Squares, work: &Work) -> Result<Squares> {
        let unarmed = |run: &Run| visited(run, run.shot().unwrap_or(run.steps.len()));
        let warned = |step: &Step| step.percepts.breeze || step.percepts.stench;
        Ok(match self.kind {
            Kind::Safe | Kind::Any if self.deduction => {
                // Past the second warning, so that something has had to be worked out.
                let second_warning = (0..run.steps.len())
                    .filter(|&index| warned(&run.steps[index]))
                    .find(|&index| {
                        run.steps[..index].iter().any(|earlier| {
                            warned(earlier)
                                && earlier.robot.pose.at != run.steps[index].robot.pose.at
                        })
                    });
                unarmed(run)
                    - visited(run, second_warning.map_or(run.steps.len(), |index| index + 1))
            }
            Kind::Safe | Kind::Any => unarmed(run),
            Kind::Subtle => {
                unarmed(run) - unarmed(&agent::play(&self.cave, Agent::Local, work).await?)
            }
            Kind::Arrow => *explored - unarmed(run),
            Kind::Guess => attainable(&self.cave) - *explored,
            Kind::Impossible => Squares::all(self.cave.setting.size) - attainable(&self.cave),
        })
    }

    fn move_a_hazard(&mut self, explored: &Squares, goes_far: bool, dice: &mut Dice) {
        let edge = explored.spread();
        let near = (edge | edge.spread()) & self.open;
        let start = self.cave.start();
        // Of a few pits in the way, the farthest: that opens the cave outward and keeps its obstacles.
        let blocking = [(); 3]
            .map(|()| dice.pick(&(self.cave.pits & edge)))
            .into_iter()
            .flatten()
            .max_by_key(|pit| pit.distance(start));
        match blocking {
            Some(pit) if !goes_far || dice.chance(0.2) => {
                self.cave.pits.remove(pit);
                self.cave.pits = self.cave.pits
                    | dice.pick(&(self.open - near)).map_or(Squares::NONE, Squares::only);
            }
            _ if dice.chance(0.75) => {
                self.cave.wumpus = dice.pick(&near).unwrap_or(self.cave.wumpus)
            }
            _ => self.cave.pits.insert(dice.pick(&near).unwrap_or(self.cave.gold)),
        }
    }
}

/// The squares stood on in the first `steps` steps.
fn visited(run: &Run, steps: usize) -> Squares {
    (0..=steps).map(|step| run.robot(step).pose.at).collect()
}
