//! A crew's pirates and shares, by number and in words.

use crate::kernel::argument::Split;
use crate::kernel::check::pirates::{Facts, check_crews};
use crate::kernel::number::Number;
use crate::kernel::verified::Checked;
use crate::report::page::Page;
use crate::report::wording::{join_and, short_list};

pub const MOST_ROWS: usize = 24;
pub const MOST_TERMS: usize = 12;

impl Checked<Split> {
    pub(crate) fn count(&self) -> usize {
        self.claim().shares.len()
    }

    /// The number of the pirate who proposes when `crew` are left.
    pub(crate) fn proposer(&self, crew: usize) -> usize {
        self.count() + 1 - crew
    }

    /// What the checker establishes about a smaller crew. It keeps only the whole crew's lists, so it is asked again.
    pub(crate) fn facts_of(&self, crew: usize) -> Facts {
        let evidence = self.evidence();
        check_crews(self.game(), &evidence.cutoffs[..crew], &evidence.keeps[..crew])
            .expect("the first steps of an accepted induction are accepted")
    }
}

pub fn spell(page: &Page, share: &Option<Number>) -> String {
    share.as_ref().map_or("X".into(), |share| page.exact(share))
}

/// "a, b, c", with a gap if there are many.
pub fn listed(page: &Page, count: usize, entry: impl FnMut(usize) -> String) -> String {
    short_list(page.pick(count, MOST_TERMS), entry).join(", ")
}

/// Rising numbers, as in "2, 5–9 and 11".
pub fn runs(page: &Page, numbers: &[usize]) -> String {
    let long_or_single = |run: &'_ [usize]| if run.len() == 2 { 1 } else { run.len() };
    let runs: Vec<&[usize]> =
        numbers.chunk_by(|a, b| a + 1 == *b).flat_map(|it| it.chunks(long_or_single(it))).collect();
    join_and(&short_list(page.pick(runs.len(), MOST_TERMS), |index| match runs[index] {
        [first, .., last] => format!("{first}–{last}"),
        single => single[0].to_string(),
    }))
}
