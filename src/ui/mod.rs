//! The page. One [`model::Model`] holds the state, messages change it, and the views are plain
//! functions from it to elements.

mod app;
mod bridge;
mod chart;
mod checking;
mod coaching;
mod dialogs;
mod effects;
mod element;
mod jobs;
mod live;
mod model;
mod playback;
mod screen;
mod shell;
mod steps;
mod widgets;
mod wumpus;

use crate::host;

/// Starts the page.
pub fn start() {
    yew::set_custom_panic_hook(Box::new(host::crash::on_panic));
    host::files::remember_own_source();
    if let Some(root) = host::dom::find("#app") {
        yew::Renderer::<app::App>::with_root(root).render();
    }
}
