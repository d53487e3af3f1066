//! Marked work as it goes back to students: a page each, named so that the platform knows whose.

use std::collections::BTreeSet;

use super::gradebook::Uploader;
use super::{archive, sheet};
use crate::error::Result;
use crate::text::sheet::Sheet;
use crate::text::words::file_stem;

const STYLE: &str = "body{font:1rem/1.5 system-ui,sans-serif;max-width:46rem;margin:2rem auto;\
    padding:0 1rem}h2{margin-top:2rem;padding-top:1rem;border-top:1px solid #999}p{white-space:\
    pre-wrap}table{border-collapse:collapse}td,th{border:1px solid #999;padding:.2rem .6rem;\
    text-align:left;vertical-align:top}";
const REPLAY: &str = "Replay your answers";

pub(crate) struct Returned {
    /// As it was handed in.
    pub file: String,
    pub student: String,
    pub title: String,
    pub summary: String,
    /// The address that replays it.
    pub replay: String,
    /// Each task's heading, and what is said under it.
    pub tasks: Vec<(String, Vec<Sheet>)>,
}

pub(crate) fn pack(class: &[Returned]) -> Result<Vec<u8>> {
    let mut taken = BTreeSet::new();
    let mut files = Vec::new();
    for (index, work) in class.iter().enumerate() {
        let stem = file_stem(&work.student);
        files.push(match Uploader::of(&work.file) {
            Some(Uploader::Moodle { name, participant }) => {
                (format!("{name}_{participant}_assignsubmission_file/feedback.html"), work.html())
            }
            // Canvas shows it under the name of the student's own file, so it must read as text.
            Some(Uploader::Canvas { file, .. }) => (file.into(), work.text()),
            _ if taken.insert(stem.to_lowercase()) => (format!("{stem}.html"), work.html()),
            _ => (format!("{stem} ({}).html", index + 1), work.html()),
        });
        // One account may have handed in under two IDs.
        if let [earlier @ .., (name, text)] = &mut files[..]
            && let Some((_, twin)) = earlier.iter_mut().find(|(other, _)| other == name)
        {
            *twin += text;
            files.pop();
        }
    }
    archive::pack(&Vec::from_iter(files.iter().map(|(name, text)| (&**name, text.as_bytes()))))
}

impl Returned {
    fn text(&self) -> String {
        let mut parts = vec![format!("{}\n{}\n", self.title, self.summary)];
        for (heading, sheets) in &self.tasks {
            parts.push(format!("== {heading} ==\n"));
            parts.extend(sheets.iter().map(|part| sheet::text(part).trim().to_owned() + "\n"));
        }
        parts.push(format!("{REPLAY}:\n{}\n", self.replay));
        parts.join("\n")
    }

    fn html(&self) -> String {
        let task = |(heading, sheets): &(String, Vec<Sheet>)| {
            element("h2", heading) + &String::from_iter(sheets.iter().map(html))
        };
        format!(
            "<!doctype html>\n<html lang=\"en\"><meta charset=\"utf-8\"><meta name=\"viewport\" \
             content=\"width=device-width\">{}<style>{STYLE}</style>{}{}<p><a \
             href=\"{}\">{REPLAY}</a></p>\n{}",
            element("title", &self.title),
            element("h1", &self.title),
            element("p", &self.summary),
            sheet::escaped(&self.replay),
            String::from_iter(self.tasks.iter().map(task)),
        )
    }
}

fn html(Sheet { title, headings, rows, code, remarks }: &Sheet) -> String {
    let row = |tag, cells: &[String]| {
        format!("<tr>{}</tr>", String::from_iter(cells.iter().map(|cell| element(tag, cell))))
    };
    let mut html = element("p", title);
    if !rows.is_empty() {
        let body = String::from_iter(rows.iter().map(|cells| row("td", cells)));
        html += &format!("<table>{}{body}</table>\n", row("th", headings));
    }
    if !code.is_empty() {
        html += &element("pre", code);
    }
    html + &String::from_iter(remarks.iter().map(|remark| element("p", remark)))
}

fn element(tag: &str, text: &str) -> String {
    format!("<{tag}>{}</{tag}>\n", sheet::escaped(text))
}
