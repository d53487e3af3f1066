//! JSON read lazily, so that numbers keep their exact digits and each fault names its field.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::error::{invalid, refuse};
use crate::words::{Named, quoted};
use crate::wumpus::Square;
use crate::{Error, Result, decimal};

/// A well-formed JSON value.
#[derive(Clone, Copy)]
pub(crate) struct Json<'a>(&'a str);

impl<'a> Json<'a> {
    pub(crate) fn parse(text: &'a str) -> Result<Self> {
        let raw: &RawValue = serde_json::from_str(text).map_err(malformed)?;
        Ok(Self(raw.get()))
    }

    pub(crate) fn is_null(self) -> bool {
        self.0 == "null"
    }

    fn expect(self, kind: &str, is_kind: bool) -> Result<&'a str> {
        if !is_kind {
            refuse!(
                "must be {kind}, not {}",
                if self.0.starts_with('"') {
                    format!("the text {}", quoted(self.0.trim_matches('"')))
                } else {
                    quoted(self.0)
                }
            );
        }
        Ok(self.0)
    }

    pub(crate) fn object(self) -> Result<Object<'a>> {
        serde_json::from_str(self.expect("an object", self.0.starts_with('{'))?).map_err(malformed)
    }

    pub(crate) fn list(self) -> Result<Vec<Self>> {
        let items: Vec<&RawValue> =
            serde_json::from_str(self.expect("a list", self.0.starts_with('['))?)
                .map_err(malformed)?;
        Ok(items.into_iter().map(|item| Self(item.get())).collect())
    }

    pub(crate) fn text(self) -> Result<String> {
        serde_json::from_str(self.expect("text", self.0.starts_with('"'))?)
            .map_err(|_| invalid!("must be valid Unicode text"))
    }

    /// The number as it was written.
    pub(crate) fn number(self) -> Result<&'a str> {
        self.expect("a number", self.0.starts_with(|c: char| c == '-' || c.is_ascii_digit()))
    }

    pub(crate) fn flag(self) -> Result<bool> {
        Ok(self.expect("true or false", matches!(self.0, "true" | "false"))? == "true")
    }

    pub(crate) fn count(self, least: usize, most: usize) -> Result<usize> {
        decimal::count(self.number()?, least, most)
    }

    /// A whole number that may be too large for JavaScript, and so may come as text.
    pub(crate) fn large(self, most: u128) -> Result<u128> {
        match self.text() {
            Ok(text) => decimal::whole(&text, 0, most),
            Err(_) => match decimal::whole(self.number()?, 0, most)? {
                exact @ ..=0x1f_ffff_ffff_ffff => Ok(exact),
                _ => refuse!(
                    "{} is too large to be exact as a number; give it as a decimal string",
                    self.0
                ),
            },
        }
    }

    pub(crate) fn choice<T: Named>(self) -> Result<T> {
        T::named(&self.text()?.to_ascii_lowercase())
    }

    pub(crate) fn square(self) -> Result<Square> {
        match self.list().as_deref() {
            Ok([row, col]) => Ok(Square::new(row.count(0, 63)?, col.count(0, 63)?)),
            _ => refuse!("a square must be [row, column], not {}", quoted(self.0)),
        }
    }

    pub(crate) fn squares(self) -> Result<Vec<Square>> {
        self.list()?.into_iter().map(Self::square).collect()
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

pub(crate) struct Object<'a>(Vec<(String, Json<'a>)>);

impl<'a> Object<'a> {
    pub(crate) const EMPTY: Self = Self(Vec::new());

    /// The field's value, unless it is absent or null.
    pub(crate) fn get(&self, field: &str) -> Result<Option<Json<'a>>> {
        let mut found = self
            .0
            .iter()
            .filter(|(key, _)| key.eq_ignore_ascii_case(field))
            .map(|&(_, value)| value);
        match (found.next(), found.next()) {
            (value, None) => Ok(value.filter(|value| !value.is_null())),
            _ => refuse!("{field}: it is given twice"),
        }
    }

    pub(crate) fn optional<T>(
        &self,
        field: &str,
        read: fn(Json<'a>) -> Result<T>,
    ) -> Result<Option<T>> {
        self.get(field)?.map(|value| read(value).map_err(|error| error.at(field))).transpose()
    }

    pub(crate) fn required<T>(&self, field: &str, read: fn(Json<'a>) -> Result<T>) -> Result<T> {
        self.optional(field, read)?.ok_or_else(|| invalid!("{field}: it is missing"))
    }

    pub(crate) fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(key, _)| key.as_str())
    }
}

impl<'de> Deserialize<'de> for Object<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        deserializer.deserialize_map(Self::EMPTY)
    }
}

impl<'de> Visitor<'de> for Object<'de> {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> std::result::Result<Self, A::Error> {
        while let Some((key, value)) = map.next_entry::<String, &RawValue>()? {
            self.0.push((key, Json(value.get())));
        }
        Ok(self)
    }
}

/// `text` as a JSON string.
pub(crate) fn string(text: &str) -> String {
    serde_json::to_string(text).unwrap_or_default()
}
