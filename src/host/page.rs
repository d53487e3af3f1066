//! What the outside world may do with the page.

use crate::state::{Action, Session};

pub(crate) trait Page {
    /// The state as it is now, even if it has not been drawn yet.
    fn session(&self) -> Session;

    fn dispatch(&self, action: Action);

    /// Drops the session for another, as when the address changes.
    fn replace(&self, session: Session);
}
