//! Sentences of one's own, over any symbols, for the logic that the cave has.
//!
//! ```
//! use torch_and_arrow::sentences::Sentences;
//!
//! let told = Sentences::from_lines(["Rain => Wet", "Rain"])?;
//! assert_eq!(told.lines().count(), 2);
//! # Ok::<(), torch_and_arrow::Error>(())
//! ```

use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::rc::Rc;

use crate::logic::parse::{COMMENT, after_space};
use crate::logic::{Names, Sentence};

pub(crate) const MAX_SENTENCES: usize = 200;
pub(crate) const MAX_SYMBOLS: usize = 200;

/// A knowledge base of up to 200 sentences and 200 symbols.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sentences {
    /// As they were typed, with their comments.
    lines: Vec<Rc<str>>,
    told: Vec<Sentence>,
    names: Names,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    TooManySentences,
    TooManySymbols,
    /// At these bytes.
    Typo(Range<usize>),
}

/// A flaw, in the line with this index and text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BadLine {
    pub index: usize,
    pub text: Rc<str>,
    pub flaw: Flaw,
}

impl Sentences {
    /// A comment goes with the sentence below it, and blank lines are left out.
    pub(crate) fn new<'a>(lines: impl IntoIterator<Item = &'a str>) -> Result<Self, BadLine> {
        let mut made = Self::default();
        let mut above = String::new();
        for (index, line) in lines.into_iter().enumerate() {
            let bad = |flaw| BadLine { index, text: line.into(), flaw };
            if after_space(line).is_empty() {
                above.extend(line.contains(COMMENT).then(|| format!("{}\n", line.trim())));
                continue;
            }
            made.told.push(made.names.learn(line).map_err(|typo| bad(Flaw::Typo(typo.place)))?);
            made.lines.push((std::mem::take(&mut above) + line.trim()).into());
            if made.told.len() > MAX_SENTENCES {
                return Err(bad(Flaw::TooManySentences));
            }
            if made.names.count() > MAX_SYMBOLS {
                return Err(bad(Flaw::TooManySymbols));
            }
        }
        if let Some(last) = made.lines.last_mut() {
            *last = format!("{last}\n{above}").trim_end().into();
        }
        Ok(made)
    }

    /// Each sentence as it was written.
    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.lines.iter().map(|line| &**line)
    }

    pub(crate) fn text(&self) -> String {
        self.lines.join("\n")
    }

    pub(crate) fn told(&self) -> &[Sentence] {
        &self.told
    }

    pub(crate) fn names(&self) -> &Names {
        &self.names
    }

    /// The words that were written beside a sentence, or else above it.
    pub(crate) fn comment(&self, index: usize) -> &str {
        let line = &self.lines[index];
        let [beside, any] = [after_space(line), line].map(|text| text.split_once(COMMENT));
        beside.or(any).and_then(|(_, comment)| comment.lines().next()).unwrap_or_default().trim()
    }
}

impl Hash for Sentences {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.lines.hash(state);
    }
}
