//! Marks: what has been dropped in is marked at once, and again if the worksheet changes.

use std::rc::Rc;

use yew::prelude::*;

use super::afterwards::Afterwards;
use super::gradebook::Filling;
use super::intake::Intake;
use super::leaderboard::Standings;
use super::likeness::{Alike, AlikeLink};
use super::register::{Students, by_task, problems};
use super::texts::{Texts, waiting};
use crate::course::leaderboard;
use crate::course::register::{Headway, Register};
use crate::error::Error;
use crate::host::runner::Runner;
use crate::shared::Shared;
use crate::state::Action;
use crate::state::desk::{Desk, MarkingAction, Study};
use crate::state::library::Library;
use crate::text::words::{counted, file_stem, grouped};
use crate::ui::controls::{Button, Headline, Icon, Progress, Refusal, TextBox, save};
use crate::ui::hooks::{Task, use_dispatch, use_request};

#[derive(Properties, PartialEq)]
pub(super) struct MarksProps {
    pub desk: Rc<Desk>,
    pub library: Library,
}

/// How many scripts are done, and of how many.
type Tally = (usize, usize);

/// Marks whatever is due.
#[hook]
fn use_marking(desk: &Rc<Desk>) -> Option<(Task<Option<Error>>, Tally)> {
    let Desk { worksheet, class, marking, .. } = &**desk;
    let dispatch = use_dispatch();
    let tally = use_state_eq(|| (0, 0));
    let count_up = tally.setter();
    let is_due = desk.register().is_none() && !class.files.is_empty() && !marking.is_cancelled;
    let order = is_due.then(|| (worksheet.clone(), class.files.clone()));
    let desk = desk.clone();
    let task = use_request(order, async move |(worksheet, files), work| {
        let tell = |Headway { done, count, mut programs }| {
            count_up.set((done, count));
            programs.retain(|key, _| !desk.class.marks.contains_key(key));
            if !programs.is_empty() {
                dispatch.send(MarkingAction::Keep(programs));
            }
        };
        let register =
            Register::of(worksheet, &files, desk.markbook(), Runner::new, tell, work).await;
        let marked = |register| MarkingAction::Marked(files, Shared::new(register));
        register.map(|register| dispatch.send(marked(register))).err()
    });
    task.map(|task| (task, *tally))
}

