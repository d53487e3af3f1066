//! The fair ways to take an answer's mentions as moves.

use std::collections::BTreeSet;

use super::mentions::{Answer, Gap, Group, Mention, groups, widest_gap};
use super::tokens::Lexeme;
use super::words;
use crate::bridge::rules::Side;

/// A shorter run of names is more likely one bad move than several good ones.
const SHORTEST_RUN: usize = 5;

pub(super) struct Reading<'a> {
    pub groups: Vec<Group<'a>>,
    /// The least gap between them.
    pub cut: Gap,
    /// If they are states rather than moves, the bank that each lists first.
    pub bank: Option<Side>,
    /// It leaves so much out, or turns so much about, that only a right schedule bears it out.
    pub is_bold: bool,
}

/// The plainest comes first.
pub(super) fn all<'a>(answer: &'a Answer) -> impl Iterator<Item = Reading<'a>> {
    let cuts = cuts(answer);
    let plainest = cuts[0];
    let as_moves = cuts.clone().into_iter().flat_map(move |cut| as_moves(answer, cut, plainest));
    let one_bank =
        cuts.clone().into_iter().map(|cut| (cut, groups(&answer.mentions, cut).collect()));
    let states = std::iter::once_with(move || (plainest, both_banks(answer))).chain(one_bank);
    // A path that is given from its end reads as a list of right banks.
    let as_states = states.flat_map(|(cut, groups): (Gap, Vec<Group>)| {
        [Side::Left, Side::Right].map(|side| Reading {
            groups: groups.clone(),
            cut,
            bank: Some(side),
            is_bold: side == Side::Right || !groups.first().is_some_and(|it| is_start(answer, it)),
        })
    });
    as_moves.chain(std::iter::once_with(|| run_on(answer)).flatten()).chain(as_states)
}

/// Whether `group` has everyone on one bank.
fn is_start(answer: &Answer, group: Group) -> bool {
    answer.is_everyone(group) && widest_gap(group) < Gap::Words
}

/// The gaps at which one move may end and the next begin.
fn cuts(answer: &Answer) -> Vec<Gap> {
    let found: BTreeSet<Gap> = answer.mentions.iter().map(|m| m.gap.min(Gap::Line)).collect();
    let is_likely = |&cut: &Gap| {
        cut > Gap::Words || groups(&answer.mentions, cut).next().is_some_and(|all| all.len() > 1)
    };
    let is_one_move = found.last().is_none_or(|&widest| widest <= Gap::Words);
    found.into_iter().rev().filter(is_likely).chain(is_one_move.then_some(Gap::Line)).collect()
}

/// Every group, all but the opening remarks, or all but any remark or reason; and of each group the
/// whole, or only its first or last run of toys, since a move may come with a comment or a state.
fn as_moves<'a>(answer: &'a Answer, cut: Gap, plainest: Gap) -> impl Iterator<Item = Reading<'a>> {
    let is_empty = |group: &Group| group.iter().all(|mention| mention.toy.is_none());
    let mut all: Vec<Group> = groups(&answer.mentions, cut).skip_while(is_empty).collect();
    all.dedup_by(|again, first| is_restated(answer, first, again));
    let parts = all.first().map(|first| answer.parts(cut, first, all.get(1).copied()));
    let is_remark = move |group: &Group| {
        let part = parts.map_or(&[][..], |parts| &answer.tokens[parts.around(group)]);
        let is_list = widest_gap(group) < Gap::Words || !part.iter().any(words::is_motion);
        words::is_remark(part)
            || (answer.count() > answer.bridge.capacity() && is_list && answer.is_everyone(group))
    };
    let explains = move |group: &&Group| {
        parts.is_some_and(|parts| words::explains(&answer.tokens[parts.around(group)]))
    };
    let is_odd_cut = cut != plainest && !opens_with_a_pause(answer, &answer.mentions, cut);
    let has_clauses =
        all.first().is_some_and(|first| opens_with_a_pause(answer, first, Gap::Words));
    let runs: [(Run, bool); 3] = [
        (|group| Some(group), false),
        (|group| groups(group, Gap::Words).next(), has_clauses),
        (|group| groups(group, Gap::Words).next_back(), true),
    ];
    [Kept::All, Kept::AfterOpening, Kept::Moves, Kept::Core].into_iter().flat_map(move |kept| {
        let mut groups = all.clone();
        match kept {
            Kept::All => {}
            Kept::AfterOpening => {
                groups.drain(..preamble(answer, &all));
                groups.drain(..groups.iter().take_while(|group| is_remark(group)).count());
            }
            Kept::Moves => groups.retain(|group| !is_remark(group)),
            Kept::Core => {
                groups.drain(..groups.iter().take_while(explains).count());
                groups.truncate(groups.len() - groups.iter().rev().take_while(explains).count());
            }
        }
        runs.into_iter().map(move |(run, is_bold)| Reading {
            groups: groups.iter().copied().filter_map(run).collect(),
            cut,
            bank: None,
            is_bold: is_bold || is_odd_cut || matches!(kept, Kept::Moves | Kept::Core),
        })
    })
}

