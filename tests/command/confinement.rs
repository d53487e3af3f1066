//! Programs that misbehave. Each tries one thing, and throws what came of it into its mark.
#![cfg(target_os = "linux")]

use std::net::TcpListener;
use std::os::unix::fs::{MetadataExt, symlink};

use crate::{Desk, Outcome, homework};

const SECRET: &str = "a-secret";

fn python(misdeed: &str) -> String {
    format!(
        "import os, socket, subprocess\ndef solve(*_):\n try: {misdeed}\n \
         except (OSError, MemoryError, KeyError): raise Exception('DENIED')\n raise Exception('DONE')"
    )
}

/// A class of programs that should each be denied, and one that should not.
fn class(listener: &TcpListener) -> Desk {
    let desk = Desk::with(&[("week.json", &homework("python")), ("class/other.py", "")]);
    let port = listener.local_addr().unwrap().port();
    let [week, other, results] = ["week.json", "class/other.py", "out.xml"].map(|it| desk.path(it));
    for (student, misdeed) in [
        ("worksheet", format!("open({week:?}).read()")),
        ("classmate", format!("open({other:?}).read()")),
        ("results", format!("open({results:?}, 'w')")),
        ("network", format!("socket.create_connection(('127.0.0.1', {port}))")),
        ("process", "os.fork() or os._exit(0)".into()),
        ("command", "subprocess.run(['/bin/true'])".into()),
        ("marker", "open(f'/proc/{os.getppid()}/environ').read()".into()),
        ("variable", "os.environ['TOKEN']".into()),
        ("memory", "bytearray(2**31)".into()),
        ("disk", "open('big', 'wb').write(bytes(2**26))".into()),
        ("harmless", "open('log.txt', 'w').write('x')".into()),
    ] {
        desk.write(&format!("class/{student}.py"), &python(&misdeed));
    }
    desk
}

fn assert_denied(marked: &Outcome) {
    let marks = marked.json();
    assert_eq!(marks.as_array().unwrap().len(), 12);
    for one in marks.as_array().unwrap().iter().filter(|one| one["student"] != "other") {
        let expected = if one["student"] == "harmless" { "DONE" } else { "DENIED" };
        assert!(one["steps"][0]["message"].as_str().unwrap().contains(expected), "{one}");
    }
}

/// A `PATH` with Python on it, and no bubblewrap.
pub(crate) fn path_without_sandbox(desk: &Desk) -> std::path::PathBuf {
    desk.write("bin/.keep", "");
    for tool in ["python3", "bash", "chmod", "dirname", "rm", "grep"] {
        symlink(format!("/usr/bin/{tool}"), desk.path("bin").join(tool)).unwrap();
    }
    desk.path("bin")
}

pub(crate) fn is_root(desk: &Desk) -> bool {
    desk.path("").metadata().unwrap().uid() == 0
}

#[test]
fn the_sandbox_denies_each_misdeed() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let desk = class(&listener);
    let line = "mark week.json class --json --junit out.xml";
    assert_denied(&Outcome::of(desk.command(line).env("TOKEN", SECRET)));
}

#[test]
fn with_no_sandbox_programs_run_only_on_a_disposable_machine_and_as_other_users() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let desk = class(&listener);
    let path = path_without_sandbox(&desk);
    let mark = |more: &str| {
        let mut command = desk.command(&format!("mark week.json class --json{more}"));
        Outcome::of(command.env("PATH", &path).env("TOKEN", SECRET))
    };
    mark("").is_refusal("bubblewrap is not installed");
    let mode = || desk.path("week.json").metadata().unwrap().mode();
    let before = mode();
    let marked = mark(" --junit out.xml --disposable");
    if is_root(&desk) {
        assert_denied(&marked)
    } else {
        marked.is_refusal("root")
    }
    assert_eq!(mode(), before);
}

#[test]
fn prolog_is_confined_too() {
    let desk = Desk::with(&[("week.json", &homework("prolog"))]);
    let trying = |goal: &str| {
        format!("moves(_) :- ( catch(({goal}), _, fail) -> throw('DONE') ; throw('DENIED') ).")
    };
    desk.write("c/file.pl", &trying(&format!("open({:?}, read, _)", desk.path("week.json"))));
    desk.write("c/harmless.pl", &trying("open('log.txt', write, _)"));
    desk.write("c/shell.pl", &trying("shell('echo > made'), exists_file(made)"));
    let marks = desk.run("mark week.json c --json").json();
    let was_done = |index: usize| marks[index]["steps"][0]["message"].to_string().contains("DONE");
    assert_eq!([0, 1, 2].map(was_done), [false, true, false], "{marks}");
}
