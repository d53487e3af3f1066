//! A passing message at the top of the page.

use std::rc::Rc;

use crate::error::Error;
use crate::text::words::sentence;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    Text(String),
    /// A download was started, but a frame may drop it without a word.
    Saving {
        name: Rc<str>,
        contents: Rc<str>,
    },
    CopyByHand(Rc<str>),
}

impl From<Error> for Notice {
    fn from(error: Error) -> Self {
        Self::Text(sentence(error))
    }
}
