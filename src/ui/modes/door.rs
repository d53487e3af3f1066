//! The front door: the puzzle is posed, and its answer is not given until it is asked for.

use yew::prelude::*;

use crate::formats::view::Mode;
use crate::state::Action;
use crate::ui::controls::{Button, Headline, Icon};

pub(crate) fn door_buttons() -> Html {
    html! {
        <div class="pad invitation">
            <Button class="primary" action={Action::ShowMode(Mode::Play)}>{ "Try it" }</Button>
            <Button action={Action::ShowMe}><Icon name="i-play" />{ "Show me" }</Button>
        </div>
    }
}

pub(crate) fn door_headline() -> Html {
    html! {
        <Headline title="Or make it your own.">
            { "Change anything in the set-up, and the answer appears at once." }
        </Headline>
    }
}
