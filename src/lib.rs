//! Two classic puzzles for teaching search and inference: the [`bridge`] and torch, and the
//! [`wumpus`] cave, with the [`formats`] that courses keep them in.
//!
//! ```
//! use torch_and_arrow::bridge::{self, Bridge};
//!
//! let zurg = Bridge::default();
//! assert_eq!(bridge::fastest(&zurg).total().to_string(), "60");
//! assert_eq!(bridge::schedules(&zurg)?.count(), 2);
//! # Ok::<(), torch_and_arrow::Error>(())
//! ```

// Without the page, much that is private has no caller. With it, dead code is still found.
#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]

mod check;
mod decimal;
mod error;
mod mistake;
mod named;
mod shared;
mod work;

// From here on, each layer imports only those above it.
mod logic;
mod search;

pub mod bridge;
pub mod wumpus;

pub mod graph;
pub mod sentences;

mod inference;

mod text;

pub mod formats;

mod course;

#[cfg(any(feature = "app", feature = "cli", test))]
mod state;

#[cfg(feature = "cli")]
mod cli;

#[cfg(feature = "app")]
mod host;

#[cfg(feature = "app")]
mod ui;

pub use check::Check;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::command;
pub use error::{Error, Result};
#[cfg(feature = "app")]
#[doc(hidden)]
pub use ui::start;
