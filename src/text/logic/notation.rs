//! Sentences as the book writes them, and what is wrong with one that was typed.

use crate::logic::parse::{MAX_DEPTH, MAX_LENGTH, SyntaxFault};
use crate::logic::{Clause, Literal, Sentence, Symbol};
use crate::named::Named;
use crate::text::words::{grouped, quoted};
use crate::wumpus::Square;
use crate::wumpus::working::{BadSymbol, Letter, Typo, Vocabulary};

/// A stretch of something that the page has written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Piece<'a> {
    Words(&'a str),
    Symbol(Letter, Square),
}

impl Vocabulary {
    pub(crate) fn name(self, symbol: Symbol) -> String {
        let (letter, square) = self.meaning(symbol);
        format!("{}{}", letter.name(), self.0.label(square))
    }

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

    pub(crate) fn literal(self, literal: Literal) -> String {
        self.write(&literal.sentence())
    }

    pub(crate) fn clause(self, clause: &Clause) -> String {
        if clause.is_empty() { "□".into() } else { self.write(&clause.sentence()) }
    }

    pub(crate) fn write(self, sentence: &Sentence) -> String {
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
    pub(super) fn operand(self, sentence: &Sentence) -> String {
        let written = self.write(sentence);
        if sentence.parts().len() > 1 { format!("({written})") } else { written }
    }

    /// Picks the symbols out of a text, so that they can be set apart from its words.
    pub(crate) fn pieces(self, text: &str) -> Vec<Piece<'_>> {
        let mut pieces = Vec::new();
        let mut done = 0;
        for (start, _) in text.match_indices(|c: char| c.is_ascii_uppercase()) {
            if let Some((Ok(symbol), length)) =
                self.read_symbol(&text[start..]).filter(|_| start >= done)
            {
                let (letter, square) = self.meaning(symbol);
                pieces.extend([Piece::Words(&text[done..start]), Piece::Symbol(letter, square)]);
                done = start + length;
            }
        }
        pieces.push(Piece::Words(&text[done..]));
        pieces.retain(|&piece| piece != Piece::Words(""));
        pieces
    }

    /// With no capital and no full stop.
    pub(crate) fn typo(self, text: &str, Typo { place, kind }: &Typo) -> String {
        let found = quoted(&text[place.clone()]);
        let example = format!("P{}", self.0.label(self.0.start()));
        match kind {
            SyntaxFault::TooLong => {
                format!("a sentence may have at most {} characters", grouped(MAX_LENGTH))
            }
            SyntaxFault::TooDeep => format!("a sentence may be nested at most {MAX_DEPTH} deep"),
            SyntaxFault::Unknown => format!(
                "{found} is not one of ~ & | => <=>, nor P, W, B, S or OK with a square, as in \
                 {example}"
            ),
            SyntaxFault::BadSymbol(BadSymbol::NoSquare) => {
                format!("{found} needs a square, as in {example}")
            }
            SyntaxFault::BadSymbol(BadSymbol::Ambiguous) => {
                format!("{found} needs a comma between its two numbers")
            }
            SyntaxFault::BadSymbol(BadSymbol::Outside) => {
                let mut corners = [0, self.0.size().rows - 1]
                    .map(|row| [0, self.0.size().cols - 1].map(|col| Square::new(row, col)))
                    .concat();
                corners.sort_by_key(|&corner| self.0.coordinates(corner));
                format!(
                    "{found} is outside the cave, which runs from {} to {}",
                    self.0.label(corners[0]),
                    self.0.label(corners[3])
                )
            }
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
