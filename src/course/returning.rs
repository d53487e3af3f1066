//! What each student is sent: their marks and reasons, the worked answers to their own variants,
//! and a replay.

use std::rc::Rc;

use super::marking::out_of;
use super::register::{Register, Script};
use super::variants::{Master, Variant};
use crate::error::Result;
use crate::formats::Scenario;
use crate::formats::json::{Json, Raw};
use crate::formats::link::{self, Replay};
use crate::formats::returned::{self, Returned};
use crate::formats::worksheet::Worksheet;
use crate::text::logic::free;
use crate::text::marks::{points, worth};
use crate::text::sheet::Sheet;
use crate::text::{graph, paper};
use crate::work::Work;

/// A zip. `address` is the page's, for the replays to open in.
pub(crate) async fn pack(register: &Register, address: &str, work: &Work) -> Result<Vec<u8>> {
    let master = Master::of(register.worksheet.clone(), work).await?;
    let mut class = Vec::new();
    for script in &register.scripts {
        work.report_item(class.len(), register.scripts.len());
        class.push(returned(&master, script, address, work).await?);
    }
    returned::pack(&class)
}

/// An answer that was played or picked means little as text, so that is left to the replay.
fn typed(answer: Option<&Raw>) -> String {
    let text = |json: Json| json.number().map(String::from).or_else(|_| json.text()).ok();
    match answer.map(|answer| text(answer.json())) {
        Some(Some(text)) => format!("Your answer: {text}"),
        Some(None) => "Your answer is in the replay.".into(),
        None => "Your answer: none.".into(),
    }
}

async fn returned(
    master: &Master,
    script: &Script,
    address: &str,
    work: &Work,
) -> Result<Returned> {
    let Script { file, submission, marks, .. } = script;
    let worksheet = &master.worksheet;
    let variants = master.assign(&submission.student, work).await?;
    let mut tasks = Vec::new();
    for (index, Variant { step, question }) in variants.iter().enumerate() {
        let (Some(question), Some(mark)) = (question, &marks.0[index]) else { continue };
        let earned = points(marks.points(worksheet, index));
        let puzzle = match &*step.scenario {
            Scenario::Bridge(bridge) => paper::bridge_sheet(bridge),
            Scenario::Cave(cave) => paper::cave_sheet(cave, step.visited()),
            Scenario::Graph(graph) => graph::sheet(graph),
            Scenario::Sentences(sentences) => free::sheet(sentences),
        };
        let key = question.key(work).await?.working;
        let sheets = vec![
            Sheet { title: question.prompt(false), ..puzzle },
            Sheet {
                title: typed(submission.answers.get(&step.id)),
                remarks: vec![mark.message.clone()],
                ..Sheet::default()
            },
            Sheet { title: format!("Worked answer: {}", key.title), ..key },
        ];
        tasks.push((format!("Step {}: {earned} of {}", index + 1, worth(step.points)), sheets));
    }
    let steps = variants.into_iter().map(|variant| variant.step).collect();
    let replay = Replay {
        worksheet: Rc::new(Worksheet { steps, ..(**worksheet).clone() }),
        student: submission.student.clone(),
        answers: submission.answers.clone(),
        marks: marks.by_step(worksheet),
    };
    let student = submission.student.id();
    let total = points(marks.total(worksheet));
    Ok(Returned {
        file: file.clone(),
        student: student.into(),
        title: worksheet.title.to_string(),
        summary: format!("{student}: {total} of {}.", worth(out_of(worksheet))),
        replay: address.to_owned() + &link::write_replay(&replay),
        tasks,
    })
}
