//! The Washington State simulator's worlds: `size 4`, `wumpus 1 3`, `gold 2 3`, `pit 3 1`.

use crate::error::{Result, refuse};
use crate::wumpus::world::Chance;
use crate::wumpus::{Cave, Rules};

pub(super) const SHOT_COST: &str = "This form is that of Washington State University's simulator, \
    which charges 10 for a shot in all, and this page 11, so a run that shoots scores 1 more \
    there.";

pub(in crate::formats) fn write(cave: &Cave, notes: &mut Vec<String>) -> Result<String> {
    textbook_only(cave, "wsu", notes)?;
    let (rows, cols) = cave.size();
    if rows != cols {
        refuse!(
            "the wsu format has one size, so it holds only a square cave, and this one has {rows} \
             rows and {cols} columns"
        );
    }
    notes.push(SHOT_COST.into());
    if cave.gold() == cave.start() {
        notes.push(
            "That simulator refuses gold on [1,1], so move the gold before you use it.".into(),
        );
    }
    let mut text = format!("size {rows}\n");
    for (name, square) in [("wumpus", cave.wumpus()), ("gold", cave.gold())]
        .into_iter()
        .chain(cave.pit_set().iter().map(|pit| ("pit", pit)))
    {
        let [x, y] = cave.setting().coordinates(square);
        text += &format!("{name} {x} {y}\n");
    }
    Ok(text)
}

/// Refuses a cave that a format with the textbook's fixed start and rules cannot hold.
pub(super) fn textbook_only(cave: &Cave, format: &str, notes: &mut Vec<String>) -> Result<()> {
    let setting = cave.setting();
    if setting.start() != setting.with_rules(Rules::Textbook).usual_start() {
        refuse!(
            "the {format} format always has the start in the bottom left corner, and this cave's \
             start is elsewhere"
        );
    }
    if setting.rules() != Rules::Textbook {
        refuse!(
            "the {format} format always means textbook rules, and this cave has exercise rules"
        );
    }
    notes
        .extend((setting.pit_chance() != Chance::USUAL).then(|| {
            format!("This format leaves out the pit chance of {}.", setting.pit_chance())
        }));
    Ok(())
}
