//! The exercise's test module, `grid.pl`.

use crate::named::Named;
use crate::text::cave::refusals::broken_promises;
use crate::wumpus::{Cave, Rules, Square};

pub(crate) const RESET: &str =
    "Call reset before each search: grid.pl remembers a shot or a death from the last one.";

pub(crate) fn write(cave: &Cave, notes: &mut Vec<String>) -> String {
    let rules = cave.rules();
    let start = cave.start();
    let size = cave.setting().size();
    let pit_chance = cave.setting().pit_chance();
    let fact = |name: &str, square: Square| format!("{name}(({},{})).\n", square.row, square.col);
    let pits: String = cave.pit_set().iter().map(|pit| fact("pit", pit)).collect();
    let facts = format!(
        "size({}, {}).\n{}{}{pits}\n\
         % Not used here; they let the cave be opened again just as it was.\n\
         {}rules({}).\npit_chance({pit_chance}).\n",
        size.rows,
        size.cols,
        fact("wumpus", cave.wumpus()),
        fact("gold", cave.gold()),
        fact("start", start),
        rules.name(),
    );
    notes.push(RESET.into());
    if rules != Rules::Exercise {
        notes.push(format!(
            "grid.pl follows the exercise's rules and counts (row, column) from the top left, so \
             the start is ({},{}). Check judges its transcript by those rules too.",
            start.row, start.col
        ));
    }
    notes.extend(broken_promises(cave));
    include_str!("grid.pl").replace("{facts}", &facts)
}
