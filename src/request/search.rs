//! What a caller asks of a search, and how a long one is watched.

use std::fmt;
use std::io::Write;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use web_time::Instant;

use crate::kernel::error::{Error, Result, require};
use crate::kernel::limits::MAX_DIGITS;
use crate::kernel::message::Message;

const LEAST_DIGITS: usize = 20;

type Listener = Arc<dyn Fn(Progress<'_>) + Send + Sync>;
type Printer = Arc<dyn Fn(&str) + Send + Sync>;

/// Options for [`solve_with`](crate::solve_with).
///
/// A search for all equilibria that is stopped early gives those that it has found, each proved.
/// Any other search then fails with [`Error::NoAnswer`].
#[derive(Clone, Default)]
pub struct Search {
    all: bool,
    time_limit: Option<Duration>,
    /// When the time limit ends, if it has begun to run.
    deadline: Option<Instant>,
    size_limit: Option<u64>,
    digits: Option<usize>,
    stop: Option<Arc<AtomicBool>>,
    listener: Option<Listener>,
    printer: Option<Printer>,
}

/// How far a long search has come.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Progress<'a> {
    /// What is being counted, in a few words.
    pub stage: &'static str,
    /// How much is done.
    pub done: u64,
    /// How much there is to do, if that is known.
    pub total: Option<u64>,
    /// What would be quicker, for a user who has waited long.
    pub advice: Option<&'a Message>,
}

impl Search {
    /// Whether to list every equilibrium that the question is about, as [`Question::all`](crate::Question::all) does.
    #[must_use]
    pub fn all(self, all: bool) -> Self {
        Self { all, ..self }
    }

    /// Stops the search after this long. Checking what it found takes a little longer.
    #[must_use]
    pub fn time_limit(self, limit: Duration) -> Self {
        Self { time_limit: Some(limit), ..self }
    }

    /// Stops a search for all equilibria once its proof has this many steps.
    #[must_use]
    pub fn size_limit(self, steps: u64) -> Self {
        Self { size_limit: Some(steps), ..self }
    }

    /// Encloses an irrational equilibrium tightly enough to prove so many decimals. At least 20 are always proved.
    #[must_use]
    pub fn digits(self, digits: impl Into<Option<usize>>) -> Self {
        Self { digits: digits.into(), ..self }
    }

    /// Stops the search soon after `flag` is set, by another thread or a signal handler.
    #[must_use]
    pub fn stop_on(self, flag: Arc<AtomicBool>) -> Self {
        Self { stop: Some(flag), ..self }
    }

    /// Calls `listener` now and then, from any thread, while a long search runs.
    #[must_use]
    pub fn on_progress(self, listener: impl Fn(Progress<'_>) + Send + Sync + 'static) -> Self {
        Self { listener: Some(Arc::new(listener)), ..self }
    }

    /// Gives `printer` what a rules file prints, from any thread, in place of standard error.
    #[must_use]
    pub fn on_print(self, printer: impl Fn(&str) + Send + Sync + 'static) -> Self {
        Self { printer: Some(Arc::new(printer)), ..self }
    }

    pub(crate) fn wants_all(&self) -> bool {
        self.all
    }

    pub(crate) fn start(&self) -> Watch {
        let search = self.begun();
        Watch { deadline: search.deadline, search, advice: None }
    }

    /// The same with its clock running, so that several searches share one time limit.
    pub(crate) fn begun(&self) -> Self {
        let deadline = self.deadline.or_else(|| Instant::now().checked_add(self.time_limit?));
        Self { deadline, ..self.clone() }
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Search")
            .field("all", &self.all)
            .field("time_limit", &self.time_limit)
            .field("size_limit", &self.size_limit)
            .field("digits", &self.digits)
            .finish_non_exhaustive()
    }
}

/// A running search, as the solvers see it. The default never stops and tells nobody.
#[derive(Debug, Default)]
pub struct Watch {
    search: Search,
    deadline: Option<Instant>,
    advice: Option<Message>,
}

impl Watch {
    #[must_use]
    pub fn advising(self, advice: impl FnOnce() -> Option<Message>) -> Self {
        Self { advice: self.search.listener.as_ref().and_then(|_| advice()), ..self }
    }

    /// Whether time is up, or the caller has asked to stop.
    pub fn stopped(&self) -> bool {
        self.search.stop.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed))
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    pub fn size_limit(&self) -> Option<u64> {
        self.search.size_limit
    }

    /// The decimals to prove of an irrational number.
    pub fn digits(&self) -> usize {
        self.search.digits.unwrap_or(0).clamp(LEAST_DIGITS, MAX_DIGITS)
    }

    /// The same search, which never stops: for a short step that even a stopped search needs.
    pub fn patient(&self) -> Self {
        Search::default().digits(self.search.digits).start()
    }

    pub fn report(&self, stage: &'static str, done: u64, total: Option<u64>) {
        if let Some(listener) = &self.search.listener {
            listener(Progress { stage, done, total, advice: self.advice.as_ref() });
        }
    }

    /// A line for debugging that cannot be written is no reason to fail.
    pub fn print(&self, text: &str) {
        match &self.search.printer {
            Some(printer) => printer(text),
            None => _ = std::io::stderr().write_all(text.as_bytes()),
        }
    }

    /// [`Watch::go_on`] at every few thousandth step, for a loop whose steps are quicker than a look at the clock.
    #[inline]
    pub fn now_and_then(&self, stage: &'static str, done: u64, total: u64) -> Result<()> {
        if done.is_multiple_of(4096) { self.go_on(stage, done, Some(total)) } else { Ok(()) }
    }

    /// Reports progress, and gives up if the search is to stop.
    pub fn go_on(&self, stage: &'static str, done: u64, total: Option<u64>) -> Result<()> {
        self.report(stage, done, total);
        self.unless_stopped()
    }

    /// Fails if the search must stop.
    pub fn unless_stopped(&self) -> Result<()> {
        require!(!self.stopped(), Error::NoAnswer("the search was stopped before it found an answer".into()));
        Ok(())
    }
}
