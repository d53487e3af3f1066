//! Export: the present puzzle as a file, or its picture for slides.

use std::rc::Rc;

use yew::prelude::*;

use crate::formats::scenario::PuzzleKind;
use crate::formats::{Exported, Format, Scenario, export};
use crate::host::picture;
use crate::state::dialogs::DialogAction;
use crate::state::{Action, Notice};
use crate::ui::controls::{CopyButton, Notes, Refusal, SaveButton, Select, choices, save};
use crate::ui::hooks::use_dispatch;

/// What a format is called, and its file.
fn names(format: Format, puzzle: PuzzleKind) -> (&'static str, &'static str) {
    match (format, puzzle) {
        (Format::Json, _) => ("Scenario JSON", "scenario.json"),
        (Format::Prolog, PuzzleKind::Bridge) => ("Prolog program", "bridge.pl"),
        (Format::Prolog, PuzzleKind::Wumpus) => ("Prolog test module, grid.pl", "grid.pl"),
        (Format::Prolog, _) => ("Prolog facts", "graph.pl"),
        (Format::Edges, _) => ("Edge list", "graph.txt"),
        (Format::Lines, _) => ("A sentence a line", "sentences.txt"),
        (Format::Dot, _) => ("Graphviz DOT", "graph.dot"),
        (Format::Csv, _) => ("Spreadsheet, CSV", "toys.csv"),
        (Format::Map, _) => ("Map in letters", "cave.txt"),
        (Format::Wsu, _) => ("Washington State world", "world.txt"),
        (Format::Uci, _) => ("UC Irvine world", "world.txt"),
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct ExportProps {
    pub scenario: Scenario,
    pub format: Option<Format>,
}

#[component]
pub(super) fn Export(ExportProps { scenario, format }: &ExportProps) -> Html {
    let puzzle = scenario.puzzle();
    let offered = Format::of(puzzle);
    let format = format.filter(|format| offered.contains(format)).unwrap_or(Format::Json);
    let exported =
        use_memo((scenario.clone(), format), |(scenario, format)| export(scenario, *format));
    let choices =
        choices(offered, format, |format| names(format, puzzle).0, DialogAction::ExportAs);
    html! {
        <div class="parts">
            <div class="row"><Select label="Format" {choices} /><SavePicture {puzzle} /></div>
            { match &*exported {
                Ok(exported) => contents(exported, names(format, puzzle).1),
                Err(error) => html! { <Refusal error={error.clone()} /> },
            } }
        </div>
    }
}

fn contents(Exported { text, notes }: &Exported, file: &'static str) -> Html {
    let text = Rc::<str>::from(text.as_str());
    html! {
        <>
            <textarea
                class="code"
                aria-label="Exported text"
                readonly=true
                rows="11"
                wrap="off"
                value={text.clone()}
            />
            <Notes notes={notes.clone()} />
            <div class="row">
                <SaveButton label="Download" class="primary" {file} contents={text.clone()} />
                <CopyButton label="Copy" {text} />
            </div>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct SavePictureProps {
    puzzle: PuzzleKind,
}

#[component]
fn SavePicture(SavePictureProps { puzzle }: &SavePictureProps) -> Html {
    const NO_PICTURE: &str = "This view has no picture of the puzzle. Switch to one that has.";
    let dispatch = use_dispatch();
    let (label, file) = match puzzle {
        PuzzleKind::Bridge => ("Save the timeline as SVG", "timeline.svg"),
        PuzzleKind::Wumpus => ("Save the cave as SVG", "cave.svg"),
        PuzzleKind::Graph => ("Save the graph as SVG", "graph.svg"),
        PuzzleKind::Sentences => return html! {},
    };
    let onclick = move |_| match picture::svg(".figure") {
        Some(svg) => save(file, svg.into(), &dispatch),
        None => dispatch.send(Action::Notify(Some(Notice::Text(NO_PICTURE.into())))),
    };
    html! { <button type="button" {onclick}>{ label }</button> }
}
