//! Who a student is.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::json::Json;
use crate::bridge::puzzle::folded;
use crate::error::{Result, refuse};

/// As long as a SCORM platform's may be.
const MAX_ID: usize = 255;

/// A student's ID as they gave it, trimmed. One who need not say has an empty one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Student(Rc<str>);

impl Student {
    pub(crate) fn new(id: &str) -> Result<Self> {
        let id = id.trim();
        if id.is_empty() {
            refuse!("an ID is needed");
        }
        if id.chars().nth(MAX_ID).is_some() || id.chars().any(char::is_control) {
            refuse!("an ID is one line of at most {MAX_ID} characters");
        }
        Ok(Self(id.into()))
    }

    /// An ID that is all digits may come as a number.
    pub(crate) fn read(json: Json) -> Result<Self> {
        Self::new(&json.number().map(String::from).or_else(|_| json.text())?)
    }

    pub(crate) fn id(&self) -> &str {
        &self.0
    }

    pub(crate) fn key(&self) -> String {
        key_of(&self.0)
    }

    /// In any letter case, but with its accents typed the same way.
    pub(crate) fn is_spelt_as(&self, other: &Self) -> bool {
        folded(&self.0) == folded(&other.0)
    }
}

/// The same for every way of typing `id`. Variants hang on it, so it may never change.
pub(crate) fn key_of(id: &str) -> String {
    folded(id.trim()).nfc().collect()
}
