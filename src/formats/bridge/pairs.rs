//! Names and times that run on along a line, or come from a program: `Buzz 5, Woody 10`,
//! `{"Buzz": 5, "Woody": 10}` or `toys = [("Buzz", 5), ("Woody", 10)]`.

use super::found::{Found, no_toys, without_verb};
use super::numbers::unit;
use super::settings::Setting;
use crate::bridge::Time;
use crate::bridge::puzzle::MAX_TOYS;
use crate::error::Result;
use crate::formats::input::is_one_of;
use crate::formats::prolog::{self, Token, TokenKind};
use crate::formats::reading::ledger::{Evidence, Ledger};
use crate::formats::reading::source::Source;

const LONGEST_NAME: usize = 12;

struct Pair<'a> {
    name: Vec<Token<'a>>,
    time: Token<'a>,
}

pub(in crate::formats) async fn read(
    source: &Source<'_>,
    ledger: &mut Ledger<'_>,
) -> Result<Found> {
    let pairs = pairs(source).await.ok_or_else(no_toys)?;
    let mut found = Found::default();
    for Pair { name, time } in &pairs {
        source.work.spend(400).await;
        let label = name.iter().map(Token::text).collect::<Vec<_>>().join(" ");
        let read = match Setting::labelled(&label) {
            Some(setting) => setting.apply(time.raw, &mut found),
            None => Time::read(time.raw, Time::MAX_CROSSING)
                .map_err(crate::Error::from)
                .and_then(|crossing| found.add(time.line, without_verb(&label), crossing)),
        };
        // A table whose names hold numbers can look like pairs, so a fault here is no evidence.
        read.map_err(|error| error.on_line(time.line))?;
        name.iter().chain([time]).for_each(|token| ledger.mark_used(token.line));
    }
    pairs.iter().for_each(|pair| ledger.weigh(Evidence::Good, pair.time.line));
    Ok(found)
}

/// `None` unless every number follows a name, and the layout is not just a table's.
async fn pairs<'a>(source: &Source<'a>) -> Option<Vec<Pair<'a>>> {
    let (mut pairs, mut name): (Vec<Pair>, Vec<Token>) = (Vec::new(), Vec::new());
    let mut is_bracketed = false;
    let mut previous = None::<Token>;
    let mut tokens = prolog::tokens(source.text).peekable();
    while let Some(token) = tokens.next() {
        source.work.spend(100).await;
        let before = previous.replace(token);
        let is_key = tokens.peek().is_some_and(|next| next.is(":") || next.is("="));
        let follows_time = before.is_some_and(|before| before.kind == TokenKind::Number);
        match token.kind {
            // What came before an opening bracket was a variable, a functor or a title.
            TokenKind::Mark if "[{(".contains(token.raw) => {
                is_bracketed |= token.raw != "(";
                name.clear();
            }
            TokenKind::Mark => {}
            TokenKind::Number if name.is_empty() || pairs.len() > MAX_TOYS + 2 => return None,
            TokenKind::Number => pairs.push(Pair { name: std::mem::take(&mut name), time: token }),
            _ if is_key && is_one_of(&token.text(), "name") => {
                is_bracketed = true;
                name.clear();
            }
            _ if is_key && is_bracketed && is_one_of(&token.text(), "toy time minutes") => {}
            TokenKind::Word if follows_time && unit(token.raw).is_some() => {}
            TokenKind::Word if name.is_empty() && token.raw == "and" => {}
            // A line of words above the first pair is a title.
            _ if !is_bracketed && name.last().is_some_and(|last| last.line < token.line) => {
                name = pairs.is_empty().then(|| vec![token])?;
            }
            _ if name.len() == LONGEST_NAME || (!name.is_empty() && before?.is(",")) => {
                return None;
            }
            _ => name.push(token),
        }
    }
    let on_one_line = pairs.len() > 1 && pairs[0].time.line == pairs.last()?.time.line;
    let is_listed = |line: &str| line.contains(", ") || line.contains("; ");
    let runs_on = pairs.windows(2).any(|two| two[0].time.line == two[1].time.line)
        && source.lines.iter().take(3).any(|line| is_listed(line.text));
    (name.is_empty() && (is_bracketed || on_one_line || runs_on)).then_some(pairs)
}
