//! Which toys an item speaks of, by their names or by their times.

use std::collections::HashMap;

use super::items::Item;
use super::states;
use super::tokens::{Lexeme, Token};
use super::written::Written;
use crate::bridge::{Bridge, Time};
use crate::error::{Result, invalid};

pub(super) struct Cast<'a> {
    pub bridge: &'a Bridge,
    by_times: bool,
    /// The toys that take each time.
    timed: HashMap<Time, Vec<usize>>,
}

impl<'a> Cast<'a> {
    pub(super) fn of(bridge: &'a Bridge, by_times: bool) -> Self {
        let mut timed: HashMap<Time, Vec<usize>> = HashMap::new();
        for (index, toy) in bridge.toys().iter().enumerate() {
            timed.entry(toy.time()).or_default().push(index);
        }
        Self { bridge, by_times, timed }
    }

    pub(super) fn count(&self) -> usize {
        self.bridge.toys().len()
    }

    /// The toys on each bank, if `item` lists banks.
    pub(super) fn banks(&self, item: Item) -> Vec<Vec<usize>> {
        let mut seen: HashMap<Time, usize> = HashMap::new();
        let mut toy = |token: &Token| match token.number().filter(|_| self.by_times) {
            Some(time) => {
                let earlier = seen.entry(time).and_modify(|times| *times += 1).or_default();
                self.timed.get(&time)?.get(*earlier).copied()
            }
            None => token.toy(),
        };
        let banks = states::banks(item, self.by_times);
        banks.into_iter().map(|bank| bank.0.iter().filter_map(&mut toy).collect()).collect()
    }

    /// Whether `item` says where everyone is, and could not be a move of them all.
    pub(super) fn is_state(&self, item: Item) -> bool {
        let banks = self.banks(item);
        states::is_everyone(&banks.concat(), self.count())
            && states::without_state(item, self.count()).0.len() == item.0.len()
            && (banks.len() > 1 || self.count() > self.bridge.capacity())
    }

    /// Whether the items are one bank's states from the goal to the start, as in an accumulator.
    pub(super) fn runs_backwards(&self, all: &[Item]) -> bool {
        let [first, .., last] = all else { return false };
        matches!(&self.banks(*first)[..], [bank] if bank.is_empty()) && self.is_state(*last)
    }

    /// In an answer that is all states, which of a state's banks is the left one.
    pub(super) fn place_of_left_bank(&self, all: &[Item]) -> Option<usize> {
        let has_toys =
            |item: &Item| !self.banks(*item).concat().is_empty() || item.toys().next().is_some();
        let mut items = all.iter().copied().take(100).filter(has_toys);
        let first = items.next()?;
        let second = items.next()?;
        let banks = self.banks(first);
        let is_alike =
            self.banks(second).len() == banks.len() && second.toys().count() <= self.count();
        let full = banks.iter().position(|bank| bank.len() == self.count());
        (self.is_state(first) && is_alike).then(|| full.unwrap_or(0))
    }

    /// The toys are the numbers in the innermost brackets, or else the first run of numbers.
    /// The other numbers come second.
    pub(super) fn group_by_times(
        &self,
        item: Item,
        written: &Written,
    ) -> (Result<Vec<usize>>, Vec<Time>) {
        let numbers: Vec<(usize, usize, Time)> = (item.depths().enumerate())
            .filter_map(|(index, (depth, token))| Some((index, depth, token.number()?)))
            .collect();
        let deepest = numbers.iter().map(|&(_, depth, _)| depth).max().unwrap_or(0);
        let first = numbers.iter().position(|&(_, depth, _)| deepest < 2 || depth == deepest);
        let first = first.unwrap_or(0);
        let continues = |token: &&Token| {
            matches!(token.kind, Lexeme::Number(_) | Lexeme::Joint) || token.is_word("and with")
        };
        let run = item.0[numbers[first].0..].iter().take_while(continues).filter_map(Token::number);
        let mut figures: Vec<Time> = numbers.iter().map(|&(.., number)| number).collect();
        let mut group = Vec::new();
        for time in figures.drain(first..first + run.count()) {
            let Some(toys) = self.timed.get(&time) else {
                return (Err(invalid!("there is no toy that takes {time}")), Vec::new());
            };
            let is_free =
                |toy: &&usize| written.sides[**toy] == written.torch() && !group.contains(*toy);
            group.push(*toys.iter().find(is_free).unwrap_or(&toys[0]));
        }
        (Ok(group), figures)
    }
}
