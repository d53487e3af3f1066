//! Going through a worksheet: saying who you are, one step at a time, and the closing page.

mod brief;
mod closing;
mod entrance;
mod handing;
mod header;
mod platform;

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
use crate::state::sitting::{Assigned, Sitting, SittingAction};
use brief::Briefing;
use closing::Closing;
use entrance::entrance;
use header::header;
use platform::use_platform;

#[derive(Properties, PartialEq)]
pub(super) struct SittingPageProps {
    pub session: Session,
    pub sitting: Rc<Sitting>,
    /// The puzzle, in the step's view.
    pub children: Html,
}

#[component]
pub(super) fn SittingPage(props: &SittingPageProps) -> Html {
    let SittingPageProps { session, sitting, children } = props;
    let (drawing, warning) = (use_assignment(sitting), use_platform(sitting));
    use_top_of_step(sitting.assigned.as_ref().map(|_| sitting.step()));
    let is_lecture = session.is_lecture;
    let body = match drawing {
        _ if sitting.student.is_none() => entrance(sitting),
        Some(Task::Done(Some(error))) => html! {
            <main class="message">
                <h2>{ "This worksheet has a fault. Please tell whoever set it." }</h2>
                <Refusal {error} />
            </main>
        },
        Some(Task::Running { percent }) => html! {
            <main class="message"><Progress doing="Setting out the steps" {percent} /></main>
        },
        _ if sitting.assigned.is_none() => html! {},
        _ if sitting.variant().is_none() => {
            html! { <Closing sitting={sitting.clone()} {is_lecture} /> }
        }
        _ => html! {
            <Briefing key={sitting.step()} sitting={sitting.clone()} {is_lecture}>
                { children.clone() }
            </Briefing>
        },
    };
    html! {
        <ContextProvider<TurnsPages> context={TurnsPages(is_lecture)}>
            { header(session, sitting, warning) }
            { alerts(session) }
            { body }
        </ContextProvider<TurnsPages>>
    }
}

/// Draws the student's variants, once their work has been read. There is no task after that.
#[hook]
fn use_assignment(sitting: &Rc<Sitting>) -> Option<Task<Option<Error>>> {
    let dispatch = use_dispatch();
    let is_due = sitting.progress.is_some() && sitting.assigned.is_none();
    let wanted = sitting
        .student
        .clone()
        .filter(|_| is_due)
        .map(|student| (sitting.worksheet.clone(), student));
    use_request(wanted, async move |(worksheet, student), work| {
        let begun = async {
            let master = Master::of(worksheet, work).await?;
            let variants = master.assign(&student, work).await?;
            dispatch.send(SittingAction::Begin(Shared::new(Assigned {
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
