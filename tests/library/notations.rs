//! One schedule in many notations. A right one is always right, and a wrong one is never right, nor
//! blamed for a move other than its first wrong one.

use std::collections::BTreeSet;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};
use serde_json::json;
use torch_and_arrow::bridge::{Bridge, fastest};
use torch_and_arrow::formats::{Scenario, check};

const NAMES: [&str; 7] = ["Buzz", "Woody", "Rex", "Hamm", "Jessie", "Slinky", "Lotso"];

/// A text is its opening, each move and a separator, and its close. In a move, `a|b` is `a` on the
/// way over and `b` on the way back; and a field in braces lists toys, joined by what follows its
/// letter: `N` by name, `n` as atoms, `I` by initial, `T` by time, `O` each with its own time, and
/// `L` and `R` are the banks afterwards. `{p}` is the crossing's time, `{c}` the clock and `{i}` its
/// number.
struct Notation(&'static str, &'static str, &'static str, &'static str);

/// Their wrong moves are sure to be found.
const PLAIN: &[Notation] = &[
    Notation("", "{N }", "\n", ""),
    Notation("Solution\n", "{N, }", "\n", "\n"),
    Notation("", "{N }", "; ", "."),
    Notation("", "{N+}", ", ", ""),
    Notation("", "{I } → {p}|{I } ← {p}", ", ", ""),
    Notation("", "-> {N }|<- {N }", ", ", ""),
    Notation("", "{N and } cross, |{N and } returns\n", "", ""),
    Notation("", "{N and } cross with a torch|{N and } comes back with a torch", ". Then ", "."),
    Notation("", "{I}", ", ", ""),
    Notation("", "{I}", " -> ", ""),
    Notation("", "{T }", "\n", ""),
    Notation("[", "[{T, }]", ", ", "]"),
    Notation("Ms = [", "left_to_right({n,})|right_to_left({n,})", ",\n  ", "] ;\nfalse."),
    Notation("[", "({c}, [{n,}], right)|({c}, [{n,}], left)", ", ", "]"),
    Notation("[\n", "  [\n    \"{N\",\n    \"}\"\n  ]", ",\n", "\n]"),
    Notation(
        "",
        "Step {i}: {O and } go across ({p} min)|Step {i}: {O and } goes back ({p} min)",
        "\n",
        "",
    ),
    Notation("Move,Who,Clock\n", "{i},{N & },{c}", "\n", ""),
    Notation(
        "",
        "{i}. {N and } cross, taking {p}. The clock reads {c}.|{i}. {N and } comes back, taking {p}. The clock reads {c}.",
        "\n",
        "",
    ),
];

/// Of these the page may say that it cannot read them, when they are wrong.
const LOOSE: &[Notation] = &[
    Notation("", "{n,}", ",", ""),
    Notation("", "{N with } traverse|{N with } retreats", "\n", "\nThat was quick."),
    Notation("", "{T } -> {p}|{T } <- {p}", ", ", ""),
    Notation("", "{N } -> left: [{L, }] right: [{R, }]", "\n", ""),
    Notation("", "Move: {N, }\nLeft: {L, }\nRight: {R, }\nTime: {c}", "\n\n", ""),
    Notation(
        "",
        "{i}\n{N and } cross, taking {p}.\nleft_to_right({n,})\nstate({c}, [{L,}], [{R,}])|{i}\n{N and } comes back, taking {p}.\nright_to_left({n,})\nstate({c}, [{L,}], [{R,}])",
        "\n",
        "",
    ),
];

/// These give no moves, so they can only be written of a schedule that is legal.
const STATES: &[Notation] = &[
    Notation("", "{L } ¦ {R } •|• {L } ¦ {R }", "\n", ""),
    Notation("", "[{L } ¦ {R } •]|[• {L } ¦ {R }]", ", ", ""),
    Notation("[", "state({c}, [{L,}], [{R,}])", ", ", "]"),
    Notation("", "Left: {L, }\nRight: {R, }", "\n", ""),
    Notation("[", "s([{L,}])", ", ", "]"),
    Notation("[", "s([{R,}])", ", ", "]"),
];

