//! The equations that fix a mixed equilibrium: each mix leaves the opponent indifferent.

use super::{LETTERS, Line, Working, linear};
use crate::kernel::number::Number;
use crate::kernel::proof::table::Claim;
use crate::report::table::names::support;
use crate::report::{Page, join_and};

const MOST_EQUILIBRIA: usize = 4;

impl Working<'_> {
    pub(super) fn indifference(&self, equilibria: &[Claim], page: &mut Page) {
        let is_mixed = |claim: &Claim| claim.strategies.iter().any(|own| support(own).len() > 1);
        let mixed: Vec<_> = (1..).zip(equilibria).filter(|(_, claim)| is_mixed(claim)).collect();
        for index in page.pick(mixed.len(), MOST_EQUILIBRIA).into_iter().flatten() {
            let (number, claim) = mixed[index];
            page.heading(match equilibria.len() {
                1 => "Solve the indifference equations".into(),
                _ => format!("Solve the indifference equations of equilibrium {number}"),
            });
            if index == 0 {
                page.say(
                    "A player mixes only strategies that do equally well, and that is a condition on the other's mix.",
                );
            }
            for mixer in 0..2 {
                let (mix, replier) = (&claim.strategies[mixer], 1 - mixer);
                let played = support(mix);
                let earned = |reply: usize| {
                    let terms = played.iter().map(|&own| &mix[own] * &self.payoff(replier, reply, own));
                    terms.fold(Number::ZERO, |sum, term| &sum + &term)
                };
                let mut ties =
                    Vec::from_iter((0..self.table.shape[replier]).filter(|&it| earned(it) == claim.payoffs[replier]));
                ties.sort_by_key(|&reply| claim.strategies[replier][reply].is_zero());
                match played[..] {
                    [only] => {
                        page.say(format!("{} plays {}.", self.names.subject(mixer), self.names.strategy(mixer, only)))
                    }
                    [first, second] => self.one_unknown(mixer, [first, second], &ties, &mix[first], page),
                    _ => self.several_unknowns(mixer, &played, &ties, mix, page),
                }
            }
        }
    }

    fn one_unknown(&self, mixer: usize, pair: [usize; 2], ties: &[usize], probability: &Number, page: &mut Page) {
        let (replier, letter) = (1 - mixer, LETTERS[mixer]);
        let [first, second] = pair.map(|own| self.names.strategy(mixer, own));
        let setting =
            format!("Let {} play {first} with probability {letter}, and else {second}.", self.names.player(mixer));
        let payoffs = |reply| pair.map(|own| self.shown_payoff(replier, reply, own));
        let line = |reply| Line::through(payoffs(reply));
        let Some(&other) = ties.iter().find(|&&it| line(it).crossing(&line(ties[0])).as_ref() == Some(probability))
        else {
            return page
                .say(format!("{setting} No equation fixes {letter}; the answer takes {}.", page.exact(probability)));
        };
        page.say(format!(
            "{setting} Against that, each strategy of {} {}:",
            self.names.player(replier),
            self.earns(replier)
        ));
        let tied = [ties[0], other];
        for reply in tied {
            let sum = linear(page, payoffs(reply).into_iter().zip([letter.into(), format!("(1 − {letter})")]));
            let mut forms = vec![sum, line(reply).text(page, letter)];
            forms.dedup();
            page.formula(format!("{}: {}", self.names.strategy(replier, reply), forms.join(" = ")));
        }
        page.say("Set the two equal, and solve:");
        let [steep, flat] = if line(tied[0]).slope > line(tied[1]).slope { tied } else { [tied[1], tied[0]] }.map(line);
        let gathered = linear(page, [(&steep.slope - &flat.slope, letter.into())]);
        let mut steps = vec![
            format!("{} = {}", steep.text(page, letter), flat.text(page, letter)),
            format!("{gathered} = {}", page.exact(&(&flat.at_zero - &steep.at_zero))),
            format!("{letter} = {}", page.exact(probability)),
        ];
        steps.dedup();
        steps.into_iter().for_each(|step| page.formula(step));
    }

    fn several_unknowns(&self, mixer: usize, played: &[usize], ties: &[usize], mix: &[Number], page: &mut Page) {
        let replier = 1 - mixer;
        let letters = Vec::from_iter((1..=played.len()).map(|index| format!("{}{index}", LETTERS[mixer])));
        page.say(format!(
            "Let {} play {} with probabilities {}. Each best response of {} then {} the same amount v:",
            self.names.player(mixer),
            join_and(&Vec::from_iter(played.iter().map(|&own| self.names.strategy(mixer, own)))),
            join_and(&letters),
            self.names.player(replier),
            self.earns(replier)
        ));
        let payoffs = |reply| played.iter().map(move |&own| self.shown_payoff(replier, reply, own));
        for &reply in ties {
            let sum = linear(page, payoffs(reply).zip(letters.iter().cloned()));
            page.formula(format!("{}: {sum} = v", self.names.strategy(replier, reply)));
        }
        page.formula(format!("{} = 1", letters.join(" + ")));
        let level =
            payoffs(ties[0]).zip(played).fold(Number::ZERO, |sum, (payoff, &own)| &sum + &(&payoff * &mix[own]));
        let values = letters.iter().zip(played).map(|(letter, &own)| format!("{letter} = {}", page.exact(&mix[own])));
        let solution = format!("{}, v = {}", Vec::from_iter(values).join(", "), page.exact(&level));
        page.say("These linear equations are solved by");
        page.formula(solution);
    }
}
