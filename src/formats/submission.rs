//! What a student hands in. It holds answers and no marks.

use std::rc::Rc;

use serde::Serialize;

use super::input;
use super::json::{Json, Raw};
use super::scenario::known_version;
use super::worksheet::{MAX_STEPS, Worksheet, read_title};
use crate::bridge::puzzle::folded;
use crate::error::{Result, refuse};

const VERSION: u128 = 1;
/// As long as a SCORM platform's may be.
const MAX_ID: usize = 255;

/// A student's ID as they gave it, trimmed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, serde::Deserialize)]
pub(crate) struct Student(Rc<str>);

impl Student {
    pub(crate) fn new(id: &str) -> Result<Self> {
        let id = id.trim();
        if id.is_empty() {
            refuse!("an ID is needed");
        }
        if id.chars().nth(MAX_ID).is_some() || id.chars().any(char::is_control) {
            refuse!("an ID is one line of at most {MAX_ID} characters");
        }
        Ok(Self(id.into()))
    }

    /// An ID that is all digits may come as a number.
    pub(crate) fn read(json: Json) -> Result<Self> {
        Self::new(&json.number().map(String::from).or_else(|_| json.text())?)
    }

    pub(crate) fn id(&self) -> &str {
        &self.0
    }

    /// The same for every way of typing the ID.
    pub(crate) fn key(&self) -> String {
        folded(&self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Submission {
    version: u128,
    #[serde(rename = "submission")]
    pub title: Rc<str>,
    pub student: Student,
    /// By the student's own clock, in ISO 8601. It only says which of two files is the later.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub saved: String,
    pub answers: Vec<Option<Raw>>,
    /// The identity of the step that each answer was given to, if the page wrote this.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub asked: Vec<String>,
}

impl Submission {
    pub(crate) fn new(title: Rc<str>, student: Student, answers: Vec<Option<Raw>>) -> Self {
        Self { version: VERSION, title, student, saved: String::new(), answers, asked: Vec::new() }
    }

    pub(crate) fn read(json: Json) -> Result<Self> {
        let fields = json.object().map_err(|error| error.at("submission"))?;
        fields.optional("version", |version| known_version(version.number()?, VERSION))?;
        let title = fields.required("submission", read_title)?;
        let student = fields.required("student", Student::read)?;
        let answers = fields.required("answers", Json::list)?;
        if answers.len() > MAX_STEPS {
            refuse!("answers: there are more than the limit of {MAX_STEPS} steps");
        }
        let keep = |answer: Json| (!answer.is_null()).then(|| Raw::keeping(answer));
        let saved = fields.get("saved")?.and_then(|saved| saved.text().ok()).unwrap_or_default();
        let asked = fields.get("asked")?.and_then(|asked| asked.read::<Vec<String>>("a list").ok());
        let asked = asked.filter(|asked| asked.len() == answers.len()).unwrap_or_default();
        Ok(Self {
            saved,
            asked,
            ..Self::new(title, student, answers.into_iter().map(keep).collect())
        })
    }

    /// From a file, or from a platform's text box, which gives it back as a web page.
    pub(crate) fn from_text(text: &str) -> Result<Self> {
        let text = input::admit(text)?.trim_start();
        let plain = if text.starts_with('<') { without_markup(text) } else { text.into() };
        if Worksheet::is_meant(&plain) && !plain.contains("\"answers\"") {
            refuse!("this is a worksheet, and not the file that Hand in gives");
        }
        let Some(start) = plain.find('{').filter(|_| plain.contains("\"submission\"")) else {
            refuse!("this is not a submission");
        };
        let end = plain.rfind('}').filter(|&end| end > start).map_or(plain.len(), |end| end + 1);
        let json = Json::parse(&plain[start..end]);
        Self::read(json.map_err(|error| error.at("it is damaged, so ask for it again"))?)
    }
}

fn without_markup(page: &str) -> String {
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
    let body = page.split_once("<body").map_or(page, |(_, body)| body);
    let text = body.split('<').filter_map(|piece| Some(piece.split_once('>')?.1)).collect();
    ENTITIES.iter().fold(text, |text: String, (entity, plain)| text.replace(entity, plain))
}
