//! Reading a heuristic, by precedence climbing. `docs/working.md` describes the notation.

use std::ops::Range;

use num_rational::Ratio;
use strum::{IntoStaticStr, VariantArray};

use crate::named::Named;

/// In characters.
pub(crate) const MAX_LENGTH: usize = 2000;
/// Of brackets and operations inside each other. Reading and evaluating take stack for each.
pub(crate) const MAX_DEPTH: usize = 100;

pub(crate) type Number = Ratio<i128>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Variable {
    Left,
    Right,
    All,
    Capacity,
    TorchLeft,
    Returns,
    TrueCost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Function {
    Max,
    Min,
    Sum,
    Count,
    Ceil,
    Floor,
    Slowest,
    Fastest,
    Groups,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operator {
    Or,
    And,
    Less,
    AtMost,
    Equal,
    Unequal,
    AtLeast,
    Greater,
    Add,
    Subtract,
    Multiply,
    Divide,
}

const NOT: u8 = 3;
const COMPARISON: u8 = 4;
const NEGATION: u8 = 7;

/// Each with how tightly it binds.
const OPERATORS: [(&[&str], Operator, u8); 12] = [
    (&["or"], Operator::Or, 1),
    (&["and"], Operator::And, 2),
    (&["<"], Operator::Less, COMPARISON),
    (&["<=", "≤"], Operator::AtMost, COMPARISON),
    (&["==", "="], Operator::Equal, COMPARISON),
    (&["!=", "≠"], Operator::Unequal, COMPARISON),
    (&[">=", "≥"], Operator::AtLeast, COMPARISON),
    (&[">"], Operator::Greater, COMPARISON),
    (&["+"], Operator::Add, 5),
    (&["-", "−"], Operator::Subtract, 5),
    (&["*", "×"], Operator::Multiply, 6),
    (&["/", "÷"], Operator::Divide, 6),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Expression {
    pub(super) form: Form,
    pub(super) parts: Vec<Expression>,
    /// Of its own word or sign, in bytes.
    pub(super) place: Range<usize>,
    height: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Number(Number),
    Variable(Variable),
    Call(Function),
    Binary(Operator),
    Negate,
    Not,
    If,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    pub place: Range<usize>,
    pub kind: FaultKind,
    /// The state that it was met in, if it was not met in reading.
    pub state: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FaultKind {
    TooLong,
    TooDeep,
    UnknownName,
    MissingValue,
    MissingOperator,
    Expected(&'static str),
    ChainedComparison,
    Arguments(Function),
    BankAsNumber,
    DivisionByZero,
    TooLarge,
}

impl Expression {
    /// In `1 + 2 + 3` each sum lies inside the next, so it can be deep with no bracket.
    fn new(form: Form, parts: Vec<Self>, place: Range<usize>) -> Result<Self, Fault> {
        let height = 1 + parts.iter().map(|part| part.height).max().unwrap_or(0);
        if height > MAX_DEPTH {
            return Err(Fault { place, kind: FaultKind::TooDeep, state: None });
        }
        Ok(Self { form, parts, place, height })
    }

    pub(crate) fn read(text: &str) -> Result<Self, Fault> {
        if let Some((excess, _)) = text.char_indices().nth(MAX_LENGTH) {
            return Err(Fault { place: excess..text.len(), kind: FaultKind::TooLong, state: None });
        }
        let mut parser = Parser { text, token: 0..0, depth: 0 };
        parser.advance();
        let expression = parser.expression(0)?;
        if parser.token.is_empty() {
            Ok(expression)
        } else {
            Err(parser.fault(FaultKind::MissingOperator))
        }
    }
}

struct Parser<'a> {
    text: &'a str,
    /// The next one. It is empty at the end.
    token: Range<usize>,
    depth: usize,
}

impl Parser<'_> {
    /// As far as its operators bind more tightly than `floor`.
    fn expression(&mut self, floor: u8) -> Result<Expression, Fault> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(self.fault(FaultKind::TooDeep));
        }
        let mut left = self.operand()?;
        let mut last = 0;
        while let Some(&(_, operator, binding)) =
            OPERATORS.iter().find(|(spellings, _, binding)| {
                *binding > floor && spellings.iter().any(|spelling| self.is_at(spelling))
            })
        {
            if [last, binding] == [COMPARISON; 2] {
                return Err(self.fault(FaultKind::ChainedComparison));
            }
            let place = self.advance();
            let parts = vec![left, self.expression(binding)?];
            left = Expression::new(Form::Binary(operator), parts, place)?;
            last = binding;
        }
        self.depth -= 1;
        Ok(left)
    }

    fn operand(&mut self) -> Result<Expression, Fault> {
        let place = self.advance();
        let word = self.text[place.clone()].to_ascii_lowercase();
        let fault = |kind| Fault { place: place.clone(), kind, state: None };
        let (form, parts) = match &word[..] {
            "(" => return self.until(")"),
            "-" | "−" => (Form::Negate, vec![self.expression(NEGATION)?]),
            "not" => (Form::Not, vec![self.expression(NOT)?]),
            "if" => (Form::If, vec![self.until("then")?, self.until("else")?, self.expression(0)?]),
            "then" | "else" | "and" | "or" => return Err(fault(FaultKind::MissingValue)),
            _ if word.starts_with(is_in_a_number) => {
                (Form::Number(number(&word).map_err(fault)?), Vec::new())
            }
            _ if !word.starts_with(is_in_a_name) => return Err(fault(FaultKind::MissingValue)),
            _ => match (Variable::named(&word), Function::named(&word)) {
                (Some(variable), _) => (Form::Variable(variable), Vec::new()),
                (_, Some(function)) => (Form::Call(function), self.arguments()?),
                _ => return Err(fault(FaultKind::UnknownName)),
            },
        };
        Expression::new(form, parts, place)
    }

    fn arguments(&mut self) -> Result<Vec<Expression>, Fault> {
        self.expect("(")?;
        let mut arguments = vec![self.expression(0)?];
        while self.is_at(",") {
            self.advance();
            arguments.push(self.expression(0)?);
        }
        self.expect(")").map(|()| arguments)
    }

    fn until(&mut self, closer: &'static str) -> Result<Expression, Fault> {
        let expression = self.expression(0)?;
        self.expect(closer).map(|()| expression)
    }

    fn expect(&mut self, word: &'static str) -> Result<(), Fault> {
        if !self.is_at(word) {
            return Err(self.fault(FaultKind::Expected(word)));
        }
        self.advance();
        Ok(())
    }

    fn is_at(&self, word: &str) -> bool {
        self.text[self.token.clone()].eq_ignore_ascii_case(word)
    }

    /// Gives the token that it moves past.
    fn advance(&mut self) -> Range<usize> {
        let rest = self.text[self.token.end..].trim_start();
        let run = |is_in: fn(char) -> bool| rest.find(|c| !is_in(c)).unwrap_or(rest.len());
        let length = match rest.chars().next() {
            Some(first) if is_in_a_number(first) => run(is_in_a_number),
            Some(first) if is_in_a_name(first) => run(is_in_a_name),
            Some('<' | '>' | '=' | '!') if rest[1..].starts_with('=') => 2,
            first => first.map_or(0, char::len_utf8),
        };
        let start = self.text.len() - rest.len();
        std::mem::replace(&mut self.token, start..start + length)
    }

    fn fault(&self, kind: FaultKind) -> Fault {
        Fault { place: self.token.clone(), kind, state: None }
    }
}

fn is_in_a_number(c: char) -> bool {
    c.is_ascii_digit() || c == '.'
}

fn is_in_a_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn number(text: &str) -> Result<Number, FaultKind> {
    let (whole, decimals) = text.split_once('.').unwrap_or((text, ""));
    if decimals.contains('.') || text == "." {
        return Err(FaultKind::UnknownName);
    }
    let decimals = decimals.trim_end_matches('0');
    let digits = format!("0{whole}{decimals}").parse().ok();
    let fraction = digits.zip(10_i128.checked_pow(decimals.len() as u32));
    fraction.map(|(digits, scale)| Number::new(digits, scale)).ok_or(FaultKind::TooLarge)
}
