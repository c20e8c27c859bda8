//! Tables that are repeated for ever, and the report on one at a single discount.

pub mod plan;
pub mod region;

use super::grid::Grid;
use super::page::Page;
use super::picture::{Anchor, Ink, Picture, Stroke, WIDTH, fit};
use super::plot::{Plot, around, marks};
use super::sections::{ProveMaximin, Report};
use super::table::sheet::{MOST_LINES, MOST_PLAYERS, Sheet};
use crate::kernel::argument::Sustained;
use crate::kernel::error::Result;
use crate::kernel::proof::repeated::Deviation;
use crate::kernel::verified::Checked;
use crate::numeric::float::to_f64;

const MOST_BARS: usize = 12;

impl Report for Checked<Sustained> {
    fn title(&self) -> String {
        format!("{}, at the discount {}", plan::title(self.game()), super::decimal::brief(&self.game().discount, 24))
    }

    fn game(&self, page: &mut Page) {
        plan::describe(self.game(), page);
    }

    fn task(&self) -> String {
        "Is the plan subgame perfect? Show that it is, or find a deviation that pays.".into()
    }

    fn result(&self, page: &mut Page) {
        let (game, sheet, values) = (self.game(), Sheet::of(&self.game().table), &self.evidence().values);
        page.headline(match self.claim().deviation.zip(self.facts().gain.as_ref()) {
            None => "The plan is subgame perfect.".into(),
            Some((deviation, gain)) => {
                format!(
                    "The plan is not subgame perfect: {} gains {}.",
                    plan::named(game, &sheet, deviation),
                    page.both(gain)
                )
            }
        });
        let grid = Grid::new(["Player", "Discounted sum under the plan"]);
        page.grid(grid.rows(page.pick(values.len(), MOST_PLAYERS), |player| {
            vec![sheet.subject(player).into(), page.both(&values[player][0])]
        }));
    }

    fn outlook(&self, page: &mut Page, maximin: ProveMaximin) -> Result<()> {
        region::show(self.game(), maximin, page)
    }

    fn reasons(&self, page: &mut Page) {
        let (game, sheet, all) = (self.game(), Sheet::of(&self.game().table), self.deviations());
        page.say(plan::ONE_DEVIATION);
        if !all.is_empty() {
            page.grid(Grid::new(["Deviation", "Gains now", "Loses later"]).rows(
                page.pick(all.len(), MOST_LINES),
                |at| {
                    let [now, later] = plan::stakes(game, &self.evidence().values, all[at]).map(|it| page.exact(&it));
                    vec![plan::named(game, &sheet, all[at]), now, later]
                },
            ));
        }
    }

    fn picture(&self) -> Picture {
        let (game, sheet, mut all) = (self.game(), Sheet::of(&self.game().table), self.deviations());
        let which = if all.len() > MOST_BARS { "the first deviations" } else { "each deviation" };
        all.truncate(MOST_BARS);
        let gain = |deviation: &Deviation| {
            let [now, later] = plan::stakes(game, &self.evidence().values, *deviation);
            to_f64(&(&now - &later))
        };
        let gains: Vec<f64> = all.iter().map(gain).collect();
        let caption = format!("What {which} gains in all. The plan holds just if no bar goes to the right of zero.");
        let mut picture = Picture::new(64.0 + 34.0 * all.len() as f64, caption);
        let plot =
            Plot { top_left: (22.0, 10.0), ..Plot::new(&picture, around(&[&gains[..], &[0.0]].concat()), 0.0..1.0) };
        plot.x_axis(&mut picture, "Gain", marks(&plot.xs, 0.0));
        let (zero, bottom) = plot.at(0.0, 0.0);
        for (row, (deviation, gain)) in all.into_iter().zip(gains).enumerate() {
            let (top, ink) = (18.0 + 34.0 * row as f64, if gain > 0.0 { Ink::Alert } else { Ink::First });
            picture.label(
                (22.0, top),
                Anchor::Start,
                Ink::Text,
                fit(&plan::named(game, &sheet, deviation), WIDTH - 44.0),
            );
            picture.rect((zero, top + 9.0), (plot.at(gain, 0.0).0, top + 21.0), ink, 0.8);
        }
        picture.line([(zero, 26.0), (zero, bottom)], Ink::Faint, Stroke::Thin);
        picture
    }
}

impl Checked<Sustained> {
    /// The one that is claimed to pay, or else all.
    fn deviations(&self) -> Vec<Deviation> {
        self.claim().deviation.map_or_else(|| plan::deviations(self.game()).collect(), |deviation| vec![deviation])
    }
}
