//! The agents in words: their ideas, their reasons, and how they compare.

use super::run::ending;
use crate::named::Named;
use crate::text::words::{counted, listed, percent};
use crate::wumpus::agents::comparison::{self, NeedlessShot};
use crate::wumpus::agents::tournament::{Draw, Gain, Lead, Player};
use crate::wumpus::agents::{Agent, Reason};
use crate::wumpus::reasoning::{Evidence, Inference, Knowledge, explain};
use crate::wumpus::world::{Action, Cave, Outcome, Rules, Run, Size, Square};

pub(crate) fn name(agent: Agent) -> &'static str {
    match agent {
        Agent::Local => "Local",
        Agent::Logic => "Logic",
        Agent::Gambler => "Gambler",
    }
}

pub(crate) fn player(player: Player) -> &'static str {
    match player {
        Player::Ours(agent) => name(agent),
        Player::Yours => "Yours",
    }
}

pub(crate) fn idea(agent: Agent) -> &'static str {
    match agent {
        Agent::Local => "Local trusts a square only if its own neighbours clear it.",
        Agent::Logic => "Logic draws every conclusion that follows from what it has sensed.",
        Agent::Gambler => "The gambler reasons like logic, then weighs the odds.",
    }
}

pub(crate) fn definition(agent: Agent) -> &'static str {
    match agent {
        Agent::Local => {
            "Calls a square safe if one visited neighbour has no breeze and one has no stench. It \
             never combines clues from further away."
        }
        Agent::Logic => {
            "Calls a square safe if it is safe in every cave that fits what was sensed."
        }
        Agent::Gambler => "Reasons as Logic does, and may take a risk when no safe square is left.",
    }
}

/// How an agent's finished run went, and whether its shot was needless.
pub(crate) fn result(agent: Agent, cave: &Cave, run: &Run) -> String {
    let is_needless = agent == Agent::Local && comparison::needless_shot(run).is_some();
    let aside = if is_needless { " Agent Logic sees a safe square that it missed." } else { "" };
    format!("Agent {}: {}{aside}", name(agent), ending(cave, run).unwrap_or_default())
}

/// Why an agent takes `action`, given what it knew just `before`.
pub(crate) fn reason(before: &Knowledge, action: Action, reason: Reason) -> String {
    let setting = before.setting();
    let label = |square| setting.label(square);
    let is_exercise = setting.rules() == Rules::Exercise;
    match reason {
        Reason::Explore(square) if square == setting.start() => {
            "Local queries the start too, now that its neighbours show it to be safe.".into()
        }
        Reason::Explore(square) => {
            format!("{} is safe: {}.", label(square), grounds(before, square))
        }
        Reason::Hunt(square) if is_exercise && !action.is_shot() => {
            format!("{} has no pit, and after the shot no live wumpus.", label(square))
        }
        Reason::Hunt(square) if is_exercise => format!(
            "It knows no more safe squares. {} has no pit, so only the wumpus could be in the way.",
            label(square)
        ),
        Reason::Hunt(_) => {
            "It knows no more safe squares, but a shot can clear one that has no pit.".into()
        }
        Reason::Gold => "It has found the gold, and follows the shortest safe way out.".into(),
        Reason::Stuck => stuck(before).into(),
        Reason::TooVast => {
            "In a cave this large, the search would on average cost more than the gold brings."
                .into()
        }
        Reason::Gamble(bet) if is_exercise => format!(
            "No safe square is left. {} is the least risky: the chance of dying there is {}.",
            label(bet.square),
            percent(bet.risk)
        ),
        Reason::Gamble(bet) => format!(
            "The chance of dying on {} is {}, and the gold is worth it: about {} better than \
             going home.",
            label(bet.square),
            percent(bet.risk),
            points(bet.points)
        ),
        Reason::Probe(bet) => format!(
            "Hit or miss, a shot through {} leaves no live wumpus there, which is worth about {}.",
            label(bet.square),
            points(bet.points)
        ),
        Reason::NotWorth(bet) => format!(
            "Even on the least risky square, {}, the chance of dying is {}, and the hope of gold \
             beyond does not pay for that.",
            label(bet.square),
            percent(bet.risk)
        ),
    }
}

fn points(points: f64) -> String {
    counted(points.round().max(1.0) as usize, "point")
}

