//! A program's tokens, without its comments and layout, and with its names told from the rest.

use super::program::Language;
use super::prolog::{self, TokenKind};

const PROLOG_KEYWORDS: [&str; 3] = ["is", "mod", "dynamic"];
const PYTHON_KEYWORDS: [&str; 32] = [
    "False", "None", "True", "and", "as", "assert", "break", "class", "continue", "def", "del",
    "elif", "else", "except", "finally", "for", "from", "global", "if", "import", "in", "is",
    "lambda", "nonlocal", "not", "or", "pass", "raise", "return", "try", "while", "yield",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Piece<'a> {
    pub text: &'a str,
    /// Its author could have spelt it any way, as with a variable or a string.
    pub is_name: bool,
    /// From 1.
    pub line: usize,
}

pub(crate) fn pieces(language: Language, source: &str) -> Vec<Piece<'_>> {
    match language {
        Language::Prolog => prolog::tokens(source).map(in_prolog).collect(),
        Language::Python => in_python(source),
    }
}

fn in_prolog(token: prolog::Token<'_>) -> Piece<'_> {
    let is_word = matches!(token.kind, TokenKind::Word | TokenKind::Quoted);
    let is_name = is_word && !PROLOG_KEYWORDS.contains(&token.raw);
    Piece { text: token.raw, is_name, line: token.line }
}

fn in_python(mut rest: &str) -> Vec<Piece<'_>> {
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
    let mut pieces = Vec::new();
    let mut line = 1;
    while let Some(first) = rest.chars().next() {
        let triple = ["\"\"\"", "'''"].into_iter().find(|quotes| rest.starts_with(quotes));
        let length = match (triple, first) {
            (Some(quotes), _) => rest[3..].find(quotes).map_or(rest.len(), |end| end + 6),
            (_, '#') => rest.find('\n').unwrap_or(rest.len()),
            (_, '"' | '\'') => string_length(rest, first),
            _ if is_in_word(first) => rest.find(|c| !is_in_word(c)).unwrap_or(rest.len()),
            _ => first.len_utf8(),
        };
        let text;
        (text, rest) = rest.split_at(length);
        // A text in triple quotes is nearly always a comment.
        if triple.is_none() && !first.is_whitespace() && !"#;\\".contains(first) {
            let is_word = (is_in_word(first) && !first.is_ascii_digit()) || "\"'".contains(first);
            pieces.push(Piece { text, is_name: is_word && !PYTHON_KEYWORDS.contains(&text), line });
        }
        line += text.matches('\n').count();
    }
    pieces
}

/// One that is not closed ends with its line.
fn string_length(text: &str, quote: char) -> usize {
    let mut chars = text.char_indices().skip(1);
    while let Some((at, c)) = chars.next() {
        match c {
            '\\' => _ = chars.next(),
            _ if c == quote || c == '\n' => return at + 1,
            _ => {}
        }
    }
    text.len()
}
