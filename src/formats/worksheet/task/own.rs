//! Questions of an instructor's own, which need no puzzle. A students' copy may lack their keys.

use std::rc::Rc;

use serde_json::{Value, json};

use crate::error::{Result, invalid, refuse};
use crate::formats::json::{Json, Object};
use crate::text::words::quoted;

pub(crate) const MAX_CHOICES: usize = 26;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ChoiceTask {
    pub choices: Vec<Rc<str>>,
    /// The positions of the right ones, from 0.
    pub key: Option<Vec<usize>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct NumberTask {
    pub key: Option<f64>,
    pub within: f64,
}

impl ChoiceTask {
    pub(super) fn read(step: &Object) -> Result<Self> {
        let text = |choice: Json| choice.text().map(Rc::from);
        let choices: Vec<_> =
            step.required("choices", |list| list.list()?.into_iter().map(text).collect())?;
        let key = step.optional("key", |key| read_positions(key, choices.len()))?;
        Ok(Self { choices, key })
    }

    pub(super) fn written(&self) -> Value {
        json!({"choices": self.choices, "key": self.key})
    }
}

impl NumberTask {
    pub(super) fn read(step: &Object) -> Result<Self> {
        let within = step.optional("within", |within| read_margin(&numeral(within)?))?;
        let key = step.optional("key", |key| read_number(&numeral(key)?))?;
        Ok(Self { key, within: within.unwrap_or(0.0) })
    }

    pub(super) fn written(&self) -> Value {
        json!({"key": self.key, "within": self.within})
    }
}

/// In order, and each once.
pub(crate) fn read_positions(json: Json, choices: usize) -> Result<Vec<usize>> {
    let position = |json: Json| match json.count(0, usize::MAX)? {
        position if position < choices => Ok(position),
        position => refuse!("{position} is not one of the {choices} positions, which count from 0"),
    };
    let mut positions: Vec<_> = json.list()?.into_iter().map(position).collect::<Result<_>>()?;
    positions.sort_unstable();
    positions.dedup();
    Ok(positions)
}

/// A number may be given as text too.
pub(crate) fn numeral(json: Json) -> Result<String> {
    json.number().map(String::from).or_else(|_| json.text())
}

/// `0.31`, `0,31`, `31%` or `9/29`.
pub(crate) fn read_number(text: &str) -> Result<f64> {
    let text = text.trim();
    let plain = |part: &str| part.trim().replace(',', ".").replace('−', "-").parse::<f64>().ok();
    let number = match (text.strip_suffix('%'), text.split_once('/')) {
        (Some(percent), _) => plain(percent).map(|percent| percent / 100.0),
        (None, Some((above, below))) => plain(above).zip(plain(below)).map(|(a, b)| a / b),
        (None, None) => plain(text),
    };
    if let Some((whole, part)) = text.split_once(',')
        && part.len() == 3
        && part.bytes().all(|digit| digit.is_ascii_digit())
        && plain(whole).is_some_and(|whole| (1.0..1000.0).contains(&whole.abs()))
    {
        refuse!("{} could mean two things: write {whole}{part} or {whole}.{part}", quoted(text));
    }
    let unread = || invalid!("{} is not a number, a percentage or a fraction", quoted(text));
    number.filter(|number| number.is_finite()).ok_or_else(unread)
}

pub(crate) fn read_margin(text: &str) -> Result<f64> {
    match read_number(text)? {
        margin if margin < 0.0 => refuse!("it cannot be below 0"),
        margin => Ok(margin),
    }
}
