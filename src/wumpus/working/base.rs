//! The knowledge base: numbered sentences, which grow with each percept.

use serde::{Deserialize, Serialize};

use super::position::{Position, Shot, Visit};
use super::vocabulary::{Letter, Vocabulary};
use crate::logic::{Literal, Sentence, Symbol};
use crate::work::Work;
use crate::wumpus::world::{Setting, Square, Squares};

/// Which sentence is meant, whatever its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Label {
    NoPit(Square),
    BreezeRule(Square),
    Breeze(Square),
    NoWumpus(Square),
    StenchRule(Square),
    Stench(Square),
    SafetyRule(Square),
    SomeWumpus,
    OneWumpus,
    Shot,
    /// One of the student's own, from 0.
    Told(usize),
}

impl Label {
    pub(crate) fn square(self) -> Option<Square> {
        use Label::*;
        match self {
            NoPit(at) | BreezeRule(at) | Breeze(at) | NoWumpus(at) | StenchRule(at)
            | Stench(at) | SafetyRule(at) => Some(at),
            SomeWumpus | OneWumpus | Shot | Told(_) => None,
        }
    }

    /// The same sentence, about the square that `moved` gives.
    pub(crate) fn moved(mut self, moved: impl Fn(Square) -> Option<Square>) -> Option<Self> {
        use Label::*;
        if let NoPit(at) | BreezeRule(at) | Breeze(at) | NoWumpus(at) | StenchRule(at)
        | Stench(at) | SafetyRule(at) = &mut self
        {
            *at = moved(*at)?;
        }
        Some(self)
    }

    pub(super) fn is_about_pits(self) -> bool {
        matches!(self, Self::NoPit(_) | Self::BreezeRule(_) | Self::Breeze(_) | Self::Told(_))
    }

    /// It is true of every cave, whatever is sensed.
    pub(crate) fn is_rule(self, setting: Setting) -> bool {
        match self {
            Self::NoPit(square) | Self::NoWumpus(square) => square == setting.start(),
            Self::Breeze(_) | Self::Stench(_) | Self::Shot | Self::Told(_) => false,
            _ => true,
        }
    }
}

pub(crate) struct Premise {
    pub label: Label,
    /// "At most one wumpus" has none, since it would need a clause for every pair of squares.
    pub sentence: Option<Sentence>,
    pub is_on: bool,
}

impl Premise {
    /// It says that something is not there.
    pub(crate) fn is_denial(&self) -> bool {
        matches!(self.sentence, Some(Sentence::Not(_)))
    }
}

/// All that a knowledge base is made from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Inquiry {
    pub setting: Setting,
    pub position: Position,
    pub told: Vec<(usize, Sentence)>,
    pub off: Vec<Label>,
    /// Otherwise the wumpus is left out, unless a sentence speaks of it.
    pub wants_wumpus: bool,
    pub question: Option<Sentence>,
}

impl Inquiry {
    pub(crate) fn about(question: Sentence, setting: Setting, position: Position) -> Self {
        let (told, off) = Default::default();
        Self { setting, position, told, off, wants_wumpus: false, question: Some(question) }
    }

    /// What each symbol of the student's sentences means.
    fn meanings(&self) -> Vec<(Letter, Square)> {
        let sentences = self.told.iter().map(|(_, sentence)| sentence).chain(&self.question);
        sentences
            .flat_map(Sentence::symbols)
            .map(|symbol| Vocabulary(self.setting).meaning(symbol))
            .collect()
    }

    pub(crate) fn speaks_of_wumpus(&self) -> bool {
        self.meanings().iter().any(|(letter, _)| !matches!(letter, Letter::Pit | Letter::Breeze))
    }
}

pub(crate) struct Base {
    pub inquiry: Inquiry,
    pub vocabulary: Vocabulary,
    pub has_wumpus: bool,
    pub premises: Vec<Premise>,
    /// Where a wumpus would be dead.
    pub harmless: Squares,
    /// What the sentences so far rule out at a glance.
    pitless: Squares,
    wumpusless: Squares,
}

impl Base {
    pub(crate) async fn new(inquiry: Inquiry, work: &Work) -> Self {
        let Inquiry { setting, position, told, .. } = inquiry.clone();
        let vocabulary = Vocabulary(setting);
        let everywhere = Squares::all(setting.size());
        let harmless = match &position.shot {
            Some(Shot { hit: Some(true), .. }) => everywhere,
            Some(Shot { hit: None, squares, .. }) => squares.iter().copied().collect(),
            _ => Squares::NONE,
        };
        let has_wumpus = inquiry.wants_wumpus || inquiry.speaks_of_wumpus();
        let premises = Vec::new();
        let pitless = Squares::NONE;
        let wumpusless = Squares::NONE;
        let mut base =
            Self { inquiry, vocabulary, has_wumpus, premises, harmless, pitless, wumpusless };
        for (index, &visit) in position.visits.iter().enumerate() {
            work.spend(600).await;
            base.add_pits(visit);
            let shot = position.shot.as_ref();
            if has_wumpus {
                base.add_wumpus(
                    visit,
                    shot.is_none_or(|shot| shot.hit != Some(true) || index < shot.after),
                );
                base.add_shot(
                    shot.filter(|shot| shot.after.clamp(1, position.visits.len()) == index + 1),
                );
            }
        }
        // As in the book, pits come before the wumpus, and rules before percepts.
        base.premises.sort_by_key(|premise| {
            (!premise.label.is_about_pits(), !premise.label.is_rule(setting))
        });
        for (index, sentence) in told {
            base.add(Label::Told(index), sentence);
        }
        base.add_needed_rules();
        base
    }

