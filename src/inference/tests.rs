use batsat::{BasicSolver, Lit, SolverInterface, lbool};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::formats::logic::{ask_free, free_base};
use crate::logic::backward::{Fate, chain_backward};
use crate::logic::chaining::Rule;
use crate::logic::models::{self, Model};
use crate::logic::{Clause, Literal, Names, Sentence, Symbol, clash, cnf};
use crate::sentences::Sentences;
use crate::text::logic::Naming;
use crate::work::finish;
use crate::wumpus::working::Vocabulary;
use crate::wumpus::working::verdict::Answer;
use crate::wumpus::world::Dice;
use crate::wumpus::{Rules, Setting};

fn text() -> impl Strategy<Value = String> {
    "[A-F]".prop_recursive(3, 10, 2, |inner| {
        let sign = prop::sample::select(&["&", "|", "|", "=>", "<=>", "xor", "& ~"][..]);
        (inner.clone(), sign, inner)
            .prop_map(|(left, sign, right)| format!("({left} {sign} {right})"))
    })
}

fn told(lines: &[String]) -> Sentences {
    Sentences::from_lines(lines.iter().map(String::as_str)).unwrap()
}

fn every_model(symbols: usize) -> impl Iterator<Item = Model> + Clone {
    let model = move |row: usize| (0..symbols).filter(move |bit| row >> bit & 1 == 1).map(Symbol);
    (0..1 << symbols).map(move |row| Model(model(row).collect()))
}

fn rewritten(text: &str) -> String {
    let mut names = Names::default();
    let sentence = names.learn(text).unwrap_or_else(|typo| panic!("{text}: {typo:?}"));
    names.write(&sentence)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(29), ..Default::default() })]

    #[test]
    fn verdicts_counts_and_clashes_agree_with_enumeration(
        lines in prop::collection::vec(text(), 0..7),
        question in text(),
    ) {
        let base = free_base(&told(&lines), &question).unwrap();
        let (known, asked) = (base.known(), base.question.clone().unwrap());
        let all = every_model(base.names.count());
        let fitting = all.clone().filter(|model| known.iter().all(|it| model.satisfies(it)));
        let models = fitting.clone().count();
        let holding = fitting.clone().filter(|model| model.satisfies(&asked)).count();
        let tally = finish(async |work| base.tally(work).await).unwrap();
        prop_assert_eq!(tally, Tally { models: models.into(), holding: holding.into() });
        let answer = finish(async |work| base.answer(work).await).unwrap();
        prop_assert_eq!(answer, Answer::given([holding > 0, holding < models]));

        let sparsest = finish(async |work| models::sparsest(&asked, work).await).unwrap();
        let fewest = all.clone().filter(|it| it.satisfies(&asked)).map(|it| it.0.len()).min();
        prop_assert_eq!(sparsest.map(|model| model.0.len()), fewest);

        let clashes = |set: &[usize]| {
            !all.clone().any(|it| set.iter().all(|&at| it.satisfies(known[at])))
        };
        if models == 0 {
            let sets = every_model(known.len());
            let sets = sets.map(|set| Vec::from_iter(set.0.iter().map(|it| it.0)));
            let least = sets.filter(|set| clashes(set)).map(|set| set.len()).min();
            let clash = finish(async |work| clash::smallest(&known, work).await).unwrap();
            prop_assert!(clash.is_smallest && clashes(&clash.sentences));
            prop_assert_eq!(Some(clash.sentences.len()), least);
        } else {
            let literals = base.sentences.names().symbols().map(Literal::positive);
            let holds = |one: &Literal| fitting.clone().all(|it| it.literal(one.symbol) == *one);
            let certain = literals.flat_map(|it| [it, !it]).filter(holds);
            let found = finish(async |work| models::certain(&known, work).await).unwrap();
            prop_assert_eq!(found, Vec::from_iter(certain));
        }
    }

    #[test]
    fn backward_chaining_proves_just_what_definite_clauses_entail(
        rules in prop::collection::vec("([A-E] & ){0,2}true => [A-E]", 1..7),
    ) {
        let base = free_base(&told(&rules), "A").unwrap();
        let clauses = base.known().into_iter().flat_map(|told| cnf::clauses(told).unwrap());
        let rules = Vec::from_iter(clauses.filter_map(|clause: Clause| Rule::definite(&clause)));
        let goal = Literal::of(base.question.as_ref().unwrap()).unwrap();
        let nodes = chain_backward(&rules, &[goal]).unwrap();
        let is_entailed = finish(async |work| base.answer(work).await) == Ok(Answer::Yes);
        prop_assert_eq!(nodes.last().unwrap().fate == Fate::Proved, is_entailed);
    }
}

