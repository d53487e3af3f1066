//! A platform's gradebook: what the marks would change in it, and the file to import.

use std::rc::Rc;

use yew::prelude::*;

use super::entries::option_entry;
use super::intake::Intake;
use crate::course::register::Register;
use crate::formats::gradebook::{Change, FillOptions, Filled, Gradebook, Pairings};
use crate::shared::Shared;
use crate::state::Action;
use crate::state::desk::{DeskAction, MarkingAction};
use crate::text::marks::points;
use crate::text::words::counted;
use crate::ui::controls::{Button, Checkbox, Headline, SaveButton, Select, Table, Tone, choices};

/// More strangers than this mean that the wrong column was taken for the IDs.
const MOST_TO_PAIR: usize = 10;
const MOST_SHOWN: usize = 500;

#[derive(Properties, PartialEq)]
pub(super) struct FillingProps {
    pub register: Shared<Register>,
    pub gradebook: Option<(String, Rc<Gradebook>)>,
    pub options: Option<FillOptions>,
    pub pairings: Pairings,
}

#[component]
pub(super) fn Filling(props: &FillingProps) -> Html {
    html! {
        <section>
            <h2>{ "Into your gradebook" }</h2>
            <Intake label="Choose the CSV that your platform exports" />
            if let Some((name, gradebook)) = &props.gradebook { { filled(props, name, gradebook) } }
        </section>
    }
}

fn filled(props: &FillingProps, name: &str, gradebook: &Gradebook) -> Html {
    let FillingProps { register, options, pairings, .. } = props;
    let totals = register.totals();
    let options = options.clone().unwrap_or_else(|| gradebook.likely_options(&totals));
    let filled = gradebook.fill(&totals, &options, pairings);
    let scale = filled.out_of.map(|most| format!(" Marks are out of {}.", points(most)));
    html! {
        <>
            <div class="row">
                { column_choices(gradebook.headings(), &options) }
                if filled.needs_maximum { { maximum(&options) } }
            </div>
            <p role="status">
                { format!("{} matched in {name}.", counted(filled.matched, "student")) }
                { scale.unwrap_or(" The file does not say what that column is out of.".into()) }
                if options.mark.is_none() { { " Give the new column that maximum." } }
            </p>
            { unmatched(register, &filled, pairings) }
            if !filled.conflicts.is_empty() { { conflicts(&filled.conflicts, &options) } }
            if let Some(csv) = &filled.csv {
                <h3>{ format!("What will change ({})", filled.changes.len()) }</h3>
                { changes("What will change", &filled.changes) }
                <div class="row">
                    <SaveButton
                        label="Save the file to import"
                        class="primary"
                        file={format!("filled-{name}")}
                        contents={Rc::from(&**csv)}
                    />
                </div>
            } else if filled.out_of.is_some() {
                <p>{ "Nothing would change, so there is no file to import." }</p>
            }
        </>
    }
}

fn column_choices(headings: &[String], options: &FillOptions) -> Html {
    // Headings may repeat, so each goes with its number.
    let heading = |column: usize| format!("{}. {}", column + 1, headings[column]);
    let all = Vec::from_iter(0..headings.len());
    let ids = Vec::from_iter(all.iter().copied().filter(|&column| Some(column) != options.mark));
    let ids = choices(&ids, options.id, heading, |id| {
        MarkingAction::UseOptions(FillOptions { id, ..options.clone() })
    });
    let free = all.iter().copied().filter(|&column| column != options.id).map(Some);
    let marks = choices(
        &Vec::from_iter([None].into_iter().chain(free)),
        Some(options.mark),
        |mark| mark.map_or("A new column".into(), heading),
        |mark| {
            let fresh = FillOptions { id: options.id, mark, out_of: "".into(), overwrites: false };
            MarkingAction::UseOptions(fresh)
        },
    );
    html! {
        <>
            <Select label="IDs are in" choices={ids} />
            <Select label="Marks go in" choices={marks} />
        </>
    }
}

fn maximum(options: &FillOptions) -> Html {
    let options = options.clone();
    option_entry("Its maximum grade", options.out_of.clone(), "such as 100", move |out_of| {
        DeskAction::Marking(MarkingAction::UseOptions(FillOptions { out_of, ..options.clone() }))
    })
}

fn unmatched(register: &Register, filled: &Filled, pairings: &Pairings) -> Html {
    let Filled { strangers, absent, disagreements, .. } = filled;
    let list = |title: &str, people: &[String]| {
        html! {
            if !people.is_empty() {
                <p class="unmatched">
                    <b>{ format!("{title} ({}): ", people.len()) }</b>
                    { people.join("; ") }
                </p>
            }
        }
    };
    let misnamed =
        Vec::from_iter(disagreements.iter().map(|(name, id)| format!("{name} typed {id}")));
    let names = Vec::from_iter(absent.iter().map(|(_, name)| name.clone()));
    html! {
        <>
            { list("Matched by who handed it in, but with another's ID", &misnamed) }
            { list("Handed in, but not in the gradebook", strangers) }
            if !absent.is_empty() {
                <div class="row">
                    for id in strangers.iter().take(MOST_TO_PAIR) {
                        { pairing(register, id, absent) }
                    }
                </div>
            }
            if !pairings.is_empty() {
                <Button class="link" action={Action::from(MarkingAction::Unpair)}>
                    { format!("Undo {} made by hand", counted(pairings.len(), "pairing")) }
                </Button>
            }
            { list("In the gradebook, with no submission that could be marked", &names) }
        </>
    }
}

fn conflicts(conflicts: &[Change], options: &FillOptions) -> Html {
    let checked = options.overwrites;
    let toggle = MarkingAction::UseOptions(FillOptions { overwrites: !checked, ..options.clone() });
    let title = format!("The gradebook already has {}.", counted(conflicts.len(), "other grade"));
    html! {
        <>
            <Headline tone={Tone::Warning} {title}>
                { if checked { "Each will be replaced." } else { "Each stays as it is." } }
            </Headline>
            if !checked { { changes("What stays", conflicts) } }
            <Checkbox
                label="Replace grades and comments that are there"
                {checked}
                toggle={Action::from(toggle)}
            />
        </>
    }
}

fn changes(caption: &'static str, changes: &[Change]) -> Html {
    let headings = Vec::from(["Student", "In the gradebook", "Marked here"].map(String::from));
    let row = |change: &Change| vec![change.name.clone(), change.was.clone(), change.mark.clone()];
    let rows = Vec::from_iter(changes.iter().take(MOST_SHOWN).map(row));
    html! {
        <div class="changes" tabindex="0" role="group" aria-label={caption}>
            <Table {caption} {headings} {rows} />
            if changes.len() > MOST_SHOWN {
                <p class="small">{ format!("And {} more.", changes.len() - MOST_SHOWN) }</p>
            }
        </div>
    }
}

/// A platform puts the student's name in the file's, which shows who mistyped their ID.
fn pairing(register: &Register, id: &str, absent: &[(usize, String)]) -> Html {
    let script = register.scripts.iter().find(|script| script.submission.student.id() == id);
    let label = format!("{id}, in {}, is", script.map_or("", |script| &script.file));
    let rows = Vec::from_iter([None].into_iter().chain(absent.iter().map(Some)));
    let name = |row: Option<&(usize, String)>| {
        row.map_or("Nobody".into(), |(row, name)| format!("{name}, row {}", row + 1))
    };
    let pair =
        |row: Option<&(usize, String)>| MarkingAction::Pair(id.into(), row.map(|&(row, _)| row));
    html! { <Select key={id} {label} choices={choices(&rows, rows[0], name, pair)} /> }
}
