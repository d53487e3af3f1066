use super::*;
use crate::wumpus::coach::{Remark, review};
use crate::wumpus::tournament::{Fixture, Tournament};

fn remarks(cave: &Cave, actions: &[Action]) -> Vec<Remark> {
    review(cave, &Run::replay(cave, actions)).into_iter().flatten().collect()
}

#[test]
fn the_coach_judges_reasoning_and_not_luck() {
    let (cave, safe) = (Cave::default(), Square::new(0, 1));
    let query = |row, col| Action::Query(Square::new(row, col));
    assert_eq!(
        remarks(&cave, &[query(0, 3)]),
        [Remark::NeedlessGuess(safe)],
        "it found the gold, but by luck"
    );
    assert_eq!(remarks(&cave, &[Action::ShootAt(cave.wumpus)]), [Remark::EarlyShot(safe)]);
    assert_eq!(remarks(&cave, &[Action::GiveUp]), [Remark::EarlyExit(safe)]);
    assert_eq!(
        remarks(&cave, &[query(0, 1), query(0, 2), query(1, 0), query(1, 1), query(1, 2)]),
        [Remark::CertainDeath]
    );
    let breezy = Cave { pits: Squares::only(safe), ..cave };
    assert_eq!(
        remarks(&breezy, &[query(0, 1)]),
        [Remark::FairGuess],
        "it died, but had no better move"
    );
}

#[test]
fn the_coach_finds_no_fault_with_logic() {
    for cave in (0..2000).map(small_cave) {
        assert_eq!(
            remarks(
                &cave,
                &solve(&cave, Agent::Logic)
                    .unwrap()
                    .steps
                    .iter()
                    .map(|step| step.action)
                    .collect::<Vec<_>>()
            ),
            []
        );
    }
}

#[test]
fn comparing_shows_where_local_parts_from_logic_and_why_its_shot_was_wasted() {
    let cave = Cave::default();
    let [local, logic] = [Agent::Local, Agent::Logic].map(|agent| solve(&cave, agent).unwrap());
    assert_eq!(narrate::parting([&local, &logic]), Some([5, 4]));
    assert_eq!(narrate::parting([&logic, &logic]), None);
    assert!(narrate::wasted_shot(&cave, &local, Agent::Local).unwrap().contains("put it on (1,2)"));
}

#[test]
fn a_tournament_reports_what_single_games_give() {
    let fixture = Fixture { setting: figure_7_2().setting, first_seed: 40, caves: 300 };
    let played =
        finish(async |work| Tournament::play(fixture, &[Agent::Local, Agent::Gambler], work).await)
            .unwrap();
    let scores: Vec<f64> = (40..340)
        .map(|seed| {
            solve(&generate(&figure_7_2(), Kind::Any, seed).unwrap(), Agent::Gambler)
                .unwrap()
                .score()
                .unwrap()
                .into()
        })
        .collect();
    let mean = scores.iter().sum::<f64>() / 300.0;
    let deviation = (scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / 299.0).sqrt();
    let gambler = &played.standings[1];
    assert!(
        (gambler.mean - mean).abs() < 1e-9
            && (gambler.margin - 1.96 * deviation / 300_f64.sqrt()).abs() < 1e-9
    );
    assert_eq!(gambler.outcomes[0], scores.iter().filter(|&&score| score > 0.0).count());
    assert!(!played.disputed.is_empty());
}

#[test]
fn a_bump_a_missed_grab_and_a_second_shot_each_cost_one() {
    let actions =
        [Action::Right, Action::Forward, Action::Grab, Action::Shoot, Action::Shoot, Action::Climb];
    let run = Run::replay(&figure_7_2(), &actions);
    assert_eq!(
        (run.steps[1].percepts.names(), run.score(), run.outcome()),
        (vec!["bump"], Some(-16), Some(Outcome::GaveUp))
    );
    assert!(Game::begin(&figure_7_2()).0.act(Action::GiveUp).is_err());
}
