//! Course files, clean and as people really save them.

use serde_json::{Value, json};
use torch_and_arrow::Result;
use torch_and_arrow::bridge::Bridge;
use torch_and_arrow::formats::{self, Format, Parsed, Scenario};
use torch_and_arrow::wumpus::Cave;

use crate::{cases, figure_7_2};

fn read(text: &str, puzzle: &str) -> Result<Parsed> {
    formats::parse(
        text,
        &if puzzle == "bridge" {
            Scenario::Bridge(Bridge::default())
        } else {
            Scenario::Cave(Cave::default())
        },
    )
}

/// `Buzz=5 Woody=10`, or the refusal.
fn toys(text: &str) -> String {
    match read(text, "bridge").map(|parsed| parsed.scenario) {
        Ok(Scenario::Bridge(bridge)) => bridge
            .toys()
            .iter()
            .map(|toy| format!("{}={}", toy.name(), toy.time()))
            .collect::<Vec<_>>()
            .join(" "),
        other => other.unwrap_err().to_string(),
    }
}

#[test]
fn reference_files() {
    for case in cases("files") {
        let result = read(case["text"].as_str().unwrap(), case["puzzle"].as_str().unwrap());
        if let Some(names) = case["error_names"].as_array() {
            let message = result.unwrap_err().to_string();
            assert!(names.iter().all(|name| message.contains(name.as_str().unwrap())), "{message}");
            continue;
        }
        let parsed = result.unwrap_or_else(|error| panic!("{}: {error}", case["name"]));
        let scenario: Value = serde_json::from_str(&parsed.scenario.to_json()).unwrap();
        let each = |field: fn(&Value) -> Value| {
            json!(scenario["toys"].as_array().unwrap().iter().map(field).collect::<Vec<_>>())
        };
        match case["cave"].as_object() {
            Some(cave) => cave
                .iter()
                .for_each(|(field, value)| assert_eq!(&scenario[field], value, "{}", case["name"])),
            None if case["toys"].is_array() => {
                assert_eq!(each(|toy| json!([toy["name"], toy["time"]])), case["toys"])
            }
            None => assert_eq!(each(|toy| toy["time"].clone()), case["times"]),
        }
        assert!(
            case["needs_note"].is_null()
                || parsed.notes.iter().any(|note| note.contains("off the board"))
        );
    }
}

#[test]
fn saved_variations_give_the_same_scenario() {
    let mut samples: Vec<(String, String)> = cases("files")
        .iter()
        .filter(|case| case["error_names"].is_null())
        .map(|case| {
            (case["text"].as_str().unwrap().into(), case["puzzle"].as_str().unwrap().into())
        })
        .collect();
    for (scenario, puzzle) in
        [(Scenario::Bridge(Bridge::default()), "bridge"), (Scenario::Cave(figure_7_2()), "wumpus")]
    {
        let exports =
            [Format::Json, Format::Csv, Format::Prolog, Format::Map, Format::Wsu, Format::Uci]
                .map(|format| formats::export(&scenario, format));
        samples
            .extend(exports.into_iter().flatten().map(|exported| (exported.text, puzzle.into())));
    }
    for (text, puzzle) in samples {
        let clean = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let mut texts = vec![
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            clean.replace('\n', "\n\n"),
            clean.replace('\n', "  \n"),
            format!("\u{feff}{clean}"),
            format!("Bob's file for the course\n{clean}"),
            format!("# first\n% second, with 2 numbers 3\n{clean}\n# last"),
            clean.trim_end_matches('\n').into(),
            clean
                .lines()
                .map(
                    |line| {
                        if line.is_empty() { "\n".into() } else { format!("{line} # a remark\n") }
                    },
                )
                .collect(),
        ];
        texts.extend(
            (puzzle == "wumpus")
                .then(|| {
                    [
                        clean.to_uppercase(),
                        clean.to_lowercase(),
                        clean.replace(' ', "\t"),
                        clean
                            .replace(",,", ";;")
                            .replace(",", if clean.contains(",,") { ";" } else { "," }),
                    ]
                })
                .into_iter()
                .flatten(),
        );
        let utf16 = |mark: &str, unit: fn(u16) -> [u8; 2]| {
            format!("{mark}{clean}").encode_utf16().flat_map(unit).collect::<Vec<u8>>()
        };
        let mut files = vec![
            utf16("\u{feff}", u16::to_le_bytes),
            utf16("\u{feff}", u16::to_be_bytes),
            clean.chars().map(|c| c as u8).collect(),
        ];
        files.extend(texts.into_iter().map(String::into_bytes));
        let expected = read(&text, &puzzle).unwrap().scenario;
        for file in files {
            let variant = formats::decode(&file).unwrap();
            assert_eq!(
                read(&variant, &puzzle).map(|parsed| parsed.scenario.to_json()),
                Ok(expected.to_json()),
                "{variant}"
            );
        }
    }
}

