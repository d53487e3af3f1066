//! What a confined interpreter is denied, however it is confined. As in the page, it is one process
//! with one thread and no sockets.

use std::convert::Infallible;
use std::env::consts::ARCH;
use std::os::unix::process::CommandExt;
use std::process::Command;

use rustix::process::{Resource, Rlimit, setrlimit};
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use crate::cli::arguments::Restrain;
use crate::error::{Error, invalid};

/// The page allows half as much memory, with pointers that are half as wide.
const LIMITS: [(Resource, u64); 4] = [
    (Resource::As, 1 << 30),
    (Resource::Fsize, 16 << 20),
    (Resource::Nofile, 128),
    (Resource::Core, 0),
];

const DENIED: &[libc::c_long] = &[
    // Other processes.
    libc::SYS_clone,
    libc::SYS_clone3,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_fork,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_vfork,
    libc::SYS_ptrace,
    libc::SYS_unshare,
    // The network.
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    // Memory that the limit does not count.
    libc::SYS_memfd_create,
    libc::SYS_shmget,
    libc::SYS_msgget,
    libc::SYS_semget,
    // The user's keyring.
    libc::SYS_keyctl,
    libc::SYS_add_key,
    libc::SYS_request_key,
];
/// With this bit, a call has a second number on x86-64.
const X32: libc::c_long = 0x4000_0000;

/// Sets the limits, and becomes the interpreter. It returns only if it cannot.
pub(in crate::cli) fn restrain(Restrain { user, executable, arguments }: &Restrain) -> Error {
    let attempt = || -> Result<Infallible, Box<dyn std::error::Error>> {
        for (resource, most) in LIMITS {
            setrlimit(resource, Rlimit { current: Some(most), maximum: Some(most) })?;
        }
        let rules = DENIED.iter().flat_map(|&call| [(call, vec![]), (call | X32, vec![])]);
        let refusal = SeccompAction::Errno(libc::EPERM as u32);
        let filter =
            SeccompFilter::new(rules.collect(), SeccompAction::Allow, refusal, ARCH.try_into()?)?;
        seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?;
        let mut interpreter = Command::new(executable);
        if let &Some(user) = user {
            interpreter.uid(user).gid(user);
        }
        Err(interpreter.args(arguments).exec().into())
    };
    let Err(error) = attempt();
    invalid!("{}: {error}", executable.display())
}
