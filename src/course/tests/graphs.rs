use std::collections::BTreeSet;

use super::*;
use crate::course::battery::Battery;
use crate::course::lessons::LESSONS;
use crate::formats::id::digest;
use crate::text::search::Instance;

fn roads() -> Worksheet {
    Worksheet::from_json(include_str!("../../../tests/cases/worksheet-2-graphs.json")).unwrap()
}

fn share(index: usize, answer: Value) -> f64 {
    mark(&question(&roads().steps[index]).unwrap(), &answer).share
}

#[test]
fn answers_on_a_graph_earn_their_parts() {
    assert_eq!(share(0, json!(["S", "A", "B"])), 1.0);
    assert_eq!(share(0, json!("s, a, b, g")), 1.0);
    assert_eq!(share(0, json!(["S", "A", "G"])), 0.5);
    assert_eq!(share(0, json!(["S", "B", "A"])), 0.0);
    // It stops on generating the goal, from A.
    assert_eq!(share(1, json!(["S", "A", "G"])), 1.0);
    assert_eq!(share(1, json!(["S", "A", "B", "G"])), 0.25);
    assert_eq!(share(1, json!([])), 0.0);
    // From A to B, h falls by 2 for a cost of 1.
    assert_eq!(share(2, json!({"admissible": true, "consistent": false})), 1.0);
    assert_eq!(share(2, json!({"admissible": true, "consistent": true})), 0.5);
    assert_eq!(share(2, json!({"admissible": false, "consistent": true})), 0.0);
}

#[test]
fn ties_are_free_unless_the_step_says_how_they_go() {
    let marks = |ties: Value| {
        let scenario = json!({
            "start": "S", "goals": ["G"], "edges": [["S", "B", 1], ["S", "A", 1], ["A", "G", 5]]
        });
        let step = json!({
            "id": "e", "scenario": scenario, "task": "expansions", "count": 3, "ties": ties
        });
        let worksheet = json!({"version": 2, "id": "w", "worksheet": "W", "steps": [step]});
        let question =
            question(&Worksheet::from_json(&worksheet.to_string()).unwrap().steps[0]).unwrap();
        let says_free = question.prompt(false).contains("as you like");
        (says_free, ["S A B", "S B A"].map(|answer| mark(&question, &answer).is_right()))
    };
    assert_eq!(marks(Value::Null), (true, [true, true]));
    assert_eq!(marks(json!("name")), (false, [true, false]));
}

#[test]
fn a_variant_keeps_its_drawing_and_its_key_is_right() {
    let master = master(roads());
    let mut keys = vec![BTreeSet::new(); 3];
    for student in 0..40 {
        for (keys, variant) in keys.iter_mut().zip(assign(&master, &format!("s{student}"))) {
            let outline = |step: &Step| {
                let Scenario::Graph(graph) = &*step.scenario else { panic!() };
                let (nodes, links) = (&graph.sketch().nodes, &graph.sketch().links);
                let nodes = Vec::from_iter(nodes.iter().map(|node| (node.name.clone(), node.at)));
                (nodes, Vec::from_iter(links.iter().map(|link| (link.from, link.to))))
            };
            assert_eq!(outline(&variant.step), outline(&master.worksheet.steps[0]));
            let question = variant.question.unwrap();
            let answer = key(&question).unwrap();
            assert!(mark(&question, &answer).is_right());
            keys.insert(answer.as_str().to_owned());
        }
    }
    assert!(keys.iter().all(|keys| keys.len() > 1) && keys[2].len() == 3, "{keys:?}");
}

/// Work is marked long after it is set, so these numbers may never change.
#[test]
fn variants_and_test_graphs_never_move() {
    let variants = assign(&master(roads()), "Zoë");
    let fingerprints = Vec::from_iter(variants.iter().map(|variant| variant.step.fingerprint()));
    let drawn = test_graphs().into_iter().map(|graph| {
        Step { scenario: graph, ..(*roads().steps[2]).clone() }.fingerprint().to_string()
    });
    assert_eq!(
        (fingerprints, digest(&String::from_iter(drawn))),
        (
            vec![
                6634251544040764388,
                10879399537879775897,
                17265066420169688077,
                15189837508884441544
            ],
            2748097767718457989
        )
    );
}

fn test_graphs() -> Vec<Rc<Scenario>> {
    let battery = Battery::drawn(roads().steps[0].scenario.clone(), 200, 0);
    (0..200).map(|index| finish(async |work| battery.puzzle(index, work).await).unwrap()).collect()
}

#[test]
fn test_graphs_are_small_and_consistent_and_some_have_no_path() {
    let mut pathless = 0;
    for scenario in test_graphs() {
        let Scenario::Graph(graph) = &*scenario else { panic!() };
        let instance = finish(async |work| Instance::on_graph(graph, work).await);
        assert!((3..=12).contains(&graph.sketch().nodes.len()));
        assert_eq!(instance.judgement(), Some(Default::default()));
        pathless += usize::from(instance.best().is_none());
    }
    assert!((20..50).contains(&pathless), "{pathless}");
}

#[test]
fn the_lesson_on_a_star_breaks_it_as_it_says() {
    let lesson = LESSONS[6].worksheet().unwrap();
    for (index, path, cost) in
        [(0, "S A G", 11), (1, "S A G", 11), (3, "S A G", 11), (5, "S B C G", 9)]
    {
        let step = &lesson.steps[index];
        let marked = mark(&question(step).unwrap(), &path);
        assert!(marked.is_right() && marked.message.ends_with(&format!(" {cost}.")), "{index}");
        assert!(step.then.contains(&format!(" {cost}")), "{index}");
    }
    let verdict = json!({"admissible": true, "consistent": false});
    assert!(mark(&question(&lesson.steps[4]).unwrap(), &verdict).is_right());
}
