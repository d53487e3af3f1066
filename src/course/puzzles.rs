//! The puzzles of a test. The same seed must give the same ones in every release.

use crate::bridge::{Bridge, Time, Toy, fastest};
use crate::error::Result;
use crate::formats::Scenario;
use crate::graph::{Graph, Link, random};
use crate::work::Work;
use crate::wumpus::agents::play;
use crate::wumpus::world::Dice;
use crate::wumpus::{Agent, Cave, Outcome, Rules, Setting};

/// Plain backtracking meets 4,320 schedules with five toys, and 324,000 with six.
const NAMES: [&str; 5] = ["Ann", "Bo", "Cy", "Di", "Ed"];
/// A feature that has not come up by then is rare at this size, and is let go.
const DRAWS: usize = 300;

/// What a cave is drawn to have. There are 11, and 6 sides, so every pair comes up.
#[derive(Clone, Copy)]
enum Feature {
    Any,
    Safe,
    Hit,
    Miss,
    NeedsGuess,
    GoldInPit,
    GoldOnWumpus,
    LocalFallsShort,
}

const FEATURES: [Feature; 11] = {
    use Feature::*;
    [Safe, Hit, Any, Miss, NeedsGuess, GoldOnWumpus, Safe, LocalFallsShort, Hit, GoldInPit, Any]
};

/// The puzzle at `index`, under the rules of `like`.
pub(super) async fn draw(
    like: &Scenario,
    seed: u64,
    index: usize,
    work: &Work,
) -> Result<Scenario> {
    let dice = &mut Dice::new(seed.wrapping_mul(1 << 20).wrapping_add(index as u64) ^ (seed >> 44));
    Ok(match like {
        Scenario::Bridge(like) => Scenario::Bridge(bridge(like, index, dice, work).await?),
        Scenario::Cave(like) if like.rules() == Rules::Textbook => {
            Scenario::Cave(Cave::random(like.setting(), dice))
        }
        Scenario::Cave(_) => Scenario::Cave(exercise_cave(index, dice, work).await?),
        Scenario::Graph(_) => Scenario::Graph(graph(index, dice, work).await?),
        Scenario::Sentences(_) => like.clone(),
    })
}

/// Its limit is the fastest total, just under it, or well over it.
async fn bridge(like: &Bridge, index: usize, dice: &mut Dice, work: &Work) -> Result<Bridge> {
    let count = [4, 3, 5, 4, 2, 4, 5][index % 7];
    let slowest = [25, 60, 4][dice.below(3)];
    let mut toy = |name: &&str| Toy::new(name, Time::whole(1 + dice.below(slowest) as u64));
    let toys = NAMES[..count].iter().map(&mut toy).collect::<Result<Vec<_>>>()?;
    let least =
        fastest::find(&Bridge::new(toys.clone(), like.capacity(), None)?, work).await.total();
    let limit = match index % 5 {
        1 => least.past(Time::whole(1)),
        3 => least + Time::whole(1 + dice.below(slowest) as u64),
        _ => least,
    };
    Bridge::new(toys, like.capacity(), like.limit().map(|_| limit))
}

/// Of 3 to 12 nodes. There are 11 kinds and 10 sizes, so every pair comes up.
async fn graph(index: usize, dice: &mut Dice, work: &Work) -> Result<Graph> {
    let count = 3 + index % 10;
    work.spend(2_000 * count).await;
    let mut sketch = random::graph(count, [9, 20, 4][index % 3], dice).sketch().clone();
    let goal = count - 1;
    match index % 11 {
        // Only the goal is cut off, or half of the graph with it.
        3 => sketch.links.retain(|link| link.to != goal),
        8 => sketch.links.retain(|link| link.to <= count / 2 || link.from > count / 2),
        // The goal is in sight from the start, but far.
        1 | 6 => {
            let cost = sketch.links.iter().fold(Time::whole(1), |sum, link| sum + link.cost);
            sketch.links.retain(|link| (link.from, link.to) != (0, goal));
            sketch.links.push(Link { from: 0, to: goal, cost });
        }
        4 | 9 => {
            sketch.is_directed = true;
            let back = |link: &Link| Link { from: link.to, to: link.from, ..*link };
            let some = sketch.links.iter().step_by(2).map(back);
            sketch.links.extend(Vec::from_iter(some));
        }
        5 if count > 4 => sketch.nodes[goal - 1 - dice.below(2)].is_goal = true,
        7 if count == 9 => sketch.nodes[0].is_goal = true,
        // Some of it lies behind the start.
        2 | 10 => sketch.start = (count - 1) / 3,
        _ => {}
    }
    let start = sketch.nodes[sketch.start].name.clone();
    sketch.nodes[sketch.start].name = std::mem::replace(&mut sketch.nodes[0].name, start);
    random::make_consistent(&mut sketch);
    Graph::new(sketch)
}

async fn exercise_cave(index: usize, dice: &mut Dice, work: &Work) -> Result<Cave> {
    let side = 3 + index % 6;
    let feature = FEATURES[index % FEATURES.len()];
    let usual = Setting::new(Rules::Exercise, side, side)?;
    let drawn = usual.with_pit_chance([0.06, 0.12, 0.2][dice.below(3)])?;
    let mut draws = 0;
    loop {
        work.spend(50 * side * side).await;
        let cave = Cave::random(drawn, dice);
        let gold = match feature {
            Feature::GoldOnWumpus => cave.wumpus(),
            Feature::GoldInPit => cave.pit_set().first().unwrap_or(cave.gold()),
            _ => cave.gold(),
        };
        let cave = Cave::new(usual, cave.wumpus(), gold, cave.pits())?;
        if cave.broken_promises().is_empty() {
            draws += 1;
            if draws == DRAWS || has(&cave, feature, work).await? {
                return Ok(cave);
            }
        }
    }
}

async fn has(cave: &Cave, feature: Feature, work: &Work) -> Result<bool> {
    // Complete logic has nearly always placed the wumpus by the time that it shoots.
    let agent = if matches!(feature, Feature::Miss) { Agent::Local } else { Agent::Logic };
    let run = play(cave, agent, work).await?.run;
    let is_won = run.outcome() == Some(Outcome::Gold);
    let target = run.shot().and_then(|shot| run.steps()[shot].action.square());
    Ok(match feature {
        Feature::Any | Feature::GoldInPit => true,
        Feature::Safe => is_won && target.is_none(),
        Feature::Hit => is_won && target == Some(cave.wumpus()),
        Feature::Miss => target.is_some_and(|target| target != cave.wumpus()),
        Feature::NeedsGuess => !is_won && !cave.pit_set().has(cave.gold()),
        Feature::GoldOnWumpus => is_won,
        Feature::LocalFallsShort => {
            is_won && target.is_none() && play(cave, Agent::Local, work).await?.run.shot().is_some()
        }
    })
}
