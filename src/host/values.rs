//! Plain JavaScript values, to and from Rust. They travel as JSON, which keeps decimals exact.

use js_sys::{Array, JSON, JsString, Reflect};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::error::{Result, invalid};
use crate::formats::json::{Json, compact};
use crate::formats::view::View;
use crate::formats::worksheet::Worksheet;
use crate::formats::{Scenario, input};

pub(super) fn to_js(value: &impl Serialize) -> JsValue {
    JSON::parse(&compact(value)).unwrap_or_default()
}

/// `undefined` if there is no such field, or no object.
pub(super) fn get(object: &JsValue, key: &str) -> JsValue {
    Reflect::get(object, &key.into()).unwrap_or_default()
}

/// Reads `value` with `read`, and names `field` in any refusal.
pub(super) fn read<T>(
    value: &JsValue,
    field: &str,
    read: impl FnOnce(Json) -> Result<T>,
) -> Result<T> {
    read(Json::parse(&json(value, field)?)?).map_err(|error| error.at(field))
}

/// As [`read`], for a value that may be absent or null.
pub(super) fn optional<T>(
    value: &JsValue,
    field: &str,
    read: impl FnOnce(Json) -> Result<T>,
) -> Result<Option<T>> {
    self::read(value, field, |json| (!json.is_null()).then(|| read(json)).transpose())
}

pub(super) fn scenario(value: &JsValue) -> Result<Scenario> {
    Scenario::from_json(&json(value, "scenario")?)
}

pub(super) fn worksheet(value: &JsValue) -> Result<Worksheet> {
    Worksheet::from_json(&json(value, "worksheet")?)
}

/// For the calls that take a worksheet in place of a scenario.
pub(super) fn is_worksheet(value: &JsValue) -> bool {
    ["worksheet", "steps"].iter().all(|key| !get(value, key).is_undefined())
}

pub(super) fn view(value: &JsValue) -> Result<Option<View>> {
    optional(value, "view", View::read)
}

/// A string, refused before it is copied if it is too long.
pub(super) fn string(value: &JsValue, field: &str) -> Result<String> {
    let string: &JsString = value.dyn_ref().ok_or_else(|| invalid!("{field}: must be text"))?;
    input::within_limit(string.length() as usize).map_err(|error| error.at(field))?;
    Ok(string.into())
}

/// `value` as JSON; `null` if it is absent.
fn json(value: &JsValue, field: &str) -> Result<String> {
    if value.is_undefined() {
        return Ok("null".into());
    }
    // The plain way is far quicker, and is right unless it wrote a null.
    if let Ok(plain) = JSON::stringify(value) {
        let plain = string(&plain, field)?;
        if !plain.contains("null") {
            return Ok(plain);
        }
    }
    let spelt = spelling_out(value).map_err(|_| invalid!("{field}: must be plain JSON"))?;
    string(&spelt, field)
}

/// JSON turns NaN and Infinity into null, which means "not given". As text they are refused by
/// name.
fn spelling_out(value: &JsValue) -> std::result::Result<JsString, JsValue> {
    let replacer = Closure::<dyn Fn(JsValue, JsValue) -> JsValue>::new(|_, value: JsValue| {
        let is_odd = value.is_bigint() || value.as_f64().is_some_and(|number| !number.is_finite());
        if is_odd { Array::of1(&value).join("").into() } else { value }
    });
    JSON::stringify_with_replacer(value, replacer.as_ref())
}
