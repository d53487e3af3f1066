//! Why a square is safe or deadly, from as few percepts as will do.

use std::cmp::Reverse;

use super::knowledge::{Knowledge, Shot, Status};
use super::models;
use crate::wumpus::world::{Cave, Pose, Setting, Square, Squares};

/// What a step of a proof rests on, besides the rules and the steps before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Evidence {
    Start,
    /// The robot stood here and lived.
    Stood(Square),
    Breeze(Square),
    NoBreeze(Square),
    Stench(Square),
    NoStench(Square),
    /// Exercise rules: this square was shot.
    ShotAt(Square),
    /// Exercise rules: the dead wumpus was found here.
    Corpse(Square),
    /// Textbook rules: an arrow shot from here brought no scream.
    Miss(Pose),
    Scream,
    /// Only the steps before.
    Earlier,
}

impl Evidence {
    pub(crate) fn square(self) -> Option<Square> {
        match self {
            Self::Stood(square)
            | Self::Breeze(square)
            | Self::NoBreeze(square)
            | Self::Stench(square)
            | Self::NoStench(square)
            | Self::ShotAt(square)
            | Self::Corpse(square) => Some(square),
            Self::Miss(pose) => Some(pose.at),
            Self::Start | Self::Scream | Self::Earlier => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Claim {
    NoPit,
    Pit,
    NoWumpus,
    NoLiveWumpus,
    Wumpus,
    Safe,
    Deadly,
}

/// Because of `evidence`, `claim` holds of each of `squares`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ProofStep {
    pub evidence: Evidence,
    pub claim: Claim,
    pub squares: Vec<Square>,
}

/// A proof that a square is safe or deadly, or two caves which show that there is none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    setting: Setting,
    status: Status,
    proof: Vec<ProofStep>,
    models: Option<[Cave; 2]>,
}

impl Explanation {
    /// What the percepts say of the square.
    pub fn status(&self) -> Status {
        self.status
    }

    /// When the status is unknown: a cave that fits the percepts where the square is safe, and
    /// one where it kills.
    pub fn models(&self) -> Option<&[Cave; 2]> {
        self.models.as_ref()
    }

    /// Empty when the status is unknown.
    pub(crate) fn proof(&self) -> &[ProofStep] {
        &self.proof
    }

