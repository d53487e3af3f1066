//! The fields of a program task: its starter, its puzzles, how it is marked, and its model.

use std::rc::Rc;

use strum::VariantArray;
use web_sys::File;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::entries::{number, passage, switch};
use crate::course::battery::USUAL_COUNT;
use crate::course::exercise::Exercise;
use crate::course::gathering::gather;
use crate::course::shelving;
use crate::formats::Scenario;
use crate::formats::program::Language;
use crate::formats::scenario::PuzzleKind;
use crate::formats::worksheet::{ProgramTask, Step};
use crate::host::files;
use crate::host::slices::Job;
use crate::search::Algorithm;
use crate::state::desk::{Checked, Desk, DeskAction, Edit, Shelf};
use crate::state::{Action, Notice};
use crate::text::graph;
use crate::text::search::algorithms;
use crate::text::words::{counted, listed, sentence};
use crate::ui::cave::Portrait;
use crate::ui::code::{ProgramPicker, language_name};
use crate::ui::controls::{Button, IconButton, Pager, Picker, Refusal, Select, choices};
use crate::ui::hooks::use_dispatch;
use crate::wumpus::Rules;

const PUZZLES_A_PAGE: usize = 8;

pub(super) fn shelf_name(shelf: Shelf) -> &'static str {
    match shelf {
        Shelf::Open => "test puzzle",
        Shelf::Secret => "secret puzzle",
    }
}

pub(super) fn fields(desk: &Desk, step: &Step, task: &ProgramTask) -> Html {
    let is_possible = |language: &Language| Exercise::of(&step.scenario, *language).is_ok();
    let languages = Vec::from_iter(Language::VARIANTS.iter().copied().filter(is_possible));
    let held = choices(Algorithm::VARIANTS, task.algorithm, algorithms::name, Edit::Algorithm);
    let choices = choices(&languages, task.language, language_name, Edit::Language);
    let exercise = Exercise::nearest(&step.scenario, task.language);
    let (starter, error) = desk.checked(Checked::Starter);
    html! {
        <>
            <Select label="Language" {choices} />
            if exercise.puzzle() == PuzzleKind::Graph {
                <Select label="Algorithm" choices={held} />
            }
            { passage("Starter", &starter, "7", |text| Edit::Checked(Checked::Starter, text)) }
            if let Some(error) = error { <Refusal {error} /> }
            { number(desk, Checked::Count, "Puzzles to draw at random", USUAL_COUNT) }
            for shelf in [Shelf::Open, Shelf::Secret] {
                <Puzzles {shelf} puzzles={shelf.of(task).clone()} like={step.scenario.clone()} />
            }
            if exercise.rules() == Some(Rules::Textbook) || task.scores.is_some() {
                { switch("Mark by mean score", task.scores.is_some(), Edit::MarkByScore) }
            }
            if task.scores.is_some() {
                <div class="pair">
                    { number(desk, Checked::LowScore, "No marks at", 0) }
                    { number(desk, Checked::HighScore, "Full marks at", 0) }
                </div>
            }
            { model(desk, task, exercise) }
        </>
    }
}

