//! The zip's two scripts, in a folder that is laid out as Gradescope's specification says.
#![cfg(target_os = "linux")]

use std::fs::{self, File};
use std::process::Command;

use serde_json::{Value, json};

use crate::confinement::{is_root, path_without_sandbox};
use crate::{Desk, source};

#[test]
fn the_zip_marks_one_submission_after_another() {
    let desk = Desk::with(&[
        ("week.json", &source("tests/cases/worksheet-2-programs.json")),
        ("autograder/submission_metadata.json", r#"{"users": [{"email": "-zoë@example.org"}]}"#),
        ("autograder/results/stdout", ""),
        ("autograder/submission/notes.txt", "Sorry."),
    ]);
    assert_eq!(desk.run("autograder week.json").status, 0);
    desk.run("autograder week.json").is_refusal("exists already");
    let mut zip = zip::ZipArchive::new(File::open(desk.path("autograder.zip")).unwrap()).unwrap();
    zip.extract(desk.path("autograder/source")).unwrap();
    // Only root can do without the sandbox, as Gradescope's container must.
    let path = match is_root(&desk) {
        true => path_without_sandbox(&desk).into(),
        false => std::env::var_os("PATH").unwrap(),
    };
    let run = |script: &str| {
        let mut command = Command::new(desk.path("autograder").join(script));
        let done =
            command.current_dir(desk.path("autograder")).env("PATH", &path).output().unwrap();
        assert!(done.status.success(), "{}", String::from_utf8_lossy(&done.stderr));
    };
    run("source/setup.sh");
    fs::copy(desk.path("autograder/source/run_autograder"), desk.path("autograder/run_autograder"))
        .unwrap();
    let results = || {
        run("run_autograder");
        serde_json::from_str::<Value>(&desk.read("autograder/results/results.json")).unwrap()
    };

    let nothing = results();
    assert_eq!((&nothing["score"], &nothing["tests"]), (&json!(0.0), &json!([])));
    assert!(nothing["output"].as_str().unwrap().starts_with("Nothing here could be marked"));

    desk.write("autograder/submission/src/agent.py", &source("tests/programs/careful.py"));
    let marked = results();
    let by_hand =
        desk.run("mark week.json autograder/submission --student=-zoë@example.org --json");
    let by_hand = &by_hand.json()[0];
    assert!(marked["score"].as_f64().unwrap() > 0.0, "{marked}");
    assert_eq!(marked["score"], by_hand["points"]);
    assert_eq!(marked["tests"][0]["output"], by_hand["steps"][0]["message"]);
    assert_eq!(marked["tests"][0]["visibility"], "after_published");
    assert!(marked["leaderboard"][0]["value"].as_f64().unwrap() > 0.0, "{marked}");
}