#[test]
fn tables_are_read_as_they_are_meant() {
    for (text, expected) in [
        ("Buzz 2.5\nWoody 10", "Buzz=2.5 Woody=10"),
        ("Buzz 2,5\nWoody 10", "Buzz=2.5 Woody=10"),
        ("Buzz;2,5\nWoody;1,250", "Buzz=2.5 Woody=1.25"),
        ("Buzz,\"2,5\"\nWoody,3", "Buzz=2.5 Woody=3"),
        ("Buzz;1.234,5\nWoody;1 000", "Buzz=1234.5 Woody=1000"),
        ("Buzz\t1,000,000", "Buzz=1000000"),
        ("Toy 1,5\nToy 2,10", "Toy 1=5 Toy 2=10"),
        ("Toy #1 5\nR2D2 10", "Toy #1=5 R2D2=10"),
        ("Buzz 5\nMr Potato Head,7\nRex;2,5", "Buzz=5 Mr Potato Head=7 Rex=2.5"),
        ("Buzz: 5min\nWoody - 10 minutes", "Buzz=5 Woody=10"),
        ("5 Buzz\n7 Mr Potato Head", "Buzz=5 Mr Potato Head=7"),
        ("| Toy | Time |\n|---|---|\n| Buzz | 5 |", "Buzz=5"),
        ("id,Time (min),Name\n1,5,Buzz\n2,10,Woody", "Buzz=5 Woody=10"),
        ("Week 3\nBuzz,5\nWoody,10", "Buzz=5 Woody=10"),
        ("Week 3\nName Time\nBuzz 5", "Buzz=5"),
        ("sep=;\n;Buzz;5;\n;Woody;10;\n;Total;15;", "Buzz=5 Woody=10"),
        ("Buzz 5\nlimit: 30\ncapacity 3", "Buzz=5"),
        ("1, 2.5, 5, 8", "A=1 B=2.5 C=5 D=8"),
        ("[1,2,5,10]", "A=1 B=2 C=5 D=10"),
        ("1;2,5;5", "A=1 B=2.5 C=5"),
        ("Times\n1\n2,5\n5", "A=1 B=2.5 C=5"),
        ("5 min 10 min", "A=5 B=10"),
        ("toy_time(a, 1).toy_time('O''Neil', 2.5).\n/* toy_time(c, 3). */", "a=1 O'Neil=2.5"),
    ] {
        assert_eq!(toys(text), expected, "{text}");
    }
}

