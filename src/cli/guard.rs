//! The guard with which every command that reads a file begins.

use std::path::Path;

use equiproof::{FileGuard, Result};

/// Guards these inputs, where `-` is standard input. Standard output is claimed already.
pub fn reading(inputs: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<FileGuard> {
    let mut files = inputs.into_iter().fold(FileGuard::default(), |files, input| match input.as_ref() {
        path if path == Path::new("-") => files.and_reading_standard_input(),
        path => files.and_reading(path),
    });
    files.claim_standard_output().map(|()| files)
}

/// Claims what a flag names, unless that is `-` for standard output.
pub fn claim(files: &mut FileGuard, output: Option<&Path>) -> Result<()> {
    output.filter(|path| *path != Path::new("-")).map_or(Ok(()), |path| files.claim(path))
}
