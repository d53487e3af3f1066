//! Prolog text as tokens, with comments dropped.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::formats) enum TokenKind {
    /// An atom or a variable. People type facts in any letter case.
    Word,
    Quoted,
    Number,
    Mark,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::formats) struct Token<'a> {
    pub kind: TokenKind,
    pub raw: &'a str,
    pub line: usize,
}

impl Token<'_> {
    pub(in crate::formats) fn is(&self, mark: &str) -> bool {
        self.kind == TokenKind::Mark && self.raw == mark
    }

    /// Whether a clause cannot end with this.
    pub(super) fn runs_on(&self) -> bool {
        self.kind == TokenKind::Mark && ",;-(>+[|".contains(self.raw)
    }

    /// The text, with its quotes and escapes undone.
    pub(in crate::formats) fn text(&self) -> String {
        if self.kind != TokenKind::Quoted {
            return self.raw.into();
        }
        let mut chars = self.raw.chars();
        let quote = chars.next();
        let mut text = String::new();
        while let Some(c) = chars.next() {
            match (c, chars.as_str().chars().next()) {
                ('\\', Some('x' | 'u')) => {
                    let rest = chars.as_str();
                    let digits = rest[1..]
                        .bytes()
                        .take(if rest.starts_with('u') { 4 } else { 6 })
                        .take_while(u8::is_ascii_hexdigit)
                        .count();
                    text.extend(
                        u32::from_str_radix(&rest[1..=digits], 16).ok().and_then(char::from_u32),
                    );
                    let after = &rest[1 + digits..];
                    chars = after
                        .strip_prefix('\\')
                        .filter(|_| rest.starts_with('x'))
                        .unwrap_or(after)
                        .chars();
                }
                _ if c == '\\' || Some(c) == quote => text.extend(chars.next()),
                _ => text.push(c),
            }
        }
        if self.raw.is_ascii() { from_bytes(&text).unwrap_or(text) } else { text }
    }
}

/// GNU Prolog escapes each byte of a letter's UTF-8 as if it were a letter of its own.
fn from_bytes(text: &str) -> Option<String> {
    let bytes: Option<Vec<u8>> = text.chars().map(|c| u8::try_from(c).ok()).collect();
    String::from_utf8(bytes?).ok()
}

pub(in crate::formats) struct Tokens<'a> {
    rest: &'a str,
    line: usize,
}

pub(in crate::formats) fn tokens(text: &str) -> Tokens<'_> {
    Tokens { rest: text, line: 1 }
}

impl<'a> Tokens<'a> {
    fn take_bytes(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    fn skip_blanks(&mut self) {
        loop {
            let length = match self.rest.as_bytes() {
                [b'\r', b'\n', ..] | [b' ' | b'\t', ..] => 1,
                [b'\n' | b'\r', ..] => {
                    self.line += 1;
                    1
                }
                // These are constraint operators, not comments.
                [b'#', b'=' | b'<' | b'>' | b'\\' | b'/', ..] => return,
                [b'%' | b'#', ..] => self.rest.find(['\n', '\r']).unwrap_or(self.rest.len()),
                [b'/', b'*', ..] => {
                    let length = self.rest[2..].find("*/").map_or(self.rest.len(), |end| end + 4);
                    self.line += crate::formats::input::lines(&self.rest[..length]).count() - 1;
                    length
                }
                _ => match self.rest.chars().next().filter(|c| c.is_whitespace()) {
                    Some(space) => space.len_utf8(),
                    None => return,
                },
            };
            self.take_bytes(length);
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        self.skip_blanks();
        let bytes = self.rest.as_bytes();
        let (kind, length) = match bytes {
            [] => return None,
            [b'0', b'\'', next, ..] if next.is_ascii_graphic() => (TokenKind::Number, 3),
            [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..] => {
                (TokenKind::Number, number_length(bytes))
            }
            [b'\'' | b'"', ..] => (TokenKind::Quoted, quoted_length(bytes)),
            [first, ..] if is_word_byte(*first) => (
                TokenKind::Word,
                self.rest
                    .find(|c: char| c.is_whitespace() || (c.is_ascii() && !is_word_byte(c as u8)))
                    .unwrap_or(bytes.len()),
            ),
            _ => (TokenKind::Mark, 1),
        };
        Some(Token { kind, line: self.line, raw: self.take_bytes(length) })
    }
}

fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || !byte.is_ascii()
}

/// Letters stuck to a number stay with it, so that `5x` is refused rather than read as 5.
fn number_length(bytes: &[u8]) -> usize {
    let continues = |index: usize| match bytes[index] {
        b'.' => bytes.get(index + 1).is_some_and(u8::is_ascii_digit),
        b'+' | b'-' => bytes[index - 1].eq_ignore_ascii_case(&b'e'),
        byte => byte.is_ascii_alphanumeric() || byte == b'_',
    };
    (1..bytes.len()).find(|&index| !continues(index)).unwrap_or(bytes.len())
}

/// An unclosed quote ends with its line, so an apostrophe in a title hides nothing.
fn quoted_length(bytes: &[u8]) -> usize {
    let quote = bytes[0];
    let mut index = 1;
    loop {
        index += match bytes[index..] {
            [] | [b'\n' | b'\r', ..] => return index,
            [b'\\', b'x', ..] => {
                let end = index
                    + 2
                    + bytes[index + 2..].iter().take_while(|byte| byte.is_ascii_hexdigit()).count();
                end - index + usize::from(bytes.get(end) == Some(&b'\\'))
            }
            [b'\\', b'\\' | b'\'' | b'"', ..] => 2,
            [first, second, ..] if first == quote && second == quote => 2,
            [first, ..] if first == quote => return index + 1,
            _ => 1,
        };
    }
}
