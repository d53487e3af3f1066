//! The few things that cannot be said declaratively. None of them scrolls the host page.

use gloo::utils::{document, document_element, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement, HtmlIFrameElement};

use super::values;

pub(crate) fn matches(media_query: &str) -> bool {
    window().match_media(media_query).ok().flatten().is_some_and(|list| list.matches())
}

pub(crate) fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok().flatten()
}

pub(crate) fn set_theme(name: &str) {
    if document_element().get_attribute("data-theme").as_deref() != Some(name) {
        _ = document_element().set_attribute("data-theme", name);
    }
}

/// Moves the focus within the page. It is never taken from the host.
pub(crate) fn focus(selector: &str) {
    if let Some(element) = find(selector).filter(|_| document().has_focus().unwrap_or(false)) {
        let method: js_sys::Function = values::get(&element, "focus").unchecked_into();
        _ = method.call1(&element, &values::object(&[("preventScroll", true.into())]));
    }
}

pub(crate) fn is_focus_within(selector: &str) -> bool {
    document()
        .active_element()
        .and_then(|element| element.closest(selector).ok().flatten())
        .is_some()
}

/// Opens or closes the page's one dialog. The browser moves the focus in, and back out.
pub(crate) fn show_dialog(shown: bool) {
    match find("dialog").map(JsCast::unchecked_into::<HtmlDialogElement>) {
        Some(dialog) if shown && !dialog.open() => _ = dialog.show_modal(),
        Some(dialog) if !shown && dialog.open() => dialog.close(),
        _ => {}
    }
}

/// Scrolls `container`, and nothing around it, until `item` inside it shows.
pub(crate) fn reveal(container: &str, item: &str) {
    let (Some(item), Some(container)) = (find(&format!("{container} {item}")), find(container))
    else {
        return;
    };
    let (inner, outer) = (item.get_bounding_client_rect(), container.get_bounding_client_rect());
    let overhang = |before: f64, after: f64| {
        (if before < 0.0 {
            before - 8.0
        } else if after > 0.0 {
            (after + 8.0).min(before)
        } else {
            0.0
        }) as i32
    };
    container.set_scroll_top(
        container.scroll_top()
            + overhang(inner.top() - outer.top(), inner.bottom() - outer.bottom()),
    );
    container.set_scroll_left(
        container.scroll_left()
            + overhang(inner.left() - outer.left(), inner.right() - outer.right()),
    );
}

/// Points the preview frame at `url`. Setting its `src` would add to the history.
pub(crate) fn navigate_preview(url: &str) {
    let Some(frame) = find("dialog iframe")
        .filter(|frame| frame.get_attribute("data-shows").as_deref() != Some(url))
    else {
        return;
    };
    _ = frame.set_attribute("data-shows", url);
    _ = frame
        .unchecked_into::<HtmlIFrameElement>()
        .content_window()
        .map(|window| window.location().replace(url));
}
