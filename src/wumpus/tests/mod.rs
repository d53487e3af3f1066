//! Inference, proofs and odds against a SAT solver and plain enumeration.

mod coaching;
mod gambling;
mod odds;
mod proofs;
mod sat;
mod truth;
mod working;

use super::reasoning::Knowledge;
use super::world::{Chance, Dice, Game, Size, Squares};
use super::*;

/// A small cave under either rule set, starting anywhere.
fn small_cave(seed: u64) -> Cave {
    let mut dice = Dice::new(seed);
    let size = Size { rows: 2 + dice.below(4), cols: 2 + dice.below(4) };
    let rules = [Rules::Exercise, Rules::Textbook][dice.below(2)];
    let pit_chance = Chance::read(["0.05", "0.12", "0.3"][dice.below(3)]).unwrap();
    let setting =
        Setting::new(rules, size.rows, size.cols).unwrap().with_exact_pit_chance(pit_chance);
    let setting = setting.with_start(size.square(dice.below(size.area()))).unwrap();
    Cave::random(setting, &mut dice)
}

/// A lucky player's game: it guesses and shoots at will, and never dies.
fn lucky_run(cave: &Cave, seed: u64) -> Run {
    let mut dice = Dice::new(!seed);
    let size = cave.setting().size();
    let mut actions = Vec::new();
    for _ in 0..dice.below(if cave.rules() == Rules::Exercise { 20 } else { 90 }) {
        let square = size.square(dice.below(size.area()));
        actions.push(match (cave.rules(), dice.below(16)) {
            (Rules::Exercise, 0) => Action::ShootAt(square),
            (Rules::Exercise, 1) => Action::ShootAt(cave.wumpus()),
            (Rules::Exercise, _) => Action::Query(square),
            (_, 0) => Action::Shoot,
            (_, roll) => [Action::Forward, Action::Left, Action::Forward, Action::Right][roll % 4],
        });
        let run = Run::replay(cave, &actions);
        if run.steps().len() < actions.len() || run.outcome() == Some(Outcome::Dead) {
            actions.pop();
        }
    }
    Run::replay(cave, &actions)
}

fn figure_7_2() -> Cave {
    let setting = Setting::new(Rules::Textbook, 4, 4).unwrap();
    Cave::new(
        setting,
        Square::new(1, 0),
        Square::new(1, 1),
        [Square::new(3, 2), Square::new(1, 2), Square::new(0, 3)],
    )
    .unwrap()
}