#[test]
fn doubt_is_refused_with_its_line() {
    for (text, named) in [
        ("Buzz;5\nWoody;1,000", "line 2: \"1,000\" is ambiguous"),
        ("Buzz;2,5\nWoody;1.000", "line 2: \"1.000\" is ambiguous"),
        ("Buzz,2,5\nWoody,3", "line 1"),
        ("name,time\nBuzz,2,5", "line 2"),
        ("Buzz 5\nWoody 1 000", "line 2"),
        ("Buzz 5 min\nWoody 10 s", "line 2: \"10 s\" is in seconds"),
        ("Buzz five\nWoody 10", "line 1"),
        ("Buzz 5x\nWoody 10", "line 1"),
        ("Buzz 1:30\nWoody 10", "line 1"),
        ("Buzz 5\nWoody", "line 2"),
        ("Buzz 5\n10", "line 2"),
        ("Buzz 5.5.5", "line 1"),
        ("1 5\n2 10", "line 1"),
        ("Buzz 5\nBUZZ 6", "line 2"),
        ("toy_time(a, 1).\ntoy_time(b, 2,5).", "line 2"),
        ("toy_time(a, 1).\ntoy_time(b, -2).", "line 2"),
        ("{\"toys\": [\n{\"name\": \"a\" \"time\": 1}]}", "line 2"),
        (" \n", "empty"),
    ] {
        assert!(toys(text).contains(named), "{text} gave {}", toys(text));
    }
    for (text, named) in [
        ("A..X\n..W.\n..PG", "line 1"),
        ("A.G\n.WG", "second heap of gold"),
        ("A..\n..G", "no wumpus"),
        ("size 4\nwumpus 1 3\ngold 2 3\npit 5 1", "line 4"),
        ("pitt 3 1\nwumpus 1 3\ngold 2 3", "line 1"),
        ("size 65\nwumpus 1 3\ngold 2 3", "64"),
        ("4 4\n1 1\n2 2\n2\n3 3", "line 5"),
        ("4 4\n1 1\n2 2\n0\n3 3", "line 5"),
        ("wumpus(1,3).\ngold((2,3)).", "line 2"),
        ("wumpus(1,3).\ngold(2.5,3).", "line 2"),
    ] {
        let message = read(text, "wumpus").unwrap_err().to_string();
        assert!(message.contains(named), "{text} gave {message}");
    }
}

#[test]
fn other_spellings_of_figure_7_2() {
    for text in [
        "\t\t\tP\nW\tG\tP\t\n\t\t\t\nA\t\tP\t\n",
        "Figure 7.2,,,\n,,,P\n\"W\",G,P,\n,,,\nA,,P,",
        "   P\nW G P \n   \nA  P ",
        "Map\n- - - P\nW G P -\n- - - -\nA - P -",
        ".,.,.,P,\nW,G,P,.,\n.,.,.,.,\nA,.,P,.,",
        "Wumpus world 1\nwumpus,1,3\ngold,2,3\npit,3,1\npit,3,3\npit,4,4",
        "4 4 0 2 1 2 3 2 0 2 2 3 3",
        "wumpus(room(1,3)).\ngold(room(2,3)).\npit(room(3,1)). pit(3,3).\npit([4,4]).\n\
             safe(X) :-\n  \\+ pit(X),\n  pit(1,1).",
    ] {
        assert_eq!(
            read(text, "wumpus").map(|parsed| parsed.scenario.to_json()),
            Ok(Scenario::Cave(figure_7_2()).to_json()),
            "{text}"
        );
    }
}

#[test]
fn a_blank_edge_of_a_map_is_counted_and_noted() {
    for (text, size) in
        [(",,\nA,,G\n,W,P", "3 rows and 3 columns"), ("A,,G,\n,W,P,", "2 rows and 4 columns")]
    {
        assert!(read(text, "wumpus").unwrap().notes.join(" ").contains(size), "{text}");
    }
}

#[test]
fn exports_keep_names_as_text_and_refuse_what_they_cannot_hold() {
    let bridge = crate::bridge(
        &json!({"toys": [{"name": "=1+1", "time": 1}, {"name": "O'Neil, \"Al\"", "time": 2.5}]}),
    );
    assert_eq!(
        formats::export(&Scenario::Bridge(bridge), Format::Csv).unwrap().text,
        "name,time,capacity,limit\r\n'=1+1,1,2,none\r\n\"O'Neil, \"\"Al\"\"\",2.5,,\r\n"
    );
    assert!(
        formats::export(&Scenario::Cave(Cave::default()), Format::Wsu)
            .unwrap_err()
            .to_string()
            .contains("start")
    );
    assert_eq!(formats::decode(b"Zo\xeb \x80").unwrap(), "Zoë €");
    assert_eq!(formats::decode(b"name,time\r\nH\xe9l\xe8ne,5").unwrap(), "name,time\r\nHélène,5");
    assert!(formats::decode(b"PK\x03\x04").unwrap_err().to_string().contains("CSV"));
}
