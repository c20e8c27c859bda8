//! All Nash equilibria of a tree, and why some of them are not subgame perfect.

use std::collections::BTreeMap;

use super::game;
use super::list::{List, counted, moves_twice};
use super::named::{MOST_ACTIONS, NamedTree};
use super::plans::Plans;
use super::rows::{payoff_list, show_play};
use crate::kernel::argument::TreeEquilibria;
use crate::kernel::check::tree::Gain;
use crate::kernel::error::Result;
use crate::kernel::game::tree::{Move, Stage};
use crate::kernel::message::say;
use crate::kernel::verified::{AnyChecked, Checked, Verified};
use crate::report::bayesian::Types;
use crate::report::page::Page;
use crate::report::picture::Picture;
use crate::report::sections::{ProveDominance, ProvePerfect, Report};
use crate::report::wording::{join_and, numbered, short_list};
use crate::request::hints::CONCEPT;

const MOST_REMARKS: usize = 12;
/// The equilibria of a Bayesian game whose best responses are worked out.
const MOST_EXPLAINED: usize = 3;

impl Report for Checked<TreeEquilibria> {
    fn title(&self) -> String {
        format!("{}: {} Nash equilibria", game::title(self.game()), if self.facts().complete { "all" } else { "some" })
    }

    fn game(&self, page: &mut Page) {
        game::describe(self.game(), self.facts().tree.constant_sum.as_ref(), page);
    }

    fn task(&self) -> String {
        "Write the game's strategic form and find all its Nash equilibria. Which of them are subgame perfect?".into()
    }

    fn result(&self, page: &mut Page) {
        let (facts, count, shared) = (self.facts(), self.claim().equilibria.len(), self.shared_strategies());
        let perfect = match facts.gains.iter().filter(|gain| gain.is_none()).count() {
            0 => String::new(),
            1 if count == 1 => " It is subgame perfect.".into(),
            all if all == count => " All those listed are subgame perfect.".into(),
            1 => " Of those listed, 1 is subgame perfect.".into(),
            some => format!(" Of those listed, {some} are subgame perfect."),
        };
        let moves_twice = moves_twice(self.game(), &facts.tree.sequences);
        page.headline(match (facts.complete, shared.is_empty()) {
            (true, true) if moves_twice => format!(
                "Apart from moves that a player's own strategy avoids, the game has exactly {}{}.{perfect}",
                counted(count, "Nash"),
                self.list().names()
            ),
            (true, true) => format!("The game has exactly {}{}.{perfect}", counted(count, "Nash"), self.list().names()),
            (true, false) => {
                format!("The game has infinitely many Nash equilibria, spanned by {count} extreme ones.{perfect}")
            }
            (false, _) => format!(
                "This list may be partial: an interruption or a limit on time or size stopped the search. It found {}.",
                counted(count, "extreme")
            ),
        });
        self.list().show(page, |entry| {
            if facts.gains[entry].is_none() { ", is subgame perfect" } else { ", is not subgame perfect" }
        });
        let view = NamedTree::of(self.game());
        if !shared.is_empty() {
            page.say("Where one player has the same plans in several equilibria, every mixture of them is one too:");
            page.list(short_list(page.pick(shared.len(), MOST_REMARKS), |index| {
                let (player, entries) = &shared[index];
                format!(
                    "{}, in which {}",
                    numbered(page, entries),
                    match player {
                        Some(player) => format!("{} plays alike", view.player(*player)),
                        None => "only one player moves".into(),
                    }
                )
            }));
        }
        if moves_twice {
            page.say(
                "Moves that a player's own strategy avoids may be changed freely, and count for no further \
                 equilibrium. Such a change can make or spoil subgame perfection.",
            );
        }
        if !shared.is_empty() && facts.gains.iter().any(Option::is_some) && self.first_perfect().is_some() {
            let hint = say![": ", CONCEPT.of("subgame-perfect"), " lists them"].aside();
            page.say(page.word(&say!["Further subgame-perfect equilibria may lie between those listed", hint, "."]));
        }
    }

    fn working(&self, page: &mut Page, _: ProveDominance) -> Result<()> {
        self.list().working(page)
    }

