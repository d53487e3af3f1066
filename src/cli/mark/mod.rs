//! `mark`.

mod class;
mod gradebook;
mod reports;
mod workers;

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::arguments::Mark;
use super::confinement::Confinement;
use super::engine::Launcher;
use super::files::{self, Output, at};
use super::terminal::{self, Status};
use crate::course::marking::Markbook;
use crate::course::register::{Register, Roll, Script};
use crate::course::variants::Master;
use crate::error::{Result, invalid, refuse};
use crate::formats::gradebook::Gradebook;
use crate::formats::program::Language;
use crate::formats::worksheet::Worksheet;
use crate::text::words::counted;
use crate::work::finish;

pub(super) use class::worksheet_in;

pub(super) fn mark(arguments: &Mark) -> Result<Status> {
    let reserve = |path: &Option<PathBuf>| {
        path.as_ref().map(|path| Output::reserve(path, arguments.force)).transpose()
    };
    let (gradescope, junit) = (reserve(&arguments.gradescope)?, reserve(&arguments.junit)?);
    let read = |path| Gradebook::read(&files::text(path)?).map_err(at(path));
    let gradebook = arguments.gradebook.as_deref().map(read).transpose()?;
    let class = class::read(arguments)?;
    let worksheet = &class.worksheet;
    finish(async |work| Master::of(worksheet.clone(), work).await)
        .map_err(at(&arguments.worksheet))?;
    let roll = finish(async |work| Roll::of(worksheet.clone(), &class.files, work).await);
    if gradescope.is_some() && roll.submissions.len() > 1 {
        refuse!("--gradescope is for one student, and there are {}", roll.submissions.len());
    }
    let launcher = launcher(arguments, &languages(worksheet, &roll))?;
    let marks = workers::mark(worksheet, &roll, &launcher, arguments.jobs)?;
    drop(launcher);
    let known = gradebook.as_ref().or(class.gradebook.as_ref().map(|(_, kept)| &**kept));
    let register = roll.marked(marks, Markbook::new()).reviewed(&class.overrides, known);
    reports::concerns(&register).iter().for_each(terminal::warn);
    if let Some(output) = gradescope {
        output.write(reports::gradescope(&register).as_bytes())?;
    }
    if let Some(output) = junit {
        output.write(reports::junit(&register)?.as_bytes())?;
    }
    if register.scripts.is_empty() {
        refuse!("there is no submission to mark");
    }
    match &gradebook {
        Some(gradebook) => gradebook::fill(gradebook, &register, &class, arguments)?,
        None if arguments.json => terminal::print_json(&written(&register))?,
        None => terminal::print_csv(&register.csv())?,
    }
    terminal::note(counted(register.scripts.len(), "submission") + " marked");
    Ok(Status::Done)
}

/// Those that somebody has handed in a program in.
fn languages(worksheet: &Worksheet, roll: &Roll) -> Vec<Language> {
    let is_answered = |id| roll.submissions.iter().any(|(_, one)| one.answers.contains_key(id));
    let answered = worksheet.steps.iter().filter(|step| is_answered(&step.id));
    let mut languages =
        Vec::from_iter(answered.filter_map(|step| Some(step.program_task()?.language)));
    languages.dedup();
    languages
}

/// One that is known to run `languages`, so that no fault of this machine's is laid on a student.
fn launcher(arguments: &Mark, languages: &[Language]) -> Result<Launcher> {
    if languages.is_empty() {
        return Ok(Launcher::new(Confinement::None));
    }
    let Mark { worksheet, paths, gradebook, gradescope, junit, .. } = arguments;
    let named = [worksheet].into_iter().chain(paths);
    let secrets = named.chain([gradebook, gradescope, junit].into_iter().flatten());
    let launcher = Launcher::new(Confinement::sandbox().or_else(|why| {
        if !arguments.disposable {
            return Err(invalid!(
                "programs are not run without a sandbox, and {why}. On a machine that will be \
                 thrown away, add --disposable"
            ));
        }
        Confinement::strangers(&Vec::<&Path>::from_iter(secrets.map(PathBuf::as_path)))
    })?);
    languages.iter().try_for_each(|&language| launcher.try_out(language))?;
    Ok(launcher)
}

/// A mark that could not be worked out is said to be so, as the script call would refuse it.
fn written(register: &Register) -> Vec<Value> {
    let one = |Script { submission, marks, .. }: &Script| {
        let mut written = marks.written(&register.worksheet);
        written["student"] = json!(submission.student.id());
        if let Some(failure) = marks.failure() {
            written["unmarked"] = json!(failure);
        }
        written
    };
    register.scripts.iter().map(one).collect()
}
