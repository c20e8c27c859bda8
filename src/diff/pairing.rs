//! Matches the choices of the new game with those of the old.

use std::collections::HashMap;

/// The positions of each choice in the old list and in the new, in the order of the new, and then those that are gone.
///
/// Choices are matched by name. The rest count as renamed and are matched in order, if the lists are equally long or
/// one of them has no names.
pub fn of(old: &[&str], new: &[&str]) -> Vec<(Option<usize>, Option<usize>)> {
    if old == new {
        return (0..new.len()).map(|at| (Some(at), Some(at))).collect();
    }
    let mut named: HashMap<_, _> = old.iter().zip(0..).filter(|(name, _)| !name.is_empty()).collect();
    let mut pairs: Vec<_> = new.iter().zip(0..).map(|(name, at)| (named.remove(name), Some(at))).collect();
    let mut is_kept = vec![false; old.len()];
    pairs.iter().filter_map(|(from, _)| *from).for_each(|from: usize| is_kept[from] = true);
    let mut rest = (0..old.len()).filter(|&at| !is_kept[at]);
    if old.len() == new.len() || [old, new].iter().any(|names| names.iter().all(|name| name.is_empty())) {
        pairs.iter_mut().filter(|(from, _)| from.is_none()).for_each(|(from, _)| *from = rest.next());
    }
    pairs.extend(rest.map(|from| (Some(from), None)));
    pairs
}
