//! From items to moves.

use std::collections::HashMap;

use super::items::{Item, Items};
use super::states;
use super::tokens::{Kind, Token};
use super::words::{self, Way};
use crate::bridge::judge::Claim;
use crate::bridge::rules::Side;
use crate::bridge::{Bridge, Time};
use crate::error::{Result, invalid, refuse};
use crate::text::words::quoted;
use crate::work::Work;

pub(super) struct Move<'a> {
    pub item: Item<'a>,
    pub claim: Result<Claim>,
    /// The numbers beside it that are not toys.
    pub figures: Vec<Time>,
}

#[derive(Default)]
pub(super) struct Written<'a> {
    pub moves: Vec<Move<'a>>,
    /// Each time that is given for the whole schedule, with its line.
    pub totals: Vec<(usize, Time)>,
    /// The lines that were used.
    pub lines: Vec<usize>,
}

struct Reader<'a, 'b> {
    bridge: &'b Bridge,
    items: &'b Items<'a>,
    /// The toys that take each time.
    timed: HashMap<Time, Vec<usize>>,
    /// Where each toy is, if every move so far was legal.
    sides: Vec<Side>,
    waiting: usize,
    /// A bank that is named alone is the one that the move reaches.
    names_destinations: Option<bool>,
    written: Written<'a>,
}

pub(super) async fn read<'a>(bridge: &Bridge, items: &Items<'a>, work: &Work) -> Written<'a> {
    let mut timed: HashMap<Time, Vec<usize>> = HashMap::new();
    for (index, toy) in bridge.toys().iter().enumerate() {
        timed.entry(toy.time()).or_default().push(index);
    }
    let (waiting, written) = (bridge.toys().len(), Written::default());
    let sides = vec![Side::Left; waiting];
    let mut reader =
        Reader { bridge, items, timed, sides, waiting, names_destinations: None, written };
    let mut all = items.all.clone();
    if reader.runs_backwards(&all) {
        all.reverse();
    }
    let left_bank = reader.place_of_left_bank(&all);
    for (index, &item) in all.iter().enumerate() {
        if reader.waiting == 0 && item.0.iter().any(|token| token.is_word("solution schedule")) {
            break;
        }
        work.spend(1_000 * item.0.len()).await;
        let is_used = match left_bank {
            Some(place) => reader.take_state(item, place),
            None => reader.take(item, all.get(index + 1).copied()),
        };
        if is_used {
            reader.written.lines.extend(item.0.iter().map(|token| token.line.number));
            reader.written.lines.dedup();
        }
        if reader.written.moves.last().is_some_and(|last| last.claim.is_err()) {
            break;
        }
    }
    reader.written.lines.sort_unstable();
    reader.written
}

