//! The sandbox: new namespaces of every kind, around an empty file system.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io};

use walkdir::WalkDir;

use super::launch::Launch;
use crate::error::{Result, invalid, refuse};

const SYSTEM_LIBRARIES: [&str; 7] = [
    "/usr/lib",
    "/usr/lib64",
    "/lib",
    "/lib64",
    "/etc/ld.so.cache",
    "/nix/store",
    "/usr/local/lib",
];
/// Of the folder that a program may write in, which is in memory.
const FOLDER_BYTES: &str = "33554432";
const OWN_EXECUTABLE: &str = "/torch-and-arrow";

/// Fails with the reason that it cannot be used.
pub(super) fn try_out() -> Result<()> {
    let tried = empty().and_then(|mut bwrap| bwrap.args([OWN_EXECUTABLE, "--version"]).output());
    let tried =
        tried.map_err(|_| invalid!("bubblewrap is not installed (apt install bubblewrap)"))?;
    if !tried.status.success() {
        refuse!(
            "bubblewrap does not work here ({})",
            String::from_utf8_lossy(&tried.stderr).trim()
        );
    }
    Ok(())
}

fn empty() -> io::Result<Command> {
    let mut bwrap = Command::new(installed().ok_or(io::ErrorKind::NotFound)?);
    bwrap.env_clear();
    bwrap.args(["--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"]);
    for path in SYSTEM_LIBRARIES {
        bwrap.args(["--ro-bind-try", path, path]);
    }
    for device in ["/dev/null", "/dev/urandom"] {
        bwrap.args(["--dev-bind", device, device]);
    }
    bwrap.arg("--ro-bind").arg(env::current_exe()?).arg(OWN_EXECUTABLE);
    bwrap.args(["--size", FOLDER_BYTES, "--tmpfs", "/course", "--chdir", "/course"]);
    Ok(bwrap)
}

/// By its whole path, since it is given no `PATH`.
fn installed() -> Option<PathBuf> {
    let folders = env::var_os("PATH")?;
    env::split_paths(&folders).map(|folder| folder.join("bwrap")).find(|path| path.is_file())
}

pub(super) fn command(launch: &Launch, folder: &Path) -> io::Result<Command> {
    let mut bwrap = empty()?;
    for path in [launch.library, launch.executable] {
        if !SYSTEM_LIBRARIES.iter().any(|system| path.starts_with(system)) {
            bwrap.arg("--ro-bind").arg(path).arg(path);
        }
    }
    // With no /proc, this is how an executable finds the libraries that lie beside it.
    bwrap.envs(launch.executable.parent().map(|folder| ("LD_ORIGIN_PATH", folder)));
    bwrap.arg("--ro-bind").arg(folder.join("host")).arg("/host");
    for file in WalkDir::new(folder.join("course")) {
        let file = file?;
        if let (true, Ok(inside)) = (file.file_type().is_file(), file.path().strip_prefix(folder)) {
            bwrap.arg("--bind").arg(file.path()).arg(Path::new("/").join(inside));
        }
    }
    bwrap.args(["--remount-ro", "/", OWN_EXECUTABLE, "restrain"]).arg(launch.executable).arg("--");
    Ok(bwrap)
}
