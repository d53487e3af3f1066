//! The bridge as a whole Prolog program.

use crate::bridge::{Bridge, Time};
use crate::formats::prolog::atom;

/// GNU Prolog reads bytes, and does not know the directive.
const UTF_8: &str = ":- if(current_prolog_flag(dialect, swi)).\n:- encoding(utf8).\n:- endif.\n\n";

pub(in crate::formats) fn write(bridge: &Bridge) -> String {
    let mut facts = String::new();
    let mut spellings = String::new();
    for toy in bridge.toys() {
        let lower = toy.name().to_lowercase();
        facts += &format!("toy_time({}, {}).\n", atom(&lower), toy.time());
        if lower != toy.name() {
            spellings += &format!("display_name({}, {}).\n", atom(&lower), atom(toy.name()));
        }
    }
    facts += &format!(
        "\ncapacity({}).\nlimit({}).\n",
        bridge.capacity(),
        bridge.limit().map_or("none".into(), |limit| limit.to_string())
    );
    if !facts.is_ascii() || !spellings.is_ascii() {
        facts.insert_str(0, UTF_8);
    }
    let is_whole =
        bridge.toys().iter().map(|toy| toy.time()).chain(bridge.limit()).all(Time::is_whole);
    if !is_whole {
        facts += "\n% The clock counts thousandths, because floats do not add exactly.\n";
    }
    let ticks = |time: &str| if is_whole { time.into() } else { format!("round({time} * 1000.0)") };
    // The facts go in last, so that nothing in a name is taken for a placeholder.
    let program = include_str!("program.pl")
        .replace("{Slowest}", &ticks("Slowest"))
        .replace("{Limit}", &ticks("Limit"))
        .replace("{facts}", &facts);
    if spellings.is_empty() {
        program
    } else {
        format!("{program}\n% How the names are written outside Prolog.\n{spellings}")
    }
}
