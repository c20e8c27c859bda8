//! Extreme equilibria, grouped into connected components and maximal convex sets.
//!
//! Join two mixes if they are a listed equilibrium. The groups are this graph's components and maximal bicliques.

use std::collections::{BTreeMap, HashMap, HashSet};

use crate::kernel::proof::table::Claim;
use crate::kernel::verified::{AnyChecked, Verified};

/// Entries of intersections to work out, since a list can have exponentially many convex sets.
const MOST_WORK: usize = 20_000_000;

/// A connected set of equilibria, which touches no other.
///
/// Its numbers are indices into [`Answer::equilibria`](crate::Answer::equilibria), in increasing order.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Component {
    /// Its extreme equilibria.
    pub equilibria: Vec<usize>,
    /// The corners of each of its maximal convex sets, or `None` if those are too many to work out.
    ///
    /// Any average of a set's row strategies is an equilibrium with any average of its column strategies.
    pub convex_sets: Option<Vec<Vec<usize>>>,
}

impl Verified {
    /// How the equilibria of a list hang together, or `None` if the proof is not of a list.
    ///
    /// In a partial list, equilibria that were not found may enlarge the sets and join the components.
    ///
    /// ```
    /// use equiproof::{ReadOptions, Search, read_game, solve_with};
    ///
    /// // Against the one row, the first two columns are equally good.
    /// let game = read_game("1 3  0 0 0  1 1 0", &ReadOptions::default())?;
    /// let components = solve_with(game, &Search::default().all(true))?.components().unwrap();
    /// assert_eq!(components[0].convex_sets, Some(vec![vec![0, 1]]));
    /// # Ok::<(), equiproof::Error>(())
    /// ```
    pub fn components(&self) -> Option<Vec<Component>> {
        match self.checked() {
            AnyChecked::AllEquilibria(checked) => Some(components(&checked.claim().equilibria)),
            _ => None,
        }
    }
}

pub fn components(list: &[Claim]) -> Vec<Component> {
    // A mix goes by the first equilibrium that has it.
    let mixes = [0, 1].map(|player| {
        let mut first = HashMap::new();
        Vec::from_iter((0..list.len()).map(|index| *first.entry(&list[index].strategies[player]).or_insert(index)))
    });
    let mut sharing = mixes.each_ref().map(|mixes| {
        let mut sharing = vec![Vec::new(); list.len()];
        mixes.iter().enumerate().for_each(|(index, &mix)| sharing[mix].push(index));
        sharing
    });
    let (mut all, mut reached, mut work) = (Vec::new(), vec![false; list.len()], MOST_WORK);
    for start in 0..list.len() {
        let (mut equilibria, mut waiting) = (Vec::new(), vec![start]);
        while let Some(index) = waiting.pop() {
            if !std::mem::replace(&mut reached[index], true) {
                equilibria.push(index);
                (0..2).for_each(|player| waiting.append(&mut sharing[player][mixes[player][index]]));
            }
        }
        equilibria.sort_unstable();
        match equilibria.len() {
            0 => {}
            1 => all.push(Component { convex_sets: Some(vec![equilibria.clone()]), equilibria }),
            _ => all.push(Component { convex_sets: convex_sets(&equilibria, &mixes, &mut work), equilibria }),
        }
    }
    all
}

/// The column mixes of a maximal set are those that some row mixes have in common, so the sets come from intersections.
fn convex_sets(equilibria: &[usize], [xs, ys]: &[Vec<usize>; 2], work: &mut usize) -> Option<Vec<Vec<usize>>> {
    let mut sorted = equilibria.to_vec();
    sorted.sort_unstable_by_key(|&index| (xs[index], ys[index]));
    let with_one_x = || sorted.chunk_by(|&a, &b| xs[a] == xs[b]);

    // For each set so far, those of these equilibria whose column mix it holds.
    let mut overlaps = |equilibria: &[usize], holders: &HashMap<usize, Vec<usize>>| {
        let mut overlaps = BTreeMap::<usize, Vec<usize>>::new();
        for &index in equilibria {
            for &set in holders.get(&ys[index]).into_iter().flatten() {
                *work = work.checked_sub(1)?;
                overlaps.entry(set).or_default().push(index);
            }
        }
        Some(overlaps)
    };
    let (mut sizes, mut known, mut holders) = (Vec::new(), HashSet::new(), HashMap::new());
    for own in with_one_x() {
        for overlap in overlaps(own, &holders)?.into_values().chain([own.to_vec()]) {
            if known.insert(Vec::from_iter(overlap.iter().map(|&index| ys[index]))) {
                overlap.iter().for_each(|&index| holders.entry(ys[index]).or_default().push(sizes.len()));
                sizes.push(overlap.len());
            }
        }
    }
    let mut sets = vec![Vec::new(); sizes.len()];
    for own in with_one_x() {
        for (set, overlap) in overlaps(own, &holders)?.into_iter().filter(|(set, it)| it.len() == sizes[*set]) {
            sets[set].extend(overlap);
        }
    }
    sets.iter_mut().for_each(|set| set.sort_unstable());
    sets.sort_unstable();
    Some(sets)
}

/// For each mix that the player has at a corner of the set, the first corner with it.
pub fn distinct_mixes(list: &[Claim], set: &[usize], player: usize) -> Vec<usize> {
    let mut seen = HashSet::new();
    set.iter().copied().filter(|&index| seen.insert(&list[index].strategies[player])).collect()
}
