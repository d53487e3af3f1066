//! A submission as SCORM interactions, and a platform's report of a class's.
//!
//! A response is short, and the report leaves its ID out. So the submission's text is cut up, and
//! each part says what it is: `Step 2 (3/9 k7f2): "a2":"0.31",|`.

use std::collections::BTreeMap;

use csv::ReaderBuilder;

use super::class::Received;
use super::json::{Raw, compact};
use super::submission::{self, Submission, unescaped};
use super::worksheet::Worksheet;
use crate::error::{Result, invalid, refuse};

/// Of a response's 255 characters, this leaves room for its label.
const PART: usize = 220;
const HEAD: &str = "About";
/// It keeps a part's last spaces from being trimmed.
const END: char = '|';

pub(crate) struct Interaction {
    pub id: String,
    pub response: String,
}

/// `batch` tells these from the parts of an earlier sending, which cannot be taken back.
pub(crate) fn write(
    worksheet: &Worksheet,
    submission: &Submission,
    batch: u16,
) -> Vec<Interaction> {
    let bare = Submission { answers: BTreeMap::new(), ..submission.clone() }.to_json(worksheet);
    let mut texts = vec![(HEAD.to_owned(), bare.trim_end_matches('}').to_owned())];
    for (index, step) in worksheet.tasks() {
        let answer = submission.answers.get(&step.id).map_or("null", Raw::as_str);
        let comma = if texts.len() > 1 { "," } else { "" };
        texts.push((
            format!("Step {}", index + 1),
            format!("{comma}{}:{answer}", compact(&step.id)),
        ));
    }
    texts.last_mut().into_iter().for_each(|(_, text)| *text += "}}");
    let cut = |(label, text): &(String, String)| {
        let plain = in_ascii(text);
        Vec::from_iter(plain.chunks(PART).map(|part| (label.clone(), String::from_iter(part))))
    };
    let parts = Vec::from_iter(texts.iter().flat_map(cut));
    let count = parts.len();
    let labelled = |(number, (label, text)): (usize, (String, String))| Interaction {
        id: format!("{}_part_{number}", label.replace(' ', "_")),
        response: format!("{label} ({number}/{count} {batch:x}): {text}{END}"),
    };
    (1..).zip(parts).map(labelled).collect()
}

/// The same JSON. Moodle's report would leave a `&#39;` unescaped, so there is no `&` either.
fn in_ascii(json: &str) -> Vec<char> {
    let written = |unit: u16| match char::from_u32(unit.into()) {
        Some(plain @ ' '..='~') if plain != '&' => vec![plain],
        _ => format!("\\u{unit:04x}").chars().collect(),
    };
    json.encode_utf16().flat_map(written).collect()
}

pub(crate) fn is_report(text: &str) -> bool {
    let heading = text.lines().next().unwrap_or_default();
    let is_table = heading.split(['\t', ',', ';']).count() > 4 && !heading.contains('{');
    is_table && (heading.contains("Last accessed on") || text.contains(&format!("{HEAD} (1/")))
}

/// A submission for each attempt, named `Ada Lovelace <ada@example.edu>, attempt 1`.
pub(crate) fn read_report(text: &str) -> Result<Vec<Received>> {
    let heading = text.lines().next().unwrap_or_default();
    let separators = [b',', b';', b'\t'].into_iter();
    let separator = separators.max_by_key(|&sign| heading.matches(char::from(sign)).count());
    let mut reader = ReaderBuilder::new()
        .delimiter(separator.unwrap_or(b'\t'))
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut attempts = BTreeMap::<String, usize>::new();
    let mut received = Vec::new();
    for record in reader.records() {
        let record = record.map_err(|error| invalid!("this report is damaged: {error}"))?;
        let cells = Vec::from_iter(record.iter().map(|cell| unescaped(cell.trim())));
        // Moodle lists everyone, with dashes for those who have not begun.
        let has_begun = !cells.windows(2).any(|pair| pair == ["-", "-"]);
        let mut plain = cells.iter().filter(|cell| !cell.is_empty() && Part::read(cell).is_none());
        let Some(name) = plain.next().filter(|_| has_begun) else { continue };
        let email = plain.find(|cell| cell.contains('@') && !cell.contains(' '));
        let who = email.map_or(name.clone(), |email| format!("{name} <{email}>"));
        let number = attempts.entry(who.clone()).and_modify(|count| *count += 1).or_insert(1);
        let name = format!("{who}, attempt {number}");
        received.push(Received { name, submission: joined(&cells) });
    }
    if received.is_empty() {
        refuse!("nobody in this report has begun the activity");
    }
    Ok(received)
}

fn joined(cells: &[String]) -> Result<Raw> {
    let parts = Vec::from_iter(cells.iter().filter_map(|cell| Part::read(cell)));
    if parts.is_empty() {
        refuse!("the report has no answers from this attempt, as when it has not been handed in");
    }
    let first = parts.iter().find(|part| part.number == 1).unwrap_or(&parts[0]);
    let own = parts.iter().filter(|part| part.batch == first.batch);
    let texts = BTreeMap::from_iter(own.map(|part| (part.number, part.text)));
    if !texts.keys().copied().eq(1..=first.count) {
        refuse!("the report has only {} of its {} responses", texts.len(), first.count);
    }
    submission::find(&String::from_iter(texts.into_values()))
}

struct Part<'a> {
    number: usize,
    count: usize,
    batch: &'a str,
    text: &'a str,
}

impl<'a> Part<'a> {
    fn read(cell: &'a str) -> Option<Self> {
        let (label, text) = cell.strip_suffix(END)?.split_once("): ")?;
        let (place, batch) = label.split_once(" (")?.1.split_once(' ')?;
        let (number, count) = place.split_once('/')?;
        Some(Self { number: number.parse().ok()?, count: count.parse().ok()?, batch, text })
    }
}
