//! A class that is being marked, as a record holds it.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::checksum::Checksum;
use crate::course::mark::Mark;
use crate::course::overrides::{Override, Overrides, Owner, Ruling};
use crate::error::{Error, Result, refuse};
use crate::formats::class::Received;
use crate::formats::gradebook::{FillOptions, Gradebook, Pairings};
use crate::formats::id::Id;
use crate::formats::json::Raw;
use crate::formats::worksheet::Worksheet;
use crate::named::Named;
use crate::state::record::Class;
use crate::text::words::choice;
use crate::wumpus::agents::tournament::Estimate;

#[derive(Serialize, Deserialize)]
pub(super) struct StoredClass {
    id: Id,
    worksheet: Rc<Worksheet>,
    files: Vec<(String, StoredFile)>,
    gradebook: Option<StoredGradebook>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    overrides: Vec<StoredOverride>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    marks: Vec<StoredMark>,
}

#[derive(Serialize, Deserialize)]
struct StoredOverride {
    step: Id,
    owner: Owner,
    share: Option<f64>,
    comment: Rc<str>,
    answer: Option<Checksum>,
    edits: BTreeMap<Id, u64>,
}

#[derive(Serialize, Deserialize)]
struct StoredMark {
    key: Checksum,
    share: f64,
    mistake: Option<String>,
    message: String,
    /// With its margin.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    mean: Option<[f64; 2]>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredFile {
    Submission(Raw),
    Fault(String),
}

#[derive(Serialize, Deserialize)]
struct StoredGradebook {
    name: String,
    separator: char,
    rows: Vec<Vec<String>>,
    options: Option<StoredOptions>,
    pairings: Pairings,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct StoredOptions {
    id: usize,
    mark: Option<usize>,
    out_of: Rc<str>,
    overwrites: bool,
}

impl StoredClass {
    pub(super) fn of(class: &Class) -> Self {
        let file = |file: &Rc<Received>| match &file.submission {
            Ok(json) => (file.name.clone(), StoredFile::Submission(json.clone())),
            Err(fault) => (file.name.clone(), StoredFile::Fault(fault.to_string())),
        };
        let gradebook = class.gradebook.as_ref().map(|(name, gradebook)| StoredGradebook {
            name: name.clone(),
            separator: gradebook.separator().into(),
            rows: gradebook.rows().into(),
            options: class.options.clone().map(|FillOptions { id, mark, out_of, overwrites }| {
                StoredOptions { id, mark, out_of, overwrites }
            }),
            pairings: class.pairings.clone(),
        });
        let files = class.files.iter().map(file).collect();
        let overrides = class.overrides.0.clone().into_iter().map(StoredOverride::of).collect();
        let marks = class.marks.iter().map(StoredMark::of).collect();
        let worksheet = class.worksheet.clone();
        Self { id: class.id.clone(), worksheet, files, gradebook, overrides, marks }
    }

    pub(super) fn class(self) -> Result<Class> {
        let file = |(name, file)| match file {
            StoredFile::Submission(json) => Rc::new(Received { name, submission: Ok(json) }),
            StoredFile::Fault(why) => {
                Rc::new(Received { name, submission: Err(Error::Invalid(why)) })
            }
        };
        let files = Rc::new(self.files.into_iter().map(file).collect());
        let overrides = Overrides(self.overrides.into_iter().map(StoredOverride::live).collect());
        let class = Class {
            id: self.id,
            worksheet: self.worksheet,
            files,
            overrides: overrides.into(),
            marks: Rc::new(self.marks.into_iter().filter_map(StoredMark::live).collect()),
            ..Class::default()
        };
        let Some(StoredGradebook { name, separator, rows, options, pairings }) = self.gradebook
        else {
            return Ok(class);
        };
        let gradebook = Gradebook::from_rows(rows, separator as u8)?;
        let last_column =
            options.as_ref().map_or(0, |options| options.id.max(options.mark.unwrap_or(0)));
        let last_row = pairings.values().copied().max().unwrap_or(0);
        if last_column >= gradebook.headings().len() || last_row >= gradebook.rows().len() {
            refuse!("a column or a pairing is outside the gradebook");
        }
        let options = options.map(|StoredOptions { id, mark, out_of, overwrites }| FillOptions {
            id,
            mark,
            out_of,
            overwrites,
        });
        Ok(Class { gradebook: Some((name, gradebook.into())), options, pairings, ..class })
    }
}

impl StoredOverride {
    fn of(((step, owner), Override { ruling, edits }): ((Id, Owner), Override)) -> Self {
        let Ruling { share, comment, answer } = ruling;
        Self { step, owner, share, comment, answer: answer.map(Checksum), edits }
    }

    fn live(self) -> ((Id, Owner), Override) {
        let Self { step, owner, share, comment, answer, edits } = self;
        let answer = answer.map(|Checksum(number)| number);
        ((step, owner), Override { ruling: Ruling { share, comment, answer }, edits })
    }
}

impl StoredMark {
    fn of((&key, mark): (&u64, &Mark)) -> Self {
        let mistake = mark.mistake.map(|mistake| mistake.name().into());
        let mean = mark.mean.map(|Estimate { mean, margin }| [mean, margin]);
        Self { key: Checksum(key), share: mark.share, mistake, message: mark.message.clone(), mean }
    }

    /// One with a mistake that this page does not know is worked out again.
    fn live(self) -> Option<(u64, Mark)> {
        let mistake = self.mistake.as_deref().map(choice).transpose().ok()?;
        let mean = self.mean.map(|[mean, margin]| Estimate { mean, margin });
        Some((self.key.0, Mark { share: self.share, mistake, message: self.message, mean }))
    }
}
