//! What holds for the project as a whole: its layers, its docs and its promises.

mod docs;
mod fields;
mod layers;
mod stored;

use std::path::{Path, PathBuf};

/// The files with this extension below a folder of the project, in order.
pub fn files_in(folder: &str, extension: &str) -> Vec<PathBuf> {
    let entries = walkdir::WalkDir::new(Path::new(crate::common::ROOT).join(folder)).sort_by_file_name();
    let paths = entries.into_iter().map(|entry| entry.unwrap().into_path());
    let files: Vec<PathBuf> = paths.filter(|path| path.extension().is_some_and(|it| it == extension)).collect();
    assert!(!files.is_empty(), "no .{extension} file in {folder}");
    files
}
