//! What shows in place of a puzzle whose link could not be opened.

use yew::prelude::*;

use super::header::Brand;
use crate::error::Error;
use crate::state::Action;
use crate::text::words::sentence;
use crate::ui::controls::Button;

const ADVICE: &str = "No puzzle was opened, so that you do not work on the wrong one. Ask for the \
    link again, or copy all of it: mail programs sometimes break long links.";

#[derive(Properties, PartialEq)]
pub(crate) struct BrokenLinkProps {
    pub cause: Error,
}

#[component]
pub(crate) fn BrokenLink(BrokenLinkProps { cause }: &BrokenLinkProps) -> Html {
    html! {
        <main class="message">
            <Brand />
            <div role="alert"><h2>{ sentence(cause) }</h2><p>{ ADVICE }</p></div>
            <Button class="primary" action={Action::StartAfresh}>
                { "Start with the default puzzle" }
            </Button>
        </main>
    }
}
