//! The engines that run students' programs. `static/code/client.js` makes their sandboxes.

use gloo::utils::window;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::scripts;
use super::slices::now;
use crate::course::engine::{self, Cause, Engine, Message};
use crate::error::{Error, Result, invalid};
use crate::formats::json::compact;
use crate::formats::program::{Language, Program};
use crate::named::Named;

const CLIENT: &str = "client.js";
/// Each engine may take a great deal of memory.
const MOST_LANES: usize = 6;

#[wasm_bindgen]
extern "C" {
    type Sandbox;

    #[wasm_bindgen(js_namespace = torchAndArrowRunner)]
    fn open(language: &str) -> Sandbox;
    #[wasm_bindgen(js_namespace = torchAndArrowRunner, js_name = warm)]
    fn open_spare(language: &str);
    #[wasm_bindgen(js_namespace = torchAndArrowRunner, catch)]
    fn fetched(part: &str) -> std::result::Result<usize, JsValue>;
    #[wasm_bindgen(js_namespace = torchAndArrowRunner)]
    fn embedded(part: &str) -> Promise;

    #[wasm_bindgen(method)]
    fn started(this: &Sandbox) -> Promise;
    #[wasm_bindgen(method)]
    fn send(this: &Sandbox, message: &str);
    #[wasm_bindgen(method)]
    fn receive(this: &Sandbox, milliseconds: f64) -> Promise;
    #[wasm_bindgen(method)]
    fn release(this: &Sandbox);
    #[wasm_bindgen(method)]
    fn close(this: &Sandbox);
}

/// Dropping it stops whatever it is running.
pub(crate) struct Runner {
    language: Language,
    sandbox: Option<Sandbox>,
    /// How many jobs it has been given that have not ended well.
    unsettled: usize,
}

impl Runner {
    pub(crate) fn new(language: Language) -> Self {
        Self { language, sandbox: None, unsettled: 0 }
    }
}

impl Engine for Runner {
    /// The page's own thread mostly waits, so it needs no core of its own.
    fn lanes() -> usize {
        (window().navigator().hardware_concurrency() as usize).clamp(1, MOST_LANES)
    }

    async fn start(&mut self, program: &Program) -> Result<()> {
        if self.sandbox.is_some() {
            return Ok(());
        }
        if !scripts::load(CLIENT).await {
            return Err(unavailable(Cause::Unfetched));
        }
        // One that is dropped while it starts is not waiting for a job.
        self.unsettled = 1;
        let failure = text(self.sandbox.insert(open(self.language.name())).started()).await;
        if failure.is_empty() {
            self.unsettled = 0;
            self.reply(&compact(&engine::sources(program)));
            return Ok(());
        }
        self.end();
        Err(unavailable(Message::read(&failure).ending.unwrap_or_default().cause))
    }

    /// Python can call into its Worker. Prolog's ways to do that are cut out.
    fn keeps_secrets(&self) -> bool {
        self.language == Language::Prolog
    }

    fn order(&mut self, job: &str) {
        self.unsettled += 1;
        self.reply(job);
    }

    fn reply(&mut self, message: &str) {
        self.sandbox.iter().for_each(|sandbox| sandbox.send(message));
    }

    async fn receive(&mut self, seconds: f64) -> Message {
        let Some(sandbox) = &self.sandbox else { return Message::read("") };
        let message = Message::read(&text(sandbox.receive(1000.0 * seconds)).await);
        if message.ending.as_ref().is_some_and(|ending| ending.cause.is_normal()) {
            self.unsettled = self.unsettled.saturating_sub(1);
        }
        message
    }

    fn end(&mut self) {
        self.unsettled = 0;
        if let Some(sandbox) = self.sandbox.take() {
            sandbox.close();
        }
    }

    fn clock(&self) -> f64 {
        now() / 1000.0
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        match &self.sandbox {
            Some(sandbox) if self.unsettled == 0 => sandbox.release(),
            _ => self.end(),
        }
    }
}

async fn text(promise: Promise) -> String {
    JsFuture::from(promise).await.ok().and_then(|value| value.as_string()).unwrap_or_default()
}

fn unavailable(cause: Cause) -> Error {
    match cause {
        Cause::Forbidden => invalid!(
            "this site does not let programs run. Its owner can add this to its Content Security \
             Policy: worker-src blob:"
        ),
        Cause::Unfetched => invalid!(
            "the engine could not be fetched. Check the connection, and that the folder code/ is \
             hosted beside this page. A page in one file has an engine only if it was downloaded \
             to open in Code, in this language"
        ),
        _ => invalid!("the engine could not start in this browser"),
    }
}

/// Starts an engine ahead of need, so that the next Run does not wait for it.
pub(crate) async fn warm(language: Language) {
    if scripts::load(CLIENT).await {
        open_spare(language.name());
    }
}

/// How much of the engine has been fetched, in percent.
pub(crate) fn download_progress(language: Language) -> usize {
    fetched(&format!("{}.bin", language.name())).unwrap_or(0)
}

/// The elements that let the one file run programs, other than those that `page` has already.
pub(super) async fn parts_for_one_file(language: Language, page: &str) -> Result<String> {
    let mut elements = String::new();
    let engine = format!("{}.bin", language.name());
    for part in [CLIENT, "frame.js", "editor.js", &engine] {
        if page.contains(&format!("id=\"code/{part}\"")) {
            continue;
        }
        let element =
            if scripts::load(CLIENT).await { text(embedded(part)).await } else { String::new() };
        if element.is_empty() {
            return Err(unavailable(Cause::Unfetched));
        }
        elements += &element;
    }
    Ok(elements)
}
