//! A reading as claims for the judge, as far as it is sure.

use super::figures::{self, Figures};
use super::mentions::{Answer, Gap, Group, Parts, widest_gap};
use super::played::Played;
use super::tokens::{Lexeme, Token, as_written};
use super::vocabulary::PRONOUNS;
use super::words::{self, Way, has};
use crate::bridge::judge::Claim;
use crate::bridge::rules::{Illegal, Side};
use crate::error::{Error, invalid};
use crate::text::words::quoted;
use crate::work::Work;

pub(super) struct Written {
    /// The moves before any doubt.
    pub claims: Vec<Claim>,
    pub doubt: Option<Doubt>,
    /// The first move that cannot be made, as it was written.
    pub refused: Option<String>,
    /// The lines that were used.
    pub lines: Vec<usize>,
    /// The moves on the lines that are not in doubt.
    pub others: Vec<Vec<usize>>,
}

/// Something that cannot be read.
pub(super) struct Doubt {
    /// How many moves come before it.
    after: usize,
    line: usize,
    pub why: Error,
    /// It is surely a move, and only its toy is unknown.
    pub is_move: bool,
    is_name: bool,
    /// It stands, even if the moves make a whole schedule without it.
    is_firm: bool,
    /// As it was written, if it names no toy at all.
    aside: Option<String>,
}

impl Doubt {
    fn unread(after: usize, part: &[Token]) -> Self {
        let line = part[0].line.number;
        let why = match part.iter().any(|t| t.kind == Lexeme::Ellipsis && t.depth > 0) {
            true => invalid!("Prolog shortened this list; print it whole, with writeq/1"),
            false => invalid!("{} cannot be read as a move", quoted(as_written(part))),
        };
        Self {
            after,
            line,
            why: why.on_line(line),
            is_move: false,
            is_name: false,
            is_firm: false,
            aside: None,
        }
    }

    fn stranger(after: usize, name: &Token, is_move: bool, by_times: bool) -> Self {
        let why = match name.number().filter(|_| by_times) {
            Some(time) => invalid!("there is no toy that takes {time}"),
            None => invalid!("there is no toy named {}", quoted(name.text)),
        };
        let line = name.line.number;
        Self {
            after,
            line,
            why: why.on_line(line),
            is_move,
            is_name: true,
            is_firm: false,
            aside: None,
        }
    }
}

/// Goes through an answer's parts in order.
struct Walk<'a> {
    answer: &'a Answer<'a>,
    played: &'a Played<'a>,
    claims: Vec<Claim>,
    figures: Figures,
    doubts: Vec<Doubt>,
    lines: Vec<usize>,
    has_both_arrows: bool,
    /// A bank that is named alone is the one that the move reaches. The first such move decides.
    names_destinations: Option<bool>,
}

pub(super) async fn of(answer: &Answer<'_>, played: &Played<'_>, work: &Work) -> Written {
    let Played { moves, reading, legal, .. } = played;
    let tokens = answer.tokens;
    let parts = match moves.first() {
        Some((first, _)) => {
            answer.parts(reading.cut, first, moves.get(1).map(|(second, _)| *second))
        }
        None => Parts { tokens, cut: Gap::Line, depth: 0 },
    };
    let mut walk = Walk {
        answer,
        played,
        claims: Vec::new(),
        figures: Figures::default(),
        doubts: Vec::new(),
        lines: Vec::new(),
        has_both_arrows: has(tokens, Lexeme::Arrow(Side::Right)),
        names_destinations: None,
    };
    let mut asides = parts.asides().peekable();
    let mut end = 0;
    for (group, toys) in moves.iter().take(legal + 1) {
        let own = parts.around(group);
        while let Some(aside) = asides.next_if(|aside| aside.start < own.start) {
            work.spend(1_000 * aside.len()).await;
            walk.take_aside(&tokens[aside]);
        }
        work.spend(1_000 * own.len()).await;
        end = own.end;
        walk.take_move(&tokens[own], toys, widest_gap(group));
    }
    if played.fault.is_none() {
        end = tokens.len();
        for aside in asides {
            work.spend(1_000 * aside.len()).await;
            walk.take_aside(&tokens[aside]);
        }
    }
    let Walk { mut claims, figures, mut doubts, mut lines, .. } = walk;
    let ellipsis = tokens[..end].iter().position(|t| t.kind == Lexeme::Ellipsis && t.depth > 0);
    let doubt = match ellipsis {
        _ if played.is_complete && doubts.iter().any(|doubt| doubt.is_firm) => {
            doubts.into_iter().find(|doubt| doubt.is_firm)
        }
        // Words that leave a whole schedule standing are prose, unless just one looks like a name.
        _ if played.is_complete => doubts.pop().filter(|last| last.is_name && doubts.is_empty()),
        Some(at) => {
            let before = moves[..*legal].partition_point(|(group, _)| group[0].at < at);
            Some(Doubt::unread(before, &tokens[at..=at]))
        }
        None => doubts.into_iter().next(),
    };
    figures::check(answer.bridge, &figures, &mut claims, played.is_complete, work).await;
    claims.truncate(doubt.as_ref().map_or(usize::MAX, |doubt| doubt.after));
    let is_clear = |group: Group| {
        doubt.as_ref().is_some_and(|it| it.line != tokens[group[0].at].line.number)
            && words::stranger(&tokens[parts.around(group)], answer.is_by_times()).is_none()
    };
    let others = moves
        .iter()
        .zip(0..)
        .filter(|((group, _), index)| *index < claims.len() || is_clear(group));
    let others = others.map(|((_, toys), _)| toys.clone()).collect();
    let refused = moves.get(claims.len().min(*legal));
    let refused = refused.map(|(group, _)| as_written(&tokens[parts.around(group)]).to_owned());
    let refused = doubt.as_ref().and_then(|doubt| doubt.aside.clone()).or(refused);
    let start = reading.bank.and(reading.groups.first());
    lines.extend(start.map(|start| tokens[start[0].at].line.number));
    lines.sort_unstable();
    Written { claims, doubt, refused, lines, others }
}

