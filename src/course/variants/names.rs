//! Other names for a bridge's toys. Four toys pair off in only six ways, so under the same names
//! one schedule would suit a sixth of a class.

use std::rc::Rc;

use crate::bridge::puzzle::folded;
use crate::bridge::{Bridge, Toy};
use crate::wumpus::world::Dice;

/// No two begin alike, so an answer may go by initials.
const CAST: [&str; 20] = [
    "Alf", "Bo", "Cleo", "Dot", "Elmer", "Fizz", "Gus", "Hopper", "Ivy", "Jax", "Kit", "Lulu",
    "Moss", "Nib", "Otto", "Pip", "Rusty", "Sunny", "Tilly", "Zig",
];
const MOST_RENAMED: usize = 8;

/// Toys that go by letters get other letters.
pub(super) fn recast(bridge: &Bridge, dice: &mut Dice) -> Option<Bridge> {
    let mut toys = bridge.toys().to_vec();
    let is_lettered = toys.iter().all(|toy| toy.name().chars().count() == 1);
    let (renamed, kept) = toys.split_at_mut(bridge.toys().len().min(MOST_RENAMED));
    let written = |name: &'static str| if is_lettered { &name[..1] } else { name };
    let is_free = |name: &&str| kept.iter().all(|toy| folded(toy.name()) != folded(name));
    let mut spare = Vec::from_iter(CAST.into_iter().map(written).filter(is_free));
    for toy in renamed.iter_mut().take(spare.len()) {
        *toy = Toy::new(spare.swap_remove(dice.below(spare.len())), toy.time()).ok()?;
    }
    Bridge::new(toys, bridge.capacity(), bridge.limit()).ok()
}

/// `text`, calling each toy of `old` what `new` does. A name such as A or 2 may be no name there.
pub(super) fn retold(text: &str, old: &Bridge, new: &Bridge) -> Rc<str> {
    let is_a_word = |name: &str| name.chars().filter(|c| c.is_alphabetic()).count() > 1;
    let pairs = old.toys().iter().zip(new.toys()).take(MOST_RENAMED);
    let names = pairs.map(|(old, new)| (old.name(), new.name())).filter(|(old, _)| is_a_word(old));
    let mut told = String::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let is_next = |&(name, _): &(&str, &str)| {
            !told.ends_with(char::is_alphanumeric)
                && rest
                    .strip_prefix(name)
                    .is_some_and(|end| !end.starts_with(char::is_alphanumeric))
        };
        let unchanged = &rest[..first.len_utf8()];
        let longest = names.clone().filter(is_next).max_by_key(|(name, _)| name.len());
        let (read, written) = longest.unwrap_or((unchanged, unchanged));
        told += written;
        rest = &rest[read.len()..];
    }
    told.into()
}
