//! Drawings from `static/art.svg`, at the size of a letter.

use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub(crate) struct IconProps {
    pub name: &'static str,
}

#[component]
pub(crate) fn Icon(IconProps { name }: &IconProps) -> Html {
    html! {
        <svg class="icon" viewBox="-12 -12 24 24" aria-hidden="true">
            <use href={format!("#{name}")} />
        </svg>
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct EmblemProps {
    pub name: &'static str,
    /// The part of its square that the drawing is in.
    #[prop_or("-42 -42 84 84")]
    pub area: &'static str,
}

/// A piece of the cave.
#[component]
pub(crate) fn Emblem(EmblemProps { name, area }: &EmblemProps) -> Html {
    html! {
        <svg class="icon" viewBox={*area} aria-hidden="true"><use href={format!("#{name}")} /></svg>
    }
}
