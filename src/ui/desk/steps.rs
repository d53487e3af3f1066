//! Steps: the worksheet's outline, beside the chosen step.

use std::rc::Rc;

use strum::VariantArray;
use yew::prelude::*;

use super::entries::{entry, option_entry};
use super::fields::{step_fields, task_name};
use super::props::DeskProps;
use super::review::{Findings, Flag};
use crate::formats::student::Student;
use crate::formats::worksheet::{Feedback, Step, Worksheet};
use crate::state::Action;
use crate::state::attempt::Attempt;
use crate::state::desk::{Desk, DeskAction, Tab};
use crate::text::marks::worth;
use crate::ui::controls::{Button, Icon, IconButton, Select, choices};
use crate::ui::shell::{mode_name, puzzle_name};

const USUAL_STUDENT: &str = "s123";
/// How much of a step's text names it, in characters.
const GIST: usize = 80;

#[component]
pub(super) fn Steps(DeskProps { desk }: &DeskProps) -> Html {
    let worksheet = &desk.worksheet;
    let feedback =
        choices(Feedback::VARIANTS, worksheet.feedback, feedback_name, DeskAction::Feedback);
    html! {
        <div class="making">
            <section aria-label="The worksheet">
                { entry("Title", worksheet.title.clone(), "such as Week 3", DeskAction::Title) }
                <Select label="Kind" choices={feedback} />
                <p class="small">{ feedback_terms(worksheet.feedback) }</p>
                if !worksheet.steps.is_empty() { { preview(desk) } }
                <ol class="outline" aria-label="Steps">
                    for index in 0..worksheet.steps.len() {
                        <li>{ line(worksheet, index, index == desk.chosen()) }</li>
                    }
                </ol>
                if !worksheet.steps.is_empty() {
                    <Button action={Action::from(DeskAction::Collect)}>
                        <Icon name="i-plus" />
                        { "Set up another step" }
                    </Button>
                    <Button action={Action::from(DeskAction::AddQuestion)}>
                        <Icon name="i-plus" />
                        { "A question with no puzzle" }
                    </Button>
                }
            </section>
            if let Some(step) = desk.step() { { editor(desk, step) } } else { { welcome() } }
        </div>
    }
}

fn feedback_name(feedback: Feedback) -> &'static str {
    match feedback {
        Feedback::Lesson => "Lesson",
        Feedback::AtOnce => "Homework, marked at once",
        Feedback::InMarking => "Homework, marked later",
    }
}

pub(super) fn feedback_terms(feedback: Feedback) -> &'static str {
    match feedback {
        Feedback::Lesson => "A lesson: students may try again, and may ask to see each answer.",
        Feedback::AtOnce => "Homework: students get one try at each task, and its mark at once.",
        Feedback::InMarking => "Homework: students hear nothing until you mark it.",
    }
}

fn welcome() -> Html {
    html! {
        <div class="message">
            <h2>{ "A worksheet is a list of steps." }</h2>
            <p>
                { "Each has some text, a puzzle in a view of your choice, and perhaps a task. It \
                   can be a lesson, a lecture, self-marking homework, or an exam with its key." }
            </p>
            <div class="row">
                <Button class="primary" action={Action::from(DeskAction::Collect)}>
                    { "Set up the first step" }
                </Button>
                <Button action={Action::from(DeskAction::AddQuestion)}>
                    { "A question with no puzzle" }
                </Button>
                <Button action={Action::from(DeskAction::Show(Tab::Others))}>
                    { "Start from a lesson or a file" }
                </Button>
            </div>
        </div>
    }
}

fn line(worksheet: &Rc<Worksheet>, index: usize, is_pressed: bool) -> Html {
    let step = &worksheet.steps[index];
    let puzzle = step.has_puzzle().then(|| puzzle_name(step.scenario.puzzle()).to_owned());
    let mut facts = Vec::from_iter(puzzle);
    match step.kind() {
        Some(task) => facts.extend([task_name(task).into(), worth(step.points)]),
        None => facts.push(mode_name(step.view().mode, step.scenario.puzzle()).into()),
    }
    facts.extend(step.vary.then(|| "varied".into()));
    let gist: String =
        step.text.replace("**", "").replace(['`', '#', '\\'], "").chars().take(GIST).collect();
    html! {
        <Button action={Action::from(DeskAction::Choose(index))} {is_pressed}>
            <b>{ index + 1 }</b>
            <span>
                <span>{ if gist.trim().is_empty() { "No text yet".into() } else { gist } }</span>
                <span class="small">{ facts.join(" · ") }</span>
            </span>
            <Flag worksheet={worksheet.clone()} {index} />
        </Button>
    }
}

fn preview(desk: &Desk) -> Html {
    let id = desk.preview_as.clone();
    let typed = Student::new(&id).or_else(|_| Student::new(USUAL_STUDENT));
    let mut worksheet = desk.worksheet.clone();
    if worksheet.title.trim().is_empty() {
        Rc::make_mut(&mut worksheet).title = "Untitled".into();
    }
    let attempt = Attempt::preview(worksheet, typed.unwrap_or_default(), desk.chosen());
    html! {
        <div class="row copyable">
            { option_entry("As the student", id, USUAL_STUDENT, DeskAction::PreviewAs) }
            <Button action={Action::from(attempt)}><Icon name="i-play" />{ "Preview" }</Button>
        </div>
    }
}

fn editor(desk: &Desk, step: &Rc<Step>) -> Html {
    let index = desk.chosen();
    let count = desk.worksheet.steps.len();
    let move_to = |place: Option<usize>| place.map(|place| Action::from(DeskAction::MoveTo(place)));
    let button = |action: DeskAction, label: &'static str| {
        html! { <Button action={Action::from(action)}>{ label }</Button> }
    };
    html! {
        <section class="chosen-step" aria-label="The chosen step">
            <div class="heading">
                <h2>{ format!("Step {}", index + 1) }</h2>
                <div class="row">
                    <IconButton
                        icon="i-left"
                        label="Move earlier"
                        class="upright"
                        action={move_to(index.checked_sub(1))}
                    />
                    <IconButton
                        icon="i-right"
                        label="Move later"
                        class="upright"
                        action={move_to(Some(index + 1).filter(|&later| later < count))}
                    />
                    { button(DeskAction::Duplicate, "Duplicate") }
                    { button(DeskAction::Remove, "Remove") }
                </div>
            </div>
            <div class="columns">
                <div class="parts">{ step_fields(desk, step) }</div>
                <div class="parts">
                    <Findings worksheet={desk.worksheet.clone()} {index} />
                    { button(DeskAction::Revisit, "Change the puzzle or view") }
                </div>
            </div>
        </section>
    }
}
