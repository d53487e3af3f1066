//! A platform's gradebook, given back with its column filled.

use std::rc::Rc;

use yew::prelude::*;

use super::intake::Intake;
use crate::course::register::Register;
use crate::formats::gradebook::{Columns, Filled, Gradebook};
use crate::shared::Shared;
use crate::state::desk::TrayAction;
use crate::text::marks::points;
use crate::text::words::counted;
use crate::ui::controls::{SaveButton, Select, choices};

#[derive(Properties, PartialEq)]
pub(super) struct FillingProps {
    pub register: Shared<Register>,
    pub gradebook: Option<(String, Rc<Gradebook>)>,
    pub columns: Option<Columns>,
}

#[component]
pub(super) fn Filling(FillingProps { register, gradebook, columns }: &FillingProps) -> Html {
    html! {
        <section>
            <h2>{ "Into your gradebook" }</h2>
            <Intake label="Choose the CSV that Canvas or Moodle exports" />
            if let Some((name, gradebook)) = gradebook {
                { filled(register, name, gradebook, *columns) }
            }
        </section>
    }
}

fn filled(
    register: &Register,
    name: &str,
    gradebook: &Gradebook,
    columns: Option<Columns>,
) -> Html {
    let (totals, headings) = (register.totals(), gradebook.headings());
    let columns = columns.unwrap_or_else(|| gradebook.likely_columns(&totals));
    let Filled { csv, matched, scaled_to, strangers, absent } = gradebook.fill(&totals, columns);
    // Headings may repeat, so each goes with its number.
    let heading = |column: usize| format!("{}. {}", column + 1, headings[column]);
    let all = Vec::from_iter(0..headings.len());
    let ids =
        choices(&all, columns.id, heading, |id| TrayAction::UseColumns(Columns { id, ..columns }));
    let free = all.iter().copied().filter(|&column| column != columns.id).map(Some);
    let marks = choices(
        &Vec::from_iter([None].into_iter().chain(free)),
        Some(columns.mark),
        |mark| mark.map_or("A new column".into(), heading),
        |mark| TrayAction::UseColumns(Columns { mark, ..columns }),
    );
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
                <SaveButton
                    label="Save the filled gradebook"
                    class="primary"
                    file={format!("filled-{name}")}
                    contents={Rc::from(csv)}
                />
            </div>
            <p role="status">
                { format!("{} matched in {name}.", counted(matched, "student")) }
                if let Some(most) = scaled_to {
                    { format!(" Marks are scaled to the column's {} points.", points(most)) }
                }
            </p>
            { unmatched("Handed in, but not in the gradebook", &strangers) }
            { unmatched("In the gradebook, with nothing handed in", &absent) }
        </>
    }
}
