//! The resolution step that a student is making, in Your turn or in a worksheet.

use std::rc::Rc;

use crate::inference::practice::Resolvent;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ResolvingAction {
    /// Chooses a line to resolve, or puts it back.
    Pick(usize),
    Type(Rc<str>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Resolving {
    pub picks: Vec<usize>,
    pub text: Rc<str>,
}

impl Resolving {
    /// There is one once two of the first `lines` are picked.
    pub(crate) fn resolvent(&self, lines: usize) -> Option<Resolvent> {
        let from: [usize; 2] = self.picks[..].try_into().ok()?;
        from.iter().all(|&line| line < lines).then(|| Resolvent { from, text: self.text.clone() })
    }

    pub(super) fn reduce(&mut self, action: ResolvingAction) {
        match action {
            ResolvingAction::Pick(line) => {
                match self.picks.iter().position(|&picked| picked == line) {
                    Some(index) => _ = self.picks.remove(index),
                    None if self.picks.len() == 2 => self.picks = vec![line],
                    None => self.picks.push(line),
                }
                self.text = Rc::default();
            }
            ResolvingAction::Type(text) => self.text = text,
        }
    }
}
