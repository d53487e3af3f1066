use super::*;
use crate::course::likeness::Likeness;
use crate::formats::program::Language::{self, Prolog, Python};

const LOCAL: &str = include_str!("../../../tests/programs/local.pl");
const ASSERTING: &str = include_str!("../../../tests/programs/asserting.pl");
const LOGIC: &str = include_str!("../../../tests/programs/logic.pl");
const CAREFUL: &str = include_str!("../../../tests/programs/careful.py");
const DIJKSTRA: &str = include_str!("../../../tests/programs/dijkstra.py");

fn pairs(language: Language, starter: &str, sources: &[&str]) -> Vec<([usize; 2], usize)> {
    let programs = Vec::from_iter(sources.iter().map(|&it| Some(Program::new(language, it))));
    let starter = Program::new(language, starter);
    let likeness = finish(async |work| Likeness::of(&programs, &starter, work).await);
    likeness.pairs.iter().map(|pair| (pair.scripts, pair.percent)).collect()
}

#[test]
fn copies_are_found_whatever_their_names_comments_and_layout() {
    let renamed = LOCAL.replace("Known", "K").replace("explore", "go").replace(":- ", ":- % so\n");
    let found = pairs(Prolog, "", &[LOCAL, ASSERTING, &renamed, LOGIC, LOCAL]);
    assert_eq!(found, [([0, 2], 100), ([0, 4], 100), ([2, 4], 100)]);

    let renamed = CAREFUL
        .replace("visited", "been")
        .replace('\n', "  # so\n\n")
        .replace("\"grab\"", "'grab'");
    assert_eq!(pairs(Python, "", &[CAREFUL, DIJKSTRA, &renamed]), [([0, 2], 100)]);
}

#[test]
fn moving_clauses_and_adding_one_hides_nothing() {
    let mut clauses = Vec::from_iter(LOCAL.split("\n\n"));
    clauses.reverse();
    let disguised = clauses.join("\n\n") + "\nunused(X, Y) :- Y is X * 2, Y > 10.";
    assert!(matches!(pairs(Prolog, "", &[LOCAL, &disguised])[..], [([0, 1], 60..100)]));
}

#[test]
fn the_starter_counts_for_nothing() {
    let (one, other) = (format!("{LOCAL}a :- b, c."), format!("{LOCAL}{ASSERTING}"));
    assert_eq!(pairs(Prolog, LOCAL, &[LOCAL, LOCAL, &one, &other]), []);
    assert_eq!(pairs(Prolog, LOCAL, &[&other, &other]), [([0, 1], 100)]);
}
