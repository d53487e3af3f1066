//! The one source of chance that is not seeded.

/// A seed for a cave nobody has seen. It is short enough to read out.
pub(crate) fn fresh_seed() -> u64 {
    getrandom::u32().map_or_else(|_| js_sys::Date::now() as u64, |seed| u64::from(seed >> 2))
}

/// A seed that no other visit to the page has, here or anywhere.
pub(super) fn unique_seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| js_sys::Date::now() as u64)
}
