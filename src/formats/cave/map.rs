//! A cave written as a map, a line a row.

use crate::named::Named;
use crate::wumpus::world::Chance;
use crate::wumpus::{Cave, Rules, Square};

pub(super) fn implied_rules(start: Square) -> Rules {
    if start == Square::default() { Rules::Exercise } else { Rules::Textbook }
}

pub(in crate::formats) fn write(cave: &Cave) -> String {
    let rules = cave.rules();
    let start = cave.start();
    let size = cave.setting().size();
    let pit_chance = cave.setting().pit_chance();
    let draw = |square: Square| {
        let signs = [
            ('A', square == start),
            ('P', cave.pit_set().has(square)),
            ('W', square == cave.wumpus()),
            ('G', square == cave.gold()),
        ];
        let letters: String =
            signs.into_iter().filter_map(|(letter, is_here)| is_here.then_some(letter)).collect();
        if letters.is_empty() { ".".into() } else { letters }
    };
    let squares: Vec<String> = size.squares().map(draw).collect();
    let gap = if squares.iter().any(|square| square.len() > 1) { " " } else { "" };
    let mut text: String = squares.chunks(size.cols).map(|row| row.join(gap) + "\n").collect();
    if rules != implied_rules(start) {
        text += &format!("# rules: {}\n", rules.name());
    }
    if pit_chance != Chance::USUAL {
        text += &format!("# pitChance: {pit_chance}\n");
    }
    text
}
