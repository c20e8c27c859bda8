//! A leader's best commitment against types: the mix, each type's reply, and a bound for each case of replies.

use super::replies::expectation;
use super::{MOST_TYPES, Types};
use crate::kernel::argument::BayesianCommitment;
use crate::kernel::number::Number;
use crate::kernel::verified::Checked;
use crate::numeric::float::to_f64;
use crate::report::bars::bars;
use crate::report::cast::{Cast, Decision};
use crate::report::grid::{Cell, Grid, Mark};
use crate::report::mixes::played;
use crate::report::page::Page;
use crate::report::picture::Picture;
use crate::report::sections::{Report, Told};
use crate::report::tree::game;
use crate::report::wording::count_of;

const MOST_CASES: usize = 16;

struct Leading<'a> {
    checked: &'a Checked<BayesianCommitment>,
    types: Types<'a>,
    leader: usize,
}

impl<'a> From<&'a Checked<BayesianCommitment>> for Told<'a> {
    fn from(checked: &'a Checked<BayesianCommitment>) -> Self {
        let types = Types::of(checked.game()).expect("the checker has found the tree Bayesian");
        Self::Through(Box::new(Leading { checked, types, leader: checked.claim().leader }))
    }
}

impl Leading<'_> {
    fn followers(&self) -> &[usize] {
        &self.types.sets[1 - self.leader]
    }

    fn play(&self, set: usize) -> Vec<Number> {
        let claim = self.checked.claim();
        let Ok(kind) = self.followers().binary_search(&set) else { return claim.mix.clone() };
        (0..self.types.game.actions(set)).map(|reply| u32::from(reply == claim.replies[kind]).into()).collect()
    }

    fn strategy(&self, own: usize) -> String {
        self.types.action(self.types.sets[self.leader][0], own)
    }

    fn explain_bounds(&self, page: &mut Page) {
        let (facts, best) = (self.checked.facts(), &self.checked.claim().payoffs[self.leader]);
        page.heading("No announcement is better");
        page.say(format!(
            "Whatever is announced, each type has a best response. That a response is best is a set of linear \
             inequalities in the announcement, so a linear program bounds what the leader gets with given responses. \
             The proof has {}, which cover all combinations of responses, and the checker has verified the bound of each.",
            count_of(facts.cases, "case")
        ));
        if page.shows_all(facts.cases.max(self.followers().len()), MOST_CASES) && facts.cases == facts.bounds.len() {
            let names = self.followers().iter().map(|&set| self.types.name(1 - self.leader, set));
            let grid = Grid::new(names.chain(["The leader gets at most".into()]));
            let grid = (0..self.followers().len()).fold(grid, Grid::words_in);
            page.grid(grid.marked_rows((0..facts.cases).map(Some).collect(), |case| {
                let (fixed, bound) = &facts.bounds[case];
                let reply = |(&set, reply): (&usize, &Option<usize>)| {
                    reply.map_or("any".into(), |it| self.types.action(set, it))
                };
                let told = bound.as_ref().map_or("no announcement leads to these".into(), |bound| page.both(bound));
                let bound = Cell::marked(Mark::Underlined.when(bound.as_ref() == Some(best)), told);
                self.followers().iter().zip(fixed).map(reply).map(Cell::from).chain([bound]).collect()
            }));
        }
        page.say(format!("So no announcement gets the leader more than {}.", page.exact(best)));
    }
}

impl Report for Leading<'_> {
    fn title(&self) -> String {
        format!("{}: commitment by {}", game::title(self.checked.game()), self.types.view.player(self.leader))
    }

    fn game(&self, page: &mut Page) {
        let [leader, follower] = [self.leader, 1 - self.leader].map(|player| self.types.view.player(player));
        let timing = format!(
            "{leader} leads: announces a strategy, which may be mixed, and is bound by it. Then {follower} plays a best \
             response, and among several the one that is best for the leader."
        );
        self.types.describe(&timing, page);
    }

    fn task(&self) -> String {
        "Find the leader's best mixed strategy to announce, each type's response, and what each player gets.".into()
    }

    fn result(&self, page: &mut Page) {
        let (claim, follower) = (self.checked.claim(), 1 - self.leader);
        let (name, best, mix) = (self.types.view.player(self.leader), &claim.payoffs[self.leader], played(&claim.mix));
        page.headline(format!("As the leader, {name} can get {}.", page.in_full(best)));
        let grid = Grid::new([format!("{name} announces"), "With probability".into()]);
        page.grid(
            grid.rows((0..mix.len()).map(Some).collect(), |at| vec![self.strategy(mix[at].0), page.both(&mix[at].1)]),
        );
        let header =
            [&format!("Type of {}", self.types.view.player(follower)), "Response", "That type gets", "The leader gets"];
        page.grid(Grid::new(header).words_in(1).rows(page.pick(claim.replies.len(), MOST_TYPES), |kind| {
            let (set, reply) = (self.followers()[kind], claim.replies[kind]);
            let gets = |payee| {
                page.both(&expectation(&self.types.terms(payee, (follower, set), reply, &|set| self.play(set))))
            };
            vec![self.types.name(follower, set), self.types.action(set, reply), gets(follower), gets(self.leader)]
        }));
        let (own, _, pure) = &self.checked.facts().best_pure;
        page.say(format!(
            "A follower who is indifferent is taken to favour the leader. The best pure strategy to announce is {}, \
             and gets the leader {}. {}",
            self.strategy(*own),
            page.exact(&pure[self.leader]),
            match best - &pure[self.leader] {
                gain if gain.is_zero() => "So mixing gains nothing.".into(),
                gain => format!("So mixing gains {}.", page.exact(&gain)),
            }
        ));
        game::note_rounding(self.checked.game(), page);
    }

    fn reasons(&self, page: &mut Page) {
        self.types.explain_replies(1 - self.leader, &|set| self.play(set), page);
        self.explain_bounds(page);
    }

    fn picture(&self) -> Picture {
        let sets = self.types.sets[self.leader].iter().map(|&set| (self.leader, set));
        let sets: Vec<_> = sets.chain(self.followers().iter().map(|&set| (1 - self.leader, set))).collect();
        let decision = |&(player, set): &(usize, usize)| Decision {
            player,
            name: if player == self.leader { self.types.who(player, set) } else { self.types.name(player, set) },
            actions: (0..self.types.game.actions(set)).map(|action| self.types.action(set, action)).collect(),
        };
        let cast = Cast { title: String::new(), players: Vec::new(), decisions: sets.iter().map(decision).collect() };
        let mixes: Vec<Vec<f64>> = sets.iter().map(|&(_, set)| self.play(set).iter().map(to_f64).collect()).collect();
        bars(&cast, &mixes, "The announcement, and each type's response")
    }
}
