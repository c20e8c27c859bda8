//! Progress on a terminal. A quick run shows none.

use std::sync::Once;
use std::time::{Duration, Instant};

use equiproof::Search;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const PATIENCE: Duration = Duration::from_millis(500);
const WAIT_BEFORE_ADVICE: Duration = Duration::from_secs(3);

/// A line on standard error, if that is a terminal. It is wiped when the last clone is dropped.
#[derive(Clone)]
pub struct Meter {
    bar: ProgressBar,
    started: Instant,
}

impl Meter {
    pub fn start() -> Self {
        let style = ProgressStyle::with_template("{spinner} {elapsed} {wide_msg}");
        let bar = ProgressBar::new_spinner().with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()));
        Self { bar: bar.with_finish(ProgressFinish::AndClear), started: Instant::now() }
    }

    pub fn show(&self, stage: &str, done: u64, total: Option<u64>) {
        if !self.bar.is_hidden() && self.started.elapsed() > PATIENCE {
            let of_total = total.map(|total| format!(" of {total}")).unwrap_or_default();
            self.bar.set_message(format!("{stage}: {done}{of_total}"));
        }
    }

    /// The search, reporting to this meter.
    pub fn watching(self, search: Search) -> Search {
        let advised = Once::new();
        search.on_progress(move |progress| {
            self.show(progress.stage, progress.done, progress.total);
            if let Some(advice) = progress.advice.filter(|_| self.started.elapsed() > WAIT_BEFORE_ADVICE) {
                advised.call_once(|| self.bar.println(format!("Still searching. {advice}")));
            }
        })
    }
}
