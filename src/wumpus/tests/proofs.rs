use batsat::Lit;

use super::sat::Sat;
use super::*;
use crate::wumpus::reasoning::{Claim, Evidence, Inference, ProofStep, explain};

fn evidence(sat: &Sat, step: &ProofStep) -> Vec<Vec<Lit>> {
    // Whoever smelt a square stood on it. That the wumpus is alive is checked with the claim.
    let not_under = |at| vec![!sat.wumpus(at)];
    match step.evidence {
        Evidence::Start | Evidence::Earlier => vec![],
        Evidence::Stood(at) if step.claim == Claim::NoWumpus => vec![not_under(at)],
        Evidence::Stood(at) => vec![vec![!sat.pit(at)], vec![!sat.wumpus(at), !sat.alive]],
        Evidence::Breeze(at) => Sat::percept(true, sat.breeze_causes(at)),
        Evidence::NoBreeze(at) => Sat::percept(false, sat.breeze_causes(at)),
        Evidence::Stench(at) => {
            [Sat::percept(true, sat.stench_causes(at)), vec![not_under(at)]].concat()
        }
        Evidence::NoStench(at) => Sat::percept(false, sat.stench_causes(at)),
        Evidence::ShotAt(at) => vec![vec![!sat.wumpus(at), !sat.alive]],
        Evidence::Corpse(at) => vec![vec![sat.wumpus(at)], vec![!sat.alive]],
        Evidence::Miss(pose) => Sat::percept(false, sat.in_line(pose)),
        Evidence::Scream => vec![vec![!sat.alive]],
    }
}

fn claim(sat: &Sat, step: &ProofStep) -> Vec<Vec<Lit>> {
    let about = |&square: &Square| {
        let pit = sat.pit(square);
        let wumpus = sat.wumpus(square);
        match step.claim {
            Claim::NoPit => vec![vec![!pit]],
            Claim::Pit => vec![vec![pit]],
            Claim::NoWumpus => vec![vec![!wumpus]],
            Claim::NoLiveWumpus => vec![vec![!wumpus, !sat.alive]],
            Claim::Wumpus => vec![vec![wumpus], vec![sat.alive]],
            Claim::Safe => vec![vec![!pit], vec![!wumpus, !sat.alive]],
            Claim::Deadly => vec![vec![pit, wumpus], vec![pit, sat.alive]],
        }
    };
    step.squares.iter().flat_map(about).collect()
}

fn premises(sat: &Sat, step: &ProofStep) -> Vec<Vec<Lit>> {
    [evidence(sat, step), if step.claim == Claim::Wumpus { vec![vec![sat.alive]] } else { vec![] }]
        .concat()
}

fn follows(setting: Setting, given: &[Vec<Lit>], clauses: &[Vec<Lit>]) -> bool {
    let mut sat = Sat::rules(setting);
    given.iter().for_each(|clause| sat.add(clause));
    clauses.iter().all(|clause| sat.entails(clause))
}

fn check_proof(known: &mut Sat, setting: Setting, proof: &[ProofStep]) {
    let mut concluded = Vec::new();
    for step in proof {
        assert!(
            premises(known, step).iter().all(|clause| known.entails(clause)),
            "{step:?} cites what is not known"
        );
        assert!(
            follows(
                setting,
                &[premises(known, step), concluded.clone()].concat(),
                &claim(known, step)
            ),
            "{step:?} does not follow in {proof:?}"
        );
        assert!(step.words(&setting).ends_with('.') && step.logic(&setting).contains('⊢'));
        concluded.extend(claim(known, step));
    }
    for spared in (0..proof.len()).filter(|&index| !evidence(known, &proof[index]).is_empty()) {
        let others: Vec<_> = (0..proof.len())
            .filter(|&index| index != spared)
            .flat_map(|index| premises(known, &proof[index]))
            .collect();
        assert!(
            !follows(setting, &others, &claim(known, proof.last().unwrap())),
            "{proof:?} does not need step {spared}"
        );
    }
}

