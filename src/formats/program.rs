//! A student's program, as links and scripts carry it.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::json::{Json, Object};
use crate::error::{Result, refuse};

pub(crate) const MAX_SOURCE: usize = 100_000;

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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Program {
    pub language: Language,
    pub source: Rc<str>,
}

impl Program {
    pub(crate) fn read(fields: &Object) -> Result<Self> {
        let source = |json: Json| json.text().and_then(|text| within_limit(&text).map(|()| text));
        Ok(Self {
            language: fields.required("language", Json::choice)?,
            source: fields.required("source", source)?.into(),
        })
    }
}

pub(crate) fn within_limit(source: &str) -> Result<()> {
    if source.len() > MAX_SOURCE {
        refuse!("the program is larger than the limit of 100 kB");
    }
    Ok(())
}
