use super::*;
use crate::wumpus::Square;
use crate::wumpus::world::Dice;

/// Each answer earns its share, with a message that has these words in it.
fn check(task: &str, changes: Value, cases: &[(Value, f64, &str)]) {
    let question = question(&step(task, changes)).unwrap();
    for (answer, share, words) in cases {
        let mark = mark(&question, answer);
        assert!(
            (mark.share - share).abs() < 1e-9 && mark.message.contains(words),
            "{answer}: {mark:?}"
        );
        assert_eq!(mark.is_right(), *share == 1.0, "{answer}");
    }
}

fn bridge(times: &[u64], limit: Option<u64>) -> Value {
    let toys =
        times.iter().zip(0..).map(|(time, toy)| json!({"name": format!("t{toy}"), "time": time}));
    json!({"puzzle": "bridge", "limit": limit, "toys": Vec::from_iter(toys)})
}

#[test]
fn a_schedule_earns_half_if_it_is_only_late() {
    check(
        "schedule",
        json!({}),
        &[
            (json!("Buzz Woody\nBuzz\nRex Hamm\nWoody\nBuzz Woody"), 1.0, "60"),
            (
                json!([["Buzz", "Woody"], ["Woody"], ["Rex", "Hamm"], ["Buzz"], ["Buzz", "Woody"]]),
                1.0,
                "60",
            ),
            (json!("Buzz Woody\nBuzz\nBuzz Rex\nBuzz\nBuzz Hamm"), 0.5, "65"),
            (json!("Buzz Woody"), 0.125, "Rex"),
            (json!("No solution"), 0.0, ""),
            (json!(" "), 0.0, "no answer"),
        ],
    );
    let too_tight = json!({"scenario": bridge(&[1, 2, 5, 10], Some(16))});
    check("schedule", too_tight, &[(json!("No solution"), 1.0, "")]);
}

#[test]
fn the_key_to_exploring_proves_each_new_square_safe_from_what_came_before() {
    let question = question(&step("explore", json!({}))).unwrap();
    let rows = finish(async |work| question.key(work).await).unwrap().working.rows;
    let proved = Vec::from_iter(
        rows.iter().filter_map(|row| row[1].strip_suffix(" is safe.")?.rsplit(' ').next()),
    );
    assert_eq!(proved, ["[2,1]", "[1,2]", "[2,2]", "[3,2]", "[2,3]"]);
    assert!(
        rows[7][1].contains("[1,2] has no breeze") && rows[7][1].contains("[2,1] has no stench")
    );
}

#[test]
fn exploring_is_marked_on_reasoning_and_not_on_luck() {
    let sound = "forward, left, left, forward, right, forward, right, forward, left, forward, \
        grab, left, left, forward, forward, right, forward, climb";
    let lucky = "forward, left, forward, forward, grab, left, left, forward, forward, right, \
        forward, climb";
    let question = question(&step("explore", json!({}))).unwrap();
    assert!(mark(&question, &sound).is_right());
    let lucky = mark(&question, &lucky);
    assert!(lucky.share <= 0.25 && lucky.mistake == Some(Mistake::NeedlessGuess), "{lucky:?}");
    assert_eq!(mark(&question, &"climb").share, 0.0);
}

#[test]
fn a_wrong_square_cancels_a_right_one() {
    check(
        "safe-squares",
        json!({"visited": [[3, 0]]}),
        &[
            (json!([[2, 0], [3, 1], [2, 0]]), 1.0, "Right"),
            (json!([[2, 0]]), 0.5, "missed 1 safe square"),
            (json!([[2, 0], [3, 1], [2, 1]]), 0.5, "[2,2] is not provably safe"),
            (json!([[2, 0], [3, 1], [3, 0]]), 0.5, "visited already"),
            (json!([]), 0.0, "missed 2"),
            (json!([[9, 9]]), 0.0, "cannot be read"),
        ],
    );
}