    /// The premises that are switched on, each with its index.
    pub(super) fn in_force(&self) -> impl Iterator<Item = (usize, &Premise)> {
        self.premises.iter().enumerate().filter(|(_, premise)| premise.is_on)
    }

    pub(crate) fn has_every_rule(&self) -> bool {
        self.premises
            .iter()
            .all(|premise| premise.is_on || !premise.label.is_rule(self.inquiry.setting))
    }

    /// The unvisited squares beside a visited one, in the order of their labels.
    pub(crate) fn frontier(&self) -> Vec<Square> {
        let setting = self.inquiry.setting;
        let visited = self.inquiry.position.visited();
        let mut squares: Vec<Square> =
            ((visited.spread() & Squares::all(setting.size())) - visited).iter().collect();
        squares.sort_by_key(|&square| setting.coordinates(square));
        squares
    }

    /// The W symbols that something other than "there is a wumpus" could force. "At most one" need
    /// be said only of these, since any other can be made false without harm.
    pub(super) fn rivals(&self) -> Vec<Symbol> {
        let quiet: Squares =
            (self.in_force().filter(|(_, premise)| premise.is_denial()))
                .filter_map(|(_, premise)| {
                    if let Label::Stench(square) = premise.label { Some(square) } else { None }
                })
                .collect();
        let may_force = |premise: &&Premise| match premise.label {
            Label::StenchRule(square) => !quiet.has(square),
            Label::Shot => !premise.is_denial(),
            Label::SafetyRule(_) | Label::Told(_) => true,
            _ => false,
        };
        let premises = self.in_force().map(|(_, premise)| premise).filter(may_force);
        let sentences =
            premises.flat_map(|premise| &premise.sentence).chain(&self.inquiry.question);
        let mut rivals: Vec<Symbol> = sentences.flat_map(Sentence::symbols).collect();
        rivals.retain(|&symbol| self.vocabulary.meaning(symbol).0 == Letter::Wumpus);
        rivals.sort_unstable();
        rivals.dedup();
        rivals
    }

    fn add(&mut self, label: Label, sentence: impl Into<Option<Sentence>>) {
        let is_on = !self.inquiry.off.contains(&label);
        self.premises.push(Premise { label, sentence: sentence.into(), is_on });
    }

    /// As in the book, that the robot lived is said only where no percept says it already.
    fn add_pits(&mut self, Visit { square, breeze, .. }: Visit) {
        if !self.pitless.has(square) {
            self.add(Label::NoPit(square), self.vocabulary.says(Letter::Pit, square, false));
        }
        self.add_rule(Letter::Breeze, square);
        self.add(Label::Breeze(square), self.vocabulary.says(Letter::Breeze, square, breeze));
        for next in self.inquiry.setting.size().neighbours(square).filter(|_| !breeze) {
            self.pitless.insert(next);
        }
    }

    fn add_wumpus(&mut self, Visit { square, stench, .. }: Visit, is_alive: bool) {
        let setting = self.inquiry.setting;
        let vocabulary = self.vocabulary;
        for source in setting.stench_sources(square).filter(|_| !stench) {
            self.wumpusless.insert(source);
        }
        if square == setting.start() {
            let others = setting.size().squares().filter(|&other| other != square);
            self.add(Label::SomeWumpus, vocabulary.somewhere(Letter::Wumpus, others));
            self.add(Label::OneWumpus, None);
        }
        if square == setting.start() || (is_alive && !self.wumpusless.has(square)) {
            self.add(Label::NoWumpus(square), vocabulary.says(Letter::Wumpus, square, false));
        }
        self.add_rule(Letter::Stench, square);
        self.add(Label::Stench(square), vocabulary.says(Letter::Stench, square, stench));
    }

    fn add_shot(&mut self, shot: Option<&Shot>) {
        if let Some(Shot { squares, hit: Some(hit), .. }) =
            shot.filter(|shot| !shot.squares.is_empty())
        {
            let in_line = self.vocabulary.somewhere(Letter::Wumpus, squares.iter().copied());
            self.add(Label::Shot, if *hit { in_line } else { !in_line });
        }
    }

    /// The rules for the squares that only the student's sentences speak of.
    fn add_needed_rules(&mut self) {
        let visited = self.inquiry.position.visited();
        let mut added = Vec::new();
        for (letter, square) in self.inquiry.meanings() {
            if (letter == Letter::Safe || !visited.has(square))
                && !added.contains(&(letter, square))
            {
                added.push((letter, square));
                self.add_rule(letter, square);
            }
        }
    }

    fn add_rule(&mut self, letter: Letter, square: Square) {
        let setting = self.inquiry.setting;
        let vocabulary = self.vocabulary;
        let (label, cause) = match letter {
            Letter::Breeze => (
                Label::BreezeRule(square),
                vocabulary.somewhere(Letter::Pit, setting.size().neighbours(square)),
            ),
            Letter::Stench => (
                Label::StenchRule(square),
                vocabulary.somewhere(Letter::Wumpus, setting.stench_sources(square)),
            ),
            Letter::Safe => {
                let wumpus = (!self.harmless.has(square)).then_some(Letter::Wumpus);
                let absent = |hazard| vocabulary.says(hazard, square, false);
                (
                    Label::SafetyRule(square),
                    Sentence::all([Letter::Pit].into_iter().chain(wumpus).map(absent)),
                )
            }
            Letter::Pit | Letter::Wumpus => return,
        };
        self.add(label, Literal::positive(vocabulary.symbol(letter, square)).sentence().iff(cause));
    }
}
