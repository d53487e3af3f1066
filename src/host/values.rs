//! Plain JavaScript values, to and from Rust.

use js_sys::{Array, JSON, Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::error::invalid;
use crate::formats::{Scenario, text};

pub(crate) fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new().into();
    fields.iter().for_each(|(key, value)| set(&object, key, value));
    object
}

pub(super) fn set(object: &JsValue, key: &str, value: &JsValue) {
    _ = Reflect::set(object, &key.into(), value);
}

/// `undefined` if there is no such field, or no object.
pub(super) fn get(object: &JsValue, key: &str) -> JsValue {
    Reflect::get(object, &key.into()).unwrap_or_default()
}

pub(super) fn list(items: &mut dyn Iterator<Item = JsValue>) -> JsValue {
    items.collect::<Array>().into()
}

/// A decimal as the nearest JavaScript number.
pub(crate) fn number(decimal: &dyn std::fmt::Display) -> JsValue {
    JSON::parse(&decimal.to_string()).unwrap_or_default()
}

pub(crate) fn scenario(scenario: &Scenario) -> JsValue {
    number(&scenario.to_json())
}

/// A string, refused before it is copied if it is too long.
pub(super) fn string(value: &JsValue, field: &str) -> Result<String> {
    let string: &js_sys::JsString =
        value.dyn_ref().ok_or_else(|| invalid!("{field}: must be text"))?;
    text::within_limit(string.length() as usize).map_err(|error| error.at(field))?;
    Ok(string.into())
}

/// `value` as JSON; `null` if it is absent.
pub(super) fn json(value: &JsValue, field: &str) -> Result<String> {
    if value.is_undefined() {
        return Ok("null".into());
    }
    let not_json = |_| invalid!("{field}: must be plain JSON");
    let written = string(
        &JSON::stringify(value).or_else(|_| spelling_out(value)).map_err(not_json)?.into(),
        field,
    )?;
    if written.contains("null") {
        string(&spelling_out(value).map_err(not_json)?.into(), field)
    } else {
        Ok(written)
    }
}

/// JSON would turn NaN and Infinity into null, which means "not given". As text they are refused by name.
fn spelling_out(value: &JsValue) -> std::result::Result<js_sys::JsString, JsValue> {
    let replacer = Closure::<dyn Fn(JsValue, JsValue) -> JsValue>::new(|_, value: JsValue| {
        let is_odd = value.is_bigint() || value.as_f64().is_some_and(|number| !number.is_finite());
        if is_odd { Array::of1(&value).join("").into() } else { value }
    });
    JSON::stringify_with_replacer(value, replacer.as_ref())
}
