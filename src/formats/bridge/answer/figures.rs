//! Checking the numbers that an answer gives along the way.
//!
//! A number may be the crossing's time, the clock, the time left or the move's own number. Nothing
//! says which, but the numbers in one position must all mean the same.

use std::collections::BTreeMap;

use super::tokens::Token;
use crate::bridge::judge::Claim;
use crate::bridge::{Bridge, Time};
use crate::error::invalid;
use crate::work::Work;

const MEANINGS: usize = 9;
const MOST_BESIDE: usize = 100;

#[derive(Default)]
pub(super) struct Figures {
    /// The numbers beside each move.
    moves: Vec<Vec<Time>>,
    /// Each time that is given for the whole schedule, with its line.
    totals: Vec<(Time, usize)>,
}

impl Figures {
    pub(super) fn add_move(&mut self, part: &[Token]) {
        self.moves.push(part.iter().filter_map(Token::number).take(MOST_BESIDE).collect());
    }

    pub(super) fn add_time(&mut self, time: Time, line: usize, is_under_way: bool) {
        match self.moves.last_mut().filter(|_| is_under_way) {
            Some(last) => last.push(time),
            None => self.totals.push((time, line)),
        }
    }
}

/// Gives a slip to each claim whose figure is surely false.
pub(super) async fn check(
    bridge: &Bridge,
    figures: &Figures,
    claims: &mut [Claim],
    is_complete: bool,
    work: &Work,
) {
    let mut clock = vec![Time::ZERO];
    for (index, claim) in claims.iter().enumerate() {
        clock.push(clock[index] + bridge.pace(&claim.group));
    }
    let total = clock[claims.len()];
    let limit = bridge.limit().unwrap_or(total);
    let meanings = |index: usize| -> [Time; MEANINGS] {
        let (before, after) = (clock[index], clock[index + 1]);
        let [from_0, from_1] = [index, index + 1].map(|count| Time::whole(count as u64));
        let [a, b, c, d] = [(limit, before), (limit, after), (total, before), (total, after)]
            .map(|(end, now)| end.past(now));
        [after.past(before), before, after, a, b, c, d, from_0, from_1]
    };
    let mut columns: BTreeMap<(usize, usize), Vec<(usize, Time)>> = BTreeMap::new();
    for (index, beside) in figures.moves.iter().enumerate() {
        // Where there are several, some may be the toys' own times.
        let is_own = |figure: Time| {
            let mut group = claims[index].group.iter().take(MOST_BESIDE);
            beside.len() > 1 && group.any(|&toy| bridge.time_of(toy) == figure)
        };
        for (position, &figure) in beside.iter().enumerate().filter(|(_, it)| !is_own(**it)) {
            work.spend(400).await;
            columns.entry((beside.len(), position)).or_default().push((index, figure));
        }
    }
    for column in columns.values().filter(|column| column.len() > 1) {
        work.spend(400 * column.len()).await;
        let misfits = |meaning: usize| -> Vec<&(usize, Time)> {
            column.iter().filter(|&&(index, figure)| meanings(index)[meaning] != figure).collect()
        };
        // A column that goes astray from the start means something else, such as an estimate.
        let is_meant = |misfits: &Vec<&(usize, Time)>| match misfits[..] {
            [] => true,
            [_] => column.len() > 2 || !is_complete,
            [first, ..] => first.0 > column[1].0,
        };
        let fewest = (0..MEANINGS).map(misfits).filter(is_meant).min_by_key(|misfits| {
            (misfits.len(), std::cmp::Reverse(misfits.first().map(|&&(index, _)| index)))
        });
        if let Some(&&(index, figure)) = fewest.as_ref().and_then(|misfits| misfits.first()) {
            let (pace, after) = (meanings(index)[0], clock[index + 1]);
            claims[index].slip.get_or_insert(invalid!(
                "it gives {figure}, but the crossing takes {pace} and the clock then reads {after}"
            ));
        }
    }
    let slowest = bridge.toys().iter().map(|toy| toy.time()).max().unwrap_or_default();
    let mut totals = figures.totals.iter().filter(|&&(given, _)| given >= slowest);
    if !totals.clone().any(|(given, _)| [total, limit].contains(given))
        && let (true, Some((given, line)), Some(last)) =
            (is_complete, totals.next_back(), claims.last_mut())
    {
        last.slip
            .get_or_insert(invalid!("line {line} gives a total of {given}, but it is {total}"));
    }
}
