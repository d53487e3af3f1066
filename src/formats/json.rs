//! JSON read lazily, so that numbers keep their exact digits and each fault names its field.
//!
//! serde_json checks the text and finds where each value ends. Its typed readers would bring float
//! parsing and printing into the download, for a twentieth of its size.

use serde::de::IgnoredAny;

use crate::error::{invalid, refuse};
use crate::words::{Named, quoted};
use crate::wumpus::Square;
use crate::{Error, Result, decimal};

/// A well-formed JSON value.
#[derive(Clone, Copy)]
pub(crate) struct Json<'a>(&'a str);

impl<'a> Json<'a> {
    pub(crate) fn parse(text: &'a str) -> Result<Self> {
        serde_json::from_str::<IgnoredAny>(text).map_err(malformed)?;
        Ok(Self(text.trim()))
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

    /// The values between the brackets. In an object, keys and values alternate.
    fn parts(self) -> Vec<Self> {
        let mut parts = Vec::new();
        let mut rest = &self.0[1..];
        loop {
            rest =
                rest.trim_start_matches(|c: char| c == ',' || c == ':' || c.is_ascii_whitespace());
            let mut values = serde_json::Deserializer::from_str(rest).into_iter::<IgnoredAny>();
            if rest.len() == 1 || !matches!(values.next(), Some(Ok(_))) {
                return parts;
            }
            let part;
            (part, rest) = rest.split_at(values.byte_offset());
            parts.push(Self(part));
        }
    }

    pub(crate) fn object(self) -> Result<Object<'a>> {
        self.expect("an object", self.0.starts_with('{'))?;
        Ok(Object(self.parts()))
    }

    pub(crate) fn list(self) -> Result<Vec<Self>> {
        self.expect("a list", self.0.starts_with('['))?;
        Ok(self.parts())
    }

    pub(crate) fn text(self) -> Result<String> {
        let inner = &self.expect("text", self.0.starts_with('"'))?[1..self.0.len() - 1];
        if !inner.contains('\\') {
            return Ok(inner.into());
        }
        let mut units = Vec::new();
        let mut written = inner.encode_utf16();
        while let Some(unit) = written.next() {
            units.push(
                match (unit == u16::from(b'\\'))
                    .then(|| written.next())
                    .flatten()
                    .map(|escape| escape as u8)
                {
                    None => unit,
                    Some(b'u') => written.by_ref().take(4).fold(0, |unit, digit| {
                        unit * 16 + char::from(digit as u8).to_digit(16).unwrap_or(0) as u16
                    }),
                    Some(escape) => b"bfnrt"
                        .iter()
                        .position(|&letter| letter == escape)
                        .map_or(escape, |index| b"\x08\x0c\n\r\t"[index])
                        .into(),
                },
            );
        }
        String::from_utf16(&units).map_err(|_| invalid!("must be valid Unicode text"))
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

/// Keys and values, alternating.
pub(crate) struct Object<'a>(Vec<Json<'a>>);

impl<'a> Object<'a> {
    pub(crate) const EMPTY: Self = Self(Vec::new());

    /// The field's value, unless it is absent or null.
    pub(crate) fn get(&self, field: &str) -> Result<Option<Json<'a>>> {
        let mut found = self
            .keys()
            .zip(self.0.chunks(2))
            .filter(|(key, _)| key.eq_ignore_ascii_case(field))
            .map(|(_, pair)| pair[1]);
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

    /// As they are written. No key that we know needs an escape.
    pub(crate) fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.iter().step_by(2).map(|key| &key.0[1..key.0.len() - 1])
    }
}

/// `text`, which holds no control character, as a JSON string.
pub(crate) fn string(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}
