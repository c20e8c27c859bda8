//! Which branches of a node a page has room for.

use crate::answer::policy::Fan;
use crate::report::page::Page;

/// Even a full page shows no more of a range.
const MOST_IN_FULL: usize = 200;

impl Fan<'_> {
    /// As [`Page::pick`].
    pub fn pick(&self, most: usize, page: &Page) -> Vec<Option<usize>> {
        let is_endless = self.is_range() && self.len > MOST_IN_FULL && page.shows_all(self.len, most);
        if is_endless { self.around(None, MOST_IN_FULL) } else { page.pick(self.len, most) }
    }

    /// As [`Page::pick_with`], where one branch is needed.
    pub fn pick_with(&self, most: usize, needed: usize, page: &Page) -> Vec<Option<usize>> {
        match self.is_range() {
            true => self.around(Some(needed), if page.shows_all(self.len, most) { MOST_IN_FULL } else { most }),
            false => page.pick_with(self.len, most, |at| at == needed),
        }
    }

    /// The first branches, the last, and one between with its neighbours, `most` in all, with gaps.
    fn around(&self, needed: Option<usize>, most: usize) -> Vec<Option<usize>> {
        let mut shown: Vec<_> = needed.into_iter().flat_map(|at| at.saturating_sub(1)..self.len.min(at + 2)).collect();
        for at in [self.len - 1].into_iter().chain(0..self.len.min(most)) {
            if shown.len() < most && !shown.contains(&at) {
                shown.push(at);
            }
        }
        shown.sort_unstable();
        let runs = shown.chunk_by(|a, b| a + 1 == *b);
        runs.flat_map(|run| [None].into_iter().chain(run.iter().copied().map(Some))).skip(1).collect()
    }
}
