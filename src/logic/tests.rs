//! Every algorithm against plain enumeration, and every step against a checker of its own.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::bdd::{Bdd, Node};
use super::chaining::{Rule, chain_forward};
use super::definitions::Definitions;
use super::dpll::{Event, dpll};
use super::parse::{SyntaxFault, parse};
use super::resolution::{Ground, Line, Slip, check, refute};
use super::solver::Solver;
use super::table::Table;
use super::*;
use crate::work::finish;

const SYMBOLS: usize = 6;

/// A bit for each of the 64 models, set where the sentence holds. It does not use `holds`.
fn truth(sentence: &Sentence) -> u64 {
    let parts: Vec<u64> = sentence.parts().iter().map(truth).collect();
    match sentence {
        Sentence::Symbol(Symbol(bit)) => (0..64).map(|model| (model >> bit & 1) << model).sum(),
        Sentence::Not(_) => !parts[0],
        Sentence::And(_) => parts.iter().fold(!0, |all, part| all & part),
        Sentence::Or(_) => parts.iter().fold(0, |any, part| any | part),
        Sentence::Implies(_) => !parts[0] | parts[1],
        Sentence::Iff(_) => !(parts[0] ^ parts[1]),
    }
}

fn truth_of_all<'a>(clauses: impl IntoIterator<Item = &'a Clause>) -> u64 {
    clauses.into_iter().fold(!0, |all, clause| all & truth(&clause.sentence()))
}

pub(crate) fn sentences(
    symbols: impl Strategy<Value = Symbol> + 'static,
) -> BoxedStrategy<Sentence> {
    let sentences = symbols.prop_map(Sentence::Symbol).prop_recursive(4, 14, 3, |part| {
        prop_oneof![
            part.clone().prop_map(|inner| !inner),
            prop::collection::vec(part.clone(), 2..4).prop_map(Sentence::And),
            prop::collection::vec(part.clone(), 2..4).prop_map(Sentence::Or),
            (part.clone(), part.clone()).prop_map(|(left, right)| left.implies(right)),
            (part.clone(), part).prop_map(|(left, right)| left.iff(right)),
        ]
    });
    sentences.boxed()
}

fn sentence() -> impl Strategy<Value = Sentence> {
    sentences((0..SYMBOLS).prop_map(Symbol))
}

fn literal() -> impl Strategy<Value = Literal> {
    (0..SYMBOLS, any::<bool>())
        .prop_map(|(n, is_positive)| Literal { symbol: Symbol(n), is_positive })
}

fn clause(fewest: usize) -> impl Strategy<Value = Clause> {
    prop::collection::vec(literal(), fewest..4).prop_map(Clause::new)
}

/// Half of them have few unit clauses, and so need splits.
fn clauses() -> impl Strategy<Value = Vec<Clause>> {
    prop_oneof![prop::collection::vec(clause(1), 0..16), prop::collection::vec(clause(3), 15..50)]
}

