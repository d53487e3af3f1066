//! What every version of a link shares: `#v2-`, base 32 and a checksum.
//! Base 64's `-` and `_` are what mail and chat programs turn into dashes and italics.
//! The last four bytes are the CRC-32 of the rest, low byte first.

use crc::{CRC_32_ISO_HDLC, Crc};
use data_encoding::BASE32_NOPAD;

use crate::error::{Error, Result, invalid};
use crate::formats::input;
use crate::formats::scenario::known_version;

pub(super) const NEWEST: u128 = 2;
const CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

pub(super) fn damaged() -> Error {
    invalid!("this link is cut off or damaged")
}

pub(super) fn seal(version: u128, mut payload: Vec<u8>) -> String {
    payload.extend(CHECKSUM.checksum(&payload).to_le_bytes());
    format!("#v{version}-{}", BASE32_NOPAD.encode(&payload).to_ascii_lowercase())
}

/// The link's version and its payload.
pub(super) fn open(fragment: &str) -> Result<(u128, Vec<u8>)> {
    input::within_limit(fragment.len())?;
    let tidy = tidied(fragment);
    let (version, body) = tidy
        .strip_prefix('V')
        .and_then(|rest| rest.split_once('-'))
        .filter(|(version, _)| version.parse::<u32>().is_ok_and(|number| number > 0))
        .ok_or_else(damaged)?;
    let version = known_version(version, NEWEST).map_err(|error| error.at("this link"))?;
    let bytes = BASE32_NOPAD.decode(body.as_bytes()).map_err(|_| damaged())?;
    match bytes.split_last_chunk() {
        Some((payload, sum)) if CHECKSUM.checksum(payload).to_le_bytes() == *sum => {
            Ok((version, payload.to_vec()))
        }
        _ => Err(damaged()),
    }
}

/// Mail wraps long lines, and a sentence's punctuation is often taken along.
fn tidied(fragment: &str) -> String {
    let mut text = fragment.to_ascii_uppercase();
    for gap in ["%20", "%0A", "%0D", " ", "\n", "\r"] {
        text = text.replace(gap, "");
    }
    for closing in ["%3E", "%29", "%5D", "%22", "%2F"] {
        text = text.replace(closing, ">");
    }
    let is_punctuation = |c: char| ".,;!?)]>/\"".contains(c);
    text.trim_start_matches('#').trim_end_matches(is_punctuation).into()
}
