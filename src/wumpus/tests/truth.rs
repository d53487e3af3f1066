//! What the coach, its hints, Check and the narration say of seeded games, good and foolish.

use strum::VariantArray;

use super::*;
use crate::formats::cave::transcript;
use crate::formats::{self, Scenario};
use crate::text::cave::{coach, run as narration};
use crate::wumpus::agents::walk_to;
use crate::wumpus::judge::{Advice, Review};
use crate::wumpus::world::{Heading, Pose};

/// What a student would do on reading the last hint.
fn obey(run: &Run, advice: Advice) -> Vec<Action> {
    let knowledge = Knowledge::of(run);
    let setting = run.setting();
    let walk = |goal, then: &[Action]| [&walk_to(&knowledge, goal).unwrap(), then].concat();
    match (setting.rules(), advice) {
        (Rules::Exercise, Advice::Visit(square) | Advice::TakeGold(square)) => {
            vec![Action::Query(square)]
        }
        (Rules::Exercise, Advice::Shoot(square)) => vec![Action::ShootAt(square)],
        (Rules::Exercise, _) => vec![Action::GiveUp],
        (_, Advice::Visit(square)) => walk(square, &[]),
        (_, Advice::TakeGold(square)) => walk(square, &[Action::Grab]),
        (_, Advice::Stop | Advice::CarryGoldHome) => walk(setting.start(), &[Action::Climb]),
        (_, Advice::Shoot(target)) => {
            let Pose { at, heading } = run.robot().pose;
            let sees =
                |at| Heading::VARIANTS.iter().any(|&heading| Pose { at, heading }.aims_at(target));
            if (Pose { at, heading }).aims_at(target) {
                vec![Action::Shoot]
            } else if sees(at) {
                vec![Action::Left]
            } else {
                walk(knowledge.visited().iter().find(|&at| sees(at)).unwrap(), &[])
            }
        }
    }
}

/// A finished game, in which a move is made at random with the chance `folly`.
fn game(cave: &Cave, seed: u64, folly: f64) -> Run {
    let mut dice = Dice::new(!seed);
    let size = cave.setting().size();
    let mut run = Run::new(cave);
    while let Some(advice) = Review::of(&run).advice {
        let square = size.square(dice.below(size.area()));
        let next = match cave.rules() {
            _ if !dice.chance(folly) => obey(&run, advice),
            Rules::Textbook => vec![Action::TEXTBOOK[dice.below(6)]],
            Rules::Exercise => {
                let query = Action::Query(square);
                let shot = Action::ShootAt(square);
                vec![[query, query, query, shot, Action::GiveUp][dice.below(5)]]
            }
        };
        run = Run::replay(cave, &[run.actions(), next].concat());
    }
    run
}

fn games() -> impl Iterator<Item = (Cave, Run)> {
    (0..1500).map(|seed| {
        let cave = small_cave(seed);
        let run = game(&cave, seed, [0.1, 0.4, 0.8][seed as usize % 3]);
        (cave, run)
    })
}

fn passes_check(cave: &Cave, run: &Run) -> bool {
    let answer = match cave.rules() {
        Rules::Exercise => transcript::write(cave, run),
        Rules::Textbook => {
            run.actions().iter().map(|action| format!("{} ", action.name())).collect()
        }
    };
    formats::check(&Scenario::Cave(cave.clone()), &answer).unwrap().ok
}

#[test]
fn following_the_hints_earns_no_lapse_and_passes_check() {
    for (seed, cave) in (0..1000).map(|seed| (seed, small_cave(seed))) {
        let run = game(&cave, seed, 0.0);
        assert_eq!(Review::of(&run).lapses(), 0, "seed {seed}");
        assert!(passes_check(&cave, &run), "seed {seed}");
    }
}

#[test]
fn a_hint_earns_no_lapse_after_foolish_moves_either() {
    for (cave, run) in games() {
        let before = Run::replay(&cave, &run.actions()[..run.steps().len() / 2]);
        let review = Review::of(&before);
        let Some(advice) = review.advice else { continue };
        let after = Run::replay(&cave, &[before.actions(), obey(&before, advice)].concat());
        assert_eq!(Review::of(&after).lapses(), review.lapses(), "{cave:?} {:?}", after.actions());
    }
}

