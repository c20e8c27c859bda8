//! A complete search for tie-breaks that lead to a given split.
//!
//! Pirates who hold the same share and are to end with the same one are interchangeable, so a crew
//! is a few groups. Chances only order the choices: one is dropped only if it cannot succeed.

use std::collections::{BTreeMap, HashSet};

use super::rounds::Round;
use super::work::Work;
use crate::contest::form::Form;
use crate::kernel::error::Result;

/// The share that a pirate holds, and the one that the split gives them in the end.
type Course = (u64, u64);
/// How many pirates are on each course, in order.
type Crew = Vec<(Course, u64)>;
/// The courses that a pirate can complete, each with its chance if ties fall at random.
type Chances = BTreeMap<Course, f64>;

pub fn reaches(rounds: &[Round], split: &[u64], form: Form, work: &mut Work) -> Result<bool> {
    let goal = |rank: usize| split[split.len() - 1 - rank];
    let chances = chances_after(rounds, form, work)?;
    let can_start = |(round, chances): (&Round, &Chances)| {
        round.newcomers().all(|(rank, share)| chances.contains_key(&(share, goal(rank))))
    };
    if !rounds.iter().zip(&chances).all(can_start) {
        return Ok(false);
    }
    let mut seen = HashSet::new();
    let mut path = vec![Choice::new(&Crew::new(), &rounds[0], &chances[0])];
    while let Some(depth) = path.len().checked_sub(1) {
        let round = &rounds[depth];
        let newcomers = round.newcomers().map(|(rank, share)| ((share, goal(rank)), 1));
        let Some(crew) = path[depth].next(round).map(|old| merged(old.into_iter().chain(newcomers))) else {
            path.pop();
            continue;
        };
        work.spend(crew.len() + round.saved.len())?;
        if depth + 1 == rounds.len() {
            return Ok(true);
        }
        if seen.insert((depth, crew.clone())) {
            path.push(Choice::new(&crew, &rounds[depth + 1], &chances[depth + 1]));
        }
    }
    Ok(false)
}

fn chances_after(rounds: &[Round], form: Form, work: &mut Work) -> Result<Vec<Chances>> {
    let mut all = Vec::new();
    let mut after = Chances::new();
    if let Some(last) = rounds.last() {
        let fates = last.before.iter().flat_map(|&share| last.fates(share)).map(|(fate, ..)| fate);
        let shares = fates.chain(last.newcomers().map(|(_, share)| share));
        after.extend(shares.map(|share| ((share, form.whole_target(share)), 1.0)));
    }
    for round in rounds.iter().rev() {
        let mut before = Chances::new();
        for &share in &round.before {
            for (fate, ways, all) in round.fates(share) {
                for (&(_, goal), chance) in after.range((fate, 0)..=(fate, u64::MAX)) {
                    *before.entry((share, goal)).or_default() += chance * ways as f64 / all as f64;
                }
            }
        }
        work.spend(before.len())?;
        all.push(std::mem::replace(&mut after, before));
    }
    all.reverse();
    Ok(all)
}

fn merged(groups: impl Iterator<Item = (Course, u64)>) -> Crew {
    let mut crew = BTreeMap::new();
    for (course, size) in groups.filter(|&(_, size)| size > 0) {
        *crew.entry(course).or_default() += size;
    }
    crew.into_iter().collect()
}

/// The ways to break one round's tie that leave every pirate on a course that can be completed.
struct Choice {
    /// Those whose fate in this round is forced, on their new courses.
    settled: Crew,
    /// Tied groups that could go either way, those who gain most by being bought first.
    open: Vec<Open>,
    exhausted: bool,
}

struct Open {
    goal: u64,
    size: u64,
    bought: u64,
}

impl Choice {
    fn new(crew: &Crew, round: &Round, after: &Chances) -> Self {
        let (mut settled, mut open, mut forced) = (Crew::new(), Vec::new(), 0);
        for &((share, goal), size) in crew {
            let (bought, passed_over) = ((share + round.premium, goal), (0, goal));
            let tied = share == round.cutoff && bought != passed_over;
            match (after.get(&bought), after.get(&passed_over)) {
                (Some(yes), Some(no)) if tied => open.push((yes / no, Open { goal, size, bought: 0 })),
                (Some(_), _) if tied || share < round.cutoff => {
                    settled.push((bought, size));
                    forced += if tied { size } else { 0 };
                }
                _ => settled.push((passed_over, size)),
            }
        }
        open.sort_by(|(a, _), (b, _)| b.total_cmp(a));
        let mut open: Vec<Open> = open.into_iter().map(|(_, group)| group).collect();
        // Where a bought vote gets nothing either, the tie makes no difference.
        let wanted = if round.cutoff + round.premium == 0 { 0 } else { round.bought };
        let exhausted = wanted.checked_sub(forced).is_none_or(|rest| buy_in_order(&mut open, rest) > 0);
        Self { settled, open, exhausted }
    }

    /// The old crew's courses after the next way to break the tie.
    fn next(&mut self, round: &Round) -> Option<Crew> {
        if self.exhausted {
            return None;
        }
        let parts = |group: &Open| {
            [((round.cutoff + round.premium, group.goal), group.bought), ((0, group.goal), group.size - group.bought)]
        };
        let crew = self.settled.iter().copied().chain(self.open.iter().flat_map(parts)).collect();
        self.exhausted = !self.advance();
        Some(crew)
    }

    /// Moves one purchase from the last group that can spare one to the groups after it.
    fn advance(&mut self) -> bool {
        let (mut bought, mut size) = (0, 0);
        for index in (0..self.open.len()).rev() {
            let group = &mut self.open[index];
            if group.bought > 0 && bought < size {
                group.bought -= 1;
                buy_in_order(&mut self.open[index + 1..], bought + 1);
                return true;
            }
            (bought, size) = (bought + group.bought, size + group.size);
        }
        false
    }
}

/// Returns how many votes are still missing.
fn buy_in_order(groups: &mut [Open], mut votes: u64) -> u64 {
    for group in groups {
        group.bought = votes.min(group.size);
        votes -= group.bought;
    }
    votes
}
