//! Programs that are alike apart from names, comments and layout.
//!
//! A program is taken as the set of its phrases: runs of tokens, with each name replaced by
//! where the run first has it. Two are alike if they share most of the larger set.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::formats::program::{Language, Program};
use crate::formats::shape::{Piece, pieces};
use crate::work::Work;

/// In tokens. Shorter ones are idioms that every program has.
const PHRASE: usize = 12;
/// With fewer of its own, a program is too short to tell.
const LEAST_PHRASES: usize = 30;
const LEAST_PERCENT: usize = 60;
pub(crate) const MOST_PAIRS: usize = 2_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pair {
    /// Their places in the class.
    pub scripts: [usize; 2],
    pub percent: usize,
}

pub(crate) struct Likeness {
    /// The most alike first.
    pub pairs: Vec<Pair>,
    /// The phrases of the starter, and of files that most of the class has beside its main one.
    given: HashSet<u64>,
}

impl Likeness {
    pub(crate) async fn of(programs: &[Option<Program>], starter: &Program, work: &Work) -> Self {
        let given = given(programs, starter, work).await;
        let mut sets = Vec::new();
        let mut uses = HashMap::<u64, usize>::new();
        for program in programs {
            work.spend(program.as_ref().map_or(0, |program| 100 * program.size())).await;
            let own = program.as_ref().map(|program| own_phrases(program, &given));
            let own = own.filter(|own| own.len() >= LEAST_PHRASES).unwrap_or_default();
            own.iter().for_each(|&phrase| *uses.entry(phrase).or_default() += 1);
            sets.push(own);
        }
        // Two that are alike must share one of the rarest phrases of each, so only those are kept.
        let mut holders = HashMap::<u64, Vec<usize>>::new();
        let mut pairs = Vec::new();
        for (later, own) in sets.iter().enumerate() {
            work.report(later, sets.len());
            let mut rarest = Vec::from_iter(own.iter().copied());
            rarest.sort_by_key(|phrase| (uses[phrase], *phrase));
            rarest.truncate(own.len() * (100 - LEAST_PERCENT) / 100 + 1);
            let mut candidates = BTreeSet::new();
            for phrase in rarest {
                let earlier = holders.entry(phrase).or_default();
                work.spend(10 * earlier.len()).await;
                candidates.extend(earlier.iter().copied());
                earlier.push(later);
            }
            for earlier in candidates {
                work.spend(10 * own.len()).await;
                let shared = own.intersection(&sets[earlier]).count();
                let percent = 100 * shared / own.len().max(sets[earlier].len());
                pairs.extend(
                    (percent >= LEAST_PERCENT)
                        .then_some(Pair { scripts: [earlier, later], percent }),
                );
            }
        }
        pairs.sort_by_key(|pair| (100 - pair.percent, pair.scripts));
        pairs.truncate(MOST_PAIRS);
        Self { pairs, given }
    }

    /// The lines of `program`'s listing, from 1, that `other` has too.
    pub(crate) fn shared_lines(&self, program: &Program, other: &Program) -> BTreeSet<usize> {
        let theirs = own_phrases(other, &self.given);
        let listing = program.listing();
        let pieces = pieces(program.language, &listing);
        let shared = pieces.windows(PHRASE).filter(|run| theirs.contains(&phrase(run)));
        shared.flatten().map(|piece| piece.line).collect()
    }
}

async fn given(programs: &[Option<Program>], starter: &Program, work: &Work) -> HashSet<u64> {
    const LEAST_CLASS: usize = 4;
    let mut holders = BTreeMap::<&str, usize>::new();
    for text in programs.iter().flatten().flat_map(|program| program.files.values()) {
        work.spend(text.len()).await;
        *holders.entry(text).or_default() += 1;
    }
    let most = (programs.iter().flatten().count() / 2 + 1).max(LEAST_CLASS);
    let common = holders.into_iter().filter(|&(_, count)| count >= most).map(|(text, _)| text);
    common.chain([&*starter.source]).flat_map(|text| phrases(starter.language, text)).collect()
}

fn own_phrases(program: &Program, given: &HashSet<u64>) -> BTreeSet<u64> {
    let all = program.all_files().flat_map(|(_, text)| phrases(program.language, text));
    all.filter(|phrase| !given.contains(phrase)).collect()
}

fn phrases(language: Language, text: &str) -> Vec<u64> {
    pieces(language, text).windows(PHRASE).map(phrase).collect()
}

fn phrase(run: &[Piece]) -> u64 {
    let mut hasher = DefaultHasher::new();
    for piece in run {
        match piece.is_name {
            true => run.iter().position(|first| first.text == piece.text).hash(&mut hasher),
            false => piece.text.hash(&mut hasher),
        }
    }
    hasher.finish()
}