#[test]
fn the_coach_and_check_agree() {
    let mut sound_games = 0;
    for (cave, run) in games() {
        let review = Review::of(&run);
        let passes = passes_check(&cave, &run);
        let is_sound = review.lapses() == 0;
        sound_games += usize::from(is_sound);
        assert_eq!(coach::summary(&review).contains("lapse"), !is_sound);
        match cave.rules() {
            Rules::Exercise => assert_eq!(passes, is_sound, "{cave:?} {:?}", run.actions()),
            // A fair guess can kill, and an unfair one can win.
            Rules::Textbook if is_sound => {
                assert_eq!(
                    passes,
                    run.outcome() != Some(Outcome::Dead),
                    "{cave:?} {:?}",
                    run.actions()
                );
            }
            Rules::Textbook => {}
        }
    }
    assert!((300..1200).contains(&sound_games), "{sound_games}");
}

#[test]
fn a_sentence_names_just_the_events_that_happened() {
    for (cave, run) in games() {
        let review = Review::of(&run);
        let mut witness = Witness::new(&cave);
        for (index, action) in run.actions().into_iter().enumerate() {
            let events = witness.sees(action);
            let said = narration::step(&run, index);
            for word in
                ["bump", "Grab the", "scream", "silence", "Climb out", "fatal", "breeze", "stench"]
            {
                assert_eq!(
                    said.contains(word),
                    events.contains(&word),
                    "{said} {events:?} {cave:?}"
                );
            }
            let remark = coach::remark(&run, &review, index).unwrap_or_default();
            assert_eq!(remark.contains("wasted"), events.contains(&"wasted"), "{remark}");
            assert!(!(remark.contains("You lived") && events.contains(&"fatal")), "{remark}");
        }
    }
}

/// The rules again, sharing nothing with `Game`.
struct Witness<'a> {
    cave: &'a Cave,
    at: (i32, i32),
    way: (i32, i32),
    has_arrow: bool,
    has_gold: bool,
    is_wumpus_alive: bool,
}

fn point(square: Square) -> (i32, i32) {
    (square.row as i32, square.col as i32)
}

impl<'a> Witness<'a> {
    fn new(cave: &'a Cave) -> Self {
        let at = point(cave.start());
        Self { cave, at, way: (0, 1), has_arrow: true, has_gold: false, is_wumpus_alive: true }
    }

    /// The words that a true account of `action` uses.
    fn sees(&mut self, action: Action) -> Vec<&'static str> {
        let cave = self.cave;
        let at = self.at;
        let way = self.way;
        let along = |far: i32| (at.0 + far * way.0, at.1 + far * way.1);
        let is_inside = |(row, col)| {
            (0..cave.size().0 as i32).contains(&row) && (0..cave.size().1 as i32).contains(&col)
        };
        match action {
            Action::Query(square) => return self.enters(point(square)),
            Action::Forward if is_inside(along(1)) => return self.enters(along(1)),
            Action::Forward => return vec!["bump", "wasted"],
            Action::Left => self.way = (-way.1, way.0),
            Action::Right => self.way = (way.1, -way.0),
            Action::ShootAt(square) => self.is_wumpus_alive = square != cave.wumpus(),
            Action::GiveUp => {}
            Action::Grab if at == point(cave.gold()) && !self.has_gold => {
                self.has_gold = true;
                return vec!["Grab the"];
            }
            Action::Shoot if self.has_arrow => {
                self.has_arrow = false;
                self.is_wumpus_alive = !(1..64).any(|far| along(far) == point(cave.wumpus()));
                return vec![if self.is_wumpus_alive { "silence" } else { "scream" }];
            }
            Action::Climb if at == point(cave.start()) => return vec!["Climb out"],
            Action::Grab | Action::Shoot | Action::Climb => return vec!["wasted"],
        }
        Vec::new()
    }

    fn enters(&mut self, at: (i32, i32)) -> Vec<&'static str> {
        self.at = at;
        let gap = |square| (point(square).0 - at.0).abs() + (point(square).1 - at.1).abs();
        let to_wumpus = gap(self.cave.wumpus());
        let pits = self.cave.pits();
        if pits.iter().any(|&pit| gap(pit) == 0) || (self.is_wumpus_alive && to_wumpus == 0) {
            return vec!["fatal"];
        }
        let breeze = pits.iter().any(|&pit| gap(pit) == 1);
        let stench = to_wumpus == 1 || (to_wumpus == 0 && self.cave.rules() == Rules::Textbook);
        [breeze.then_some("breeze"), stench.then_some("stench")].into_iter().flatten().collect()
    }
}
