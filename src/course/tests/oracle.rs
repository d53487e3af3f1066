//! Answers worked out the slow, plain way, sharing nothing with the solvers.

use std::collections::BTreeMap;

use crate::wumpus::{Cave, Square};

fn are_beside(one: Square, other: Square) -> bool {
    one.row.abs_diff(other.row) + one.col.abs_diff(other.col) == 1
}

fn unvisited(cave: &Cave, visited: &[Square]) -> Vec<Square> {
    let (rows, cols) = cave.size();
    let all = (0..rows).flat_map(|row| (0..cols).map(move |col| Square::new(row, col)));
    all.filter(|square| !visited.contains(square)).collect()
}

/// Each unvisited square's chances of a pit and of the wumpus, by trying every layout.
pub(super) fn chances(cave: &Cave, visited: &[Square]) -> BTreeMap<Square, [f64; 2]> {
    let open = unvisited(cave, visited);
    let real_pits = cave.pits();
    let feels = |at: Square, hazards: &[Square]| hazards.iter().any(|&one| are_beside(at, one));
    let fits = |guess: &[Square], real: &[Square]| {
        visited.iter().all(|&at| feels(at, guess) == feels(at, real))
    };
    let prior = cave.setting().pit_chance().value();
    let mut total = 0.0;
    let mut weights = BTreeMap::from_iter(open.iter().map(|&square| (square, 0.0)));
    for layout in 0..1_u32 << open.len() {
        let pits = Vec::from_iter(
            (0..open.len()).filter(|bit| layout >> bit & 1 == 1).map(|bit| open[bit]),
        );
        if fits(&pits, &real_pits) {
            let weight = prior.powi(pits.len() as i32)
                * (1.0 - prior).powi((open.len() - pits.len()) as i32);
            total += weight;
            pits.iter().for_each(|pit| *weights.get_mut(pit).unwrap() += weight);
        }
    }
    let lairs = Vec::from_iter(open.iter().filter(|&&lair| fits(&[lair], &[cave.wumpus()])));
    let wumpus = |square| f64::from(u8::from(lairs.contains(&&square))) / lairs.len() as f64;
    weights.into_iter().map(|(square, weight)| (square, [weight / total, wumpus(square)])).collect()
}

/// Who is on the left, as bits, and whether the torch is.
pub(super) type State = (u32, bool);

/// The least time to each state, with two going over and one coming back.
pub(super) fn least_times(times: &[u64]) -> BTreeMap<State, u64> {
    let everyone = (1 << times.len()) - 1;
    let mut least = BTreeMap::new();
    let mut waiting = vec![((everyone, true), 0)];
    while let Some((state @ (left, is_left), time)) = waiting.pop() {
        if least.get(&state).is_some_and(|&known| known <= time) {
            continue;
        }
        least.insert(state, time);
        let (bank, size) = if is_left { (left, 2) } else { (everyone ^ left, 1) };
        let is_move = |group: &u32| left != 0 && group & !bank == 0 && group.count_ones() == size;
        for group in (1..=everyone).filter(is_move) {
            let pace =
                (0..times.len()).filter(|toy| group >> toy & 1 == 1).map(|toy| times[toy]).max();
            waiting.push(((left ^ group, !is_left), time + pace.unwrap()));
        }
    }
    least
}
