//! A small builder for Yew's elements.
//!
//! `html!` expands to fresh code at each use. These calls share theirs, which keeps the download
//! small, and rustfmt can lay them out. Text is always a text node, never markup.

use std::rc::Rc;

use web_sys::Event;
use yew::virtual_dom::{Listener, ListenerKind, VList, VTag, VText};
use yew::{AttrValue, Html};

use crate::words::rounded;

pub(super) struct El(Box<(VTag, Vec<Html>)>);

/// `el("p hint quiet")` is a `p` with the classes `hint` and `quiet`.
pub(super) fn el(tag_and_classes: &'static str) -> El {
    let (tag, classes) = tag_and_classes.split_once(' ').unwrap_or((tag_and_classes, ""));
    let element = El(Box::new((VTag::new(tag), Vec::new())));
    if classes.is_empty() { element } else { element.set("class", classes) }
}

impl El {
    #[inline(never)]
    pub(super) fn set(mut self, name: &'static str, value: impl Into<AttrValue>) -> Self {
        self.0.0.add_attribute(name, value);
        self
    }

    pub(super) fn set_if(self, condition: bool, name: &'static str, value: &'static str) -> Self {
        if condition { self.set(name, value) } else { self }
    }

    /// An ARIA state, which is spelt out either way.
    pub(super) fn state(self, name: &'static str, on: bool) -> Self {
        self.set(name, if on { "true" } else { "false" })
    }

    #[inline(never)]
    pub(super) fn number(self, name: &'static str, value: f64) -> Self {
        self.set(name, rounded(value, 2))
    }

    /// Sets `x` and `y`.
    pub(super) fn at(self, x: f64, y: f64) -> Self {
        self.number("x", x).number("y", y)
    }

    pub(super) fn sized(self, width: f64, height: f64) -> Self {
        self.number("width", width).number("height", height)
    }

    pub(super) fn placed(self, x: f64, y: f64, scale: f64) -> Self {
        self.set(
            "transform",
            format!("translate({})scale({})", numbers(&[x, y]), rounded(scale, 3)),
        )
    }

    pub(super) fn label(self, text: impl Into<AttrValue>) -> Self {
        self.set("aria-label", text)
    }

    pub(super) fn value(mut self, value: String) -> Self {
        self.0.0.set_value(value);
        self
    }

    pub(super) fn checked(mut self, checked: bool) -> Self {
        self.0.0.set_checked(checked);
        self
    }

    /// Properties are applied in order with the attributes, whereas Yew sets [`value`](Self::value) before them all.
    pub(super) fn property(mut self, name: &'static str, value: wasm_bindgen::JsValue) -> Self {
        self.0.0.add_property(name, value);
        self
    }

    /// Tells Yew which element of a list this is, so that it keeps its focus as the list changes.
    pub(super) fn key(mut self, key: usize) -> Self {
        self.0.0.key = Some(key.into());
        self
    }

    pub(super) fn on(mut self, kind: ListenerKind, handle: Box<dyn Fn(&Event)>) -> Self {
        self.0.0.add_listener(Rc::new(Handler(kind, handle)));
        self
    }

    #[inline(never)]
    pub(super) fn with(mut self, child: impl Child) -> Self {
        self.0.1.push(child.html());
        self
    }
}

/// Numbers for an SVG attribute.
#[inline(never)]
pub(super) fn numbers(values: &[f64]) -> String {
    values.iter().map(|&value| rounded(value, 2)).collect::<Vec<_>>().join(" ")
}

/// Something that fills exactly one place among an element's children, even when it is absent or
/// many. Its siblings then keep their identity from one drawing to the next.
pub(super) trait Child {
    fn html(self) -> Html;
}

impl Child for Html {
    fn html(self) -> Html {
        self
    }
}

impl Child for El {
    #[inline(never)]
    fn html(self) -> Html {
        let (mut tag, children) = *self.0;
        if let Some(slot) = tag.children_mut().filter(|_| !children.is_empty()) {
            *slot = VList::with_children(children, None).into();
        }
        tag.into()
    }
}

impl Child for &'static str {
    fn html(self) -> Html {
        VText::new(self).into()
    }
}

impl Child for String {
    fn html(self) -> Html {
        VText::new(self).into()
    }
}

impl<T: Child> Child for Option<T> {
    fn html(self) -> Html {
        self.map(Child::html).unwrap_or_default()
    }
}

impl Child for Vec<El> {
    fn html(self) -> Html {
        VList::with_children(self.into_iter().map(Child::html).collect(), None).into()
    }
}

/// Collects elements with one copy of the code, whatever they come from.
pub(super) fn all(items: &mut dyn Iterator<Item = El>) -> Vec<El> {
    items.collect()
}

struct Handler(ListenerKind, Box<dyn Fn(&Event)>);

impl Listener for Handler {
    fn kind(&self) -> ListenerKind {
        self.0.clone()
    }

    fn handle(&self, event: Event) {
        self.1(&event);
    }

    fn passive(&self) -> bool {
        false
    }
}
