//! The working against a list of every cave, and against the book's figures.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use strum::VariantArray;

use super::*;
use crate::inference::Notation;
use crate::inference::practice::{self, Resolvent};
use crate::logic::resolution::{Ground, Line};
use crate::logic::table::Table;
use crate::logic::tests::{assert_is_refutation, sentences};
use crate::logic::{Clause, Literal, Sentence, Symbol};
use crate::text::logic::Naming;
use crate::work::finish;
use crate::wumpus::working::conclusions::{clash, conclusions};
use crate::wumpus::working::gallery::Gallery;
use crate::wumpus::working::verdict::{Answer, answer, chance};
use crate::wumpus::working::{
    Base, Excerpt, Inquiry, Label, Letter, Position, Vocabulary, bare, refutation,
};

fn base(inquiry: &Inquiry) -> Base {
    finish(async |work| Base::new(inquiry.clone(), work).await)
}

fn ask(base: &Base) -> (Answer, Option<f64>) {
    finish(async |work| {
        let answer = answer(base, work).await.unwrap();
        (answer, chance(base, answer, work).await)
    })
}

fn proof(base: &Base, goal: &Sentence) -> Option<(Vec<Clause>, Option<Vec<Line>>)> {
    finish(async |work| {
        let given = Excerpt::of(base, work).await.ok()?.against(goal).ok()?;
        Some((bare(&given), refutation(&given, work).await.unwrap()))
    })
}

fn gallery(base: &Base) -> Gallery {
    finish(async |work| Gallery::of(base, work).await).unwrap().unwrap()
}

/// Every cave of this setting, each with its prior chance.
fn every_cave(setting: Setting) -> Vec<(Cave, f64)> {
    let open: Vec<Square> = setting.size().squares().filter(|&at| at != setting.start()).collect();
    let chance = setting.pit_chance().value();
    let mut caves = Vec::new();
    for bits in 0..1_u32 << open.len() {
        let pits =
            || open.iter().enumerate().filter(|(bit, _)| bits >> bit & 1 == 1).map(|(_, &at)| at);
        let weight = chance.powi(bits.count_ones() as i32)
            * (1.0 - chance).powi((open.len() as u32 - bits.count_ones()) as i32);
        caves.extend(
            open.iter()
                .map(|&wumpus| (Cave::new(setting, wumpus, open[0], pits()).unwrap(), weight)),
        );
    }
    caves
}

/// The caves in which the same actions give the same percepts, each with whether its wumpus lives.
fn fitting(run: &Run) -> Vec<(Cave, f64, bool)> {
    let fits = |(cave, weight): (Cave, f64)| {
        let mut is_alive = true;
        let mut is_same = true;
        let feel = |at| (cave.has_breeze(at), cave.has_stench(at));
        let opening = run.opening_percepts();
        is_same &= feel(cave.start()) == (opening.breeze, opening.stench);
        for step in run.steps() {
            let at = step.robot.pose.at;
            let felt = step.percepts;
            match step.action {
                Action::ShootAt(target) => is_alive &= target != cave.wumpus(),
                Action::Shoot if step.waste.is_none() => {
                    is_alive = !step.robot.pose.aims_at(cave.wumpus());
                    is_same &= felt.scream != is_alive;
                }
                _ => {
                    let is_on_it = at == cave.wumpus();
                    is_same &= feel(at) == (felt.breeze, felt.stench)
                        && !cave.pit_set().has(at)
                        && !(is_on_it && is_alive);
                    is_same &= cave.rules() == Rules::Textbook || felt.wumpus == is_on_it;
                }
            }
        }
        is_same.then_some((cave, weight, is_alive))
    };
    every_cave(run.setting()).into_iter().filter_map(fits).collect()
}

