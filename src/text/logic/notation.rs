//! Sentences as the book writes them, and what is wrong with one that was typed.

use crate::inference::{Misnomer, Notation, Typo};
use crate::logic::parse::{MAX_DEPTH, MAX_LENGTH, SyntaxFault};
use crate::logic::{Clause, Literal, Names, Sentence, Symbol};
use crate::named::Named;
use crate::text::words::{grouped, listed, quoted};
use crate::wumpus::Square;
use crate::wumpus::working::{BadSymbol, Vocabulary};

/// Of the symbols that could have been meant.
const MOST_OFFERED: usize = 12;

/// A stretch of something that the page has written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Piece<'a> {
    Words(&'a str),
    Symbol(Symbol),
}

/// A name's stem, its subscript if it has one, and what follows that. `is_wet` has none.
pub(crate) fn subscripted(name: &str) -> (&str, Option<&str>, &str) {
    let (head, arguments) = name.split_at(name.find(['(', '[']).unwrap_or(name.len()));
    match head.split_once('_') {
        Some((stem, lowered)) if lowered.starts_with(|c: char| c == '{' || c.is_ascii_digit()) => {
            (stem, Some(lowered.trim_matches(['{', '}'])), arguments)
        }
        _ => (name, None, ""),
    }
}

/// Whatever can name a symbol can write a sentence.
pub(crate) trait Naming {
    fn name(&self, symbol: Symbol) -> String;

    fn literal(&self, literal: Literal) -> String {
        self.write(&literal.sentence())
    }

    fn clause(&self, clause: &Clause) -> String {
        if clause.is_empty() { "□".into() } else { self.write(&clause.sentence()) }
    }

    fn write(&self, sentence: &Sentence) -> String {
        let joint = match sentence {
            &Sentence::Symbol(symbol) => return self.name(symbol),
            Sentence::Not(inner) => return format!("¬{}", self.operand(inner)),
            Sentence::And(parts) if parts.is_empty() => return "true".into(),
            Sentence::Or(parts) if parts.is_empty() => return "false".into(),
            Sentence::And(_) => " ∧ ",
            Sentence::Or(_) => " ∨ ",
            Sentence::Implies(_) => " ⇒ ",
            Sentence::Iff(_) => " ⇔ ",
        };
        sentence.parts().iter().map(|part| self.operand(part)).collect::<Vec<_>>().join(joint)
    }

    /// In brackets, unless it is clear without them.
    fn operand(&self, sentence: &Sentence) -> String {
        let written = self.write(sentence);
        if sentence.parts().len() > 1 { format!("({written})") } else { written }
    }
}

impl Naming for Vocabulary {
    fn name(&self, symbol: Symbol) -> String {
        let (letter, square) = self.meaning(symbol);
        format!("{}{}", letter.name(), self.0.label(square))
    }
}

impl Naming for Names {
    fn name(&self, symbol: Symbol) -> String {
        self.get(symbol).into()
    }
}

impl Naming for Notation {
    fn name(&self, symbol: Symbol) -> String {
        match self {
            Self::Cave(vocabulary) => vocabulary.name(symbol),
            Self::Free(names) => names.name(symbol),
        }
    }
}

impl Vocabulary {
    /// `text` about the same squares, as the `other` rules name them.
    pub(crate) fn reworded(self, text: &str, other: Self) -> String {
        if self.0.rules() == other.0.rules() {
            return text.into();
        }
        let renamed = |rest: &str| {
            let (symbol, length) = self.read_symbol(rest)?;
            let (letter, square) = self.meaning(symbol.ok()?);
            let square = self.0.counterpart(square, &other.0)?;
            Some((format!("{}{}", letter.name(), other.0.label(square)), length))
        };
        let mut written = String::new();
        let mut rest = text;
        while let Some(first) = rest.chars().next() {
            let (piece, length) = renamed(rest).unwrap_or((first.into(), first.len_utf8()));
            written += &piece;
            rest = &rest[length..];
        }
        written
    }

    fn example(self) -> String {
        format!("P{}", self.0.label(self.0.start()))
    }