/// The proof that an unvisited `square` is safe, in half a sentence.
fn grounds(knowledge: &Knowledge, square: Square) -> String {
    let explanation = explain(knowledge, square);
    let [no_pit, no_wumpus, ..] = explanation.proof() else { return "it has been visited".into() };
    let place = |evidence: Evidence| knowledge.setting().label(evidence.square().unwrap_or(square));
    let pit = no_pit.evidence;
    let wumpus = no_wumpus.evidence;
    let rest = match wumpus {
        Evidence::NoStench(at) if pit.square() == Some(at) => "no stench".into(),
        Evidence::NoStench(_) => format!("{} has no stench", place(wumpus)),
        Evidence::Stench(_) => {
            format!("the wumpus must be next to the stench on {}", place(wumpus))
        }
        Evidence::Miss(_) => "the arrow passed through in silence".into(),
        Evidence::ShotAt(_) => "the arrow left no live wumpus there".into(),
        _ => "the wumpus is dead".into(),
    };
    format!("{} has no breeze, and {rest}", place(pit))
}

fn stuck(knowledge: &Knowledge) -> &'static str {
    if !knowledge.unexplored(Inference::Complete).is_empty() {
        "Its rule clears no further square, though complete logic would."
    } else if !knowledge.targets(Inference::Complete).is_empty() {
        "No safe square is left: the wumpus may be in the way, and the arrow is spent."
    } else {
        "No safe square is left: each could be a pit, and an arrow does nothing against pits."
    }
}

pub(crate) fn same_moves([first, second]: [Agent; 2]) -> String {
    format!("{} and {} make the same moves here.", name(first), second.name())
}

pub(crate) fn queries_start([first, second]: [Agent; 2]) -> String {
    format!(
        "{} also queries the start, whose percepts it knew already. {} does not, and otherwise \
         makes the same moves.",
        name(first),
        name(second)
    )
}

/// Why `local` need not have shot.
pub(crate) fn needless_shot(NeedlessShot { index, safe, before }: &NeedlessShot) -> String {
    let setting = before.setting();
    let place = setting.label(*safe);
    let found = before.certain_wumpus().map_or(String::new(), |wumpus| {
        format!(" Taken together, the percepts put it on {}.", setting.label(wumpus))
    });
    format!(
        "Local had no need to shoot at step {}. It asks only whether a neighbour of {place} is \
         free of stench, and none was. But {place} was already safe: {}.{found}",
        index + 1,
        grounds(before, *safe)
    )
}

pub(crate) fn lead(draw: &Draw, lead: &Lead) -> String {
    let names = |players: &[Player]| listed(players.iter().copied().map(player), "and");
    match lead {
        Lead::Clear(agent) if draw.is_scored() => {
            format!("{} has the highest mean score.", player(*agent))
        }
        Lead::Clear(agent) => format!("{} finds the gold most often.", player(*agent)),
        Lead::Tie(agents) => format!("A tie between {}.", names(agents)),
        Lead::TooClose(agents) => format!("Too close to call between {}.", names(agents)),
    }
}

/// `On the same caves, Logic leads Local by 37.0 ± 12.0 points.`
pub(crate) fn gains(draw: &Draw, gains: &[Gain]) -> String {
    let (scale, unit) = if draw.is_scored() { (1.0, "points") } else { (100.0, "finds in 100") };
    let gain = |&Gain { ahead, behind, by }: &Gain| {
        let [mean, margin] = [by.mean, by.margin].map(|figure| figure * scale);
        format!("{} leads {} by {mean:.1} ± {margin:.1} {unit}", player(ahead), player(behind))
    };
    match gains {
        [] => String::new(),
        _ => format!("On the same caves, {}. ", listed(gains.iter().map(gain), "and")),
    }
}

pub(crate) fn column(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        Some(Outcome::Gold) => "Gold",
        Some(Outcome::GaveUp) => "Gave up",
        Some(Outcome::Dead) => "Dead",
        None => "Cut off",
    }
}

pub(crate) fn draw(Draw { setting, caves, .. }: &Draw) -> String {
    let Size { rows, cols } = setting.size();
    format!(
        "{} of {rows} by {cols}, starting on {}, with pit chance {} and {} rules.",
        counted(*caves, "cave"),
        setting.label(setting.start()),
        setting.pit_chance(),
        setting.rules().name()
    )
}
