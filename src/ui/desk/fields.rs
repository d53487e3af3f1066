//! The fields of the chosen step.

use std::rc::Rc;

use strum::VariantArray;
use yew::prelude::*;

use super::entries::{entry, number, passage, switch};
use super::programming;
use crate::course::tasks::expansions;
use crate::formats::Scenario;
use crate::formats::worksheet::{ChoiceTask, Step, Task, TaskKind};
use crate::search::{Algorithm, Strategy, TieRule, Ties};
use crate::state::Action;
use crate::state::desk::{Checked, Desk, Edit};
use crate::text::own::letter;
use crate::text::search::{algorithms, conventions};
use crate::ui::bridge::notation;
use crate::ui::controls::{Checkbox, Select, choices};
use crate::ui::search::panes::switches;

const UNSAID: &str = "As a lesson, this step says more once it is answered. Homework leaves that \
    out, so check that later steps do not rely on it.";

const IN_WORDS: &str = "Say it in words in your text, and name there each symbol that it needs.";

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
        TaskKind::Path => "Which path does it return?",
        TaskKind::Estimates => "Judge the estimates",
        TaskKind::Program => "Write a program",
        TaskKind::Validity => "Is it valid?",
        TaskKind::Models => "Count the models",
        TaskKind::Cnf => "Convert to CNF",
        TaskKind::Formalise => "Write it in logic",
        TaskKind::Choice => "Your own: a choice",
        TaskKind::Number => "Your own: a number",
        TaskKind::Text => "Your own: a few lines",
    }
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
        Task::Schedule | Task::Explore | Task::SafeSquares(_) | Task::Estimates => html! {},
        Task::Models | Task::Text => html! {},
        Task::Formalise(key) => {
            let key = key.clone().unwrap_or_default();
            let field = entry("The key, with ~ & | => <=>", key, "", Edit::Sentence);
            html! { <>{ field }<p class="small">{ IN_WORDS }</p></> }
        }
        Task::Choice(task) => choice_fields(task),
        Task::Number(_) => html! {
            <>
                { number(desk, Checked::Key, "The key", 0) }
                { number(desk, Checked::Within, "Within", 0) }
            </>
        },
        Task::Entails(_)
        | Task::Resolution(_)
        | Task::Chance(_)
        | Task::Validity(_)
        | Task::Cnf(_) => {
            let example = match &*step.scenario {
                Scenario::Cave(cave) => {
                    format!("such as ~P{}", cave.setting().label(cave.gold()))
                }
                _ => String::new(),
            };
            let sentence = task.sentence().cloned().unwrap_or_default();
            entry("Sentence, with ~ & | => <=>", sentence, example, Edit::Sentence)
        }
        Task::Expansions(task) => {
            let ties = (task.rule == TieRule::Strict).then_some(task.strategy.ties);
            let has_formula = task.strategy.algorithm.is_informed()
                && matches!(*step.scenario, Scenario::Bridge(_));
            let offered = [None, Some(Ties::Oldest), Some(Ties::Name)];
            html! {
                <>
                    { search_fields(task.strategy, &offered, ties) }
                    if has_formula {
                        { entry("Heuristic", task.heuristic.clone(), "", Edit::Heuristic) }
                        { help }
                    }
                    { number(desk, Checked::Count, "States to list", expansions::USUAL_COUNT) }
                </>
            }
        }
        Task::Path(strategy) => {
            search_fields(*strategy, &[Some(Ties::Oldest), Some(Ties::Name)], Some(strategy.ties))
        }
        Task::Heuristic(task) => html! {
            <>{ entry("At least as good as", task.beat.clone(), "", Edit::Beat) }{ help }</>
        },
        Task::Program(task) => programming::fields(desk, step, task),
    }
}

fn choice_fields(ChoiceTask { choices, key }: &ChoiceTask) -> Html {
    let tick = |(position, text): (usize, &Rc<str>)| {
        let checked = key.as_ref().is_some_and(|key| key.contains(&position));
        let label = format!("{} is right: {text}", letter(position));
        let toggle = Action::from(Edit::Tick(position));
        html! { if checked || !text.trim().is_empty() { <Checkbox {label} {checked} {toggle} /> } }
    };
    html! {
        <>
            <div class="wording">
                { passage("Choices, a line each", &choices.join("\n").into(), "4", Edit::Choices) }
            </div>
            { for choices.iter().enumerate().map(tick) }
        </>
    }
}

fn search_fields(strategy: Strategy, offered: &[Option<Ties>], ties: Option<Ties>) -> Html {
    let pick = |algorithm| Edit::Strategy(Strategy { algorithm, ..strategy });
    let algorithms = choices(Algorithm::VARIANTS, strategy.algorithm, algorithms::name, pick);
    let name =
        |ties: Option<Ties>| ties.map_or("Whichever the student likes", conventions::ties_name);
    let ties = choices(offered, Some(ties), name, Edit::Ties);
    html! {
        <>
            <Select label="Algorithm" choices={algorithms} />
            <div class="row conventions">
                <Select label="Ties go to" choices={ties} />
                { switches(strategy, |strategy| Edit::Strategy(strategy).into()) }
            </div>
        </>
    }
}
