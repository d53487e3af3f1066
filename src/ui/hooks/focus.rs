//! A control may go as a result of being used. The focus then moves to whatever is to be used next,
//! where a browser would drop it to the top of the page.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use yew::prelude::*;

use crate::host::dom;

/// In milliseconds, by when the page has been drawn again.
const SETTLED: u32 = 60;
/// The first that is on show is taken.
const HEIRS: [&str; 5] = [
    ".numbered.choices > button:last-child",
    ".cells [tabindex='0']",
    ".pad .chips button",
    "main .canvas",
    ".playback .play",
];

#[hook]
pub(crate) fn use_focus_heir() {
    use_effect_with((), |()| {
        let listeners = ["click", "keydown"].map(|name| {
            let options = EventListenerOptions::run_in_capture_phase();
            EventListener::new_with_options(&window(), name, options, |_| {
                // In a lecture, the keys are the clicker's.
                if dom::is_focus_within(".app:not(.lecture) main") {
                    Timeout::new(SETTLED, hand_on).forget();
                }
            })
        });
        move || drop(listeners)
    });
}

fn hand_on() {
    if let Some(heir) = HEIRS.into_iter().find(|heir| dom::has(heir))
        && !dom::is_focus_within("#app")
    {
        dom::focus_first(heir);
    }
}
