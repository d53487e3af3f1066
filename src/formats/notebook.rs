//! What a person has put into Logic, all of which can be undone and shared.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::inference::practice::{PartialProof, Resolvent};
use crate::wumpus::Setting;
use crate::wumpus::working::{Label, Visit, Vocabulary};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "ReadNotebook")]
pub(crate) struct Notebook {
    pub entered: Vec<Visit>,
    pub told: Vec<Rc<str>>,
    pub off: Vec<Label>,
    /// The latest last.
    pub proofs: Vec<PartialProof>,
}

impl Notebook {
    /// About the same squares, in a cave that has been resized or given the other rules.
    pub(crate) fn carried(&self, from: Setting, to: Setting) -> Self {
        let moved = |square| from.counterpart(square, &to);
        let reworded = |text: &Rc<str>| Vocabulary(from).reworded(text, Vocabulary(to)).into();
        let visit = |visit: &Visit| Some(Visit { square: moved(visit.square)?, ..*visit });
        let step = |step: &Resolvent| Resolvent { from: step.from, text: reworded(&step.text) };
        let proof = |proof: &PartialProof| PartialProof {
            question: reworded(&proof.question),
            resolvents: proof.resolvents.iter().map(step).collect(),
        };
        Self {
            entered: self.entered.iter().filter_map(visit).collect(),
            told: self.told.iter().map(reworded).collect(),
            off: self.off.iter().filter_map(|label| label.moved(moved)).collect(),
            proofs: self.proofs.iter().map(proof).collect(),
        }
    }

    /// Roughly how much there is to keep, in moves.
    pub(crate) fn weight(&self) -> usize {
        let told: usize = self.told.iter().map(|text| 1 + text.len() / 20).sum();
        let steps: usize = self.proofs.iter().map(|proof| proof.resolvents.len()).sum();
        2 * self.entered.len() + told + self.off.len() + 2 * steps
    }
}

/// Older links have a single proof, in `proving` and `resolvents`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct ReadNotebook {
    entered: Vec<Visit>,
    told: Vec<Rc<str>>,
    off: Vec<Label>,
    proofs: Vec<PartialProof>,
    proving: Rc<str>,
    resolvents: Vec<Resolvent>,
}

impl From<ReadNotebook> for Notebook {
    fn from(read: ReadNotebook) -> Self {
        let ReadNotebook { entered, told, off, mut proofs, proving, resolvents } = read;
        if !resolvents.is_empty() {
            proofs.push(PartialProof { question: proving, resolvents });
        }
        Self { entered, told, off, proofs }
    }
}