    pub(crate) fn setting(&self) -> Setting {
        self.setting
    }
}

pub(crate) fn explain(knowledge: &Knowledge, square: Square) -> Explanation {
    let setting = knowledge.setting();
    let status = knowledge.status(square);
    let concluded = |mut steps: Vec<ProofStep>, claim| {
        steps.push(about(square, Evidence::Earlier, claim));
        steps
    };
    let proof = match status {
        Status::Safe if square == setting.start() => {
            vec![about(square, Evidence::Start, Claim::Safe)]
        }
        Status::Safe if knowledge.visited().has(square) => {
            vec![about(square, Evidence::Stood(square), Claim::Safe)]
        }
        Status::Safe => concluded(safety(knowledge, square), Claim::Safe),
        Status::Deadly => concluded(danger(knowledge, square), Claim::Deadly),
        Status::Unknown => Vec::new(),
    };
    let models = if proof.is_empty() { models::contrast(knowledge, square).ok() } else { None };
    Explanation { setting, status, proof, models }
}

fn about(square: Square, evidence: Evidence, claim: Claim) -> ProofStep {
    ProofStep { evidence, claim, squares: vec![square] }
}

/// One fact rules out a pit on a safe square, and one the live wumpus. A single neighbour does
/// both if it can.
fn safety(knowledge: &Knowledge, square: Square) -> Vec<ProofStep> {
    let quiet = knowledge.neighbour_without(&(knowledge.breezy() | knowledge.smelly()), square);
    let no_breeze = quiet.or(knowledge.neighbour_without(&knowledge.breezy(), square));
    let no_stench = quiet.or(knowledge.neighbour_without(&knowledge.smelly(), square));
    let (evidence, claim) = match (no_stench, knowledge.shot()) {
        (Some(next), _) => (Evidence::NoStench(next), Claim::NoWumpus),
        (_, Some(Shot::Along(_))) if knowledge.has_seen_dead() => {
            (Evidence::Scream, Claim::NoLiveWumpus)
        }
        (_, Some(Shot::At(shot))) if knowledge.has_seen_dead() => {
            (Evidence::Corpse(shot), Claim::NoLiveWumpus)
        }
        (_, Some(Shot::At(shot))) if shot == square => {
            (Evidence::ShotAt(shot), Claim::NoLiveWumpus)
        }
        (_, Some(Shot::Along(pose))) if pose.aims_at(square) => {
            (Evidence::Miss(pose), Claim::NoWumpus)
        }
        _ => {
            let smelly = knowledge.smelly();
            let too_far = smelly.iter().filter(|stench| !stench.touches(square));
            (
                too_far
                    .min_by_key(|stench| stench.distance(square))
                    .map_or(Evidence::Start, Evidence::Stench),
                Claim::NoWumpus,
            )
        }
    };
    vec![
        about(square, no_breeze.map_or(Evidence::Start, Evidence::NoBreeze), Claim::NoPit),
        about(square, evidence, claim),
    ]
}

/// The shortest of the arguments that leave `square` as the only place for a hazard.
fn danger(knowledge: &Knowledge, square: Square) -> Vec<ProofStep> {
    let size = knowledge.setting().size();
    let others = |percept: Square| {
        size.neighbours(percept).filter(|&next| next != square).collect::<Squares>()
    };
    let mut arguments = Vec::new();
    let mut argue = |rivals: Squares, ruled_out: Claim, evidence: Evidence, claim: Claim| {
        let mut steps = rule_out(knowledge, rivals, ruled_out);
        steps.push(about(square, evidence, claim));
        arguments.push(steps);
    };
    for breeze in knowledge.breeze_forcing(square) {
        argue(others(breeze), Claim::NoPit, Evidence::Breeze(breeze), Claim::Pit);
    }
    if knowledge.certain_wumpus() == Some(square) {
        for stench in knowledge.smelly().iter() {
            argue(others(stench), Claim::NoWumpus, Evidence::Stench(stench), Claim::Wumpus);
        }
        if knowledge.smelly().is_empty() {
            argue(
                Squares::all(size) - Squares::only(square),
                Claim::NoWumpus,
                Evidence::Earlier,
                Claim::Wumpus,
            );
        }
    }
    arguments.into_iter().min_by_key(Vec::len).unwrap_or_default()
}

/// Steps that clear every one of `rivals`, with none to spare.
fn rule_out(knowledge: &Knowledge, rivals: Squares, claim: Claim) -> Vec<ProofStep> {
    let size = knowledge.setting().size();
    let mut facts = facts_against(knowledge, &rivals, claim);
    let mut witnesses = vec![0; size.area()];
    for &square in facts.iter().flat_map(|fact| &fact.squares) {
        witnesses[size.index(square)] += 1;
    }
    // Drop the facts that others make needless, the narrowest first. The start is a rule, and free.
    let mut order: Vec<usize> = (0..facts.len()).collect();
    order.sort_by_key(|&index| (facts[index].squares.len(), Reverse(index)));
    for index in order {
        let fact = &mut facts[index];
        let is_needless = fact.squares.iter().all(|&square| witnesses[size.index(square)] > 1);
        if is_needless && fact.evidence != Evidence::Start {
            for square in fact.squares.drain(..) {
                witnesses[size.index(square)] -= 1;
            }
        }
    }
    // Each rival is named once, by the first fact that clears it.
    let mut left = rivals;
    for fact in &mut facts {
        fact.squares.retain(|&square| left.has(square));
        for &square in &fact.squares {
            left.remove(square);
        }
    }
    facts.retain(|fact| !fact.squares.is_empty());
    facts
}

/// Every known fact, with those of `rivals` that it clears.
fn facts_against(knowledge: &Knowledge, rivals: &Squares, claim: Claim) -> Vec<ProofStep> {
    let setting = knowledge.setting();
    let visited = knowledge.visited();
    let breezy = knowledge.breezy();
    let smelly = knowledge.smelly();
    let mut facts = Vec::new();
    let mut add = |evidence: Evidence, mut squares: Vec<Square>| {
        squares.retain(|&square| rivals.has(square));
        facts.push(ProofStep { evidence, claim, squares });
    };
    add(Evidence::Start, vec![setting.start()]);
    for square in (visited & (*rivals | rivals.spread())).iter() {
        add(Evidence::Stood(square), vec![square]);
        match claim {
            Claim::NoPit if !breezy.has(square) => {
                add(Evidence::NoBreeze(square), setting.size().neighbours(square).collect())
            }
            Claim::NoWumpus if !smelly.has(square) => {
                add(Evidence::NoStench(square), setting.stench_sources(square).collect())
            }
            _ => {}
        }
    }
    if claim == Claim::NoWumpus {
        for stench in smelly.iter() {
            add(
                Evidence::Stench(stench),
                rivals.iter().filter(|rival| !rival.touches(stench)).collect(),
            );
        }
        if let Some(Shot::Along(pose)) = knowledge.shot() {
            add(Evidence::Miss(pose), setting.size().line(pose).collect());
        }
    }
    facts
}
