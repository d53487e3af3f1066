//! Saying how things stand.

use yew::prelude::*;

use super::icon::Icon;
use crate::error::Error;
use crate::text::words::sentence;

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Tone {
    #[default]
    Plain,
    Good,
    Warning,
    Bad,
}

#[derive(Properties, PartialEq)]
pub(crate) struct HeadlineProps {
    #[prop_or_default]
    pub tone: Tone,
    #[prop_or_default]
    pub title: AttrValue,
    #[prop_or_default]
    pub children: Html,
}

/// The answer, in a line. An icon says what the colour says.
#[component]
pub(crate) fn Headline(HeadlineProps { tone, title, children }: &HeadlineProps) -> Html {
    let (class, icon) = match tone {
        Tone::Plain => ("answer", "i-info"),
        Tone::Good => ("answer good", "i-tick"),
        Tone::Warning => ("answer warning", "i-alert"),
        Tone::Bad => ("answer bad", "i-close"),
    };
    html! {
        <div {class}>
            <Icon name={icon} />
            <p><strong>{ title }</strong>{ " " }{ children.clone() }</p>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct ProgressProps {
    pub doing: &'static str,
    pub percent: usize,
}

#[component]
pub(crate) fn Progress(&ProgressProps { doing, percent }: &ProgressProps) -> Html {
    html! {
        <span class="working">
            { doing }
            <progress aria-label={doing} max="100" value={percent.to_string()} />
        </span>
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct RefusalProps {
    pub error: Error,
}

#[component]
pub(crate) fn Refusal(RefusalProps { error }: &RefusalProps) -> Html {
    html! { <p class="fault" role="alert">{ sentence(error) }</p> }
}

#[derive(Properties, PartialEq)]
pub(crate) struct NotesProps {
    pub notes: Vec<String>,
}

/// What was assumed or left out in reading or writing a file.
#[component]
pub(crate) fn Notes(NotesProps { notes }: &NotesProps) -> Html {
    html! { <ul class="notes">for note in notes { <li>{ note }</li> }</ul> }
}
