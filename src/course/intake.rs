//! Finding the submissions in the files, zips and reports that an instructor has dropped in.

use std::rc::Rc;

use super::{gathering, plain};
use crate::error::{Result, refuse};
use crate::formats::archive::{self, Archive};
use crate::formats::class::Received;
use crate::formats::gradebook::Uploader;
use crate::formats::input::decode_any_size;
use crate::formats::program::{Files, Language};
use crate::formats::student::Student;
use crate::formats::{interactions, submission};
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

/// Fails only past a limit.
pub(crate) async fn unpack(files: Vec<Dropped>, work: &Work) -> Result<Vec<Received>> {
    let mut intake = Intake::new(None);
    for file in files {
        intake.add_file(file, work).await?;
    }
    intake.close()
}

#[derive(Default)]
pub(crate) struct Intake {
    received: Vec<Received>,
    /// The programs in what is being unpacked, and the data that they may read.
    plain: Files,
    /// Those that came one by one.
    loose: Files,
    /// Those of each zip or folder, with its name.
    folders: Vec<(String, Files)>,
    unpacked: u64,
    student: Option<Student>,
}

impl Intake {
    /// With a student, everything is taken to be theirs.
    pub(crate) fn new(student: Option<Student>) -> Self {
        Self { student, ..Self::default() }
    }

    pub(crate) async fn add_file(&mut self, file: Dropped, work: &Work) -> Result<()> {
        let name = file.name.clone();
        let Some(mut zip) = self.take(file, work).await? else {
            self.loose.append(&mut self.plain);
            return Ok(());
        };
        let files = std::mem::take(&mut zip.files).into_iter();
        let unpacked = |(index, name)| Dropped { name, bytes: zip.unpack(index).map(Rc::from) };
        self.add_folder(&name, files.map(unpacked), work).await
    }

    /// `files` go by their paths in the folder.
    pub(crate) async fn add_folder(
        &mut self,
        folder: &str,
        files: impl Iterator<Item = Dropped>,
        work: &Work,
    ) -> Result<()> {
        for file in files {
            let name = file.name.clone();
            // A student may have zipped their own file. Nothing deeper is opened.
            let Some(mut inner) = self.take(file, work).await? else { continue };
            let files = std::mem::take(&mut inner.files);
            // A project's folder has much in it that was never meant to be marked.
            let is_project = files.iter().any(|(_, name)| Language::of_file(name).is_some());
            let is_of_use =
                |name: &str| Language::of_file(name).is_some() || gathering::is_data(name);
            for (index, own_name) in
                files.into_iter().filter(|(_, name)| !is_project || is_of_use(name))
            {
                let bytes = inner.unpack(index).map(Rc::from);
                self.add(Dropped { name: format!("{name}/{own_name}"), bytes }, work).await?;
                self.received.pop_if(|last| {
                    is_project && last.submission.is_err() && gathering::is_data(&last.name)
                });
            }
        }
        if self.student.is_some() {
            self.loose.append(&mut self.plain);
        }
        self.folders.push((folder.into(), std::mem::take(&mut self.plain)));
        Ok(())
    }

    pub(crate) fn close(mut self) -> Result<Vec<Received>> {
        if let Some(student) = self.student {
            return Ok(plain::all_by(student, self.received, self.loose));
        }
        let are_several = self.folders.len() > 1;
        for (name, files) in self.folders {
            // Among several, a folder with one program in it says whose that is.
            let programs = files.keys().filter(|name| Language::of_file(name).is_some());
            let is_one_persons = are_several && programs.count() == 1;
            self.received.extend(plain::by_student(&name, files, is_one_persons));
        }
        // Files that were chosen one by one are each a student's, unless a platform has named them.
        let (named, others): (Files, Files) =
            self.loose.into_iter().partition(|(name, _)| Uploader::of(name).is_some());
        self.received.extend(plain::by_student("", named, false));
        for (name, text) in others {
            self.received.extend(plain::by_student(&name, [(name.clone(), text)].into(), true));
        }
        within_limit(self.received.len())?;
        Ok(self.received)
    }

    /// Adds a file, or gives it back opened if it is an archive.
    async fn take(&mut self, file: Dropped, work: &Work) -> Result<Option<Archive>> {
        let Some(zipped) = file.bytes.as_ref().ok().filter(|bytes| archive::is_one(bytes)) else {
            return self.add(file, work).await.map(|()| None);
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
                refuse!(
                    "this is a document, and not the file that Hand in gives. A platform's report \
                     must be downloaded in text format"
                );
            }
            Ok(opened)
        });
        match &opened {
            Ok(opened) => self.unpacked += opened.size,
            Err(error) => self.add(Dropped { bytes: Err(error.clone()), ..file }, work).await?,
        }
        Ok(opened.ok())
    }

    async fn add(&mut self, Dropped { name, bytes }: Dropped, work: &Work) -> Result<()> {
        within_limit(self.received.len() + 1)?;
        work.spend(5_000 + 10 * bytes.as_ref().map_or(0, |bytes| bytes.len())).await;
        let text = bytes.and_then(|bytes| decode_any_size(&bytes));
        if let (Ok(text), Some(_)) = (&text, Language::of_file(&name)) {
            self.plain.insert((*name).into(), text.replace("\r\n", "\n").into());
            return Ok(());
        }
        let report = text.as_deref().ok().filter(|text| interactions::is_report(text));
        let submission = match report.map(interactions::read_report) {
            Some(Ok(attempts)) => {
                self.received.extend(attempts);
                return within_limit(self.received.len());
            }
            Some(Err(error)) => Err(error),
            None => text.clone().and_then(|text| submission::find(&text)),
        };
        if let (Ok(text), Err(_), true) = (text, &submission, gathering::is_data(&name)) {
            self.plain.insert((*name).into(), text.into());
        }
        self.received.push(Received { name, submission });
        Ok(())
    }
}
