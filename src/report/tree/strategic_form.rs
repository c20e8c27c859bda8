//! A report about a table, beside the tree whose strategic form that table is.

use super::named::{MOST_PLAYERS, NamedTree};
use super::{game, plans};
use crate::kernel::error::Result;
use crate::kernel::game::tree::{Sequences, Tree};
use crate::report::page::Page;
use crate::report::picture::Picture;
use crate::report::sections::{ProveDominance, ProveMaximin, Report, Told};
use crate::report::style::Style;

/// Any report, with the tree that its game was derived from, if it was.
pub struct Framed<'a> {
    pub report: Told<'a>,
    pub tree: Option<&'a Tree>,
}

impl Report for Framed<'_> {
    fn title(&self) -> String {
        self.report.title() + if self.tree.is_some() { " (strategic form)" } else { "" }
    }

    fn game(&self, page: &mut Page) {
        let Some(tree) = self.tree else { return self.report.game(page) };
        let view = NamedTree::of(tree);
        game::describe(tree, None, page);
        // To write the table is part of the exercise.
        if page.is_exercise() {
            return;
        }
        page.heading("Its strategic form");
        let mut sentences = vec![
            "A plan tells a player what to do wherever she may have to move. The checker has derived from the tree \
             what each combination of plans pays, on average over chance's moves."
                .to_owned(),
        ];
        for player in page.pick(tree.players.len(), MOST_PLAYERS).into_iter().flatten() {
            sentences.extend(plans::describe(
                &view,
                player,
                &Vec::from_iter(tree.sets_of(player).map(|it| it.0)),
                page,
            ));
        }
        page.say(sentences.join(" "));
        self.report.game(page);
    }

    fn task(&self) -> String {
        let first = if self.tree.is_some() { "Write the game's strategic form, and work on that table. " } else { "" };
        first.to_owned() + &self.report.task()
    }

    fn result(&self, page: &mut Page) {
        self.report.result(page);
        let Some(tree) = self.tree else { return };
        game::note_rounding(tree, page);
        let mixed =
            "This answer is about the tree's table of plans: a player who mixes draws one whole plan before play";
        page.say(match Sequences::of(tree) {
            Ok(_) => format!("{mixed}."),
            Err(_) => format!(
                "{mixed}. As the tree lacks perfect recall, such mixed plans can earn more or less than behaviour \
                 strategies, which draw afresh at each information set."
            ),
        });
    }

    fn working(&self, page: &mut Page, dominance: ProveDominance) -> Result<()> {
        self.report.working(page, dominance)
    }

    fn outlook(&self, page: &mut Page, maximin: ProveMaximin) -> Result<()> {
        self.report.outlook(page, maximin)
    }

    fn reasons(&self, page: &mut Page) {
        self.report.reasons(page);
    }

    fn appendix(&self, page: &mut Page) {
        self.report.appendix(page);
    }

    fn picture(&self) -> Picture {
        self.report.picture()
    }

    fn picture_in(&self, style: Style) -> Picture {
        self.report.picture_in(style)
    }
}
