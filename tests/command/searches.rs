//! Searches on graphs: right ones pass, and each common mistake is caught small and named.

use serde_json::Value;

use crate::{Desk, source};

const GRAPH: &str = "S-A 2\nA-G 9\nS-G 12";

fn test(name: &str, program: &str, algorithm: &str) -> Value {
    let desk = Desk::with(&[("graph.txt", GRAPH), (name, program)]);
    desk.run(&format!("test graph.txt {name} --algorithm {algorithm} --json")).json()
}

#[test]
fn right_searches_pass() {
    for name in ["a-star.py", "closed-set.py", "a-star.pl"] {
        assert_eq!(
            test(name, &source(&format!("tests/programs/{name}")), "a-star")["passed"],
            200,
            "{name}"
        );
    }
    let depth_first = "path(S, P) :- go(S, [S], P).\ngo(N, _, [N]) :- goal(N).\n\
        go(N, Seen, [N|P]) :- edge(N, M, _), \\+ memberchk(M, Seen), go(M, [M|Seen], P).";
    assert_eq!(test("p.pl", depth_first, "depth-first")["passed"], 200);
    let by_breadth = test("p.pl", depth_first, "breadth-first");
    assert_eq!(by_breadth["counterexample"]["mistake"], "Takes more edges than it needs");
}

#[test]
fn each_mistake_is_named_on_a_graph_of_at_most_four_nodes() {
    let early = "if is_goal(node): return path + [node]\n            if node not in best";
    for (name, right, wrong, mistake) in [
        ("a-star.py", "if node not in best", early, "on generating it"),
        ("a-star.py", " or g + cost < best[node]", "", "first way found"),
        ("a-star.py", "(g + cost + h(node),", "(h(node),", "Ignores g"),
        ("a-star.py", "(g + cost + h(node),", "(g + cost,", "Ignores h"),
        ("a-star.py", "node not in best or", "True or", "no memory"),
        ("a-star.py", "return None", "return path", "where there is none"),
        ("closed-set.py", "g[other] + h(other)", "h(other)", "Ignores g"),
        (
            "closed-set.py",
            "g[node] + cost < g.get(child, float(\"inf\"))",
            "child not in g",
            "first way",
        ),
        ("a-star.pl", "F is G + H", "F is H", "Ignores g"),
        ("a-star.pl", "F is G + H", "F is G + 0 * H", "Ignores h"),
        ("a-star.pl", "[Node|Done]", "Done", "no memory"),
    ] {
        let program = source(&format!("tests/programs/{name}"));
        assert!(program.contains(right), "{right}");
        let failing = test(name, &program.replace(right, wrong), "a-star")["counterexample"].take();
        assert!(failing["mistake"].to_string().contains(mistake), "{name}, {wrong}: {failing}");
        assert!(failing["scenario"]["h"].as_object().unwrap().len() <= 4, "{wrong}: {failing}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_starter_earns_next_to_nothing_and_a_right_search_all() {
    let desk = Desk::with(&[
        ("week.json", &source("tests/cases/worksheet-2-graphs.json")),
        ("class/right.py", &source("tests/programs/a-star.py")),
        ("class/starter.py", &source("src/course/starters/search.py")),
    ]);
    let marks = desk.run("mark week.json class --json").json();
    assert_eq!(marks[0]["points"], 1.0);
    assert!(marks[1]["points"].as_f64().unwrap() <= 0.05, "{marks}");
}
