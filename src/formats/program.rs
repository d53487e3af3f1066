//! A student's program, as links and scripts carry it.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::json::{Json, Object};
use crate::error::{Result, refuse};
use crate::text::words::quoted;

const MAX_BYTES: usize = 500_000;
pub(crate) const MAX_FILES: usize = 100;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Language {
    #[default]
    Prolog,
    Python,
}

impl Language {
    pub(crate) fn of_file(name: &str) -> Option<Self> {
        match &*name.rsplit_once('.')?.1.to_ascii_lowercase() {
            "pl" | "pro" | "prolog" => Some(Self::Prolog),
            "py" => Some(Self::Python),
            _ => None,
        }
    }
}

/// Each text, by its path.
pub(crate) type Files = BTreeMap<Rc<str>, Rc<str>>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Program {
    pub language: Language,
    /// The main file.
    pub source: Rc<str>,
    /// The main file's, by which the others may load it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<Rc<str>>,
    /// The others.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub files: Files,
}

impl Program {
    pub(crate) fn new(language: Language, source: impl Into<Rc<str>>) -> Self {
        Self { language, source: source.into(), name: None, files: Files::new() }
    }

    /// `files`, of which the one called `name` is the main one.
    pub(crate) fn of_files(language: Language, name: &str, mut files: Files) -> Self {
        let source = files.remove(name).unwrap_or_default();
        Self { language, source, name: (!files.is_empty()).then(|| name.into()), files }
    }

    pub(crate) fn read(fields: &Object) -> Result<Self> {
        let language = fields.required("language", Json::choice)?;
        let source: Rc<str> = fields.required("source", Json::text)?.into();
        let mut files: Files = fields
            .optional("files", |files| files.read("a map from names to texts"))?
            .unwrap_or_default();
        let listed = files.iter().find(|(_, text)| **text == source).map(|(name, _)| name.clone());
        let name = fields.optional("name", Json::text)?.map(Rc::from).or(listed);
        files.retain(|file, text| Some(file) != name.as_ref() || *text != source);
        let program = Self { language, source, name, files };
        let field = if program.files.is_empty() { "source" } else { "files" };
        program.is_sound().map_err(|error| error.at(field))?;
        Ok(program)
    }

    /// Whether it is within the limits, and its files can be written in a folder of their own.
    pub(crate) fn is_sound(&self) -> Result<()> {
        within_limit(self.size())?;
        if self.files.len() >= MAX_FILES {
            refuse!("the program has more files than the limit of {MAX_FILES}");
        }
        if self.files.contains_key(self.main_name()) {
            refuse!("{} is the name of the main file too", quoted(self.main_name()));
        }
        for (name, _) in self.all_files() {
            let is_odd = |part: &str| matches!(part, "" | "." | "..") || part.len() > 200;
            let is_folder = |(other, _): (&str, _)| {
                other.strip_prefix(name).is_some_and(|rest| rest.starts_with('/'))
            };
            if name.split('/').any(is_odd)
                || name.contains(|c: char| c.is_control() || "\\:".contains(c))
                || self.all_files().any(is_folder)
            {
                refuse!("{} is not a file's name, such as \"search.py\"", quoted(name));
            }
        }
        Ok(())
    }

    pub(crate) fn main_name(&self) -> &str {
        self.name.as_deref().unwrap_or(match self.language {
            Language::Prolog => "program.pl",
            Language::Python => "program.py",
        })
    }

    /// Each name and text, the main one first.
    pub(crate) fn all_files(&self) -> impl Iterator<Item = (&str, &str)> {
        let others = self.files.iter().map(|(name, text)| (&**name, &**text));
        [(self.main_name(), &*self.source)].into_iter().chain(others)
    }

    pub(crate) fn size(&self) -> usize {
        self.all_files().map(|(_, text)| text.len()).sum()
    }

    /// All of it as one text, to be read by a person.
    pub(crate) fn listing(&self) -> String {
        if self.files.is_empty() {
            return self.source.to_string();
        }
        let comment = if self.language == Language::Prolog { '%' } else { '#' };
        let headed =
            |(name, text): (&str, &str)| format!("{comment} {name}\n{}\n", text.trim_end());
        Vec::from_iter(self.all_files().map(headed)).join("\n")
    }
}

pub(crate) fn within_limit(bytes: usize) -> Result<()> {
    if bytes > MAX_BYTES {
        refuse!("the program is larger than the limit of 500 kB");
    }
    Ok(())
}
