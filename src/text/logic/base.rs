//! A knowledge base, sentence by sentence.

use super::Naming;
use crate::inference::{Basis, Notation};
use crate::logic::cnf::{self, Rewrite};
use crate::logic::{Clause, Sentence};
use crate::text::sheet::Sheet;
use crate::text::words::{counted, listed};
use crate::wumpus::working::{Base, Label, Letter, Premise};

pub(crate) const CNF_PAST_BUDGET: &str = "Its CNF is too large to write out.";
pub(crate) const KEY: &str = "P is a pit, W the wumpus, B a breeze and S a stench. OK is no pit \
    and no live wumpus. Type ~ & | => <=> for ¬ ∧ ∨ ⇒ ⇔.";
/// "There is a wumpus" is cut short past this many squares.
const MOST_SQUARES: usize = 5;

/// Laying out a longer text would hold the page up. Copying still gives all of it.
pub(crate) fn abridged(text: &str) -> String {
    match text.char_indices().nth(600) {
        Some((cut, _)) => {
            format!("{} …", text[..cut].rsplit_once(' ').map_or(&text[..cut], |(head, _)| head))
        }
        None => text.into(),
    }
}

/// `R1` for the first.
pub(crate) fn number(index: usize) -> String {
    format!("R{}", index + 1)
}

pub(crate) fn formula(basis: &Basis, premise: &Premise) -> String {
    match basis {
        Basis::Cave(base) => formula_in_cave(base, premise),
        Basis::Free(base) => premise.sentence.iter().map(|told| base.names.write(told)).collect(),
    }
}

fn formula_in_cave(base: &Base, premise: &Premise) -> String {
    let write = |sentence: &Sentence| base.vocabulary.write(sentence);
    match (premise.label, &premise.sentence) {
        (Label::SomeWumpus, Some(Sentence::Or(all))) if all.len() > MOST_SQUARES => {
            format!("{} ∨ {} ∨ … ∨ {}", write(&all[0]), write(&all[1]), write(&all[all.len() - 1]))
        }
        (_, Some(sentence)) => write(sentence),
        (_, None) => {
            let setting = base.inquiry.setting;
            let others = setting.size().neighbours(setting.start()).take(2);
            let absent: Vec<String> = others
                .map(|at| {
                    format!("¬{}", base.vocabulary.name(base.vocabulary.symbol(Letter::Wumpus, at)))
                })
                .collect();
            format!("{}, and so on for each pair", absent.join(" ∨ "))
        }
    }
}

/// Where it comes from.
pub(crate) fn source<'a>(basis: &'a Basis, premise: &Premise) -> &'a str {
    match (basis, premise.label) {
        (Basis::Cave(base), _) => source_in_cave(base, premise),
        (Basis::Free(base), Label::Told(index)) => base.sentences.comment(index),
        (Basis::Free(_), _) => "",
    }
}

fn source_in_cave(base: &Base, premise: &Premise) -> &'static str {
    let is_rule = premise.label.is_rule(base.inquiry.setting);
    match (premise.label, premise.is_denial()) {
        (Label::NoPit(_), _) if is_rule => "rule: no pit on the start",
        (Label::NoWumpus(_), _) if is_rule => "rule: no wumpus on the start",
        (Label::NoPit(_) | Label::NoWumpus(_), _) => "the robot stood there and lived",
        (Label::BreezeRule(_), _) => "rule for a breeze",
        (Label::StenchRule(_), _) => "rule for a stench",
        (Label::SafetyRule(square), _) if base.harmless.has(square) => {
            "what OK means, after the shot"
        }
        (Label::SafetyRule(_), _) => "what OK means",
        (Label::Breeze(_), true) => "percept: no breeze",
        (Label::Breeze(_), false) => "percept: a breeze",
        (Label::Stench(_), true) => "percept: no stench",
        (Label::Stench(_), false) => "percept: a stench",
        (Label::SomeWumpus, _) => "rule: there is a wumpus",
        (Label::OneWumpus, _) => "rule: at most one wumpus",
        (Label::Shot, true) => "the arrow missed",
        (Label::Shot, false) => "the arrow hit",
        (Label::Told(_), _) => "your own",
    }
}

