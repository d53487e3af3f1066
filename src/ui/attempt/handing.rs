//! Handing in: a score to the course platform if there is one, and otherwise a file.

use std::rc::Rc;

use yew::prelude::*;

use crate::course::marking::{self, out_of};
use crate::host::platform::connection;
use crate::host::runner::Runner;
use crate::host::{clock, files};
use crate::state::Action;
use crate::state::attempt::{Attempt, AttemptAction, Role};
use crate::state::progress::Progress;
use crate::text::words::file_stem;
use crate::ui::controls::{self, Button, CopyButton, Headline, Tone};
use crate::ui::hooks::{Task, use_dispatch, use_request};

#[derive(Properties, PartialEq)]
pub(super) struct HandInProps {
    pub attempt: Rc<Attempt>,
}

#[component]
pub(super) fn HandIn(HandInProps { attempt }: &HandInProps) -> Html {
    let attempt = attempt.clone();
    match connection().platform().filter(|_| attempt.role == Role::Student) {
        Some(_) => html! { <ToPlatform {attempt} /> },
        None => html! { <AsFile {attempt} /> },
    }
}

fn changed_since(attempt: &Attempt) -> Html {
    let has_changed = |work: &Progress| work.handed_in.is_some_and(|then| then != work.checksum());
    html! {
        if attempt.progress.as_deref().is_some_and(has_changed) {
            <Headline tone={Tone::Warning} title="Your answers have changed.">
                { "What you handed in is out of date, so hand in again." }
            </Headline>
        }
    }
}

#[component]
fn AsFile(HandInProps { attempt }: &HandInProps) -> Html {
    let mut submission = attempt.submission();
    submission.saved.clone_from(&use_memo(submission.answers.clone(), |_| clock::timestamp()));
    let name =
        file_stem(&format!("{} {}", attempt.worksheet.title, submission.student.id())) + ".json";
    let text: Rc<str> = submission.to_json(&attempt.worksheet).into();
    let onclick = use_dispatch().reading({
        let name = name.clone();
        let text = text.clone();
        move |_| {
            files::download(&name, &text);
            Some(AttemptAction::HandIn)
        }
    });
    let value = text.clone();
    html! {
        <section>
            { changed_since(attempt) }
            <p>
                { "Your answers go in one small file, under the ID " }
                <b>{ submission.student.id() }</b>
                { ". Save it, and upload it where your course asks. This page sends nothing." }
            </p>
            <button type="button" class="primary" {onclick}>{ "Save the file to hand in" }</button>
            if attempt.hand_ins > 0 {
                <Headline tone={Tone::Good} title={format!("Saving {name}.")}>
                    { "Now upload it to your course." }
                </Headline>
            }
            <details open={attempt.hand_ins > 0}>
                <summary>{ "No file? Hand in this text instead" }</summary>
                <textarea class="code" aria-label="Your answers" readonly=true {value} />
                <CopyButton label="Copy the text" {text} />
            </details>
        </section>
    }
}

/// A lesson reports as soon as its end is reached. Homework waits to be handed in.
#[component]
fn ToPlatform(HandInProps { attempt }: &HandInProps) -> Html {
    let is_due = attempt.hand_ins > 0 || attempt.worksheet.is_lesson();
    let assigned = attempt.assigned.clone().filter(|_| is_due);
    let order = assigned.map(|assigned| (assigned, attempt.submission(), attempt.hand_ins));
    let may_lower = !attempt.progress.as_deref().is_some_and(Progress::lacks_answers)
        && !attempt.worksheet.is_lesson();
    let report = use_request(order, async move |(assigned, submission, _), work| {
        let worksheet = &assigned.master.worksheet;
        let marks = marking::mark(&assigned.master, &submission, Runner::new, work).await.ok();
        let marks = marks.filter(|marks| marks.failure().is_none());
        let (Some(marks), Some(platform)) = (marks, connection().platform()) else { return false };
        let share = match out_of(worksheet) {
            0.0 => 1.0,
            most => marks.total(worksheet) / most,
        };
        platform.report(100.0 * share, may_lower)
    });
    let again = |label: &'static str| {
        let action = Action::from(AttemptAction::HandIn);
        html! { <Button class="primary" {action}>{ label }</Button> }
    };
    html! {
        <section role="status">
            { changed_since(attempt) }
            { match report {
                None => again("Hand in"),
                Some(Task::Running { percent }) => html! {
                    <controls::Progress doing="Handing in" {percent} />
                },
                Some(Task::Done(true)) => html! {
                    <Headline tone={Tone::Good} title="Handed in.">
                        { "The course platform has your score." }
                    </Headline>
                },
                Some(Task::Done(false)) => html! {
                    <>
                        <Headline tone={Tone::Bad} title="The platform has not got your score.">
                            { "Try again, or give your instructor the file below." }
                        </Headline>
                        { again("Try again") }
                        <AsFile attempt={attempt.clone()} />
                    </>
                },
            } }
        </section>
    }
}
