//! Files and the clipboard. A frame may refuse either.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use gloo::utils::{body, document, document_element, window};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, BlobPropertyBag, ClipboardEvent, File, FileList, HtmlDocument, HtmlElement,
    HtmlTextAreaElement, Response, Url,
};

use super::parts::from_part;
use super::{platform, runner, values};
use crate::Result;
use crate::error::invalid;
use crate::formats::program::Language;
use crate::formats::spreadsheet;
use crate::formats::worksheet::Worksheet;
use crate::formats::{archive, decode, input, link, scorm};
use crate::state::stored::{self, file::SavedWork};

pub(crate) async fn read(file: &File) -> Result<String> {
    input::within_limit(file.size() as usize)?;
    // The tables of every encoding are large.
    let decode = from_part!(tools, decode, fn(&[u8]) -> Result<String>).await?;
    decode(&read_bytes(file).await?)
}

/// What `file` holds, if it is saved work. A term's work may be far larger than any other text.
pub(crate) async fn read_saved_work(file: &File) -> Option<Result<SavedWork>> {
    const HEAD: i32 = 100;
    let head = JsFuture::from(file.slice_with_i32_and_i32(0, HEAD).ok()?.text()).await.ok()?;
    stored::file::is_meant(&head.as_string()?).then_some(())?;
    let read = async {
        archive::within_limit(file.size() as u64)?;
        stored::file::read(&String::from_utf8_lossy(&read_bytes(file).await?))
    };
    Some(read.await.map_err(|error| error.at(&file.name())))
}

pub(crate) fn listed(list: Option<FileList>) -> Vec<File> {
    list.iter().flat_map(|list| (0..list.length()).filter_map(|index| list.get(index))).collect()
}

/// Each file's name and bytes, unless they are too large in all.
pub(crate) async fn read_all(files: &[File]) -> Result<Vec<(String, Rc<[u8]>)>> {
    archive::within_limit(files.iter().map(|file| file.size() as u64).sum())?;
    let mut read = Vec::new();
    for file in files {
        let bytes = read_bytes(file).await.map_err(|error| error.at(&file.name()))?;
        read.push((file.name(), bytes.into()));
    }
    Ok(read)
}

/// The reading begins at once, so that several can go on together.
pub(crate) fn read_bytes(file: &File) -> impl Future<Output = Result<Vec<u8>>> + use<> {
    let reading = JsFuture::from(file.array_buffer());
    async {
        let buffer = reading.await.map_err(|_| invalid!("the file could not be read"))?;
        Ok(Uint8Array::new(&buffer).to_vec())
    }
}

#[wasm_bindgen]
extern "C" {
    type Pasteboard;
    #[wasm_bindgen(method, js_name = getData)]
    fn text(this: &Pasteboard, kind: &str) -> JsValue;

    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsValue) -> Vec<u8>;
}

/// The usual binding copies a character at a time, which for megabytes holds the page up.
pub(crate) fn pasted(event: &ClipboardEvent) -> Option<String> {
    let text = event.clipboard_data()?.unchecked_into::<Pasteboard>().text("text/plain");
    String::from_utf8(TextEncoder::new().encode(&text)).ok()
}

/// A sandbox drops a download without a word, so the caller must always offer another way.
pub(crate) fn download(name: &str, text: &str) {
    let mark = if name.ends_with(".csv") { spreadsheet::byte_order_mark(text) } else { "" };
    download_parts(name, &Array::of2(&mark.into(), &text.into()));
}

pub(crate) fn download_bytes(name: &str, bytes: &[u8]) {
    download_parts(name, &Array::of1(&Uint8Array::from(bytes)));
}

fn download_parts(name: &str, parts: &Array) {
    let attempt = || -> std::result::Result<(), JsValue> {
        let options = BlobPropertyBag::new();
        options.set_type("application/octet-stream");
        let blob = Blob::new_with_buffer_source_sequence_and_options(parts, &options)?;
        let url = Url::create_object_url_with_blob(&blob)?;
        let anchor: HtmlElement = document().create_element("a")?.unchecked_into();
        anchor.set_attribute("href", &url)?;
        anchor.set_attribute("download", name)?;
        anchor.click();
        Timeout::new(60_000, move || _ = Url::revoke_object_url(&url)).forget();
        Ok(())
    };
    _ = attempt();
}

/// Says whether the text reached the clipboard.
pub(crate) async fn copy(text: &str) -> bool {
    // The old way goes first: it works in frames, where the new one is refused with a console
    // error.
    if copy_selection(text).unwrap_or(false) {
        return true;
    }
    let navigator = window().navigator();
    !values::get(&navigator, "clipboard").is_undefined()
        && JsFuture::from(navigator.clipboard().write_text(text)).await.is_ok()
}

fn copy_selection(text: &str) -> std::result::Result<bool, JsValue> {
    let focused = document().active_element();
    let area: HtmlTextAreaElement = document().create_element("textarea")?.unchecked_into();
    area.set_class_name("unseen");
    area.set_value(text);
    // Outside an open dialog, nothing can be selected.
    document()
        .query_selector("dialog[open]")?
        .unwrap_or_else(|| body().into())
        .append_child(&area)?;
    area.select();
    let copied = document().unchecked_into::<HtmlDocument>().exec_command("copy");
    area.remove();
    if let Some(element) = focused {
        super::dom::focus(&element);
    }
    copied
}

thread_local! {
    /// The page as it arrived, if it came as one file.
    static OWN_SOURCE: Option<String> = own_source();
}

fn own_source() -> Option<String> {
    document().get_element_by_id("boot")?;
    Some(format!("<!doctype html>\n{}", document_element().outer_html()))
}

/// Must be called before the page is drawn.
pub(crate) fn remember_own_source() {
    OWN_SOURCE.with(|_| {});
}

/// The whole page as one file that opens on `link`, and runs programs in the `engines`' languages.
pub(crate) async fn one_file(link: &str, engines: &[Language]) -> Result<String> {
    let source = match OWN_SOURCE.with(Clone::clone) {
        Some(source) => Some(source),
        None => fetch("torch-and-arrow.html").await,
    };
    let baked = source.as_deref().and_then(|source| {
        const SLOT: &str = "id=\"baked\" content=\"";
        let (before, rest) = source.split_once(SLOT)?;
        Some(format!("{before}{SLOT}{link}\"{}", rest.split_once('"')?.1))
    });
    let mut page = baked.ok_or_else(|| {
        invalid!("torch-and-arrow.html could not be fetched; it must be hosted beside this page")
    })?;
    // They go before the program, so that they have been parsed by the time that it starts.
    const PROGRAM: &str = "<script id=\"boot\"";
    for &language in engines {
        let parts = runner::parts_for_one_file(language, &page).await?;
        page = page.replacen(PROGRAM, &(parts + PROGRAM), 1);
    }
    Ok(page)
}

/// A SCORM package of `worksheet`.
pub(crate) async fn package(worksheet: &Worksheet) -> Result<Vec<u8>> {
    let page = one_file(&link::write_worksheet(worksheet), &worksheet.languages()).await?;
    let marked = format!("{} id=\"baked\"", platform::PACKAGED);
    scorm::package(&worksheet.title, &page.replacen("id=\"baked\"", &marked, 1))
}

async fn fetch(path: &str) -> Option<String> {
    let response: Response =
        JsFuture::from(window().fetch_with_str(path)).await.ok()?.unchecked_into();
    JsFuture::from(response.text().ok()?).await.ok()?.as_string()
}
