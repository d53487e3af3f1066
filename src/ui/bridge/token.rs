//! How a toy is told from the others: a colour, and its initial.

use yew::prelude::*;

use crate::text::bridge::initial;

/// The class that gives a toy its colour.
pub(crate) fn colour(toy: usize) -> &'static str {
    const CLASSES: [&str; 8] = ["toy0", "toy1", "toy2", "toy3", "toy4", "toy5", "toy6", "toy7"];
    CLASSES[toy % CLASSES.len()]
}

pub(super) fn token(name: &str) -> Html {
    html! { <span class="token" aria-hidden="true">{ initial(name) }</span> }
}