impl Walk<'_> {
    fn take_move(&mut self, part: &[Token], toys: &[usize], widest: Gap) {
        let (index, by_times) = (self.claims.len(), self.answer.is_by_times());
        let is_moves = self.played.reading.bank.is_none();
        if words::denies(part) {
            self.doubts.push(Doubt { is_firm: true, ..Doubt::unread(index, part) });
        } else if let Some(name) = words::stranger(part, by_times) {
            let has_room = toys.len() < self.answer.bridge.capacity();
            let is_move = is_moves && has_room && !self.played.is_complete;
            self.doubts.push(Doubt::stranger(index, name, is_move, by_times));
        } else if self.is_unsure(part, toys, widest) {
            self.doubts.push(Doubt::unread(index, part));
        }
        let from =
            words::way(part, self.has_both_arrows).filter(|_| is_moves).map(|way| match way {
                Way::Bank(side)
                    if *self.names_destinations.get_or_insert(side != Side::after(index)) =>
                {
                    side.other()
                }
                Way::From(side) | Way::Bank(side) => side,
            });
        self.figures.add_move(part);
        self.claims.push(Claim { from, group: toys.to_vec(), slip: None });
        self.lines.extend(part.iter().map(|token| token.line.number));
        self.lines.dedup();
    }

    /// Whether the next move, if it cannot be made, may well have been meant otherwise.
    fn is_unsure(&self, part: &[Token], toys: &[usize], widest: Gap) -> bool {
        let Played { reading, legal, fault, moves, .. } = self.played;
        let Some(fault) = fault.filter(|_| self.claims.len() == *legal) else {
            let may_be_heading = self.claims.is_empty()
                && (words::explains(part) || (toys.len() == 1 && words::is_remark(part)));
            let has_room = toys.len() < self.answer.bridge.capacity();
            let has_pronoun = part.iter().any(|token| token.is_word(PRONOUNS));
            return may_be_heading
                || (has_room && (has_pronoun || words::has_unnamed_partner(part)));
        };
        let may_be_state = self.answer.is_everyone(moves[*legal].0) && moves.len() > legal + 1;
        let may_be_several = match fault {
            Illegal::NamedTwice { .. } => widest > Gap::Comma || self.answer.is_by_times(),
            Illegal::TooMany { .. } => widest > Gap::Figure,
            _ => widest > Gap::Figure && !matches!(widest, Gap::Brackets(_)),
        };
        reading.bank.is_none() && (may_be_state || may_be_several || words::is_remark(part))
    }

    /// A part with no toy in it: a time, a move that cannot be read, or something to skip.
    fn take_aside(&mut self, part: &[Token]) {
        let Played { moves, is_complete, .. } = self.played;
        let (index, by_times) = (self.claims.len(), self.answer.is_by_times());
        let is_under_way = index > 0 && !(*is_complete && index == moves.len());
        let stranger = words::stranger(part, by_times).filter(|_| is_under_way || index == 0);
        let mut numbers = part.iter().filter_map(Token::number);
        if let (Some(time), None) = (numbers.next(), numbers.next())
            && words::gives_time(part)
            && !moves.is_empty()
            && !(is_under_way && stranger.is_some())
        {
            self.figures.add_time(time, part[0].line.number, is_under_way);
            return self.lines.push(part[0].line.number);
        }
        // Above a good first move it is a heading, and below the last it is a footer.
        let is_heading = index == 0 && moves.first().is_some_and(|(_, toys)| toys.len() > 1);
        if is_heading || (*is_complete && !is_under_way) {
            return;
        }
        let moves_something = part.iter().any(words::is_motion);
        if let Some(name) = stranger {
            let is_placed = index > 0 || moves_something || has(part, Lexeme::Open);
            let is_move = is_placed && (!is_complete || name.number().is_some());
            let aside = Some(as_written(part).into());
            self.doubts.push(Doubt { aside, ..Doubt::stranger(index, name, is_move, by_times) });
        } else if moves_something || has(part, Lexeme::Unknown) || moves.is_empty() {
            self.doubts.push(Doubt::unread(index, part));
        }
    }
}
