//! Replays a student's schedule up to its first fault.

use super::rules::{Side, State};
use super::{Bridge, Schedule};
use crate::error::refuse;
use crate::words::counted;
use crate::{Check, Result};

/// A move as a student wrote it.
pub(crate) struct Claim {
    /// The bank it says it leaves, if it says.
    pub from: Option<Side>,
    pub group: Vec<usize>,
}

/// The judgement, and the moves that could be made.
pub(crate) fn check(
    bridge: &Bridge,
    claims: &mut dyn Iterator<Item = Result<Claim>>,
) -> (Check, Schedule) {
    let mut state = State::start(bridge);
    let mut moves = Vec::new();
    for claim in claims {
        let step = moves.len() + 1;
        let fault = match claim.and_then(|claim| legal(bridge, &state, claim)) {
            Err(error) => format!("Move {step}: {error}."),
            Ok(group) => {
                state.cross(bridge, &group);
                moves.push(group);
                if bridge.fits(state.time) {
                    continue;
                }
                format!(
                    "This is over the limit by {} at move {step}: the clock reads {}.",
                    bridge.overrun(state.time),
                    state.time
                )
            }
        };
        return (Check::wrong(step, fault), Schedule::new(bridge, &moves));
    }
    let check = if state.is_done() {
        Check::right(format!(
            "Right: everyone is across in {}, after {}.",
            state.time,
            counted(moves.len(), "move")
        ))
    } else {
        let waiting = bridge.names(&state.on(Side::Left));
        Check::unfinished(format!(
            "Right so far, but unfinished. Still on the left bank at time {}: {waiting}.",
            state.time
        ))
    };
    (check, Schedule::new(bridge, &moves))
}

fn legal(bridge: &Bridge, state: &State, claim: Claim) -> Result<Vec<usize>> {
    if let Some(from) = claim.from.filter(|&from| from != state.torch && !state.is_done()) {
        refuse!(
            "it starts from the {} bank, but the torch is on the {}",
            from.name(),
            state.torch.name()
        );
    }
    state.allows(bridge, &claim.group)?;
    Ok(claim.group)
}
