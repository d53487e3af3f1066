//! Counting standard schedules without listing them, and fetching the k-th.
//!
//! For each position, tally the ways to finish by how long they take: the sum of its successors'
//! tallies, each delayed by the move. Totals that would be late even after the quickest way to
//! that position are dropped, which is what keeps a tight limit cheap.

use super::fastest;
use super::position::{Position, members};
use super::puzzle::Bridge;
use super::rules::{Schedule, Side};
use super::tally::Tally;
use super::time::Time;
use crate::work::Work;

const MAX_TOYS: usize = 20;
const MAX_STEPS: usize = 1_500_000_000;
const MAX_BYTES: usize = 88_000_000;
const STEPS_PER_MOVE: usize = 8;

/// Counting would pass its work budget.
#[derive(Debug)]
pub(crate) struct TooManyToCount;

type Result<T> = std::result::Result<T, TooManyToCount>;

/// The standard schedules of a puzzle, fastest first, with ties in a fixed order.
pub struct Schedules {
    bridge: Bridge,
    /// Tallies count in this unit, the greatest that divides every toy's time.
    unit: u64,
    /// The ways to finish, by position. Only those with the torch on the left are kept.
    tallies: Vec<Option<Box<Tally>>>,
}

/// The schedules within the limit.
pub(crate) async fn count(bridge: &Bridge, work: &Work) -> Result<Schedules> {
    if !bridge.fits(fastest::find(bridge, work).await.total()) {
        return Ok(Schedules { bridge: bridge.clone(), unit: 1, tallies: Vec::new() });
    }
    count_up_to(bridge, bridge.limit(), work).await
}

/// The schedules that take at most `horizon`, which may be past the limit.
pub(super) async fn count_up_to(
    bridge: &Bridge,
    horizon: Option<Time>,
    work: &Work,
) -> Result<Schedules> {
    if bridge.toys().len() > MAX_TOYS {
        return Err(TooManyToCount);
    }
    let unit = bridge.toys().iter().fold(0, |unit, toy| gcd(unit, toy.time().thousandths())).max(1);
    let mut schedules = Schedules { bridge: bridge.clone(), unit, tallies: Vec::new() };
    let mut budget = Budget { work, steps: 0, bytes: Position::count(bridge) * 16 };
    let stages = stages(bridge, work).await;
    let earliest = schedules.earliest(&stages, &mut budget).await?;
    schedules.tallies.resize_with(earliest.len(), || None);
    schedules.tallies[Position::GOAL.index()] = Some(Box::new(Tally::arrived()));
    let horizon = horizon.unwrap_or(Time::MAX_LIMIT).thousandths() / unit;

    for (stage, positions) in stages.iter().enumerate().rev().skip(1) {
        work.report(2 * stages.len() - stage, 2 * stages.len());
        for &index in positions {
            if let Some(spare) = horizon.checked_sub(earliest[index as usize]) {
                schedules.tallies[index as usize] =
                    schedules.tally(Position::at(index as usize), spare, &mut budget).await?;
            }
        }
        // No move reaches further than a full bridge does.
        for &index in stages.get(stage + 2 * bridge.capacity() - 3).into_iter().flatten() {
            let position = Position::at(index as usize);
            if position.torch == Side::Right && position != Position::GOAL {
                budget.bytes -=
                    schedules.tallies[index as usize].take().map_or(0, |tally| tally.bytes());
                budget.spend(STEPS_PER_MOVE).await?;
            }
        }
    }
    let all =
        schedules.histogram().iter().fold(0, |sum: u128, &(_, ways)| sum.saturating_add(ways));
    if all == u128::MAX { Err(TooManyToCount) } else { Ok(schedules) }
}

impl Schedules {
    /// How many are within the limit.
    pub fn count(&self) -> u128 {
        self.histogram()
            .iter()
            .filter(|&&(total, _)| self.bridge.fits(total))
            .map(|&(_, ways)| ways)
            .sum()
    }

    /// The schedule numbered `rank`, from 0.
    pub fn get(&self, mut rank: u128) -> Option<Schedule> {
        if self.tallies.is_empty() {
            return None;
        }
        let mut position = Position::start(&self.bridge);
        let totals = self.tallies[position.index()].as_ref()?.entries();
        let mut remaining = pick(totals, &mut rank)?;
        let mut groups = Vec::new();
        while position != Position::GOAL {
            let rounds = self.rounds(position).into_iter().filter_map(|(groups, time, to)| {
                let rest = remaining.checked_sub(time)?;
                Some(((groups, rest, to), self.tallies[to.index()].as_ref()?.ways(rest)))
            });
            let (round, rest, to) = pick(rounds, &mut rank)?;
            groups.extend(round.into_iter().filter(|&group| group != 0).map(members));
            remaining = rest;
            position = to;
        }
        Some(Schedule::new(&self.bridge, &groups))
    }

