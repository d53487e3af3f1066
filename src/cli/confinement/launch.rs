//! How an interpreter is started.

use std::ffi::OsStr;
use std::path::Path;

pub(in crate::cli) struct Launch<'a> {
    pub executable: &'a Path,
    pub arguments: &'a [&'a str],
    /// It must be able to read this, besides the system's own libraries.
    pub library: &'a Path,
    pub environment: [(&'a str, &'a OsStr); 3],
}
