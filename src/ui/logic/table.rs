//! Models as a truth table.

use std::rc::Rc;

use yew::prelude::*;

use super::chrome::{PaneProps, busy, methods, remark, wumpus_switch};
use super::formula::formula;
use super::looking::look;
use super::subject::Subject;
use crate::formats::logic::LogicView;
use crate::logic::PastBudget;
use crate::logic::table::Table;
use crate::shared::Shared;
use crate::text::logic::base::abridged;
use crate::text::logic::models::{table_sheet, table_too_large};
use crate::text::sheet::Sheet;
use crate::ui::controls::{Checkbox, Exports, Pager};
use crate::ui::hooks::{Task, use_task};
use crate::work::Work;

const PER_PAGE: usize = 32;
const MOST_COPIED: usize = 1024;

struct Tabled {
    subject: Shared<Subject>,
    table: Table,
    /// Of the table's premises in the knowledge base.
    numbers: Vec<usize>,
}

impl Tabled {
    async fn of(subject: Shared<Subject>, work: &Work) -> Result<Shared<Self>, PastBudget> {
        let sentences = subject.basis.tabled(work).await?;
        let (numbers, premises) = sentences.into_iter().unzip();
        let table = Table::new(premises, subject.basis.question().cloned(), work).await?;
        Ok(Rc::new(Self { subject, table, numbers }).into())
    }

    fn rows(&self, is_filtered: bool) -> Vec<usize> {
        if is_filtered { self.table.models.clone() } else { (0..self.table.rows()).collect() }
    }

    fn sheet(&self, rows: &[usize]) -> Sheet {
        table_sheet(
            &self.subject.basis.notation(),
            &self.table,
            &self.numbers,
            rows.iter().copied(),
        )
    }
}

#[component]
pub(super) fn TruthTable(PaneProps { subject, logic, .. }: &PaneProps) -> Html {
    let view = &logic.view;
    let page = use_state(|| 0);
    let contents = match use_task(subject.clone(), Tabled::of) {
        Task::Running { percent } => busy(percent),
        Task::Done(Err(_)) => remark(table_too_large(subject.basis.cave().is_some())),
        Task::Done(Ok(tabled)) => table(tabled, view.filtered, page),
    };
    let toggle = look(LogicView { filtered: !view.filtered, ..(**view).clone() });
    html! {
        <div class="pane" tabindex="0">
            <div class="options">
                { methods(view, subject) }
                <Checkbox label="Only where KB holds" checked={view.filtered} {toggle} />
                if subject.basis.question().is_none() { { wumpus_switch(view, subject) } }
            </div>
            { contents }
        </div>
    }
}

fn table(tabled: Shared<Tabled>, is_filtered: bool, chosen: UseStateHandle<usize>) -> Html {
    let all = tabled.rows(is_filtered);
    let count = all.len();
    let page = (*chosen).min(all.len().saturating_sub(1) / PER_PAGE);
    let shown = all.chunks(PER_PAGE).nth(page).unwrap_or_default();
    let Sheet { headings, rows, remarks, .. } = tabled.sheet(shown);
    let symbols = tabled.table.symbols.len();
    let premises = tabled.numbers.len();
    let class = |column: usize| [symbols, symbols + premises].contains(&column).then_some("ruled");
    let cell = |(column, value): (usize, &String)| {
        let class = classes!(class(column), (value == "F").then_some("false"));
        html! { <td {class}>{ value }</td> }
    };
    let fits: Vec<bool> =
        shown.iter().map(|row| tabled.table.models.binary_search(row).is_ok()).collect();
    let sheet = move |()| {
        let mut sheet = tabled.sheet(&all[..count.min(MOST_COPIED)]);
        sheet.remarks.extend(
            (count > MOST_COPIED).then(|| format!("These are its first {MOST_COPIED} rows.")),
        );
        sheet
    };
    html! {
        <>
            for remark in remarks { <p>{ remark }</p> }
            <Pager
                items="rows"
                {count}
                per_page={PER_PAGE}
                {page}
                on_turn={move |page| chosen.set(page)}
            />
            <div class="wide" tabindex="0" role="region" aria-label="Truth table">
                <table class="truth">
                    <thead><tr>
                        for (column, heading) in headings.iter().enumerate() {
                            <th scope="col" class={class(column)}>
                                { formula(abridged(heading)) }
                            </th>
                        }
                    </tr></thead>
                    <tbody>
                        for (cells, fits) in rows.iter().zip(fits) {
                            <tr class={fits.then_some("current")}>
                                { for cells.iter().enumerate().map(cell) }
                            </tr>
                        }
                    </tbody>
                </table>
            </div>
            <Exports file="truth-table.svg" {sheet} />
        </>
    }
}