fn holds(sentence: &Sentence, (cave, _, is_alive): &(Cave, f64, bool)) -> bool {
    sentence.holds(&|symbol| match Vocabulary(cave.setting()).meaning(symbol) {
        (Letter::Pit, at) => cave.pit_set().has(at),
        (Letter::Wumpus, at) => cave.wumpus() == at,
        (Letter::Breeze, at) => cave.has_breeze(at),
        (Letter::Stench, at) => cave.has_stench(at),
        (Letter::Safe, at) => !(cave.pit_set().has(at) || (cave.wumpus() == at && *is_alive)),
    })
}

/// A run in a cave of at most nine squares, and two sentences about it.
fn positions() -> impl Strategy<Value = (Run, Sentence, Sentence)> {
    let caves = (0..1_000_000_u64).prop_map(|seed| {
        (seed..).find(|&seed| small_cave(seed).setting().size().area() <= 9).unwrap()
    });
    caves.prop_flat_map(|seed| {
        let cave = small_cave(seed);
        let vocabulary = Vocabulary(cave.setting());
        let size = cave.setting().size();
        let symbol = (prop::sample::select(Letter::VARIANTS), 0..size.area())
            .prop_map(move |(letter, at)| vocabulary.symbol(letter, size.square(at)));
        (Just(lucky_run(&cave, seed)), sentences(symbol.clone()), sentences(symbol))
    })
}

fn inquiry(run: &Run, question: &Sentence) -> Inquiry {
    Inquiry::about(question.clone(), run.setting(), Position::after(run, usize::MAX))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600,
        rng_seed: RngSeed::Fixed(16),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]


    #[test]
    fn verdicts_chances_models_and_proofs_agree_with_every_cave(
        (run, question, told) in positions(),
        tells: bool,
    ) {
        let told = Vec::from_iter(tells.then_some((0, told)));
        let base =
            base(&Inquiry { told: told.clone(), wants_wumpus: tells, ..inquiry(&run, &question) });
        let mut caves = fitting(&run);
        caves.retain(|cave| told.iter().all(|(_, told)| holds(told, cave)));
        prop_assert_eq!(
            finish(async |work| clash(&base, work).await).unwrap().is_some(),
            caves.is_empty()
        );
        if caves.is_empty() {
            return Ok(());
        }
        let (yes, no): (Vec<_>, Vec<_>) = caves.iter().partition(|cave| holds(&question, cave));
        let [for_it, against] =
            [&yes, &no].map(|caves| caves.iter().map(|cave| cave.1).sum::<f64>());
        let (answer, chance) = ask(&base);
        prop_assert_eq!(
            (answer == Answer::Yes, answer == Answer::No),
            (no.is_empty(), yes.is_empty())
        );
        prop_assert!((chance.unwrap() - for_it / (for_it + against)).abs() < 1e-9);

        let gallery = gallery(&base);
        let [both, base_alone] = [1, 2].map(|band| gallery.bands[band].log_weight.exp());
        prop_assert!((chance.unwrap() - both / (both + base_alone)).abs() < 1e-9);
        for band in gallery.bands.iter().filter(|band| band.fits_base) {
            let members = if band.fits_question { &yes } else { &no };
            for model in &band.models {
                let looks_so = |(cave, ..): &&(Cave, f64, bool)| {
                    gallery
                        .squares
                        .iter()
                        .all(|at| cave.pit_set().has(*at) == model.pits.contains(at))
                        && model.wumpus == Some(cave.wumpus()).filter(|&at| gallery.places.has(at))
                };
                prop_assert!(members.iter().any(looks_so));
            }
        }

        if let Some((given, lines)) = proof(&base, &question) {
            prop_assert_eq!(lines.is_some(), answer == Answer::Yes);
            lines.iter().for_each(|lines| assert_is_refutation(lines, &given));
            prop_assert!(
                given.iter().all(|clause| no.iter().all(|cave| holds(&clause.sentence(), cave)))
            );
        }
        let entailed = finish(async |work| conclusions(&base, work).await).unwrap();
        for (letter, at) in
            base.frontier().into_iter().flat_map(|at| [(Letter::Pit, at), (Letter::Wumpus, at)])
        {
            let there = Literal::positive(base.vocabulary.symbol(letter, at));
            for literal in
                [there, !there].into_iter().filter(|_| base.has_wumpus || letter == Letter::Pit)
            {
                prop_assert_eq!(
                    entailed.contains(&literal),
                    caves.iter().all(|cave| holds(&literal.sentence(), cave))
                );
            }
        }
    }

    /// With a rule off a model need not be a cave, so the oracle is a SAT solver of another make.
    #[test]
    fn any_sentence_can_be_switched_off(
        (run, question, _) in positions(),
        picks: [prop::sample::Index; 2],
    ) {
        let whole = base(&inquiry(&run, &question));
        let off = picks.map(|pick| pick.get(&whole.premises).label).to_vec();
        let base = base(&Inquiry { off, ..inquiry(&run, &question) });
        let (Some(can_hold), Some(can_fail)) =
            (has_model(&base, &question), has_model(&base, &question.opposite()))
        else {
            return Ok(());
        };
        let answer = ask(&base).0;
        prop_assert_eq!((answer != Answer::No, answer != Answer::Yes), (can_hold, can_fail));
        prop_assert!(proof(&base, &question).is_none_or(|(_, lines)| lines.is_none() == can_fail));
    }

    #[test]
    fn what_is_written_reads_back_and_hints_lead_to_the_empty_clause(
        (run, question, _) in positions(),
    ) {
        let base = base(&inquiry(&run, &question));
        let vocabulary = base.vocabulary;
        prop_assert_eq!(vocabulary.read(&vocabulary.write(&question)), Ok(question.clone()));
        let Some((given, Some(refutation))) = proof(&base, &question) else { return Ok(()) };
        let notation = Notation::Cave(vocabulary);
        let mut made = Vec::new();
        while let Some(Line { clause, ground: Ground::Resolved(from, _) }) =
            practice::hint(&practice::lines(&notation, &given, &made), &refutation)
        {
            made.push(Resolvent { from, text: vocabulary.clause(&clause).into() });
            prop_assert!(made.len() <= refutation.len());
        }
        prop_assert!(
            practice::lines(&notation, &given, &made).iter().any(|line| line.clause.is_empty())
        );
    }
}

