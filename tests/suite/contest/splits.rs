//! Which splits pass when no tie rule is given, against all the ways that best play can go.

use std::collections::BTreeSet;

use equiproof::Majority;
use equiproof::contest::{Form, Outcome, Problem, Solution};

/// Most senior first; `None` for one who goes overboard.
type Split = Vec<Option<u64>>;

struct Rules {
    coins: u64,
    votes: Vec<u64>,
    merciful: bool,
}

impl Rules {
    /// The offer that buys the votes of the first in `order`, if there are coins enough.
    fn offer(&self, otherwise: &Split, order: &[usize]) -> Option<Split> {
        let mut offer = vec![Some(0); otherwise.len() + 1];
        for &voter in &order[..self.votes[otherwise.len()] as usize - 1] {
            offer[voter + 1] = Some(otherwise[voter].map_or(0, |share| share + u64::from(!self.merciful)));
        }
        offer[0] = Some(self.coins.checked_sub(offer.iter().flatten().sum())?);
        Some(offer)
    }

    /// Every proposer tries every set of voters, after every way that things could go without him.
    fn all_best(&self) -> BTreeSet<Split> {
        let successors = |otherwise: Split| {
            let voters = 0..otherwise.len();
            let sets = (0..1_u32 << voters.end).filter(|set| u64::from(set.count_ones()) + 1 == self.votes[voters.end]);
            let members = |set: u32| voters.clone().filter(|voter| set >> voter & 1 == 1).collect::<Vec<_>>();
            let mut offers: Vec<_> = sets.filter_map(|set| self.offer(&otherwise, &members(set))).collect();
            let most = offers.iter().map(|offer| offer[0]).max();
            offers.retain(|offer| Some(offer[0]) == most);
            if offers.is_empty() { vec![[vec![None], otherwise].concat()] } else { offers }
        };
        self.votes.iter().fold([Split::new()].into(), |all, _| all.into_iter().flat_map(successors).collect())
    }

    fn one_best(&self, random: &mut fastrand::Rng) -> Split {
        self.votes.iter().fold(Split::new(), |otherwise, _| {
            let mut order: Vec<_> = (0..otherwise.len()).collect();
            random.shuffle(&mut order);
            order.sort_by_key(|&voter| otherwise[voter]);
            self.offer(&otherwise, &order).unwrap_or_else(|| [vec![None], otherwise].concat())
        })
    }

    fn solution(&self, form: Form) -> Solution {
        let problem = Problem::pirates(Majority::Votes(self.votes.clone()), self.merciful, None).with_form(form);
        problem.unwrap().solve(format!("{} {}", self.votes.len(), self.coins).as_bytes()).unwrap()
    }
}

fn outcome(solution: &Solution, split: &Split) -> Outcome {
    let words: Vec<_> = split.iter().map(|share| share.map_or("X".into(), |coins| coins.to_string())).collect();
    solution.grade(words.join(" ").as_bytes()).outcome
}

#[test]
fn exactly_the_outcomes_of_best_play_pass() {
    let mut random = fastrand::Rng::with_seed(6);
    let (mut other_best, mut wrong) = (0, 0);
    for game in 0..400 {
        let votes =
            (1..=random.u64(4..=10)).map(|crew| if game % 2 == 0 { crew / 2 + 1 } else { random.u64(1..=crew) });
        let rules = Rules { votes: votes.collect(), coins: random.u64(0..20), merciful: game % 7 == 0 };
        let modulus = if game % 5 == 0 { 2 } else { 100 };
        let solution = rules.solution(if modulus == 2 { Form::Residue(2) } else { Form::Fraction });
        let reduce = |split: Split| split.into_iter().map(|share| share.map(|coins| coins % modulus)).collect();
        let best: BTreeSet<Split> = rules.all_best().into_iter().map(reduce).collect();
        other_best += best.len() - 1;
        for split in &best {
            assert_eq!(outcome(&solution, split), Outcome::Accepted, "game {game}: {split:?}");
            for _ in 0..6 {
                let mut swapped = split.clone();
                swapped.swap(random.usize(..split.len()), random.usize(..split.len()));
                if !best.contains(&swapped) {
                    assert_eq!(outcome(&solution, &swapped), Outcome::WrongAnswer, "game {game}: {swapped:?}");
                    wrong += 1;
                }
            }
        }
    }
    assert!(other_best > 1_000 && wrong > 1_000, "{other_best} {wrong}");
}

#[test]
fn large_crews_may_break_ties_at_random() {
    let mut random = fastrand::Rng::with_seed(7);
    for (count, coins, fifths) in
        [(100, 1_000, 0), (1_000, 100, 0), (2_000, 1_000_000, 0), (200, 10_000, 3), (100, 10_000, 4)]
    {
        let votes = (1..=count).map(|crew: u64| if fifths == 0 { crew / 2 + 1 } else { (crew * fifths).div_ceil(5) });
        let rules = Rules { votes: votes.collect(), coins, merciful: false };
        let (solution, mut split) = (rules.solution(Form::Fraction), rules.one_best(&mut random));
        assert_eq!(outcome(&solution, &split), Outcome::Accepted, "{count} {coins}");
        if coins > count {
            // The next in line stands to keep nearly everything, so no proposer buys that vote.
            let bought = split.iter().rposition(|&share| share > Some(0)).unwrap();
            split.swap(1, bought);
            assert_eq!(outcome(&solution, &split), Outcome::WrongAnswer, "{count} {coins}");
        }
    }
}
