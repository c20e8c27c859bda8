//! The reports on one enclosed equilibrium of a table, and of a tree.

use super::enclosure::Enclosed;
use crate::kernel::argument::{TableEnclosed, TreeEnclosed};
use crate::kernel::verified::Checked;
use crate::report::cast::Cast;
use crate::report::page::Page;
use crate::report::picture::Picture;
use crate::report::sections::Report;
use crate::report::table::reasons::EARNINGS;
use crate::report::table::sheet::Sheet;
use crate::report::tree::game;

impl Enclosed<'_> {
    fn result(&self, page: &mut Page) {
        page.headline(format!("The game has a {} with these probabilities. Every digit is proved.", self.concept()));
        self.show_numbers(page);
    }

    fn reasons(&self, page: &mut Page, earnings: &str) {
        page.say(earnings);
        self.explain(page, true);
        page.heading("Conclusion");
        let place = if self.claim.subgame_perfect { " in any subgame" } else { "" };
        page.say(format!(
            "At that point every choice that is played earns the most, so no player gains{place} by changing alone. \
             It is a true {}, not a profile that is only nearly one. This proof does not say whether the game has \
             others.",
            self.concept()
        ));
    }
}

impl Checked<TableEnclosed> {
    pub(crate) fn enclosed<T>(&self, tell: impl FnOnce(&Enclosed) -> T) -> T {
        tell(&Enclosed::new(&Cast::of_table(self.game()), self.claim(), self.evidence(), self.facts()))
    }
}

impl Report for Checked<TableEnclosed> {
    fn title(&self) -> String {
        Cast::of_table(self.game()).title
    }

    fn game(&self, page: &mut Page) {
        Sheet::of(self.game()).describe(page, &[]);
    }

    fn result(&self, page: &mut Page) {
        self.enclosed(|it| it.result(page));
    }

    fn reasons(&self, page: &mut Page) {
        self.enclosed(|it| it.reasons(page, EARNINGS));
    }

    fn picture(&self) -> Picture {
        self.enclosed(|it| it.picture("The equilibrium"))
    }
}

impl Checked<TreeEnclosed> {
    pub(crate) fn enclosed<T>(&self, tell: impl FnOnce(&Enclosed) -> T) -> T {
        let cast = Cast::of_tree(self.game(), &self.facts().layout);
        tell(&Enclosed::new(&cast, self.claim(), self.evidence(), self.facts()))
    }
}

impl Report for Checked<TreeEnclosed> {
    fn title(&self) -> String {
        game::title(self.game())
    }

    fn game(&self, page: &mut Page) {
        game::describe(self.game(), None, page);
    }

    fn result(&self, page: &mut Page) {
        self.enclosed(|it| it.result(page));
        game::note_rounding(self.game(), page);
    }

    fn reasons(&self, page: &mut Page) {
        let start = if self.claim().subgame_perfect { " from the start of its smallest subgame" } else { "" };
        let earnings = format!(
            "An action earns what its player collects from there on, summed over the nodes of its information set, \
             each times the probability that chance and the other players lead there{start}. As all players have \
             perfect recall, one who gains at no single information set gains by no change at all."
        );
        self.enclosed(|it| it.reasons(page, &earnings));
    }

    fn picture(&self) -> Picture {
        self.enclosed(|it| it.picture("The equilibrium"))
    }
}
