//! Taking a line apart, with whatever is between quotation marks kept whole.

pub(super) const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

pub(super) fn name(written: &str) -> String {
    let written = written.trim();
    let inside = written.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inside.map_or(written.into(), |inside| inside.replace("\"\"", "\""))
}

/// The places in `text` that are not between quotation marks.
fn unquoted(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut is_quoted = false;
    text.char_indices().filter(move |&(_, c)| {
        is_quoted ^= c == '"';
        !is_quoted
    })
}

pub(super) fn outside(text: &str, marks: &[char]) -> Option<usize> {
    unquoted(text).find(|(_, c)| marks.contains(c)).map(|(at, _)| at)
}

pub(super) fn find_outside(text: &str, word: &str) -> Option<usize> {
    text.find(word)?;
    unquoted(text).map(|(at, _)| at).find(|&at| text[at..].starts_with(word))
}

pub(super) fn pieces<'a>(text: &'a str, marks: &'a [char]) -> impl Iterator<Item = &'a str> {
    let cuts = unquoted(text).filter(|(_, c)| marks.contains(c)).map(|(at, _)| at);
    let mut start = 0;
    let piece = move |end: usize| text[std::mem::replace(&mut start, end + 1)..end].trim();
    cuts.chain([text.len()]).map(piece)
}

/// Without the pieces that are empty.
pub(super) fn split<'a>(text: &'a str, marks: &'a [char]) -> impl Iterator<Item = &'a str> {
    pieces(text, marks).filter(|piece| !piece.is_empty())
}
