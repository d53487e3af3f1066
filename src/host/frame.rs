//! Being a good guest in someone else's page. `docs/embedding.md` lists the messages.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::{body, window};
use wasm_bindgen::prelude::*;
use web_sys::{IntersectionObserver, MessageEvent, ResizeObserver, Window};

use super::api::Page;
use super::{calls, values};
use crate::bridge::{Bridge, Schedule};
use crate::formats::Scenario;
use crate::wumpus::{Cave, Run};

/// What the surroundings tell the page.
#[derive(Clone, Copy)]
pub(crate) enum Signal {
    InSight(bool),
    SlideStarted,
    SlideStopped,
    Resized,
}

fn parent() -> Option<Window> {
    window().parent().ok().flatten().filter(|parent| *parent != window())
}

// Any site may embed the page, and nothing that it posts is secret.
fn post(message: &JsValue) {
    _ = parent().map(|parent| parent.post_message(message, "*"));
}

fn report(kind: &str, fields: &[(&str, JsValue)]) {
    let message = values::object(fields);
    values::set(&message, "type", &format!("torch-and-arrow:{kind}").into());
    post(&message);
}

pub(crate) fn report_ready() {
    report("ready", &[]);
}

pub(crate) fn report_crossing(bridge: &Bridge, schedule: &Schedule) {
    let total = schedule.total();
    let outcome = if bridge.fits(total) { "in-time" } else { "late" };
    let result = values::object(&[
        ("outcome", outcome.into()),
        ("total", values::number(&total)),
        ("schedule", calls::groups(bridge, schedule)),
    ]);
    report(
        "finished",
        &[("scenario", values::scenario(&Scenario::Bridge(bridge.clone()))), ("result", result)],
    );
}

pub(crate) fn report_exploration(cave: &Cave, run: &Run, lapses: usize) {
    let result = calls::run(cave, run);
    values::set(&result, "lapses", &lapses.into());
    report(
        "finished",
        &[("scenario", values::scenario(&Scenario::Cave(cave.clone()))), ("result", result)],
    );
}

pub(crate) fn listen(page: Rc<dyn Page>, signal: Rc<dyn Fn(Signal)>) {
    let on_message = signal.clone();
    EventListener::new(&window(), "message", move |event| {
        receive(event.unchecked_ref(), &*page, &*on_message)
    })
    .forget();

    let on_sight = signal.clone();
    let watch = callback(move |entries| {
        on_sight(Signal::InSight(
            values::get(&entries.unchecked_into::<js_sys::Array>().at(-1), "isIntersecting")
                .is_truthy(),
        ))
    });
    _ = IntersectionObserver::new(&watch).map(|observer| observer.observe(&body()));

    let reported = Cell::new(0);
    let measure = callback(move |_| {
        signal(Signal::Resized);
        let height = fitting_height();
        if reported.replace(height) != height {
            report("height", &[("height", height.into())]);
            post(&values::object(&[
                ("subject", "lti.frameResize".into()),
                ("height", height.into()),
            ]));
        }
    });
    _ = ResizeObserver::new(&measure).map(|observer| observer.observe(&body()));
}

fn callback(action: impl Fn(JsValue) + 'static) -> js_sys::Function {
    Closure::<dyn Fn(JsValue)>::new(action).into_js_value().unchecked_into()
}

/// The height of the snippet's frame, which suits a typical course page's column.
pub(crate) const USUAL_HEIGHT: i32 = 600;

/// It must not depend on the frame's present height, or a host that resizes would never settle.
fn fitting_height() -> i32 {
    let fills_frame = super::dom::matches("(min-width: 700px)");
    if fills_frame {
        (body().client_width() * 3 / 4).clamp(540, 760)
    } else {
        body().offset_height() + 1
    }
}

fn receive(event: &MessageEvent, page: &dyn Page, signal: &dyn Fn(Signal)) {
    if parent()
        .is_none_or(|parent| values::get(event, "source") != *parent.unchecked_ref::<JsValue>())
    {
        return;
    }
    let data = event.data();
    match data.as_string().or_else(|| values::get(&data, "type").as_string()).as_deref() {
        Some("slide:start") => signal(Signal::SlideStarted),
        Some("slide:stop") => signal(Signal::SlideStopped),
        Some("torch-and-arrow:load") => match calls::scenario(&values::get(&data, "scenario"))
            .and_then(|scenario| Ok((scenario, calls::view(&values::get(&data, "view"))?)))
        {
            Ok((scenario, view)) => page.load(scenario, view),
            Err(error) => report("error", &[("message", error.to_string().into())]),
        },
        _ => {}
    }
}
