//! Writing a file so that a failure or an interruption loses nothing and leaves nothing behind.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Seek, Write};
use std::path::{Path, PathBuf};

use crate::kernel::error::{Error, Result};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Afterwards a regular file holds either all of `bytes` or what it held before.
///
/// A link, a pipe, a device and an open descriptor are written through. A read-only file is refused.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<()> {
    write(path, bytes).map_err(|cause| {
        let why = if cause.raw_os_error().is_some() { cause.kind().to_string() } else { cause.to_string() };
        Error::Io(format!("cannot write {}: {why}", path.display()).into())
    })
}

fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if let Some(mut stream) = existing.as_ref().and_then(standard_stream) {
        return stream.write_all(bytes).and_then(|()| stream.flush());
    }
    let target = follow_links(path)?;
    let Some(existing) = existing else { return replace(&target, bytes, None) };
    if !existing.is_file() || is_descriptor(&target) {
        return File::options().append(true).open(path)?.write_all(bytes);
    }
    // The superuser could write it, and a rename asks only the folder.
    if existing.permissions().readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    let file = File::options().write(true).open(&target)?;
    match replace(&target, bytes, Some(&existing)) {
        Err(cause) if is_fixed_in_place(&cause) => overwrite(file, existing.len(), bytes),
        outcome => outcome,
    }
}

/// Whether a write would follow what the file holds, and not replace it.
pub(super) fn is_appended_to(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| standard_stream(&file).is_some())
        || follow_links(path).is_ok_and(|target| is_descriptor(&target))
}

/// Whether the folder takes no new file, or the file is a mount point.
fn is_fixed_in_place(cause: &io::Error) -> bool {
    matches!(cause.kind(), ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem | ErrorKind::ResourceBusy)
}

/// Our own standard output or error, if that is this file. Opened again, it would have a position of its own.
#[cfg(unix)]
fn standard_stream(file: &Metadata) -> Option<Box<dyn Write>> {
    use std::os::fd::{AsFd, BorrowedFd};
    use std::os::unix::fs::MetadataExt;

    let is_same = |stream: BorrowedFd| {
        let open = stream.try_clone_to_owned().and_then(|copy| File::from(copy).metadata());
        open.is_ok_and(|open| (open.dev(), open.ino()) == (file.dev(), file.ino()))
    };
    if is_same(io::stdout().as_fd()) {
        return Some(Box::new(io::stdout()));
    }
    is_same(io::stderr().as_fd()).then(|| Box::new(io::stderr()) as _)
}

#[cfg(not(unix))]
fn standard_stream(_: &Metadata) -> Option<Box<dyn Write>> {
    None
}

/// Where a chain of symbolic links ends, even if nothing is there yet. A descriptor ends it too.
pub(super) fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(next) if !is_descriptor(&path) => path = folder_of(&path).join(next),
            _ => return Ok(path),
        }
    }
    Err(io::Error::other("its symbolic links form a loop"))
}

/// Such as /dev/fd/3, which a shell may have opened to append to.
fn is_descriptor(path: &Path) -> bool {
    let lists_descriptors = |at: PathBuf| at.ends_with("fd") && (at.starts_with("/proc") || at.starts_with("/dev"));
    folder_of(path).canonicalize().is_ok_and(lists_descriptors)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

fn replace(target: &Path, bytes: &[u8], existing: Option<&Metadata>) -> io::Result<()> {
    let fill = |mut draft: &File| {
        existing.map(|file| draft.set_permissions(file.permissions())).transpose()?;
        draft.write_all(bytes).and_then(|()| draft.sync_data())
    };
    let folder = folder_of(target);
    // A draft without a name vanishes however the process ends. It is named only once it is whole.
    #[cfg(target_os = "linux")]
    {
        use std::os::fd::AsRawFd;

        use rustix::fs::{AtFlags, CWD, Mode, OFlags, linkat, open};

        if let Ok(draft) = open(folder, OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC, Mode::from(0o666)) {
            let draft = File::from(draft);
            fill(&draft)?;
            let source = format!("/proc/self/fd/{}", draft.as_raw_fd());
            let link = |name: &Path| Ok(linkat(CWD, &source, CWD, name, AtFlags::SYMLINK_FOLLOW)?);
            if existing.is_none() && link(target).is_ok() {
                return Ok(());
            }
            if let Ok(named) = tempfile::Builder::new().make_in(folder, link) {
                return Ok(named.persist(target)?);
            }
        }
    }
    let draft = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
    fill(draft.as_file())?;
    Ok(draft.persist(target).map(drop)?)
}

/// The part past the old end goes first, so that a full disk is met while the old contents are whole.
fn overwrite(mut file: File, old_length: u64, bytes: &[u8]) -> io::Result<()> {
    let (head, tail) = bytes.split_at(bytes.len().min(usize::try_from(old_length).unwrap_or(usize::MAX)));
    file.seek(io::SeekFrom::End(0))?;
    if let Err(cause) = file.write_all(tail) {
        return file.set_len(old_length).and(Err(cause));
    }
    file.rewind()?;
    file.write_all(head)?;
    file.set_len(bytes.len() as u64)
}
