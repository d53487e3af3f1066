//! Keeps a student's programs after the tab has closed.

use strum::VariantArray;

use super::storage;
use crate::course::exercise::Exercise;
use crate::named::Named;
use crate::state::Session;

fn key(exercise: Exercise) -> String {
    format!("torch-and-arrow:program:{}", exercise.name())
}

/// Gives a session that has just been opened the programs from earlier ones.
pub(super) fn bring_back(session: &mut Session) {
    for &exercise in Exercise::VARIANTS {
        if let Some(saved) = storage::read_lasting(&key(exercise)) {
            session.remember_program(exercise, &saved);
        }
    }
}

/// Only what has changed is written, so that an idle tab never undoes the work in another.
pub(super) fn put_away(session: &Session, before: &Session) {
    for &exercise in Exercise::VARIANTS {
        let draft = session.code().draft(exercise);
        if let Some(saved) =
            draft.filter(|_| draft != before.code().draft(exercise)).and_then(|draft| draft.save())
        {
            storage::write_lasting(&key(exercise), &saved);
        }
    }
}
