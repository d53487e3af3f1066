//! Zip archives: a platform's download of submissions, and the package that it is given.

use std::io::{Cursor, Read, Write};
use std::rc::Rc;

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::input;
use crate::error::{Result, invalid, refuse};

/// Once unpacked.
pub(crate) const MAX_BYTES: u64 = 200 << 20;

pub(crate) fn within_limit(bytes: u64) -> Result<()> {
    if bytes > MAX_BYTES {
        refuse!("this is larger than the limit of 200 MB, once unpacked");
    }
    Ok(())
}

pub(crate) fn is_one(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

/// Its files are unpacked one at a time.
pub(crate) struct Archive {
    zip: ZipArchive<Cursor<Rc<[u8]>>>,
    /// Each with its place in the zip.
    pub files: Vec<(usize, String)>,
    /// As it is declared. No file is read past what it declares.
    pub size: u64,
}

impl Archive {
    pub(crate) fn open(bytes: Rc<[u8]>) -> Result<Self> {
        let damaged = |_| invalid!("this archive is cut off or damaged");
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let mut files = Vec::new();
        let mut size = 0_u64;
        for index in 0..zip.len() {
            let Some(name) = zip.name_for_index(index).and_then(|name| name.ok()).map(String::from)
            else {
                continue;
            };
            size = size.saturating_add(zip.by_index_raw(index).map_or(0, |file| file.size()));
            if !name.ends_with('/') && !is_clutter(&name) {
                files.push((index, name));
            }
        }
        within_limit(size)?;
        Ok(Self { zip, files, size })
    }

    pub(crate) fn unpack(&mut self, index: usize) -> Result<Vec<u8>> {
        let unreadable = || invalid!("it cannot be unpacked: it is damaged, or has a password");
        let file = self.zip.by_index(index).map_err(|_| unreadable())?;
        let size = file.size();
        input::within_limit(size as usize)?;
        let mut bytes = Vec::new();
        // One byte more reaches the end of the file, where its checksum is tested.
        file.take(size + 1).read_to_end(&mut bytes).map_err(|_| unreadable())?;
        if bytes.len() as u64 == size { Ok(bytes) } else { Err(unreadable()) }
    }
}

/// What an operating system adds to an archive unasked.
pub(crate) fn is_clutter(name: &str) -> bool {
    name.split('/').any(|part| ["__MACOSX", ".DS_Store", "Thumbs.db"].contains(&part))
}

pub(crate) fn pack(files: &[(&str, &[u8])]) -> Result<Vec<u8>> {
    let attempt = || -> zip::result::ZipResult<_> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, contents) in files {
            // The page is mostly packed already, so harder work would gain little.
            let options = SimpleFileOptions::default().compression_level(Some(1));
            let mode = if contents.starts_with(b"#!") { 0o755 } else { 0o644 };
            zip.start_file(name, options.unix_permissions(mode))?;
            zip.write_all(contents)?;
        }
        Ok(zip.finish()?.into_inner())
    };
    attempt().map_err(|error| invalid!("the archive could not be made: {error}"))
}
