//! Symbols that are words of a person's own: `Rain`, `x1`, `P_{1,2}` or `Knight(A)`.

use std::cell::RefCell;
use std::rc::Rc;

use unicode_normalization::UnicodeNormalization;

use super::parse::{SyntaxError, first_word, is_keyword, parse};
use super::{Sentence, Symbol};

/// A symbol that is not among the names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stranger;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Name {
    /// As it was first written.
    written: Rc<str>,
    key: Rc<str>,
}

/// Symbols are numbered as they are first met.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Names(Rc<Vec<Name>>);

impl Names {
    pub(crate) fn count(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn symbols(&self) -> impl Iterator<Item = Symbol> + use<> {
        (0..self.count()).map(Symbol)
    }

    pub(crate) fn get(&self, Symbol(number): Symbol) -> &str {
        &self.0[number].written
    }

    /// The symbol that `text` begins with, and its length.
    pub(crate) fn read_symbol(&self, text: &str) -> Option<(Result<Symbol, Stranger>, usize)> {
        let written = leading_name(text)?;
        Some((self.find(&key(written)).ok_or(Stranger), written.len()))
    }

    /// Reads `text`, and takes in any symbols that are new.
    pub(crate) fn learn(&mut self, text: &str) -> Result<Sentence, SyntaxError<Stranger>> {
        let names = RefCell::new(self);
        parse(text, &|text| {
            let written = leading_name(text)?;
            Some((Ok(names.borrow_mut().add(written)), written.len()))
        })
    }

    pub(crate) fn add(&mut self, written: &str) -> Symbol {
        let key = key(written);
        self.find(&key).unwrap_or_else(|| {
            Rc::make_mut(&mut self.0).push(Name { written: written.into(), key: key.into() });
            Symbol(self.count() - 1)
        })
    }

    fn find(&self, key: &str) -> Option<Symbol> {
        self.0.iter().position(|name| &*name.key == key).map(Symbol)
    }
}

/// `P_{1}` is `P_1`, and `On(a, b)` is `On(a,b)`.
fn key(written: &str) -> String {
    written.nfc().filter(|c| !" {}".contains(*c)).collect()
}

fn leading_name(text: &str) -> Option<&str> {
    let word = first_word(text);
    if !word.starts_with(char::is_alphabetic) || is_keyword(word) {
        return None;
    }
    let mut length = word.len();
    if word.ends_with('_') {
        length += bracketed(&text[length..], '{', '}').unwrap_or(0);
    }
    let rest = &text[length..];
    length += bracketed(rest, '(', ')').or_else(|| bracketed(rest, '[', ']')).unwrap_or(0);
    Some(&text[..length])
}

/// The length of the list of words in brackets that `text` begins with.
fn bracketed(text: &str, open: char, close: char) -> Option<usize> {
    let (inside, _) = text.strip_prefix(open)?.split_once(close)?;
    let is_word = |part: &str| !part.is_empty() && first_word(part) == part;
    inside.split(',').all(|part| is_word(part.trim_matches(' '))).then_some(inside.len() + 2)
}
