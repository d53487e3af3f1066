//! The program editor. `static/code/editor.js` makes it, from CodeMirror.

use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::scripts;
use crate::course::engine::Diagnostic;
use crate::formats::json::compact;
use crate::formats::program::Language;

#[wasm_bindgen]
extern "C" {
    type View;

    #[wasm_bindgen(js_namespace = torchAndArrowEditor)]
    fn mount(host: &Element, on_edit: JsValue, on_run: JsValue) -> View;

    #[wasm_bindgen(method)]
    fn show(this: &View, state: &str);
    #[wasm_bindgen(method)]
    fn destroy(this: &View);
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Shown<'a> {
    pub text: &'a str,
    pub language: Language,
    /// Which of the program's files the text is.
    pub file: Option<&'a str>,
    pub diagnostics: &'a [Diagnostic],
    /// The first line of the clause to light.
    pub line: Option<u32>,
    /// When this changes with the text, the person has replaced it, which they can undo.
    pub replacements: usize,
    pub is_final: bool,
}

pub(crate) struct Editor(View);

impl Editor {
    /// Says whether an editor can be made.
    pub(crate) async fn load() -> bool {
        scripts::load("editor.js").await
    }

    pub(crate) fn new(
        host: &Element,
        on_edit: impl Fn(String) + 'static,
        on_run: impl Fn() + 'static,
    ) -> Self {
        let on_edit = Closure::<dyn Fn(String)>::new(on_edit).into_js_value();
        Self(mount(host, on_edit, Closure::<dyn Fn()>::new(on_run).into_js_value()))
    }

    pub(crate) fn show(&self, shown: &Shown) {
        self.0.show(&compact(shown));
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        self.0.destroy();
    }
}