#[test]
fn every_status_agrees_with_a_sat_solver_and_every_proof_checks() {
    let mut kinds = std::collections::HashSet::new();
    for seed in 0..1500 {
        let cave = small_cave(seed);
        let run = lucky_run(&cave, seed);
        let knowledge = Knowledge::of(&run);
        let mut sat = Sat::after(&cave, &run, run.steps().len());
        for square in cave.setting().size().squares() {
            let explained = explain(&knowledge, square);
            let expected = match (sat.can_kill(square), sat.can_spare(square)) {
                (false, _) => Status::Safe,
                (_, false) => Status::Deadly,
                _ => Status::Unknown,
            };
            assert_eq!(explained.status(), expected, "seed {seed}, {square:?}");
            let Some([safe, deadly]) = explained.models().cloned() else {
                check_proof(&mut sat, cave.setting(), explained.proof());
                let last = explained.proof().last().unwrap();
                assert_eq!(
                    (last.claim, &last.squares[..]),
                    (
                        if expected == Status::Safe { Claim::Safe } else { Claim::Deadly },
                        &[square][..]
                    )
                );
                kinds.extend(
                    explained.proof().iter().map(|step| std::mem::discriminant(&step.evidence)),
                );
                continue;
            };
            for (model, kills) in [(safe, false), (deadly, true)] {
                assert_eq!(
                    Cave::new(model.setting(), model.wumpus(), model.gold(), model.pits()).as_ref(),
                    Ok(&model)
                );
                let again = Run::replay(&model, &run.actions());
                assert_eq!(
                    again.steps(),
                    run.steps(),
                    "seed {seed}: the model must fit every percept"
                );
                let alive = Sat::after(&model, &again, again.steps().len())
                    .allows(&[sat.wumpus(model.wumpus()), sat.alive]);
                assert_eq!(
                    model.pit_set().has(square) || (alive && model.wumpus() == square),
                    kills,
                    "seed {seed}, {square:?}"
                );
            }
        }
    }
    assert_eq!(kinds.len(), 11, "every kind of evidence should have been exercised");
}

#[test]
fn logic_enters_only_safe_squares_and_stops_only_when_none_is_left() {
    for seed in 0..600 {
        let cave = small_cave(seed);
        let run = solve(&cave, Agent::Logic).unwrap();
        for (index, step) in run.steps().iter().enumerate() {
            let mut sat = Sat::after(&cave, &run, index);
            let visited = Knowledge::after(&run, index).visited();
            assert!(!sat.can_kill(step.robot.pose.at), "seed {seed}");
            if step.action.is_shot() || step.robot.outcome == Some(Outcome::GaveUp) {
                assert!(
                    cave.setting()
                        .size()
                        .squares()
                        .all(|square| visited.has(square) || sat.can_kill(square)),
                    "seed {seed}"
                );
            }
        }
    }
}

#[test]
fn no_square_is_suspected_once_the_wumpus_is_known_dead() {
    let mut deaths = 0;
    for (seed, agent) in (0..3000)
        .flat_map(|seed| [Agent::Local, Agent::Logic, Agent::Gambler].map(|agent| (seed, agent)))
    {
        let cave = small_cave(seed);
        let run = solve(&cave, agent).unwrap();
        let Some(death) =
            run.steps().iter().position(|step| step.percepts.wumpus || step.percepts.scream)
        else {
            continue;
        };
        deaths += 1;
        for steps in death + 1..=run.steps().len() {
            let knowledge = Knowledge::after(&run, steps);
            assert!(
                knowledge.suspects(Inference::Local).is_empty()
                    && knowledge.suspects(Inference::Complete).is_empty()
            );
            let beliefs = finish(async |work| Beliefs::of(&knowledge, work).await).unwrap();
            assert!(cave.setting().size().squares().all(|square| beliefs.wumpus(square) == 0.0));
        }
    }
    assert!(deaths > 500);
}

#[test]
fn the_square_that_local_shoots_is_proved_safe_in_plain_words() {
    let cave = Cave::default();
    let run = solve(&cave, Agent::Local).unwrap();
    let proof = explain(&Knowledge::after(&run, 5), Square::new(0, 3));

    assert_eq!(
        proof.sentences(),
        [
            "(0,2) has no breeze, so there is no pit on (0,3).",
            "The only wumpus must be next to the stench on (1,1), so the wumpus is not on (0,3).",
            "So (0,3) is safe."
        ]
    );
    assert_eq!(proof.formulas()[0], "¬B(0,2); B(0,2) ⇔ (P(0,1) ∨ P(0,3) ∨ P(1,2)) ⊢ ¬P(0,3)");
}