#[component]
pub(super) fn Marks(MarksProps { desk, library }: &MarksProps) -> Html {
    let Desk { worksheet, class, marking: state, .. } = &**desk;
    let dispatch = use_dispatch();
    let (marking, tally) = use_marking(desk).unzip();
    let inputs = (desk.register().cloned(), class.overrides.clone(), class.gradebook.clone());
    let register = use_memo(inputs, |(register, overrides, gradebook)| {
        let gradebook = gradebook.as_ref().map(|(_, gradebook)| &**gradebook);
        register.as_ref().map(|register| Shared::new(register.reviewed(overrides, gradebook)))
    });
    let register = (*register).as_ref();
    if let Some(view) =
        register.zip(state.study.as_ref()).and_then(|(register, it)| study(desk, register, it))
    {
        return view;
    }
    let button = |action: MarkingAction, label: &'static str| {
        html! { <Button action={Action::from(action)}>{ label }</Button> }
    };
    let progress = |percent| {
        let tally = tally.filter(|&(_, count)| count > 0);
        html! {
            <>
                <Progress doing="Marking" {percent} />
                if let Some((done, count)) = tally {
                    <p aria-live="off">
                        { format!("{} of {} done", grouped(done), grouped(count)) }
                    </p>
                }
                { button(MarkingAction::Cancel, "Cancel") }
            </>
        }
    };
    let standing = match (marking, register) {
        (Some(Task::Running { percent }), _) => progress(percent),
        (Some(Task::Done(Some(error))), _) => html! { <Refusal {error} /> },
        (Some(Task::Done(None)), _) => progress(0),
        (None, Some(register)) => {
            let name = file_stem(&worksheet.title) + ".marks.csv";
            let shared = register.clone();
            let count = counted(register.scripts.len(), "submission");
            let onclick = move |_| save(&name, shared.csv().into(), &dispatch);
            html! {
                <>
                    <p><b>{ format!("{count} marked.") }</b></p>
                    <button type="button" class="primary" {onclick}>{ "Export a CSV" }</button>
                    if register.scripts.iter().any(|script| script.marks.failure().is_some()) {
                        { button(MarkingAction::Resume, "Try the unmarked again") }
                    }
                </>
            }
        }
        (None, None) => {
            html! { <><p>{ "Cancelled." }</p>{ button(MarkingAction::Resume, "Mark them") }</> }
        }
    };
    let add_typed = (!state.typed.trim().is_empty()).then(|| Action::from(MarkingAction::AddTyped));
    html! {
        <div class="leaf wide">
            <h2>{ format!("Marks for {}", worksheet.title) }</h2>
            <Intake label="Choose students' files or programs, or the platform's zip or report" />
            <details>
                <summary>{ "Paste one that was handed in as text" }</summary>
                <TextBox
                    label="A submission's text"
                    text={state.typed.clone()}
                    example=""
                    rows="3"
                    write={|text| MarkingAction::TypeSubmission(text).into()}
                />
                <Button action={add_typed}>{ "Mark it" }</Button>
            </details>
            if class.files.is_empty() {
                <Headline>
                    { "Marks are worked out here, from the answers alone. No file leaves this \
                       computer. This browser keeps them in My work, until you delete them." }
                </Headline>
            } else {
                <div class="row standing" role="status">
                    { standing }
                    { button(MarkingAction::Clear, "Clear") }
                </div>
            }
            if let Some(register) = register {
                { problems(register) }
                { waiting(register) }
                if !register.scripts.is_empty() {
                    { by_task(register, &class.overrides) }
                    { programs(register) }
                    <Students register={register.clone()} page={state.page} />
                    <Filling
                        register={register.clone()}
                        gradebook={class.gradebook.clone()}
                        options={class.options.clone()}
                        pairings={class.pairings.clone()}
                    />
                    <Afterwards
                        register={register.clone()}
                        class={class.clone()}
                        library={library.clone()}
                    />
                }
            }
        </div>
    }
}

/// What more can be seen of each program task.
fn programs(register: &Shared<Register>) -> Html {
    let steps = Vec::from_iter(
        register.worksheet.tasks().filter(|(_, step)| step.program_task().is_some()),
    );
    html! {
        if !steps.is_empty() {
            <section>
                <h2>{ "Programs" }</h2>
                for (index, step) in steps {
                    <div class="row standing">
                        <p>
                            <b>{ format!("Step {}: ", index + 1) }</b>
                            <AlikeLink register={register.clone()} {index} />
                        </p>
                        if leaderboard::is_offered(step) {
                            <Button action={open(Some(Study::Leaderboard(step.id.clone())))}>
                                { "Leaderboard" }
                            </Button>
                        }
                    </div>
                }
            </section>
        }
    }
}

fn open(study: Option<Study>) -> Action {
    MarkingAction::Study(study).into()
}

/// There is none if its step has gone.
fn study(desk: &Desk, register: &Shared<Register>, study: &Study) -> Option<Html> {
    let (Study::Leaderboard(id) | Study::Likeness(id) | Study::Texts(id)) = study;
    let index = register.worksheet.steps.iter().position(|step| step.id == *id)?;
    let register = register.clone();
    Some(html! {
        <div class="leaf wide study">
            <div class="row">
                <Button action={open(None)}><Icon name="i-left" />{ "Back to the marks" }</Button>
            </div>
            if let Study::Leaderboard(_) = study {
                <Standings {register} {index} />
            } else if let Study::Texts(_) = study {
                <Texts {register} {index} overrides={desk.class.overrides.clone()} />
            } else {
                <Alike {register} {index} />
            }
        </div>
    })
}
