//! Open: paste, pick or drop a file, and see how it was read before it replaces anything.

use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::bridge::Bridge;
use crate::formats::reading::{Doubt, Reader, Reading};
use crate::formats::scenario::PuzzleKind;
use crate::formats::worksheet::Worksheet;
use crate::formats::{Parsed, Scenario};
use crate::state::Action;
use crate::state::attempt::Attempt;
use crate::state::desk::DeskAction;
use crate::state::dialogs::{DialogAction, Opening};
use crate::state::my_work::restoring;
use crate::state::stored::file;
use crate::text::graph;
use crate::text::words::{counted, sentence};
use crate::ui::cave::Portrait;
use crate::ui::controls::{Button, Notes, Refusal, Segments, Select, Table, TextBox, choices};
use crate::ui::drops::read_file;
use crate::ui::hooks::{use_dispatch, use_task};
use crate::ui::search::chart::Chart;
use crate::ui::sentences::listing;

const EXAMPLE: &str = "Buzz 5\nWoody 10\n\nor a cave:\nA..G\n..W.\n..P.";
const PASTE: &str = "Paste text, or drop a file anywhere";
const FORMS: &str = "Tables of toys, bare times, contest inputs, drawn caves, lists of squares, \
    edge lists, sentences of logic, Prolog facts, JSON and worksheets are all recognised. Nothing \
    changes until you have seen how it was read.";
/// More readings than this are offered in a list.
const MOST_BUTTONS: usize = 3;
const TOYS_SHOWN: usize = 8;

#[derive(Clone, Properties, PartialEq)]
pub(super) struct OpenProps {
    pub opening: Opening,
    pub puzzle: PuzzleKind,
    /// The other puzzle is not offered.
    pub only: bool,
    /// Supplies a missing capacity or limit.
    pub defaults: Rc<Bridge>,
}

#[component]
pub(super) fn Open(props: &OpenProps) -> Html {
    let opening = &props.opening;
    let reading = use_task(props.clone(), async |props, work| {
        let OpenProps { opening, puzzle, only, defaults } = props;
        let reader = Reader { defaults: &defaults, puzzle, only, picks: &opening.picks };
        (!opening.text.trim().is_empty()).then_some(reader.read(&opening.text, work).await)
    });
    let result = match (&opening.file_error, reading.done()) {
        (Some(error), _) => html! { <Refusal error={error.clone()} /> },
        (None, _) if file::is_meant(&opening.text) => saved_work(&opening.text),
        (None, _) if Worksheet::is_meant(&opening.text) && !props.only => worksheet(&opening.text),
        (None, None) => html! { <p class="small" role="status">{ "Reading…" }</p> },
        (None, Some(None)) => html! { <p class="small">{ FORMS }</p> },
        (None, Some(Some(Reading { parsed, doubts }))) => {
            let doubts = html! { for doubt in doubts { { readings(doubt) } } };
            match parsed {
                Ok(parsed) => preview(parsed, doubts),
                Err(error) => html! { <><Refusal error={error.clone()} />{ doubts }</> },
            }
        }
    };
    html! {
        <div class="columns">
            <Source text={opening.text.clone()} />
            <div class="parts">{ result }</div>
        </div>
    }
}

/// The other ways to read a part of the text, each one press away.
fn readings(Doubt { subject, options, chosen }: &Doubt) -> Html {
    let label = format!("Read {subject} as");
    let choices = choices(
        &Vec::from_iter(0..options.len()),
        *chosen,
        |index| options[index].clone(),
        |index| DialogAction::ReadAs(subject.clone(), index),
    );
    if options.len() > MOST_BUTTONS {
        return html! { <Select {label} {choices} /> };
    }
    html! {
        <div class="field">
            <span>{ label.clone() }</span>
            <Segments class="segments readings" {label} {choices} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct SourceProps {
    text: Rc<str>,
}

#[component]
fn Source(SourceProps { text }: &SourceProps) -> Html {
    let dispatch = use_dispatch();
    let onchange = move |event: Event| {
        let Some(picker) = event.target_dyn_into::<HtmlInputElement>() else { return };
        if let Some(file) = picker.files().and_then(|files| files.get(0)) {
            read_file(file, &dispatch);
        }
        // So that choosing the same file again, once mended, reads it again.
        picker.set_value("");
    };
    html! {
        <div class="parts">
            <div class="field">
                <span>{ PASTE }</span>
                <TextBox
                    label={PASTE}
                    rows="9"
                    autofocus=true
                    example={EXAMPLE}
                    text={text.clone()}
                    write={|text| DialogAction::TypeToOpen(text).into()}
                />
            </div>
            <label class="field">
                <span>{ "Or choose a file" }</span>
                <input type="file" {onchange} />
            </label>
        </div>
    }
}

fn preview(Parsed { scenario, notes }: &Parsed, doubts: Html) -> Html {
    let picture = match scenario {
        Scenario::Cave(cave) => html! { <Portrait cave={Rc::new(cave.clone())} /> },
        Scenario::Bridge(bridge) => toys(bridge),
        Scenario::Sentences(sentences) => listing(sentences),
        Scenario::Graph(graph) => html! {
            <><Chart graph={graph.clone()} /><p>{ sentence(graph::size(graph)) }</p></>
        },
    };
    html! {
        <div class="parts preview">
            { picture }
            { doubts }
            <Notes notes={notes.clone()} />
            <Button class="primary" action={Action::Open(Rc::new(scenario.clone()))}>
                { "Open this puzzle" }
            </Button>
        </div>
    }
}

fn worksheet(text: &str) -> Html {
    let worksheet = match Worksheet::from_json(text) {
        Ok(worksheet) => Rc::new(worksheet),
        Err(error) => return html! { <Refusal {error} /> },
    };
    html! {
        <>
            <h2>{ &*worksheet.title }</h2>
            <p>{ format!("A worksheet of {}.", counted(worksheet.steps.len(), "step")) }</p>
            <Button class="primary" action={Action::from(Attempt::new(worksheet.clone()))}>
                { "Do this worksheet" }
            </Button>
            if worksheet.is_lesson() {
                <Button action={Action::from(DeskAction::Import(worksheet))}>
                    { "Edit or print it" }
                </Button>
            }
        </>
    }
}

fn saved_work(text: &str) -> Html {
    match file::read(text) {
        Err(error) => html! { <Refusal {error} /> },
        Ok(saved) => html! {
            <>
                <p>{ format!("Saved work, with {}.", counted(saved.found.len(), "item")) }</p>
                <Button class="primary" action={Action::from(restoring(Ok(saved)))}>
                    { "Restore it" }
                </Button>
            </>
        },
    }
}

fn toys(bridge: &Bridge) -> Html {
    let shown = bridge.toys().iter().take(TOYS_SHOWN);
    let rows: Vec<_> =
        shown.map(|toy| vec![toy.name().to_owned(), toy.time().to_string()]).collect();
    let limit = bridge.limit().map_or("no limit".into(), |limit| format!("limit {limit}"));
    let headings = Vec::from(["Toy", "Time"].map(String::from));
    let count = counted(bridge.toys().len(), "toy");
    html! {
        <div>
            <Table caption="The first toys" {headings} {rows} />
            <p>{ format!("{count}, capacity {}, {limit}.", bridge.capacity()) }</p>
        </div>
    }
}
