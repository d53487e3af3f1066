//! From items to moves.

use super::cast::Cast;
use super::items::{Item, Items};
use super::states;
use super::tokens::{Lexeme, Token};
use super::words::{self, Way};
use super::written::Written;
use crate::bridge::rules::Side;
use crate::bridge::{Bridge, Time};
use crate::error::invalid;
use crate::text::words::quoted;
use crate::work::Work;

/// Each of its `take` methods says whether the item was of use.
struct Reader<'a, 'b> {
    cast: Cast<'b>,
    items: &'b Items<'a>,
    written: Written<'a>,
}

pub(super) async fn read<'a>(bridge: &Bridge, items: &Items<'a>, work: &Work) -> Written<'a> {
    let cast = Cast::of(bridge, items.by_times);
    let mut reader = Reader { written: Written::new(cast.count()), cast, items };
    let mut all = items.all.clone();
    if reader.cast.runs_backwards(&all) {
        all.reverse();
    }
    let left_bank = reader.cast.place_of_left_bank(&all);
    for (index, &item) in all.iter().enumerate() {
        if reader.written.waiting == 0
            && item.0.iter().any(|token| token.is_word("solution schedule"))
        {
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
    /// The move is whatever has changed since the last state. Its left bank is at `place`.
    fn take_state(&mut self, item: Item<'a>, place: usize) -> bool {
        let banks = self.cast.banks(item);
        let Some(left) = banks.get(place) else { return self.take_remark(item) };
        let mut sides = vec![Side::Right; self.cast.count()];
        left.iter().for_each(|&toy| sides[toy] = Side::Left);
        let group: Vec<usize> =
            (0..self.cast.count()).filter(|&toy| sides[toy] != self.written.sides[toy]).collect();
        if group.is_empty() && self.written.moves.is_empty() {
            return true;
        }
        let claim = match words::stranger(item) {
            Some(name) => Err(no_such_toy(name)),
            None if banks.len() > 1 && !states::is_everyone(&banks.concat(), self.cast.count()) => {
                Err(invalid!("the state after it does not have each toy on exactly one bank"))
            }
            None => Ok(group),
        };
        let way = words::way(item).filter(|way| matches!(way, Way::Bank(_)));
        let figures = if self.items.by_times { Vec::new() } else { self.figures(item) };
        self.written.push(item, claim, way, figures);
        true
    }

    fn take(&mut self, item: Item<'a>, next: Option<Item>) -> bool {
        // A move may be followed by the state that it leads to.
        let moving = states::without_state(item, self.cast.count());
        let has_state = moving.0.len() < item.0.len();
        let only_lists_toys = self.cast.is_state(item) || (!has_state && self.is_roll_call(item));
        if only_lists_toys && self.items.all.len() > 1 {
            return false;
        }
        let is_cut_short =
            item.has(Lexeme::Ellipsis) && (self.items.is_list || item.has(Lexeme::Open));
        let (group, figures) = match self.items.by_times {
            _ if is_cut_short => {
                (Err(invalid!("Prolog shortened this list; print it whole, with writeq/1")), vec![])
            }
            true if self.is_move_by_times(item, next) => {
                self.cast.group_by_times(item, &self.written)
            }
            false if item.toys().next().is_some() => {
                let stranger = words::stranger(item).map(no_such_toy);
                let figures = if has_state { vec![] } else { self.figures(item) };
                (stranger.map_or(Ok(moving.toys().collect()), Err), figures)
            }
            _ => return self.take_remark(item),
        };
        // A bank that is named in the state says nothing of which way the move went.
        let first_toy = item.0.iter().position(|token| token.toy().is_some()).unwrap_or(0);
        let ends_in_arrow =
            moving.0.last().is_some_and(|last| matches!(last.kind, Lexeme::Arrow(_)));
        let lead = if has_state && !ends_in_arrow { Item(&item.0[..first_toy]) } else { moving };
        self.written.push(item, group, words::way(lead), figures);
        true
    }

    /// Such as `Toys: Buzz, Woody, Rex, Hamm`, where they cannot all cross at once.
    fn is_roll_call(&self, item: Item) -> bool {
        (item.has(Lexeme::Colon) || words::stranger(item).is_some())
            && states::is_everyone(&Vec::from_iter(item.toys()), self.cast.count())
            && self.cast.count() > self.cast.bridge.capacity()
    }

    /// An item with no toy in it: a time, a move whose names are all wrong, or something to skip.
    fn take_remark(&mut self, item: Item<'a>) -> bool {
        let numbers: Vec<Time> = item.0.iter().filter_map(Token::number).collect();
        let is_wordless = !item.has(Lexeme::Word);
        let is_under_way = self.written.waiting > 0;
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
                if is_wordless && self.items.is_list && item.has(Lexeme::Open) && is_under_way =>
            {
                self.written.push(item, Ok(Vec::new()), None, Vec::new());
                return true;
            }
            _ => {
                let in_list = self.items.is_list.then(|| words::stranger(item)).flatten();
                match in_list.or_else(|| words::misspelt_move(item, self.cast.bridge.capacity())) {
                    Some(name) if is_under_way => no_such_toy(name),
                    _ => return false,
                }
            }
        };
        self.written.push(item, Err(fault), None, Vec::new());
        true
    }

    /// A lone number is a total at the head or foot of the answer, and so is a labelled one.
    fn is_move_by_times(&self, item: Item, next: Option<Item>) -> bool {
        let numbers = |item: Item| item.0.iter().filter_map(Token::number).count();
        let is_at_head = self.written.moves.is_empty()
            && self.written.totals.is_empty()
            && next.is_some_and(|next| numbers(next) > 1 || self.cast.count() == 1);
        match numbers(item) {
            0 => false,
            1 if is_at_head || self.written.waiting == 0 => false,
            _ => !item.has(Lexeme::Word) || words::way(item).is_some() || !item.has(Lexeme::Colon),
        }
    }

    /// The numbers in `item`, other than the toys' own times where each has its own beside it.
    fn figures(&self, item: Item) -> Vec<Time> {
        let mut figures: Vec<Time> = item.0.iter().filter_map(Token::number).collect();
        let mut others = figures.clone();
        let has_own_time = |toy: usize| {
            let own = others.iter().position(|&time| time == self.cast.bridge.toys()[toy].time());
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
}

fn no_such_toy(name: &str) -> crate::Error {
    invalid!("there is no toy named {}", quoted(name))
}
