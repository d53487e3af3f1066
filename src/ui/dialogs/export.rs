//! Export: the present puzzle as a file, or its picture for slides.

use std::rc::Rc;

use crate::formats::scenario::Puzzle;
use crate::formats::{Format, export};
use crate::ui::element::{El, all, el};
use crate::ui::model::{Choice, Effect, Msg};
use crate::ui::screen::Screen;
use crate::ui::widgets::text;
use crate::words::sentence;

/// What a format is called, and its file.
fn names(format: Format, puzzle: Puzzle) -> (&'static str, &'static str) {
    match (format, puzzle) {
        (Format::Json, _) => ("Scenario JSON", "scenario.json"),
        (Format::Prolog, Puzzle::Bridge) => ("Prolog program", "bridge.pl"),
        (Format::Prolog, _) => ("Prolog test module, grid.pl", "grid.pl"),
        (Format::Csv, _) => ("Spreadsheet, CSV", "toys.csv"),
        (Format::Map, _) => ("Map in letters", "cave.txt"),
        (Format::Wsu, _) => ("Washington State world", "world.txt"),
        (Format::Uci, _) => ("UC Irvine world", "world.txt"),
    }
}

pub(super) fn body(ui: &Screen) -> El {
    let doc = &ui.model.doc;
    let formats = Format::of(doc.puzzle);
    let chosen = formats.iter().position(|&format| Some(format) == ui.model.format).unwrap_or(0);
    let labels: Vec<&str> = formats.iter().map(|&format| names(format, doc.puzzle).0).collect();
    let (picture, picture_file) = if doc.puzzle == Puzzle::Bridge {
        ("Save the timeline as SVG", "timeline.svg")
    } else {
        ("Save the cave as SVG", "cave.svg")
    };
    let result = match export(&doc.scenario(), formats[chosen]) {
        Err(error) => text("p fault", sentence(&error)).set("role", "alert"),
        Ok(exported) => {
            let contents: Rc<str> = exported.text.as_str().into();
            let download = ui.primary(
                "Download",
                Msg::Effect(Effect::Save(names(formats[chosen], doc.puzzle).1, contents.clone())),
            );
            el("div parts")
                .with(
                    el("textarea code")
                        .label("Exported text")
                        .set("readonly", "")
                        .set("rows", "11")
                        .set("wrap", "off")
                        .value(exported.text),
                )
                .with(
                    el("ul notes")
                        .with(all(&mut exported.notes.into_iter().map(|note| text("li", note)))),
                )
                .with(
                    el("div row")
                        .with(download)
                        .with(ui.button("Copy", Msg::Effect(Effect::Copy(contents)))),
                )
        }
    };
    el("div parts")
        .with(
            el("div row")
                .with(ui.labelled_select("Format", Choice::Format, &labels, chosen))
                .with(ui.button(picture, Msg::Effect(Effect::SavePicture(picture_file)))),
        )
        .with(result)
}
