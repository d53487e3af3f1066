//! Paper: any number of variants, or their keys, laid out as they will be printed.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::entries::option_entry;
use super::printed::{Printed, PrintedPaper};
use super::props::DeskProps;
use crate::course::secrecy::hides_formulas;
use crate::course::tasks::Question;
use crate::course::variants::Master;
use crate::error::Result;
use crate::formats::roster;
use crate::formats::student::Student;
use crate::formats::worksheet::Worksheet;
use crate::host::dom;
use crate::shared::Shared;
use crate::state::desk::DeskAction;
use crate::text::words::counted;
use crate::ui::controls::{Progress, Refusal, Segments, choices};
use crate::ui::hooks::{Task, use_request};
use crate::work::Work;

const WHICH: &str = "How many, or which: 30, 31-60, or IDs with commas";
const USUAL: &str = "2";
const UNVARIED: &str = "No step is varied, so every paper is the same. Print one, and copy it.";

/// How many of `count` papers are in the page so far. All at once would hold it up for seconds.
#[hook]
fn use_batches(count: usize) -> usize {
    const BATCH: usize = 16;
    let shown = use_state_eq(|| BATCH);
    let set = shown.setter();
    use_effect_with((count, *shown), move |&(count, shown)| {
        let next = if count == 0 { BATCH } else { count.max(BATCH).min(shown + BATCH) };
        let timer = Timeout::new(0, move || set.set(next));
        move || drop(timer)
    });
    *shown
}

#[component]
pub(super) fn Paper(DeskProps { desk }: &DeskProps) -> Html {
    let wanted = roster::read(if desk.papers.trim().is_empty() { USUAL } else { &desk.papers });
    let order =
        wanted.clone().ok().map(|students| (desk.worksheet.clone(), students, desk.shows_key));
    let drawn = use_request(order, async |(worksheet, students, is_key), work| {
        draw(worksheet, students, is_key, work).await
    });
    let count = drawn.as_ref().and_then(Task::done).map_or(0, |it| it.as_ref().map_or(0, Vec::len));
    let laid_out = use_batches(count);
    let name = |is_key| if is_key { "Keys" } else { "Papers" };
    let sides = choices(&[false, true], desk.shows_key, name, DeskAction::ShowKey);
    let (standing, papers) = match (wanted, drawn) {
        (Err(error), _) | (_, Some(Task::Done(Err(error)))) => {
            (html! { <Refusal {error} /> }, Vec::new())
        }
        (_, Some(Task::Running { percent })) => {
            (html! { <Progress doing="Drawing" {percent} /> }, Vec::new())
        }
        (_, None) => Default::default(),
        (_, Some(Task::Done(Ok(papers)))) if laid_out < count => {
            let percent = 100 * laid_out / count;
            (html! { <Progress doing="Laying out" {percent} /> }, papers[..laid_out].to_vec())
        }
        (_, Some(Task::Done(Ok(papers)))) => {
            let what = counted(papers.len(), if desk.shows_key { "key" } else { "paper" });
            let button = html! {
                <button type="button" class="primary" onclick={|_| dom::print()}>
                    { format!("Print {what}") }
                </button>
            };
            (button, papers)
        }
    };
    html! {
        <>
            <div class="leaf wide">
                <div class="row printing">
                    { option_entry(WHICH, desk.papers.clone(), USUAL, DeskAction::Papers) }
                    <Segments label="What to print" choices={sides} />
                    { standing }
                </div>
                if !desk.worksheet.steps.iter().any(|step| step.vary) {
                    <p class="small">{ UNVARIED }</p>
                }
            </div>
            <div class="papers">for paper in papers { <PrintedPaper {paper} /> }</div>
        </>
    }
}

async fn draw(
    worksheet: Rc<Worksheet>,
    students: Vec<Student>,
    is_key: bool,
    work: &Work,
) -> Result<Vec<Shared<Printed>>> {
    let master = Master::of(worksheet, work).await?;
    let count = students.len();
    let mut papers = Vec::new();
    for student in students {
        work.report_item(papers.len(), count);
        let variants = master.assign(&student, work).await?;
        let mut keys = Vec::new();
        for variant in variants.iter().filter(|_| is_key) {
            keys.push(match &variant.question {
                Some(question) => Some(question.key(work).await?.working),
                None => None,
            });
        }
        let worksheet = master.worksheet.clone();
        let mut estimates = Vec::new();
        for variant in &variants {
            estimates.push(match variant.question.as_deref() {
                Some(Question::Expansions(search)) if hides_formulas(&worksheet) => {
                    search.estimates(work).await
                }
                _ => Vec::new(),
            });
        }
        let keys = is_key.then_some(keys);
        papers.push(Shared::new(Printed { worksheet, student, variants, estimates, keys }));
    }
    Ok(papers)
}
