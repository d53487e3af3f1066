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

mod check;
mod decimal;
mod error;
mod named;
#[cfg(feature = "app")]
mod shared;
mod work;

// From here on, each layer imports only those above it.
#[cfg(feature = "app")]
mod logic;
#[cfg(feature = "app")]
mod search;

pub mod bridge;
pub mod wumpus;

mod text;

pub mod formats;

#[cfg(feature = "app")]
mod course;

#[cfg(feature = "app")]
mod state;

#[cfg(feature = "app")]
mod host;

#[cfg(feature = "app")]
mod ui;

pub use check::Check;
pub use error::{Error, Result};
#[cfg(feature = "app")]
#[doc(hidden)]
pub use ui::start;
