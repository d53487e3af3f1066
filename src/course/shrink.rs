//! The puzzles that are one step smaller than a given one.

use crate::bridge::{Bridge, Time, Toy, fastest};
use crate::formats::Scenario;
use crate::work::Work;
use crate::wumpus::{Cave, Rules, Setting, Square};

/// Smaller is fewer toys or squares, and then less time or fewer pits.
pub(super) fn size(scenario: &Scenario) -> (usize, u64) {
    match scenario {
        Scenario::Bridge(bridge) => {
            (bridge.toys().len(), bridge.toys().iter().map(|toy| toy.time().thousandths()).sum())
        }
        Scenario::Cave(cave) => (cave.setting().size().area(), cave.pit_set().len() as u64),
    }
}

/// The largest steps come first.
pub(super) async fn smaller(scenario: &Scenario, work: &Work) -> Vec<Scenario> {
    match scenario {
        Scenario::Bridge(bridge) => {
            bridges(bridge, work).await.into_iter().map(Scenario::Bridge).collect()
        }
        Scenario::Cave(cave) => caves(cave, work).await.into_iter().map(Scenario::Cave).collect(),
    }
}

/// Without a toy, or with a quicker one. The limit keeps its distance from the fastest total.
async fn bridges(bridge: &Bridge, work: &Work) -> Vec<Bridge> {
    let toys = bridge.toys();
    let mut casts = Vec::new();
    for index in (0..toys.len()).filter(|_| toys.len() > 2) {
        casts.push([&toys[..index], &toys[index + 1..]].concat());
    }
    for quicker in [|_| 1, |units| units / 2, |units: u64| units.saturating_sub(1)] {
        for (index, toy) in toys.iter().enumerate() {
            let time = Time::whole(quicker(toy.time().thousandths() / 1000).max(1));
            if let (true, Ok(toy)) = (time < toy.time(), Toy::new(toy.name(), time)) {
                casts.push([&toys[..index], &[toy], &toys[index + 1..]].concat());
            }
        }
    }
    let least = fastest::find(bridge, work).await.total();
    let mut bridges = Vec::new();
    for cast in casts {
        let Ok(same_limit) = Bridge::new(cast.clone(), bridge.capacity(), bridge.limit()) else {
            continue;
        };
        let new_least = fastest::find(&same_limit, work).await.total();
        let limit = bridge.limit().map(|limit| (limit + new_least).past(least));
        for candidate in Bridge::new(cast, bridge.capacity(), limit).into_iter().chain([same_limit])
        {
            if !bridges.contains(&candidate) {
                bridges.push(candidate);
            }
        }
    }
    bridges
}

/// Without a row and a column, or without a pit. An exercise's cave keeps its promises.
async fn caves(cave: &Cave, work: &Work) -> Vec<Cave> {
    let (rows, cols) = cave.size();
    let mut caves = Vec::new();
    // In a large cave, only the lines near its edges are tried.
    let lines = |count: usize| (0..count).rev().filter(move |&line| line < 4 || line + 4 >= count);
    for (row, col) in lines(rows).flat_map(|row| lines(cols).map(move |col| (row, col))) {
        work.spend(20 * rows * cols).await;
        caves.extend(cut(cave, Square::new(row, col)).filter(|smaller| !caves.contains(smaller)));
    }
    for pit in cave.pit_set().iter() {
        work.spend(20 * rows * cols).await;
        let others = cave.pit_set().iter().filter(|&other| other != pit);
        caves.extend(Cave::new(cave.setting(), cave.wumpus(), cave.gold(), others));
    }
    caves.retain(|cave| cave.rules() == Rules::Textbook || cave.broken_promises().is_empty());
    caves
}

/// The cave without the row and the column of `gone`.
fn cut(cave: &Cave, gone: Square) -> Option<Cave> {
    let moved = |Square { row, col }: Square| {
        (row != gone.row && col != gone.col).then(|| {
            Square::new(row - usize::from(row > gone.row), col - usize::from(col > gone.col))
        })
    };
    let (rows, cols) = cave.size();
    let setting =
        Setting::new(cave.rules(), rows - 1, cols - 1).ok().filter(|_| rows.min(cols) > 3)?;
    let setting = setting
        .with_exact_pit_chance(cave.setting().pit_chance())
        .with_start(moved(cave.start())?)
        .ok()?;
    Cave::new(
        setting,
        moved(cave.wumpus())?,
        moved(cave.gold())?,
        cave.pit_set().iter().filter_map(moved),
    )
    .ok()
}
