//! Reading a file within the limit on its size.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::import::{decode, unreadable};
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
        Error::Limit(format!("the input is too large: the limit is {} MiB", MAX_FILE_BYTES >> 20).into())
    );
    Ok(bytes)
}
