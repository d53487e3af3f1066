//! Just enough Prolog: to find facts in any program, and to write atoms.

mod facts;
mod tokens;

pub(super) use facts::{Fact, Facts};
pub(super) use tokens::{Token, TokenKind, tokens};

/// Whether `program` has this word outside its comments.
pub(crate) fn mentions(program: &str, word: &str) -> bool {
    tokens(program).any(|token| token.kind == TokenKind::Word && token.raw == word)
}

/// `text` as an atom, quoted where that is needed.
pub(crate) fn atom(text: &str) -> String {
    let plain = text.starts_with(|c: char| c.is_ascii_lowercase())
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    if plain {
        text.into()
    } else {
        format!("'{}'", text.replace('\\', "\\\\").replace('\'', "\\'"))
    }
}
