//! What the gambler does under textbook rules once no safe square is left.
//!
//! It imagines the caves that fit its percepts: all of them when they are few, otherwise a sample.
//! Then it plays each shot and each risky step out in every one, and takes the best on average.

mod bitset;
mod break_even;
mod lookahead;
mod worlds;

use bitset::{BitSet, Small};
pub(super) use break_even::is_too_vast;
use lookahead::{Foresight, Lookahead, Move};

use super::plan::{Bet, Reason};
use crate::error::Result;
use crate::work::Work;
use crate::wumpus::reasoning::{Beliefs, Diagram, Inference, Knowledge};
use crate::wumpus::world::{Square, Squares};

/// Only the least risky few steps are played out.
const MAX_STEPS_WEIGHED: usize = 8;

/// Among safe squares the gambler leans to nooks, which would cost a walk back if left for later.
/// The result is in tenths of an action.
pub(super) fn surcharge(knowledge: &Knowledge, square: Square) -> usize {
    8 * knowledge
        .setting()
        .size()
        .neighbours(square)
        .filter(|&next| !knowledge.visited().has(next))
        .count()
}

pub(super) async fn decide(knowledge: &Knowledge, work: &Work) -> Result<Reason> {
    let diagram = Diagram::of(knowledge, work).await?;
    let beliefs = Beliefs::from_diagram(knowledge, &diagram, work).await;
    let size = knowledge.setting().size();
    let mut doors = (knowledge.visited().spread() & Squares::all(size)) - knowledge.visited();
    let bet = |square, points| Bet { square, risk: beliefs.risk(square), points };
    let leave = beliefs
        .least_risky(&doors)
        .map_or(Reason::Stuck, |square| Reason::NotWorth(bet(square, 0.0)));

    let mut moves = Vec::new();
    while let Some(square) = beliefs
        .least_risky(&doors)
        .filter(|&square| beliefs.risk(square) < 0.5 && moves.len() < MAX_STEPS_WEIGHED)
    {
        doors.remove(square);
        moves.push((Move::Transition, square, beliefs.risk(square)));
    }
    if knowledge.robot().has_arrow && !knowledge.smelly().is_empty() {
        moves.extend(
            knowledge.suspects(Inference::Complete).iter().map(|square| (Move::Shoot, square, 0.0)),
        );
    }
    let best = match moves[..] {
        [] => None,
        _ if size.rows <= 8 && size.cols <= 8 => {
            best_move::<Small>(knowledge, &diagram, &moves, work).await
        }
        _ => best_move::<Squares>(knowledge, &diagram, &moves, work).await,
    };
    Ok(match best {
        Some((Move::Transition, square, points)) => Reason::Gamble(bet(square, points)),
        Some((Move::Shoot, square, points)) => Reason::Probe(bet(square, points)),
        None => leave,
    })
}

/// Of `moves`, each with its risk, the one that gains the most points, if any gains at all.
async fn best_move<B: BitSet>(
    knowledge: &Knowledge,
    diagram: &Diagram,
    moves: &[(Move, Square, f64)],
    work: &Work,
) -> Option<(Move, Square, f64)> {
    let view = Foresight::<B>::of(knowledge);
    let lookahead = Lookahead::new(knowledge, &view, diagram);
    let promising: Vec<_> = moves
        .iter()
        .filter(|&&(kind, square, risk)| {
            kind == Move::Shoot || lookahead.may_pay(&view, B::only(square), risk)
        })
        .collect();
    if promising.is_empty() {
        return None;
    }
    let worlds = worlds::imagine::<B>(knowledge, diagram, work).await;
    let mut best = None;
    let mut most = 0.0;
    for &(kind, square, risk) in promising {
        let walk = knowledge.robot().pose.at.distance(square) as f64;
        let points =
            lookahead.points(&view, &worlds, kind, B::only(square), risk, work).await - walk;
        if points > most {
            best = Some((kind, square, points));
            most = points;
        }
    }
    best
}
