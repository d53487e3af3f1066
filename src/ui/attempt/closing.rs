//! After the last step: how each one stands, and what to do next.

use std::rc::Rc;

use yew::prelude::*;

use super::handing::hand_in;
use super::header::standing_words;
use super::platform::Dealings;
use crate::course::lessons::LESSONS;
use crate::course::marking::out_of;
use crate::formats::worksheet::{Feedback, Worksheet};
use crate::host::platform::{Connection, connection};
use crate::state::Action;
use crate::state::attempt::{Attempt, AttemptAction, Role, Standing};
use crate::state::dialogs::{Dialog, DialogAction};
use crate::text::marks::{points, worth};
use crate::text::words::counted;
use crate::ui::controls::{Button, Icon};
use crate::ui::hooks::{use_page_turner, use_task};
use crate::work::Work;

#[derive(Properties, PartialEq)]
pub(super) struct ClosingProps {
    pub attempt: Rc<Attempt>,
    pub is_lecture: bool,
    pub dealings: Dealings,
}

#[component]
pub(super) fn Closing(ClosingProps { attempt, is_lecture, dealings }: &ClosingProps) -> Html {
    let go_to = |step| Action::from(AttemptAction::GoTo(step));
    use_page_turner(is_lecture.then(|| go_to(attempt.step() - 1)), None);
    let worksheet = &attempt.worksheet;
    let connection = connection();
    let sequel = use_memo(worksheet.clone(), |worksheet| sequel(worksheet));
    let unfinished =
        use_task(attempt.clone(), async |attempt, work| unfinished(&attempt, work).await);
    let standing = |index| {
        let (class, words) = match attempt.standing(index) {
            Standing::Answered if unfinished.done().is_some_and(|steps| steps.contains(&index)) => {
                ("open", "not finished")
            }
            standing => standing_words(standing),
        };
        html! { <span {class}>{ words }</span> }
    };
    let is_packaged = !matches!(connection, Connection::None);
    let may_change_id = worksheet.needs_student() && connection.platform().is_none();
    let button =
        |action: Action, label: &'static str| html! { <Button {action}>{ label }</Button> };
    html! {
        <main class="leaf">
            <h2 class="brief" tabindex="-1">
                { summary(attempt, unfinished.done().map_or(0, Vec::len)) }
            </h2>
            if worksheet.feedback == Feedback::AtOnce && !attempt.is_final() {
                <p>{ "Unchecked answers are marked too, once you hand them in." }</p>
            }
            <ul class="recap">
                for (index, _) in worksheet.tasks() {
                    <li>
                        <Button class="link" action={go_to(index)}>
                            { format!("Step {}", index + 1) }
                        </Button>
                        { standing(index) }
                    </li>
                }
            </ul>
            if (worksheet.needs_student() || is_packaged) && attempt.role != Role::Replay {
                { hand_in(attempt, dealings) }
            }
            if attempt.role == Role::Student {
                <div class="row">
                    if let Some(next) = sequel.as_ref().as_ref().filter(|_| !attempt.is_linked) {
                        <Button class="primary" action={Action::from(Attempt::new(next.clone()))}>
                            { format!("Next lesson: {}", next.title) }
                            <Icon name="i-right" />
                        </Button>
                    }
                    if worksheet.is_lesson() && !attempt.is_linked {
                        { button(DialogAction::Show(Some(Dialog::Lessons)).into(), "All lessons") }
                    }
                    if worksheet.is_lesson() {
                        { button(AttemptAction::Forget.into(), "Clear my answers") }
                    }
                    if may_change_id { { button(AttemptAction::SignOut.into(), "Use another ID") } }
                </div>
            } else if !attempt.is_linked {
                <div class="row">
                    { button(AttemptAction::Leave.into(), "Back to my worksheet") }
                </div>
            }
        </main>
    }
}

async fn unfinished(attempt: &Attempt, work: &Work) -> Vec<usize> {
    let variants = attempt.assigned.iter().flat_map(|assigned| &assigned.variants);
    let mut steps = Vec::new();
    for (index, variant) in variants.enumerate() {
        if let (Some(question), Some(answer)) = (&variant.question, attempt.entry_at(index).answer)
            && question.is_unfinished(&answer, work).await
        {
            steps.push(index);
        }
    }
    steps
}

/// Only what has been checked counts here, or this page would be a way to try answers out.
fn summary(attempt: &Attempt, unfinished: usize) -> String {
    let worksheet = &attempt.worksheet;
    let count =
        |standing| worksheet.tasks().filter(|&(at, _)| attempt.standing(at) == standing).count();
    let tasks = worksheet.tasks().count();
    let open = count(Standing::Open);
    let share = |index| attempt.entry_at(index).verdict.map_or(0.0, |verdict| verdict.share);
    let earned: f64 = worksheet.tasks().map(|(index, step)| share(index) * step.points).sum();
    match worksheet.feedback {
        _ if tasks == 0 => "That is the end.".into(),
        _ if attempt.role == Role::Replay && attempt.is_linked => {
            format!("Your answers earned {} of {}.", points(earned), worth(out_of(worksheet)))
        }
        Feedback::Lesson => {
            format!("You solved {} of {}.", count(Standing::Right), counted(tasks, "task"))
        }
        Feedback::AtOnce if attempt.role != Role::Replay => {
            format!("Your checked answers earn {} of {}.", points(earned), worth(out_of(worksheet)))
        }
        _ => format!("{} of {} answered.", tasks - open - unfinished, counted(tasks, "task")),
    }
}

/// The lesson after this one, if it is one of the page's own.
fn sequel(worksheet: &Worksheet) -> Option<Rc<Worksheet>> {
    let lessons = LESSONS.iter().filter_map(|lesson| lesson.worksheet().ok());
    lessons.skip_while(|lesson| lesson != worksheet).nth(1).map(Rc::new)
}
