//! Keeping a stranger's program from the network, from files and from the machine's resources.

#[cfg(target_os = "linux")]
mod bubblewrap;
mod launch;
#[cfg(target_os = "linux")]
mod limits;
#[cfg(target_os = "linux")]
mod strangers;

use std::io;
use std::path::Path;
use std::process::Command;

use crate::error::Result;
pub(super) use launch::Launch;
#[cfg(target_os = "linux")]
pub(super) use limits::restrain;

pub(super) enum Confinement {
    /// It sees its own files and the interpreter's, and nothing else.
    #[cfg(target_os = "linux")]
    Sandbox,
    /// It runs as a user of its own, who is shut out of the secrets.
    #[cfg(target_os = "linux")]
    Strangers(strangers::Strangers),
    None,
}

#[cfg(target_os = "linux")]
impl Confinement {
    /// Fails with the reason that there is none.
    pub(super) fn sandbox() -> Result<Self> {
        bubblewrap::try_out().map(|()| Self::Sandbox)
    }

    pub(super) fn strangers(secrets: &[&Path]) -> Result<Self> {
        strangers::Strangers::kept_from(secrets).map(Self::Strangers)
    }
}

#[cfg(not(target_os = "linux"))]
impl Confinement {
    pub(super) fn sandbox() -> Result<Self> {
        Err(crate::error::invalid!("there is a sandbox only on Linux"))
    }

    pub(super) fn strangers(_: &[&Path]) -> Result<Self> {
        Self::sandbox()
    }
}

#[cfg(not(target_os = "linux"))]
pub(super) fn restrain(_: &super::arguments::Restrain) -> crate::Error {
    crate::error::invalid!("there are limits only on Linux")
}

impl Confinement {
    /// For asking about an interpreter, which must be one that a program's user can reach.
    pub(super) fn inquiry(&self, name: &str) -> Command {
        match self {
            #[cfg(target_os = "linux")]
            Self::Strangers(strangers) => strangers.inquiry(name),
            _ => Command::new(name),
        }
    }

    /// `folder` has the program in `course`, and what runs it in `host`.
    pub(super) fn command(&self, launch: &Launch, folder: &Path) -> io::Result<Command> {
        let mut command = match self {
            #[cfg(target_os = "linux")]
            Self::Sandbox => bubblewrap::command(launch, folder)?,
            #[cfg(target_os = "linux")]
            Self::Strangers(strangers) => strangers.command(launch, folder)?,
            Self::None => Command::new(launch.executable),
        };
        command.envs(launch.environment).current_dir(folder.join("course")).args(launch.arguments);
        Ok(command)
    }
}
