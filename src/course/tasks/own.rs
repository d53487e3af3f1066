//! `choice`, `number` and `text`: an instructor's own questions.

use crate::course::mark::{Key, Mark, fraction};
use crate::error::{Result, refuse};
use crate::formats::json::{Json, Raw};
use crate::formats::worksheet::own::{MAX_CHOICES, numeral, read_number, read_positions};
use crate::formats::worksheet::{ChoiceTask, NumberTask};
use crate::text::own as words;
use crate::text::sheet::Sheet;
use crate::text::words::listed;

/// 0.1 + 0.2 is a little over 0.3 in floating point.
const HAIR: f64 = 1e-12;

pub(crate) enum Own {
    Choice(ChoiceTask),
    Number(NumberTask),
    Text,
}

impl Own {
    pub(super) fn choice(task: &ChoiceTask) -> Result<Self> {
        let is_blank = |position: usize| task.choices[position].trim().is_empty();
        let offered = (0..task.choices.len()).filter(|&position| !is_blank(position)).count();
        if offered < 2 || task.choices.len() > MAX_CHOICES {
            refuse!("it needs 2 to {MAX_CHOICES} choices");
        }
        if task.key.as_ref().is_some_and(|key| key.is_empty() || key.iter().copied().any(is_blank))
        {
            refuse!("it needs a key: at least one right choice, and none that is blank");
        }
        Ok(Self::Choice(task.clone()))
    }

    pub(super) fn prompt(&self) -> String {
        match self {
            Self::Choice(_) => words::CHOICE.into(),
            Self::Number(task) => words::number(task.within),
            Self::Text => words::TEXT.into(),
        }
    }

    /// A wrong choice cancels a right one, and choosing every one earns nothing.
    pub(super) fn mark(&self, answer: Json) -> Result<Mark> {
        Ok(match self {
            Self::Choice(ChoiceTask { choices, key: Some(key) }) => {
                let given = read_positions(answer, choices.len())?;
                let right = given.iter().filter(|position| key.contains(position)).count();
                let wrong = given.len() - right;
                let offered = choices.iter().filter(|choice| !choice.trim().is_empty()).count();
                let earned = if given.len() < offered { right.saturating_sub(wrong) } else { 0 };
                match given == *key {
                    true => Mark::right(words::RIGHT_CHOICE),
                    false => {
                        Mark::partial(fraction(earned, key.len()), words::wrong_choice(wrong > 0))
                    }
                }
            }
            &Self::Number(NumberTask { key: Some(key), within }) => {
                let given = read_number(&numeral(answer)?)?;
                match (given - key).abs() <= within + HAIR * key.abs().max(within) {
                    true => Mark::right(format!("It is {key}.")),
                    false => Mark::wrong(words::wrong_number(given > key)),
                }
            }
            _ => Mark::wrong(words::waiting()),
        })
    }

    pub(super) fn key(&self) -> Key {
        let (answer, title) = match self {
            Self::Choice(ChoiceTask { key: Some(key), .. }) => {
                let right = listed(key.iter().copied().map(words::letter), "and");
                (Some(Raw::of(key)), format!("The right ones: {right}."))
            }
            Self::Number(NumberTask { key: Some(key), .. }) => {
                (Some(Raw::of(&key.to_string())), format!("It is {key}."))
            }
            _ => (None, words::BY_HAND.into()),
        };
        Key { answer, working: Sheet { title, ..Sheet::default() } }
    }
}
