//! Finding an installed interpreter, and what it needs in order to run.

use std::path::{Path, PathBuf};

use crate::cli::confinement::{Confinement, Launch};
use crate::error::{Result, invalid, refuse};
use crate::formats::program::Language;

/// All that differs between the languages.
struct Kind {
    name: &'static str,
    command: &'static str,
    oldest: [u32; 2],
    /// Makes it print its major and minor version, its executable and its library, a line each.
    inquiry: &'static [&'static str],
    how_to_install: &'static str,
    /// It is started in the program's folder.
    arguments: &'static [&'static str],
}

const PROLOG: Kind = Kind {
    name: "SWI-Prolog",
    command: "swipl",
    oldest: [9, 0],
    inquiry: &[
        "-f",
        "none",
        "--no-packs",
        "-g",
        "current_prolog_flag(version_data, swi(A, B, _, _)), current_prolog_flag(executable, E), \
         current_prolog_flag(home, H), format('~w~n~w~n~w~n~w~n', [A, B, E, H]), halt",
    ],
    how_to_install: "`apt install swi-prolog-nox`, `brew install swi-prolog` or \
                     https://www.swi-prolog.org/download/stable",
    arguments: &[
        "-q",
        "-f",
        "none",
        "--no-packs",
        "--no-tty",
        "--threads=false",
        "--stack-limit=128m",
        "-g",
        "use_module('../host/host', [])",
        "-t",
        "channel:serve",
    ],
};

const PYTHON: Kind = Kind {
    name: "Python",
    command: "python3",
    oldest: [3, 10],
    inquiry: &[
        "-I",
        "-c",
        "import os, sys; print(*sys.version_info[:2], os.path.realpath(sys.executable), \
         os.path.dirname(os.__file__), sep='\\n')",
    ],
    how_to_install: "`apt install python3`, `brew install python` or https://www.python.org",
    arguments: &["-S", "-s", "-B", "-X", "utf8", "../host/channel.py"],
};

/// A name on `PATH` is often a script that chooses an interpreter, so this is the one that it
/// chose.
pub(super) struct Interpreter {
    kind: &'static Kind,
    executable: PathBuf,
    library: PathBuf,
}

impl Interpreter {
    pub(super) fn find(language: Language, confinement: &Confinement) -> Result<Self> {
        let kind = if language == Language::Prolog { &PROLOG } else { &PYTHON };
        let Kind { name, command, oldest: [major, minor], how_to_install, .. } = kind;
        let needed = format!("Install {name} {major}.{minor} or later: {how_to_install}");
        let told = confinement.inquiry(command).args(kind.inquiry).output();
        let told = told.map_err(|_| invalid!("{command} was not found. {needed}"))?;
        let told = String::from_utf8_lossy(&told.stdout);
        let [first, second, executable, library] = Vec::from_iter(told.lines())[..] else {
            refuse!("{command} does not work. {needed}");
        };
        if [first, second].map(|part| part.parse().unwrap_or(0)) < kind.oldest {
            refuse!("{command} is version {first}.{second}. {needed}");
        }
        let real = |path: &str| Path::new(path).canonicalize().unwrap_or(path.into());
        Ok(Self { kind, executable: real(executable), library: real(library) })
    }

    pub(super) fn name(&self) -> &'static str {
        self.kind.name
    }

    pub(super) fn launch(&self) -> Launch<'_> {
        // A library in `lib` leans on its neighbours there.
        let neighbours = self.library.parent().filter(|folder| folder.ends_with("lib"));
        Launch {
            executable: &self.executable,
            arguments: self.kind.arguments,
            library: neighbours.unwrap_or(&self.library),
            environment: [
                ("LANG", "C.UTF-8".as_ref()),
                ("PYTHONHASHSEED", "0".as_ref()),
                ("SWI_HOME_DIR", self.library.as_ref()),
            ],
        }
    }
}
