//! The text as every reader gets it.

use crate::formats::input::{self, Line, is_one_of};
use crate::work::Work;

/// No line of a table or list is longer: 10,000 times fit in it.
const LONGEST_LINE: usize = 200_000;
const FRAMES: &str = "[](){},;:|+-=*/\"'";

pub(in crate::formats) struct Source<'a> {
    pub text: &'a str,
    /// The lines that are not empty. One that is too long to be read between two pauses is left
    /// out, and so is listed as skipped.
    pub lines: Vec<Line<'a>>,
    /// The numbers of those that are more than a comment, a rule or brackets.
    pub telling: Vec<usize>,
    pub work: &'a Work,
}

impl<'a> Source<'a> {
    pub(in crate::formats) async fn new(text: &'a str, work: &'a Work) -> Self {
        let (mut lines, mut telling) = (Vec::new(), Vec::new());
        for line in input::lines(text) {
            work.spend(line.cost()).await;
            if (1..=LONGEST_LINE).contains(&line.text.len()) {
                lines.push(line);
                let tells = line.text.contains(|c: char| !c.is_whitespace() && !FRAMES.contains(c));
                telling.extend((tells && !line.is_comment()).then_some(line.number));
            }
        }
        Self { text, lines, telling, work }
    }
}

/// `text` without what people wrap it in: a Markdown fence with the prose around it, and a closing
/// `END`. Every line keeps its number.
pub(in crate::formats) async fn unwrapped(text: &str, work: &Work) -> String {
    let mut fences = Vec::new();
    let mut last = None;
    for line in input::lines(text) {
        work.spend(line.cost()).await;
        if fences.len() < 2 && is_fence(&line) {
            fences.push(line.number);
        } else if fences.len() < 2 && !line.is_blank() && !line.is_comment() {
            last = Some(line);
        }
    }
    let end = last.filter(|line| is_one_of(line.uncommented().text.trim(), "end eof end."));
    let is_kept = |line: &Line| match fences[..] {
        _ if end.is_some_and(|end| end.number == line.number) => false,
        [opening, closing] => opening < line.number && line.number < closing,
        _ => !is_fence(line),
    };
    let mut kept = String::with_capacity(text.len() + 1);
    for line in input::lines(text) {
        work.spend(line.cost()).await;
        kept.push_str(if is_kept(&line) { line.text } else { "" });
        kept.push('\n');
    }
    kept
}

fn is_fence(line: &Line) -> bool {
    let language = line.text.trim().strip_prefix("```");
    language.is_some_and(|language| language.chars().all(|c| c == '`' || c.is_alphanumeric()))
}