struct Puzzle {
    times: Vec<usize>,
    capacity: usize,
    bridge: Bridge,
    right: Vec<Vec<usize>>,
}

fn below(random: &mut Pcg32, bound: usize) -> usize {
    random.next_u32() as usize % bound
}

/// Its limit is the fastest total.
fn puzzle(random: &mut Pcg32) -> Puzzle {
    let count = 4 + below(random, 4);
    let times: Vec<usize> = (0..count).map(|toy| 1 + 5 * toy + below(random, 5)).collect();
    let capacity = 2 + below(random, 2);
    let toys = NAMES.iter().zip(&times).map(|(name, time)| json!({"name": name, "time": time}));
    let unlimited = crate::bridge(&json!({"capacity": capacity, "toys": Vec::from_iter(toys)}));
    let best = fastest(&unlimited);
    let bridge = Bridge::new(unlimited.toys().to_vec(), capacity, Some(best.total())).unwrap();
    Puzzle { times, capacity, bridge, right: best.groups().to_vec() }
}

impl Puzzle {
    fn pace(&self, group: &[usize]) -> usize {
        group.iter().map(|&toy| self.times[toy]).max().unwrap()
    }

    /// Whether `moves` are right, and the first that is wrong.
    fn oracle(&self, moves: &[Vec<usize>]) -> (bool, Option<usize>) {
        let limit: usize = self.right.iter().map(|group| self.pace(group)).sum();
        let (mut is_over, mut clock) = (vec![false; self.times.len()], 0);
        for (index, group) in moves.iter().enumerate() {
            let is_back = index % 2 == 1;
            let is_done = is_over.iter().all(|&over| over);
            clock += self.pace(group);
            let all_can =
                group.iter().all(|&toy| std::mem::replace(&mut is_over[toy], !is_back) == is_back);
            if is_done || !all_can || group.len() > self.capacity || clock > limit {
                return (false, Some(index + 1));
            }
        }
        (is_over.iter().all(|&over| over), None)
    }

    fn write(
        &self,
        Notation(opening, form, separator, close): &Notation,
        moves: &[Vec<usize>],
    ) -> String {
        let (mut is_over, mut clock) = (vec![false; self.times.len()], 0);
        let write_move = |(index, group): (usize, &Vec<usize>)| {
            group.iter().for_each(|&toy| is_over[toy] = index % 2 == 0);
            clock += self.pace(group);
            let bank = |over| (0..is_over.len()).filter(|&toy| is_over[toy] == over).collect();
            let mut pieces = form.split('|').cycle().nth(index).unwrap().split(['{', '}']);
            let mut text = pieces.next().unwrap().to_owned();
            while let (Some(field), Some(after)) = (pieces.next(), pieces.next()) {
                let (letter, joint) = field.split_at(1);
                let toys: Vec<usize> = match letter {
                    "L" => bank(false),
                    "R" => bank(true),
                    _ => group.clone(),
                };
                let name = |&toy: &usize| match letter {
                    "n" => NAMES[toy].to_lowercase(),
                    "I" => NAMES[toy][..1].into(),
                    "T" => self.times[toy].to_string(),
                    "O" => format!("{} ({})", NAMES[toy], self.times[toy]),
                    _ => NAMES[toy].into(),
                };
                text += &match letter {
                    "p" => self.pace(group).to_string(),
                    "c" => clock.to_string(),
                    "i" => (index + 1).to_string(),
                    _ => Vec::from_iter(toys.iter().map(name)).join(joint),
                };
                text += after;
            }
            text.replace('¦', "|")
        };
        let moves: Vec<String> = moves.iter().enumerate().map(write_move).collect();
        format!("{opening}{}{close}", moves.join(separator))
    }
}

#[test]
fn a_right_schedule_is_right_in_every_notation() {
    let mut random = Pcg32::seed_from_u64(1);
    for _ in 0..30 {
        let puzzle = puzzle(&mut random);
        for notation in [PLAIN, LOOSE, STATES].into_iter().flatten() {
            let text = puzzle.write(notation, &puzzle.right);
            let checked = check(&Scenario::Bridge(puzzle.bridge.clone()), &text).unwrap();
            assert!(checked.ok, "{text}\n{}", checked.message);
        }
    }
}

