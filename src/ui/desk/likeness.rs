//! Programs that are alike: the pairs, and two side by side.

use std::rc::Rc;

use yew::prelude::*;

use crate::course::likeness::{Likeness, MOST_PAIRS, Pair};
use crate::course::register::Register;
use crate::course::tasks::program;
use crate::formats::program::Program;
use crate::shared::Shared;
use crate::state::Action;
use crate::state::desk::{MarkingAction, Study};
use crate::text::words::counted;
use crate::ui::controls::{Button, Headline, Pager, Progress};
use crate::ui::hooks::{Task, use_request};

const PAIRS_A_PAGE: usize = 12;
const MOST_LINES: usize = 2_000;
const CAUTION: &str = "Short or right programs are often alike by chance, and a class may have \
    been shown the same code. Names, comments, layout and the starter do not count.";

#[derive(Properties, PartialEq)]
pub(super) struct AlikeProps {
    pub register: Shared<Register>,
    pub index: usize,
}

type Programs = Rc<[Option<Program>]>;

#[hook]
fn use_likeness(
    register: &Shared<Register>,
    index: usize,
) -> (Programs, Option<Task<Shared<Likeness>>>) {
    let programs = use_memo((register.clone(), index), |(register, index)| {
        Programs::from(register.programs(*index))
    });
    let step = &register.worksheet.steps[index];
    let starter = step.program_task().map(|task| program::starter(&step.scenario, task));
    let inputs = starter.map(|starter| ((*programs).clone(), starter));
    let task = use_request(inputs, async |(programs, starter), work| {
        Shared::new(Likeness::of(&programs, &starter, work).await)
    });
    ((*programs).clone(), task)
}

fn tally(pairs: usize) -> String {
    let more = if pairs == MOST_PAIRS { "At least " } else { "" };
    format!(
        "{more}{} of programs {} alike",
        counted(pairs, "pair"),
        if pairs == 1 { "is" } else { "are" }
    )
}

#[component]
pub(super) fn AlikeLink(&AlikeProps { ref register, index }: &AlikeProps) -> Html {
    let study = Study::Likeness(register.worksheet.steps[index].id.clone());
    match use_likeness(register, index).1 {
        Some(Task::Done(likeness)) if likeness.pairs.is_empty() => {
            "No two programs are alike.".into()
        }
        Some(Task::Done(likeness)) => html! {
            <Button class="link" action={Action::from(MarkingAction::Study(Some(study)))}>
                { tally(likeness.pairs.len()) }
            </Button>
        },
        _ => "Comparing the programs…".into(),
    }
}

#[component]
pub(super) fn Alike(&AlikeProps { ref register, index }: &AlikeProps) -> Html {
    let chosen = use_state_eq(|| 0);
    let (programs, likeness) = use_likeness(register, index);
    let likeness = match likeness {
        Some(Task::Done(likeness)) => likeness,
        Some(Task::Running { percent }) => {
            return html! { <Progress doing="Comparing" {percent} /> };
        }
        None => return html! {},
    };
    let choose = chosen.setter().to_callback();
    let count = likeness.pairs.len();
    let page = *chosen / PAIRS_A_PAGE;
    let name = |script: usize| register.scripts[script].submission.student.id();
    let button = |(at, &Pair { scripts: [one, other], percent }): (usize, &Pair)| {
        let onclick = choose.reform(move |_| at);
        html! {
            <button type="button" aria-pressed={(at == *chosen).to_string()} {onclick}>
                <span>{ format!("{} and {}", name(one), name(other)) }</span>
                <b>{ format!("{percent}%") }</b>
            </button>
        }
    };
    let side = |one: usize, other: usize| {
        let (program, other) = programs[one].as_ref().zip(programs[other].as_ref())?;
        let shared = likeness.shared_lines(program, other);
        let listing = program.listing();
        let line = |(number, text): (usize, &str)| match shared.contains(&number) {
            true => html! { <><mark>{ text }</mark>{ "\n" }</> },
            false => format!("{text}\n").into(),
        };
        Some(html! {
            <figure>
                <figcaption><b>{ name(one) }</b></figcaption>
                <pre class="code" tabindex="0">
                    { for (1..=MOST_LINES).zip(listing.lines()).map(line) }
                </pre>
            </figure>
        })
    };
    let on_turn = choose.reform(|page| page * PAIRS_A_PAGE);
    let shown = likeness.pairs.iter().enumerate().skip(page * PAIRS_A_PAGE).take(PAIRS_A_PAGE);
    html! {
        <>
            <div class="heading">
                <h2>{ format!("Step {}: {}", index + 1, tally(count)) }</h2>
                <Pager items="pairs" {count} per_page={PAIRS_A_PAGE} {page} {on_turn} />
            </div>
            <Headline title="This is a reason to look, not a verdict.">{ CAUTION }</Headline>
            <div class="choices pairs" role="group" aria-label="Pairs">
                { for shown.map(button) }
            </div>
            if let Some(&Pair { scripts: [one, other], .. }) = likeness.pairs.get(*chosen) {
                <p class="small">{ "The lines that they share are marked." }</p>
                <div class="side-by-side">{ side(one, other) }{ side(other, one) }</div>
            }
        </>
    }
}
