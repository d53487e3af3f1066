//! If the program ever panics, the page says so and hands the user's puzzle back.

use std::cell::RefCell;
use std::panic::PanicHookInfo;

use gloo::utils::document;

use super::address;
use crate::state::Session;

thread_local! {
    /// The last session that was drawn without a panic.
    static LAST_DRAWN: RefCell<Option<Session>> = const { RefCell::new(None) };
}

pub(crate) fn remember(session: Session) {
    LAST_DRAWN.set(Some(session));
}

pub(crate) fn on_panic(panic: &PanicHookInfo) {
    let link = LAST_DRAWN.take().map(|session| session.link());
    // The saved session may be what panics, so a reload starts from the link alone.
    address::replace(None, link.as_deref());
    let part = |id| document().get_element_by_id(id);
    if let (Some(notice), Some(anchor), Some(cause)) =
        (part("crash"), part("crash-link"), part("crash-cause"))
    {
        _ = anchor.set_attribute("href", &(address::base() + &link.unwrap_or_default()));
        cause.set_text_content(Some(&panic.to_string()));
        _ = notice.remove_attribute("hidden");
    }
}
