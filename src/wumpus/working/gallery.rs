//! The models of the squares that matter, sorted by whether the base and the question hold.

use std::f64::consts::LN_2;

use super::base::Base;
use super::verdict::CHANCE_BUDGET;
use super::worlds::{Case, Sets, Worlds};
use crate::logic::PastBudget;
use crate::logic::bdd::{Node, Weights, log_sum};
use crate::work::Work;
use crate::wumpus::world::{Dice, Square, Squares};

const MOST_DRAWN: usize = 64;
const SAMPLES: usize = 6;
/// With no more lairs than this, the wumpus is shown on each.
const FEW_LAIRS: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Model {
    pub pits: Vec<Square>,
    /// With none, it is on none of the gallery's places.
    pub wumpus: Option<Square>,
    /// Its prior chance.
    pub weight: f64,
}

pub(crate) struct Band {
    pub fits_base: bool,
    pub fits_question: bool,
    pub log_count: f64,
    pub log_weight: f64,
    /// All of them, or a sample.
    pub models: Vec<Model>,
}

pub(crate) struct Gallery {
    /// The squares that may or may not have a pit.
    pub squares: Vec<Square>,
    /// The squares that the wumpus is tried on.
    pub places: Squares,
    /// Otherwise it has only the squares that bear on the question.
    pub is_whole_frontier: bool,
    pub is_sampled: bool,
    /// In the order: the question alone, both, the base alone, neither.
    pub bands: Vec<Band>,
}

impl Gallery {
    /// There is none while a rule is off, since then a model need not be a cave.
    pub(crate) async fn of(base: &Base, work: &Work) -> Result<Option<Self>, PastBudget> {
        let Some(worlds) = Worlds::of(base) else { return Ok(None) };
        let mut gallery = Self::framed(&worlds, work).await?;
        let mut sets = worlds.sets(&gallery.squares, &gallery.places, CHANCE_BUDGET, work).await?;
        let mut members = Vec::new();
        for (fits_base, fits_question) in
            [(false, true), (true, true), (true, false), (false, false)]
        {
            members.push((
                fits_base,
                fits_question,
                members_of(&mut sets, fits_base, fits_question)?,
            ));
        }
        let chance = base.inquiry.setting.pit_chance().value();
        let area = base.inquiry.setting.size().area();
        let even = sets.bdd.weights(0.5);
        let prior = sets.bdd.weights(chance);
        let has_wumpus = !gallery.places.is_empty();
        let share =
            |case: &Case| if has_wumpus { case.lairs as f64 / (area - 1) as f64 } else { 1.0 };
        for (fits_base, fits_question, nodes) in members {
            let log_count = f64::NEG_INFINITY;
            let log_weight = f64::NEG_INFINITY;
            let mut band =
                Band { fits_base, fits_question, log_count, log_weight, models: Vec::new() };
            for (case, &node) in
                sets.cases.iter().zip(&nodes).filter(|(_, node)| **node != Node::NONE)
            {
                band.log_count =
                    log_sum(band.log_count, even.log(node) + gallery.squares.len() as f64 * LN_2);
                band.log_weight = log_sum(band.log_weight, prior.log(node) + share(case).ln());
                work.spend(500 * gallery.squares.len()).await;
                for layout in gallery.layouts(&sets, node, (chance, &prior), band.models.len()) {
                    let weight = layout
                        .iter()
                        .map(|&pit| if pit { chance } else { 1.0 - chance })
                        .product::<f64>()
                        * share(case);
                    let pits = gallery
                        .squares
                        .iter()
                        .zip(layout)
                        .filter(|(_, pit)| *pit)
                        .map(|(at, _)| *at);
                    band.models.push(Model { pits: pits.collect(), wumpus: case.wumpus, weight });
                }
            }
            band.models.sort_by(|one, other| one.weight.total_cmp(&other.weight));
            gallery.bands.push(band);
        }
        Ok(Some(gallery))
    }

    /// The whole frontier if that can be drawn, and otherwise just what bears on the question.
    async fn framed(worlds: &Worlds<'_>, work: &Work) -> Result<Self, PastBudget> {
        let base = worlds.base;
        let (mut mentioned, mut places) = worlds.mentioned();
        let frontier = base.frontier();
        let visited = base.inquiry.position.visited();
        mentioned.retain(|&square| !(visited.has(square) && worlds.clear.has(square)));
        let whole = (visited - worlds.clear) | frontier.iter().chain(&mentioned).copied().collect();
        let all_places =
            if base.has_wumpus { places | frontier.into_iter().collect() } else { places };
        let can_draw =
            |pits: usize, places: &Squares| pits < 16 && (places.len() + 1) << pits <= MOST_DRAWN;
        let is_whole_frontier =
            can_draw(whole.len(), &all_places) || base.inquiry.question.is_none();
        if is_whole_frontier {
            mentioned = whole.iter().collect();
            places = all_places;
        } else if !places.is_empty() && worlds.lairs.len() <= FEW_LAIRS {
            places = places | worlds.lairs;
        }
        let mut squares = worlds.linked(&mentioned, work).await?;
        let is_sampled = !can_draw(squares.len(), &places);
        if !is_sampled {
            squares.sort_by_key(|&square| base.inquiry.setting.coordinates(square));
        }
        Ok(Self { squares, places, is_whole_frontier, is_sampled, bands: Vec::new() })
    }

    /// The pit layouts in `node`: all of them, or some more for a band that has `drawn` so far.
    fn layouts(
        &self,
        sets: &Sets,
        node: Node,
        (chance, prior): (f64, &Weights),
        drawn: usize,
    ) -> Vec<Vec<bool>> {
        let variables = 0..self.squares.len();
        if !self.is_sampled {
            let layout = |bits: usize| {
                variables.clone().rev().map(|bit| bits >> bit & 1 == 1).collect::<Vec<_>>()
            };
            let is_member = |layout: &Vec<bool>| {
                variables
                    .clone()
                    .fold(node, |node, variable| sets.bdd.given(node, variable, layout[variable]))
                    == Node::ALL
            };
            return (0..1 << variables.len()).map(layout).filter(is_member).collect();
        }
        let mut dice = Dice::new(drawn as u64);
        let mut layouts = Vec::new();
        for _ in drawn..SAMPLES {
            let mut node = node;
            let decide = |variable| {
                let [clear, pit] = [false, true].map(|value| sets.bdd.given(node, variable, value));
                let likelihood = chance * (prior.log(pit) - prior.log(node)).exp();
                let has_pit = clear == Node::NONE || (pit != Node::NONE && dice.chance(likelihood));
                node = if has_pit { pit } else { clear };
                has_pit
            };
            let layout: Vec<bool> = variables.clone().map(decide).collect();
            if !layouts.contains(&layout) {
                layouts.push(layout);
            }
        }
        layouts
    }
}

/// For each case, the layouts that belong in one band.
fn members_of(
    sets: &mut Sets,
    fits_base: bool,
    fits_question: bool,
) -> Result<Vec<Node>, PastBudget> {
    let Sets { bdd, cases } = sets;
    let members = |case: &Case| {
        let known = if fits_base { case.known } else { bdd.not(case.known)? };
        let asked = if fits_question { case.asked } else { bdd.not(case.asked)? };
        bdd.and(known, asked)
    };
    cases.iter().map(members).collect()
}
