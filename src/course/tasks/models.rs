//! `validity` and `models`: in which models a person's own sentences are true.

use std::cmp::Ordering;

use num_bigint::BigUint;

use crate::course::mark::{Key, Mark};
use crate::error::{Error, Result, invalid, refuse};
use crate::formats::json::{Json, Raw};
use crate::formats::logic::{free_base, past_budget, unless_blank};
use crate::formats::worksheet::own::numeral;
use crate::inference::{FreeBase, Notation, Validity};
use crate::logic::table::Table;
use crate::named::Named;
use crate::sentences::Sentences;
use crate::text::logic::{Naming, free, models, tasks as words};
use crate::text::own::wrong_number;
use crate::text::sheet::Sheet;
use crate::text::words::{choice, quoted};
use crate::work::Work;

const MOST_ROWS: usize = 32;

pub(crate) struct Classified {
    /// Nothing is told in it.
    base: FreeBase,
    validity: Validity,
}

impl Classified {
    pub(super) async fn of(sentence: &str, work: &Work) -> Result<Self> {
        let base = free_base(&Sentences::default(), unless_blank(sentence)?)?;
        let validity = Validity::given(base.examples(work).await.map_err(past_budget)?);
        Ok(Self { base, validity })
    }

    pub(super) fn prompt(&self) -> String {
        let sentence = self.base.question.iter().map(|asked| self.base.names.write(asked));
        words::validity(&String::from_iter(sentence))
    }

    pub(super) fn mark(&self, answer: Json) -> Result<Mark> {
        Ok(match choice(answer.text()?.trim())? {
            given if given == self.validity => Mark::right(self.title()),
            given => Mark::wrong(words::wrong_validity(given)),
        })
    }

    pub(super) async fn key(&self, work: &Work) -> Key {
        let Sheet { mut headings, mut rows, .. } = rows(&self.base, work).await;
        // The column after the symbols is for a knowledge base, and here there is none.
        for row in rows.iter_mut().chain([&mut headings]).filter(|row| !row.is_empty()) {
            row.remove(self.base.names.count());
        }
        let working = Sheet { title: self.title(), headings, rows, ..Sheet::default() };
        Key { answer: Some(Raw::of(&self.validity.name())), working }
    }

    fn title(&self) -> String {
        format!("It is {}.", free::validity(self.validity))
    }
}

pub(crate) struct Counted {
    base: FreeBase,
    count: BigUint,
}

impl Counted {
    pub(super) async fn of(sentences: &Sentences, work: &Work) -> Result<Self> {
        if sentences.names().count() == 0 {
            refuse!("it needs some sentences. Type them under \"Change the puzzle or view\"");
        }
        let base = FreeBase::new(sentences.clone().into(), &[], "");
        let too_hard = |_| Error::OverBudget("counting its models is past the work budget".into());
        Ok(Self { count: base.tally(work).await.map_err(too_hard)?.models, base })
    }

    pub(super) fn prompt(&self) -> String {
        words::models(self.base.names.symbols().map(|symbol| self.base.names.name(symbol)))
    }

    pub(super) fn mark(&self, answer: Json) -> Result<Mark> {
        Ok(match read_count(&numeral(answer)?)?.cmp(&self.count) {
            Ordering::Equal => Mark::right(self.title()),
            order => Mark::wrong(wrong_number(order.is_gt())),
        })
    }

    pub(super) async fn key(&self, work: &Work) -> Key {
        let working = Sheet { title: self.title(), ..rows(&self.base, work).await };
        Key { answer: Some(Raw::of(&self.count.to_string())), working }
    }

    fn title(&self) -> String {
        format!("They have {}.", free::models(&self.count))
    }
}

/// A whole number, whose digits may be grouped.
pub(crate) fn read_count(text: &str) -> Result<BigUint> {
    const MOST_DIGITS: usize = 100;
    let groups = Vec::from_iter(text.trim().split([',', ' ', '\u{a0}']));
    let is_grouped = groups[1..].iter().all(|group| group.len() == 3) && text.len() <= MOST_DIGITS;
    let count = is_grouped.then(|| groups.concat().parse().ok()).flatten();
    count.ok_or_else(|| invalid!("{} is not a whole number", quoted(text.trim())))
}

/// The rows of the truth table in which the knowledge base holds, if they are few.
pub(super) async fn rows(base: &FreeBase, work: &Work) -> Sheet {
    let (numbers, premises): (Vec<_>, _) =
        base.in_force().map(|(index, told)| (index, told.clone())).unzip();
    match Table::new(premises, base.question.clone(), work).await {
        Ok(table) if table.models.len() <= MOST_ROWS => {
            let notation = Notation::Free(base.names.clone());
            models::table_sheet(&notation, &table, &numbers, table.models.iter().copied())
        }
        _ => Sheet::default(),
    }
}
