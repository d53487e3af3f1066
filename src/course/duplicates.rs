//! Which of the files that were handed in count.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::plain;
use crate::error::{Error, invalid};
use crate::formats::class::Received;
use crate::formats::gradebook::Uploader;
use crate::formats::submission::Submission;
use crate::formats::worksheet::Worksheet;
use crate::work::Work;

/// Each student's submission with the name of its file, and each file that does not count. Of a
/// student's files the latest counts, or the first if none says that it is later. One ID counts
/// twice only if the platform says that two people handed it in.
pub(super) async fn one_each(
    worksheet: &Worksheet,
    files: &[Rc<Received>],
    work: &Work,
) -> (Vec<(String, Submission)>, Vec<(String, Error)>) {
    let mut by_student = BTreeMap::<_, Vec<_>>::new();
    let mut programs = Vec::new();
    let mut rejects = Vec::new();
    let mut problems = Vec::new();
    for Received { name, submission } in files.iter().map(|file| (**file).clone()) {
        work.spend(5_000 + 10 * submission.as_ref().map_or(0, |json| json.as_str().len())).await;
        let tell = |doubt| problems.push((name.clone(), doubt));
        let as_plain = submission.as_ref().ok().and_then(|raw| plain::read(raw, worksheet, tell));
        let is_plain = as_plain.is_some();
        match as_plain.unwrap_or_else(|| Submission::read(submission?.json(), worksheet)) {
            Ok(read) if is_plain => programs.push((name, read)),
            Ok(read) => by_student.entry(read.student.key()).or_default().push((name, read)),
            Err(error) => rejects.push((name, error)),
        }
    }
    programs.retain(|(name, files)| {
        !join(name, files, by_student.values_mut().flatten(), &mut problems)
    });
    for (name, files) in programs {
        by_student.entry(files.student.key()).or_default().push((name, files));
    }
    let mut counted: Vec<(String, Submission)> = Vec::new();
    for mut handed in by_student.into_values() {
        handed.sort_by(|(_, one), (_, other)| other.saved.cmp(&one.saved));
        let first = counted.len();
        for (name, submission) in handed {
            let same_id = &counted[first..];
            let is_other_account = |file: &str| {
                let both = Uploader::of(file).zip(Uploader::of(&name));
                both.is_some_and(|(one, other)| one.account() != other.account())
            };
            let duplicated = same_id.iter().find(|(file, _)| !is_other_account(file));
            if let Some((file, earlier)) = duplicated.or(same_id.first()) {
                let answers =
                    if submission.answers == earlier.answers { "the same" } else { "different" };
                let alike = format!(
                    "{file} has the same ID, {}, and {answers} answers",
                    earlier.student.id()
                );
                let why = match duplicated {
                    Some(_) => invalid!(
                        "a duplicate: {alike}. That one counts, so check that both are from one \
                         person"
                    ),
                    None => invalid!("{alike}, but is from another account. Both are marked"),
                };
                problems.push((name.clone(), why));
            }
            if duplicated.is_none() {
                counted.push((name, submission));
            }
        }
    }
    // A later report or zip may have made one good.
    let names = BTreeSet::from_iter(counted.iter().map(|(name, _)| name));
    problems.extend(rejects.into_iter().filter(|(name, _)| !names.contains(name)));
    (counted, problems)
}

/// Adds a student's plain `files` to what else they handed in, and says whether there was any.
fn join<'a>(
    name: &str,
    files: &Submission,
    handed: impl Iterator<Item = &'a mut (String, Submission)>,
    problems: &mut Vec<(String, Error)>,
) -> bool {
    let mut has_joined = false;
    for (file, submission) in handed {
        let is_own = match Uploader::of(name).and_then(|one| Some((one, Uploader::of(file)?))) {
            Some((one, other)) => one.account() == other.account(),
            None => submission.student.key() == files.student.key(),
        };
        for (step, program) in files.answers.iter().filter(|_| is_own) {
            has_joined = true;
            if submission.answers.entry(step.clone()).or_insert(program.clone()) != program {
                problems
                    .push((name.into(), invalid!("{file} has a program too, and that one counts")));
            }
        }
    }
    has_joined
}
