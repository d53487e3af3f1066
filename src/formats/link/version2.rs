//! Version 2: fields that each give their tag and length, deflated when that is shorter.
//!
//! A page skips an even tag that it does not know, and any key of the view that it does not know.
//! An odd tag is one that the link makes no sense without, so an unknown one is refused.
//!
//! The first byte is 0 if the rest is plain, and 1 if it is raw DEFLATE, of at most 4 MB.
//!
//! | Tag | Field |
//! |---|---|
//! | 1 | A bridge or a cave, as [bytes](super::puzzle) |
//! | 2 | The view as JSON, without the keys that are at their default |
//! | 3 | A worksheet as JSON, in place of both |
//! | 5 | A [`Replay`] as JSON, in place of all three |
//! | 7 | Any other scenario as JSON, in place of 1 |

use std::collections::BTreeMap;
use std::rc::Rc;

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use serde::{Deserialize, Serialize};

use super::bytes::{ByteReader, ByteWriter};
use super::envelope::damaged;
use super::puzzle;
use crate::error::{Result, refuse};
use crate::formats::id::Id;
use crate::formats::input::MAX_BYTES;
use crate::formats::json::{Json, Raw, compact};
use crate::formats::scenario::Scenario;
use crate::formats::student::Student;
use crate::formats::view::View;
use crate::formats::worksheet::Worksheet;

const PLAIN: u8 = 0;
const DEFLATED: u8 = 1;

const SCENARIO: usize = 1;
const VIEW: usize = 2;
const WORKSHEET: usize = 3;
const REPLAY: usize = 5;
const SCENARIO_JSON: usize = 7;

/// The address is rewritten while a person types, so a large link is packed quickly, not tightly.
const LARGE: usize = 20_000;

#[derive(Debug, PartialEq)]
pub(crate) enum Linked {
    Puzzle(Box<(Scenario, View)>),
    Worksheet(Worksheet),
    Replay(Box<Replay>),
}

/// One student's marked work.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Replay {
    /// With their own variants in it.
    pub worksheet: Rc<Worksheet>,
    pub student: Student,
    pub answers: BTreeMap<Id, Raw>,
    /// Each task's share of its points, and the reason.
    pub marks: BTreeMap<Id, (f64, String)>,
}

pub(super) fn write(scenario: &Scenario, view: &View) -> Vec<u8> {
    let mut fields = ByteWriter::default();
    let as_json = || (SCENARIO_JSON, compact(&scenario.written()).into_bytes());
    let (tag, bytes) = puzzle::write(scenario).map_or_else(as_json, |bytes| (SCENARIO, bytes));
    fields.count(tag);
    fields.chunk(&bytes);
    let view = view.written_as_old();
    if !view.is_empty() {
        fields.count(VIEW);
        fields.chunk(compact(&view).as_bytes());
    }
    packed(fields.0)
}

pub(super) fn write_worksheet(worksheet: &Worksheet) -> Vec<u8> {
    alone(WORKSHEET, &worksheet.for_students())
}

pub(super) fn write_replay(replay: &Replay) -> Vec<u8> {
    alone(REPLAY, &Replay { worksheet: replay.worksheet.for_students().into(), ..replay.clone() })
}

fn alone(tag: usize, value: &impl Serialize) -> Vec<u8> {
    let mut fields = ByteWriter::default();
    fields.count(tag);
    fields.chunk(compact(value).as_bytes());
    packed(fields.0)
}

fn packed(plain: Vec<u8>) -> Vec<u8> {
    let deflated = compress_to_vec(&plain, if plain.len() > LARGE { 1 } else { 9 });
    if deflated.len() < plain.len() {
        [&[DEFLATED], &deflated[..]].concat()
    } else {
        [&[PLAIN], &plain[..]].concat()
    }
}

pub(super) fn read(payload: &[u8]) -> Result<Linked> {
    let plain = match payload {
        [PLAIN, plain @ ..] => plain.to_vec(),
        [DEFLATED, packed @ ..] => {
            decompress_to_vec_with_limit(packed, MAX_BYTES).map_err(|_| damaged())?
        }
        _ => return Err(damaged()),
    };
    let mut fields = ByteReader(&plain);
    let mut scenario = None;
    let mut view = &b"{}"[..];
    while !fields.is_empty() {
        let (tag, field) = fields.count().zip(fields.chunk()).ok_or_else(damaged)?;
        match tag {
            SCENARIO => scenario = puzzle::read(&mut ByteReader(field)),
            SCENARIO_JSON => scenario = Some(read_json(field, Scenario::read)?),
            VIEW => view = field,
            WORKSHEET => return read_json(field, Worksheet::read).map(Linked::Worksheet),
            REPLAY => return read_json(field, |json| json.read("marked work")).map(Linked::Replay),
            _ if tag.is_multiple_of(2) => {}
            _ => refuse!("this link holds something that only a newer page can open"),
        }
    }
    let scenario = scenario.ok_or_else(damaged)?;
    let view = read_json(view, |json| View::read_old(json, scenario.puzzle()))?;
    Ok(Linked::Puzzle((scenario, view).into()))
}

fn read_json<T>(field: &[u8], read: impl FnOnce(Json) -> Result<T>) -> Result<T> {
    let text = std::str::from_utf8(field).map_err(|_| damaged())?;
    let json = Json::parse(text).map_err(|_| damaged())?;
    read(json).map_err(|error| error.at("this link may need a newer page"))
}
