//! The textbook's rules, written again with nothing shared with the library.

use torch_and_arrow::wumpus::{Action, Cave, Outcome, Square};

pub struct Refereed {
    pub score: i32,
    pub outcome: Option<Outcome>,
    /// Stench, breeze, glitter and scream, before the first action and after each.
    pub percepts: Vec<[bool; 4]>,
}

pub fn referee(cave: &Cave, actions: &[Action]) -> Refereed {
    let point = |square: Square| (square.row as i32, square.col as i32);
    let start = point(cave.start());
    let wumpus = point(cave.wumpus());
    let gold = point(cave.gold());
    let pits: Vec<_> = cave.pits().into_iter().map(point).collect();
    let gap = |a: (i32, i32), b: (i32, i32)| (a.0 - b.0).abs() + (a.1 - b.1).abs();
    let feel = |at, scream| {
        [gap(at, wumpus) <= 1, pits.iter().any(|&pit| gap(at, pit) == 1), at == gold, scream]
    };
    let mut at = start;
    let mut way = (0, 1);
    let mut arrow = true;
    let mut alive = true;
    let mut rich = false;
    let mut game = Refereed { score: 0, outcome: None, percepts: vec![feel(at, false)] };
    for action in actions {
        assert_eq!(game.outcome, None, "an action after the end");
        let was_alive = alive;
        game.score -= 1;
        match action {
            Action::Forward => {
                at = (
                    (at.0 + way.0).clamp(0, cave.size().0 as i32 - 1),
                    (at.1 + way.1).clamp(0, cave.size().1 as i32 - 1),
                )
            }
            Action::Left => way = (-way.1, way.0),
            Action::Right => way = (way.1, -way.0),
            Action::Grab => rich |= at == gold,
            Action::Shoot if std::mem::take(&mut arrow) => {
                game.score -= 10;
                alive = !(1..64).any(|far| (at.0 + far * way.0, at.1 + far * way.1) == wumpus);
            }
            Action::Climb if at == start => {
                game.score += if rich { 1000 } else { 0 };
                game.outcome = Some(if rich { Outcome::Gold } else { Outcome::GaveUp });
            }
            other => panic!("a pointless {other:?}"),
        }
        if pits.contains(&at) || (alive && at == wumpus) {
            game.score -= 1000;
            game.outcome = Some(Outcome::Dead);
        }
        game.percepts.push(if game.outcome.is_some() {
            [false; 4]
        } else {
            feel(at, was_alive && !alive)
        });
    }
    game
}
