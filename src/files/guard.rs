//! Keeps a run's outputs off its inputs, and off each other.

use std::collections::{BTreeSet, HashMap};
use std::ffi::OsString;
use std::fs::{self, Metadata};
use std::path::{Component, Path, PathBuf};

use super::write::{follow_links, is_appended_to};
use crate::kernel::error::{Result, invalid};

/// The files of one run. It refuses an output that is an input or another output, under any name or link.
///
/// Nothing is read or written here, so claim every output before the work begins. A pipe or a device holds nothing
/// that could be lost, and is never refused.
///
/// ```
/// use equiproof::FileGuard;
///
/// let mut files = FileGuard::reading(["game.csv"]);
/// files.claim("proof.json")?;
/// assert!(files.claim("./game.csv").unwrap_err().to_string().contains("it is the input game.csv"));
/// # Ok::<(), equiproof::Error>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct FileGuard {
    uses: HashMap<Identity, Use>,
}

/// What all the names of one file share.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
enum Identity {
    #[cfg(unix)]
    Inode(u64, u64),
    /// A path without links, for a file that is not there yet or a system without inodes.
    Place(PathBuf),
}

#[derive(Debug, Clone)]
struct Use {
    /// What a message calls the file.
    name: String,
    role: Role,
}

#[derive(Debug, Clone, PartialEq)]
enum Role {
    Input,
    Replaced,
    /// An open stream, in which one output follows another.
    Appended,
    /// What is made from one input is the same, however many names the two have.
    MadeFrom(Identity),
}

impl FileGuard {
    /// A guard for these inputs.
    pub fn reading(inputs: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        inputs.into_iter().fold(Self::default(), Self::and_reading)
    }

    /// Adds an input.
    #[must_use]
    pub fn and_reading(self, input: impl AsRef<Path>) -> Self {
        let input = input.as_ref();
        self.with_input(Identity::of(input), format!("the input {}", input.display()))
    }

    /// Adds the file that standard input comes from, if it comes from one.
    #[must_use]
    pub fn and_reading_standard_input(self) -> Self {
        self.with_input(Identity::of_stream(std::io::stdin()), "the file on standard input".into())
    }

    fn with_input(mut self, file: Option<Identity>, name: String) -> Self {
        self.uses.extend(file.map(|file| (file, Use { name, role: Role::Input })));
        self
    }

    /// Notes that this file is to be written.
    ///
    /// # Errors
    /// If that would destroy an input, or an output that was claimed before.
    pub fn claim(&mut self, output: impl AsRef<Path>) -> Result<()> {
        let output = output.as_ref();
        self.claim_as(output, if is_appended_to(output) { Role::Appended } else { Role::Replaced })
    }

    /// As [`claim`](Self::claim), for the files `PREFIX1SUFFIX`, `PREFIX2SUFFIX` and so on. Claim single files first.
    ///
    /// # Errors
    /// If any of them would destroy an input, or an output that was claimed before.
    pub fn claim_numbered(&mut self, prefix: impl AsRef<Path>, suffix: &str) -> Result<()> {
        let numbered = |number: u64| {
            let mut path = OsString::from(prefix.as_ref());
            path.push(format!("{number}{suffix}"));
            PathBuf::from(path)
        };
        // Only a name that is taken can clash.
        let listed = numbered(1).parent().and_then(|folder| fs::read_dir(resolve(&Path::new(".").join(folder))).ok());
        let listed = listed.into_iter().flatten().flatten().map(|entry| entry.path());
        let taken = listed.chain(self.uses.keys().filter_map(Identity::place));
        let start = numbered(1).file_name().map_or(0, |name| name.len().saturating_sub(suffix.len() + 1));
        let number_in = |path: PathBuf| {
            let rest = path.file_name()?.as_encoded_bytes().get(start..)?;
            str::from_utf8(rest.get(..rest.len().checked_sub(suffix.len())?)?).ok()?.parse().ok()
        };
        let numbers: BTreeSet<u64> = taken.filter_map(number_in).collect();
        numbers.range(1..).try_for_each(|&number| self.claim(numbered(number)))
    }

    /// Notes that standard output is to be written.
    ///
    /// # Errors
    /// If it goes to an input.
    pub fn claim_standard_output(&mut self) -> Result<()> {
        self.enter(Identity::of_stream(std::io::stdout()), "to standard output", Role::Appended)
    }

    /// As [`claim`](Self::claim), but links to one input may share one output.
    pub(crate) fn claim_made_from(&mut self, output: &Path, input: &Path) -> Result<()> {
        self.claim_as(output, Identity::of(input).map_or(Role::Replaced, Role::MadeFrom))
    }

    fn claim_as(&mut self, output: &Path, role: Role) -> Result<()> {
        self.enter(Identity::of(output), &output.display().to_string(), role)
    }

    fn enter(&mut self, file: Option<Identity>, name: &str, role: Role) -> Result<()> {
        let Some(file) = file else { return Ok(()) };
        match self.uses.get(&file) {
            None => drop(self.uses.insert(file, Use { name: format!("also the output {name}"), role })),
            Some(earlier) if earlier.role == role && role != Role::Replaced => {}
            Some(earlier) => {
                return Err(invalid!("cannot write {name}: it is {}, which would be lost", earlier.name));
            }
        }
        Ok(())
    }
}

impl Identity {
    /// `None` for what is no regular file, and cannot become one.
    fn of(path: &Path) -> Option<Self> {
        let place = || resolve(&follow_links(path).unwrap_or_else(|_| path.into()));
        match fs::metadata(path).or_else(|_| fs::metadata(place())) {
            Ok(file) => file.is_file().then(|| Self::inode(&file).unwrap_or_else(|| Self::Place(place()))),
            Err(_) => Some(Self::Place(place())),
        }
    }

    fn place(&self) -> Option<PathBuf> {
        match self {
            #[cfg(unix)]
            Self::Inode(..) => None,
            Self::Place(path) => Some(path.clone()),
        }
    }
}

#[cfg(unix)]
impl Identity {
    fn inode(file: &Metadata) -> Option<Self> {
        use std::os::unix::fs::MetadataExt;

        file.is_file().then(|| Self::Inode(file.dev(), file.ino()))
    }

    fn of_stream(stream: impl std::os::fd::AsFd) -> Option<Self> {
        Self::inode(&fs::File::from(stream.as_fd().try_clone_to_owned().ok()?).metadata().ok()?)
    }
}

#[cfg(not(unix))]
impl Identity {
    fn inode(_: &Metadata) -> Option<Self> {
        None
    }

    fn of_stream<T>(_: T) -> Option<Self> {
        None
    }
}

/// The path without links or dots, as it will be once its missing folders are made.
fn resolve(path: &Path) -> PathBuf {
    let mut place = PathBuf::new();
    for part in std::path::absolute(path).unwrap_or_else(|_| path.into()).components() {
        match part {
            Component::ParentDir => drop(place.pop()),
            part => place.push(part),
        }
        place = place.canonicalize().unwrap_or(place);
    }
    place
}
