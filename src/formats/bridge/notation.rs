//! Moves and states as the Prolog program writes them.

use crate::bridge::Bridge;
use crate::bridge::rules::{Side, State};
use crate::formats::prolog::atom;
use crate::named::Named;

/// How many toys a term names before it trails off.
const SHOWN: usize = 16;

/// `left_to_right(buzz,woody)`.
pub(crate) fn move_term(bridge: &Bridge, from: Side, group: &[usize]) -> String {
    let toys = atoms(bridge, group.iter().copied());
    format!("{}_to_{}({toys})", from.name(), from.other().name())
}

/// `state(10, [hamm,rex], [buzz,woody])`.
pub(crate) fn state_term(bridge: &Bridge, state: &State) -> String {
    let [left, right] = [Side::Left, Side::Right].map(|side| atoms(bridge, state.on(side)));
    format!("state({}, [{left}], [{right}])", state.time())
}

/// In standard order.
fn atoms(bridge: &Bridge, mut toys: impl Iterator<Item = usize>) -> String {
    let shown = toys.by_ref().take(SHOWN);
    let mut names: Vec<String> =
        shown.map(|toy| bridge.toys()[toy].name().to_lowercase()).collect();
    names.sort();
    let atoms: Vec<String> = names.iter().map(|name| atom(name)).collect();
    atoms.join(",") + if toys.next().is_some() { ",…" } else { "" }
}
