//! Scripts that are loaded on first use: from `code/` beside the page, or from inside the one file.

use std::cell::RefCell;
use std::collections::HashMap;

use gloo::utils::{body, document, window};
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlElement;

thread_local! {
    static LOADING: RefCell<HashMap<&'static str, Promise>> = RefCell::default();
}

/// Says whether the script has run. After a failure, the next call tries again.
pub(super) async fn load(name: &'static str) -> bool {
    let loading = LOADING.with_borrow_mut(|all| {
        let start = || add_script(name).unwrap_or_else(|error| Promise::reject(&error));
        all.entry(name).or_insert_with(start).clone()
    });
    let has_run = JsFuture::from(loading).await.is_ok();
    if !has_run {
        LOADING.with_borrow_mut(|all| all.remove(name));
    }
    has_run
}

fn add_script(name: &str) -> Result<Promise, JsValue> {
    let path = format!("code/{name}");
    let script = document().create_element("script")?;
    let script: HtmlElement = script.unchecked_into();
    let loaded = match document().get_element_by_id(&path).and_then(|part| part.text_content()) {
        Some(base64) => {
            script.set_text_content(Some(&window().atob(&base64)?));
            Promise::resolve(&JsValue::NULL)
        }
        None => {
            script.set_attribute("src", &path)?;
            Promise::new(&mut |resolve, reject| {
                script.set_onload(Some(&resolve));
                script.set_onerror(Some(&reject));
            })
        }
    };
    body().append_child(&script)?;
    Ok(loaded)
}
