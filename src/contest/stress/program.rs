//! Runs the program under test on one input, within limits.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::{RecvTimeoutError, SyncSender, sync_channel};
use std::thread;
use std::time::Duration;

use web_time::Instant;

use super::failure::Fault;
use super::group::Group;
use crate::kernel::error::{Error, Result};
use crate::request::search::Search;

const MOST_OUTPUT: usize = 64_000_000;
/// The end of standard error is kept, where a crash is explained.
const KEPT_ERRORS: usize = 2_000;
const BETWEEN_LOOKS: Duration = Duration::from_millis(1);
/// How long the pipes are read after the end, if a process that has got away holds them open.
const GRACE: Duration = Duration::from_secs(2);

/// A command that reads an input on standard input, and writes its answer to standard output.
///
/// On Unix, each run has a process group, which is killed when the run ends or when this process does. Elsewhere only
/// the program itself is killed. It is no sandbox: the program has the caller's rights.
#[derive(Debug, Clone)]
pub struct Program {
    name: OsString,
    arguments: Vec<OsString>,
    time_limit: Duration,
    search: Search,
    adopts_orphans: bool,
}

#[derive(Default)]
pub struct Ran {
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
    /// `None` if it ended well.
    pub fault: Option<Fault>,
}

enum Chunk {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

impl Program {
    /// A program with its arguments, which no shell reads. Each run may take 5 seconds, and write 64 MB.
    pub fn new(name: impl Into<OsString>, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        Self {
            name: name.into(),
            arguments: arguments.into_iter().map(Into::into).collect(),
            time_limit: Duration::from_secs(5),
            search: Search::default(),
            adopts_orphans: false,
        }
    }

    /// How long one run may take, by the clock.
    #[must_use]
    pub fn time_limit(self, time_limit: Duration) -> Self {
        Self { time_limit, ..self }
    }

    /// Once `flag` is set, the program is killed, and the test ends with [`Error::NoAnswer`].
    #[must_use]
    pub fn stop_on(self, flag: Arc<AtomicBool>) -> Self {
        Self { search: self.search.stop_on(flag), ..self }
    }

    /// Whether also to kill those of the program's descendants that have left its process group, on Linux.
    ///
    /// This process then adopts them, and takes every child that it has after a run for one of them. So it must start
    /// no other meanwhile. If it has children before the run, it adopts none.
    #[must_use]
    pub fn adopt_orphans(self, adopts_orphans: bool) -> Self {
        Self { adopts_orphans, ..self }
    }

    pub(super) fn unless_stopped(&self) -> Result<()> {
        self.search.start().unless_stopped()
    }

    pub(super) fn run(&self, input: &[u8]) -> Result<Ran> {
        self.unless_stopped()?;
        let input = in_file(input)
            .map_err(|cause| Error::Io(format!("cannot store an input in a temporary file: {cause}").into()))?;
        let ran = self.watch(input);
        self.unless_stopped()?;
        ran.map_err(|cause| Error::Io(format!("cannot run {}: {cause}", self.name.display()).into()))
    }

    fn watch(&self, input: File) -> io::Result<Ran> {
        let mut command = Command::new(&self.name);
        command.args(&self.arguments).stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut group = Group::start(&mut command, self.adopts_orphans)?;
        let watch = self.search.clone().time_limit(self.time_limit).start();
        let ((sender, chunks), mut ran) = (sync_channel(16), Ran::default());
        forward(group.program.stdout.take(), Chunk::Output, sender.clone())?;
        forward(group.program.stderr.take(), Chunk::Errors, sender)?;
        while ran.fault.is_none() && !group.has_ended()? {
            if watch.stopped() {
                ran.fault = Some(Fault::TimeLimit(self.time_limit));
            }
            match chunks.recv_timeout(BETWEEN_LOOKS) {
                Ok(chunk) => ran.take(chunk),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => thread::sleep(BETWEEN_LOOKS),
            }
        }
        let (status, ended) = (group.end(), Instant::now());
        while let Some(chunk) = GRACE.checked_sub(ended.elapsed()).and_then(|left| chunks.recv_timeout(left).ok()) {
            ran.take(chunk);
        }
        ran.fault = ran.fault.or(status.filter(|status| !status.success()).map(Fault::Crashed));
        Ok(ran)
    }
}

impl Ran {
    fn take(&mut self, chunk: Chunk) {
        match chunk {
            Chunk::Output(bytes) if self.output.len() + bytes.len() <= MOST_OUTPUT => self.output.extend(bytes),
            Chunk::Output(_) => self.fault = self.fault.take().or(Some(Fault::OutputLimit(MOST_OUTPUT))),
            Chunk::Errors(bytes) => {
                self.errors.extend(bytes);
                self.errors.drain(..self.errors.len().saturating_sub(KEPT_ERRORS));
            }
        }
    }
}

/// Unlike a pipe, a file need not be read, and may be mapped, as some contestants do.
fn in_file(input: &[u8]) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input)?;
    file.rewind().map(|()| file)
}

/// Reads on a thread that nobody waits for, since the pipe may never close.
fn forward(
    pipe: Option<impl Read + Send + 'static>,
    chunk: fn(Vec<u8>) -> Chunk,
    sender: SyncSender<Chunk>,
) -> io::Result<()> {
    let Some(mut pipe) = pipe else { return Ok(()) };
    let read = move || {
        let mut buffer = vec![0; 1 << 16];
        loop {
            match pipe.read(&mut buffer) {
                Ok(count @ 1..) if sender.send(chunk(buffer[..count].to_vec())).is_ok() => {}
                Err(cause) if cause.kind() == io::ErrorKind::Interrupted => {}
                _ => return,
            }
        }
    };
    thread::Builder::new().spawn(read).map(drop)
}
