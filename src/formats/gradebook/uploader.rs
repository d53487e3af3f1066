//! Whose a file is, by the name that a platform gave it in its zip or its report.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Uploader<'a> {
    /// `Ada Lovelace_4_assignsubmission_file/…`
    Moodle { name: &'a str, participant: &'a str },
    /// `lovelaceada_LATE_811_5120_…`
    Canvas { user: &'a str, is_late: bool, file: &'a str },
    /// `Ada Lovelace <ada@example.edu>, attempt 1`
    Report { email: &'a str },
}

impl<'a> Uploader<'a> {
    pub(crate) fn of(file: &'a str) -> Option<Self> {
        let in_zip = |part| Self::in_moodle(part).or_else(|| Self::in_canvas(part));
        Self::in_report(file).or_else(|| file.split('/').find_map(in_zip))
    }

    /// It is the same for all of one person's files.
    pub(crate) fn account(self) -> &'a str {
        match self {
            Self::Moodle { participant, .. } => participant,
            Self::Canvas { user, .. } => user,
            Self::Report { email } => email,
        }
    }

    /// What the platform calls the person.
    pub(crate) fn name(self) -> &'a str {
        match self {
            Self::Moodle { name, .. } => name,
            Self::Canvas { file, .. } => file.split('_').next().unwrap_or(file),
            Self::Report { email } => email,
        }
    }

    /// The name that the file at `path` had before the platform changed it.
    pub(crate) fn own_name(self, path: &str) -> String {
        match self {
            Self::Moodle { .. } => {
                let own = path.split_once("_assignsubmission_file").map_or(path, |(_, own)| own);
                own.trim_start_matches(['_', '/']).into()
            }
            Self::Canvas { file, is_late, .. } => {
                let own = path.split_once(file).map_or("", |(_, inside)| inside);
                let outer = file.splitn(4 + usize::from(is_late), '_').last().unwrap_or(file);
                // A second upload of `a.py` becomes `a-1.py`.
                let (stem, ending) = outer.rsplit_once('.').unwrap_or((outer, ""));
                let first = stem.rsplit_once('-').filter(|(_, count)| is_number(count));
                format!("{}.{ending}{own}", first.map_or(stem, |(stem, _)| stem))
            }
            Self::Report { .. } => path.into(),
        }
    }

    fn in_moodle(part: &'a str) -> Option<Self> {
        let (name, participant) = part.split_once("_assignsubmission_")?.0.rsplit_once('_')?;
        is_number(participant).then_some(Self::Moodle { name, participant })
    }

    fn in_canvas(file: &'a str) -> Option<Self> {
        let fields = Vec::from_iter(file.split('_'));
        let is_late = fields.get(1).is_some_and(|field| field.eq_ignore_ascii_case("late"));
        let [user, upload, _original, ..] = fields[1 + usize::from(is_late)..] else { return None };
        (is_number(user) && is_number(upload)).then_some(Self::Canvas { user, is_late, file })
    }

    fn in_report(name: &'a str) -> Option<Self> {
        Some(Self::Report { email: name.rsplit_once(">, attempt ")?.0.rsplit_once('<')?.1 })
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
