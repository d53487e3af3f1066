//! A student's schedule: a Prolog list, a list of lists, or groups of names a line each.

use std::collections::HashMap;

use crate::bridge::Bridge;
use crate::bridge::judge::{self, Claim, Judgement};
use crate::bridge::puzzle::folded;
use crate::bridge::rules::Side;
use crate::error::{Result, invalid, refuse};
use crate::formats::input::{self, Line, is_one_of};
use crate::formats::prolog::{self, Kind, Token};
use crate::text::words::quoted;
use crate::work::Work;

pub(crate) async fn judge(bridge: &Bridge, answer: &str, work: &Work) -> Result<Judgement> {
    let answer = input::admit(answer)?;
    let roster = Roster(
        bridge.toys().iter().enumerate().map(|(index, toy)| (folded(toy.name()), index)).collect(),
    );
    let is_list = prolog::mentions(answer, "left_to_right right_to_left")
        || prolog::tokens(answer).take(2).filter(|token| token.is("[")).count() == 2;
    if is_list {
        return Ok(judge::judge(bridge, terms(answer, &roster), work).await);
    }
    let claims = input::lines(answer).filter_map(|line| roster.line(line).transpose());
    Ok(judge::judge(bridge, claims, work).await)
}

/// The moves of the first list in `answer`. What is around it is the prompt's.
fn terms<'a>(answer: &'a str, roster: &'a Roster) -> impl Iterator<Item = Result<Claim>> {
    let opens_list =
        |token: &Token| token.is("[") || is_one_of(token.raw, "left_to_right right_to_left");
    // A query such as `?- [bridge].` may come first, so start from the last opening before the
    // first move.
    let first_move = prolog::tokens(answer).position(|token| !token.is("[") && opens_list(&token));
    let start = first_move.map_or(1, |first| {
        let opening = prolog::tokens(answer)
            .take(first)
            .enumerate()
            .filter(|(_, token)| token.is("[") || token.is("]"))
            .last();
        opening.filter(|(_, token)| token.is("[")).map_or(first, |(index, _)| index + 1)
    });
    let mut tokens = prolog::tokens(answer).skip(start);
    std::iter::from_fn(move || {
        let head = tokens
            .find(|token| !token.is(",") && !token.is("."))
            .filter(|token| !token.is("]") && !token.is("?") && !token.is(";"))?;
        let from = match head.raw.to_ascii_lowercase().as_str() {
            "left_to_right" => Some(Side::Left),
            "right_to_left" => Some(Side::Right),
            "[" => None,
            "|" => return Some(Err(abbreviated())),
            _ => {
                return Some(Err(invalid!(
                    "{} on line {} is not left_to_right or right_to_left",
                    quoted(head.raw),
                    head.line
                )));
            }
        };
        Some(
            roster
                .arguments(&mut tokens, if from.is_some() { ")" } else { "]" })
                .map(|group| Claim { from, group }),
        )
    })
}

fn abbreviated() -> crate::Error {
    invalid!("Prolog shortened this list; print it whole, with writeq/1")
}

/// The toys by folded name.
struct Roster(HashMap<String, usize>);

impl Roster {
    fn find(&self, name: &str) -> Option<usize> {
        self.0.get(&folded(name)).copied()
    }

    fn arguments<'a>(
        &self,
        tokens: impl Iterator<Item = Token<'a>>,
        close: &str,
    ) -> Result<Vec<usize>> {
        let mut group = Vec::new();
        for token in tokens {
            match token.kind {
                _ if token.is(close) => return Ok(group),
                _ if token.is(".") => return Err(abbreviated()),
                Kind::Mark if "([],".contains(token.raw) => {}
                _ => group.push(self.find(&token.text()).ok_or_else(|| stranger(&token.text()))?),
            }
        }
        refuse!("the move's bracket is not closed")
    }

    /// The crossing on one line, if there is one.
    fn line(&self, line: Line) -> Result<Option<Claim>> {
        let is_gap = |c: char| c.is_whitespace() || ",;+&[]()\"'".contains(c);
        let mut claim = Claim { from: None, group: Vec::new() };
        let mut rest = line.text;
        while let Some(first) = rest.chars().next() {
            let word = &rest[..rest.find(is_gap).unwrap_or(rest.len())];
            // A name may hold spaces and commas, so take the longest that fits.
            let ends = rest
                .char_indices()
                .chain([(rest.len(), ' ')])
                .take(41)
                .filter(|&(end, c)| end > 0 && (is_gap(c) || c == '.'));
            let length =
                match ends.filter_map(|(end, _)| Some((end, self.find(&rest[..end])?))).last() {
                    Some((end, toy)) => {
                        claim.group.push(toy);
                        end
                    }
                    None if matches!(first, '#' | '%') => break,
                    None if is_gap(first) => {
                        rest.len() - rest.trim_start().len().min(rest.len() - first.len_utf8())
                    }
                    None => {
                        let is_numbering = claim.group.is_empty()
                            && word
                                .trim_end_matches(['.', ':'])
                                .bytes()
                                .all(|byte| byte.is_ascii_digit());
                        match word {
                            "->" | "→" | ">" => claim.from = Some(Side::Left),
                            "<-" | "←" | "<" => claim.from = Some(Side::Right),
                            _ if is_numbering || is_one_of(word, "and .") => {}
                            _ => return Err(stranger(word).on_line(line.number)),
                        }
                        word.len()
                    }
                };
            rest = &rest[length..];
        }
        Ok((!claim.group.is_empty()).then_some(claim))
    }
}

fn stranger(name: &str) -> crate::Error {
    invalid!("there is no toy named {}", quoted(name))
}
