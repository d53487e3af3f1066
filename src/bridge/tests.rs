//! The solvers against the `pathfinding` crate and plain enumeration, ties and zeros included.

use pathfinding::prelude::dijkstra;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::advice::advise;
use super::distribution::Distribution;
use super::judge::review;
use super::outlook::Outlook;
use super::position::Position;
use super::rules::State;
use super::*;
use crate::text::bridge::schedule;

fn bridge(times: &[u64], capacity: usize, limit: Option<u64>) -> Bridge {
    let toys = times.iter().enumerate().map(|(index, &time)| {
        Toy::new(&format!("t{index}"), Time::from_thousandths(time)).unwrap()
    });
    Bridge::new(toys.collect(), capacity, limit.map(Time::from_thousandths)).unwrap()
}

fn pace(times: &[u64], group: u32) -> u64 {
    (0..times.len()).filter(|toy| group >> toy & 1 == 1).map(|toy| times[toy]).max().unwrap()
}

/// The least time to finish over all legal moves.
fn oracle(times: &[u64], capacity: usize, left: u32, torch_left: bool) -> u64 {
    let all = (1 << times.len()) - 1;
    let moves = |&(left, torch_left): &(u32, bool)| {
        let side = if torch_left { left } else { all & !left };
        let groups = (1..=all).filter(move |group: &u32| {
            group & !side == 0 && group.count_ones() as usize <= capacity
        });
        groups.map(move |group| ((left ^ group, !torch_left), pace(times, group)))
    };
    dijkstra(&(left, torch_left), moves, |&(left, _)| left == 0).unwrap().1
}

/// The total of every standard schedule.
fn every_total(times: &[u64], capacity: usize, left: u32, clock: u64, totals: &mut Vec<u64>) {
    let sizes = times.len().min(2)..=capacity;
    for group in (1..=left)
        .filter(|group| group & !left == 0 && sizes.contains(&(group.count_ones() as usize)))
    {
        let left = left ^ group;
        let clock = clock + pace(times, group);
        if left == 0 {
            totals.push(clock);
        }
        for toy in (0..times.len()).filter(|toy| left != 0 && left >> toy & 1 == 0) {
            every_total(times, capacity, left | 1 << toy, clock + times[toy], totals);
        }
    }
}

fn replayed(bridge: &Bridge, schedule: &Schedule) -> u64 {
    let mut across = vec![false; bridge.toys().len()];
    let mut total = 0;
    for (index, group) in schedule.groups().iter().enumerate() {
        let over = index % 2 == 0;
        let sizes = if over { across.len().min(2)..=bridge.capacity() } else { 1..=1 };
        assert!(sizes.contains(&group.len()), "move {index} is not standard");
        for &toy in group {
            assert_ne!(std::mem::replace(&mut across[toy], over), over);
        }
        total += group.iter().map(|&toy| bridge.toys()[toy].time().thousandths()).max().unwrap();
    }
    assert!(across.iter().all(|&over| over));
    total
}

fn times(most: usize) -> impl Strategy<Value = Vec<u64>> {
    prop_oneof![Just(3_u64), Just(30), Just(100_000)]
        .prop_flat_map(move |top| prop::collection::vec(0..=top, 1..=most))
}

proptest! {
#![proptest_config(ProptestConfig {
    cases: 300,
    rng_seed: RngSeed::Fixed(1),
    failure_persistence: None,
    ..ProptestConfig::default()
})]

#[test]
fn the_fastest_schedule_is_legal_and_optimal(times in times(10), capacity in 2..7_usize) {
    let bridge = bridge(&times, capacity, None);
    let schedule = fastest(&bridge);
    let best = oracle(&times, capacity, (1 << times.len()) - 1, true);
    prop_assert_eq!(
        (replayed(&bridge, &schedule), schedule.total().thousandths()),
        (best, best)
    );
    prop_assert!(replayed(&bridge, &strategy::escort(&bridge)) >= best);
}

#[test]
fn schedules_are_counted_and_numbered_fastest_first(
    times in times(5),
    capacity in 2..5_usize,
    cut in 0..120_usize,
) {
    let mut totals = Vec::new();
    every_total(&times, capacity, (1 << times.len()) - 1, 0, &mut totals);
    totals.sort_unstable();
    let limit = totals.get(totals.len() * cut / 100);
    let limit = limit.map(|total| total.saturating_sub(cut as u64 % 2));
    let bridge = bridge(&times, capacity, limit);
    totals.retain(|&total| bridge.fits(Time::from_thousandths(total)));
    let counted = schedules(&bridge).unwrap();
    let wide = finish(async |work| Distribution::of(&bridge, work).await).unwrap().schedules;
    prop_assert_eq!(
        (counted.count(), wide.count()),
        (totals.len() as u128, totals.len() as u128)
    );
    prop_assert_eq!(counted.get(totals.len() as u128), None);
    let mut seen = std::collections::HashSet::new();
    for (rank, &total) in totals.iter().enumerate().take(400) {
        let schedule = counted.get(rank as u128).unwrap();
        prop_assert_eq!(replayed(&bridge, &schedule), total);
        prop_assert_eq!(Some(schedule.clone()), wide.get(rank as u128));
        prop_assert!(seen.insert(schedule));
    }
}

