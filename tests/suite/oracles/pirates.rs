//! The pirates' split from its rules alone: every split put to the vote or, past that, every crew sorted by price.

use equiproof::{Answer, BigRational, Kind, Verified};
use num_traits::{ToPrimitive, Zero};
use serde_json::{Value, json};

/// Most senior first; `None` for one who goes overboard.
type Shares = Vec<Option<BigRational>>;

/// A game as a proof spells it.
pub struct Rules(pub Value);

/// How things end for one crew.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Outcome {
    pub shares: Shares,
    pub unique: bool,
}

fn whole(coins: u64) -> BigRational {
    BigRational::from_integer(coins.into())
}

fn numbers(list: &Value) -> Option<Vec<u64>> {
    Some(list.as_array()?.iter().map(|number| number.as_u64().unwrap()).collect())
}

impl Outcome {
    fn with_proposer_overboard(&self) -> Self {
        Self { shares: [&[None], &self.shares[..]].concat(), unique: self.unique }
    }
}

impl Rules {
    /// The usual rules, but for the fields of `changes`.
    pub fn new(count: u64, coins: u64, changes: Value) -> Self {
        let mut game =
            json!({"count": count, "coins": coins, "majority": "strict", "merciful": false, "ties": "senior"});
        game.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        Self(game)
    }

    fn count(&self) -> usize {
        self.0["count"].as_u64().unwrap() as usize
    }

    fn coins(&self) -> u64 {
        self.0["coins"].as_u64().unwrap()
    }

    fn passes(&self, ayes: usize, crew: usize) -> bool {
        let majority = &self.0["majority"];
        match (majority.as_str(), numbers(&majority["at-least"])) {
            (Some("strict"), _) => 2 * ayes > crew,
            (Some(_), _) => 2 * ayes >= crew,
            (None, Some(share)) => ayes as u128 * u128::from(share[1]) >= crew as u128 * u128::from(share[0]),
            (None, None) => ayes as u64 >= majority["votes"][crew - 1].as_u64().unwrap(),
        }
    }

    /// Life first, then gold, then the sight of the proposer going overboard.
    fn votes_yes(&self, offered: u64, otherwise: &Option<BigRational>) -> bool {
        let merciful = self.0["merciful"] == true;
        otherwise.as_ref().is_none_or(|share| whole(offered) > *share || (merciful && whole(offered) == *share))
    }

    fn votes(&self, offer: &[u64], otherwise: &Outcome) -> Vec<bool> {
        let otherwise = otherwise.with_proposer_overboard().shares;
        offer.iter().zip(&otherwise).map(|(&offered, share)| self.votes_yes(offered, share)).collect()
    }

    fn carries(&self, votes: &[bool]) -> bool {
        self.passes(votes.iter().filter(|&&yes| yes).count(), votes.len())
    }

    /// The outcome for each crew from none up, found by putting every split to the vote.
    pub fn by_vote(&self) -> Vec<Outcome> {
        let mut outcomes = vec![Outcome::default()];
        for crew in 1..=self.count() {
            let otherwise = &outcomes[crew - 1];
            let mut best = all_splits(crew, self.coins());
            best.retain(|offer| self.carries(&self.votes(offer, otherwise)));
            let most = best.iter().map(|offer| offer[0]).max();
            best.retain(|offer| Some(offer[0]) == most);
            let share = |pirate: usize| {
                let offered = best.iter().map(|offer| offer[pirate]);
                Some(match self.0["ties"].as_str().unwrap() {
                    "senior" => whole(best.iter().max()?[pirate]),
                    "junior" => whole(best.iter().min()?[pirate]),
                    "random" => offered.map(whole).sum::<BigRational>() / whole(best.len() as u64),
                    _ => whole(offered.min()?),
                })
            };
            outcomes.push(match most {
                Some(_) => Outcome { shares: (0..crew).map(share).collect(), unique: best.len() == 1 },
                None => otherwise.with_proposer_overboard(),
            });
        }
        outcomes
    }

