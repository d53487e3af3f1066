//! A platform's gradebook, given back with its column filled.

use std::rc::Rc;

use yew::prelude::*;

use super::intake::Intake;
use crate::course::register::Register;
use crate::formats::gradebook::{Columns, Filled, Gradebook, Pairings};
use crate::shared::Shared;
use crate::state::Action;
use crate::state::desk::MarkingAction;
use crate::text::marks::points;
use crate::text::words::counted;
use crate::ui::controls::{Button, SaveButton, Select, choices};

/// More strangers than this mean that the wrong column was taken for the IDs.
const MOST_TO_PAIR: usize = 10;

#[derive(Properties, PartialEq)]
pub(super) struct FillingProps {
    pub register: Shared<Register>,
    pub gradebook: Option<(String, Rc<Gradebook>)>,
    pub columns: Option<Columns>,
    pub pairings: Pairings,
}

#[component]
pub(super) fn Filling(props: &FillingProps) -> Html {
    html! {
        <section>
            <h2>{ "Into your gradebook" }</h2>
            <Intake label="Choose the CSV that Canvas or Moodle exports" />
            if let Some((name, gradebook)) = &props.gradebook { { filled(props, name, gradebook) } }
        </section>
    }
}

fn filled(props: &FillingProps, name: &str, gradebook: &Gradebook) -> Html {
    let FillingProps { register, columns, pairings, .. } = props;
    let totals = register.totals();
    let headings = gradebook.headings();
    let columns = columns.unwrap_or_else(|| gradebook.likely_columns(&totals));
    let Filled { csv, matched, scaled_to, strangers, absent } =
        gradebook.fill(&totals, columns, pairings);
    // Headings may repeat, so each goes with its number.
    let heading = |column: usize| format!("{}. {}", column + 1, headings[column]);
    let all = Vec::from_iter(0..headings.len());
    let ids = choices(&all, columns.id, heading, |id| {
        MarkingAction::UseColumns(Columns { id, ..columns })
    });
    let free = all.iter().copied().filter(|&column| column != columns.id).map(Some);
    let marks = choices(
        &Vec::from_iter([None].into_iter().chain(free)),
        Some(columns.mark),
        |mark| mark.map_or("A new column".into(), heading),
        |mark| MarkingAction::UseColumns(Columns { mark, ..columns }),
    );
    let names = Vec::from_iter(absent.iter().map(|(_, name)| name.clone()));
    let unmatched = |title: &str, people: &[String]| {
        html! {
            if !people.is_empty() {
                <p class="unmatched">
                    <b>{ format!("{title} ({}): ", people.len()) }</b>
                    { people.join("; ") }
                </p>
            }
        }
    };
    html! {
        <>
            <div class="row">
                <Select label="IDs are in" choices={ids} />
                <Select label="Marks go in" choices={marks} />
            </div>
            <p role="status">
                { format!("{} matched in {name}.", counted(matched, "student")) }
                if let Some(most) = scaled_to {
                    { format!(" Marks are scaled to the column's {} points.", points(most)) }
                } else {
                    { format!(" Marks are out of {}.", points(totals.out_of)) }
                    { " Give the platform's column the same maximum." }
                }
            </p>
            { unmatched("Handed in, but not in the gradebook", &strangers) }
            if !absent.is_empty() {
                <div class="row">
                    for id in strangers.iter().take(MOST_TO_PAIR) {
                        { pairing(register, id, &absent) }
                    }
                </div>
            }
            if !pairings.is_empty() {
                <Button class="link" action={Action::from(MarkingAction::Unpair)}>
                    { format!("Undo {} made by hand", counted(pairings.len(), "pairing")) }
                </Button>
            }
            { unmatched("In the gradebook, with no submission that could be marked", &names) }
            <div class="row">
                <SaveButton
                    label="Save the filled gradebook"
                    class="primary"
                    file={format!("filled-{name}")}
                    contents={Rc::from(csv)}
                />
            </div>
        </>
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
