//! The symbols: a letter and a square.

use strum::{IntoStaticStr, VariantArray};

use crate::logic::parse::{SyntaxError, parse};
use crate::logic::{Sentence, Symbol};
use crate::named::Named;
use crate::wumpus::world::{Rules, Setting, Square};

/// In the order that a clause lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub(crate) enum Letter {
    #[strum(serialize = "B")]
    Breeze,
    #[strum(serialize = "S")]
    Stench,
    /// No pit and no live wumpus.
    #[strum(serialize = "OK")]
    Safe,
    #[strum(serialize = "P")]
    Pit,
    #[strum(serialize = "W")]
    Wumpus,
}

impl Letter {
    fn spelt(word: &str) -> Option<Self> {
        let in_full = ["breeze", "stench", "safe", "pit", "wumpus"].into_iter().zip(Self::VARIANTS);
        let mut meant = in_full.filter(|(full, _)| full.eq_ignore_ascii_case(word));
        meant.next().map(|(_, &letter)| letter).or_else(|| Self::named(word))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BadSymbol {
    NoSquare,
    /// `P123` could be [1,23] or [12,3].
    Ambiguous,
    Outside,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Vocabulary(pub Setting);

impl Vocabulary {
    /// Symbols sort by letter, and then as their squares' labels do.
    pub(crate) fn symbol(self, letter: Letter, square: Square) -> Symbol {
        let [first, second] = self.0.coordinates(square);
        Symbol((letter as usize * self.span() + first) * self.span() + second)
    }

    pub(crate) fn meaning(self, Symbol(number): Symbol) -> (Letter, Square) {
        let span = self.span();
        let square = self.square([number / span % span, number % span]).unwrap_or_default();
        (Letter::VARIANTS[number / span / span], square)
    }

    /// The first symbol that means nothing here.
    pub(super) fn unused(self) -> Symbol {
        Symbol(Letter::VARIANTS.len() * self.span() * self.span())
    }

    pub(super) fn says(self, letter: Letter, square: Square, holds: bool) -> Sentence {
        let symbol = Sentence::Symbol(self.symbol(letter, square));
        if holds { symbol } else { !symbol }
    }

    pub(super) fn somewhere(
        self,
        letter: Letter,
        squares: impl IntoIterator<Item = Square>,
    ) -> Sentence {
        let mut symbols: Vec<Symbol> =
            squares.into_iter().map(|at| self.symbol(letter, at)).collect();
        symbols.sort_unstable();
        Sentence::any(symbols.into_iter().map(Sentence::Symbol))
    }

    pub(crate) fn read(self, text: &str) -> Result<Sentence, SyntaxError<BadSymbol>> {
        parse(text, &|text| self.read_symbol(text))
    }

    /// `P[1,2]`, `P(1,2)`, `P_{1,2}`, `P_1_2`, `P1,2`, `P12` or `Pit(1,2)`, in any letter case.
    pub(crate) fn read_symbol(self, text: &str) -> Option<(Result<Symbol, BadSymbol>, usize)> {
        let rest = text.trim_start_matches(char::is_alphabetic);
        let letter = Letter::spelt(&text[..text.len() - rest.len()])?;
        let rest = rest.strip_prefix('_').unwrap_or(rest);
        let closer = [('[', ']'), ('(', ')'), ('{', '}')]
            .into_iter()
            .find_map(|(open, close)| Some((rest.trim_start().strip_prefix(open)?, close)));
        let is_part =
            |c: char| c.is_ascii_digit() || ",_".contains(c) || (c == ' ' && closer.is_some());
        let inside = closer.map_or(rest, |(inside, _)| inside);
        let (numbers, after) =
            inside.split_at(inside.find(|c| !is_part(c)).unwrap_or(inside.len()));
        let (square, after) =
            match closer.map_or(Some(after), |(_, close)| after.strip_prefix(close)) {
                Some(after) => (self.read_square(numbers.trim()), after),
                None => (Err(BadSymbol::NoSquare), after),
            };
        Some((square.map(|square| self.symbol(letter, square)), text.len() - after.len()))
    }

    fn read_square(self, numbers: &str) -> Result<Square, BadSymbol> {
        let (first, second) = match numbers.split_once([',', ' ', '_']) {
            Some((first, second)) => (first, second.trim_start_matches([',', ' '])),
            None if numbers.len() == 2 => numbers.split_at(1),
            None if numbers.len() > 2 => return Err(BadSymbol::Ambiguous),
            None => return Err(BadSymbol::NoSquare),
        };
        let number = |digits: &str| match digits.parse() {
            Err(_) if digits.is_empty() || digits.contains([',', ' ', '_']) => {
                Err(BadSymbol::NoSquare)
            }
            parsed => parsed.map_err(|_| BadSymbol::Outside),
        };
        self.square([number(first)?, number(second)?]).ok_or(BadSymbol::Outside)
    }

    /// The square with this label.
    fn square(self, [first, second]: [usize; 2]) -> Option<Square> {
        let size = self.0.size();
        let square = match self.0.rules() {
            Rules::Exercise => Square::new(first, second),
            Rules::Textbook => Square::new(size.rows.checked_sub(second)?, first.checked_sub(1)?),
        };
        size.contains(square).then_some(square)
    }

    fn span(self) -> usize {
        self.0.size().rows.max(self.0.size().cols) + 1
    }
}
