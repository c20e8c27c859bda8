//! The chance of a visit, and how far it depends on the choice among best moves.

use crate::answer::{Gap, Visit};
use crate::report::page::Page;
use crate::report::render;
use crate::report::style::Style;

impl Visit {
    /// The chance in a few lines of plain text.
    pub fn summary(&self, style: &Style) -> String {
        let mut page = Page::new(String::new(), *style);
        page.say(format!("The chance that this play visits {} is {}.", self.state, page.both(&self.chance)));
        if let Some([least, greatest]) = &self.range {
            let opening = match self.gap {
                Some(Gap::Equilibria) => "Other moves that are as good for their mover give",
                _ => "Other best play gives",
            };
            let [least, greatest] = [least, greatest].map(|end| page.both(end));
            page.say(format!("{opening} another chance: the least is {least}, and the greatest {greatest}."));
        }
        if let Some(gap) = self.gap {
            page.say(match gap {
                Gap::Bounds => {
                    "These moves are only proved to be nearly best, and best play may give quite another chance."
                }
                Gap::Infinite => "As the value is infinite, this play is not compared with other best play.",
                Gap::Mixes => "Simultaneous moves keep the answer's mixes. Any other best mixes are not compared.",
                Gap::Equilibria => "The game may have other equilibria, with other chances.",
            });
        }
        page.note_omissions();
        render::text::blocks(&page)
    }
}