#[test]
fn a_wrong_schedule_is_blamed_for_its_first_wrong_move_or_for_none() {
    let mut random = Pcg32::seed_from_u64(2);
    for _ in 0..200 {
        let puzzle = puzzle(&mut random);
        let mut moves = puzzle.right.clone();
        // The first move shows what the notation is, so it is left alone.
        let at = 1 + below(&mut random, moves.len() - 1);
        let toy = below(&mut random, puzzle.times.len());
        match below(&mut random, 5) {
            0 => moves[at][0] = toy,
            1 => moves[at].push(toy),
            2 => _ = moves.remove(at),
            3 => moves.insert(at + 1, vec![toy]),
            _ => moves.truncate(at + 1),
        }
        let (ok, step) = puzzle.oracle(&moves);
        // Everyone at once may be a state, and a time that comes twice may be the move's.
        let is_clear = moves.iter().all(|group| {
            group.len() < puzzle.times.len() && BTreeSet::from_iter(group).len() == group.len()
        });
        // With no marks between its moves, one notation makes another schedule of the same names.
        let loose = LOOSE[1..].iter().map(|notation| (notation, false));
        for (notation, is_plain) in PLAIN.iter().map(|notation| (notation, true)).chain(loose) {
            let text = puzzle.write(notation, &moves);
            let checked = check(&Scenario::Bridge(puzzle.bridge.clone()), &text).unwrap();
            let is_unread = !(is_plain && is_clear) && checked.message.contains("cannot be read");
            assert!(
                checked.ok == ok && (checked.step == step || is_unread),
                "{step:?} with {:?} and room for {}\n{text}\n{}",
                puzzle.times,
                puzzle.capacity,
                checked.message
            );
        }
    }
}

/// The default bridge's right schedule with each of its lines from `at`, counted from 0, replaced.
fn verdict(at: std::ops::Range<usize>, lines: &[&str]) -> (bool, Option<usize>, String) {
    let mut all = vec!["Buzz Woody", "Buzz", "Rex Hamm", "Woody", "Buzz Woody"];
    all.splice(at, lines.iter().copied());
    let checked = check(&Scenario::Bridge(Bridge::default()), &all.join("\n")).unwrap();
    (checked.ok, checked.step, checked.message)
}

#[test]
fn a_reason_before_or_after_a_right_schedule_is_no_move() {
    for (at, reason) in [
        (0, "The trick is to send Rex and Hamm together."),
        (0, "Idea: Rex and Hamm must cross together."),
        (5, "This works because Rex and Hamm cross together."),
    ] {
        let (ok, _, message) = verdict(at..at, &[reason]);
        assert!(ok, "{reason}: {message}");
    }
}

#[test]
fn a_toy_that_goes_with_another_is_counted() {
    for line in ["Buzz returns with Woody", "Buzz returns (with Woody)", "Buzz (and Woody)"] {
        let (ok, step, message) = verdict(1..2, &[line]);
        assert_eq!((ok, step), (false, Some(4)), "{line}: {message}");
    }
}

#[test]
fn a_line_that_is_no_plain_move_is_named_and_no_later_move_is_blamed() {
    for (at, line) in [
        (1, "Buzz throws the torch back"),
        (1, "Buzz does not return"),
        (2, "Rex and Hamm cross without the torch"),
        (2, "Rex and the pig"),
        (0, "buzz and his friend cross"),
        (1, "<-"),
    ] {
        let (ok, step, message) = verdict(at..at + 1, &[line]);
        assert_eq!((ok, step), (false, None), "{line}: {message}");
        assert!(message.starts_with(&format!("Line {}: ", at + 1)), "{line}: {message}");
    }
    assert!(verdict(1..2, &["???"]).2.starts_with("Move 2: there is no toy named \"???\""));
}

#[test]
fn a_line_with_a_slip_is_not_shown_as_read() {
    let (_, _, message) = verdict(0..3, &["Buzz and Wody", "Buzz", "Rex and Ham"]);
    assert!(message.ends_with("read as: Buzz; Woody; Buzz and Woody."), "{message}");
}
