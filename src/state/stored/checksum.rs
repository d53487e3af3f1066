//! A 64-bit number, written as text since JavaScript would round it.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(super) struct Checksum(pub u64);

impl From<Checksum> for String {
    fn from(Checksum(number): Checksum) -> Self {
        format!("{number:x}")
    }
}

impl TryFrom<String> for Checksum {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> std::result::Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16).map(Self)
    }
}
