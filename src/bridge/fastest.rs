//! The fastest schedule, for any number of toys and any capacity.
//!
//! Rank the toys by speed. On each trip over, the slowest toys still waiting go for good, and the
//! few fastest go along as **escorts**, each to bring the torch back alone later. A trip with no
//! escort **owes** a return, which a later trip's spare escort pays. So first choose the trips,
//! then put them in a legal order.
//!
//! Capacity 2 follows Rote, "Crossing the Bridge at Night". Larger capacities follow the
//! recurrence of Backhouse and Truong, "The capacity-C torch problem".

use super::puzzle::Bridge;
use super::rules::Schedule;
use crate::work::Work;

/// Dearer than any schedule, with room left to add to it.
const UNREACHED: u64 = u64::MAX / 4;

pub(crate) async fn find(bridge: &Bridge, work: &Work) -> Schedule {
    let ranked = bridge.by_speed();
    let times: Vec<u64> =
        ranked.iter().map(|&toy| bridge.toys()[toy].time().thousandths()).collect();
    let escorts = match bridge.capacity() {
        capacity if times.len() <= capacity => Vec::new(),
        2 => escorts_for_pairs(&times),
        capacity => Recurrence::new(&times, capacity).escorts(work).await,
    };
    Schedule::new(bridge, &legal_order(&ranked, bridge.capacity(), &escorts))
}

/// Turns the number of escorts on each trip but the last into moves.
fn legal_order(ranked: &[usize], capacity: usize, escorts: &[usize]) -> Vec<Vec<usize>> {
    let mut moves = Vec::new();
    let mut unescorted: Vec<Vec<usize>> = Vec::new();
    let mut waiting = ranked.len();
    for &along in escorts {
        let staying = waiting.saturating_sub(capacity) + along;
        let trip = [&ranked[..along], &ranked[staying..waiting]].concat();
        waiting = staying;
        if along == 0 {
            unescorted.push(trip);
            continue;
        }
        moves.extend([trip, vec![ranked[0]]]);
        for &spare in &ranked[1..along] {
            moves.extend(unescorted.pop());
            moves.push(vec![spare]);
        }
    }
    moves.push(ranked[..waiting].to_vec());
    moves
}

/// The two slowest cross together for as long as that beats escorting them one by one.
fn escorts_for_pairs(times: &[u64]) -> Vec<usize> {
    let mut waiting = times.len();
    let mut pairs = 0;
    while waiting >= 4 && 2 * times[1] < times[0] + times[waiting - 2] {
        waiting -= 2;
        pairs += 1;
    }
    [vec![0; pairs], vec![1; waiting - 2], vec![2; pairs]].concat()
}

struct Recurrence<'a> {
    times: &'a [u64],
    /// `returns[i]` is what it costs the `i` fastest to come back, one by one.
    returns: Vec<u64>,
    capacity: usize,
}

/// The best way to finish when everyone waiting fits on the bridge, by `[owed][waiting]`:
/// its cost, and the escorts on its first trip.
type Endgame = Vec<Vec<(u64, usize)>>;

impl<'a> Recurrence<'a> {
    fn new(times: &'a [u64], capacity: usize) -> Self {
        let mut returns = vec![0];
        for (rank, time) in times.iter().enumerate() {
            returns.push(returns[rank] + time);
        }
        Self { times, returns, capacity }
    }

    /// Each full trip lowers `waiting + owed` by exactly `capacity - 1`, so a state is just the
    /// number of trips made and the returns owed. One byte a state remembers how it was reached:
    /// escorts never number more than the square root of the toys, plus one.
    async fn escorts(&self, work: &Work) -> Vec<usize> {
        let endgame = self.endgame(work).await;
        let toys = self.times.len();
        let mut costs = vec![0];
        let mut choices: Vec<Vec<u8>> = Vec::new();
        let mut best = (UNREACHED, 0, 0, 0);
        let mut remaining = toys;
        while remaining > self.capacity {
            let (next, chosen) = self.after_full_trip(&costs, remaining);
            work.report(toys - remaining, toys);
            work.spend(next.len() * self.capacity.min(next.len())).await;
            remaining -= self.capacity - 1;
            costs = next;
            choices.push(chosen);
            for owed in remaining.saturating_sub(self.capacity)..costs.len() {
                let total = costs[owed] + endgame[owed][remaining - owed].0;
                best = best.min((total, choices.len(), owed, remaining - owed));
            }
        }

        let (_, trips, mut owed, mut waiting) = best;
        let mut escorts = vec![0; trips];
        let mut owed_then = owed;
        for trip in (0..trips).rev() {
            escorts[trip] = usize::from(choices[trip][owed_then]);
            owed_then = owed_then + escorts[trip] - 1;
        }
        while owed > 0 {
            waiting = endgame[owed][waiting].1;
            owed = owed + 1 - waiting;
            escorts.push(waiting);
        }
        escorts
    }

    /// From the least cost of owing each number of returns, the same after one more full trip.
    /// `remaining` is `waiting + owed`.
    fn after_full_trip(&self, costs: &[u64], remaining: usize) -> (Vec<u64>, Vec<u8>) {
        // A trip is full only while more wait than fit, and at least two must be left after it.
        let sources = costs.len().min(remaining - self.capacity);
        let targets = sources.min(remaining - self.capacity - 1) + 1;
        let mut next = vec![UNREACHED; targets];
        let mut chosen = vec![0; targets];
        for (owed, cost) in costs.iter().enumerate().take(sources) {
            let over = cost + self.times[remaining - owed - 1];
            let fewest_along = usize::from(owed + 1 == targets);
            for along in fewest_along..self.capacity.min(owed + 2) {
                let cost = over + self.returns[along];
                let target = owed + 1 - along;
                if cost < next[target] {
                    next[target] = cost;
                    chosen[target] = along as u8;
                }
            }
        }
        (next, chosen)
    }

    async fn endgame(&self, work: &Work) -> Endgame {
        let mut table: Endgame = Vec::new();
        for owed in 0..=self.times.len() / self.capacity {
            let mut row = vec![(UNREACHED, 0); 2];
            let mut rest = (if owed == 0 { 0 } else { UNREACHED }, 0);
            for waiting in 2..=self.capacity {
                if waiting <= owed + 1 {
                    rest = rest.min((
                        self.returns[waiting] + table[owed + 1 - waiting][waiting].0,
                        waiting,
                    ));
                }
                row.push((self.times[waiting - 1] + rest.0, rest.1));
            }
            table.push(row);
            work.spend(self.capacity * 4).await;
        }
        table
    }
}
