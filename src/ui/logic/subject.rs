//! A knowledge base and its verdict, from which every pane works.

use yew::prelude::*;

use crate::inference::Basis;
use crate::logic::Sentence;
use crate::text::logic::{Naming, verdict};
use crate::ui::controls::{Headline, Tone};
use crate::wumpus::working::verdict::Answer;

pub(crate) struct Subject {
    pub basis: Basis,
    /// There is working to show of its models, or of their lack.
    pub has_working: bool,
    pub answer: Option<Answer>,
    /// Premises that contradict each other.
    pub clash: Vec<usize>,
}

impl Subject {
    /// What a proof sets out to show: the question, or if that is refuted, its negation.
    pub(super) fn goal(&self) -> Option<Sentence> {
        let question = self.basis.question()?;
        Some(if self.answer == Some(Answer::No) { question.opposite() } else { question.clone() })
    }
}

/// Its tone and its title.
pub(crate) fn answered(answer: Answer) -> (Tone, String) {
    let tone = match answer {
        Answer::Yes => Tone::Good,
        Answer::No => Tone::Bad,
        Answer::Unknown => Tone::Warning,
    };
    (tone, verdict::title(answer).into())
}

/// With `is_outdated`, what is typed now cannot be read, so this is for an earlier question.
pub(crate) fn headline(
    basis: &Basis,
    is_outdated: bool,
    (tone, title): (Tone, String),
    detail: String,
) -> Html {
    let earlier = basis.question().filter(|_| is_outdated);
    html! {
        <div class={earlier.map(|_| "outdated")}>
            if let Some(question) = earlier {
                <p class="stale earlier">
                    { format!("Out of date: this is for {}", basis.notation().write(question)) }
                </p>
            }
            <Headline {tone} {title}>{ detail }</Headline>
        </div>
    }
}
