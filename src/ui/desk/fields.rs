//! The fields of the chosen step.

use std::rc::Rc;

use strum::VariantArray;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::course::exercise::Exercise;
use crate::course::tasks::expansions;
use crate::course::trial;
use crate::formats::Scenario;
use crate::formats::program::Language;
use crate::formats::worksheet::{Step, Task, TaskKind};
use crate::search::{Algorithm, Strategy};
use crate::state::Action;
use crate::state::desk::{Checked, Desk, DeskAction, Edit};
use crate::text::search::algorithms;
use crate::ui::bridge::notation;
use crate::ui::code::language_name;
use crate::ui::controls::{Checkbox, Refusal, Select, TextBox, choices};
use crate::ui::hooks::{use_dispatch, use_own_undo};

const UNSAID: &str = "As a lesson, this step says more once it is answered. Homework leaves that \
    out, so check that later steps do not rely on it.";

pub(super) fn task_name(task: TaskKind) -> &'static str {
    match task {
        TaskKind::Schedule => "Find a schedule",
        TaskKind::Explore => "Explore the cave",
        TaskKind::SafeSquares => "Find the safe squares",
        TaskKind::Entails => "Is it entailed?",
        TaskKind::Resolution => "Prove it by resolution",
        TaskKind::Chance => "Work out a chance",
        TaskKind::Expansions => "Order of expansion",
        TaskKind::Heuristic => "Write a heuristic",
        TaskKind::Program => "Write a program",
    }
}

#[derive(Properties, PartialEq)]
struct LineFieldProps {
    label: &'static str,
    text: Rc<str>,
    example: AttrValue,
    write: Callback<Rc<str>, Action>,
    is_in_history: bool,
}

#[component]
fn LineField(
    LineFieldProps { label, text, example, write, is_in_history }: &LineFieldProps,
) -> Html {
    let undo = use_own_undo(text, write);
    let write = write.clone();
    let oninput = use_dispatch().reading(move |event: InputEvent| {
        Some(write.emit(event.target_dyn_into::<HtmlInputElement>()?.value().into()))
    });
    html! {
        <label class="field" onkeydown={(!is_in_history).then_some(undo)}>
            <span>{ *label }</span>
            <input placeholder={example} autocomplete="off" value={text.clone()} {oninput} />
        </label>
    }
}

/// A labelled box for one line of the worksheet.
pub(super) fn entry<A: Into<Action>>(
    label: &'static str,
    text: Rc<str>,
    example: impl Into<AttrValue>,
    write: impl Fn(Rc<str>) -> A + 'static,
) -> Html {
    let write = move |text| write(text).into();
    html! { <LineField {label} {text} example={example.into()} {write} is_in_history=true /> }
}

/// The same, for what is no part of the worksheet.
pub(super) fn option_entry(
    label: &'static str,
    text: Rc<str>,
    example: &'static str,
    write: impl Fn(Rc<str>) -> DeskAction + 'static,
) -> Html {
    let write = move |text| write(text).into();
    html! { <LineField {label} {text} {example} {write} is_in_history=false /> }
}

fn passage(
    label: &'static str,
    text: &Rc<str>,
    rows: &'static str,
    edit: fn(Rc<str>) -> Edit,
) -> Html {
    html! {
        <div class="field">
            <span>{ label }</span>
            <TextBox
                {label}
                text={text.clone()}
                example=""
                {rows}
                write={move |text| edit(text).into()}
            />
        </div>
    }
}

fn number(desk: &Desk, field: Checked, label: &'static str, usual: usize) -> Html {
    let (text, error) = desk.checked(field);
    html! {
        <div>
            { entry(label, text, usual.to_string(), move |text| Edit::Checked(field, text)) }
            if let Some(error) = error { <Refusal {error} /> }
        </div>
    }
}

fn switch(label: &'static str, checked: bool, set: impl Fn(bool) -> Edit) -> Html {
    html! { <Checkbox {label} {checked} toggle={Action::from(set(!checked))} /> }
}

pub(super) fn step_fields(desk: &Desk, step: &Step) -> Html {
    let suited = TaskKind::VARIANTS.iter().filter(|task| task.suits(step.scenario.puzzle()));
    let tasks = Vec::from_iter([None].into_iter().chain(suited.copied().map(Some)));
    let name = |task: Option<TaskKind>| task.map_or("None: just show the view", task_name);
    let is_lesson = desk.worksheet.is_lesson();
    html! {
        <>
            <div class="wording">{ passage("Text (Markdown)", &step.text, "4", Edit::Text) }</div>
            <Select label="Task" choices={choices(&tasks, Some(step.kind()), name, Edit::Task)} />
            if let Some(task) = &step.task {
                { task_fields(desk, step, task) }
                { number(desk, Checked::Points, "Points", 1) }
            } else if is_lesson {
                { switch("Students may change the set-up", step.editable, Edit::Editable) }
            }
            if step.vary || step.can_vary() {
                { switch("A different puzzle for each student", step.vary, Edit::Vary) }
            }
            if is_lesson {
                <div class="wording">
                    { passage("Said once it is answered", &step.then, "3", Edit::Then) }
                </div>
            } else if !step.then.is_empty() {
                <p class="small">{ UNSAID }</p>
            }
        </>
    }
}

fn task_fields(desk: &Desk, step: &Step, task: &Task) -> Html {
    let help = html! { <details><summary>{ "Notation" }</summary>{ notation() }</details> };
    match task {
        Task::Schedule | Task::Explore | Task::SafeSquares(_) => html! {},
        Task::Entails(task) | Task::Resolution(task) | Task::Chance(task) => {
            let example = match &*step.scenario {
                Scenario::Cave(cave) => {
                    format!("such as ~P{}", cave.setting().label(cave.gold()))
                }
                Scenario::Bridge(_) => String::new(),
            };
            entry("Sentence, with ~ & | => <=>", task.sentence.clone(), example, Edit::Sentence)
        }
        Task::Expansions(task) => {
            let strategy = task.strategy;
            let pick = |algorithm| Edit::Strategy(Strategy { algorithm, ..strategy });
            let choices = choices(Algorithm::VARIANTS, strategy.algorithm, algorithms::name, pick);
            let search_graph = |is_graph| Edit::Strategy(Strategy { is_graph, ..strategy });
            html! {
                <>
                    <Select label="Algorithm" {choices} />
                    { switch("Graph search", strategy.is_graph, search_graph) }
                    if strategy.algorithm.is_informed() {
                        { entry("Heuristic", task.heuristic.clone(), "", Edit::Heuristic) }
                        { help }
                    }
                    { number(desk, Checked::Count, "States to list", expansions::USUAL_COUNT) }
                </>
            }
        }
        Task::Heuristic(task) => html! {
            <>{ entry("At least as good as", task.beat.clone(), "", Edit::Beat) }{ help }</>
        },
        Task::Program(task) => {
            let is_possible = |language: &Language| Exercise::of(&step.scenario, *language).is_ok();
            let languages = Vec::from_iter(Language::VARIANTS.iter().copied().filter(is_possible));
            let choices = choices(&languages, task.language, language_name, Edit::Language);
            let (starter, error) = desk.checked(Checked::Starter);
            let write = |text| Edit::Checked(Checked::Starter, text);
            html! {
                <>
                    <Select label="Language" {choices} />
                    { passage("Starter", &starter, "7", write) }
                    if let Some(error) = error { <Refusal {error} /> }
                    { number(desk, Checked::Count, "Puzzles to test on", trial::USUAL_COUNT) }
                </>
            }
        }
    }
}
