//! The one error type: a sentence that names the cause.

/// Why a call was refused. Its text is written for the person who made the input.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input is wrong, or past a limit.
    #[error("{0}")]
    Invalid(String),
    /// The input is fine, but an exact answer would take too much work.
    #[error("{0}")]
    OverBudget(String),
}

/// A result with this crate's [`Error`].
pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// Says where the fault is, such as a field or a line.
    pub(crate) fn at(self, place: &str) -> Self {
        Self::Invalid(format!("{place}: {self}"))
    }

    pub(crate) fn on_line(self, line: usize) -> Self {
        self.at(&format!("line {line}"))
    }
}

/// An [`Error::Invalid`] from a format string.
macro_rules! invalid {
    ($($message:tt)*) => { $crate::Error::Invalid(format!($($message)*)) };
}

/// Returns an [`Error::Invalid`] from a format string.
macro_rules! refuse {
    ($($message:tt)*) => { return Err($crate::error::invalid!($($message)*)) };
}

pub(crate) use {invalid, refuse};
