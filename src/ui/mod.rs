//! The page, as Yew components. Each draws a part of the [`Session`](crate::state::Session), and
//! answers events by dispatching its actions.

mod app;
mod attempt;
mod bridge;
mod cave;
mod code;
mod controls;
mod desk;
mod dialogs;
mod drops;
mod graph;
mod hooks;
mod lazy;
mod logic;
mod modes;
mod my_work;
mod search;
mod sentences;
mod shell;
mod svg;

use gloo::utils::document;

use crate::host::{crash, files};

/// Starts the page.
pub fn start() {
    yew::set_custom_panic_hook(Box::new(crash::on_panic));
    files::remember_own_source();
    if let Some(root) = document().get_element_by_id("app") {
        yew::Renderer::<app::App>::with_root(root).render();
    }
}
