//! Reading a sentence. From tightest to loosest the connectives are ¬, ∧, ∨, ⊕, ⇒ and ⇔.

use std::ops::Range;

use unicode_normalization::char::is_combining_mark;

use super::sentence::{Sentence, Symbol};

/// In characters.
pub(crate) const MAX_LENGTH: usize = 2000;
/// Of brackets, and of negations.
pub(crate) const MAX_DEPTH: usize = 100;

/// Each token's spellings, with spaces between. The longest that fits is taken.
const SPELLINGS: [(&str, Token); 14] = [
    (
        r"⇔ <=> <==> <-> <--> ↔ ⟺ ⟷ ≡ iff \iff \equiv \leftrightarrow \longleftrightarrow",
        Token::Iff,
    ),
    (
        r"⇒ => ==> -> --> → ⟹ ⟶ ⊃ implies \implies \to \supset \rightarrow \longrightarrow",
        Token::Implies,
    ),
    (r"⊕ ⊻ xor \oplus \veebar", Token::Xor),
    (r"∨ || | or v \/ \lor \vee", Token::Or),
    (r"∧ && & and /\ ^ \land \wedge \&", Token::And),
    (r"¬ ~ ∼ ! - − not \lnot \neg \sim", Token::Not),
    (r"( \left(", Token::Open(')')),
    (r") \right)", Token::Close(')')),
    (r"[ \left[", Token::Open(']')),
    (r"] \right]", Token::Close(']')),
    (r"{ \text{ \textit{ \mathit{ \mathrm{", Token::Open('}')),
    ("}", Token::Close('}')),
    (r"true ⊤ \top", Token::True),
    (r"false □ ⊥ \bot \box", Token::False),
];
/// What LaTeX puts around a formula, and between its parts.
const SPACERS: [&str; 7] = ["$", r"\,", r"\;", r"\ ", r"\quad", r"\(", r"\)"];
pub(crate) const COMMENT: char = '#';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Token {
    Symbol(Symbol),
    Iff,
    Implies,
    Xor,
    Or,
    And,
    Not,
    /// Both hold the bracket that closes.
    Open(char),
    Close(char),
    True,
    False,
    End,
}

/// What is wrong, and at which bytes of the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SyntaxError<F> {
    pub place: Range<usize>,
    pub kind: SyntaxFault<F>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SyntaxFault<F> {
    TooLong,
    TooDeep,
    /// Neither a symbol nor a connective.
    Unknown,
    BadSymbol(F),
    MissingSentence,
    MissingConnective,
    Unclosed,
    Unopened,
}

/// Reads the symbol that a text begins with, if it looks like one, and says how many bytes it took.
pub(crate) type ReadSymbol<'a, F> = &'a dyn Fn(&str) -> Option<(Result<Symbol, F>, usize)>;

pub(crate) fn parse<F>(text: &str, read_symbol: ReadSymbol<F>) -> Result<Sentence, SyntaxError<F>> {
    if let Some((excess, _)) = text.char_indices().nth(MAX_LENGTH) {
        return Err(SyntaxError { place: excess..text.len(), kind: SyntaxFault::TooLong });
    }
    let mut parser = Parser { tokens: tokens(text, read_symbol)?, next: 0, brackets: 0, nots: 0 };
    let sentence = parser.biconditional()?;
    match parser.peek() {
        Token::End => Ok(sentence),
        Token::Close(_) => Err(parser.mistake(parser.next, SyntaxFault::Unopened)),
        _ => Err(parser.mistake(parser.next, SyntaxFault::MissingConnective)),
    }
}

fn tokens<F>(
    text: &str,
    read_symbol: ReadSymbol<F>,
) -> Result<Vec<(Token, Range<usize>)>, SyntaxError<F>> {
    let mut tokens = Vec::new();
    let mut rest = after_space(text);
    while let Some(first) = rest.chars().next() {
        let place = |length: usize| text.len() - rest.len()..text.len() - rest.len() + length;
        let follows_operand = matches!(
            tokens.last(),
            Some((Token::Symbol(_) | Token::Close(_) | Token::True | Token::False, _))
        );
        // A `v` is a symbol where one is due, and ∨ elsewhere.
        let is_or = follows_operand && first_word(rest).eq_ignore_ascii_case("v");
        let symbol = if is_or { None } else { read_symbol(rest) };
        let (token, length) = match symbol.ok_or_else(|| connective(rest, read_symbol)) {
            Ok((Ok(symbol), length)) => (Token::Symbol(symbol), length),
            Ok((Err(flaw), length)) => {
                return Err(SyntaxError {
                    place: place(length),
                    kind: SyntaxFault::BadSymbol(flaw),
                });
            }
            Err(Some(found)) => found,
            Err(None) => {
                let sign = usize::from(first == '\\');
                let place = place((sign + first_word(&rest[sign..]).len()).max(first.len_utf8()));
                return Err(SyntaxError { place, kind: SyntaxFault::Unknown });
            }
        };
        tokens.push((token, place(length)));
        rest = after_space(&rest[length..]);
    }
    tokens.push((Token::End, text.len()..text.len()));
    Ok(tokens)
}

