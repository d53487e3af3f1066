//! The command line, as a person or a script would use it. `tests/browser/command.spec.js` holds it
//! to the page's answers.

mod autograder;
mod confinement;
mod marking;
mod programs;
mod puzzles;
mod searches;

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};
use tempfile::TempDir;

const ZURG: &str = "Buzz 5\nWoody 10\nRex 20\nHamm 25\ncapacity 2\nlimit 60\n";
const CAVE: &str = "A..G\n..W.\n..P.\n....\n";

fn source(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

/// One program task on five bridges.
fn homework(language: &str) -> String {
    let toys = json!([{"name": "a", "time": 1}, {"name": "b", "time": 2}]);
    let step = json!({
        "id": "p", "scenario": {"toys": toys, "limit": 2}, "task": "program", "language": language, "count": 5,
    });
    json!({"version": 2, "id": "w", "worksheet": "Week 1", "feedback": "at-once", "steps": [step]})
        .to_string()
}

/// A folder to work in, which anyone may read, as is usual.
struct Desk(TempDir);

struct Outcome {
    status: i32,
    out: String,
    err: String,
}

impl Desk {
    fn with(files: &[(&str, &str)]) -> Self {
        let desk = Self(TempDir::new().unwrap());
        #[cfg(unix)]
        fs::set_permissions(desk.0.path(), std::os::unix::fs::PermissionsExt::from_mode(0o755))
            .unwrap();
        files.iter().for_each(|(name, text)| desk.write(name, text));
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn command(&self, line: &str) -> assert_cmd::Command {
        let mut command = cargo_bin_cmd!("torch-and-arrow");
        command.current_dir(self.0.path()).args(line.split(' '));
        command
    }

    fn run(&self, line: &str) -> Outcome {
        Outcome::of(&mut self.command(line))
    }
}

impl Outcome {
    fn of(command: &mut assert_cmd::Command) -> Self {
        let output = command.output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Self { status: output.status.code().unwrap(), out, err }
    }

    #[track_caller]
    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{}{}", self.out, self.err))
    }

    #[track_caller]
    fn is_refusal(&self, cause: &str) {
        let errors = Vec::from_iter(self.err.lines().filter(|line| line.starts_with("error:")));
        assert_eq!((self.status, &*self.out, errors.len()), (2, "", 1), "{}", self.err);
        assert!(errors[0].contains(cause), "{}", self.err);
    }
}
