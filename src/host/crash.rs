//! If the program ever panics, the page says so and hands the user's puzzle back.

use std::cell::RefCell;

use gloo::utils::document;

thread_local! {
    static RESCUE: RefCell<Option<Box<dyn Fn() -> String>>> = const { RefCell::new(None) };
}

/// Sets how to make the link that a crash would offer.
pub(crate) fn keep(link: Box<dyn Fn() -> String>) {
    RESCUE.set(Some(link));
}

pub(crate) fn on_panic(panic: &std::panic::PanicHookInfo) {
    let fragment = RESCUE.with_borrow(|link| link.as_ref().map(|link| link())).unwrap_or_default();
    let part = |id| document().get_element_by_id(id);
    if let (Some(notice), Some(anchor), Some(cause)) =
        (part("crash"), part("crash-link"), part("crash-cause"))
    {
        _ = anchor.set_attribute("href", &(super::address::base() + &fragment));
        cause.set_text_content(Some(&panic.to_string()));
        _ = notice.remove_attribute("hidden");
    }
}