/// Its clauses, a line each.
pub(crate) fn clauses(basis: &Basis, premise: &Premise) -> Vec<String> {
    let (Some(sentence), false) = (&premise.sentence, premise.label == Label::SomeWumpus) else {
        return vec![formula(basis, premise)];
    };
    match cnf::clauses(sentence) {
        Ok(clauses) if clauses.is_empty() => vec!["true, so it has no clauses".into()],
        Ok(clauses) => clauses.iter().map(|clause| basis.notation().clause(clause)).collect(),
        Err(_) => vec![CNF_PAST_BUDGET.into()],
    }
}

/// Each step's name, and its result. There are none for a sentence that is a clause already.
pub(crate) fn conversion(notation: &Notation, sentence: &Sentence) -> Vec<[String; 2]> {
    let name = |step| match step {
        Rewrite::EliminateBiconditionals => "Eliminate ⇔",
        Rewrite::EliminateImplications => "Eliminate ⇒",
        Rewrite::MoveNegationsInwards => "Move ¬ inwards",
        Rewrite::Distribute => "Distribute ∨ over ∧",
    };
    match cnf::convert(sentence) {
        _ if Clause::of(sentence).is_some() => Vec::new(),
        Ok(conversion) => {
            let steps = conversion
                .steps
                .iter()
                .map(|(step, result)| [name(*step).into(), notation.write(result)]);
            let clauses: Vec<String> =
                conversion.clauses.iter().map(|clause| notation.clause(clause)).collect();
            steps.chain([[counted(clauses.len(), "clause"), clauses.join(";  ")]]).collect()
        }
        Err(_) => vec![[CNF_PAST_BUDGET.into(), String::new()]],
    }
}

/// The sentences that are on, with the conversion of the one that is `opened`.
pub(crate) fn sheet(basis: &Basis, as_clauses: bool, opened: Option<Label>) -> Sheet {
    let mut rows = Vec::new();
    for (index, premise) in basis.premises().iter().enumerate().filter(|(_, premise)| premise.is_on)
    {
        let lines =
            if as_clauses { clauses(basis, premise) } else { vec![formula(basis, premise)] };
        rows.extend(
            lines.into_iter().map(|line| vec![number(index), line, source(basis, premise).into()]),
        );
        if let Some(sentence) = premise.sentence.as_ref().filter(|_| opened == Some(premise.label))
        {
            rows.extend(
                conversion(&basis.notation(), sentence)
                    .into_iter()
                    .map(|[step, result]| vec![String::new(), result, step]),
            );
        }
    }
    Sheet { title: "The knowledge base".into(), rows, ..Sheet::default() }
}

/// The percepts of a clash, in words.
pub(crate) fn clashing_percepts(base: &Base, clash: &[usize]) -> String {
    let setting = base.inquiry.setting;
    let percepts = clash
        .iter()
        .map(|&index| &base.premises[index])
        .filter(|premise| !premise.label.is_rule(setting));
    let words = percepts.map(|premise| {
        let article = if premise.is_denial() { "no" } else { "a" };
        match premise.label {
            Label::Breeze(square) => format!("{article} breeze on {}", setting.label(square)),
            Label::Stench(square) => format!("{article} stench on {}", setting.label(square)),
            Label::NoPit(square) | Label::NoWumpus(square) => {
                format!("a safe visit to {}", setting.label(square))
            }
            _ => "what came of the shot".into(),
        }
    });
    format!(
        "By the rules, these cannot all be so: {}. Press a square to change it.",
        listed(words, "and")
    )
}

pub(crate) fn clashing_sentences(clash: &[usize]) -> String {
    let numbers = listed(clash.iter().map(|&index| number(index)), "and");
    let fault = match clash.len() {
        1 => "cannot be true",
        2 => "cannot both be true",
        _ => "cannot all be true",
    };
    format!("{numbers} {fault}. With no model, anything is entailed. Switch one off.")
}
