//! Text as people save it: encodings, line ends, comments and quoted cells.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use crate::Result;
use crate::error::refuse;

pub(crate) const MAX_BYTES: usize = 4 << 20;
/// A country whose Excel saves Windows-1252. A few names are too little to guess the accents by.
const WESTERN: &[u8] = b"fr";

pub(crate) fn within_limit(bytes: usize) -> Result<()> {
    if bytes > MAX_BYTES {
        refuse!("this is larger than the limit of 4 MB");
    }
    Ok(())
}

/// Refuses text past the limit, and drops a byte-order mark and an end-of-file mark.
pub(crate) fn admit(text: &str) -> Result<&str> {
    within_limit(text.len())?;
    Ok(text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}'))
}

/// The text of a file, in the encoding that a browser would take it to be in.
///
/// # Errors
/// The file is over 4 MB, or is not text.
pub fn decode(bytes: &[u8]) -> Result<String> {
    within_limit(bytes.len())?;
    decode_any_size(bytes)
}

pub(crate) fn decode_any_size(bytes: &[u8]) -> Result<String> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, _, is_malformed) = detector.guess(Some(WESTERN), Utf8Detection::Allow).decode(bytes);
    if is_malformed || text.contains(|c| c < '\u{8}') {
        refuse!(
            "this is not text, or it was cut off. If it is a spreadsheet, save it as CSV first"
        );
    }
    Ok(text.into())
}

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// From 1.
    pub number: usize,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    pub(super) fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    pub(super) fn is_comment(&self) -> bool {
        self.text.trim_start().starts_with(['#', '%'])
    }

    /// For formats with no quoted text, where any `#` or `%` begins a comment.
    pub(super) fn uncommented(self) -> Self {
        Self { text: self.text.split(['#', '%']).next().unwrap_or_default(), ..self }
    }

    /// The runs of letters, and of anything that could be a number.
    pub(super) fn words(self) -> impl Iterator<Item = &'a str> {
        self.text
            .split(|c: char| c.is_whitespace() || ",;:=()[]\"".contains(c))
            .filter(|word| !word.is_empty())
    }

    /// The steps of work in one pass over it.
    pub(super) fn cost(&self) -> usize {
        8 + self.text.len()
    }
}

/// Lines that end in LF, CRLF or a lone CR.
#[derive(Clone)]
pub(super) struct Lines<'a> {
    rest: Option<&'a str>,
    number: usize,
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let rest = self.rest?;
        let end = rest.bytes().position(|byte| byte == b'\n' || byte == b'\r');
        self.rest =
            end.map(|end| &rest[end + if rest[end..].starts_with("\r\n") { 2 } else { 1 }..]);
        self.number += 1;
        Some(Line { number: self.number, text: &rest[..end.unwrap_or(rest.len())] })
    }
}

pub(super) fn lines(text: &str) -> Lines<'_> {
    Lines { rest: Some(text), number: 0 }
}

/// The words of a label such as `Total-Time`, `pit_positions` or `maxTime`.
pub(super) fn label_words(label: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for mut run in label.split(|c: char| !c.is_alphabetic()).filter(|run| !run.is_empty()) {
        let is_hump = |pair: &[u8]| pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase();
        while let Some(hump) = run.as_bytes().windows(2).position(is_hump) {
            words.push(&run[..=hump]);
            run = &run[hump + 1..];
        }
        words.push(run);
    }
    words
}

pub(super) fn starts_like_number(word: &str) -> bool {
    word.trim_start_matches(['-', '+', '−', '.']).starts_with(|c: char| c.is_ascii_digit())
}

pub(super) fn is_one_of(word: &str, known: &str) -> bool {
    known
        .as_bytes()
        .split(|&byte| byte == b' ')
        .any(|known| known.eq_ignore_ascii_case(word.as_bytes()))
}

/// The first `count` characters.
pub(crate) fn head(text: &str, count: usize) -> &str {
    text.char_indices().nth(count).map_or(text, |(end, _)| &text[..end])
}
