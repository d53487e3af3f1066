//! The files that an instructor has dropped in, sorted into submissions and rejects.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::marking::belongs;
use crate::error::{Error, Result, invalid, refuse};
use crate::formats::archive::{self, Archive};
use crate::formats::decode;
use crate::formats::submission::Submission;
use crate::formats::worksheet::Worksheet;
use crate::shared::Shared;
use crate::work::Work;

const MAX_SUBMISSIONS: usize = 5_000;

pub(crate) fn within_limit(files: usize) -> Result<()> {
    if files > MAX_SUBMISSIONS {
        refuse!("there are more files than the limit of 5,000 submissions at a time");
    }
    Ok(())
}

/// A file by its name, unless it could not be read.
pub(crate) struct Dropped {
    pub name: String,
    pub bytes: Result<Rc<[u8]>>,
}

#[derive(Default)]
pub(crate) struct Pile {
    /// One for each student, by their key, with the name of its file.
    pub submissions: BTreeMap<String, (String, Submission)>,
    /// Each file that does not count, and why.
    pub rejects: Vec<(String, Error)>,
    files: usize,
    unpacked: u64,
}

impl Pile {
    /// Fails only past a limit.
    pub(crate) async fn of(
        worksheet: &Worksheet,
        files: &[Shared<Dropped>],
        work: &Work,
    ) -> Result<Self> {
        let mut pile = Self::default();
        for file in files {
            let Some(mut outer) =
                pile.take(worksheet, &file.name, file.bytes.clone(), work).await?
            else {
                continue;
            };
            for (index, name) in std::mem::take(&mut outer.files) {
                let bytes = outer.unpack(index).map(Rc::from);
                // A student may have zipped their own file. Nothing deeper is opened.
                let Some(mut inner) = pile.take(worksheet, &name, bytes, work).await? else {
                    continue;
                };
                for (index, own_name) in std::mem::take(&mut inner.files) {
                    let bytes = inner.unpack(index).map(Rc::from);
                    pile.add(worksheet, format!("{name}/{own_name}"), bytes, work).await?;
                }
            }
        }
        Ok(pile)
    }

    /// Adds a file, or gives it back opened if it is an archive.
    async fn take(
        &mut self,
        worksheet: &Worksheet,
        name: &str,
        bytes: Result<Rc<[u8]>>,
        work: &Work,
    ) -> Result<Option<Archive>> {
        let Some(zipped) = bytes.as_ref().ok().filter(|bytes| archive::is_one(bytes)) else {
            return self.add(worksheet, name.into(), bytes, work).await.map(|()| None);
        };
        let opened = Archive::open(zipped.clone()).and_then(|opened| {
            archive::within_limit(self.unpacked + opened.size)?;
            within_limit(opened.files.len())?;
            // A word processor's document is a zip too.
            if opened
                .files
                .iter()
                .any(|(_, name)| name == "[Content_Types].xml" || name == "mimetype")
            {
                refuse!("this is a document, and not the file that Hand in gives");
            }
            Ok(opened)
        });
        match &opened {
            Ok(opened) => self.unpacked += opened.size,
            Err(error) => self.rejects.push((name.into(), error.clone())),
        }
        Ok(opened.ok())
    }

    async fn add(
        &mut self,
        worksheet: &Worksheet,
        name: String,
        bytes: Result<Rc<[u8]>>,
        work: &Work,
    ) -> Result<()> {
        self.files += 1;
        within_limit(self.files)?;
        work.spend(5_000 + 10 * bytes.as_ref().map_or(0, |bytes| bytes.len())).await;
        let read = bytes.and_then(|bytes| Submission::from_text(&decode(&bytes)?));
        match read.and_then(|submission| belongs(worksheet, &submission).map(|()| submission)) {
            Ok(submission) => self.keep(name, submission),
            Err(error) => self.rejects.push((name, error)),
        }
        Ok(())
    }

    /// Of two from one student, the later counts, or the first if neither says that it is later.
    fn keep(&mut self, name: String, submission: Submission) {
        let key = submission.student.key();
        let (mut kept, earlier) = ((name, submission), self.submissions.remove(&key));
        if let Some(mut other) = earlier {
            if other.1.saved >= kept.1.saved {
                std::mem::swap(&mut kept, &mut other);
            }
            let answers = if other.1.answers == kept.1.answers { "the same" } else { "different" };
            let (student, counted) = (kept.1.student.id(), &kept.0);
            let why = invalid!(
                "a duplicate: {counted} has the same ID, {student}, and {answers} answers. That \
                 one counts, so check that both are from one person"
            );
            self.rejects.push((other.0, why));
        }
        self.submissions.insert(key, kept);
    }
}
