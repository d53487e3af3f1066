//! The lists that `host.pl` talks in. A list in JSON is a Prolog term too.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::course::engine::{Cause, Ending, Happening, Message, MessageKind};

const LONGEST_ACTION: usize = 200;

pub(super) fn job(job: &str) -> String {
    let job: Value = serde_json::from_str(job).unwrap_or_default();
    let parts = json!([
        job["main"],
        job["task"],
        job["goal"].as_str().unwrap_or_default(),
        job["solutions"],
        job["facts"],
        job["side"],
        job["opening"]["percepts"].as_u64().unwrap_or(0),
        job["manner"],
        job["seconds"],
        job["effort"],
    ]);
    format!("{parts}.")
}

pub(super) fn reply(reply: &str) -> String {
    #[derive(Default, Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Reply {
        is_over: bool,
        percepts: Option<u8>,
    }
    match serde_json::from_str(reply).unwrap_or_default() {
        Reply { is_over: true, .. } => "over.".into(),
        Reply { percepts: Some(felt), .. } => format!("{felt}."),
        Reply { percepts: None, .. } => "failed.".into(),
    }
}

pub(super) fn message(json: &str) -> Message {
    read(json).unwrap_or_else(|| Message::ended(Cause::Crash))
}

fn read(json: &str) -> Option<Message> {
    let parts: Vec<Value> = serde_json::from_str(json).ok()?;
    let (name, parts) = parts.split_first()?;
    if name == "ending" {
        return Some(Message { ending: Some(ending(parts)?), ..Message::default() });
    }
    let kind = MessageKind::deserialize(name).ok()?;
    let blank = Happening { kind, ..Happening::default() };
    let (happening, is_asking) = match (kind, parts) {
        (MessageKind::Query | MessageKind::Shoot, [row, col]) => {
            let (row, col) = (u8::deserialize(row).ok()?, u8::deserialize(col).ok()?);
            (Happening { row, col, ..blank }, true)
        }
        (MessageKind::Act, [text]) => {
            let text = text.as_str()?.chars().take(LONGEST_ACTION).collect();
            (Happening { text, ..blank }, true)
        }
        (MessageKind::Answer, [text, values]) => {
            let values = Vec::deserialize(values).ok()?;
            (Happening { text: text.as_str()?.into(), values, ..blank }, false)
        }
        _ => (blank, false),
    };
    Some(Message { happenings: vec![happening], is_asking, ending: None })
}

/// Its parts are in the order of the fields, with `''` or 0 for a place that is not known.
fn ending(parts: &[Value]) -> Option<Ending> {
    let mut ending = Ending::deserialize(Value::from(parts)).ok()?;
    for diagnostic in &mut ending.diagnostics {
        diagnostic.file.take_if(|file| file.is_empty());
        diagnostic.line.take_if(|line| *line == 0);
        diagnostic.column.take_if(|column| *column == 0);
    }
    Some(ending)
}
