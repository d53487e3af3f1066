//! Sentences in a file: a line each.

use super::input;
use super::json::{Json, Object};
use super::reading::ledger::{Evidence, Ledger};
use super::reading::source::Source;
use crate::error::Result;
use crate::logic::parse::after_space;
use crate::logic::{Names, Sentence};
use crate::sentences::Sentences;

pub(super) fn from_fields(fields: &Object) -> Result<Sentences> {
    let list = fields.optional("tell", Json::list)?.unwrap_or_default();
    let place = |index: usize| format!("tell[{index}]");
    let text = |(index, line): (usize, Json)| line.text().map_err(|error| error.at(&place(index)));
    let lines: Vec<String> = list.into_iter().enumerate().map(text).collect::<Result<_>>()?;
    Sentences::new(lines.iter().map(String::as_str)).map_err(|bad| bad.error(&place(bad.index)))
}

pub(super) async fn read(source: &Source<'_>, ledger: &mut Ledger<'_>) -> Result<Sentences> {
    const MOST_WEIGHED: usize = 1000;
    let lines = Vec::from_iter(input::lines(source.text));
    let mut bare_words = Vec::new();
    for line in lines.iter().filter(|line| !after_space(line.text).is_empty()).take(MOST_WEIGHED) {
        source.work.spend(20 * line.cost()).await;
        match Names::default().learn(line.text) {
            Ok(Sentence::Symbol(_)) => bare_words.push(line.number),
            // `- milk` is an item of a list, and `S -> A` may be an edge.
            Ok(Sentence::Not(_)) if line.text.trim_start().starts_with("- ") => {}
            Ok(_) if line.text.contains("->") => ledger.weigh(Evidence::Fair, line.number),
            Ok(_) => ledger.weigh(Evidence::Good, line.number),
            Err(_) => {}
        }
    }
    bare_words.into_iter().for_each(|line| ledger.mark_used(line));
    let sentences = Sentences::from_lines(lines.iter().map(|line| line.text))?;
    lines.iter().for_each(|line| ledger.mark_used(line.number));
    Ok(sentences)
}
