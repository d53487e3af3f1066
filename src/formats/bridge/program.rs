//! The bridge in Prolog: facts in, and a whole program out.

use std::collections::HashMap;

use super::found::Found;
use crate::bridge::puzzle::folded;
use crate::bridge::{Bridge, Time};
use crate::error::{Result, refuse};
use crate::formats::prolog::{self, Fact, Kind, atom};

/// GNU Prolog reads bytes, and does not know the directive.
const UTF_8: &str = ":- if(current_prolog_flag(dialect, swi)).\n:- encoding(utf8).\n:- endif.\n\n";

pub(super) fn read(text: &str, notes: &mut Vec<String>) -> Result<Found> {
    let facts = prolog::facts(text, "toy_time capacity limit time_limit display_name", notes)?;
    let mut spellings = HashMap::new();
    for (index, fact) in facts.iter().enumerate().filter(|(_, fact)| fact.name == "display_name") {
        if let [toy, _] = fact.values()[..] {
            spellings.insert(folded(&toy.text()), index);
        }
    }
    let mut found = Found::default();
    let mut read_fact = |fact: &Fact| match (fact.name.as_str(), &fact.values()[..]) {
        ("toy_time", [toy, time]) if toy.kind != Kind::Mark && toy.raw != "_" => {
            let name = spellings
                .get(&folded(&toy.text()))
                .map_or(toy.text(), |&index| facts[index].values()[1].text());
            found.add(fact.line, &name, Time::read(time.raw, Time::MAX_CROSSING)?)
        }
        ("toy_time", _) => refuse!("toy_time takes a name and a time, such as toy_time(buzz, 5)"),
        ("capacity", [capacity]) => found.set_capacity(capacity.raw),
        ("limit" | "time_limit", [limit]) => found.set_limit(
            (!limit.raw.eq_ignore_ascii_case("none")).then(|| limit.raw.parse()).transpose()?,
        ),
        _ => Ok(()),
    };
    for fact in &facts {
        read_fact(fact).map_err(|error| error.on_line(fact.line))?;
    }
    Ok(found)
}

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
