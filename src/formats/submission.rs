//! What a student hands in. It holds answers and no marks.

use std::collections::BTreeMap;

use serde::Serialize;

use super::id::Id;
use super::input;
use super::json::{Json, Object, Raw, compact};
use super::student::Student;
use super::worksheet::{Worksheet, id_from_title, read_title, read_version};
use crate::error::{Result, refuse};
use crate::text::words::{counted, quoted};

const VERSION: u128 = 2;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Submission {
    pub student: Student,
    /// By the student's own clock, in ISO 8601. It only says which of two files is the later.
    pub saved: String,
    /// By the step's ID.
    pub answers: BTreeMap<Id, Raw>,
    /// The fingerprint of each step that the student had, unless the file does not say.
    pub asked: Option<BTreeMap<Id, u64>>,
}

impl Submission {
    /// Refuses one that is for another worksheet.
    pub(crate) fn read(json: Json, worksheet: &Worksheet) -> Result<Self> {
        let fields = json.object().map_err(|error| error.at("submission"))?;
        let is_version_1 = read_version(&fields, VERSION)? == 1;
        let (id, title) = if is_version_1 {
            let title = fields.required("submission", read_title)?;
            (id_from_title(&title), title)
        } else {
            let id = fields.required("submission", Id::read)?;
            let title = fields.optional("title", read_title)?.unwrap_or(id.as_str().into());
            (id, title)
        };
        if id != worksheet.id {
            if title.trim() == worksheet.title.trim() {
                refuse!("this submission is for another worksheet called {}", quoted(&title));
            }
            refuse!("this submission is for {}, not {}", quoted(&title), quoted(&worksheet.title));
        }
        let student = fields.required("student", Student::read)?;
        let saved = fields.get("saved")?.and_then(|saved| saved.text().ok()).unwrap_or_default();
        let answered = if is_version_1 { by_place(&fields, worksheet)? } else { by_id(&fields)? };
        Ok(Self { student, saved, ..answered })
    }

    pub(crate) fn to_json(&self, worksheet: &Worksheet) -> String {
        #[derive(Serialize)]
        struct Written<'a> {
            version: u128,
            submission: &'a Id,
            title: &'a str,
            student: &'a Student,
            saved: &'a str,
            asked: BTreeMap<&'a Id, String>,
            /// Last, so that `interactions` can write them one at a time.
            answers: &'a BTreeMap<Id, Raw>,
        }
        let asked = self.asked.iter().flatten().map(|(id, number)| (id, format!("{number:x}")));
        compact(&Written {
            version: VERSION,
            submission: &worksheet.id,
            title: &worksheet.title,
            student: &self.student,
            saved: &self.saved,
            answers: &self.answers,
            asked: asked.collect(),
        })
    }
}

/// The submission in a file, or in a platform's text box, which gives it back as a web page.
pub(crate) fn find(text: &str) -> Result<Raw> {
    let text = input::admit(text)?.trim_start();
    let plain = if text.starts_with('<') { without_markup(text) } else { text.into() };
    if Worksheet::is_meant(&plain) && !plain.contains("\"answers\"") {
        refuse!("this is a worksheet, and not the file that Hand in gives");
    }
    if input::head(&plain, 100).contains("\"savedWork\"") {
        refuse!("this is work that was saved to go on with: ask for the file to hand in");
    }
    let Some(start) = plain.find('{').filter(|_| plain.contains("\"submission\"")) else {
        refuse!("this is not a submission");
    };
    let end = plain.rfind('}').filter(|&end| end > start).map_or(plain.len(), |end| end + 1);
    let json = Json::parse(&plain[start..end]);
    json.map(Raw::keeping).map_err(|error| error.at("it is damaged, so ask for it again"))
}

fn by_id(fields: &Object) -> Result<Submission> {
    let mut answers = BTreeMap::new();
    for (id, answer) in fields.required("answers", Json::object)?.members() {
        if !answer.is_null() && answers.insert(Id::from(&**id), Raw::keeping(*answer)).is_some() {
            refuse!("answers: {} is given twice", quoted(id));
        }
    }
    let asked = fields.get("asked")?.and_then(|asked| {
        let written: BTreeMap<Id, String> = asked.read("an object").ok()?;
        written.into_iter().map(|(id, number)| Some((id, from_hex(&number)?))).collect()
    });
    Ok(Submission { answers, asked, ..Submission::default() })
}

/// Version 1 lists its answers in order, and may list the number of the step that each was given
/// to. One whose step is no longer there goes to the step that has taken its place.
fn by_place(fields: &Object, worksheet: &Worksheet) -> Result<Submission> {
    let listed = fields.required("answers", Json::list)?;
    let steps = &worksheet.steps;
    let numbers = fields.get("asked")?.and_then(|asked| {
        let written: Vec<String> = asked.read("a list").ok()?;
        let numbers: Vec<u64> = written.iter().filter_map(|number| from_hex(number)).collect();
        (numbers.len() == listed.len()).then_some(numbers)
    });
    let places: Vec<Option<(Id, u64)>> = match numbers {
        Some(numbers) => {
            let ids = Vec::from_iter(numbers.iter().map(|number| Id::from(&*number.to_string())));
            let place = |(index, id): (usize, &Id)| {
                let successor = steps.get(index).filter(|step| !ids.contains(&step.id));
                Some((worksheet.step(id).or(successor)?.id.clone(), numbers[index]))
            };
            ids.iter().enumerate().map(place).collect()
        }
        None if listed.len() > steps.len() => refuse!(
            "answers: this submission has {}, but the worksheet has {}",
            counted(listed.len(), "answer"),
            counted(steps.len(), "step")
        ),
        None => steps.iter().map(|step| Some((step.id.clone(), step.fingerprint()))).collect(),
    };
    let mut answers = BTreeMap::new();
    let mut asked = BTreeMap::new();
    for (answer, place) in listed.into_iter().zip(places) {
        let Some((id, fingerprint)) = place else { continue };
        answers.extend((!answer.is_null()).then(|| (id.clone(), Raw::keeping(answer))));
        asked.insert(id, fingerprint);
    }
    Ok(Submission { answers, asked: Some(asked), ..Submission::default() })
}

fn from_hex(number: &str) -> Option<u64> {
    u64::from_str_radix(number, 16).ok()
}

fn without_markup(page: &str) -> String {
    let body = page.split_once("<body").map_or(page, |(_, body)| body);
    unescaped(&String::from_iter(
        body.split('<').filter_map(|piece| Some(piece.split_once('>')?.1)),
    ))
}

pub(super) fn unescaped(html: &str) -> String {
    const ENTITIES: [(&str, &str); 9] = [
        ("&quot;", "\""),
        ("&#34;", "\""),
        ("&#39;", "'"),
        ("&#039;", "'"),
        ("&lt;", "<"),
        ("&gt;", ">"),
        ("&nbsp;", " "),
        ("\u{a0}", " "),
        ("&amp;", "&"),
    ];
    ENTITIES.iter().fold(html.into(), |text: String, (entity, plain)| text.replace(entity, plain))
}
