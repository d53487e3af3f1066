use super::*;
use crate::text::cave::agents::needless_shot;
use crate::wumpus::agents::comparison::{self, Difference, difference};
use crate::wumpus::agents::tournament::{Draw, Lead, Player, Tournament};
use crate::wumpus::judge::{Remark, Review};
use crate::wumpus::world::Waste;

fn remarks(cave: &Cave, actions: &[Action]) -> Vec<Remark> {
    Review::of(&Run::replay(cave, actions)).remarks.into_iter().flatten().collect()
}

fn query(row: usize, col: usize) -> Action {
    Action::Query(Square::new(row, col))
}

#[test]
fn the_judge_weighs_reasoning_and_not_luck() {
    let cave = Cave::default();
    let safe = Square::new(0, 1);
    assert_eq!(
        remarks(&cave, &[query(0, 3)]),
        [Remark::NeedlessGuess { safe }],
        "lucky, but wrong"
    );
    assert_eq!(remarks(&cave, &[Action::ShootAt(cave.wumpus())]), [Remark::EarlyShot { safe }]);
    assert_eq!(remarks(&cave, &[Action::GiveUp]), [Remark::EarlyExit { safe }]);
    let into_the_wumpus = [query(0, 1), query(0, 2), query(1, 0), query(1, 1), query(1, 2)];
    assert_eq!(remarks(&cave, &into_the_wumpus), [Remark::CertainDeath]);
    let breezy = figure_7_2().with_pits(Squares::only(Square::new(3, 1))).unwrap();
    assert_eq!(remarks(&breezy, &[Action::Forward]), [Remark::FairGuess], "unlucky, but not wrong");
}

#[test]
fn giving_up_beside_the_wumpus_with_the_arrow_unspent_is_a_lapse() {
    let target = Square::new(0, 1);
    let cave = Cave::default().with_wumpus(target).unwrap();
    assert_eq!(remarks(&cave, &[Action::GiveUp]), [Remark::ExitWithArrow { target }]);
}

#[test]
fn the_judge_finds_no_fault_with_logic_nor_with_local_in_the_exercise() {
    for cave in (0..2000).map(small_cave) {
        let review = Review::of(&solve(&cave, Agent::Logic).unwrap());
        assert!(review.remarks.iter().all(Option::is_none), "{cave:?}");
        if cave.rules() == Rules::Exercise {
            assert_eq!(Review::of(&solve(&cave, Agent::Local).unwrap()).lapses(), 0, "{cave:?}");
        }
    }
}

#[test]
fn comparing_shows_where_local_parts_from_logic_and_why_its_shot_was_needless() {
    let runs = |cave: &Cave| [Agent::Local, Agent::Logic].map(|agent| solve(cave, agent).unwrap());
    let [local, logic] = runs(&Cave::default());
    assert_eq!(difference(&local, &logic), Difference::Parting([5, 4]));
    assert_eq!(difference(&logic, &logic), Difference::None);
    assert!(needless_shot(&comparison::needless_shot(&local).unwrap()).contains("put it on (1,2)"));
    let [local, logic] = runs(&Cave::default().with_gold(Square::new(1, 0)).unwrap());
    assert_eq!(difference(&local, &logic), Difference::QueriesStart(1));
}

fn tournament(setting: Setting, first_seed: u64, caves: usize, agents: &[Agent]) -> Tournament {
    let draw = Draw { setting, first_seed, caves };
    finish(async |work| Tournament::play(draw, agents, None, work).await).unwrap()
}

#[test]
fn a_tournament_reports_what_single_games_give() {
    let setting = figure_7_2().setting();
    let played = tournament(setting, 40, 300, &[Agent::Local, Agent::Gambler]);
    let score =
        |seed| solve(&setting.generate(Kind::Any, seed).unwrap(), Agent::Gambler).unwrap().score();
    let scores: Vec<f64> = (40..340).map(|seed| score(seed).unwrap().into()).collect();
    let mean = scores.iter().sum::<f64>() / 300.0;
    let deviation = (scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / 299.0).sqrt();
    let gambler = &played.standings[1];
    assert!((gambler.measure().mean - mean).abs() < 1e-9);
    assert!((gambler.measure().margin - 1.96 * deviation / 300_f64.sqrt()).abs() < 1e-9);
    let wins = scores.iter().filter(|&&score| score > 0.0).count();
    assert_eq!(gambler.share(Some(Outcome::Gold)).mean, wins as f64 / 300.0);
    assert!(!played.disputed.is_empty());
}

#[test]
fn a_tournament_compares_its_players_cave_by_cave() {
    let pair = [Agent::Local, Agent::Logic];
    let usual = figure_7_2().setting();
    let hopeless = Setting::new(Rules::Exercise, 8, 8).unwrap().with_pit_chance(0.99).unwrap();
    assert_eq!(tournament(hopeless, 0, 10, &pair).lead(), Lead::Tie(pair.map(Player::Ours).into()));
    let both = pair.map(Player::Ours).into();
    assert_eq!(tournament(usual, 0, 10, &pair).lead(), Lead::TooClose(both));
    let played = tournament(usual, 0, 1_000, &pair);
    assert_eq!(played.lead(), Lead::Clear(Player::Ours(Agent::Logic)));
    let [local, logic] = [0, 1].map(|index| played.standings[index].measure());
    let [gain] = played.clear_gains()[..] else { panic!("not one gain") };
    assert!((gain.by.mean - (logic.mean - local.mean)).abs() < 1e-9);
    assert!(gain.by.mean < local.margin + logic.margin, "their own intervals overlap");
}

#[test]
fn a_wasted_action_costs_one_point_and_is_called_wasted() {
    use Action::{Climb, Forward, Grab, Left, Right, Shoot};
    let actions = [Right, Forward, Grab, Shoot, Shoot, Left, Forward, Climb];
    let run = Run::replay(&figure_7_2(), &actions);
    assert_eq!((run.steps()[1].percepts.names(), run.score()), (vec!["bump"], Some(-18)));
    let mut wasted = remarks(&figure_7_2(), &actions);
    wasted.retain(|remark| !remark.is_lapse());
    let wastes = [Waste::Wall, Waste::NothingToGrab, Waste::NoArrow, Waste::NoLadder];
    assert_eq!(wasted, wastes.map(Remark::Wasted));
    assert!(Game::new(&figure_7_2()).act(Action::GiveUp).is_err());
}
