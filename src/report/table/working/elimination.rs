//! Strictly dominated strategies, struck out round by round. The checker confirms the rounds before they are shown.

use super::{Left, Line, Working};
use crate::kernel::budget::Budget;
use crate::kernel::check::dominance::check_rounds;
use crate::kernel::number::Number;
use crate::kernel::proof::dominance::{Removal, remove};
use crate::report::{Mark, Page, join_and};

impl Working<'_> {
    pub(super) fn eliminate(&self, page: &mut Page) -> Left {
        let (mut rounds, mut left) = (Vec::new(), self.table.all_strategies());
        while let Some(round) = Some(self.dominated(&left)).filter(|round| !round.is_empty()) {
            remove(&round, &mut left);
            rounds.push(round);
        }
        left = self.table.all_strategies();
        if rounds.is_empty() || check_rounds(self.table, &rounds, false, &mut Budget::default()).is_err() {
            return left;
        }
        page.heading("Strike out dominated strategies");
        page.say(
            "No equilibrium uses a strategy if another, or a mix of others, does better whatever the opponent does.",
        );
        for (number, round) in (1..).zip(&rounds) {
            page.say(format!("Round {number}:"));
            page.list(round.iter().map(|removal| self.reason(removal, &left, page)).collect());
            let goes = |player, strategy| round.iter().any(|gone| (gone.player, gone.strategy) == (player, strategy));
            let heading = |player, strategy| Mark::Struck.when(goes(player, strategy));
            page.grid(self.grid(&left, page, heading, |_, at| Mark::Struck.when(goes(0, at[0]) || goes(1, at[1]))));
            remove(round, &mut left);
        }
        let [rows, columns] = [0, 1]
            .map(|player| join_and(&Vec::from_iter(left[player].iter().map(|&it| self.names.strategy(player, it)))));
        page.say(format!(
            "That leaves {rows} for {}, and {columns} for {}.",
            self.names.player(0),
            self.names.player(1)
        ));
        left
    }

    fn reason(&self, Removal { player, strategy, by }: &Removal, left: &Left, page: &Page) -> String {
        let mut mix = vec![Number::ZERO; self.table.shape[*player]];
        by.iter().for_each(|(own, weight)| mix[*own] = weight.clone());
        let sign = if self.constant_sum && *player == 1 { '<' } else { '>' };
        let compared = left[1 - player].iter().map(|&other| {
            let terms = by.iter().map(|(own, weight)| weight * &self.shown_payoff(*player, *own, other));
            let mixed = terms.fold(Number::ZERO, |sum, term| &sum + &term);
            format!("{} {sign} {}", page.exact(&mixed), page.exact(&self.shown_payoff(*player, *strategy, other)))
        });
        format!(
            "For {}, {} beats {}: {}.",
            self.names.player(*player),
            self.names.mix(page, *player, &mix),
            self.names.strategy(*player, *strategy),
            join_and(&Vec::from_iter(compared))
        )
    }

    /// What a reader would spot: strategies that another beats or, if there are none, a mix of two.
    fn dominated(&self, left: &Left) -> Vec<Removal> {
        let round = |with_mixes: bool| {
            let strategies = (0..2).flat_map(|player| left[player].iter().map(move |&strategy| (player, strategy)));
            Vec::from_iter(strategies.filter_map(|(player, strategy)| {
                let pairs =
                    left[player].iter().flat_map(|&first| left[player].iter().map(move |&second| [first, second]));
                let mut pairs =
                    pairs.filter(|[first, second]| if with_mixes { first < second } else { first == second });
                let by = pairs.find_map(|pair| self.better_mix(player, strategy, pair, &left[1 - player]))?;
                Some(Removal { player, strategy, by })
            }))
        };
        Some(round(false)).filter(|round| !round.is_empty()).unwrap_or_else(|| round(true))
    }

    /// The mix of the pair with the smallest denominator that beats the strategy against each of `others`.
    fn better_mix(
        &self,
        player: usize,
        strategy: usize,
        pair: [usize; 2],
        others: &[usize],
    ) -> Option<Vec<(usize, Number)>> {
        let gain = |own, other| &self.payoff(player, own, other) - &self.payoff(player, strategy, other);
        let gains: Vec<_> = others.iter().map(|&other| Line::through(pair.map(|own| gain(own, other)))).collect();
        if pair[0] == pair[1] {
            return gains.iter().all(|gain| gain.at_zero.is_positive()).then(|| vec![(pair[0], Number::ONE)]);
        }
        // Down the Stern–Brocot tree, towards the side on which a gain that is not yet positive grows.
        let (mut low, mut high) = ((0, 1), (1, 1));
        while low.1 + high.1 <= 1000 {
            let middle = (low.0 + high.0, low.1 + high.1);
            let weight = Number::fraction(middle.0, middle.1)?;
            match gains.iter().find(|gain| !gain.at(&weight).is_positive()) {
                None => return Some(vec![(pair[0], weight.clone()), (pair[1], &Number::ONE - &weight)]),
                Some(gain) if gain.slope.is_positive() => low = middle,
                Some(_) => high = middle,
            }
        }
        None
    }
}
