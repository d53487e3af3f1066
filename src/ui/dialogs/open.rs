//! Open: paste, pick or drop a file, and see how it was read before it replaces anything.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement};
use yew::virtual_dom::ListenerKind;

use crate::formats::cave::{Convention, uses_coordinates};
use crate::formats::view::Flag;
use crate::formats::{Parsed, Reader, Scenario};
use crate::ui::element::{El, all, el};
use crate::ui::model::{Choice, Field, Msg};
use crate::ui::screen::Screen;
use crate::ui::widgets::{fixed, table, text};
use crate::ui::{effects, wumpus};
use crate::words::{Named, counted, sentence};

const EXAMPLE: &str = "Buzz 5\nWoody 10\n\nor a cave:\nA..G\n..W.\n..P.";
const TOYS_SHOWN: usize = 8;

pub(super) fn body(ui: &Screen) -> El {
    let model = ui.model;
    let (pasted, convention, puzzle) =
        (&model.opening.text, model.opening.convention, model.doc.puzzle);
    let only = model.view.has(Flag::Only);
    let reading =
        ui.jobs.remember("opened", (pasted, convention, puzzle, only, &model.doc.bridge), || {
            let reader = Reader { defaults: &model.doc.bridge, convention };
            let parsed =
                if only { reader.read(pasted, puzzle) } else { reader.read_either(pasted, puzzle) };
            let is_cave =
                parsed.as_ref().map_or(true, |parsed| matches!(parsed.scenario, Scenario::Cave(_)));
            (parsed, is_cave && crate::formats::text::admit(pasted).is_ok_and(uses_coordinates))
        });
    let (parsed, has_coordinates) = &*reading;
    let fault = |error| text("p fault", sentence(error)).set("role", "alert");
    let result = match (&model.opening.file_error, parsed) {
        (Some(error), _) => fault(error),
        _ if pasted.trim().is_empty() => fixed(
            "p small",
            "Tables of toys, bare times, cave maps, Washington State and UC Irvine worlds, Prolog facts and scenario JSON are all recognised.",
        ),
        (_, Err(error)) => fault(error),
        (_, Ok(parsed)) => preview(ui, parsed),
    };
    let conventions = [&["as this format usually means"], Convention::NAMES].concat();
    let correction = has_coordinates.then(|| {
        ui.labelled_select(
            "Read coordinates as",
            Choice::Convention,
            &conventions,
            convention.map_or(0, |convention| convention.position() + 1),
        )
    });
    let send = ui.send.clone();
    let pick = move |event: &Event| {
        let Some(input) = event.target().map(JsCast::unchecked_into::<HtmlInputElement>) else {
            return;
        };
        input
            .files()
            .and_then(|files| files.get(0))
            .into_iter()
            .for_each(|file| effects::read_file(file, &send));
        // So that choosing the same file again, once mended, reads it again.
        input.set_value("");
    };
    let source = el("div parts")
        .with(
            el("label field").with(fixed("span", "Paste text, or drop a file anywhere")).with(
                ui.input("textarea code", Field::Opened)
                    .set("rows", "9")
                    .set("wrap", "off")
                    .set("autofocus", "")
                    .set("placeholder", EXAMPLE),
            ),
        )
        .with(
            el("label field")
                .with(fixed("span", "Or choose a file"))
                .with(el("input").set("type", "file").on(ListenerKind::onchange, Box::new(pick))),
        );
    el("div columns").with(source).with(el("div parts").with(correction).with(result))
}

fn preview(ui: &Screen, parsed: &Parsed) -> El {
    let picture = match &parsed.scenario {
        Scenario::Cave(cave) => wumpus::portrait(cave),
        Scenario::Bridge(bridge) => {
            let rows = bridge
                .toys()
                .iter()
                .take(TOYS_SHOWN)
                .map(|toy| vec![toy.name().into(), toy.time().to_string()])
                .collect();
            let limit = bridge.limit().map_or("no limit".into(), |limit| format!("limit {limit}"));
            el("div").with(table("The first toys", &["Toy", "Time"], rows, None)).with(text(
                "p",
                format!(
                    "{}, capacity {}, {limit}.",
                    counted(bridge.toys().len(), "toy"),
                    bridge.capacity()
                ),
            ))
        }
    };
    el("div parts preview")
        .with(picture)
        .with(
            el("ul notes").with(all(&mut parsed.notes.iter().map(|note| text("li", note.clone())))),
        )
        .with(ui.primary("Open this puzzle", Msg::Open(Rc::new(parsed.scenario.clone()))))
}
