//! How much room there is, and what can be seen.

use web_sys::Element;
use yew::prelude::*;

use crate::host::{dom, observers};

/// Whether any of the page is on the screen. Out of sight, playback and long work wait.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct InSight(pub bool);

/// In pixels, so that figures can keep their text a readable size.
#[derive(Clone, PartialEq)]
pub(crate) struct StageWidth(pub UseStateHandle<f64>);

const NARROWEST_STAGE: f64 = 280.0;

#[hook]
pub(super) fn use_in_sight() -> bool {
    use_context().is_some_and(|InSight(in_sight)| in_sight)
}

#[hook]
pub(crate) fn use_stage_width() -> f64 {
    use_context().map_or(NARROWEST_STAGE, |StageWidth(width)| *width)
}

/// For the element whose width [`use_stage_width`] gives.
#[hook]
pub(crate) fn use_stage_ref() -> NodeRef {
    let setter = use_context().map(|StageWidth(width)| width.setter());
    use_measured(setter)
}

/// An element to measure, and its width in pixels.
#[hook]
pub(crate) fn use_width() -> (NodeRef, f64) {
    let width = use_state_eq(|| NARROWEST_STAGE);
    (use_measured(Some(width.setter())), *width)
}

#[hook]
fn use_measured(setter: Option<UseStateSetter<f64>>) -> NodeRef {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let watch = node.cast::<Element>().zip(setter).and_then(|(element, width)| {
            let watched = element.clone();
            observers::on_resize(&watched, move || {
                width.set(f64::from(element.client_width()).max(NARROWEST_STAGE));
            })
        });
        move || drop(watch)
    });
    node
}

/// For a box that scrolls, each time that `step` changes, to what matches the first of `selectors`
/// that anything in it does. A run's closing line is brought into the side panel's view too.
#[hook]
pub(crate) fn use_reveal<S: Default + PartialEq + 'static>(
    selectors: &'static [&'static str],
    step: S,
) -> NodeRef {
    let container = use_node_ref();
    use_effect_with((container.clone(), step), move |(container, step)| {
        let Some(container) = container.cast::<Element>() else { return };
        let Some(item) =
            selectors.iter().find_map(|selector| container.query_selector(selector).ok()?)
        else {
            return;
        };
        dom::reveal(&container, &item);
        let is_closing = *step != S::default() && item.matches(".closing").unwrap_or(false);
        if let Ok(Some(panel)) = container.closest(".panel")
            && is_closing
            && !dom::is_focus_within(".panel")
        {
            dom::reveal(&panel, &item);
        }
    });
    container
}
