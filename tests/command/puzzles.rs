use crate::{CAVE, Desk, Outcome, ZURG, homework};

const ZURG_LINK: &str = "#v2-aaar2aacaf4aibccov5hucqfk5xw6zdzcqbvezlyfaceqylnnuzklsijrq";

#[test]
fn a_puzzle_is_a_file_a_link_or_a_pipe() {
    let link = format!("https://example.org/page/{ZURG_LINK}");
    let desk = Desk::with(&[("zurg.txt", ZURG), ("link.txt", &link)]);
    for puzzle in ["zurg.txt", "link.txt", &link, ZURG_LINK, "-"] {
        let solved = Outcome::of(desk.command(&format!("solve {puzzle} --json")).write_stdin(ZURG));
        assert_eq!((solved.status, &solved.json()["exact"]), (0, &"60".into()), "{puzzle}");
    }
    let plain = desk.run("solve zurg.txt").out;
    assert!(plain.ends_with("The fastest takes 60.\n") && !plain.contains('\x1b'), "{plain}");
    let coloured = Outcome::of(desk.command("solve zurg.txt").env("CLICOLOR_FORCE", "1"));
    assert!(coloured.out.contains('\x1b'));
}

#[test]
fn the_status_says_whether_an_answer_is_right() {
    let right = "[[Buzz,Woody],[Buzz],[Rex,Hamm],[Woody],[Buzz,Woody]]";
    let desk = Desk::with(&[("zurg.txt", ZURG), ("answer.txt", right)]);
    assert_eq!(desk.run("check zurg.txt answer.txt").status, 0);
    assert_eq!(desk.run(&format!("check zurg.txt {right}")).status, 0);
    let wrong = desk.run("check zurg.txt [[Buzz,Woody],[Rex]] --json");
    assert_eq!((wrong.status, &wrong.json()["step"]), (1, &2.into()));
}

#[test]
fn bad_input_gets_one_line_that_names_the_cause() {
    let desk = Desk::with(&[
        ("cave.txt", CAVE),
        ("bad.txt", "Buzz 5\nWoody -1\n"),
        ("empty.txt", ""),
        ("week.json", &homework("prolog")),
        ("agent.py", ""),
        ("agent.java", ""),
    ]);
    for (line, cause) in [
        ("solve missing.txt", "missing.txt: No such file"),
        ("solve bad.txt", "bad.txt: line 2"),
        ("solve empty.txt", "empty"),
        ("solve .", "directory"),
        ("solve week.json", "this is a worksheet"),
        ("solve #v2-aaar2aac", "cut off or damaged"),
        ("solve cave.txt --agent nobody", "\"logic\""),
        ("check cave.txt anser.txt", "anser.txt: No such file"),
        ("run cave.txt agent.java", ".pl or .py"),
        ("run cave.txt agent.py", "only a Prolog program"),
        ("test cave.txt agent.py --count 0", "--count"),
        ("mark cave.txt .", "cave.txt: line 1"),
        ("mark week.json", "name the submissions"),
        ("mark week.json nowhere", "nowhere: No such file"),
        ("mark week.json empty.txt", "no submission"),
        ("mark week.json . --junit nowhere/out.xml", "nowhere/out.xml"),
    ] {
        desk.run(line).is_refusal(cause);
    }
}
