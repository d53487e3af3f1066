//! RFC 4648 base 32, in lower case with no padding.
//!
//! Base 64's `-` and `_` are what mail and chat programs turn into dashes and italics.

const ALPHABET: &[u8; 32] = b"abcdefghijklmnopqrstuvwxyz234567";

pub(super) fn encode(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len() * 2);
    let (mut held, mut bits) = (0_usize, 0);
    for &byte in bytes {
        (held, bits) = (held << 8 | usize::from(byte), bits + 8);
        while bits >= 5 {
            bits -= 5;
            text.push(ALPHABET[held >> bits & 31].into());
        }
    }
    if bits > 0 {
        text.push(ALPHABET[held << (5 - bits) & 31].into());
    }
    text
}

/// `None` unless `text` is exactly what [`encode`] writes, in either case.
pub(super) fn decode(text: &str) -> Option<Vec<u8>> {
    let mut bytes = Vec::with_capacity(text.len());
    let (mut held, mut bits) = (0_usize, 0);
    for symbol in text.bytes() {
        let value = match symbol.to_ascii_lowercase() {
            letter @ b'a'..=b'z' => letter - b'a',
            digit @ b'2'..=b'7' => digit - b'2' + 26,
            _ => return None,
        };
        (held, bits) = (held << 5 | usize::from(value), bits + 5);
        if bits >= 8 {
            bits -= 8;
            bytes.push((held >> bits) as u8);
        }
    }
    (bits < 5 && held & ((1 << bits) - 1) == 0).then_some(bytes)
}
