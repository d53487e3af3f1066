//! One reader's account of a text: the lines that it used, and what it had to guess.

use std::collections::{BTreeMap, BTreeSet};

use super::source::Source;
use crate::formats::input;
use crate::text::words::{counted, listed, quoted};
use crate::work::Work;

/// Skipped lines past this many are given by number alone.
const QUOTED_LINES: usize = 8;

/// The user's corrections: for the subject of a [`Doubt`], which of its options is meant.
pub(crate) type Picks = BTreeMap<String, usize>;

/// A part of the text that can be read in several ways.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Doubt {
    /// Such as "the coordinates".
    pub subject: String,
    /// The likeliest comes first.
    pub options: Vec<String>,
    pub chosen: usize,
}

/// How strongly one line, or one entry, suggests a form.
#[derive(Clone, Copy)]
pub(in crate::formats) enum Evidence {
    /// Many forms have such a line: bare numbers.
    Faint = 1,
    /// A name and a number.
    Fair = 2,
    /// A row of squares, or numbers that follow a layout.
    Good = 3,
    /// A keyword with the right arguments.
    Strong = 5,
    /// A row under a header, or a fact that only one form has.
    Sure = 12,
    /// The text says what it is.
    Declared = 1 << 28,
}

pub(in crate::formats) struct Ledger<'a> {
    picks: &'a Picks,
    evidence: usize,
    /// The lines that gave it.
    witnesses: BTreeSet<usize>,
    /// By line number.
    used: Vec<bool>,
    notes: Vec<String>,
    doubts: Vec<Doubt>,
}

impl<'a> Ledger<'a> {
    pub(in crate::formats) fn new(picks: &'a Picks) -> Self {
        Self {
            picks,
            evidence: 0,
            witnesses: BTreeSet::new(),
            used: Vec::new(),
            notes: Vec::new(),
            doubts: Vec::new(),
        }
    }

    pub(super) fn evidence(&self) -> usize {
        self.evidence
    }

    pub(in crate::formats) fn weigh(&mut self, evidence: Evidence, line: usize) {
        self.evidence += evidence as usize;
        self.witnesses.insert(line);
    }

    /// Whether the reader accounts for half of the text. Less will do if it has `found` a puzzle,
    /// which may lie in a program.
    pub(super) fn has_a_say(&self, source: &Source, found: bool) -> bool {
        let accounts_for = |&&line: &&usize| self.is_used(line) || self.witnesses.contains(&line);
        let accounted = source.telling.iter().filter(accounts_for).count();
        let enough = if found { 2 * Evidence::Good as usize } else { Evidence::Declared as usize };
        self.evidence >= enough || (self.evidence > 0 && 2 * accounted >= source.telling.len())
    }

    /// A line that is never marked is listed in the notes as skipped.
    pub(in crate::formats) fn mark_used(&mut self, line: usize) {
        if self.used.len() <= line {
            self.used.resize(line + 1, false);
        }
        self.used[line] = true;
    }

    pub(in crate::formats) fn is_used(&self, line: usize) -> bool {
        self.used.get(line) == Some(&true)
    }

    pub(in crate::formats) fn note(&mut self, note: impl Into<String>) {
        self.notes.push(note.into());
    }

    /// Which of `options` `subject` means: the user's pick, or else the first. The notes say so.
    pub(in crate::formats) fn choose(&mut self, subject: &str, options: &[String]) -> usize {
        let picked = self.picks.get(subject).copied();
        let chosen = picked.filter(|&index| index < options.len()).unwrap_or(0);
        let mut others = options.to_vec();
        let taken = others.remove(chosen);
        self.note(match &others[..] {
            [] => format!("Read {subject} as {taken}."),
            [other] => format!("Read {subject} as {taken}, rather than as {other}."),
            _ => format!("Read {subject} as {taken}, of {} possibilities.", options.len()),
        });
        if !others.is_empty() {
            self.doubts.push(Doubt { subject: subject.into(), options: options.to_vec(), chosen });
        }
        chosen
    }

    pub(super) async fn close(mut self, text: &str, work: &Work) -> (Vec<String>, Vec<Doubt>) {
        let mut skipped = Skipped::default();
        for line in input::lines(text) {
            work.spend(line.cost()).await;
            if self.is_used(line.number) {
                skipped.interrupt();
            } else if !line.is_blank() {
                skipped.add(line);
            }
        }
        self.notes.extend(skipped.notes());
        (self.notes, self.doubts)
    }
}

/// The lines that a reading left out.
#[derive(Default)]
struct Skipped {
    quoted: Vec<String>,
    /// The first and last line of each stretch that is not quoted.
    stretches: Vec<(usize, usize)>,
    unquoted: usize,
    is_in_stretch: bool,
}

impl Skipped {
    fn add(&mut self, input::Line { number, text }: input::Line) {
        if self.quoted.len() < QUOTED_LINES {
            return self
                .quoted
                .push(format!("Line {number} was skipped: {}.", quoted(text.trim())));
        }
        self.unquoted += 1;
        match self.stretches.last_mut() {
            Some((_, last)) if self.is_in_stretch => *last = number,
            _ => self.stretches.push((number, number)),
        }
        self.is_in_stretch = true;
    }

    fn interrupt(&mut self) {
        self.is_in_stretch = false;
    }

    fn notes(self) -> impl Iterator<Item = String> {
        let stretches = self.stretches.iter().map(|&(first, last)| match first == last {
            true => first.to_string(),
            false => format!("{first} to {last}"),
        });
        let rest = (self.unquoted > 0).then(|| {
            let lines = counted(self.unquoted, "further line");
            format!("Skipped {lines}: {}.", listed(stretches, "and"))
        });
        self.quoted.into_iter().chain(rest)
    }
}
