//! What marking an answer gives, and a task's key.

use crate::formats::json::Raw;
use crate::mistake::Mistake;
use crate::text::marks::Reason;
use crate::text::sheet::Sheet;
use crate::wumpus::agents::tournament::Estimate;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mark {
    /// Of the step's points, from 0 to 1.
    pub share: f64,
    /// A right answer has none.
    pub mistake: Option<Mistake>,
    pub message: String,
    /// An agent's mean score.
    pub mean: Option<Estimate>,
}

impl Mark {
    pub(super) fn right(message: impl Into<String>) -> Self {
        Self { share: 1.0, mistake: None, message: message.into(), mean: None }
    }

    pub(crate) fn wrong(reason: Reason) -> Self {
        Self::partial(0.0, reason)
    }

    pub(super) fn partial(share: f64, (mistake, message): Reason) -> Self {
        Self { share, mistake: Some(mistake), message, mean: None }
    }

    /// Whether it says anything of what the student knows.
    pub(crate) fn is_a_try(&self) -> bool {
        use Mistake::*;
        !matches!(self.mistake, Some(Blank | Unreadable | StoppedShort | Unmarked | Waiting))
    }

    pub(crate) fn is_waiting(&self) -> bool {
        self.mistake == Some(Mistake::Waiting)
    }
}

/// `part` of `whole`, and never more than all of it.
pub(super) fn fraction(part: usize, whole: usize) -> f64 {
    (part as f64 / whole.max(1) as f64).min(1.0)
}

/// A right answer, and the working behind it.
#[derive(Clone, PartialEq)]
pub(crate) struct Key {
    /// A program has one only if the instructor gave a model.
    pub answer: Option<Raw>,
    pub working: Sheet,
}
