//! Keeps a person's programs and worksheets after the tab has closed.

use strum::VariantArray;

use super::storage;
use crate::course::exercise::Exercise;
use crate::named::Named;
use crate::state::Session;

const WORKSHEETS: &str = "torch-and-arrow:worksheets";

fn key(exercise: Exercise) -> String {
    format!("torch-and-arrow:program:{}", exercise.name())
}

/// Gives a session that has just been opened what was made in earlier ones.
pub(super) fn bring_back(session: &mut Session) {
    let session = session.own_mut();
    if let Some(saved) = storage::read_lasting(WORKSHEETS) {
        session.remember_worksheets(&saved);
    }
    for &exercise in Exercise::VARIANTS {
        if let Some(saved) = storage::read_lasting(&key(exercise)) {
            session.remember_program(exercise, &saved);
        }
    }
}

/// Only what has changed is written, so that an idle tab never undoes the work in another.
pub(super) fn put_away(session: &Session, before: &Session) {
    let (session, before) = (session.own(), before.own());
    if !session.desk().has_same_worksheets(before.desk()) {
        let stored = storage::read_lasting(WORKSHEETS);
        storage::write_lasting(WORKSHEETS, &session.desk().save(stored.as_deref(), before.desk()));
    }
    for &exercise in Exercise::VARIANTS {
        let draft = session.code().draft(exercise);
        if let Some(saved) =
            draft.filter(|_| draft != before.code().draft(exercise)).and_then(|draft| draft.save())
        {
            storage::write_lasting(&key(exercise), &saved);
        }
    }
}