    /// The same, found by sorting each crew by price; and the price of the last vote that each proposer needs.
    pub fn by_sorting(&self) -> (Vec<Outcome>, Vec<u64>) {
        let (mut outcomes, mut cutoffs) = (vec![Outcome::default()], Vec::new());
        for crew in 1..=self.count() {
            let otherwise = &outcomes[crew - 1];
            let price = |share: &Option<BigRational>| match share {
                None => 0,
                Some(share) => {
                    let (numer, denom) = (share.numer().to_u64().unwrap(), share.denom().to_u64().unwrap());
                    if self.0["merciful"] == true { numer.div_ceil(denom) } else { numer / denom + 1 }
                }
            };
            let mut voters: Vec<(u64, usize)> = otherwise.shares.iter().map(price).zip(1..).collect();
            if self.0["ties"] == "junior" {
                voters.reverse();
            }
            voters.sort_by_key(|&(price, _)| price);
            let bought = &voters[..(0..crew).find(|others| self.passes(others + 1, crew)).unwrap()];
            let cutoff = bought.last().map_or(0, |&(price, _)| price);
            cutoffs.push(cutoff);
            let Some(keeps) = self.coins().checked_sub(bought.iter().map(|&(price, _)| price).sum()) else {
                outcomes.push(otherwise.with_proposer_overboard());
                continue;
            };
            let mut shares = vec![Some(BigRational::zero()); crew];
            shares[0] = Some(whole(keeps));
            bought.iter().for_each(|&(price, pirate)| shares[pirate] = Some(whole(price)));
            let at_cutoff = |voters: &[(u64, usize)]| voters.iter().filter(|voter| voter.0 == cutoff).count() as u64;
            let (chosen, tied) = (at_cutoff(bought), at_cutoff(&voters));
            let uncertain = match self.0["ties"].as_str().unwrap() {
                "random" if chosen < tied => Some(whole(cutoff * chosen) / whole(tied)),
                "cautious" if chosen < tied => Some(whole(0)),
                _ => None,
            };
            for &(_, pirate) in voters.iter().filter(|voter| voter.0 == cutoff && uncertain.is_some()) {
                shares[pirate] = uncertain.clone();
            }
            outcomes.push(Outcome { shares, unique: chosen == tied || cutoff == 0 });
        }
        (outcomes, cutoffs)
    }

    /// A sound proof, made without the solver.
    pub fn proof(&self) -> Value {
        let (outcomes, cutoffs) = self.by_sorting();
        let keeps = |outcome: &Outcome| outcome.shares[0].as_ref().and_then(ToPrimitive::to_u64);
        let Outcome { shares, unique } = &outcomes[self.count()];
        let shares: Vec<_> = shares.iter().map(|share| share.as_ref().map(ToString::to_string)).collect();
        let votes = numbers(&self.0["offer"]).map(|offer| self.votes(&offer, &outcomes[self.count() - 1]));
        json!({
            "format": "equiproof", "version": 1, "argument": "pirates", "game": self.0,
            "claim": {"shares": shares, "unique": unique, "votes": votes.unwrap_or_default()},
            "evidence": {"cutoffs": cutoffs, "keeps": outcomes[1..].iter().map(keeps).collect::<Vec<_>>()},
        })
    }

    /// Tests every field of an answer against the outcomes for all crews.
    pub fn compare(&self, answer: &Answer, outcomes: &[Outcome]) -> Result<(), String> {
        let Outcome { shares, unique } = outcomes[self.count()].clone();
        let votes = numbers(&self.0["offer"]).map(|offer| self.votes(&offer, &outcomes[self.count() - 1]));
        let passes = votes.as_ref().map(|votes| self.carries(votes));
        let could_keep = votes.as_ref().and(shares[0].clone());
        let expected = (Kind::Pirates, Some(shares), Some(unique), votes, passes, could_keep);
        let Answer { kind, shares, unique, votes, passes, could_keep, .. } = answer.clone();
        let found = (kind, shares, unique, votes, passes, could_keep);
        if found == expected { Ok(()) } else { Err(format!("{}: found {found:?}, not {expected:?}", self.0)) }
    }
}

fn all_splits(crew: usize, coins: u64) -> Vec<Vec<u64>> {
    if crew == 1 {
        return vec![vec![coins]];
    }
    let with_first =
        |first| all_splits(crew - 1, coins - first).into_iter().map(move |rest| [vec![first], rest].concat());
    (0..=coins).flat_map(with_first).collect()
}

pub fn seeds() -> Vec<String> {
    [
        (1, 0, json!({})),
        (2, 3, json!({})),
        (5, 100, json!({})),
        (5, 4, json!({"ties": "junior"})),
        (6, 6, json!({"ties": "random"})),
        (7, 5, json!({"ties": "random", "merciful": true, "majority": {"at-least": [2, 3]}})),
        (6, 5, json!({"ties": "cautious"})),
        (5, 3, json!({"merciful": true})),
        (9, 1, json!({"majority": "half"})),
        (7, 6, json!({"majority": {"at-least": [3, 5]}, "ties": "junior"})),
        (5, 4, json!({"majority": {"votes": [1, 2, 3, 4, 4]}})),
        (4, 7, json!({"offer": [1, 2, 2, 2]})),
        (2, 2, json!({"offer": [0, 2]})),
        (7, 6, json!({"offer": [0, 0, 1, 2, 1, 1, 1], "ties": "random"})),
        (70, 200, json!({"majority": {"at-least": [3, 5]}})),
    ]
    .map(|(count, coins, changes)| Rules::new(count, coins, changes).proof().to_string())
    .into()
}

pub fn confirm(verified: &Verified) -> Option<Result<(), String>> {
    let proof: Value = serde_json::from_str(&verified.proof().to_json().ok()?).ok()?;
    let rules = Rules(proof["game"].clone());
    let outcomes = match rules.count() {
        count if count as u64 + rules.coins() <= 13 => rules.by_vote(),
        ..=1000 => rules.by_sorting().0,
        _ => return None,
    };
    Some(rules.compare(&verified.answer(), &outcomes))
}
