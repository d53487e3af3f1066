//! Just enough Prolog: to find facts in any program, to read an answer, and to write atoms.

mod tokens;

pub(super) use tokens::{Kind, Token, tokens};

use super::input::is_one_of;
use crate::Result;
use crate::error::refuse;

/// `pit([3,1]).`, with everything between its outer brackets.
pub(super) struct Fact<'a> {
    pub line: usize,
    /// In lower case.
    pub name: String,
    pub inside: Vec<Token<'a>>,
}

impl<'a> Fact<'a> {
    /// The arguments, without their punctuation.
    pub(super) fn values(&self) -> Vec<&Token<'a>> {
        self.inside
            .iter()
            .filter(|token| token.kind != Kind::Mark || !"()[],".contains(token.raw))
            .collect()
    }
}

/// Whether one of `names` is followed by a bracket somewhere outside a comment.
pub(super) fn mentions(text: &str, names: &str) -> bool {
    let mut after_name = false;
    text.contains('(')
        && tokens(text).any(|token| {
            let is_name = token.kind == Kind::Word && is_one_of(token.raw, names);
            std::mem::replace(&mut after_name, is_name) && token.is("(")
        })
}

/// The facts with one of `names`. Rules for them cannot be run, and are noted.
pub(super) fn facts<'a>(
    text: &'a str,
    names: &str,
    notes: &mut Vec<String>,
) -> Result<Vec<Fact<'a>>> {
    const LONGEST: usize = 32;
    let mut facts = Vec::new();
    let mut first_rule = None;
    let mut tokens = tokens(text).peekable();
    let mut previous: Option<Token> = None;
    while let Some(token) = tokens.next() {
        // A title line has no full stop, so a new line starts a clause unless the last one ran on.
        let starts_clause = previous
            .replace(token)
            .is_none_or(|before| before.is(".") || (before.line < token.line && !before.runs_on()));
        if !(starts_clause
            && token.kind == Kind::Word
            && is_one_of(token.raw, names)
            && tokens.next_if(|next| next.is("(")).is_some())
        {
            continue;
        }
        let (mut inside, mut depth) = (Vec::new(), 1);
        loop {
            let Some(next) = tokens.next().filter(|next| !next.is(".") && inside.len() < LONGEST)
            else {
                refuse!("line {}: the bracket after {} is not closed", token.line, token.raw);
            };
            previous = Some(next);
            depth += i32::from(next.is("(")) - i32::from(next.is(")"));
            if depth == 0 {
                break;
            }
            inside.push(next);
        }
        match tokens.peek() {
            Some(next) if next.is(":") || next.is("-") => first_rule = first_rule.or(Some(token)),
            Some(next) if !next.is(".") && next.line == token.line => {
                refuse!("line {}: a full stop is missing after {}(…)", token.line, token.raw)
            }
            Some(next) if next.is(",") => {
                refuse!("line {}: a fact ends in a full stop, not a comma", next.line)
            }
            _ => {
                facts.push(Fact { line: token.line, name: token.raw.to_ascii_lowercase(), inside })
            }
        }
    }
    notes.extend(first_rule.map(|rule| {
        format!(
            "Line {} defines {} by a rule. Only facts are read, so rules were skipped.",
            rule.line, rule.raw
        )
    }));
    Ok(facts)
}

/// `text` as an atom, quoted where that is needed.
pub(super) fn atom(text: &str) -> String {
    let plain = text.starts_with(|c: char| c.is_ascii_lowercase())
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    if plain {
        text.into()
    } else {
        format!("'{}'", text.replace('\\', "\\\\").replace('\'', "\\'"))
    }
}
