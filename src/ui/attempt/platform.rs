//! A course platform: who it says the student is, what it has kept, and sending it their work.

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use yew::prelude::*;

use super::marker::mark_all;
use crate::course::marking::{Markbook, out_of};
use crate::host::platform::{Connection, Platform, Taken, connection};
use crate::state::Action;
use crate::state::attempt::{Assigned, Attempt, AttemptAction, Identity, Role};
use crate::state::progress::Progress;
use crate::ui::hooks::{Task, use_dispatch, use_request};
use crate::work::Work;

const NO_PLATFORM: &str = "The course platform did not answer, so it will get no score. Open this \
    again from the course, or hand in the file at the end.";
const NOT_TAKEN: &str =
    "The course platform has not taken your latest work. It will be sent again.";
const PART_TAKEN: &str = "Until you hand in, your longest answers are kept only in this browser, \
    so hand in from here.";
const READ_ONLY: &str = "This is a review or a preview, so nothing can be answered or handed in.";
const NO_CREDIT: &str = "This is a review or a preview, so the course platform is sent nothing.";

/// How far work that is due to the platform has got.
#[derive(Clone, PartialEq)]
pub(super) enum Delivery {
    Sending {
        percent: usize,
    },
    /// The platform said that it took it, which is no proof.
    Sent,
    /// The platform had it when it was launched.
    Arrived,
    /// It had what was handed in from another browser, before this reached it.
    Overtaken,
    Refused,
    /// The answers were sent, and this is why there is no score.
    Unscored(String),
    /// The answers were sent. The score depends on secret puzzles, which the instructor has.
    Deferred,
    /// It was handed in from another browser, which has its longest answers.
    Elsewhere,
    /// It is a review or a preview.
    NotForCredit,
}

/// How things stand with a platform.
#[derive(Clone, PartialEq)]
pub(super) struct Dealings {
    pub warning: Option<&'static str>,
    pub delivery: Option<Delivery>,
    pub retry: Callback<()>,
}

#[hook]
pub(super) fn use_platform(attempt: &Rc<Attempt>) -> Dealings {
    let platform = connection().platform().filter(|_| attempt.role == Role::Student);
    let is_signed_in = use_identity(attempt, platform.clone());
    let progress = attempt.progress.clone().filter(|_| is_signed_in && attempt.assigned.is_some());
    let tries = use_reducer(Tries::default);
    let retry = use_callback(tries.dispatcher(), |(), tries| tries.dispatch(()));
    use_effect_with(retry.clone(), |retry| {
        let retry = retry.clone();
        let listener = EventListener::new(&window(), "online", move |_| retry.emit(()));
        move || drop(listener)
    });
    let taken = use_state_eq(|| Taken::All);
    let tell = taken.setter();
    use_effect_with((progress.clone(), tries.0), move |(progress, _)| {
        if let Some((platform, progress)) = connection().platform().zip(progress.clone()) {
            platform.keep_soon(progress, move |taken| tell.set(taken));
        }
    });
    let is_handed_in = progress.as_ref().is_some_and(|progress| progress.receipt.is_some());
    let delivery = use_delivery(attempt, progress, tries.0);
    let warning = match (connection(), *taken) {
        (Connection::Failed, _) => Some(NO_PLATFORM),
        _ if is_handed_in => None,
        _ if attempt.is_read_only => Some(READ_ONLY),
        _ if platform.is_some_and(|platform| !platform.is_for_credit) => Some(NO_CREDIT),
        (_, Taken::Part) => Some(PART_TAKEN),
        (_, Taken::Nothing) => Some(NOT_TAKEN),
        (_, Taken::All) => None,
    };
    Dealings { warning, delivery, retry }
}

#[derive(Default)]
struct Tries(usize);

impl Reducible for Tries {
    type Action = ();

    fn reduce(self: Rc<Self>, (): ()) -> Rc<Self> {
        Self(self.0 + 1).into()
    }
}

