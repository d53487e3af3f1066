//! Every browser call that can be refused, and the script API. Nothing here knows of Yew.

pub(crate) mod address;
pub(crate) mod api;
pub(crate) mod autosave;
pub(crate) mod clock;
pub(crate) mod crash;
mod database;
pub(crate) mod dom;
pub(crate) mod editor;
pub(crate) mod files;
pub(crate) mod frame;
pub(crate) mod fullscreen;
mod leftovers;
pub(crate) mod observers;
pub(crate) mod page;
pub(crate) mod parts;
pub(crate) mod picture;
pub(crate) mod platform;
pub(crate) mod runner;
mod scorm;
mod scripts;
pub(crate) mod seed;
pub(crate) mod slices;
mod storage;
pub(crate) mod syncer;
mod values;
