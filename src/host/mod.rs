//! Every browser call that can be refused, and the script API. Nothing here knows of Yew.

pub(crate) mod address;
pub(crate) mod api;
mod calls;
pub(crate) mod crash;
pub(crate) mod dom;
pub(crate) mod files;
pub(crate) mod frame;
pub(crate) mod picture;
pub(crate) mod slices;
pub(crate) mod values;

/// A seed for a cave nobody has seen. It is short enough to read out.
pub(crate) fn fresh_seed() -> u64 {
    getrandom::u32().map_or_else(|_| slices::now() as u64, |seed| u64::from(seed >> 2))
}
