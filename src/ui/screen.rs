//! What every view is handed: the model to read, and ways to send messages and derive answers.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};
use yew::virtual_dom::{ListenerKind, VChild};
use yew::{Callback, Html};

use super::element::El;
use super::jobs::Jobs;
use super::live::{Drawing, Live, Motion};
use super::model::{Model, Msg};

/// Turns an event or a key into the message that it means, if any.
type Reader<T> = Box<dyn Fn(&T) -> Option<Msg>>;

pub(super) struct Screen<'a> {
    pub model: &'a Model,
    pub jobs: &'a Jobs,
    pub motion: &'a Rc<Motion>,
    pub send: &'a Callback<Msg>,
    /// The width of the stage in pixels, so that figures can keep their text a readable size.
    pub width: f64,
}

/// What a mode puts in each part of the page.
pub(super) struct Layout {
    pub stage: El,
    pub controls: Option<El>,
    pub answer: El,
    pub panel: El,
}

impl Screen<'_> {
    /// Sends the message, if any, that `read` makes of an event.
    pub(super) fn listen(&self, element: El, kind: ListenerKind, read: Reader<Event>) -> El {
        let send = self.send.clone();
        element.on(
            kind,
            Box::new(move |event| read(event).into_iter().for_each(|message| send.emit(message))),
        )
    }

    pub(super) fn click(&self, element: El, message: Msg) -> El {
        self.listen(element, ListenerKind::onclick, Box::new(move |_| Some(message.clone())))
    }

    /// Only a key that means something here is kept from the browser.
    pub(super) fn keys(&self, element: El, read: Reader<str>) -> El {
        let on_key = move |event: &Event| {
            let event: &KeyboardEvent = event.unchecked_ref();
            let is_shortcut = event.ctrl_key()
                || event.meta_key()
                || event.alt_key()
                || event.default_prevented();
            read(&event.key()).filter(|_| !is_shortcut).inspect(|_| event.prevent_default())
        };
        self.listen(element, ListenerKind::onkeydown, Box::new(on_key))
    }

    /// A part that is drawn afresh for each position of the playhead.
    pub(super) fn live(&self, draw: Box<dyn Fn(f64) -> El>) -> Html {
        VChild::<Live>::new(Drawing { motion: self.motion.clone(), draw }, None).into()
    }
}

/// Where a pointer event is across and down the element matching `selector`, from 0 to 1.
pub(super) fn pointer_within(event: &Event, selector: &str) -> Option<(f64, f64)> {
    let bounds = crate::host::dom::find(selector)?.get_bounding_client_rect();
    let event: &web_sys::MouseEvent = event.unchecked_ref();
    Some((
        (f64::from(event.client_x()) - bounds.left()) / bounds.width(),
        (f64::from(event.client_y()) - bounds.top()) / bounds.height(),
    ))
}

/// Whether the main button or a finger is down.
pub(super) fn is_pressed(event: &Event) -> bool {
    event.unchecked_ref::<web_sys::MouseEvent>().buttons() & 1 == 1
}
