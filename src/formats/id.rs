//! What a worksheet, a step or a program is known by, whatever it is called and wherever it stands.

use std::fmt;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::json::Json;
use crate::error::{Result, refuse};
use crate::wumpus::world::Dice;

const MAX_LENGTH: usize = 255;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Id(Rc<str>);

impl Id {
    pub(crate) fn read(json: Json) -> Result<Self> {
        let text = json.text()?;
        if text.is_empty() || text.chars().nth(MAX_LENGTH).is_some() {
            refuse!("it must have 1 to {MAX_LENGTH} characters");
        }
        Ok(Self::from(&*text))
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}

/// It stands in until a real one is given.
impl Default for Id {
    fn default() -> Self {
        Self::from("-")
    }
}

impl From<&str> for Id {
    fn from(text: &str) -> Self {
        Self(text.into())
    }
}

impl fmt::Display for Id {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

/// A source of new IDs, from a seed that no other page has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ids(pub u64);

impl Ids {
    pub(crate) fn fresh(&mut self) -> Id {
        const LETTERS: &[u8] = b"abcdefghijkmnpqrstuvwxyz23456789";
        const LENGTH: usize = 10;
        self.0 = self.0.wrapping_add(1);
        let mut dice = Dice::new(self.0);
        let letters = (0..LENGTH).map(|_| char::from(LETTERS[dice.below(LETTERS.len())]));
        Id(String::from_iter(letters).into())
    }
}

/// A checksum, since the standard library's hashes may change between releases.
pub(crate) fn digest(text: &str) -> u64 {
    static CRC: crc::Crc<u64> = crc::Crc::<u64>::new(&crc::CRC_64_XZ);
    CRC.checksum(text.as_bytes())
}
