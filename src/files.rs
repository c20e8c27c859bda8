//! Reading files within the size limit, and writing them so that a failure loses nothing.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use crate::import::decode;
use crate::kernel::error::{Error, Result, require};
use crate::kernel::limits::MAX_FILE_BYTES;

/// Reads all of `source` as text, in UTF-8 or what its byte order mark says unless `encoding` names another.
///
/// # Errors
/// If reading fails, the input is past the size limit, or its bytes are not in that encoding.
pub fn read_text(source: impl Read, encoding: Option<&str>) -> Result<String> {
    decode(&read_all(source)?, encoding)
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    read_all(File::open(path).map_err(unreadable)?)
}

pub fn read_all(source: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    require!(
        bytes.len() <= MAX_FILE_BYTES,
        Error::Limit(format!("the input is too large: the limit is {} MiB", MAX_FILE_BYTES >> 20))
    );
    Ok(bytes)
}

fn unreadable(cause: io::Error) -> Error {
    Error::Io(format!("cannot be read: {cause}"))
}

/// Afterwards the file holds either all of `bytes` or what it held before.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, bytes).map_err(|cause| Error::Io(format!("cannot write {}: {}", path.display(), cause.kind())))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    // A pipe or a device cannot be replaced, and holds nothing to lose.
    if existing.as_ref().is_some_and(|file| !file.is_file()) {
        return fs::write(path, bytes);
    }
    // A symbolic link stays one: the file that it points to is replaced.
    let target = if existing.is_some() { path.canonicalize()? } else { std::path::absolute(path)? };
    let folder = target.parent().unwrap_or(&target);
    let mut draft = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
    if let Some(file) = existing {
        draft.as_file().set_permissions(file.permissions())?;
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_data()?;
    draft.persist(&target)?;
    Ok(())
}
