//! Going through a worksheet: saying who you are, one step at a time, and the closing page.

mod brief;
mod closing;
mod entrance;
mod handing;
mod header;
mod marker;
mod overriding;
mod own;
mod platform;
mod receipt;

use std::rc::Rc;

use yew::prelude::*;

use super::controls::{Progress, Refusal};
use super::hooks::{Task, TurnsPages, use_dispatch, use_request};
use super::my_work::alerts;
use crate::course::variants::Master;
use crate::error::Error;
use crate::host::dom;
use crate::shared::Shared;
use crate::state::Session;
use crate::state::attempt::{Assigned, Attempt, AttemptAction, Role};
use brief::Briefing;
use closing::Closing;
use entrance::entrance;
use header::header;
pub(super) use overriding::Overriding;
pub(super) use own::own_question;
use platform::use_platform;

#[derive(Properties, PartialEq)]
pub(super) struct AttemptPageProps {
    pub session: Session,
    pub attempt: Rc<Attempt>,
    /// The puzzle, in the step's view.
    pub children: Html,
}

#[component]
pub(super) fn AttemptPage(props: &AttemptPageProps) -> Html {
    let AttemptPageProps { session, attempt, children } = props;
    let drawing = use_assignment(attempt);
    let dealings = use_platform(attempt);
    use_top_of_step(attempt.assigned.as_ref().map(|_| attempt.step()));
    let is_lecture = session.is_lecture;
    let overrides = session.desk.class.overrides.clone();
    let body = match drawing {
        _ if attempt.student.is_none() => entrance(attempt),
        Some(Task::Done(Some(error))) => html! {
            <main class="message">
                <h2>
                    { "This worksheet has a fault." }
                    if attempt.role == Role::Student { { " Please tell whoever set it." } }
                </h2>
                <Refusal {error} />
            </main>
        },
        Some(Task::Running { percent }) => html! {
            <main class="message"><Progress doing="Setting out the steps" {percent} /></main>
        },
        _ if attempt.assigned.is_none() => html! {},
        _ if attempt.variant().is_none() => {
            html! { <Closing attempt={attempt.clone()} {is_lecture} dealings={dealings.clone()} /> }
        }
        _ => html! {
            <Briefing key={attempt.step()} attempt={attempt.clone()} {is_lecture} {overrides}>
                { children.clone() }
            </Briefing>
        },
    };
    html! {
        <ContextProvider<TurnsPages> context={TurnsPages(is_lecture)}>
            { header(session, attempt, dealings.warning) }
            { alerts(session) }
            { body }
        </ContextProvider<TurnsPages>>
    }
}

/// Draws the student's variants, once their work has been read. There is no task after that.
#[hook]
fn use_assignment(attempt: &Rc<Attempt>) -> Option<Task<Option<Error>>> {
    let dispatch = use_dispatch();
    let is_due = attempt.progress.is_some() && attempt.assigned.is_none();
    let wanted = attempt
        .student
        .clone()
        .filter(|_| is_due)
        .map(|student| (attempt.worksheet.clone(), student));
    use_request(wanted, async move |(worksheet, student), work| {
        let begun = async {
            let master = Master::of(worksheet, work).await?;
            let variants = master.assign(&student, work).await?;
            dispatch.send(AttemptAction::Begin(Shared::new(Assigned {
                master,
                student,
                variants,
            })));
            Ok::<(), Error>(())
        };
        begun.await.err()
    })
}

/// Each step is read from its top, however far the view before it was scrolled. The button that
/// turned to it went with the last step, so the focus moves to its text.
#[hook]
fn use_top_of_step(step: Option<usize>) {
    let earlier = use_mut_ref(|| None);
    use_effect_with(step, move |&step| {
        dom::scroll_to_top();
        if earlier.replace(step).is_some() {
            dom::focus_first(".brief");
        }
    });
}
