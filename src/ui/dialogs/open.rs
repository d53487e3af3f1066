//! Open: paste, pick or drop a file, and see how it was read before it replaces anything.

use std::rc::Rc;

use strum::VariantArray;
use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use crate::bridge::Bridge;
use crate::error::Result;
use crate::formats::cave::{Convention, uses_coordinates};
use crate::formats::reading::Reader;
use crate::formats::scenario::PuzzleKind;
use crate::formats::{Parsed, Scenario, input};
use crate::named::Named;
use crate::state::Action;
use crate::state::dialogs::{DialogAction, Opening};
use crate::text::words::counted;
use crate::ui::cave::Portrait;
use crate::ui::controls::{Button, Notes, Refusal, Select, Table, choices};
use crate::ui::hooks::{read_file, use_dispatch};

const EXAMPLE: &str = "Buzz 5\nWoody 10\n\nor a cave:\nA..G\n..W.\n..P.";
const FORMS: &str = "Tables of toys, bare times, cave maps, Washington State and UC Irvine worlds, \
    Prolog facts and scenario JSON are all recognised.";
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

/// How the text reads, and whether it lists coordinates that could be meant another way.
fn read(OpenProps { opening, puzzle, only, defaults }: &OpenProps) -> (Result<Parsed>, bool) {
    let (reader, text) = (Reader { defaults, convention: opening.convention }, &opening.text);
    let parsed = if *only { reader.read(text, *puzzle) } else { reader.read_either(text, *puzzle) };
    let is_bridge = matches!(parsed, Ok(Parsed { scenario: Scenario::Bridge(_), .. }));
    (parsed, !is_bridge && input::admit(text).is_ok_and(uses_coordinates))
}

#[component]
pub(super) fn Open(props: &OpenProps) -> Html {
    let opening = &props.opening;
    let reading = use_memo(props.clone(), read);
    let (parsed, has_coordinates) = &*reading;
    let result = match (&opening.file_error, parsed) {
        (None, _) if opening.text.trim().is_empty() => html! { <p class="small">{ FORMS }</p> },
        (None, Ok(parsed)) => preview(parsed),
        (Some(error), _) | (_, Err(error)) => html! { <Refusal error={error.clone()} /> },
    };
    let conventions: Vec<_> =
        [None].into_iter().chain(Convention::VARIANTS.iter().copied().map(Some)).collect();
    let name = |convention: Option<Convention>| {
        convention.map_or("as this format usually means", Named::name)
    };
    let conventions =
        choices(&conventions, Some(opening.convention), name, DialogAction::ReadCoordinatesAs);
    html! {
        <div class="columns">
            <Source text={opening.text.clone()} />
            <div class="parts">
                if *has_coordinates { <Select label="Read coordinates as" choices={conventions} /> }
                { result }
            </div>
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
    let oninput = dispatch.reading(|event: InputEvent| {
        Some(DialogAction::TypeToOpen(
            event.target_dyn_into::<HtmlTextAreaElement>()?.value().into(),
        ))
    });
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
            <label class="field">
                <span>{ "Paste text, or drop a file anywhere" }</span>
                <textarea
                    class="code"
                    rows="9"
                    wrap="off"
                    autofocus=true
                    autocomplete="off"
                    spellcheck="false"
                    placeholder={EXAMPLE}
                    value={text.clone()}
                    {oninput}
                />
            </label>
            <label class="field">
                <span>{ "Or choose a file" }</span>
                <input type="file" {onchange} />
            </label>
        </div>
    }
}

fn preview(Parsed { scenario, notes }: &Parsed) -> Html {
    let picture = match scenario {
        Scenario::Cave(cave) => html! { <Portrait cave={Rc::new(cave.clone())} /> },
        Scenario::Bridge(bridge) => toys(bridge),
    };
    html! {
        <div class="parts preview">
            { picture }
            <Notes notes={notes.clone()} />
            <Button class="primary" action={Action::Open(Rc::new(scenario.clone()))}>
                { "Open this puzzle" }
            </Button>
        </div>
    }
}

fn toys(bridge: &Bridge) -> Html {
    let shown = bridge.toys().iter().take(TOYS_SHOWN);
    let rows: Vec<_> =
        shown.map(|toy| vec![toy.name().to_owned(), toy.time().to_string()]).collect();
    let limit = bridge.limit().map_or("no limit".into(), |limit| format!("limit {limit}"));
    let count = counted(bridge.toys().len(), "toy");
    html! {
        <div>
            <Table caption="The first toys" headings={vec!["Toy", "Time"]} {rows} />
            <p>{ format!("{count}, capacity {}, {limit}.", bridge.capacity()) }</p>
        </div>
    }
}