fn has_model(base: &Base, also: &Sentence) -> Option<bool> {
    use batsat::{BasicSolver, Lit, SolverInterface, lbool};
    let wumpuses: Vec<Symbol> = base
        .inquiry
        .setting
        .size()
        .squares()
        .map(|at| base.vocabulary.symbol(Letter::Wumpus, at))
        .collect();
    let mut clauses = crate::logic::cnf::clauses(also).ok()?;
    for premise in base.premises.iter().filter(|premise| premise.is_on) {
        match &premise.sentence {
            Some(sentence) => clauses.extend(crate::logic::cnf::clauses(sentence).ok()?),
            None => {
                let pairs = wumpuses
                    .iter()
                    .flat_map(|&a| wumpuses.iter().filter(move |&&b| a < b).map(move |&b| [a, b]));
                clauses.extend(
                    pairs.map(|pair| Clause::new(pair.map(|one| !Literal::positive(one)).into())),
                );
            }
        }
    }
    let mut solver = BasicSolver::default();
    let variables: Vec<_> = (0..200).map(|_| solver.new_var_default()).collect();
    for clause in clauses {
        solver.add_clause_reuse(
            &mut clause
                .literals()
                .iter()
                .map(|one| Lit::new(variables[one.symbol.0], one.is_positive))
                .collect(),
        );
    }
    Some(solver.solve_limited(&[]) == lbool::TRUE)
}

/// `visited` are labels, as in `"11 21"`.
fn in_the_book(cave: &Cave, visited: &str, question: &str) -> Base {
    let vocabulary = Vocabulary(cave.setting());
    let square =
        |label| vocabulary.meaning(vocabulary.read(&format!("P{label}")).unwrap().symbols()[0]).1;
    let position = Position::known_to(
        &crate::wumpus::reasoning::survey(cave, &Vec::from_iter(visited.split(' ').map(square)))
            .unwrap(),
    );
    base(&Inquiry::about(vocabulary.read(question).unwrap(), cave.setting(), position))
}

