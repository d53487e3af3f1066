//! A proof step in plain words, and in propositional logic.

use crate::named::Named;
use crate::wumpus::reasoning::{Claim, Evidence, Explanation, ProofStep};
use crate::wumpus::{Rules, Setting, Square};

impl Explanation {
    /// Each step of the proof in plain words. There are none when the status is unknown.
    pub fn sentences(&self) -> Vec<String> {
        self.proof().iter().map(|step| step.words(&self.setting())).collect()
    }

    /// The same steps in propositional logic.
    pub fn formulas(&self) -> Vec<String> {
        self.proof().iter().map(|step| step.logic(&self.setting())).collect()
    }
}

impl ProofStep {
    pub(crate) fn words(&self, setting: &Setting) -> String {
        let place = setting.labels(&self.squares, "or");
        let conclusion = match self.claim {
            Claim::NoPit => format!("there is no pit on {place}"),
            Claim::Pit => format!("there is a pit on {place}"),
            Claim::NoWumpus => format!("the wumpus is not on {place}"),
            Claim::NoLiveWumpus => format!("no live wumpus is on {place}"),
            Claim::Wumpus => format!("the wumpus is on {place}"),
            Claim::Safe => format!("{place} is safe"),
            Claim::Deadly => format!("{place} is deadly"),
        };
        let at = setting.label(self.evidence.square().unwrap_or(setting.start()));
        let ground = match (self.evidence, self.claim) {
            (Evidence::Start, _) => "The start holds no hazard".into(),
            (Evidence::Stood(_), Claim::NoWumpus) => {
                format!("The robot stood on {at} and found no wumpus")
            }
            (Evidence::Stood(_), _) => format!("The robot stood on {at} and lived"),
            (Evidence::NoBreeze(_), _) => format!("{at} has no breeze"),
            (Evidence::NoStench(_), _) => format!("{at} has no stench"),
            (Evidence::Breeze(_), _) => {
                format!("{at} has a breeze and no other neighbour can be a pit")
            }
            (Evidence::Stench(_), Claim::Wumpus) => {
                format!("{at} has a stench and no other neighbour can hold the wumpus")
            }
            (Evidence::Stench(_), _) => {
                format!("The only wumpus must be next to the stench on {at}")
            }
            (Evidence::ShotAt(_), _) => format!("The arrow killed whatever was on {at}"),
            (Evidence::Corpse(_), _) => format!("The wumpus was found dead on {at}"),
            (Evidence::Miss(pose), _) => {
                format!("The arrow flew {} from {at} with no scream", pose.heading.name())
            }
            (Evidence::Scream, _) => "The scream means that the wumpus is dead".into(),
            (Evidence::Earlier, Claim::Wumpus) => "Every other square is ruled out".into(),
            (Evidence::Earlier, _) => return format!("So {conclusion}."),
        };
        format!("{ground}, so {conclusion}.")
    }