    fn reasons(&self, page: &mut Page) {
        let (view, facts, table) = (NamedTree::of(self.game()), self.facts(), &self.evidence().claim);
        if let Some(types) = Types::of(self.game()) {
            for entry in page.pick(self.claim().equilibria.len(), MOST_EXPLAINED).into_iter().flatten() {
                page.say(format!("In equilibrium {}, each type plays a best response:", entry + 1));
                types.explain_profile(&self.list().view(entry), page);
            }
        }
        page.heading("The strategic form");
        let stage = Stage::whole(self.game(), &facts.tree.sequences).ok();
        if let Some(plans) = stage.as_ref().and_then(|stage| Plans::of(&view, stage)) {
            plans.show(page);
        }
        let [rows, columns] = [0, 1].map(|seat| table.equilibria[0].strategies[seat].len());
        let others = match facts.complete {
            true => "and case by case that it has no other",
            false => "but the search did not go through all cases, so there may be others",
        };
        page.say(format!(
            "A tree has the same Nash equilibria as its table of plans, which the checker has derived: here {rows} × \
             {columns}. It has verified {} of that table, {others}. Each is listed as the behaviour strategies that \
             make the same moves with the same probabilities, and those that come out alike are listed once.",
            counted(table.equilibria.len(), "extreme")
        ));

        let flawed: Vec<(usize, &Gain)> =
            facts.gains.iter().enumerate().filter_map(|(at, it)| Some((at, it.as_ref()?))).collect();
        if let Some(&(first, _)) = flawed.first() {
            page.heading("Which are not subgame perfect");
            page.say(
                "A Nash equilibrium may rest on play in a subgame that it never reaches, and which a player would not \
                 keep to there.",
            );
            page.list(short_list(page.pick(flawed.len(), MOST_REMARKS), |index| {
                format!("Equilibrium {}. {}", flawed[index].0 + 1, explain_gain(&view, flawed[index].1, page))
            }));
            if first != self.first_perfect().unwrap_or(0) {
                page.figure(self.list().picture(first));
            }
        }
    }

    fn picture(&self) -> Picture {
        self.list().picture(self.first_perfect().unwrap_or(0))
    }
}

impl Checked<TreeEquilibria> {
    pub(crate) fn list(&self) -> List<'_> {
        List { tree: self.game(), facts: &self.facts().tree, entries: &self.claim().equilibria }
    }

    fn first_perfect(&self) -> Option<usize> {
        self.facts().gains.iter().position(Option::is_none)
    }

    /// Every tree has a subgame-perfect equilibrium. If a complete list has none, one is proved and shown after it.
    /// A search that was stopped is not followed by another.
    pub(crate) fn add_perfect(&self, prove: ProvePerfect, page: &mut Page) {
        if self.first_perfect().is_some() || !self.facts().complete {
            return;
        }
        let proved = prove(self.game());
        let Ok(AnyChecked::TreeEquilibrium(perfect)) = proved.as_ref().map(Verified::checked) else {
            return page.say("Like every finite game, this one also has a subgame-perfect equilibrium.");
        };
        let solved = perfect.solved();
        page.heading(format!("A subgame-perfect equilibrium, with payoffs ({})", payoff_list(page, solved.payoffs)));
        show_play(&solved.view, page);
        let ways = [
            (!self.shared_strategies().is_empty(), "it is a mixture of those listed"),
            (
                moves_twice(self.game(), &solved.facts.sequences),
                "it differs only in moves that a player's own strategy avoids",
            ),
        ];
        let ways = Vec::from_iter(ways.into_iter().filter_map(|(applies, way)| applies.then_some(way)));
        page.say(format!("The list has no entry of its own for this one, as {}.", ways.join(", or ")));
    }

    /// The groups of entries in which one player plays alike, or in which there is no second player to differ.
    fn shared_strategies(&self) -> Vec<(Option<usize>, Vec<usize>)> {
        let (tree, sequences) = (self.game(), &self.facts().tree.sequences);
        let mut movers = (0..tree.players.len()).filter(|&player| sequences.length(player) > 0);
        let mut shared = Vec::new();
        for seat in 0..2 {
            let (player, mut groups) = (movers.next(), BTreeMap::<_, Vec<usize>>::new());
            for (entry, weights) in self.facts().weights.iter().enumerate() {
                groups.entry(&weights[seat]).or_default().push(entry);
            }
            shared.extend(groups.into_values().filter(|group| group.len() > 1).map(|group| (player, group)));
        }
        shared.sort_by(|a, b| a.1.cmp(&b.1));
        shared
    }
}

fn explain_gain(view: &NamedTree, Gain { root, player, payoff, best, changes }: &Gain, page: &Page) -> String {
    let change = |index: usize| {
        let step @ Move { set, .. } = changes[index];
        let is_plain = view.tree.nodes[*root].set() == Some(set);
        if is_plain { view.action(step) } else { format!("{} {}", view.action(step), view.at(set)) }
    };
    format!(
        "In {}, {} gets {}, but would get {} by playing {}.",
        view.subgame(*root),
        view.player(*player),
        page.exact(payoff),
        page.exact(best),
        join_and(&short_list(page.pick(changes.len(), MOST_ACTIONS), change))
    )
}