#[test]
fn the_figures_of_chapter_7() {
    let counts =
        |base: &Base| gallery(base).bands.iter().map(|band| band.models.len()).collect::<Vec<_>>();
    let first = in_the_book(&figure_7_2(), "11 21", "~P12");
    assert_eq!((ask(&first).0, counts(&first)), (Answer::Yes, vec![1, 3, 0, 4]));
    assert_eq!(ask(&in_the_book(&figure_7_2(), "11 21", "~P22")).0, Answer::Unknown);
    let table = finish(async |work| {
        let sentences = Excerpt::of(&first, work).await.unwrap().sentences(&first);
        Table::new(sentences.into_iter().map(|(_, sentence)| sentence).collect(), None, work)
            .await
            .unwrap()
    });
    assert_eq!(
        (table.premises.len(), table.symbols.len(), table.rows(), table.models.len()),
        (5, 7, 128, 3)
    );
    for question in ["W13", "P31", "OK22"] {
        let base = in_the_book(&figure_7_2(), "11 21 12", question);
        let lines = proof(&base, base.inquiry.question.as_ref().unwrap()).unwrap().1.unwrap();
        assert!(
            lines.iter().filter(|line| matches!(line.ground, Ground::Resolved(..))).count() <= 7
        );
    }
    assert_eq!(counts(&in_the_book(&figure_7_2(), "11 21 12", "W13")).iter().sum::<usize>(), 32);
}

#[test]
fn the_figures_of_chapter_12() {
    let cave = Cave::new(
        figure_7_2().setting(),
        Square::new(0, 3),
        Square::new(0, 2),
        [Square::new(2, 1)],
    )
    .unwrap();
    let percent =
        |question| (100.0 * ask(&in_the_book(&cave, "11 12 21", question)).1.unwrap()).round();
    assert_eq!(["P13", "P22"].map(percent), [31.0, 86.0]);
    let base = in_the_book(&cave, "11 12 21", "P13");
    let sums = crate::text::logic::models::sums(&base, &gallery(&base)).concat();
    for part in ["0.2 × (0.04 + 0.16 + 0.16)", "0.8 × (0.04 + 0.16)", "0.31"] {
        assert!(sums.contains(part), "{sums}");
    }
}

#[test]
fn percepts_that_no_cave_fits_are_named() {
    let setting = figure_7_2().setting();
    let mut position = Position::entered(&[], setting);
    let east = Square::new(3, 1);
    let far = Square::new(0, 3);
    for square in [east, east, east, Square::new(2, 0), far, far, far] {
        position.cycle(square);
    }
    let base = base(&Inquiry {
        wants_wumpus: true,
        ..Inquiry::about(Sentence::And(vec![]), setting, position)
    });
    let clash = finish(async |work| clash(&base, work).await).unwrap().unwrap();
    let labels = clash.iter().map(|&index| base.premises[index].label);
    assert_eq!(
        labels.filter(|label| !label.is_rule(setting)).collect::<Vec<_>>(),
        [Label::Stench(east), Label::Stench(far)]
    );
}

#[test]
fn symbols_are_read_as_people_write_them() {
    let vocabulary = Vocabulary(figure_7_2().setting());
    for text in ["P12", "p1,2", "P(1,2)", "P_{1,2}", "P[1, 2]", "P_12", "(P (1,2))"] {
        assert_eq!(vocabulary.read(text).map(|read| vocabulary.write(&read)), Ok("P[1,2]".into()));
    }
    assert_eq!(vocabulary.read("notok22orW13"), vocabulary.read("¬OK[2,2] ∨ W[1,3]"));
    for text in
        ["P", "P1", "P123", "P[1,2", "P[0,1]", "P55", "P1,2,3", "P99999999999999999999999,1", "Q12"]
    {
        assert_eq!(vocabulary.read(text).unwrap_err().place.start, 0, "{text}");
    }
}
