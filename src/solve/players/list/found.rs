//! The equilibria that the search has listed, none of them twice.

use crate::kernel::algebra::Bounds;
use crate::kernel::error::Result;
use crate::kernel::proof::enclosed::Claim;
use crate::numeric::float::to_f64;
use crate::solve::players::exact::{Setting, Solution};
use crate::solve::players::one::distance;
use crate::solve::players::refine::Candidate;

/// Profiles in doubles that are closer than this are taken for the same equilibrium.
pub const SAME: f64 = 1e-10;

pub struct Listed {
    pub solution: Solution,
    pub profile: Vec<f64>,
}

#[derive(Default)]
pub struct Found(pub Vec<Listed>);

impl Found {
    /// The position of an equilibrium next to the candidate, which is listed now if it was not.
    pub fn settle(&mut self, setting: &Setting, candidate: &Candidate) -> Result<Option<usize>> {
        match self.0.iter().position(|listed| distance(&listed.profile, &candidate.profile) < SAME) {
            Some(position) => Ok(Some(position)),
            None => Ok(setting.settle(candidate)?.map(|solution| self.add(solution))),
        }
    }

    pub fn add(&mut self, solution: Solution) -> usize {
        let profile: Vec<f64> = entries(&solution.claim).map(|[low, _]| to_f64(low)).collect();
        let overlaps = |listed: &Listed| {
            let mut pairs = entries(&listed.solution.claim).zip(entries(&solution.claim));
            distance(&listed.profile, &profile) < SAME && pairs.all(|(a, b)| a[0] <= b[1] && b[0] <= a[1])
        };
        self.0.iter().position(overlaps).unwrap_or_else(|| {
            self.0.push(Listed { solution, profile });
            self.0.len() - 1
        })
    }

    /// The solutions with the fewest played strategies first, and the new position of each.
    pub fn sorted(self) -> (Vec<Solution>, Vec<usize>) {
        let mut all: Vec<(usize, Listed)> = self.0.into_iter().enumerate().collect();
        let played = |listed: &Listed| listed.profile.iter().filter(|&&probability| probability > 0.0).count();
        all.sort_by(|(_, a), (_, b)| {
            played(a).cmp(&played(b)).then_with(|| entries(&b.solution.claim).cmp(entries(&a.solution.claim)))
        });
        let mut positions = vec![0; all.len()];
        all.iter().enumerate().for_each(|(new, (old, _))| positions[*old] = new);
        (all.into_iter().map(|(_, listed)| listed.solution).collect(), positions)
    }
}

fn entries(claim: &Claim) -> impl Iterator<Item = &Bounds> {
    claim.strategies.iter().flatten()
}
