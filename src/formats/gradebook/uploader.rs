//! Whose a file is, by the name that a platform gave it in its zip.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Uploader<'a> {
    /// `Ada Lovelace_4_assignsubmission_file/…`
    Moodle { name: &'a str, participant: &'a str },
    /// `lovelaceada_LATE_811_5120_…`
    Canvas { user: &'a str },
}

impl<'a> Uploader<'a> {
    pub(crate) fn of(file: &'a str) -> Option<Self> {
        file.split('/').find_map(|part| Self::in_moodle(part).or_else(|| Self::in_canvas(part)))
    }

    fn in_moodle(part: &'a str) -> Option<Self> {
        let (name, participant) = part.split_once("_assignsubmission_")?.0.rsplit_once('_')?;
        is_number(participant).then_some(Self::Moodle { name, participant })
    }

    fn in_canvas(part: &'a str) -> Option<Self> {
        let fields = Vec::from_iter(part.split('_').filter(|field| *field != "LATE"));
        let [_name, user, upload, _original, ..] = fields[..] else { return None };
        (is_number(user) && is_number(upload)).then_some(Self::Canvas { user })
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
