//! Marks as autograders give them: Gradescope's `results.json`, and JUnit XML.

use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};
use serde_json::json;

use crate::course::mark::Mark;
use crate::course::register::{Register, Script};
use crate::error::{Result, invalid};
use crate::formats::worksheet::{Feedback, Step, Worksheet};
use crate::mistake::Mistake;
use crate::named::Named;
use crate::text::marks::points;

/// What needs a person's eye, a line each.
pub(super) fn concerns(Register { altered, problems, .. }: &Register) -> Vec<String> {
    let changes = altered.iter().map(|(&(index, how), &count)| how.in_words(index, count));
    let changes = changes.map(|(title, detail)| format!("{title} {detail}"));
    changes.chain(problems.iter().map(|(file, why)| format!("{file}: {why}"))).collect()
}

/// One task of one student's.
struct Test<'a> {
    number: usize,
    step: &'a Step,
    mark: &'a Mark,
    earned: f64,
}

impl Test<'_> {
    fn name(&self) -> String {
        format!("Step {}: {}", self.number, self.step.kind().map_or("", Named::name))
    }
}

fn tests<'a>(worksheet: &'a Worksheet, script: &'a Script) -> impl Iterator<Item = Test<'a>> {
    worksheet.tasks().filter_map(|(index, step)| {
        let (mark, earned) =
            (script.marks.0[index].as_ref()?, script.marks.points(worksheet, index));
        Some(Test { number: index + 1, step, mark, earned })
    })
}

/// A student may hand in again and again, so homework's reasons wait until the marks are published.
/// A program is the exception, as it is in the page: it may be tested before it is final.
fn visibility(worksheet: &Worksheet, step: &Step) -> &'static str {
    match worksheet.feedback {
        Feedback::Lesson => "visible",
        Feedback::AtOnce if step.program_task().is_some() => "visible",
        Feedback::AtOnce | Feedback::InMarking => "after_published",
    }
}

/// For the register's one student, who may have handed in nothing that can be marked.
pub(super) fn gradescope(register: &Register) -> String {
    let worksheet = &register.worksheet;
    let script = register.scripts.first();
    let tests = Vec::from_iter(script.iter().flat_map(|script| tests(worksheet, script)));
    let written = tests.iter().map(|test| {
        json!({
            "name": test.name(),
            "score": test.earned,
            "max_score": test.step.out_of(),
            "status": if test.mark.share < 1.0 { "failed" } else { "passed" },
            "output": test.mark.message,
            "output_format": "text",
            "visibility": visibility(worksheet, test.step),
        })
    });
    let leaderboard = tests.iter().filter_map(|test| {
        let mean = (test.mark.mean?.mean * 10.0).round() / 10.0;
        Some(json!({"name": format!("Step {}: mean score", test.number), "value": mean}))
    });
    let opening = match script {
        Some(script) => format!("Marked as the work of {}.", script.submission.student.id()),
        None => {
            "Nothing here could be marked. Upload the file that Hand in gives, or your program."
                .into()
        }
    };
    let results = json!({
        "score": script.map_or(0.0, |script| script.marks.total(worksheet)),
        "output": Vec::from_iter([opening].into_iter().chain(concerns(register))).join("\n"),
        "output_format": "text",
        "tests": Vec::from_iter(written),
        "leaderboard": Vec::from_iter(leaderboard),
    });
    format!("{results:#}\n")
}

/// A suite for each student, and a case for each task.
pub(super) fn junit(register: &Register) -> Result<String> {
    let mut report = Report::new(&*register.worksheet.title);
    for script in &register.scripts {
        let student = script.submission.student.id();
        let mut suite = TestSuite::new(student);
        suite.add_test_cases(tests(&register.worksheet, script).map(|test| case(&test, student)));
        report.add_test_suite(suite);
    }
    report.to_string().map_err(|error| invalid!("the JUnit report could not be made: {error}"))
}

fn case(test: &Test, student: &str) -> TestCase {
    let [earned, most] = [test.earned, test.step.out_of()].map(points);
    let words = format!("{earned} of {most}: {}", test.mark.message);
    let mut status = match test.mark.mistake {
        Some(Mistake::Unmarked) => TestCaseStatus::non_success(NonSuccessKind::Error),
        Some(Mistake::Waiting) => TestCaseStatus::skipped(),
        _ if test.mark.share < 1.0 => TestCaseStatus::non_success(NonSuccessKind::Failure),
        _ => TestCaseStatus::success(),
    };
    status.set_message(&words);
    let mut case = TestCase::new(test.name(), status);
    case.set_classname(student).set_system_out(&words);
    case
}
