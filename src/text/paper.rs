//! What a printed paper must say, since it has no page around it to ask.

use super::bridge::schedule::gist;
use super::questions::SYMBOLS;
use super::sheet::Sheet;
use super::words::counted;
use crate::bridge::Bridge;
use crate::wumpus::{Cave, Rules, Square};

pub(crate) const MOST_TOYS: usize = 200;
pub(crate) const PROGRAM: &str = "Write the program.";

pub(crate) fn schedule(prompt: &str) -> String {
    format!("{prompt} List the crossings, with the clock after each.")
}

pub(crate) fn explore(prompt: &str, rules: Rules) -> String {
    let actions = match rules {
        Rules::Exercise => "query a square, shoot a square, and give up",
        Rules::Textbook => "forward, left, right, grab, shoot and climb",
    };
    format!(
        "The robot cannot see this map: it knows only what it has sensed. {prompt} List its \
         actions, from: {actions}."
    )
}

pub(crate) fn with_reasons(prompt: &str) -> String {
    format!("{prompt} Say why.")
}

pub(crate) fn bridge_rules(bridge: &Bridge) -> String {
    let more = bridge.toys().len().saturating_sub(MOST_TOYS);
    let more = (more > 0).then(|| format!("And {}. ", counted(more, "more toy")));
    let limit = bridge.limit().map(|limit| format!(" The limit is {limit}."));
    format!("{}{}{}", more.unwrap_or_default(), gist(bridge), limit.unwrap_or_default())
}

pub(crate) fn cave_rules(cave: &Cave, is_position: bool) -> String {
    const SENSES: &str = "There is one wumpus. A breeze means a pit in a square alongside, and a \
        stench the wumpus.";
    match (is_position, cave.rules()) {
        (true, _) => {
            format!("The robot has visited the squares with a heavy frame. {SENSES} {SYMBOLS}")
        }
        (false, Rules::Textbook) => {
            format!("{SENSES} The robot starts facing right, with one arrow.")
        }
        (false, Rules::Exercise) => format!("{SENSES} The robot has one arrow."),
    }
}

/// What is written in a square: what is sensed there, and in a whole cave what is there too.
pub(crate) fn contents(cave: &Cave, square: Square, is_position: bool) -> String {
    let is_safe = cave.hazard_on(square).is_none();
    let facts = [
        (square == cave.start(), "start"),
        (!is_position && cave.pit_set().has(square), "PIT"),
        (!is_position && square == cave.wumpus(), "WUMPUS"),
        (!is_position && square == cave.gold(), "GOLD"),
        (is_safe && cave.has_breeze(square), "breeze"),
        (is_safe && cave.has_stench(square), "stench"),
    ];
    Vec::from_iter(facts.into_iter().filter_map(|(holds, word)| holds.then_some(word))).join(" ")
}

pub(crate) fn bridge_sheet(bridge: &Bridge) -> Sheet {
    let toys = bridge.toys().iter().take(MOST_TOYS);
    let rows = toys.map(|toy| vec![toy.name().into(), toy.time().to_string()]).collect();
    Sheet { rows, remarks: vec![bridge_rules(bridge)], ..Sheet::default() }
}

/// With `visited`, only what was sensed there. Otherwise the whole cave.
pub(crate) fn cave_sheet(cave: &Cave, visited: Option<&[Square]>) -> Sheet {
    let setting = cave.setting();
    let cell = |square: Square| {
        let words = match visited {
            None => contents(cave, square, false),
            Some(visited) if visited.contains(&square) => {
                format!("visited {}", contents(cave, square, true))
            }
            Some(_) => String::new(),
        };
        format!("{} {words}", setting.label(square)).trim().to_owned()
    };
    let size = setting.size();
    let row = |row| (0..size.cols).map(|col| cell(Square::new(row, col))).collect();
    Sheet { rows: (0..size.rows).map(row).collect(), ..Sheet::default() }
}