pub(crate) fn assert_is_refutation(lines: &[Line], given: &[Clause]) {
    let set = |line: usize| lines[line].clause.literals().iter().copied().collect::<BTreeSet<_>>();
    let mut unused: BTreeSet<usize> = (0..lines.len() - 1).collect();
    for (index, line) in lines.iter().enumerate() {
        match line.ground {
            Ground::Given(which) => assert_eq!(line.clause, given[which]),
            Ground::Resolved([left, right], symbol) => {
                assert!(left < index && right < index);
                let resolves = |pivot: Literal| {
                    let (mut left, mut right) = (set(left), set(right));
                    left.remove(&pivot) && right.remove(&!pivot) && &left | &right == set(index)
                };
                assert!(
                    resolves(Literal::positive(symbol)) || resolves(!Literal::positive(symbol))
                );
                unused.retain(|line| ![left, right].contains(line));
            }
        }
    }
    assert!(lines[lines.len() - 1].clause.is_empty() && unused.is_empty());
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]


    #[test]
    fn every_step_towards_cnf_keeps_the_meaning(sentence in sentence()) {
        let Ok(cnf::Conversion { steps, clauses }) = cnf::convert(&sentence) else { return Ok(()) };
        prop_assert!(steps.iter().all(|(_, result)| truth(result) == truth(&sentence)));
        prop_assert_eq!(truth_of_all(&clauses), truth(&sentence));
    }

    #[test]
    fn tables_diagrams_and_definitions_agree_with_enumeration(sentence in sentence()) {
        let count = truth(&sentence).count_ones() as usize;
        let table =
            finish(async |work| Table::new(vec![sentence.clone()], None, work).await).unwrap();
        prop_assert_eq!(table.models.len() * 64 / table.rows(), count);

        let mut bdd = Bdd::new(100_000);
        let node = bdd.models(&sentence, &|bdd, symbol| Ok(bdd.variable(symbol.0))).unwrap();
        let weight = |model: u64| {
            0.3_f64.powi(model.count_ones() as i32) * 0.7_f64.powi(6 - model.count_ones() as i32)
        };
        let chance: f64 =
            (0..64).filter(|model| truth(&sentence) >> model & 1 == 1).map(weight).sum();
        prop_assert!((bdd.weights(0.3).log(node).exp() - chance).abs() < 1e-12);
        prop_assert_eq!((node == Node::NONE, node == Node::ALL), (count == 0, count == 64));

        let mut definitions = Definitions::new(Symbol(SYMBOLS));
        let whole = definitions.define(&sentence);
        let found = finish(async |work| {
            let mut solver = Solver::new(definitions.take(), work).await;
            [
                solver.is_satisfiable(Some(whole), work).await,
                solver.is_satisfiable(Some(!whole), work).await,
            ]
        });
        prop_assert_eq!(found, [Ok(count > 0), Ok(count < 64)]);
    }

    #[test]
    fn just_the_clauses_with_no_model_are_refuted(clauses in clauses()) {
        let refutation =
            finish(async |work| refute(&clauses, clauses.len() / 2, work).await).unwrap();
        prop_assert_eq!(refutation.is_some(), truth_of_all(&clauses) == 0);
        if let Some(lines) = refutation {
            assert_is_refutation(&lines, &clauses);
        }
    }

    #[test]
    fn the_relevant_clauses_entail_as_much(clauses in clauses(), question in clause(1)) {
        let solver = finish(async |work| Solver::new(clauses.clone(), work).await);
        let question = question.sentence();
        let relevant =
            solver.relevant(&question.symbols()).into_iter().map(|index| &clauses[index]);
        let all = truth_of_all(&clauses);
        let some = truth_of_all(relevant);
        let asked = truth(&question);
        prop_assert!(all == 0 || (all & !asked == 0) == (some & !asked == 0));
    }

    #[test]
    fn each_step_of_dpll_is_what_it_is_called(clauses in clauses()) {
        let steps = finish(async |work| dpll(&clauses, work).await).unwrap();
        let mut model = BTreeSet::<Literal>::new();
        let mut splits = Vec::new();
        for step in &steps {
            let is_true = |clause: &Clause| model.iter().any(|&literal| clause.has(literal));
            let false_ones =
                |at: usize| model.iter().filter(|&&literal| clauses[at].has(!literal)).count();
            match step.event {
                Event::Pure(pure) => {
                    prop_assert!(clauses.iter().all(|one| is_true(one) || !one.has(!pure)))
                }
                Event::Unit(unit, at) => {
                    prop_assert!(clauses[at].has(unit) && !is_true(&clauses[at]));
                    prop_assert_eq!(false_ones(at) + 1, clauses[at].literals().len());
                }
                Event::Conflict(at) => {
                    prop_assert_eq!(false_ones(at), clauses[at].literals().len())
                }
                Event::Satisfied => prop_assert!(clauses.iter().all(is_true)),
                Event::Split(literal) => splits.push((!literal, model.clone())),
                Event::Backtrack(literal) => {
                    let (other_side, before) = splits.pop().unwrap();
                    prop_assert_eq!(literal, other_side);
                    model = before;
                }
            }
            if let Event::Pure(new)
            | Event::Unit(new, _)
            | Event::Split(new)
            | Event::Backtrack(new) = step.event
            {
                prop_assert!(!model.contains(&!new) && model.insert(new));
            }
            prop_assert_eq!(&model, &step.model);
        }
        prop_assert_eq!(
            steps.last().unwrap().event == Event::Satisfied,
            truth_of_all(&clauses) != 0
        );
    }

    #[test]
    fn chaining_finds_just_what_the_definite_clauses_entail(mut clauses in clauses()) {
        clauses.retain(|clause| Rule::definite(clause).is_some());
        let rules: Vec<Rule> = clauses.iter().filter_map(Rule::definite).collect();
        let found: BTreeSet<Literal> =
            chain_forward(&rules, None).iter().map(|step| step.taken).collect();
        let is_entailed =
            |literal: &Literal| truth_of_all(&clauses) & !truth(&literal.sentence()) == 0;
        prop_assert_eq!(
            found,
            (0..SYMBOLS).map(Symbol).map(Literal::positive).filter(is_entailed).collect()
        );
    }

    #[test]
    fn a_resolvent_that_is_accepted_follows(
        left in clause(1),
        right in clause(1),
        claimed in clause(0),
    ) {
        if check(&left, &right, &claimed).is_ok() {
            prop_assert_eq!(truth_of_all([&left, &right]) & !truth(&claimed.sentence()), 0);
        }
        for pivot in left.complements(&right) {
            prop_assert!(check(&left, &right, &left.resolve(&right, pivot)).is_ok());
        }
    }
}

