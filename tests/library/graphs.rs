//! Graphs in and out.

use serde_json::{Value, json};
use torch_and_arrow::formats::{self, Format, Scenario};
use torch_and_arrow::graph::Graph;

fn parse(text: &str) -> torch_and_arrow::Result<Scenario> {
    Ok(formats::parse(text, &Scenario::Graph(Graph::default()))?.scenario)
}

/// Whatever order its parts were written in.
fn gist(scenario: &Scenario) -> Value {
    let mut json: Value = scenario.to_json().parse().unwrap();
    let is_directed = json["directed"] == true;
    let edges = json["edges"].as_array_mut().unwrap();
    for edge in edges.iter_mut().filter(|_| !is_directed) {
        edge.as_array_mut().unwrap()[..2].sort_by_key(Value::to_string);
    }
    edges.sort_by_key(Value::to_string);
    json["goals"].as_array_mut().unwrap().sort_by_key(Value::to_string);
    json.as_object_mut().unwrap().remove("nodes");
    json
}

#[test]
fn an_edge_list_is_read_however_it_is_written() {
    let meant = parse("S-A 2\nA-G 9.5\nS-G 12\nh: S 6, A 5").unwrap();
    for text in [
        "edges: S-A 2, A-G 9.5, S-G 12\nh: S 6, A 5, G 0",
        "\u{feff}Exam 3\r\nS - A: 2\r\nA - G: 9.5\r\nS - G: 12 # far\r\nh(S) = 6\r\nh(A) = 5\r\n",
        "from,to,cost\nS,A,2\nA,G,9.5\nS,G,12\n\nnode,h\nS,6\nA,5",
        "Cost;Note;To;From\n2;;A;S\n9,5;steep, and slow;G;A\n12;;G;S\nh: S 6, A 5",
        "| From | To | Cost |\n|---|---|---|\n| S | A | 2 |\n| A | G | 9.5 |\n| S | G | 12 |\nh: S=6; A=5",
        "S A 2\nA\tG\t9.5\nS G 12\nG S 12\nheuristic:\nS 6\nA 5",
        "edge('S','A',2). edge('A','S',2). edge('A','G',9.5). edge('G','A',9.5).\n\
         edge('S','G',12). edge('G','S',12). h('S',6). h('A',5). h(_,0).",
    ] {
        assert_eq!(gist(&parse(text).unwrap()), gist(&meant), "{text}");
    }
    let Scenario::Graph(one_way) = parse("edge(s, a, 2).\nedge(a, g, 1).\nedge(g, s, 1).").unwrap()
    else {
        panic!()
    };
    assert_eq!(one_way.a_star().unwrap().unwrap().1, ["s", "a", "g"]);
}

#[test]
fn toys_are_not_taken_for_edges_nor_edges_for_toys() {
    let bridge = Scenario::Bridge(Default::default());
    for toys in
        ["Mary-Jane 5\nJean-Luc 7", "Toy A 5\nToy B 7", "Ann Lee 5\nBo Lee 7", "Ann,5\nBo,7"]
    {
        assert!(formats::parse(toys, &bridge).is_ok(), "{toys}");
    }
    for edges in ["S-A 2, A-G 9", "S A 2\nA G 9", "edge(s,a,2).\nedge(a,g,9)."] {
        let refusal = formats::parse(edges, &bridge).unwrap_err().to_string();
        assert!(refusal.contains("\"graph\""), "{edges}: {refusal}");
    }
}

#[test]
fn a_bad_edge_list_names_its_line() {
    for (last, cause) in [
        ("B-G -4", "negative"),
        ("B-G four", "needs a cost"),
        ("B-G 4x", "not a number"),
        ("B-", "not an edge"),
        ("b-G 4", "letter case"),
        ("h: Z 4", "no edge has a node called \"Z\""),
        ("goal: Z", "no edge has"),
        ("start: S, A", "only one start"),
    ] {
        let refusal = parse(&format!("S-A 2\nA-B 1\n{last}")).unwrap_err().to_string();
        assert!(refusal.starts_with("line 3: ") && refusal.contains(cause), "{last}: {refusal}");
    }
}

#[test]
fn every_export_but_dot_reads_back_whatever_the_names() {
    let names =
        ["Cluj-Napoca", "a, b", "it's \"G\"", "Gate 7", "12", "start", "#1", "北京", "x\\y", "h"];
    for is_directed in [false, true] {
        let edges = Vec::from_iter(names.windows(2).map(|two| json!([two[0], two[1], 0.125])));
        let h = Value::Object(names.iter().map(|&name| (name.into(), json!(3))).collect());
        let json = json!({"directed": is_directed, "start": "12", "goals": ["alone", "h"], "edges": edges, "h": h});
        let scenario = Scenario::from_json(&json.to_string()).unwrap();
        assert_eq!(Scenario::from_json(&scenario.to_json()).unwrap(), scenario);
        for format in [Format::Edges, Format::Prolog] {
            let text = formats::export(&scenario, format).unwrap().text;
            assert_eq!(gist(&parse(&text).unwrap()), gist(&scenario), "{text}");
        }
        let dot = formats::export(&scenario, Format::Dot).unwrap().text;
        assert!(dot.contains(r#""it's \"G\"" [xlabel="h=3"]"#), "{dot}");
    }
}
