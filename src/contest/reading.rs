//! Reading a contest's files.

use std::path::Path;

use crate::files;
use crate::kernel::error::Result;

/// Reads a file, and names it in the error.
pub fn read_named(path: &Path) -> Result<Vec<u8>> {
    files::read(path).map_err(|error| error.at(path.display()))
}

pub fn read_if_there(path: &Path) -> Result<Option<Vec<u8>>> {
    if let Ok(false) = path.try_exists() { Ok(None) } else { read_named(path).map(Some) }
}
