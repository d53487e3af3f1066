//! The cave in Prolog: facts in, and the exercise's test module `grid.pl` out.

use super::listing::{Convention, Listing, Thing, integer};
use crate::Result;
use crate::error::refuse;
use crate::formats::prolog::{self, Fact, Kind};
use crate::named::Named;
use crate::text::cave::refusals::broken_promises;
use crate::text::words::choice;

use crate::wumpus::world::Chance;
use crate::wumpus::{Cave, Rules, Square};

pub(crate) const RESET: &str =
    "Call reset before each search: grid.pl remembers a shot or a death from the last one.";

pub(super) fn read(text: &str, notes: &mut Vec<String>) -> Result<Listing> {
    let facts = prolog::facts(
        text,
        "pit wumpus gold start agent size grid_size world_size rules pit_chance",
        notes,
    )?;
    let is_exercise_style = |fact: &Fact| fact.inside.first().is_some_and(|token| token.is("("));
    let mut hazards =
        facts.iter().filter(|fact| matches!(fact.name.as_str(), "pit" | "wumpus" | "gold"));
    let exercise = hazards.next().is_some_and(is_exercise_style);
    if let Some(odd) = hazards.find(|fact| is_exercise_style(fact) != exercise) {
        refuse!(
            "line {}: this is ambiguous: pit((row,column)) and pit(x,y) count squares \
             differently, and both styles are used",
            odd.line
        );
    }
    let mut listing =
        Listing::new(if exercise { Convention::RowsFromZero } else { Convention::XyFromOne });
    for fact in &facts {
        read_fact(fact, &mut listing).map_err(|error| error.on_line(fact.line))?;
    }
    Ok(listing)
}

fn read_fact(fact: &Fact, listing: &mut Listing) -> Result<()> {
    let mut values = fact.values();
    // The `room` of `pit(room(3,1))`.
    if matches!(&fact.inside[..], [wrapper, next, ..] if wrapper.kind == Kind::Word && next.is("("))
    {
        values.remove(0);
    }
    let numbers = || values.iter().map(|token| integer(token.raw)).collect::<Result<Vec<_>>>();
    match (fact.name.as_str(), &values[..]) {
        ("rules", [rules]) => listing.rules = choice(&rules.raw.to_ascii_lowercase()).ok(),
        ("pit_chance", [chance]) => listing.pit_chance = Some(Chance::read(chance.raw)?),
        ("pit" | "wumpus" | "gold", _) => {
            listing.add(fact.line, choice(&fact.name)?, &numbers()?)?
        }
        // Programs use these names for other things too.
        (_, values) if values.iter().any(|token| token.kind != Kind::Number) => {}
        ("start" | "agent", _) => listing.add(fact.line, Thing::Start, &numbers()?)?,
        ("size" | "grid_size" | "world_size", _) => listing.set_size(&numbers()?)?,
        _ => {}
    }
    Ok(())
}

pub(crate) fn write(cave: &Cave, notes: &mut Vec<String>) -> String {
    let (rules, start) = (cave.rules(), cave.start());
    let (size, pit_chance) = (cave.setting().size(), cave.setting().pit_chance());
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
