//! What each record is called, and what is said of it in a line.

use crate::formats::worksheet::Worksheet;
use crate::host::clock;
use crate::state::clock::Instant;
use crate::state::progress::Progress;
use crate::state::record::{CLASSES, Content, PROGRAMS, PROGRESS, Unreadable, WORKSHEETS};
use crate::text::words::{counted, quoted};
use crate::ui::shell::puzzle_name;

pub(crate) fn title(worksheet: &Worksheet) -> &str {
    if worksheet.title.trim().is_empty() { "Untitled" } else { &worksheet.title }
}

pub(crate) fn date(saved: Instant) -> String {
    if saved.is_dated() { clock::written(saved) } else { "undated".into() }
}

pub(crate) fn name(content: &Content) -> String {
    match content {
        Content::Worksheet(worksheet) => title(worksheet).into(),
        Content::Progress(work) if work.student.id().is_empty() => title(&work.worksheet).into(),
        Content::Progress(work) => format!("{}, as {}", title(&work.worksheet), work.student.id()),
        Content::Class(class) if class.id == class.worksheet.id => {
            format!("Marks for {}", title(&class.worksheet))
        }
        Content::Class(class) => format!("Marks for {} (copy)", title(&class.worksheet)),
        Content::Program(program) if program.id.as_str() == <&str>::from(program.exercise) => {
            program.exercise.file_name().into()
        }
        Content::Program(program) => format!("Another {}", program.exercise.file_name()),
    }
}

pub(crate) fn summary(content: &Content) -> String {
    match content {
        Content::Worksheet(worksheet) => {
            let kind = if worksheet.is_lesson() { "Lesson" } else { "Homework" };
            format!("{kind}, {}", counted(worksheet.steps.len(), "step"))
        }
        Content::Progress(work) => standing(work),
        Content::Class(class) => counted(class.files.len(), "file"),
        Content::Program(program) => {
            let puzzle = puzzle_name(program.exercise.puzzle()).to_lowercase();
            format!("The {puzzle}, {}", counted(program.program.listing().lines().count(), "line"))
        }
    }
}

fn standing(work: &Progress) -> String {
    let tasks = work.worksheet.tasks().count();
    let answered = work.submission().answers.len();
    match work.handed_in {
        _ if work.worksheet.steps.is_empty() => {
            format!("{}. Open it from its link", counted(work.answers().count(), "answer"))
        }
        _ if work.worksheet.is_lesson() => format!("{} of {tasks} solved", work.solved()),
        _ if work.receipt.is_some() => format!("{answered} of {tasks} answered, and handed in"),
        Some(then) if then == work.checksum() => {
            format!("{answered} of {tasks} answered, and saved to hand in")
        }
        Some(_) => format!("{answered} of {tasks} answered, and changed since it was handed in"),
        None => format!("{answered} of {tasks} answered, and not handed in"),
    }
}

/// Its kind, and its title if that much can be made out.
pub(super) fn unreadable_name(Unreadable { key, text, .. }: &Unreadable) -> String {
    let kinds = [
        (WORKSHEETS, "A worksheet"),
        (PROGRESS, "Work on a worksheet"),
        (PROGRAMS, "A program"),
        (CLASSES, "A class"),
    ];
    let kind = kinds
        .iter()
        .find(|(prefix, _)| key.starts_with(prefix))
        .map_or("Something", |(_, kind)| kind);
    let titles = Vec::from_iter(
        text.split("\"worksheet\":\"").skip(1).filter_map(|rest| Some(rest.split_once('"')?.0)),
    );
    match titles[..] {
        [] => kind.into(),
        [title] => format!("{kind}, {}", quoted(title)),
        [first, ..] => format!("A list of worksheets that begins with {}", quoted(first)),
    }
}