#[test]
fn a_chance_may_be_typed_in_any_usual_way() {
    let right = [json!(0.556), json!("5/9"), json!(" 56 % "), json!("0,5506"), json!(".56")];
    check("chance", json!({}), &right.map(|answer| (answer, 1.0, "0.556")));
    check(
        "chance",
        json!({}),
        &[
            (json!(0.561), 0.5, "a little too high"),
            (json!(0.2), 0.0, "before anything is sensed"),
            (json!("4/9"), 0.0, "is false"),
            (json!(56), 0.0, "add the % sign"),
            (json!("0/0"), 0.0, "cannot be read"),
            (json!("NaN"), 0.0, "not a number"),
        ],
    );
}

#[test]
fn marks_for_a_position_agree_with_trying_every_cave() {
    let master = master(Worksheet { steps: vec![step("safe-squares", json!({}))], ..week_3() });
    for student in 0..12 {
        let variant = assign(&master, &student.to_string()).remove(0);
        let cave = cave_of(&variant.step);
        let visited = variant.step.visited().unwrap();
        let chances = oracle::chances(cave, visited);
        let pair = |at: &Square| [at.row, at.col];
        let safe = chances.iter().filter(|(_, chances)| **chances == [0.0; 2]);
        assert!(
            mark(&variant.question.unwrap(), &Vec::from_iter(safe.map(|(at, _)| pair(at))))
                .is_right()
        );

        for (&square, chances) in &chances {
            for (letter, &chance) in ["P", "W"].into_iter().zip(chances) {
                let fields = json!({
                    "scenario": variant.step.scenario.written(),
                    "visited": Vec::from_iter(visited.iter().map(pair)),
                    "sentence": format!("{letter}{}", cave.setting().label(square)),
                });
                let [weighed, judged] = ["chance", "entails"]
                    .map(|task| question(&step(task, fields.clone())).unwrap());
                assert!(mark(&weighed, &chance).is_right(), "{fields}");
                let truth = [
                    ("no", chance == 0.0),
                    ("yes", chance == 1.0),
                    ("unknown", chance % 1.0 > 0.0),
                ];
                for (verdict, is_true) in truth {
                    assert_eq!(mark(&judged, &verdict).is_right(), is_true, "{fields}");
                }
                assert_eq!(question(&step("resolution", fields)).is_ok(), chance == 1.0);
            }
        }
    }
}

#[test]
fn a_refutation_may_assume_nothing_and_skip_nothing() {
    let given = |clause: &[&str]| json!({"clause": clause, "from": null});
    let derived = |clause: &[&str], from: [usize; 2]| json!({"clause": clause, "from": from});
    let [goal, rule, calm] =
        [given(&["P[1,2]"]), given(&["~P[1,2]", "B[1,1]"]), given(&["~B[1,1]"])];
    let breeze = derived(&["B[1,1]"], [0, 1]);
    check(
        "resolution",
        json!({"visited": [[3, 0]], "sentence": "~P[1,2]"}),
        &[
            (json!([goal, rule, calm, breeze, derived(&[], [2, 3])]), 1.0, "2 resolution steps"),
            (json!([goal, rule, calm, breeze]), 0.25, "has not been reached"),
            (
                json!([goal, given(&["~P[1,2]"]), derived(&[], [0, 1])]),
                0.0,
                "neither the knowledge base",
            ),
            (json!([given(&[])]), 0.0, "neither the knowledge base"),
            (json!([goal, rule, derived(&[], [0, 1])]), 0.0, "do not give"),
            (json!([derived(&[], [0, 0])]), 0.0, "two earlier lines"),
            (json!([]), 0.0, "has not been reached"),
        ],
    );
}

