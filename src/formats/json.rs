//! JSON read a field at a time, so that numbers keep their exact digits and each fault names its
//! field in a student's words. serde_json does the parsing, and leaves each value as raw text.

use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::ser::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::{RawValue, to_raw_value};

use crate::decimal;
use crate::error::{Error, Result, invalid, refuse};
use crate::named::Named;
use crate::text::words::{choice, quoted};
use crate::wumpus::Square;
use crate::wumpus::world::MAX_SIDE;

/// A well-formed JSON value.
#[derive(Clone, Copy, Deserialize)]
#[serde(transparent)]
pub(crate) struct Json<'a>(#[serde(borrow)] &'a RawValue);

impl<'a> Json<'a> {
    pub(crate) fn parse(text: &'a str) -> Result<Self> {
        serde_json::from_str(text).map_err(malformed)
    }

    pub(crate) fn is_null(self) -> bool {
        self.0.get() == "null"
    }

    /// `kind` is what to call a `T` in a refusal.
    pub(crate) fn read<T: Deserialize<'a>>(self, kind: &str) -> Result<T> {
        serde_json::from_str(self.0.get()).map_err(|_| self.is_not(kind))
    }

    pub(crate) fn object(self) -> Result<Object<'a>> {
        self.read("an object")
    }

    pub(crate) fn list(self) -> Result<Vec<Self>> {
        self.read("a list")
    }

    pub(crate) fn switch(self) -> Result<bool> {
        self.read("true or false")
    }

    pub(crate) fn text(self) -> Result<String> {
        self.read(if self.0.get().starts_with('"') { "valid Unicode" } else { "text" })
    }

    /// The number as it was written.
    pub(crate) fn number(self) -> Result<&'a str> {
        let written = self.0.get();
        if !written.starts_with(|c: char| c == '-' || c.is_ascii_digit()) {
            return Err(self.is_not("a number"));
        }
        Ok(written)
    }

    pub(crate) fn count(self, least: usize, most: usize) -> Result<usize> {
        Ok(decimal::count(self.number()?, least, most)?)
    }

    /// A whole number that may be too large for JavaScript, and so may come as text.
    pub(crate) fn large(self, most: u128) -> Result<u128> {
        const MAX_SAFE_INTEGER: u128 = (1 << 53) - 1;
        if let Ok(text) = self.text() {
            return Ok(decimal::whole(&text, 0, most)?);
        }
        let number = decimal::whole(self.number()?, 0, most)?;
        if number > MAX_SAFE_INTEGER {
            refuse!("{} is too large to be exact as a number; give it as a decimal string", self.0);
        }
        Ok(number)
    }

    pub(crate) fn choice<T: Named>(self) -> Result<T> {
        choice(&self.text()?)
    }

    pub(crate) fn square(self) -> Result<Square> {
        let Ok([row, col]) = self.read::<[Self; 2]>("a pair") else {
            refuse!("a square must be [row, column], not {}", quoted(self.0.get()));
        };
        Ok(Square::new(row.count(0, MAX_SIDE - 1)?, col.count(0, MAX_SIDE - 1)?))
    }

    pub(crate) fn squares(self) -> Result<Vec<Square>> {
        let list = self.list()?;
        if list.len() > 16 * MAX_SIDE * MAX_SIDE {
            refuse!("there are far more squares than the largest cave has");
        }
        list.into_iter().map(Self::square).collect()
    }

    fn is_not(self, kind: &str) -> Error {
        let written = self.0.get();
        let what = if written.starts_with('"') { "the text " } else { "" };
        invalid!("must be {kind}, not {what}{}", quoted(written.trim_matches('"')))
    }
}

fn malformed(error: serde_json::Error) -> Error {
    let cause = if error.is_eof() {
        "ends too early".into()
    } else {
        format!("is broken at column {}", error.column())
    };
    invalid!("line {}: the JSON {cause}; check its commas, quotes and brackets", error.line())
}

/// Every key and value. A map would hide a key that is given twice.
#[derive(Default)]
pub(crate) struct Object<'a>(Vec<(String, Json<'a>)>);

impl<'a> Object<'a> {
    /// The field's value, in any letter case, unless it is absent or null.
    pub(crate) fn get(&self, field: &str) -> Result<Option<Json<'a>>> {
        let mut found = self.0.iter().filter(|(key, _)| key.eq_ignore_ascii_case(field));
        let first = found.next();
        if found.next().is_some() {
            refuse!("{field}: it is given twice");
        }
        Ok(first.map(|&(_, value)| value).filter(|value| !value.is_null()))
    }

    pub(crate) fn optional<T>(
        &self,
        field: &str,
        read: impl FnOnce(Json<'a>) -> Result<T>,
    ) -> Result<Option<T>> {
        self.get(field)?.map(read).transpose().map_err(|error| error.at(field))
    }

    pub(crate) fn required<T>(
        &self,
        field: &str,
        read: impl FnOnce(Json<'a>) -> Result<T>,
    ) -> Result<T> {
        self.optional(field, read)?.ok_or_else(|| invalid!("{field}: it is missing"))
    }

    pub(crate) fn members(&self) -> &[(String, Json<'a>)] {
        &self.0
    }

    pub(crate) fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(key, _)| key.as_str())
    }
}

impl<'de> Deserialize<'de> for Object<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Object<'de> {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> std::result::Result<Self, A::Error> {
        while let Some(entry) = map.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}

/// A decimal that is written as a JSON number with just its own digits.
pub(crate) struct Exact<T>(pub T);

impl<T: fmt::Display> Serialize for Exact<T> {
    fn serialize<S: Serializer>(&self, out: S) -> std::result::Result<S::Ok, S::Error> {
        RawValue::from_string(self.0.to_string()).map_err(S::Error::custom)?.serialize(out)
    }
}

/// A value that stays on one line when what is around it is indented.
pub(crate) struct OneLine<T>(pub T);

impl<T: Serialize> Serialize for OneLine<T> {
    fn serialize<S: Serializer>(&self, out: S) -> std::result::Result<S::Ok, S::Error> {
        to_raw_value(&self.0).map_err(S::Error::custom)?.serialize(out)
    }
}

/// A square as data has it.
pub(crate) fn pair(square: Square) -> [usize; 2] {
    [square.row, square.col]
}

/// `value` as JSON on one line. Our own types hold nothing that JSON cannot.
pub(crate) fn compact(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// JSON that is kept as it was written, to be read later.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Raw(std::rc::Rc<RawValue>);

impl Raw {
    pub(crate) fn of(value: &impl Serialize) -> Self {
        Self(to_raw_value(value).unwrap_or_default().into())
    }

    pub(crate) fn keeping(json: Json) -> Self {
        Self(json.0.to_owned().into())
    }

    pub(crate) fn json(&self) -> Json<'_> {
        Json(&self.0)
    }

    pub(crate) fn as_str(&self) -> &str {
        self.0.get()
    }
}

impl PartialEq for Raw {
    fn eq(&self, other: &Self) -> bool {
        self.as_str() == other.as_str()
    }
}

impl Eq for Raw {}