/// Takes in what the platform has kept, and says whether the work on show is its student's.
#[hook]
fn use_identity(attempt: &Attempt, platform: Option<Rc<Platform>>) -> bool {
    let dispatch = use_dispatch();
    let wanted = platform.as_ref().map(|platform| Identity {
        student: platform.student.clone(),
        platform_attempt: platform.attempt.clone(),
        is_read_only: !platform.is_for_credit && !attempt.worksheet.is_lesson(),
    });
    let is_signed_in = wanted.as_ref().is_some_and(|wanted| {
        attempt.student.as_ref().is_some_and(|student| student.key() == wanted.student.key())
            && attempt.platform_attempt == wanted.platform_attempt
            && attempt.is_read_only == wanted.is_read_only
    });
    let has_taken_in = use_state_eq(|| false);
    let taken_in = has_taken_in.setter();
    use_effect_with((attempt.worksheet.clone(), is_signed_in), move |(worksheet, is_signed_in)| {
        let Some((platform, wanted)) = platform.zip(wanted) else { return };
        let kept = platform.resumed.iter();
        let found = kept.map(|kept| kept.as_work_on(worksheet.clone(), wanted.student.clone()));
        dispatch.send(Action::TakeIn(found.collect()));
        if !is_signed_in {
            dispatch.send(AttemptAction::SignInAs(wanted));
        }
        taken_in.set(true);
    });
    is_signed_in && *has_taken_in
}

/// A lesson is due as soon as its end is reached, and homework once it is handed in. So a launch
/// that finds homework handed in and no score sends it again.
#[hook]
fn use_delivery(
    attempt: &Attempt,
    progress: Option<Rc<Progress>>,
    tries: usize,
) -> Option<Delivery> {
    let is_at_end = attempt.worksheet.is_lesson() && attempt.variant().is_none();
    let due = progress.filter(|progress| is_at_end || progress.receipt.is_some());
    let due = connection().platform().zip(due);
    let settled = due.as_ref().and_then(|(platform, progress)| match () {
        () if !is_at_end && platform.result == progress.receipt => Some(Delivery::Arrived),
        () if !is_at_end && platform.result.is_some() => Some(Delivery::Overtaken),
        () if !is_at_end
            && platform.completed == progress.receipt
            && !attempt.worksheet.marks_itself() =>
        {
            Some(Delivery::Deferred)
        }
        () if !platform.is_listening() => Some(Delivery::NotForCredit),
        () if progress.lacks_answers() && !is_at_end => Some(Delivery::Elsewhere),
        () => None,
    });
    let due = due.filter(|_| settled.is_none());
    let order = attempt.assigned.clone().filter(|_| due.is_some());
    let order = order.map(|assigned| (assigned, attempt.submission(), tries));
    let markbook = use_mut_ref(Markbook::new);
    let sending = use_request(order, async move |(assigned, ..), work| {
        let (platform, progress) = due?;
        let mut known = markbook.borrow().clone();
        let delivery = deliver(&platform, &assigned, &progress, &mut known, work).await;
        markbook.replace(known);
        Some(delivery)
    });
    settled.or(sending.and_then(|task| match task {
        Task::Running { percent } => Some(Delivery::Sending { percent }),
        Task::Done(delivery) => delivery,
    }))
}

/// The answers go first, since programs may take longer to mark than the student stays.
async fn deliver(
    platform: &Platform,
    Assigned { master, .. }: &Assigned,
    progress: &Progress,
    known: &mut Markbook,
    work: &Work,
) -> Delivery {
    let has_answers = platform.report(progress, None);
    if !master.worksheet.marks_itself() {
        return if has_answers && platform.complete() {
            Delivery::Deferred
        } else {
            Delivery::Refused
        };
    }
    let marks = mark_all(master, &progress.submission(), known, work).await;
    let share = marks.map_err(|error| error.to_string()).and_then(|marks| {
        let most = out_of(&master.worksheet);
        let share = if most > 0.0 { marks.total(&master.worksheet) / most } else { 1.0 };
        marks.failure().map_or(Ok(share), |why| Err(why.into()))
    });
    match share {
        Ok(share) if platform.report(progress, Some(100.0 * share)) => Delivery::Sent,
        Err(why) if has_answers => Delivery::Unscored(why),
        _ => Delivery::Refused,
    }
}