#[test]
fn bases_of_50_symbols_and_200_clauses_agree_with_batsat() {
    let mut verdicts = Vec::new();
    for seed in 0..30 {
        let dice = &mut Dice::new(seed);
        let mut literal = || (dice.below(50), dice.below(2) == 0);
        let clauses = Vec::from_iter((0..200).map(|_| [literal(), literal(), literal()]));
        let write = |(symbol, sign)| format!("{}x{symbol}", if sign { "" } else { "~" });
        let lines = Vec::from_iter(clauses.iter().map(|clause| clause.map(write).join(" | ")));
        let mut solver = BasicSolver::default();
        let variables = Vec::from_iter((0..50).map(|_| solver.new_var_default()));
        for clause in &clauses {
            solver.add_clause_reuse(
                &mut clause.map(|(it, sign)| Lit::new(variables[it], sign)).into(),
            );
        }
        let can_be = [true, false]
            .map(|it| solver.solve_limited(&[Lit::new(variables[0], it)]) == lbool::TRUE);
        let base = free_base(&told(&lines), "x0").unwrap();
        let asked = finish(async |work| ask_free(base, None, work).await).unwrap();
        assert_eq!(asked["answer"], <&str>::from(Answer::given(can_be)));
        assert_eq!([asked["holding"] != "0", asked["holding"] != asked["models"]], can_be);
        verdicts.push(can_be);
    }
    assert!(verdicts.contains(&[false; 2]) && verdicts.contains(&[true; 2]));
}

#[test]
fn two_hundred_symbols_are_counted_exactly() {
    let count = |lines: Vec<String>| {
        let base = FreeBase::new(told(&lines).into(), &[], "");
        finish(async |work| base.tally(work).await).unwrap().models
    };
    assert_eq!(count((1..200).map(|it| format!("x{it} => x{}", it + 1)).collect()), 201_u8.into());
    let pairs = (0..100).map(|it| format!("a{it} | b{it}")).collect();
    assert_eq!(count(pairs), num_bigint::BigUint::from(3_u8).pow(100));
    let parity = Vec::from_iter((0..200).map(|it| format!("x{it}"))).join(" xor ");
    assert_eq!(count(vec![parity]), num_bigint::BigUint::from(2_u8).pow(199));
}

#[test]
fn every_notation_reads_alike() {
    for text in [
        "-P v Q ^ R ==> S",
        r"!P \/ Q /\ R implies S",
        "not P || Q && R ⊃ S",
        "[~P OR [Q AND R]] --> S  # a comment",
        r"$\lnot P \lor \left( Q \wedge \text{R} \right) \Rightarrow S$",
    ] {
        assert_eq!(rewritten(text), "(¬P ∨ (Q ∧ R)) ⇒ S");
    }
    assert_eq!(rewritten("u v v iff notes ⊕ orange"), "(u ∨ v) ⇔ (¬notes ⇔ orange)");
    assert_eq!(
        rewritten("On(a, b) & On(a,b) & P_{1} & P_1 & p_1"),
        "On(a, b) ∧ On(a, b) ∧ P_{1} ∧ P_{1} ∧ p_1"
    );
    assert_eq!(rewritten("雨 → वर्षा"), "雨 ⇒ वर्षा");
    let cave = Vocabulary(Setting::new(Rules::Textbook, 4, 4).unwrap());
    for text in ["P_3_1 v -B22", r"Pit(3,1) \vee \neg breeze[2,2]", "[P31] or not B_{2,2}"] {
        assert_eq!(
            cave.read(text).map(|it: Sentence| cave.write(&it)).unwrap(),
            "P[3,1] ∨ ¬B[2,2]"
        );
    }
}

#[test]
fn a_bad_sentence_is_refused_at_its_character() {
    for (line, place) in
        [("A orange", 3), ("(A | B]", 1), ("é & & B", 5), (r"A \lands B", 3), ("A = B", 3)]
    {
        let error = Sentences::from_lines(["A", "", line]).unwrap_err().to_string();
        assert!(error.starts_with(&format!("line 3, character {place}:")), "{error}");
    }
}

#[test]
fn comments_are_kept() {
    let text = "# above\nA\nB # beside\n# below";
    let sentences = Sentences::from_lines(text.lines()).unwrap();
    assert_eq!(
        [&sentences.text(), sentences.comment(0), sentences.comment(1)],
        [text, "above", "beside"]
    );
}