    /// How many schedules take each total, ascending.
    pub(crate) fn histogram(&self) -> Vec<(Time, u128)> {
        // A puzzle with no schedule in time has no tallies, and may have too many toys for a
        // position.
        if self.tallies.is_empty() {
            return Vec::new();
        }
        let start = &self.tallies[Position::start(&self.bridge).index()];
        start
            .iter()
            .flat_map(|tally| tally.entries())
            .map(|(total, ways)| (Time::from_thousandths(total * self.unit), ways))
            .collect()
    }

    /// Each trip over from `from`, with each return that may follow it.
    fn rounds(&self, from: Position) -> Vec<([u32; 2], u64, Position)> {
        let mut rounds = Vec::new();
        for over in from.standard_moves(&self.bridge) {
            if over.to == Position::GOAL {
                rounds.push(([over.group, 0], over.time.thousandths() / self.unit, over.to));
            }
            for back in over.to.standard_moves(&self.bridge) {
                rounds.push((
                    [over.group, back.group],
                    (over.time + back.time).thousandths() / self.unit,
                    back.to,
                ));
            }
        }
        rounds
    }

    /// The least time in which each position can be reached.
    async fn earliest(&self, stages: &[Vec<u32>], budget: &mut Budget<'_>) -> Result<Vec<u64>> {
        let mut earliest = vec![u64::MAX; Position::count(&self.bridge)];
        earliest[Position::start(&self.bridge).index()] = 0;
        for (stage, positions) in stages.iter().enumerate() {
            budget.work.report(stage, 2 * stages.len());
            for &index in positions {
                let moves = Position::at(index as usize).standard_moves(&self.bridge);
                for next in &moves {
                    let arrival = earliest[index as usize]
                        .saturating_add(next.time.thousandths() / self.unit);
                    earliest[next.to.index()] = earliest[next.to.index()].min(arrival);
                }
                budget.spend(moves.len() * STEPS_PER_MOVE).await?;
            }
        }
        Ok(earliest)
    }

    /// The ways to finish from `position` within `spare`, if there are any.
    async fn tally(
        &self,
        position: Position,
        spare: u64,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Box<Tally>>> {
        let moves = position.standard_moves(&self.bridge);
        budget.spend(moves.len() * STEPS_PER_MOVE).await?;
        let mut parts = Vec::new();
        let mut least = u64::MAX;
        let mut most = 0;
        let mut entries = 0;
        for next in moves {
            let Some(rest) = &self.tallies[next.to.index()] else { continue };
            let delay = next.time.thousandths() / self.unit;
            let len = spare.checked_sub(delay).map_or(0, |left| rest.len_up_to(left));
            if len > 0 {
                least = least.min(rest.total(0) + delay);
                most = most.max(rest.total(len - 1) + delay);
                entries += len;
                parts.push((rest, len, delay));
            }
        }
        if parts.is_empty() {
            return Ok(None);
        }
        let mut tally = Tally::spanning(least, most, entries);
        for (rest, len, delay) in parts {
            budget.spend(tally.add(rest, len, delay) + STEPS_PER_MOVE).await?;
        }
        budget.bytes += tally.bytes();
        Ok(Some(Box::new(tally)))
    }
}

/// The indices of the standard positions, grouped from start to goal.
async fn stages(bridge: &Bridge, work: &Work) -> Vec<Vec<u32>> {
    let mut stages = vec![Vec::new(); Position::GOAL.stage(bridge) + 1];
    for position in (0..Position::count(bridge)).map(Position::at) {
        if position.is_standard(bridge) {
            stages[position.stage(bridge)].push(position.index() as u32);
        }
        work.spend(4).await;
    }
    stages
}

/// The choice whose share of the ways holds `rank`, which becomes the rank within that share.
fn pick<T>(choices: impl Iterator<Item = (T, u128)>, rank: &mut u128) -> Option<T> {
    for (choice, ways) in choices {
        if *rank < ways {
            return Some(choice);
        }
        *rank -= ways;
    }
    None
}

struct Budget<'a> {
    work: &'a Work,
    steps: usize,
    bytes: usize,
}

impl Budget<'_> {
    async fn spend(&mut self, steps: usize) -> Result<()> {
        self.steps += steps;
        if self.steps > MAX_STEPS || self.bytes > MAX_BYTES {
            return Err(TooManyToCount);
        }
        self.work.spend(steps).await;
        Ok(())
    }
}

pub(crate) fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}
