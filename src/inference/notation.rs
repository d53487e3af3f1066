//! Which symbols there are: those of a cave's squares, or a person's own.

use crate::logic::parse::{SyntaxError, parse};
use crate::logic::{Names, Sentence, Symbol};
use crate::wumpus::working::{BadSymbol, Vocabulary};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Notation {
    Cave(Vocabulary),
    Free(Names),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Misnomer {
    InCave(BadSymbol),
    Stranger,
}

pub(crate) type Typo = SyntaxError<Misnomer>;

impl Notation {
    pub(crate) fn read(&self, text: &str) -> Result<Sentence, Typo> {
        parse(text, &|text| self.read_symbol(text))
    }

    pub(crate) fn read_symbol(&self, text: &str) -> Option<(Result<Symbol, Misnomer>, usize)> {
        match self {
            Self::Cave(vocabulary) => (vocabulary.read_symbol(text))
                .map(|(symbol, length)| (symbol.map_err(Misnomer::InCave), length)),
            Self::Free(names) => (names.read_symbol(text))
                .map(|(symbol, length)| (symbol.map_err(|_| Misnomer::Stranger), length)),
        }
    }

    /// With any new symbols of `text`. A cave has no room for more.
    pub(crate) fn with(&self, text: &str) -> Self {
        let mut wider = self.clone();
        if let Self::Free(names) = &mut wider {
            // Whatever is wrong with the text is for `read` to say.
            _ = names.learn(text);
        }
        wider
    }
}
