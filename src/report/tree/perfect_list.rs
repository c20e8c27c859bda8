//! All subgame-perfect equilibria of a tree, subgame by subgame.

use super::game;
use super::list::{List, counted, moves_twice};
use super::named::{MOST_ACTIONS, MOST_SETS, NamedTree};
use super::plans::Plans;
use super::rows::{mixture, payoff_list};
use crate::kernel::argument::SubgamePerfectEquilibria;
use crate::kernel::check::tree::perfect_list::Census;
use crate::kernel::error::Result;
use crate::kernel::game::tree::Subgames;
use crate::kernel::number::Number;
use crate::kernel::verified::Checked;
use crate::report::grid::Grid;
use crate::report::page::Page;
use crate::report::picture::Picture;
use crate::report::sections::{ProveDominance, Report};
use crate::report::wording::{capitalised, short_list};
use crate::request::lists::{MOST_EQUILIBRIA, MOST_NODES, longest_for};

const MOST_SUBGAMES: usize = 12;
const MOST_FIGURES: usize = 4;

impl Report for Checked<SubgamePerfectEquilibria> {
    fn title(&self) -> String {
        let which = if self.facts().is_complete() { "all" } else { "some" };
        format!("{}: {which} subgame-perfect equilibria", game::title(self.game()))
    }

    fn game(&self, page: &mut Page) {
        game::describe(self.game(), self.facts().tree.constant_sum.as_ref(), page);
    }

    fn task(&self) -> String {
        "Find the game's subgames, and all its subgame-perfect equilibria.".into()
    }

    fn result(&self, page: &mut Page) {
        let (view, count) = (NamedTree::of(self.game()), self.claim().equilibria.len());
        let listed = counted(count, "subgame-perfect");
        page.headline(match self.facts().census {
            None if count == longest_for(self.game()) => {
                let limit = match count {
                    MOST_EQUILIBRIA => "the longest list that is made".into(),
                    _ => format!("where its length times the tree's nodes reaches the limit of {MOST_NODES}"),
                };
                format!("This list may be partial: it stops at {listed}, which is {limit}.")
            }
            None => format!(
                "This list may be partial: an interruption or a limit on time or size stopped the search. It found \
                 {listed}."
            ),
            Some(Census { gap: Some(root), .. }) => format!(
                "This list of {listed} may be partial: {} has a continuum of equilibria with different payoffs, and \
                 only its extreme ones were followed up.",
                view.subgame(root)
            ),
            Some(Census { continuum: Some(root), .. }) => format!(
                "The game has infinitely many subgame-perfect equilibria, as {} has a continuum. They are spanned by \
                 {count} extreme ones.",
                view.subgame(root)
            ),
            Some(_) => format!("The game has exactly {listed}{}.", self.list().names()),
        });
        self.list().show(page, |_| "");
        if self.has_avoidable_sets() {
            page.say(
                "Within a subgame that cannot be cut further, moves that a player's own strategy avoids may be changed \
                 freely, and count for no further equilibrium.",
            );
        }
    }

    fn working(&self, page: &mut Page, _: ProveDominance) -> Result<()> {
        self.list().working(page)
    }

    fn reasons(&self, page: &mut Page) {
        page.say("The checker has verified that in each equilibrium listed, no player gains in any subgame.");
        let subgames = Subgames::of(self.game(), &self.facts().tree.sequences);
        if let Some(census) = &self.facts().census {
            page.say(
                "To find them all, work back from the smallest subgames. For each way to pick an equilibrium of each \
                 subgame inside a larger one, put their payoffs in their place, and list the equilibria of what \
                 is left.",
            );
            let roots: Vec<usize> = subgames.roots().rev().collect();
            for index in page.pick(roots.len(), MOST_SUBGAMES) {
                match index {
                    Some(index) => self.show_subgame(&subgames, roots[index], &census.firsts[&roots[index]], page),
                    None => page.say("More subgames are left out here."),
                }
            }
        }
        page.heading("Conclusion");
        page.say(match &self.facts().census {
            None => "The search did not go through all cases, so the proof says nothing about other equilibria.",
            Some(Census { gap: Some(_), .. }) => {
                "Inside a continuum the payoffs take values between those of its extreme equilibria. An earlier player \
                 may be indifferent at one of those, which can give equilibria that are not listed."
            }
            Some(_) => {
                "The checker has verified that every way was followed, and that each list of a subgame's extreme \
                 equilibria is whole. So none is missing."
            }
        });
        if self.claim().equilibria.len() <= MOST_FIGURES {
            (1..self.claim().equilibria.len()).for_each(|entry| page.figure(self.list().picture(entry)));
        }
    }

    fn picture(&self) -> Picture {
        self.list().picture(0)
    }
}

impl Checked<SubgamePerfectEquilibria> {
    pub(crate) fn list(&self) -> List<'_> {
        List { tree: self.game(), facts: &self.facts().tree, entries: &self.claim().equilibria }
    }

    /// Whether some player moves twice in one stage.
    fn has_avoidable_sets(&self) -> bool {
        let (tree, sequences) = (self.game(), &self.facts().tree.sequences);
        let subgames = Subgames::of(tree, sequences);
        let mut roots = subgames.roots().filter(|&root| !subgames.is_one_move(root));
        roots.any(|root| {
            let stage = subgames.stage(root, &mut std::iter::repeat(Number::ZERO));
            stage.is_ok_and(|stage| moves_twice(&stage.tree, &stage.sequences))
        })
    }

    /// `entries` has one for each equilibrium of the subgame.
    fn show_subgame(&self, subgames: &Subgames, root: usize, entries: &[usize], page: &mut Page) {
        let (tree, names, payoffs) = (self.game(), NamedTree::of(self.game()), &self.facts().payoffs);
        page.heading(format!("{} has {}", capitalised(&names.subgame(root)), counted(entries.len(), "extreme")));
        let nested: Vec<usize> = subgames.nested(root).collect();
        let given = |entry: usize| nested.iter().flat_map(move |root| payoffs[root][entry].clone());
        let Ok(stage) = subgames.stage(root, &mut given(entries[0])) else { return };
        if let Some(plans) =
            Plans::of(&names, &stage).filter(|_| entries.iter().all(|&it| given(it).eq(given(entries[0]))))
        {
            plans.show(page);
        }
        let sets: Vec<usize> = stage.sets.iter().copied().filter(|&set| tree.sets[set].mover().is_some()).collect();
        let header = (!nested.is_empty()).then_some("Its subgames pay").into_iter().chain(["Play", "Payoffs"]);
        let grid = Grid::new(header).words_in(usize::from(!nested.is_empty()));
        page.grid(grid.rows(page.pick(entries.len(), MOST_SETS), |index| {
            let (entry, view) = (entries[index], self.list().view(entries[index]));
            let paid = |root: usize| payoff_list(page, &payoffs[&root][entry]);
            let inner = short_list(page.pick(nested.len(), MOST_ACTIONS), |it| format!("({})", paid(nested[it])));
            let play = short_list(page.pick(sets.len(), MOST_ACTIONS), |index| {
                let set = sets[index];
                let is_alone =
                    sets.iter().filter(|&&it| tree.sets[it].player == tree.sets[set].player).nth(1).is_none();
                let place = if is_alone { String::new() } else { format!(" {}", names.at(set)) };
                format!("{}{place}: {}", names.mover(set), mixture(&view, page, set))
            });
            let play = if play.is_empty() { "Chance moves".into() } else { play.join("; ") };
            (!nested.is_empty()).then(|| inner.join(" ")).into_iter().chain([play, paid(root)]).collect()
        }));
    }
}
