//! The front door: the puzzle is posed, and its answer is not given until it is asked for.

use yew::prelude::*;

use crate::formats::view::Mode;
use crate::state::Action;
use crate::state::dialogs::{Dialog, DialogAction};
use crate::ui::controls::{Button, Headline, Icon};
use crate::ui::hooks::use_clicker;

pub(crate) fn door_buttons(has_lessons: bool) -> Html {
    html! {
        <div class="pad invitation">
            <Button class="primary" action={Action::ShowMode(Mode::Play)}>{ "Try it" }</Button>
            <Button action={Action::ShowMe}><Icon name="i-play" />{ "Show me" }</Button>
            if has_lessons {
                <Button action={Action::from(DialogAction::Show(Some(Dialog::Lessons)))}>
                    { "Lessons" }
                </Button>
            }
            <Clicker />
        </div>
    }
}

/// A clicker's first press goes through the door.
#[component]
fn Clicker() -> Html {
    use_clicker(1);
    html! {}
}

pub(crate) fn door_headline() -> Html {
    html! {
        <Headline title="Or make it your own.">
            { "Change anything in the set-up, and the answer appears at once." }
        </Headline>
    }
}