    fn misnomer(self, found: &str, flaw: BadSymbol) -> String {
        let size = self.0.size();
        match flaw {
            BadSymbol::NoSquare => format!("{found} needs a square, as in {}", self.example()),
            BadSymbol::Ambiguous => format!("{found} needs a comma between its two numbers"),
            BadSymbol::Outside => {
                let mut corners = [0, size.rows - 1]
                    .map(|row| [0, size.cols - 1].map(|col| Square::new(row, col)))
                    .concat();
                corners.sort_by_key(|&corner| self.0.coordinates(corner));
                let [first, last] = [corners[0], corners[3]].map(|corner| self.0.label(corner));
                format!("{found} is outside the cave, which runs from {first} to {last}")
            }
        }
    }
}

impl Notation {
    /// Picks the symbols out of a text, so that they can be set apart from its words.
    pub(crate) fn pieces<'a>(&self, text: &'a str) -> Vec<Piece<'a>> {
        // A name of one's own may be an English word too, so it counts only within a formula.
        let is_word = |word: &str| {
            word.starts_with(char::is_alphabetic)
                && !matches!(self.read_symbol(word), Some((Ok(_), _)))
        };
        let is_prose = text.split_whitespace().any(is_word);
        let could_begin = |start: usize, first: char| match self {
            Self::Cave(_) => first.is_ascii_uppercase(),
            Self::Free(_) => {
                let is_plain = |word: &str| word.chars().all(char::is_lowercase) || word == "A";
                let word = text[start..].split([' ', ',', '.', ';', ':']).next().unwrap_or("");
                !(text[..start].ends_with(char::is_alphanumeric) || is_prose && is_plain(word))
            }
        };
        let mut pieces = Vec::new();
        let mut done = 0;
        for (start, first) in text.char_indices() {
            if start >= done
                && could_begin(start, first)
                && let Some((Ok(symbol), length)) = self.read_symbol(&text[start..])
            {
                pieces.extend([Piece::Words(&text[done..start]), Piece::Symbol(symbol)]);
                done = start + length;
            }
        }
        pieces.push(Piece::Words(&text[done..]));
        pieces.retain(|&piece| piece != Piece::Words(""));
        pieces
    }

    /// With no capital and no full stop.
    pub(crate) fn typo(&self, text: &str, Typo { place, kind }: &Typo) -> String {
        let found = quoted(&text[place.clone()]);
        match kind {
            SyntaxFault::TooLong => {
                format!("a sentence may have at most {} characters", grouped(MAX_LENGTH))
            }
            SyntaxFault::TooDeep => format!("a sentence may be nested at most {MAX_DEPTH} deep"),
            SyntaxFault::Unknown | SyntaxFault::BadSymbol(_) => match (self, kind) {
                (Self::Cave(vocabulary), &SyntaxFault::BadSymbol(Misnomer::InCave(flaw))) => {
                    vocabulary.misnomer(&found, flaw)
                }
                (Self::Cave(vocabulary), _) => format!(
                    "{found} is not one of ~ & | => <=>, nor P, W, B, S or OK with a square, as \
                     in {}",
                    vocabulary.example()
                ),
                (Self::Free(_), SyntaxFault::Unknown) => {
                    format!("{found} is not one of ~ & | => <=>, nor a symbol such as Rain or x1")
                }
                (Self::Free(names), _) if (1..=MOST_OFFERED).contains(&names.count()) => {
                    let known = listed(names.symbols().map(|symbol| names.get(symbol)), "and");
                    format!("{found} is not among the symbols here, which are {known}")
                }
                (Self::Free(_), _) => format!("{found} is not among the symbols here"),
            },
            SyntaxFault::MissingSentence if place.is_empty() => {
                "a symbol is missing at the end".into()
            }
            SyntaxFault::MissingSentence => format!("a symbol is missing before {found}"),
            SyntaxFault::MissingConnective => {
                format!("a connective, such as ∧ or ∨, is missing before {found}")
            }
            SyntaxFault::Unclosed => "a bracket is opened and never closed".into(),
            SyntaxFault::Unopened => "a bracket is closed that was never opened".into(),
        }
    }
}
