//! Reading a sentence. From tightest to loosest the connectives are ¬, ∧, ∨, ⇒ and ⇔.

use std::ops::Range;

use super::sentence::{Sentence, Symbol};

/// In characters.
pub(crate) const MAX_LENGTH: usize = 2000;
/// Of brackets, and of negations.
pub(crate) const MAX_DEPTH: usize = 100;

/// Longer spellings come before those that they begin with.
const SPELLINGS: [(&[&str], Token); 9] = [
    (&["⇔", "<=>", "<->", "↔", "⟺", "≡"], Token::Iff),
    (&["⇒", "=>", "->", "→", "⟹"], Token::Implies),
    (&["∨", "||", "|", "or", "\\/"], Token::Or),
    (&["∧", "&&", "&", "and", "/\\", "^"], Token::And),
    (&["¬", "~", "!", "not"], Token::Not),
    (&["("], Token::Open),
    (&[")"], Token::Close),
    (&["true"], Token::True),
    (&["false", "□"], Token::False),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Token {
    Symbol(Symbol),
    Iff,
    Implies,
    Or,
    And,
    Not,
    Open,
    Close,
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
        Token::Close => Err(parser.mistake(parser.next, SyntaxFault::Unopened)),
        _ => Err(parser.mistake(parser.next, SyntaxFault::MissingConnective)),
    }
}

fn tokens<F>(
    text: &str,
    read_symbol: ReadSymbol<F>,
) -> Result<Vec<(Token, Range<usize>)>, SyntaxError<F>> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let place = |length: usize| text.len() - rest.len()..text.len() - rest.len() + length;
        let (token, length) = match (read_symbol(rest), connective(rest, read_symbol)) {
            (Some((Ok(symbol), length)), _) => (Token::Symbol(symbol), length),
            (Some((Err(flaw), length)), _) => {
                return Err(SyntaxError {
                    place: place(length),
                    kind: SyntaxFault::BadSymbol(flaw),
                });
            }
            (None, Some(found)) => found,
            (None, None) => {
                let word = rest.find(|c: char| !c.is_alphanumeric()).unwrap_or(rest.len());
                let place = place(word.max(first.len_utf8()));
                return Err(SyntaxError { place, kind: SyntaxFault::Unknown });
            }
        };
        tokens.push((token, place(length)));
        rest = rest[length..].trim_start();
    }
    tokens.push((Token::End, text.len()..text.len()));
    Ok(tokens)
}

fn connective<F>(text: &str, read_symbol: ReadSymbol<F>) -> Option<(Token, usize)> {
    let is_here = |spelling: &&&str| {
        let Some((head, tail)) = text.split_at_checked(spelling.len()) else { return false };
        let is_in_a_word = [head, tail].iter().all(|part| part.starts_with(char::is_alphabetic));
        head.eq_ignore_ascii_case(spelling) && (!is_in_a_word || read_symbol(tail).is_some())
    };
    SPELLINGS.iter().find_map(|(all, token)| Some((*token, all.iter().find(is_here)?.len())))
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
        Ok(to_the_right(self.chain(Token::Implies, Self::disjunction)?, Sentence::implies))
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
            Token::Open if self.brackets < MAX_DEPTH => {
                self.brackets += 1;
                let inner = self.biconditional()?;
                self.brackets -= 1;
                match self.peek() {
                    Token::Close => self.next += 1,
                    Token::End => return Err(self.mistake(here, SyntaxFault::Unclosed)),
                    _ => return Err(self.mistake(self.next, SyntaxFault::MissingConnective)),
                }
                Ok(inner)
            }
            Token::Not | Token::Open => Err(self.mistake(here, SyntaxFault::TooDeep)),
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
