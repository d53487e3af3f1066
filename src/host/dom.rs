//! The few things that cannot be said declaratively. None of them scrolls the host page.

use gloo::utils::{document, document_element, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement, MouseEvent, SvgElement};

pub(crate) fn matches(media_query: &str) -> bool {
    window().match_media(media_query).ok().flatten().is_some_and(|list| list.matches())
}

pub(crate) fn set_theme(name: &str) {
    _ = document_element().set_attribute("data-theme", name);
}

/// Moves the focus within the page. It is never taken from the host.
pub(crate) fn focus(element: &Element) {
    if !document().has_focus().unwrap_or(false) {
        return;
    }
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    if let Some(element) = element.dyn_ref::<HtmlElement>() {
        _ = element.focus_with_options(&options);
    } else if let Some(element) = element.dyn_ref::<SvgElement>() {
        _ = element.focus_with_options(&options);
    }
}

pub(crate) fn is_focus_within(selector: &str) -> bool {
    let focused = document().active_element();
    focused.is_some_and(|element| matches!(element.closest(selector), Ok(Some(_))))
}

/// Scrolls `container`, and nothing around it, until `item` inside it shows.
pub(crate) fn reveal(container: &Element, item: &Element) {
    const MARGIN: f64 = 8.0;
    let inner = item.get_bounding_client_rect();
    let outer = container.get_bounding_client_rect();
    let overhang = |before: f64, after: f64| {
        if before < 0.0 {
            before - MARGIN
        } else if after > 0.0 {
            (after + MARGIN).min(before)
        } else {
            0.0
        }
    };
    container.scroll_by_with_x_and_y(
        overhang(inner.left() - outer.left(), inner.right() - outer.right()),
        overhang(inner.top() - outer.top(), inner.bottom() - outer.bottom()),
    );
}

/// Where the pointer is across and down `element`, from 0 to 1.
pub(crate) fn pointer_within(event: &MouseEvent, element: &Element) -> (f64, f64) {
    let bounds = element.get_bounding_client_rect();
    (
        (f64::from(event.client_x()) - bounds.left()) / bounds.width(),
        (f64::from(event.client_y()) - bounds.top()) / bounds.height(),
    )
}

/// Whether the main button or a finger is down.
pub(crate) fn is_pressed(event: &MouseEvent) -> bool {
    event.buttons() & 1 == 1
}

/// Of this page alone, and never of a host.
pub(crate) fn has(selector: &str) -> bool {
    matches!(document().query_selector(selector), Ok(Some(_)))
}

pub(crate) fn focus_first(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        focus(&element);
    }
}

/// By no more than it must.
pub(crate) fn scroll_into_view(element: &Element) {
    let options = web_sys::ScrollIntoViewOptions::new();
    options.set_block(web_sys::ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

pub(crate) fn scroll_to_first(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        scroll_into_view(&element);
    }
}

/// Scrolls `pane`, but not past the end of the first of `last` that is there. Says whether there
/// was any further to go.
pub(crate) fn scroll_by_page(pane: &str, last: [&str; 2], is_down: bool) -> bool {
    /// In pixels. Less than this is only a margin.
    const WORTH_SEEING: i32 = 24;
    let find = |selector: &str| document().query_selector(selector).ok().flatten();
    let Some((pane, last)) = find(pane).zip(last.into_iter().find_map(find)) else { return false };
    let bottom = |element: &Element| element.get_bounding_client_rect().bottom();
    let unseen = (bottom(&last) - bottom(&pane)).max(0.0).ceil() as i32;
    let (before, page) = (pane.scroll_top(), pane.client_height() * 4 / 5);
    pane.set_scroll_top(if is_down { before + page.min(unseen) } else { before - page });
    (pane.scroll_top() - before).abs() > WORTH_SEEING
}

pub(crate) fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

pub(crate) fn drop_focus() {
    let Some(element) = document().active_element() else { return };
    if let Some(element) = element.dyn_ref::<HtmlElement>() {
        element.blur().ok();
    } else if let Some(element) = element.dyn_ref::<SvgElement>() {
        element.blur().ok();
    }
}

/// Elements that have an attribute for as long as this is held.
pub(crate) struct Marked(Vec<Element>, &'static str);

pub(crate) fn mark(selector: &str, attribute: &'static str) -> Option<Marked> {
    let found = document().query_selector_all(selector).ok()?;
    let elements: Vec<Element> =
        (0..found.length()).filter_map(|index| found.get(index)?.dyn_into().ok()).collect();
    for element in &elements {
        _ = element.set_attribute(attribute, "");
    }
    Some(Marked(elements, attribute))
}

impl Drop for Marked {
    fn drop(&mut self) {
        for element in &self.0 {
            _ = element.remove_attribute(self.1);
        }
    }
}

pub(crate) fn print() {
    _ = window().print();
}
