//! What is said to a student who is making a refutation.

use super::Naming;
use crate::inference::Notation;
use crate::inference::practice::{Fault, Resolvent};
use crate::logic::resolution::{Ground, Line, Slip};
use crate::text::words::sentence;

pub(crate) const HINTS: usize = 3;
pub(crate) const NO_PAIR: &str =
    "These two do not resolve: no symbol is plain in one and negated in the other.";

pub(crate) fn fault(notation: &Notation, resolvent: &Resolvent, fault: &Fault) -> String {
    match *fault {
        Fault::NoSuchLine => "Pick two lines first.".into(),
        Fault::Typo(ref typo) => sentence(notation.typo(&resolvent.text, typo)),
        Fault::NotAClause => {
            "A resolvent is a clause: symbols and negated symbols, joined by ∨ alone.".into()
        }
        Fault::Repeated(line) => format!("That is right, but line {} says it already.", line + 1),
        Fault::Slip(slipped) => slip(notation, slipped),
    }
}

pub(crate) fn slip(notation: &Notation, slip: Slip) -> String {
    let name = |symbol| notation.name(symbol);
    let literal = |literal| notation.literal(literal);
    match slip {
        Slip::NothingToResolve => NO_PAIR.into(),
        Slip::TwoPairs(first, second) => format!(
            "Only one pair may cancel in a step, and you cancelled both {} and {}. Keeping one \
             pair gives a clause that is always true, so these two are no help.",
            name(first),
            name(second)
        ),
        Slip::Kept(kept) => format!(
            "{} cancels with {}, so neither is in the resolvent.",
            literal(kept),
            literal(!kept)
        ),
        Slip::WrongSign(wrong) => {
            format!("A literal keeps its sign: it is {}, not {}.", literal(!wrong), literal(wrong))
        }
        Slip::Foreign(foreign) => {
            format!("{} is in neither clause.", literal(foreign))
        }
        Slip::Dropped(dropped) => format!(
            "{} is missing. Every literal stays but the pair that cancels.",
            literal(dropped)
        ),
    }
}

/// It gives away more at each `stage`, from 1.
pub(crate) fn hint(notation: &Notation, next: &Line, stage: usize) -> String {
    let Ground::Resolved([left, right], symbol) = next.ground else { return String::new() };
    let lines =
        format!("Resolve lines {} and {} on {}", left + 1, right + 1, notation.name(symbol));
    match stage {
        1 => format!("Look for two lines that disagree about {}.", notation.name(symbol)),
        2 => format!("{lines}."),
        _ => format!("{lines}, which gives {}.", notation.clause(&next.clause)),
    }
}