impl<'a> Reader<'a, '_> {
    fn count(&self) -> usize {
        self.sides.len()
    }

    fn torch(&self) -> Side {
        Side::after(self.written.moves.len())
    }

    /// The toys on each bank, if `item` lists banks.
    fn banks(&self, item: Item) -> Vec<Vec<usize>> {
        let mut seen: HashMap<Time, usize> = HashMap::new();
        let mut toy = |token: &Token| match token.number().filter(|_| self.items.by_times) {
            Some(time) => {
                let earlier = seen.entry(time).and_modify(|times| *times += 1).or_default();
                self.timed.get(&time)?.get(*earlier).copied()
            }
            None => token.toy(),
        };
        let banks = states::banks(item, self.items.by_times);
        banks.into_iter().map(|bank| bank.0.iter().filter_map(&mut toy).collect()).collect()
    }

    /// Whether `item` says where everyone is, and could not be a move of them all.
    fn is_state(&self, item: Item) -> bool {
        let banks = self.banks(item);
        states::is_everyone(&banks.concat(), self.count())
            && states::without_state(item, self.count()).0.len() == item.0.len()
            && (banks.len() > 1 || self.count() > self.bridge.capacity())
    }

    /// Whether the items are one bank's states from the goal to the start, as in an accumulator.
    fn runs_backwards(&self, all: &[Item]) -> bool {
        let [first, .., last] = all else { return false };
        matches!(&self.banks(*first)[..], [bank] if bank.is_empty()) && self.is_state(*last)
    }

    /// In an answer that is all states, which of a state's banks is the left one.
    fn place_of_left_bank(&self, all: &[Item]) -> Option<usize> {
        let has_toys =
            |item: &Item| !self.banks(*item).concat().is_empty() || item.toys().next().is_some();
        let mut items = all.iter().copied().take(100).filter(has_toys);
        let (first, second) = (items.next()?, items.next()?);
        let banks = self.banks(first);
        let is_alike =
            self.banks(second).len() == banks.len() && second.toys().count() <= self.count();
        let full = banks.iter().position(|bank| bank.len() == self.count());
        (self.is_state(first) && is_alike).then(|| full.unwrap_or(0))
    }

    fn take_state(&mut self, item: Item<'a>, place: usize) -> bool {
        let banks = self.banks(item);
        let Some(left) = banks.get(place) else { return self.take_remark(item) };
        let mut sides = vec![Side::Right; self.count()];
        left.iter().for_each(|&toy| sides[toy] = Side::Left);
        let group: Vec<usize> =
            (0..self.count()).filter(|&toy| sides[toy] != self.sides[toy]).collect();
        if group.is_empty() && self.written.moves.is_empty() {
            return true;
        }
        let claim = match words::stranger(item) {
            Some(name) => Err(no_such_toy(name)),
            None if banks.len() > 1 && !states::is_everyone(&banks.concat(), self.count()) => {
                Err(invalid!("the state after it does not have each toy on exactly one bank"))
            }
            None => Ok(group),
        };
        let way = words::way(item).filter(|way| matches!(way, Way::Bank(_)));
        let figures = if self.items.by_times { Vec::new() } else { self.figures(item) };
        self.push(item, claim, way, figures);
        true
    }

    /// Says whether the item was of use.
    fn take(&mut self, item: Item<'a>, next: Option<Item>) -> bool {
        let is_listing = (item.has(Kind::Colon) || words::stranger(item).is_some())
            && states::is_everyone(&item.toys().collect::<Vec<_>>(), self.count())
            && self.count() > self.bridge.capacity();
        let moving = states::without_state(item, self.count());
        let is_listing = is_listing && moving.0.len() == item.0.len();
        if (self.is_state(item) || is_listing) && self.items.all.len() > 1 {
            return false;
        }
        let is_cut_short = item.has(Kind::Ellipsis) && (self.items.is_list || item.has(Kind::Open));
        let (group, figures) = match self.items.by_times {
            _ if is_cut_short => {
                (Err(invalid!("Prolog shortened this list; print it whole, with writeq/1")), vec![])
            }
            true if self.is_move_by_times(item, next) => self.by_times(item),
            false if item.toys().next().is_some() => {
                let stranger = words::stranger(item).map(no_such_toy);
                let figures =
                    if moving.0.len() == item.0.len() { self.figures(item) } else { vec![] };
                (stranger.map_or(Ok(moving.toys().collect()), Err), figures)
            }
            _ => return self.take_remark(item),
        };
        let first_toy = item.0.iter().position(|token| token.toy().is_some()).unwrap_or(0);
        let ends_in_arrow = moving.0.last().is_some_and(|last| matches!(last.kind, Kind::Arrow(_)));
        let is_whole = moving.0.len() == item.0.len() || ends_in_arrow;
        let lead = if is_whole { moving } else { Item(&item.0[..first_toy]) };
        self.push(item, group, words::way(lead), figures);
        true
    }

    /// An item with no toy in it: a time, a move whose names are all wrong, or something to skip.
    fn take_remark(&mut self, item: Item<'a>) -> bool {
        let numbers: Vec<Time> = item.0.iter().filter_map(Token::number).collect();
        let is_wordless = !item.has(Kind::Word);
        let is_under_way = self.waiting > 0;
        let fault = match (&numbers[..], self.written.moves.last_mut()) {
            (&[time], Some(last)) if is_under_way && words::gives_time(item) => {
                last.figures.push(time);
                return true;
            }
            (&[time], _) if words::gives_time(item) => {
                self.written.totals.push((item.line(), time));
                return true;
            }
            ([_, ..], _) if is_wordless => invalid!("{} names no toy", quoted(&item.text())),
            ([], _)
                if is_wordless && self.items.is_list && item.has(Kind::Open) && is_under_way =>
            {
                self.push(item, Ok(Vec::new()), None, Vec::new());
                return true;
            }
            _ => {
                let in_list = self.items.is_list.then(|| words::stranger(item)).flatten();
                match in_list.or_else(|| words::misspelt_move(item, self.bridge.capacity())) {
                    Some(name) if is_under_way => no_such_toy(name),
                    _ => return false,
                }
            }
        };
        self.push(item, Err(fault), None, Vec::new());
        true
    }

    /// A lone number is a total at the head or foot of the answer, and so is a labelled one.
    fn is_move_by_times(&self, item: Item, next: Option<Item>) -> bool {
        let numbers = |item: Item| item.0.iter().filter_map(Token::number).count();
        let is_at_head = self.written.moves.is_empty()
            && self.written.totals.is_empty()
            && next.is_some_and(|next| numbers(next) > 1 || self.count() == 1);
        match numbers(item) {
            0 => false,
            1 if is_at_head || self.waiting == 0 => false,
            _ => !item.has(Kind::Word) || words::way(item).is_some() || !item.has(Kind::Colon),
        }
    }

    /// The toys are the numbers in the innermost brackets, or else the first run of numbers.
    fn by_times(&self, item: Item) -> (Result<Vec<usize>>, Vec<Time>) {
        let numbers: Vec<(usize, usize, Time)> = (item.depths().enumerate())
            .filter_map(|(index, (depth, token))| Some((index, depth, token.number()?)))
            .collect();
        let deepest = numbers.iter().map(|&(_, depth, _)| depth).max().unwrap_or(0);
        let first = numbers.iter().position(|&(_, depth, _)| deepest < 2 || depth == deepest);
        let first = first.unwrap_or(0);
        let continues = |token: &&Token| {
            matches!(token.kind, Kind::Number(_) | Kind::Joint) || token.is_word("and with")
        };
        let run = item.0[numbers[first].0..].iter().take_while(continues).filter_map(Token::number);
        let mut figures: Vec<Time> = numbers.iter().map(|&(.., number)| number).collect();
        let mut group = Vec::new();
        for time in figures.drain(first..first + run.count()) {
            let Some(toys) = self.timed.get(&time) else {
                return (Err(invalid!("there is no toy that takes {time}")), Vec::new());
            };
            let is_free = |toy: &&usize| self.sides[**toy] == self.torch() && !group.contains(*toy);
            group.push(*toys.iter().find(is_free).unwrap_or(&toys[0]));
        }
        (Ok(group), figures)
    }

    /// The numbers in `item`, other than the toys' own times where each has its own beside it.
    fn figures(&self, item: Item) -> Vec<Time> {
        let mut figures: Vec<Time> = item.0.iter().filter_map(Token::number).collect();
        let mut others = figures.clone();
        let has_own_time = |toy: usize| {
            let own = others.iter().position(|&time| time == self.bridge.toys()[toy].time());
            own.map(|own| others.remove(own)).is_some()
        };
        let earlier_had_figures =
            self.written.moves.last().is_some_and(|last| !last.figures.is_empty());
        let is_lone_figure = figures.len() == 1 && earlier_had_figures;
        if figures.len() < 100 && !is_lone_figure && item.toys().all(has_own_time) {
            figures = others;
        }
        figures
    }

    fn push(
        &mut self,
        item: Item<'a>,
        group: Result<Vec<usize>>,
        way: Option<Way>,
        figures: Vec<Time>,
    ) {
        let torch = self.torch();
        let from = way.map(|way| match way {
            Way::From(side) => side,
            Way::Bank(side) if *self.names_destinations.get_or_insert(side != torch) => {
                side.other()
            }
            Way::Bank(side) => side,
        });
        for &toy in group.iter().flatten() {
            self.waiting += usize::from(torch == Side::Right);
            self.waiting = self.waiting.saturating_sub(usize::from(torch == Side::Left));
            self.sides[toy] = torch.other();
        }
        let claim = self.limited(group).map(|group| Claim { from, group, slip: None });
        let claim = claim.map_err(|error| error.on_line(item.line()));
        self.written.moves.push(Move { item, claim, figures });
    }

    fn limited(&self, group: Result<Vec<usize>>) -> Result<Vec<usize>> {
        const MOST_MOVES: usize = 100_000;
        if self.written.moves.len() == MOST_MOVES {
            refuse!("a schedule is checked up to 100,000 moves");
        }
        group
    }
}

fn no_such_toy(name: &str) -> crate::Error {
    invalid!("there is no toy named {}", quoted(name))
}