/// Without the white space and comments that `text` begins with.
pub(crate) fn after_space(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        text = match SPACERS.iter().find_map(|spacer| text.strip_prefix(spacer)) {
            Some(rest) => rest,
            None if text.starts_with(COMMENT) => text.split_once('\n').map_or("", |(_, it)| it),
            None => return text,
        };
    }
}

pub(super) fn first_word(text: &str) -> &str {
    let is_part = |c: char| c.is_alphanumeric() || is_combining_mark(c) || "_'′".contains(c);
    &text[..text.find(|c| !is_part(c)).unwrap_or(text.len())]
}

fn spellings() -> impl Iterator<Item = (&'static str, Token)> {
    SPELLINGS.iter().flat_map(|&(all, token)| all.split(' ').map(move |one| (one, token)))
}

/// Whether `word` can never be a symbol.
pub(super) fn is_keyword(word: &str) -> bool {
    word.len() > 1 && spellings().any(|(spelling, _)| spelling.eq_ignore_ascii_case(word))
}

fn connective<F>(text: &str, read_symbol: ReadSymbol<F>) -> Option<(Token, usize)> {
    let is_here = |(spelling, _): &(&str, Token)| {
        let Some((head, tail)) = text.split_at_checked(spelling.len()) else { return false };
        let is_in_a_word =
            head.ends_with(char::is_alphabetic) && tail.starts_with(char::is_alphabetic);
        // `notP12` is clear, but `\negate` is another command.
        head.eq_ignore_ascii_case(spelling)
            && (!is_in_a_word || (!head.starts_with('\\') && read_symbol(tail).is_some()))
    };
    let found = spellings().filter(is_here).map(|(spelling, token)| (token, spelling.len()));
    found.max_by_key(|&(_, length)| length)
}

/// Recursive descent, with a method for each level of precedence.
struct Parser {
    tokens: Vec<(Token, Range<usize>)>,
    next: usize,
    brackets: usize,
    nots: usize,
}

impl Parser {
    fn biconditional<F>(&mut self) -> Result<Sentence, SyntaxError<F>> {
        Ok(to_the_right(self.chain(Token::Iff, Self::implication)?, Sentence::iff))
    }

    fn implication<F>(&mut self) -> Result<Sentence, SyntaxError<F>> {
        Ok(to_the_right(self.chain(Token::Implies, Self::exclusion)?, Sentence::implies))
    }

    /// A ⊕ B is read as ¬A ⇔ B.
    fn exclusion<F>(&mut self) -> Result<Sentence, SyntaxError<F>> {
        let parts = self.chain(Token::Xor, Self::disjunction)?;
        Ok(to_the_right(parts, |left, right| left.opposite().iff(right)))
    }

    fn disjunction<F>(&mut self) -> Result<Sentence, SyntaxError<F>> {
        self.chain(Token::Or, Self::conjunction).map(Sentence::any)
    }

    fn conjunction<F>(&mut self) -> Result<Sentence, SyntaxError<F>> {
        self.chain(Token::And, Self::operand).map(Sentence::all)
    }

    fn chain<F>(
        &mut self,
        connective: Token,
        part: fn(&mut Self) -> Result<Sentence, SyntaxError<F>>,
    ) -> Result<Vec<Sentence>, SyntaxError<F>> {
        let mut parts = vec![part(self)?];
        while self.peek() == connective {
            self.next += 1;
            parts.push(part(self)?);
        }
        Ok(parts)
    }

    fn operand<F>(&mut self) -> Result<Sentence, SyntaxError<F>> {
        let token = self.peek();
        let here = self.next;
        self.next += 1;
        match token {
            Token::Symbol(symbol) => Ok(Sentence::Symbol(symbol)),
            Token::True => Ok(Sentence::And(Vec::new())),
            Token::False => Ok(Sentence::Or(Vec::new())),
            Token::Not if self.nots < MAX_DEPTH => {
                self.nots += 1;
                let inner = self.operand()?;
                self.nots -= 1;
                Ok(!inner)
            }
            Token::Open(closer) if self.brackets < MAX_DEPTH => {
                self.brackets += 1;
                let inner = self.biconditional()?;
                self.brackets -= 1;
                match self.peek() {
                    Token::Close(found) if found == closer => self.next += 1,
                    Token::End | Token::Close(_) => {
                        return Err(self.mistake(here, SyntaxFault::Unclosed));
                    }
                    _ => return Err(self.mistake(self.next, SyntaxFault::MissingConnective)),
                }
                Ok(inner)
            }
            Token::Not | Token::Open(_) => Err(self.mistake(here, SyntaxFault::TooDeep)),
            _ => Err(self.mistake(here, SyntaxFault::MissingSentence)),
        }
    }

    fn peek(&self) -> Token {
        self.tokens[self.next].0
    }

    fn mistake<F>(&self, token: usize, kind: SyntaxFault<F>) -> SyntaxError<F> {
        SyntaxError { place: self.tokens[token].1.clone(), kind }
    }
}

fn to_the_right(parts: Vec<Sentence>, join: fn(Sentence, Sentence) -> Sentence) -> Sentence {
    let joined = parts.into_iter().rev().reduce(|right, left| join(left, right));
    joined.unwrap_or(Sentence::And(Vec::new()))
}