/// The symbols are the letters from u to z.
fn read(text: &str) -> Result<Sentence, parse::SyntaxError<()>> {
    parse(text, &|text| Some((Ok(Symbol("uvwxyz".find(text.chars().next()?)?)), 1)))
}

#[test]
fn connectives_bind_as_in_the_book() {
    for (plain, bracketed) in [
        ("~u & v | w => x <=> y", "((((¬u) ∧ v) ∨ w) ⇒ x) ⇔ y"),
        ("u -> v -> w", "u ⇒ (v ⇒ w)"),
        ("NOT u or v And !w <-> x", "(¬u ∨ (v ∧ ¬w)) ⇔ x"),
    ] {
        assert_eq!(read(plain).unwrap(), read(bracketed).unwrap());
    }
}

#[test]
fn a_mistake_is_placed() {
    for (text, place, kind) in [
        ("u & ", 4..4, SyntaxFault::MissingSentence),
        ("u & | v", 4..5, SyntaxFault::MissingSentence),
        ("u w", 2..3, SyntaxFault::MissingConnective),
        ("¬(u & (v)", 2..3, SyntaxFault::Unclosed),
        ("u)", 1..2, SyntaxFault::Unopened),
        ("u & nothing", 4..11, SyntaxFault::Unknown),
    ] {
        assert_eq!(read(text), Err(parse::SyntaxError { place, kind }), "{text}");
    }
}

#[test]
fn the_limits_are_exact() {
    let nested = |depth: usize| read(&format!("{}u{}", "~(".repeat(depth), ")".repeat(depth)));
    let long = |length: usize| read(&format!("u{}", "\u{a0}".repeat(length - 1)));
    assert!(nested(100).is_ok() && long(2000).is_ok());
    assert_eq!(
        [nested(101), long(2001)].map(|read| read.unwrap_err().kind),
        [SyntaxFault::TooDeep, SyntaxFault::TooLong]
    );
    assert_eq!(cnf::clauses(&read(&["u"; 400].join("<=>")).unwrap()), Err(PastBudget));
}

#[test]
fn each_slip_in_a_resolvent_is_named() {
    let clause = |text| Clause::of(&read(text).unwrap()).unwrap();
    let one = |text| clause(text).literals()[0];
    for (left, right, claimed, slip) in [
        ("u | v", "u | w", "v | w", Slip::NothingToResolve),
        ("u | v", "~u | ~v", "false", Slip::TwoPairs(Symbol(0), Symbol(1))),
        ("u | v", "~u", "u | v", Slip::Kept(one("u"))),
        ("u | v", "~u", "~v", Slip::WrongSign(one("~v"))),
        ("u | v", "~u", "v | w", Slip::Foreign(one("w"))),
        ("u | v", "~u | w", "v", Slip::Dropped(one("w"))),
    ] {
        assert_eq!(check(&clause(left), &clause(right), &clause(claimed)), Err(slip));
    }
}
