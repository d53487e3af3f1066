use super::*;

#[test]
fn chances_agree_with_listing_every_model() {
    for seed in 0..1500 {
        let cave = small_cave(seed);
        let run = lucky_run(&cave, seed);
        let knowledge = Knowledge::of(&run);
        let unseen: Vec<Square> =
            (Squares::all(cave.setting().size()) - knowledge.visited()).iter().collect();
        if unseen.len() > 11 {
            continue;
        }
        let prior = cave.setting().pit_chance().value();
        let mut total = 0.0;
        let mut with_pit = vec![0.0; unseen.len()];
        for choice in 0..1_u32 << unseen.len() {
            let chosen = || (0..unseen.len()).filter(|index| choice >> index & 1 == 1);
            let model = cave.with_pits(chosen().map(|index| unseen[index]).collect()).unwrap();
            if knowledge
                .visited()
                .iter()
                .all(|square| model.has_breeze(square) == cave.has_breeze(square))
            {
                let weight = prior.powi(chosen().count() as i32)
                    * (1.0 - prior).powi((unseen.len() - chosen().count()) as i32);
                total += weight;
                chosen().for_each(|index| with_pit[index] += weight);
            }
        }
        let fits = |wumpus: &Square| {
            let Ok(model) = cave.with_wumpus(*wumpus) else { return false };
            let opening = model.has_stench(cave.start()) == cave.has_stench(cave.start());
            opening && Run::replay(&model, &run.actions()).steps() == run.steps()
        };
        let lairs: Vec<Square> = cave.setting().size().squares().filter(fits).collect();
        let is_hit = |lair| {
            run.shot()
                .map(|index| run.steps()[index])
                .is_some_and(|step| step.percepts.scream || step.action == Action::ShootAt(lair))
        };
        let beliefs = finish(async |work| Beliefs::of(&knowledge, work).await).unwrap();
        for (&square, weight) in unseen.iter().zip(with_pit) {
            assert!(
                (beliefs.pit(square) - weight / total).abs() < 1e-12,
                "seed {seed}, {square:?}"
            );
            assert_eq!(
                beliefs.wumpus(square),
                f64::from(u8::from(lairs.contains(&square) && !is_hit(square)))
                    / lairs.len() as f64,
                "seed {seed}"
            );
        }
    }
}

#[test]
fn the_textbook_example_gives_31_86_31() {
    let cave = figure_7_2().with_pits(Squares::only(Square::new(2, 1))).unwrap();
    let beliefs =
        beliefs(&cave, &[Square::new(3, 0), Square::new(2, 0), Square::new(3, 1)]).unwrap();
    assert_eq!(
        [(1, 0), (2, 1), (3, 2)]
            .map(|(row, col)| crate::text::words::percent(beliefs.pit(Square::new(row, col)))),
        ["31%", "86%", "31%"]
    );
}

fn striped(is_visited: impl Fn(Square) -> bool, pit_chance: &str) -> Result<Beliefs> {
    let chance = Chance::read(pit_chance).unwrap();
    let setting = Setting::new(Rules::Exercise, 64, 64).unwrap().with_exact_pit_chance(chance);
    let (visited, pits): (Vec<_>, Vec<_>) =
        setting.size().squares().partition(|&square| is_visited(square));
    beliefs(&Cave::new(setting, pits[0], pits[0], pits).unwrap(), &visited)
}

#[test]
fn a_long_frontier_is_counted_even_when_pits_are_very_rare() {
    for pit_chance in ["0.2", "1e-300", "0.9999999999999999"] {
        let staircase = striped(|square| square.row == square.col, pit_chance).unwrap();
        let one = staircase.pit(Square::new(0, 1));
        let mirrored = staircase.pit(Square::new(63, 62));
        assert!(
            one > 0.49 && one < 1.0 && (one - mirrored).abs() < 1e-9,
            "{pit_chance}: {one} and {mirrored}"
        );
    }
}

#[test]
fn a_contrived_frontier_is_refused_and_not_guessed() {
    assert!(matches!(
        striped(|square| (square.row + square.col) % 2 == 0, "0.2"),
        Err(crate::Error::OverBudget(_))
    ));
}