    /// The rules of inference that it uses, by the book's names.
    pub(crate) fn rule(&self) -> &'static str {
        match (self.evidence, self.claim) {
            (Evidence::Start | Evidence::Stood(_), Claim::Safe) => "modus ponens",
            (Evidence::Stood(_), Claim::NoWumpus) => "a percept",
            (Evidence::Start | Evidence::Stood(_), _) => "and-elimination",
            (Evidence::NoBreeze(_) | Evidence::NoStench(_) | Evidence::Miss(_), _) => {
                "modus tollens, then De Morgan"
            }
            (Evidence::Breeze(_), _) | (Evidence::Stench(_), Claim::Wumpus) => {
                "modus ponens, then unit resolution"
            }
            (Evidence::Stench(_), _) => "modus ponens, then resolution",
            (Evidence::ShotAt(_), _) => "implication elimination, then De Morgan",
            (Evidence::Corpse(_), _) => "or-introduction, then De Morgan",
            (Evidence::Scream, _) => "modus ponens, then De Morgan",
            (Evidence::Earlier, Claim::Wumpus) => "unit resolution",
            (Evidence::Earlier, Claim::Deadly) => "modus tollens, since safe implies no hazard",
            (Evidence::Earlier, _) => "and-introduction, then modus ponens",
        }
    }

    /// `premises ⊢ conclusion`. The conclusions of earlier steps are premises too.
    pub(crate) fn logic(&self, setting: &Setting) -> String {
        let atom = |letter: &str, square: Square| format!("{letter}{}", setting.label(square));
        let each = |letter: &str, squares: &[Square], joint: &str| {
            squares.iter().map(|&square| atom(letter, square)).collect::<Vec<_>>().join(joint)
        };
        let at = self.evidence.square().unwrap_or(setting.start());
        let rule = |percept: &str, hazard: &str| {
            let causes: Vec<Square> = if hazard == "W" {
                setting.stench_sources(at).collect()
            } else {
                setting.size().neighbours(at).collect()
            };
            format!("{} ⇔ ({})", atom(percept, at), each(hazard, &causes, " ∨ "))
        };
        let place = self.squares[0];
        let pit = atom("P", place);
        let wumpus = atom("W", place);
        let threat = format!("({wumpus} ∧ Alive)");
        let premises = match (self.evidence, self.claim) {
            (Evidence::Start, _) => format!("{} ∧ {}", atom("¬P", at), atom("¬W", at)),
            (Evidence::Stood(_), Claim::NoWumpus) => atom("¬W", at),
            (Evidence::Stood(_), _) => format!("¬{pit} ∧ ¬{threat}"),
            (Evidence::NoBreeze(_), _) => format!("{}; {}", atom("¬B", at), rule("B", "P")),
            (Evidence::Breeze(_), _) => format!("{}; {}", atom("B", at), rule("B", "P")),
            (Evidence::NoStench(_), _) => format!("{}; {}", atom("¬S", at), rule("S", "W")),
            (Evidence::Stench(_), Claim::Wumpus) if setting.rules() == Rules::Textbook => {
                format!("{}; {}; {}", atom("S", at), atom("¬W", at), rule("S", "W"))
            }
            (Evidence::Stench(_), Claim::Wumpus) => {
                format!("{}; {}", atom("S", at), rule("S", "W"))
            }
            (Evidence::Stench(_), _) => {
                format!("{}; {}; {}; exactly one W", atom("S", at), atom("¬W", at), rule("S", "W"))
            }
            (Evidence::ShotAt(_), _) => format!("{wumpus} ⇒ ¬Alive"),
            (Evidence::Corpse(_), _) => "¬Alive".into(),
            (Evidence::Scream, _) => "Scream; Scream ⇒ ¬Alive".into(),
            (Evidence::Miss(pose), _) => format!(
                "¬Scream; Scream ⇔ ({})",
                each("W", &setting.size().line(pose).collect::<Vec<_>>(), " ∨ ")
            ),
            (Evidence::Earlier, Claim::Wumpus) => "exactly one W".into(),
            (Evidence::Earlier, _) => String::new(),
        };
        let also = match self.claim {
            Claim::Wumpus => "Alive".into(),
            Claim::Safe | Claim::Deadly => {
                let ok = atom("OK", place);
                format!("{ok} ⇔ (¬{pit} ∧ ¬{threat})")
            }
            _ => String::new(),
        };
        let conclusion = match self.claim {
            Claim::NoPit => each("¬P", &self.squares, " ∧ "),
            Claim::NoWumpus => each("¬W", &self.squares, " ∧ "),
            Claim::NoLiveWumpus => format!("¬{threat}"),
            Claim::Pit => pit,
            Claim::Wumpus => format!("{wumpus} ∧ Alive"),
            Claim::Safe => atom("OK", place),
            Claim::Deadly => atom("¬OK", place),
        };
        let joint = if premises.is_empty() || also.is_empty() { "" } else { "; " };
        format!("{premises}{joint}{also} ⊢ {conclusion}")
    }
}