#[test]
fn the_coach_knows_the_best_finish_after_any_legal_moves(
    times in times(6),
    capacity in 2..4_usize,
    picks in prop::collection::vec(0..1000_usize, 0..6),
) {
    let bridge = bridge(&times, capacity, None);
    let outlook = finish(async |work| Outlook::of(&bridge, work).await).unwrap();
    let mut moves = Vec::new();
    let mut state = State::start(&bridge);
    for pick in picks {
        if !state.is_done() {
            let legal = Position::of(&state).legal_moves(&bridge);
            moves.push(position::members(legal[pick % legal.len()].group));
            state = Schedule::new(&bridge, &moves).last_state(&bridge);
        }
    }
    let position = Position::of(&state);
    let to_go = oracle(&times, capacity, position.left, moves.len() % 2 == 0);
    let review = review(&outlook, &Schedule::new(&bridge, &moves));
    prop_assert_eq!(review.best.thousandths(), state.time().thousandths() + to_go);
    prop_assert_eq!(review.lost.is_some(), review.best > review.target);
    for _ in 0..2 * times.len() {
        if let Some(advice) = advise(&outlook, &state) {
            state.cross(&bridge, &advice.group);
        }
    }
    prop_assert_eq!((state.is_done(), state.time()), (true, review.best));
}

}

#[test]
fn on_zurg_escorting_takes_65_and_the_coach_says_where_it_is_lost() {
    let zurg = Bridge::default();
    let escort = strategy::escort(&zurg);
    assert_eq!(escort.total(), Time::whole(65));
    let outlook = finish(async |work| Outlook::of(&zurg, work).await).unwrap();
    assert_eq!(review(&outlook, &escort).lost, Some(1));
    let lesson = |bridge| schedule::pairing(bridge, strategy::pairing(bridge, &fastest(bridge)));
    assert!(lesson(&zurg).starts_with("Rex and Hamm should cross together"));
    let even = bridge(&[1, 4, 5, 6], 2, None);
    assert!(lesson(&even).contains("should not cross together"));
}

#[test]
fn the_promised_sizes_are_counted_exactly() {
    let spread = [1, 100, 99, 2, 97, 3, 50, 98, 5, 96, 7, 95];
    for capacity in [2, 3] {
        // With no limit only the sizes of the groups matter.
        let choose = |n: u128, k: u128| (0..k).fold(1, |ways, i| ways * (n - i) / (i + 1));
        let mut ways = [0_u128; 13];
        for waiting in 2..=12 {
            let after = |group: usize| {
                if group == waiting {
                    1
                } else {
                    (12 - waiting + group) as u128 * ways[waiting - group + 1]
                }
            };
            ways[waiting] = (2..=waiting.min(capacity))
                .map(|group| choose(waiting as u128, group as u128) * after(group))
                .sum();
        }
        let puzzle = bridge(&spread, capacity, None);
        let counted = schedules(&puzzle).unwrap();
        assert_eq!(counted.count(), ways[12]);
        assert_eq!(
            Time::from_thousandths(replayed(&puzzle, &counted.get(ways[12] - 1).unwrap())),
            counted.histogram().last().unwrap().0
        );
    }
    let factorial = |n: u128| (1..=n).product::<u128>();
    let all_equal = bridge(&[7; 16], 2, Some(7 * 29));
    assert_eq!(
        schedules(&all_equal).unwrap().count(),
        factorial(16) / (1 << 15) * factorial(15) * factorial(15)
    );
}

#[test]
fn past_the_budget_there_is_no_count_rather_than_a_wrong_one() {
    assert!(matches!(schedules(&bridge(&[1; 30], 2, None)), Err(crate::Error::OverBudget(_))));
    assert!(
        matches!(schedules(&bridge(&[1; 18], 2, None)), Err(crate::Error::OverBudget(_))),
        "this count passes 128 bits"
    );
    assert_eq!(schedules(&bridge(&[1; 30], 2, Some(56))).unwrap().count(), 0);
}
