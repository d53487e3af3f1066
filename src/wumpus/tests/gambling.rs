use super::*;

fn setting(side: usize, pit_chance: f64) -> Setting {
    Setting::new(Rules::Textbook, side, side).unwrap().with_pit_chance(pit_chance).unwrap()
}

fn mean_score(setting: Setting, agent: Agent) -> f64 {
    let score = |seed| solve(&setting.generate(Kind::Any, seed).unwrap(), agent).unwrap().score();
    (0..30).map(|seed| f64::from(score(seed).unwrap())).sum::<f64>() / 30.0
}

#[test]
fn the_gambler_leaves_a_cave_that_is_too_large_to_pay() {
    for vast in [setting(64, 0.01), setting(48, 0.05), setting(40, 0.15)] {
        assert_eq!(mean_score(vast, Agent::Gambler), -1.0);
    }
    assert!(mean_score(setting(48, 0.05), Agent::Logic) < -1.0);
    assert!(mean_score(setting(24, 0.01), Agent::Gambler) > 300.0);
}

#[test]
fn a_vast_and_nearly_empty_cave_is_made_to_need_the_arrow() {
    for (rules, pit_chance) in [(Rules::Exercise, 0.000_001), (Rules::Textbook, 0.001)] {
        let setting = Setting::new(rules, 64, 64).unwrap().with_pit_chance(pit_chance).unwrap();
        let run = solve(&setting.generate(Kind::Arrow, 1).unwrap(), Agent::Logic).unwrap();
        assert_eq!((run.outcome(), run.shot().is_some()), (Some(Outcome::Gold), true));
    }
}