/// Whether a comma or a full stop parts the first two groups, as it would two moves.
fn opens_with_a_pause(answer: &Answer, mentions: &[Mention], cut: Gap) -> bool {
    let mut groups = groups(mentions, cut);
    let Some((first, second)) = groups.next().zip(groups.next()) else { return false };
    [Lexeme::Comma, Lexeme::Stop]
        .into_iter()
        .any(|it| words::has(answer.between(first, second), it))
}

type Run = fn(Group) -> Option<Group>;

#[derive(Clone, Copy)]
enum Kept {
    All,
    AfterOpening,
    Moves,
    /// Without the reasons that are given before and after.
    Core,
}

/// Whether a move in words is followed by the same as a term, or the other way about.
fn is_restated(answer: &Answer, first: Group, again: Group) -> bool {
    let toys = |group: Group| BTreeSet::from_iter(group.iter().map(|mention| mention.toy));
    let is_term = |group: Group| answer.tokens[group[0].at].depth > 0;
    again[0].gap >= Gap::Sentence && is_term(first) != is_term(again) && toys(first) == toys(again)
}

/// How many groups at the head only list the toys one by one, or give a total that is a toy's time.
fn preamble(answer: &Answer, all: &[Group]) -> usize {
    let singles = all.iter().take_while(|group| group.len() == 1).count();
    match answer.mentions.get(..answer.count()) {
        Some(head) if singles >= head.len() && answer.is_everyone(head) => head.len(),
        _ => singles.min(usize::from(answer.is_by_times())),
    }
}

/// `buzz, woody, buzz, rex, hamm, …`: a move ends where the next toy cannot be in it. The
/// punctuation must not say otherwise, though it may set round trips apart.
fn run_on<'a>(answer: &'a Answer) -> Option<Reading<'a>> {
    let mut sides = vec![Side::Left; answer.count()];
    let mut groups: Vec<Group> = Vec::new();
    let mut rest = &answer.mentions[..];
    while !rest.is_empty() {
        let torch = Side::after(groups.len());
        let crosses = |toy: usize| std::mem::replace(&mut sides[toy], torch.other()) == torch;
        let length = rest.iter().map_while(|mention| mention.toy).map(crosses).take_while(|&it| it);
        groups.push(rest.split_off(..length.count()).filter(|group| !group.is_empty())?);
    }
    let widest = groups.iter().map(|group| widest_gap(group)).max()?;
    let is_fair = |(index, group): (usize, &Group)| {
        group[0].gap == widest || (index % 2 == 0 && group[0].gap > widest)
    };
    let is_run = answer.mentions.len() >= SHORTEST_RUN && widest <= Gap::Words;
    let is_bold = answer.mentions.iter().skip(1).any(|mention| mention.gap < widest);
    (is_run && groups.iter().enumerate().skip(1).all(is_fair)).then_some(Reading {
        groups,
        cut: Gap::Joined,
        bank: None,
        is_bold,
    })
}

/// The states of an answer that names everyone in each, such as `Rex Hamm | Buzz Woody`.
fn both_banks<'a>(answer: &'a Answer) -> Vec<Group<'a>> {
    let mut named = 0;
    let is_last = |mention: &Mention| {
        named += usize::from(mention.toy.is_some());
        mention.toy.is_some() && named % answer.count() == 0
    };
    let from_first_toy =
        |state: Group<'a>| state.get(state.iter().position(|m| m.toy.is_some())?..);
    let states = answer.mentions.split_inclusive(is_last).filter_map(from_first_toy);
    states.take_while(|state| answer.is_everyone(state)).collect()
}
