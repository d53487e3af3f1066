//! Being a good guest in someone else's page. `docs/embedding.md` lists the messages.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::{body, window};
use js_sys::Reflect;
use serde::Serialize;
use serde_json::json;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Window};

use super::observers::{self, Watch};
use super::page::Page;
use super::{dom, values};
use crate::error::Result;
use crate::formats::results::{Crossed, Explored};
use crate::formats::scenario::Written;
use crate::state::attempt::Attempt;
use crate::state::playhead::Command;
use crate::state::{Action, FinishedGame, Played};
use crate::wumpus::judge::Review;

/// The height of the snippet's frame, which suits a typical course page's column.
pub(crate) const USUAL_HEIGHT: i32 = 600;

#[derive(Serialize)]
#[serde(tag = "type")]
enum Message<'a> {
    #[serde(rename = "torch-and-arrow:ready")]
    Ready,
    #[serde(rename = "torch-and-arrow:error")]
    Error { message: String },
    #[serde(rename = "torch-and-arrow:height")]
    Height { height: i32 },
    #[serde(rename = "torch-and-arrow:finished")]
    Finished { scenario: Box<Written<'a>>, result: GameResult<'a> },
}

#[derive(Serialize)]
#[serde(untagged)]
enum GameResult<'a> {
    Bridge(Crossed<'a>),
    Cave(Explored),
}

fn parent() -> Option<Window> {
    window().parent().ok().flatten().filter(|parent| *parent != window())
}

pub(crate) fn is_framed() -> bool {
    parent().is_some()
}

/// Safari empties the storage of such a frame when it quits, and other browsers may too.
pub(crate) fn is_on_another_site() -> bool {
    let top = values::get(&window(), "top");
    values::get(&values::get(&top, "location"), "href").is_undefined()
}

/// Which of its host's frames this is. Even a host on another origin lets that be seen.
pub(super) fn place_in_host() -> Option<u32> {
    let parent = parent()?;
    let own = JsValue::from(window());
    let is_own = |&index: &u32| Reflect::get_u32(&parent, index).is_ok_and(|frame| frame == own);
    Some((0..parent.length()).find(is_own).unwrap_or(0))
}

/// Any site may embed the page, and nothing that it posts is secret.
fn post(message: &impl Serialize) {
    if let Some(parent) = parent() {
        _ = parent.post_message(&values::to_js(message), "*");
    }
}

pub(crate) fn report_ready() {
    post(&Message::Ready);
}

/// Tells the host of the game that has just ended.
pub(crate) fn report_game(game: &FinishedGame) {
    post(&match &game.played {
        Played::Bridge(document) => Message::Finished {
            scenario: Written::bridge(&document.bridge).into(),
            result: GameResult::Bridge(Crossed::new(&document.bridge, &document.schedule())),
        },
        Played::Cave(document) => {
            let run = document.run();
            let mut explored = Explored::new(&document.cave, &run);
            explored.lapses = Some(Review::of(&run).lapses());
            Message::Finished {
                scenario: Written::cave(&document.cave).into(),
                result: GameResult::Cave(explored),
            }
        }
    });
}

pub(crate) fn report_heights() -> Option<Watch> {
    let reported = Cell::new(0);
    observers::on_resize(&body(), move || {
        let height = fitting_height();
        if reported.replace(height) != height {
            post(&Message::Height { height });
            post(&json!({ "subject": "lti.frameResize", "height": height }));
        }
    })
}

/// It must not depend on the frame's present height, or a host that resizes would never settle.
fn fitting_height() -> i32 {
    if dom::matches("(min-width: 640px)") {
        (body().client_width() * 3 / 4).clamp(540, 760)
    } else {
        (body().offset_height() + 1).max(540)
    }
}

/// A host that is reloaded sends its `load` again. If the session `is_restored` and began with
/// that same `load`, the student's work stays.
pub(crate) fn listen(page: Rc<dyn Page>, is_restored: bool) -> EventListener {
    let may_be_repeat = Cell::new(is_restored);
    EventListener::new(&window(), "message", move |event| {
        let event: &MessageEvent = event.unchecked_ref();
        if parent().is_none_or(|parent| values::get(event, "source") != JsValue::from(parent)) {
            return;
        }
        let data = event.data();
        match data.as_string().or_else(|| values::get(&data, "type").as_string()).as_deref() {
            Some("slide:start") => page.dispatch(Action::SlideStarted),
            Some("slide:stop") => page.dispatch(Command::Pause.into()),
            Some("torch-and-arrow:load") => {
                if let Err(error) = load(&*page, &data, may_be_repeat.take()) {
                    post(&Message::Error { message: error.to_string() });
                }
            }
            _ => {}
        }
    })
}

fn load(page: &dyn Page, data: &JsValue, may_be_repeat: bool) -> Result<()> {
    let given = values::get(data, "scenario");
    if values::is_worksheet(&given) {
        page.dispatch(Attempt::linked(values::worksheet(&given)?).into());
        return Ok(());
    }
    let scenario = values::scenario(&given)?;
    let view = values::view(&values::get(data, "view"))?;
    if !(may_be_repeat && page.session().board().began_with(&scenario, view.as_ref())) {
        page.dispatch(Action::Load(scenario.into(), view.map(Rc::new)));
    }
    Ok(())
}
