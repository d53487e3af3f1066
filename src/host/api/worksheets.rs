//! The calls that take a worksheet.

use serde_json::{Value, json};
use wasm_bindgen::JsValue;

use super::calls::Arguments;
use crate::course::marking::{self, Markbook};
use crate::course::variants::Master;
use crate::error::{Error, Result};
use crate::formats::json::Json;
use crate::formats::student::Student;
use crate::formats::submission::Submission;
use crate::formats::worksheet::{Task, Worksheet};
use crate::host::runner::Runner;
use crate::host::slices::Job;
use crate::host::values::{self, to_js};

// The arguments are read at once, so that the caller may go on to change them.

/// What is neither varied nor secret is given back as it came, with the caller's own fields.
pub(super) fn assign([worksheet, student, ..]: Arguments) -> impl Future<Output = Result<JsValue>> {
    let written = values::read(&worksheet, "worksheet", |json| json.read::<Value>("an object"));
    let worksheet = values::worksheet(&worksheet);
    let student = values::read(&student, "student", Student::read);
    Job::new(async move |work| {
        let worksheet = worksheet?.for_students();
        let student = student?;
        let mut written = written?;
        let Worksheet { feedback, steps, .. } = worksheet.clone();
        let variants = Master::of(worksheet.into(), work).await?.assign(&student, work).await?;
        for (index, variant) in variants.iter().enumerate() {
            let Some(Value::Object(step)) = written.pointer_mut(&format!("/steps/{index}")) else {
                continue;
            };
            if let Some(task) = variant.step.program_task() {
                step.retain(|field, _| field != "secret" && field != "model");
                step.extend((task.withheld > 0).then(|| ("withheld".into(), json!(task.withheld))));
            }
            if variant.step.task.as_ref().is_some_and(Task::lacks_secrets) {
                step.remove("key");
            }
            if variant.step.text != steps[index].text {
                step.insert("text".into(), json!(variant.step.text));
            }
            if steps[index].vary {
                step.extend(variant.step.task.iter().flat_map(Task::written));
                step.extend([
                    ("scenario".into(), json!(variant.step.scenario.written())),
                    ("vary".into(), json!(false)),
                ]);
                written["feedback"] = json!(feedback);
            }
        }
        Ok(to_js(&written))
    })
    .finish()
}

pub(super) fn mark(
    [worksheet, submission, ..]: Arguments,
) -> impl Future<Output = Result<JsValue>> {
    let read = values::worksheet(&worksheet).and_then(|worksheet| {
        let read = |json: Json| Submission::read(json, &worksheet);
        Ok((values::read(&submission, "submission", read)?, worksheet))
    });
    Job::new(async move |work| {
        let (submission, worksheet) = read?;
        let master = Master::of(worksheet.into(), work).await?;
        let marks =
            marking::mark(&master, &submission, &mut Markbook::new(), Runner::new, work).await?;
        match marks.failure() {
            Some(failure) => Err(Error::Invalid(failure.into())),
            None => Ok(to_js(&marks.written(&master.worksheet))),
        }
    })
    .finish()
}
