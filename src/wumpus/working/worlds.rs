//! The caves that a knowledge base allows, while all its rules are on. Then pits and the wumpus
//! decide every other symbol, so a set of models is a set of pit layouts for each of the wumpus's
//! places.

use super::base::{Base, Label};
use super::vocabulary::Letter;
use crate::logic::bdd::{Bdd, Node, log_sum};
use crate::logic::{PastBudget, Sentence};
use crate::work::Work;
use crate::wumpus::reasoning::deciding_order;
use crate::wumpus::world::{Size, Square, Squares};

pub(super) struct Worlds<'a> {
    pub base: &'a Base,
    size: Size,
    pub clear: Squares,
    certain: Squares,
    /// The breezes that no certain pit explains.
    unexplained: Squares,
    pub lairs: Squares,
    told: Vec<&'a Sentence>,
}

/// The models with the wumpus in one place.
pub(super) struct Case {
    /// With none, it is on none of the places that were singled out.
    pub wumpus: Option<Square>,
    /// How many squares that stands for, of those that the percepts allow.
    pub lairs: usize,
    pub known: Node,
    pub asked: Node,
    pub both: Node,
}

pub(super) struct Sets {
    pub bdd: Bdd,
    pub cases: Vec<Case>,
}

impl Sets {
    /// The logarithms of the weights of the models of the base, and of those where the question
    /// holds too.
    pub(super) fn weigh(&self, pit_chance: f64) -> [f64; 2] {
        let weights = self.bdd.weights(pit_chance);
        let parts = self.cases.iter().map(|case| {
            [case.known, case.both].map(|node| weights.log(node) + (case.lairs as f64).ln())
        });
        parts.fold([f64::NEG_INFINITY; 2], |sum, part| {
            [log_sum(sum[0], part[0]), log_sum(sum[1], part[1])]
        })
    }
}

impl<'a> Worlds<'a> {
    pub(super) fn of(base: &'a Base) -> Option<Self> {
        let setting = base.inquiry.setting;
        let size = base.inquiry.setting.size();
        let mut clear = Squares::NONE;
        let mut breezy = Squares::NONE;
        let mut told = Vec::new();
        let mut lairs = Squares::all(size) - Squares::only(setting.start());
        for (_, premise) in base.in_force() {
            let symbols = premise.sentence.iter().flat_map(Sentence::symbols);
            match (premise.label, premise.is_denial()) {
                (Label::NoPit(square), _) => clear.insert(square),
                (Label::Breeze(square), true) => {
                    size.neighbours(square).for_each(|next| clear.insert(next))
                }
                (Label::Breeze(square), false) => breezy.insert(square),
                (Label::NoWumpus(square), _) => lairs.remove(square),
                (Label::Stench(square), true) => {
                    setting.stench_sources(square).for_each(|next| lairs.remove(next))
                }
                (Label::Stench(square), false) => {
                    lairs = lairs & setting.stench_sources(square).collect()
                }
                (Label::Shot, is_miss) => {
                    let line = symbols.map(|symbol| base.vocabulary.meaning(symbol).1).collect();
                    lairs = if is_miss { lairs - line } else { lairs & line };
                }
                (Label::Told(_), _) => told.extend(&premise.sentence),
                _ => {}
            }
        }
        let only_explanation = |breeze| {
            let mut possible = size.neighbours(breeze).filter(|&next| !clear.has(next));
            possible.next().filter(|_| possible.next().is_none())
        };
        let certain: Squares = breezy.iter().filter_map(only_explanation).collect();
        let unexplained = breezy - certain.spread();
        base.has_every_rule().then_some(Self {
            base,
            size,
            clear,
            certain,
            unexplained,
            lairs,
            told,
        })
    }

    /// The squares that the student's sentences depend on: for pits as they come, and for the
    /// wumpus.
    pub(super) fn mentioned(&self) -> (Vec<Square>, Squares) {
        let mut pits = Vec::new();
        let mut wumpus = Squares::NONE;
        let sentences = self.told.iter().copied().chain(&self.base.inquiry.question);
        for symbol in sentences.flat_map(Sentence::symbols) {
            let (letter, square) = self.base.vocabulary.meaning(symbol);
            match letter {
                Letter::Breeze => pits.extend(self.size.neighbours(square)),
                Letter::Stench => {
                    wumpus = wumpus | self.base.inquiry.setting.stench_sources(square).collect()
                }
                Letter::Pit | Letter::Safe => pits.push(square),
                Letter::Wumpus => {}
            }
            wumpus
                .set(square, wumpus.has(square) || matches!(letter, Letter::Wumpus | Letter::Safe));
        }
        let mut seen = Squares::NONE;
        pits.retain(|&square| {
            let is_new = !seen.has(square);
            seen.insert(square);
            is_new
        });
        (pits, wumpus)
    }

