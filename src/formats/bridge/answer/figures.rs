//! Checking the numbers that an answer gives along the way.
//!
//! A number may be the crossing's time, the clock, the time left or the move's own number. Nothing
//! says which, but the numbers in one position must all mean the same.

use std::collections::HashMap;

use super::written::Written;
use crate::bridge::{Bridge, Time};
use crate::error::invalid;
use crate::work::Work;

const MEANINGS: usize = 9;

pub(super) async fn check(bridge: &Bridge, written: &mut Written<'_>, work: &Work) {
    let paces: Vec<Time> = (written.moves.iter())
        .map_while(|written| Some(bridge.pace(&written.claim.as_ref().ok()?.group)))
        .collect();
    let total = paces.iter().fold(Time::ZERO, |sum, &pace| sum + pace);
    let limit = bridge.limit().unwrap_or(total);
    let mut possible: HashMap<(usize, usize), [bool; MEANINGS]> = HashMap::new();
    let mut before = Time::ZERO;
    for (index, (written, &pace)) in written.moves.iter_mut().zip(&paces).enumerate() {
        work.spend(200 * (1 + written.figures.len())).await;
        let clock = before + pace;
        let count = |count: usize| Time::whole(count as u64);
        let meanings: [Time; MEANINGS] = [
            pace,
            clock,
            before,
            limit.past(clock),
            limit.past(before),
            total.past(clock),
            total.past(before),
            count(index),
            count(index + 1),
        ];
        for (position, &figure) in written.figures.iter().enumerate() {
            let open =
                possible.entry((position, written.figures.len())).or_insert([true; MEANINGS]);
            open.iter_mut().zip(meanings).for_each(|(open, meaning)| *open &= meaning == figure);
            if let (false, Ok(claim)) = (open.contains(&true), &mut written.claim) {
                claim.slip.get_or_insert(invalid!(
                    "it gives {figure}, but the crossing takes {pace} and the clock then reads \
                     {clock}"
                ));
            }
        }
        before = clock;
    }
    let crossings = written.moves.iter().flat_map(|written| &written.claim);
    let over = crossings
        .zip([1, -1].into_iter().cycle())
        .map(|(claim, way)| way * claim.group.len() as i64);
    let is_complete = over.sum::<i64>() == bridge.toys().len() as i64;
    let wrong = written.totals.iter().find(|(_, given)| ![total, limit].contains(given));
    if let (true, Some((line, given)), Some(Ok(last))) =
        (is_complete, wrong, written.moves.last_mut().map(|last| &mut last.claim))
    {
        last.slip
            .get_or_insert(invalid!("line {line} gives a total of {given}, but it is {total}"));
    }
}
