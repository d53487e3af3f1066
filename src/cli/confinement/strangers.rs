//! Confinement with no sandbox, as in a container: each program runs as a user of its own.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicU32, Ordering};
use std::{env, io};

use walkdir::WalkDir;

use super::launch::Launch;
use crate::cli::files::at;
use crate::error::{Result, refuse};

/// IDs that no account has, and that even a container with only 65,536 can use.
const FIRST_USER: u32 = 50_000;
const USERS: u32 = 10_000;
const OWNER_ONLY: u32 = 0o700;

/// While it lasts, the secrets are closed to all but their owners.
pub(in crate::cli) struct Strangers {
    closed: Vec<(PathBuf, Permissions)>,
    started: AtomicU32,
}

impl Strangers {
    pub(super) fn kept_from(secrets: &[&Path]) -> Result<Self> {
        if !rustix::process::geteuid().is_root() {
            refuse!("only root can run programs as other users: use sudo");
        }
        let mut strangers = Self { closed: Vec::new(), started: AtomicU32::new(0) };
        for &path in secrets.iter().filter(|path| path.is_file() || path.is_dir()) {
            let open = path.metadata().map_err(at(path))?.permissions();
            if open.mode() & !OWNER_ONLY & 0o777 != 0 {
                let closed = Permissions::from_mode(open.mode() & OWNER_ONLY);
                fs::set_permissions(path, closed).map_err(|error| {
                    at(path)(format!("other users cannot be shut out of it: {error}"))
                })?;
                strangers.closed.push((path.into(), open));
            }
        }
        Ok(strangers)
    }

    pub(super) fn inquiry(&self, name: &str) -> Command {
        let mut command = Command::new(name);
        command.uid(FIRST_USER).gid(FIRST_USER).current_dir("/");
        command
    }

    pub(super) fn command(&self, launch: &Launch, folder: &Path) -> io::Result<Command> {
        let user = FIRST_USER + self.started.fetch_add(1, Ordering::Relaxed) % USERS;
        fs::set_permissions(folder, Permissions::from_mode(OWNER_ONLY))?;
        for entry in WalkDir::new(folder).contents_first(true) {
            chown(entry?.path(), Some(user), Some(user))?;
        }
        let mut command = Command::new(env::current_exe()?);
        command.env_clear().args(["restrain", "--user", &user.to_string()]);
        command.arg(launch.executable).arg("--");
        Ok(command)
    }
}

impl Drop for Strangers {
    fn drop(&mut self) {
        for (path, open) in self.closed.drain(..) {
            _ = fs::set_permissions(path, open);
        }
    }
}
