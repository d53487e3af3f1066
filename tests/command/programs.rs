use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::{CAVE, Desk, Outcome, ZURG, source};

#[test]
fn a_failing_test_draws_its_smallest_cave_with_a_link_to_it() {
    let desk =
        Desk::with(&[("cave.txt", CAVE), ("mine.pl", &source("src/course/starters/search.pl"))]);
    let tested = desk.run("test cave.txt mine.pl --count 30 --page https://example.org/");
    assert_eq!(tested.status, 1);
    assert!(tested.out.contains(" 0  | A |") && tested.out.contains("Give up   <- wrong"));
    let link = tested.out.split_whitespace().last().unwrap();
    assert!(link.starts_with("https://example.org/#v2-"), "{link}");
    let again = desk.run(&format!("run {link} mine.pl"));
    assert_eq!(again.status, 1);
    let (_printed, drawn) = again.out.split_once("   ").unwrap();
    assert!(tested.out.contains(drawn), "{}", again.out);
}

#[test]
fn a_program_may_have_several_files_in_any_order() {
    let desk = Desk::with(&[
        ("zurg.txt", ZURG),
        ("work/main.py", "from lib.search import solve as best\ndef solve(*a): return best(*a)\n"),
        ("work/lib/search.py", &source("tests/programs/dijkstra.py")),
        ("work/about.py", ""),
    ]);
    assert_eq!(desk.run("run zurg.txt work/main.py work/lib/search.py").status, 0);
    assert_eq!(desk.run("run zurg.txt work/about.py work/lib/search.py work/main.py").status, 0);
}

#[test]
fn what_a_program_prints_cannot_drive_the_terminal() {
    let desk = Desk::with(&[("zurg.txt", ZURG), ("p.py", "print('é\\x1b[2J\\x07', end='')")]);
    let out = desk.run("run zurg.txt p.py").out;
    assert!(out.starts_with("é\u{fffd}[2J\u{fffd}\n"), "{out}");
}

#[test]
fn a_missing_interpreter_is_named_with_how_to_get_it() {
    let desk = Desk::with(&[("zurg.txt", ZURG), ("p.pl", ""), ("p.py", "")]);
    for (file, advice) in [("p.pl", "apt install swi-prolog"), ("p.py", "apt install python3")] {
        Outcome::of(desk.command(&format!("run zurg.txt {file}")).env("PATH", "/nowhere"))
            .is_refusal(advice);
    }
}

#[test]
fn watching_tests_again_after_each_kind_of_save() {
    let right = source("tests/programs/dijkstra.py");
    let desk = Desk::with(&[("zurg.txt", ZURG), ("p.py", "def solve(*_): pass")]);
    let mut watcher = Command::new(env!("CARGO_BIN_EXE_torch-and-arrow"))
        .args(["test", "zurg.txt", "p.py", "--count", "3", "--watch", "--json"])
        .current_dir(desk.path(""))
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut reports = BufReader::new(watcher.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut passes = || reports.next().unwrap().contains("\"passed\":3");
    let mut seen = vec![passes()];
    desk.write("p.py", &right);
    seen.push(passes());
    desk.write("draft", "def solve(");
    std::fs::rename(desk.path("draft"), desk.path("p.py")).unwrap();
    seen.push(passes());
    watcher.kill().unwrap();
    watcher.wait().unwrap();
    assert_eq!(seen, [false, true, false]);
}
