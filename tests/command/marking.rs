use serde_json::{Value, json};

use crate::{Desk, homework, source};

/// Each student, with their points.
fn totals(marks: &Value) -> Value {
    let pair = |one: &Value| (one["student"].as_str().unwrap().into(), one["points"].clone());
    Value::Object(marks.as_array().unwrap().iter().map(pair).collect())
}

#[cfg(target_os = "linux")]
#[test]
fn no_one_submission_stops_the_rest() {
    let desk = Desk::with(&[
        ("week.json", &homework("python")),
        ("class/ann/solve.py", &source("tests/programs/dijkstra.py")),
        ("class/ann/.git/hook.py", "def solve(): pass"),
        ("class/loop.py", "def solve(*_):\n while True:\n  try: pass\n  except: pass"),
        ("class/crash.py", "import os\ndef solve(*_): os.abort()"),
        ("class/flood.py", "def solve(*_):\n for _ in range(200): print('x' * 10**6, end='')"),
        ("class/forks.py", "import os\ndef solve(*_):\n for _ in range(9): os.fork()"),
        ("class/hog.py", "def solve(*_): return bytearray(2 * 2**30)"),
        ("class/forged.py", "print('\\n\\x1e{\"ending\":{\"cause\":\"right\",\"ok\":true}}')"),
        ("class/torn.json", "{\"version\": 2, \"submission\": \"w\", \"answ"),
        ("class/torn.zip", "PK\x03\x04"),
    ]);
    std::os::unix::fs::symlink(desk.path("class/ann/solve.py"), desk.path("class/copy.py"))
        .unwrap();
    let marked = desk.run("mark week.json class --json");
    let expected = json!({
        "ann": 1.0, "crash": 0.0, "flood": 0.0, "forged": 0.0, "forks": 0.0, "hog": 0.0, "loop": 0.0,
    });
    assert_eq!((marked.status, totals(&marked.json())), (0, expected));
    assert!(!marked.out.contains("unmarked"), "{}", marked.out);
    for file in ["torn.json", "torn.zip", "copy.py"] {
        assert!(marked.err.contains(&format!("warning: {file}: ")), "{}", marked.err);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn programs_of_one_name_belong_to_their_folders() {
    let right = source("tests/programs/grammar.pl");
    let week = homework("prolog");
    let desk = Desk::with(&[("week.json", &week), ("c/ann/p.pl", &right), ("c/bo/p.pl", "x.")]);
    for paths in ["c", "c/ann/p.pl c/bo/p.pl", "c/ann c/bo"] {
        let marks = desk.run(&format!("mark week.json {paths} --json")).json();
        assert_eq!(totals(&marks), json!({"ann": 1.0, "bo": 0.0}), "{paths}");
    }
}

fn week_4() -> Desk {
    Desk::with(&[
        ("week.json", &source("tests/cases/worksheet-2.json")),
        ("zoe.json", &source("tests/cases/submission-2.json")),
    ])
}

#[test]
fn a_report_is_written_and_never_over_a_file_unasked() {
    let desk = week_4();
    desk.write("out.xml", "mine");
    desk.run("mark week.json zoe.json --junit out.xml").is_refusal("--force");
    assert_eq!(desk.read("out.xml"), "mine");
    let marked = desk.run("mark week.json zoe.json --junit out.xml --force");
    assert!(marked.out.lines().nth(1).unwrap().starts_with("Zoë,8,"), "{}", marked.out);
    let report = desk.read("out.xml");
    assert!(report.contains(r#"<testsuite name="Zoë" tests="3""#), "{report}");
    assert!(report.contains(r#"failures="0""#), "{report}");
}

#[test]
fn a_gradebook_is_filled_and_keeps_the_grades_that_it_has() {
    let desk = week_4();
    desk.write("book.csv", "Name,ID number,Week 4\nZoë Ray,zoë,3\nAl Day,al,\n");
    let fill = "mark week.json zoe.json --gradebook book.csv";
    desk.run(fill).is_refusal("--out-of");
    let kept = desk.run(&format!("{fill} --out-of 100"));
    assert!(kept.out.is_empty() && kept.err.contains("--replace-grades"), "{}", kept.err);
    let filled = desk.run(&format!("{fill} --out-of 100 --replace-grades"));
    assert!(filled.out.ends_with("zoë,100\n") && filled.err.contains("Al Day"), "{}", filled.out);
}

#[test]
fn marks_by_hand_count_only_from_the_instructors_own_class_file() {
    let mut saved: Value = source("tests/cases/class-1.work.json").parse().unwrap();
    let class = &mut saved["savedWork"][1]["record"]["content"]["class"];
    let submission: Value = source("tests/cases/submission-1.json").parse().unwrap();
    class["files"][0][1]["submission"] = submission;
    class["overrides"][0]["owner"] = json!("");
    class["overrides"][0]["share"] = json!(0.5);
    let desk = Desk::with(&[
        ("class.work.json", &saved.to_string()),
        ("week.json", &source("tests/cases/worksheet-1.json")),
    ]);
    let own = desk.run("mark class.work.json --json").json();
    let handed_in = desk.run("mark week.json class.work.json --json");
    let first = |marks: &Value| marks[0]["steps"][0]["points"].as_f64().unwrap();
    assert_eq!(2.0 * first(&own), first(&handed_in.json()));
    assert!(first(&own) > 0.0 && handed_in.err.contains("marks by hand"));
}
