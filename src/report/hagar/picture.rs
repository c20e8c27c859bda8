//! Each castle's gold as a bar, cut level at the value.

use crate::kernel::argument::Raid;
use crate::kernel::number::Number;
use crate::kernel::verified::Checked;
use crate::numeric::float::to_f64;
use crate::report::page::Page;
use crate::report::picture::{Anchor, Ink, Picture, Stroke};
use crate::report::plot::{Plot, marks};
use crate::report::style::Style;

const MOST_BARS: usize = 60;

pub fn draw(raid: &Checked<Raid>) -> Picture {
    let (gold, value) = (&raid.game().gold, &raid.claim().value);
    let mut caption = String::from(
        "The king guards each rich castle just often enough to cut its expected loot down to the value. \
         A castle below the line is worth neither a raid nor a guard.",
    );
    let mut castles: Vec<usize> = (0..gold.len()).collect();
    let sampled = castles.len() > MOST_BARS;
    if sampled {
        castles.sort_by(|&a, &b| gold[a].cmp(&gold[b]));
        castles = (0..MOST_BARS).map(|bar| castles[bar * (gold.len() - 1) / (MOST_BARS - 1)]).collect();
        caption += &format!(" The bars are {MOST_BARS} castles, evenly spaced from the poorest to the richest.");
    }

    // Heights are shares of the richest castle's gold, which no double need hold.
    let most = gold.iter().max().unwrap_or(&Number::ONE);
    let share = |amount: &Number| amount.checked_div(most).as_ref().map_or(0.0, to_f64);
    let mut picture = Picture::new(270.0, caption);
    let plot = Plot::new(&picture, -0.6..castles.len() as f64 - 0.4, 0.0..1.0);
    for (bar, &castle) in castles.iter().enumerate() {
        let (left, right) = (bar as f64 - 0.36, bar as f64 + 0.36);
        let (loot, all) = (share(&raid.loot(castle)), share(&gold[castle]));
        picture.rect(plot.at(left, 0.0), plot.at(right, loot), Ink::First, 0.85);
        picture.rect(plot.at(left, loot), plot.at(right, all), Ink::Second, 0.35);
    }

    let numbered = (0..castles.len()).step_by(castles.len().div_ceil(15)).filter(|_| !sampled);
    let name = if sampled { "Castles, by gold" } else { "Castle" };
    plot.x_axis(&mut picture, name, numbered.map(|bar| (bar as f64, (bar + 1).to_string())).collect());
    let amounts = marks(&(0.0..to_f64(most)), 0.0).into_iter().map(|(amount, text)| (amount / to_f64(most), text));
    plot.y_axis(&mut picture, "Gold", amounts.collect());

    let (left, right) = (plot.at(plot.xs.start, share(value)), plot.at(plot.xs.end, share(value)));
    picture.line([left, right], Ink::Text, Stroke::Dashed);
    let text = format!("value {}", Page::new(String::new(), Style::default()).both(value));
    picture.label((left.0 + 6.0, left.1 - 10.0), Anchor::Start, Ink::Text, text);
    picture.legend(&[(Ink::First, 0.85, "Expected loot"), (Ink::Second, 0.35, "Gold that the guard saves")]);
    picture
}
