//! The time of day.

use js_sys::Date;
use serde_json::json;

use super::values;
use crate::state::clock::Instant;

pub(crate) fn now() -> Instant {
    Instant(Date::now() as u64)
}

/// In ISO 8601.
pub(crate) fn timestamp(Instant(milliseconds): Instant) -> String {
    Date::new(&(milliseconds as f64).into()).to_iso_string().into()
}

/// To the minute, as the person's own system writes it.
pub(crate) fn written(Instant(milliseconds): Instant) -> String {
    let style = values::to_js(&json!({"dateStyle": "medium", "timeStyle": "short"}));
    Date::new(&(milliseconds as f64).into()).to_locale_string("default", &style).into()
}
