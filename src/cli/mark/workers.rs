//! Marking on every core. The course's values belong to one thread, so each worker reads its own
//! copy of the worksheet, and of each submission that it takes.

use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::thread;

use crate::cli::engine::Launcher;
use crate::cli::terminal::progress_bar;
use crate::course::marking::{self, Markbook, Marks};
use crate::course::register::Roll;
use crate::course::variants::Master;
use crate::error::{Result, invalid};
use crate::formats::json::Json;
use crate::formats::submission::Submission;
use crate::formats::worksheet::Worksheet;
use crate::work::finish;

/// The marks, in the roll's order.
pub(super) fn mark(
    worksheet: &Worksheet,
    roll: &Roll,
    launcher: &Launcher,
    jobs: Option<NonZeroUsize>,
) -> Result<Vec<Marks>> {
    let count = roll.submissions.len();
    let written = Vec::from_iter(roll.submissions.iter().map(|(_, one)| one.to_json(worksheet)));
    let waiting = Mutex::new(written.into_iter().enumerate());
    let worksheet = worksheet.to_json();
    let bar = progress_bar("Marking", count);
    let worker = || {
        finish(async |work| {
            let master =
                Master::of(Worksheet::read(Json::parse(&worksheet)?)?.into(), work).await?;
            let engine = |language| launcher.engine(language);
            let mut known = Markbook::new();
            let mut marked = Vec::new();
            while let Some((index, json)) = waiting.lock().ok().and_then(|mut rest| rest.next()) {
                let submission = Submission::read(Json::parse(&json)?, &master.worksheet)?;
                let marks = marking::mark(&master, &submission, &mut known, engine, work).await?;
                marked.push((index, marks));
                bar.inc(1);
            }
            Ok(marked)
        })
    };
    let jobs = jobs.or(thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
    let shares: Result<Vec<_>> = thread::scope(|scope| {
        let workers = Vec::from_iter((0..jobs.min(count)).map(|_| scope.spawn(worker)));
        let finished = workers.into_iter().map(|worker| worker.join());
        finished.map(|share| share.unwrap_or(Err(invalid!("marking broke down")))).collect()
    });
    let mut marked = Vec::from_iter(shares?.into_iter().flatten());
    marked.sort_by_key(|&(index, _)| index);
    Ok(marked.into_iter().map(|(_, marks)| marks).collect())
}