#[test]
fn uniform_cost_may_break_ties_any_way_but_may_not_jump_the_queue() {
    let dice = &mut Dice::new(18);
    for _ in 0..60 {
        let times = Vec::from_iter((0..4).map(|_| 1 + dice.below(4) as u64));
        let mut order = Vec::from_iter(oracle::least_times(&times));
        order.sort_by_cached_key(|&(_, time)| (time, dice.below(1000)));
        let written = |order: &[(oracle::State, u64)]| {
            let names = |left: u32| {
                (0..4).filter(move |toy| left >> toy & 1 == 1).map(|toy| format!("t{toy}"))
            };
            let state = |&((left, is_left), _): &(oracle::State, u64)| {
                let torch = if is_left { "left" } else { "right" };
                json!({"left": Vec::from_iter(names(left)), "torch": torch})
            };
            Vec::from_iter(order[..7].iter().map(state))
        };
        let fields = json!({"scenario": bridge(&times, None), "count": 7});
        let question = question(&step("expansions", fields)).unwrap();
        assert!(mark(&question, &written(&order)).is_right(), "{times:?}");

        let early = 1 + dice.below(6);
        let late = order.iter().position(|&(_, time)| time > order[early].1).unwrap();
        order.swap(early, late);
        assert_eq!(mark(&question, &written(&order)).share, (early - 1) as f64 / 6.0, "{times:?}");
    }
}

#[test]
fn a_heuristic_must_be_admissible_and_as_good_a_guide() {
    check(
        "heuristic",
        json!({}),
        &[
            (json!("max(left)"), 1.0, "admissible"),
            (json!("groups(left) + returns * min(all)"), 1.0, "admissible"),
            (json!("sum(left)"), 0.0, "not admissible"),
            (json!("TRUE_COST"), 0.0, "may not be used"),
            (json!("max(left"), 0.0, "cannot be read"),
        ],
    );
    let weak = mark(&question(&step("heuristic", json!({}))).unwrap(), &0);
    assert!(
        weak.share > 0.0 && weak.share < 0.5 && weak.mistake == Some(Mistake::TooWeak),
        "{weak:?}"
    );
}

#[test]
fn an_answer_of_any_shape_gets_a_mark_and_a_reason() {
    let junk =
        [json!(true), json!(-1), json!("?"), json!([[]]), json!([1, "a"]), json!({"left": 1})];
    for step in week_3().steps.iter().filter(|step| step.task.is_some()) {
        let question = question(step).unwrap();
        for answer in &junk {
            let mark = mark(&question, answer);
            assert!(
                mark.share < 0.5 && !mark.message.is_empty(),
                "{:?} {answer}: {mark:?}",
                step.task
            );
        }
    }
}

#[test]
fn a_task_with_no_answer_is_refused_with_the_cause() {
    let faults = [
        ("resolution", json!({"sentence": "P[2,2]"}), "not entailed"),
        ("entails", json!({"sentence": "P[9,9]"}), "9"),
        ("safe-squares", json!({"visited": [[3, 0], [3, 2]]}), "pit"),
        ("expansions", json!({"count": 99}), "ends after expanding only"),
        ("heuristic", json!({"beat": "max("}), "beat"),
        ("program", json!({"language": "python"}), "Prolog"),
        ("explore", json!({"scenario": bridge(&[1], None)}), "not for a \"bridge\""),
    ];
    for (task, changes, words) in faults {
        let error = question(&step(task, changes)).err().unwrap().to_string();
        assert!(error.contains(words), "{task}: {error}");
    }
}

#[test]
fn a_chance_is_close_alike_on_both_sides_and_impossible_is_not_close_to_rare() {
    let Question::Chance(asked, _) = question(&step("chance", json!({}))).unwrap() else {
        panic!()
    };
    let share = |chance, answer| mark(&Question::Chance(asked.clone(), chance), &answer).share;
    assert_eq!(
        ["0.179", "0.18", "0.22", "0.221"].map(|answer| share(0.2, answer)),
        [0.0, 0.5, 0.5, 0.0]
    );
    assert_eq!([share(0.0197, "0"), share(0.9803, "1"), share(0.0197, "0.02")], [0.0, 0.0, 1.0]);
}
