//! Seeded mutation fuzzing of every reader. `FUZZ_ROUNDS` makes it run for longer.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::*;
use crate::bridge::Bridge;
use crate::wumpus::{self, Agent, Cave};
use strum::VariantArray;

const SPLICES: &str = "\n \r \t , ; | \" ' \\ ( ) [ ] { } . - # % /* */ :- ?- 0 1 64 65 -1 \
    1e9 2,5 1,000 99999999999999999999999 min é Σ \u{feff} \u{a0} \\x \\u 0' P W G A \
    pit size limit name time = false found";

fn mutated(seed: &[u8], others: &[Vec<u8>], dice: &mut Pcg32) -> Vec<u8> {
    let mut below = |bound: usize| dice.next_u32() as usize % bound;
    let splices: Vec<&str> = SPLICES.split(' ').chain([" "]).collect();
    let mut bytes = seed.to_vec();
    for _ in 0..=below(5) {
        let start = below(bytes.len().min(700) + 1);
        let end = (start + [0, 1, below(8), below(400)][below(4)]).min(bytes.len());
        let other = &others[below(others.len())];
        let replacement = match below(6) {
            0 => vec![],
            1 => vec![below(256) as u8],
            2 => other[below(other.len())..].iter().take(below(30)).copied().collect(),
            3 => bytes[start..end].repeat(below(70)),
            _ => splices[below(splices.len())].as_bytes().to_vec(),
        };
        bytes.splice(start..end, replacement);
    }
    bytes
}

/// Runs `read` on mutants of `seeds`. It says whether it accepted one; some must be, and some not.
pub(super) fn fuzz(seeds: &[Vec<u8>], read: impl Fn(&[u8]) -> bool + std::panic::RefUnwindSafe) {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(20_000, |rounds| rounds.parse().unwrap());
    let mut dice = Pcg32::seed_from_u64(rounds as u64);
    let mut accepted = 0;
    for round in 0..rounds {
        let input = mutated(&seeds[round % seeds.len()], seeds, &mut dice);
        match std::panic::catch_unwind(|| read(&input)) {
            Ok(is_accepted) => accepted += usize::from(is_accepted),
            Err(_) => panic!("on {:?}", String::from_utf8_lossy(&input)),
        }
    }
    assert!(0 < accepted && accepted < rounds);
}

fn scenarios() -> [Scenario; 3] {
    let textbook =
        parse("...P\nWGP.\n....\nA.P.", &Scenario::Cave(Cave::default())).unwrap().scenario;
    [Scenario::Bridge(Bridge::default()), Scenario::Cave(Cave::default()), textbook]
}

#[test]
fn files() {
    let cases: serde_json::Value =
        serde_json::from_str(include_str!("../../tests/cases/files.json")).unwrap();
    let mut seeds: Vec<Vec<u8>> = cases["cases"]
        .as_array()
        .unwrap()
        .iter()
        .map(|case| case["text"].as_str().unwrap().into())
        .collect();
    let scenarios = scenarios();
    for scenario in &scenarios {
        seeds.extend(
            Format::VARIANTS
                .iter()
                .filter_map(|&format| export(scenario, format).ok())
                .map(|exported| exported.text.into_bytes()),
        );
    }
    fuzz(&seeds, |bytes| {
        let Ok(text) = decode(bytes) else { return false };
        let read: Vec<Parsed> =
            scenarios[..2].iter().filter_map(|current| parse(&text, current).ok()).collect();
        read.iter().for_each(|parsed| {
            assert_eq!(
                Scenario::from_json(&parsed.scenario.to_json()).as_ref(),
                Ok(&parsed.scenario)
            )
        });
        !read.is_empty()
    });
}

#[test]
fn answers() {
    let transcript = cave::transcript::write(
        &Cave::default(),
        &wumpus::solve(&Cave::default(), Agent::Local).unwrap(),
    );
    let seeds = [
        "Ms = [left_to_right(buzz,woody),right_to_left(buzz),left_to_right(hamm,rex),\
         right_to_left(woody),left_to_right(buzz,woody)] ? ;",
        "Buzz, Woody\nBuzz\nRex and Hamm\nWoody\n5. Buzz Woody ->",
        "[[\"Buzz\",\"Woody\"],[\"Buzz\"]]",
        "forward left left forward right forward right forward left forward grab left left \
         forward forward right forward climb",
        &transcript,
    ];
    let scenarios = scenarios();
    fuzz(&seeds.map(Vec::from), |bytes| {
        scenarios
            .iter()
            .filter(|scenario| check(scenario, &String::from_utf8_lossy(bytes)).unwrap().ok)
            .count()
            > 0
    });
}
