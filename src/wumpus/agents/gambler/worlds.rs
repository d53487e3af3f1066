//! The caves that the gambler imagines.

use super::bitset::BitSet;
use crate::work::Work;
use crate::wumpus::reasoning::{Diagram, Inference, Knowledge};
use crate::wumpus::world::{Dice, Square, Squares};

/// The hazards of one cave. The gold is equally likely anywhere unvisited, so it is not placed.
pub(super) struct World<B> {
    pub pits: B,
    pub breeze: B,
    /// Empty when the wumpus is dead.
    pub wumpus: B,
    pub stench: B,
    pub chance: f64,
}

impl<B: BitSet> World<B> {
    fn new(pits: B, wumpus: B, chance: f64) -> Self {
        Self { pits, breeze: pits.around(), wumpus, stench: wumpus.around(), chance }
    }
}

/// What lies behind a door varies more in a larger cave.
const SAMPLES_PER_SQUARE: usize = 12;

pub(super) struct Worlds<B> {
    pub list: Vec<World<B>>,
    /// Whether these are all the caves that fit, rather than a sample.
    pub complete: bool,
}

pub(super) async fn imagine<B: BitSet>(
    knowledge: &Knowledge,
    diagram: &Diagram,
    work: &Work,
) -> Worlds<B> {
    let decided: Squares = diagram.layers.iter().map(|layer| layer.square).collect();
    let free: Vec<Square> =
        (Squares::all(knowledge.setting().size()) - knowledge.clear() - diagram.certain - decided)
            .iter()
            .collect();
    let suspects: Vec<Square> = knowledge.suspects(Inference::Complete).iter().collect();
    let wumpus = |index: usize| suspects.get(index).map_or(B::EMPTY, |&square| B::only(square));
    let prior = knowledge.setting().pit_chance().value();
    let places = suspects.len().max(1);
    let mut list = Vec::new();

    if let Some(layouts) = all_layouts::<B>(diagram, &free, prior, B::MAX_LISTED / places) {
        for (pits, _, chance) in layouts {
            list.extend(
                (0..places).map(|place| World::new(pits, wumpus(place), chance / places as f64)),
            );
        }
        return Worlds { list, complete: true };
    }
    // A fixed seed: the same percepts must always give the same choice.
    let mut dice = Dice::new(0);
    let samples = (knowledge.setting().size().area() * SAMPLES_PER_SQUARE).min(B::MAX_SAMPLED);
    for sample in 0..samples {
        let place = if places <= 4 { sample % places } else { dice.below(places) };
        list.push(World::new(
            one_layout(diagram, &free, prior, &mut dice),
            wumpus(place),
            1.0 / samples as f64,
        ));
        work.spend(4 * (free.len() + diagram.layers.len())).await;
    }
    Worlds { list, complete: false }
}

/// Every set of pits with its last node and its chance, unless there are more than `most`.
fn all_layouts<B: BitSet>(
    diagram: &Diagram,
    free: &[Square],
    prior: f64,
    most: usize,
) -> Option<Vec<(B, u32, f64)>> {
    let most = most.checked_shr(free.len() as u32)?;
    let mut layouts = vec![(B::of(&diagram.certain), 0, 1.0)];
    for layer in &diagram.layers {
        for index in 0..layouts.len() {
            let (pits, at, chance) = layouts[index];
            let node = layer.nodes[at as usize];
            layouts[index] = (pits | B::only(layer.square), node.if_pit, chance * node.pit_chance);
            layouts
                .extend(node.if_clear.map(|next| (pits, next, chance * (1.0 - node.pit_chance))));
        }
        if layouts.len() > most {
            return None;
        }
    }
    if most == 0 {
        return None;
    }
    for &square in free {
        for index in 0..layouts.len() {
            let (pits, at, chance) = layouts[index];
            layouts[index].2 = chance * (1.0 - prior);
            layouts.push((pits | B::only(square), at, chance * prior));
        }
    }
    Some(layouts)
}

fn one_layout<B: BitSet>(diagram: &Diagram, free: &[Square], prior: f64, dice: &mut Dice) -> B {
    let mut pits = B::of(&diagram.certain);
    let mut at = 0;
    for layer in &diagram.layers {
        let node = layer.nodes[at as usize];
        at = node.if_clear.filter(|_| !dice.chance(node.pit_chance)).unwrap_or_else(|| {
            pits.with(layer.square);
            node.if_pit
        });
    }
    for &square in free {
        if dice.chance(prior) {
            pits.with(square);
        }
    }
    pits
}
