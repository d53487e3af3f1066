//! Handing in: to the course platform if there is one, and otherwise as a file.

use std::rc::Rc;

use yew::prelude::*;

use super::platform::Dealings;
use super::receipt::{Confirming, receipt};
use crate::host::platform::connection;
use crate::host::{clock, files};
use crate::state::attempt::{Attempt, AttemptAction, Role};
use crate::state::progress::Progress;
use crate::text::words::file_stem;
use crate::ui::controls::{CopyButton, Headline, Tone};
use crate::ui::hooks::use_dispatch;

pub(super) fn hand_in(attempt: &Rc<Attempt>, dealings: &Dealings) -> Html {
    if connection().platform().is_none() || attempt.role != Role::Student {
        return html! { <AsFile attempt={attempt.clone()} is_spare=false /> };
    }
    html! {
        <>
            <section role="status">
                if let Some(delivery) = &dealings.delivery {
                    { receipt(attempt, delivery, dealings) }
                } else if !attempt.is_read_only && !attempt.worksheet.is_lesson() {
                    <Confirming attempt={attempt.clone()} />
                }
            </section>
            <AsFile attempt={attempt.clone()} is_spare=true />
        </>
    }
}

#[derive(Properties, PartialEq)]
struct AsFileProps {
    attempt: Rc<Attempt>,
    /// The work goes to a platform, and the file is in case that fails.
    is_spare: bool,
}

#[component]
fn AsFile(&AsFileProps { ref attempt, is_spare }: &AsFileProps) -> Html {
    let mut submission = attempt.submission();
    let now = use_memo(submission.answers.clone(), |_| clock::now());
    let receipt = attempt.progress.as_ref().and_then(|progress| progress.receipt);
    submission.saved = clock::timestamp(receipt.unwrap_or(*now));
    let name =
        file_stem(&format!("{} {}", attempt.worksheet.title, submission.student.id())) + ".json";
    let text: Rc<str> = submission.to_json(&attempt.worksheet).into();
    let onclick = use_dispatch().reading({
        let name = name.clone();
        let text = text.clone();
        move |_| {
            files::download(&name, &text);
            (!is_spare).then_some(AttemptAction::SaveToHandIn)
        }
    });
    let has_changed = |work: &Progress| work.handed_in.is_some_and(|then| then != work.checksum());
    let value = text.clone();
    html! {
        <section>
            if is_spare {
                <button type="button" {onclick}>{ "Save my answers as a file" }</button>
            } else {
                if attempt.progress.as_deref().is_some_and(has_changed) {
                    <Headline tone={Tone::Warning} title="Your answers have changed.">
                        { "What you handed in is out of date, so hand in again." }
                    </Headline>
                }
                <p>
                    { "Your answers go in one small file, under the ID " }
                    <b>{ submission.student.id() }</b>
                    { ". Save it, and upload it where your course asks. This page sends nothing." }
                </p>
                <button type="button" class="primary" {onclick}>
                    { "Save the file to hand in" }
                </button>
            }
            if attempt.has_saved {
                <Headline tone={Tone::Good} title={format!("Saving {name}.")}>
                    { "Now upload it to your course." }
                </Headline>
            }
            <details open={attempt.has_saved}>
                <summary>
                    if is_spare {
                        { "The same, as text" }
                    } else {
                        { "No file? Hand in this text instead" }
                    }
                </summary>
                <textarea class="code" aria-label="Your answers" readonly=true {value} />
                <CopyButton label="Copy the text" {text} />
            </details>
        </section>
    }
}