fn model(desk: &Desk, task: &ProgramTask, exercise: Exercise) -> Html {
    const LABEL: &str = "Model program, for the key";
    let (text, error) = desk.checked(Checked::Model);
    let others = Vec::from_iter(task.model.iter().flat_map(|model| model.files.keys()));
    let take = move |files| match gather(&files, &[exercise]) {
        Ok(program) => Edit::Model(Some(program)).into(),
        Err(error) => Action::Notify(Some(error.into())),
    };
    html! {
        <div>
            { passage(LABEL, &text, "4", |text| Edit::Checked(Checked::Model, text)) }
            if let Some(error) = error { <Refusal {error} /> }
            if !others.is_empty() {
                <p class="small">{ format!("With {}.", listed(others, "and")) }</p>
            }
            <div class="row links">
                <ProgramPicker label="Open its files" {take} />
                if task.model.is_some() {
                    <Button class="link" action={Action::from(Edit::Model(None))}>
                        { "Remove the model" }
                    </Button>
                }
            </div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct PuzzlesProps {
    shelf: Shelf,
    puzzles: Rc<[Rc<Scenario>]>,
    like: Rc<Scenario>,
}

#[component]
fn Puzzles(&PuzzlesProps { shelf, ref puzzles, ref like }: &PuzzlesProps) -> Html {
    let dispatch = use_dispatch();
    let turned = use_state_eq(|| 0);
    let refused = use_state_eq(Vec::new);
    let on_choose = Callback::from({
        let (like, refused) = (like.clone(), refused.setter());
        move |chosen: Vec<File>| {
            let (like, refused, dispatch) = (like.clone(), refused.clone(), dispatch.clone());
            let reading = Job::new(async move |work| {
                shelving::read(files::read_all(&chosen).await?, &like, work).await
            });
            spawn_local(async move {
                match reading.finish().await {
                    Ok((puzzles, faults)) => {
                        refused.set(faults);
                        puzzles
                            .first()
                            .inspect(|_| dispatch.send(Edit::AddPuzzles(shelf, puzzles.clone())));
                    }
                    Err(error) => dispatch.send(Action::Notify(Some(Notice::from(error)))),
                }
            });
        }
    });
    let count = puzzles.len();
    let page = (*turned).min(count.saturating_sub(1) / PUZZLES_A_PAGE);
    let shown = puzzles.iter().enumerate().skip(page * PUZZLES_A_PAGE).take(PUZZLES_A_PAGE);
    let on_turn = turned.setter().to_callback();
    let remove = |index| Action::from(Edit::RemovePuzzle(shelf, index));
    let (title, who) = match shelf {
        Shelf::Open => ("Your own test puzzles", "Students' Test tries these too."),
        Shelf::Secret => ("Secret puzzles", "Only your own copy has these."),
    };
    html! {
        <div class="shelf" role="group" aria-label={title}>
            <p><b>{ format!("{title}: {count}") }</b>{ " " }<span class="small">{ who }</span></p>
            <ul>
                for (index, puzzle) in shown {
                    <li>
                        { thumbnail(puzzle) }
                        <IconButton
                            icon="i-close"
                            label={format!("Remove {} {}", shelf_name(shelf), index + 1)}
                            action={remove(Some(index))}
                        />
                    </li>
                }
            </ul>
            <div class="row links">
                <Button class="link" action={Action::from(DeskAction::CollectPuzzles(shelf))}>
                    { "Add from the page" }
                </Button>
                <Picker on_choose={&on_choose}>{ "Add files" }</Picker>
                <Picker is_for_folder=true {on_choose}>{ "Add a folder" }</Picker>
                if count > 1 {
                    <Button class="link" action={remove(None)}>{ "Remove all" }</Button>
                }
                <Pager items="puzzles" {count} per_page={PUZZLES_A_PAGE} {page} {on_turn} />
            </div>
            if !refused.is_empty() {
                <details class="problems" open=true>
                    <summary>{ counted(refused.len(), "file") + " left out" }</summary>
                    <ul tabindex="0">
                        for (name, why) in refused.iter() {
                            <li><b>{ name }</b>{ " " }{ sentence(why) }</li>
                        }
                    </ul>
                </details>
            }
        </div>
    }
}

fn thumbnail(puzzle: &Scenario) -> Html {
    match puzzle {
        Scenario::Cave(cave) => html! { <Portrait cave={Rc::new(cave.clone())} /> },
        Scenario::Graph(graph) => html! { <p class="small">{ graph::size(graph) }</p> },
        Scenario::Sentences(_) => html! {},
        Scenario::Bridge(bridge) => {
            let times = listed(bridge.toys().iter().map(|toy| toy.time()), "and");
            let limit = bridge.limit().map_or("no limit".into(), |limit| format!("limit {limit}"));
            html! { <p class="small">{ format!("{times}; {limit}") }</p> }
        }
    }
}
