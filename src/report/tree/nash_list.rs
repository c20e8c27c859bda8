//! All Nash equilibria of a tree, and why some of them are not subgame perfect.

use std::collections::BTreeMap;

use super::list::{List, counted, moves_twice};
use super::named::{MOST_ACTIONS, NamedTree};
use super::plans::Plans;
use super::{game, picture};
use crate::kernel::argument::TreeEquilibria;
use crate::kernel::check::tree::Gain;
use crate::kernel::game::tree::{Move, Stage};
use crate::kernel::message::say;
use crate::kernel::verified::Checked;
use crate::report::page::Page;
use crate::report::picture::Picture;
use crate::report::sections::Report;
use crate::report::wording::{count_of, join_and, numbered, short_list};
use crate::request::hints::CONCEPT;

const MOST_REMARKS: usize = 12;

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
            1 if count == 1 => "It is subgame perfect.".into(),
            all if all == count => "All those listed are subgame perfect.".into(),
            1 => "Of those listed, 1 is subgame perfect.".into(),
            some => format!("Of those listed, {some} are subgame perfect."),
        };
        let moves_twice = moves_twice(self.game(), &facts.tree.sequences);
        page.headline(match (facts.complete, shared.is_empty()) {
            (true, true) if moves_twice => format!(
                "The game has exactly {}, apart from moves that a player's own strategy avoids. {perfect}",
                counted(count, "Nash")
            ),
            (true, true) => format!("The game has exactly {}. {perfect}", counted(count, "Nash")),
            (true, false) => {
                format!("The game has infinitely many Nash equilibria, spanned by {count} extreme ones. {perfect}")
            }
            (false, _) => format!(
                "This list may be partial: an interruption or a limit on time or size stopped the search. It found {}.",
                counted(count, "extreme")
            ),
        });
        self.list().show(page, |entry| {
            if facts.gains[entry].is_none() { ", subgame perfect" } else { ", not subgame perfect" }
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
        if facts.gains.iter().any(Option::is_some) {
            page.say(page.word(&say![
                "A subgame-perfect equilibrium may lie between those listed: ",
                CONCEPT.of("subgame-perfect"),
                " lists them."
            ]));
        }
    }

    fn reasons(&self, page: &mut Page) {
        let (view, facts, table) = (NamedTree::of(self.game()), self.facts(), &self.evidence().claim);
        page.heading("The strategic form");
        let stage = Stage::whole(self.game(), &facts.tree.sequences).ok();
        if let Some(plans) = stage.as_ref().and_then(|stage| Plans::of(&view, stage)) {
            plans.show(page);
        }
        let [rows, columns] = [0, 1].map(|seat| table.equilibria[0].strategies[seat].len());
        let others = match facts.complete {
            true => format!("and by {} that it has no other", count_of(self.evidence().evidence.cases.len(), "step")),
            false => "but the search did not go through all cases, so there may be others".into(),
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
            self.list().figure(first, page);
        }
    }

    fn picture(&self) -> Picture {
        picture::draw(&NamedTree::of(self.game()))
    }
}

impl Checked<TreeEquilibria> {
    pub(crate) fn list(&self) -> List<'_> {
        List { tree: self.game(), facts: &self.facts().tree, entries: &self.claim().equilibria }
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