    /// `squares`, and those that breezes link to them, in an order that keeps diagrams small.
    pub(super) async fn linked(
        &self,
        squares: &[Square],
        work: &Work,
    ) -> Result<Vec<Square>, PastBudget> {
        let undecided = Squares::all(self.size) - self.clear - self.certain;
        let mut reached = undecided & squares.iter().copied().collect();
        let mut breezes = Squares::NONE;
        while !((reached.spread() & self.unexplained) - breezes).is_empty() {
            work.spend(400).await;
            breezes = reached.spread() & self.unexplained;
            reached = reached | (breezes.spread() & undecided);
        }
        let mut order = deciding_order(self.size, breezes, breezes.spread() & undecided, work)
            .await
            .ok_or(PastBudget)?;
        // A square that no breeze links goes beside the one that it was mentioned after.
        let mut place = 0;
        for &square in squares {
            place = order.iter().position(|&other| other == square).unwrap_or_else(|| {
                order.insert(place, square);
                place
            }) + 1;
        }
        Ok(order)
    }

    /// The models over `pits`, which must hold those that are mentioned, and with the wumpus on
    /// each
    /// of `places` or elsewhere. A breeze with a neighbour outside `pits` is taken to be explained.
    pub(super) async fn sets(
        &self,
        pits: &[Square],
        places: &Squares,
        budget: usize,
        work: &Work,
    ) -> Result<Sets, PastBudget> {
        let mut bdd = Bdd::new(budget);
        let mut layout = vec![Node::NONE; self.size.area()];
        for (variable, &square) in pits.iter().enumerate() {
            layout[self.size.index(square)] = bdd.variable(variable);
        }
        let sensed = self.sensed(pits, &layout, &mut bdd, work).await?;
        let elsewhere = (None, (self.lairs - *places).len());
        let mut cases = Vec::new();
        for (wumpus, lairs) in
            places.iter().map(|at| (Some(at), usize::from(self.lairs.has(at)))).chain([elsewhere])
        {
            let before = bdd.effort();
            let mut known = if lairs > 0 { sensed } else { Node::NONE };
            for sentence in &self.told {
                let told = self.models(sentence, wumpus, &layout, &mut bdd)?;
                known = bdd.and(known, told)?;
            }
            let asked = match &self.base.inquiry.question {
                Some(question) => self.models(question, wumpus, &layout, &mut bdd)?,
                None => Node::NONE,
            };
            cases.push(Case { wumpus, lairs, known, asked, both: bdd.and(known, asked)? });
            work.spend(10_000 + 50 * (bdd.effort() - before)).await;
        }
        Ok(Sets { bdd, cases })
    }

    /// The layouts that fit the breezes. It is cheapest to build them from the last variable up.
    async fn sensed(
        &self,
        pits: &[Square],
        layout: &[Node],
        bdd: &mut Bdd,
        work: &Work,
    ) -> Result<Node, PastBudget> {
        let pit = |square| layout[self.size.index(square)];
        let inside = self.clear | pits.iter().copied().collect();
        let mut fitting = Node::ALL;
        let mut breezes = self.unexplained;
        // Each breeze goes with the first variable that could explain it.
        let mut owned = Vec::new();
        for (variable, &square) in pits.iter().enumerate() {
            for breeze in self.size.neighbours(square).filter(|_| !self.clear.has(square)) {
                if breezes.has(breeze) && self.size.neighbours(breeze).all(|next| inside.has(next))
                {
                    breezes.remove(breeze);
                    owned.push((variable, breeze));
                }
            }
        }
        for (variable, &square) in pits.iter().enumerate().rev() {
            let before = bdd.effort();
            if self.clear.has(square) || self.certain.has(square) {
                let [then, otherwise] = if self.clear.has(square) {
                    [Node::NONE, fitting]
                } else {
                    [fitting, Node::NONE]
                };
                fitting = bdd.choose(pit(square), then, otherwise)?;
            }
            while let Some((_, breeze)) = owned.pop_if(|(first, _)| *first == variable) {
                let explained = self
                    .size
                    .neighbours(breeze)
                    .try_fold(Node::NONE, |any, next| bdd.or(any, pit(next)))?;
                fitting = bdd.and(explained, fitting)?;
            }
            work.spend(50 + 50 * (bdd.effort() - before)).await;
        }
        Ok(fitting)
    }

    fn models(
        &self,
        sentence: &Sentence,
        wumpus: Option<Square>,
        layout: &[Node],
        bdd: &mut Bdd,
    ) -> Result<Node, PastBudget> {
        let pit = |square| layout[self.size.index(square)];
        bdd.models(sentence, &|bdd, symbol| {
            let (letter, square) = self.base.vocabulary.meaning(symbol);
            match letter {
                Letter::Pit => Ok(pit(square)),
                Letter::Wumpus => Ok(Node::constant(wumpus == Some(square))),
                Letter::Breeze => self
                    .size
                    .neighbours(square)
                    .try_fold(Node::NONE, |any, next| bdd.or(any, pit(next))),
                Letter::Stench => Ok(Node::constant(
                    self.base.inquiry.setting.stench_sources(square).any(|at| wumpus == Some(at)),
                )),
                Letter::Safe if wumpus == Some(square) && !self.base.harmless.has(square) => {
                    Ok(Node::NONE)
                }
                Letter::Safe => bdd.not(pit(square)),
            }
        })
    }
}
