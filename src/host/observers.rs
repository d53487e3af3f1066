//! Watching an element's size, and whether it can be seen. Each watch ends when it is dropped.

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Element, IntersectionObserver, IntersectionObserverEntry, ResizeObserver};

pub(crate) struct Watch {
    disconnect: Box<dyn Fn()>,
    _callback: Closure<dyn Fn(Array)>,
}

impl Drop for Watch {
    fn drop(&mut self) {
        (self.disconnect)();
    }
}

pub(crate) fn on_resize(element: &Element, react: impl Fn() + 'static) -> Option<Watch> {
    let callback = Closure::<dyn Fn(Array)>::new(move |_| react());
    let observer = ResizeObserver::new(callback.as_ref().unchecked_ref()).ok()?;
    observer.observe(element);
    Some(Watch { disconnect: Box::new(move || observer.disconnect()), _callback: callback })
}

pub(crate) fn on_sight(element: &Element, react: impl Fn(bool) + 'static) -> Option<Watch> {
    let callback = Closure::<dyn Fn(Array)>::new(move |entries: Array| {
        react(entries.at(-1).unchecked_into::<IntersectionObserverEntry>().is_intersecting());
    });
    let observer = IntersectionObserver::new(callback.as_ref().unchecked_ref()).ok()?;
    observer.observe(element);
    Some(Watch { disconnect: Box::new(move || observer.disconnect()), _callback: callback })
}
