//! A profile as bars: one for each decision, cut into its actions' probabilities.

use super::cast::Cast;
use crate::report::labels::fit_each;
use crate::report::picture::{Anchor, INKS, Ink, Picture, WIDTH, fit_all, width_of};

const MOST_BARS: usize = 20;
const PITCH: f64 = 26.0;
const LEFT: f64 = 130.0;
const BAR: f64 = WIDTH - 12.0 - LEFT;
/// A narrower part of a bar has no label.
const NARROWEST: f64 = 13.0;

/// `mixes` has the probabilities of each decision of the cast.
pub fn bars(cast: &Cast, mixes: &[Vec<f64>], what: &str) -> Picture {
    let count = mixes.len().min(MOST_BARS);
    let mut caption = format!("{what}: each bar is cut in proportion to the probabilities of the choices.");
    if count < mixes.len() {
        caption += &format!(" These are the first {count} of {}.", mixes.len());
    }
    let mut picture = Picture::new(PITCH * count as f64 + 16.0, caption);
    let names = fit_all(cast.decisions.iter().take(count).map(|decision| &decision.name), LEFT - 16.0);
    for (row, (decision, mix)) in cast.decisions.iter().zip(mixes).take(count).enumerate() {
        let (middle, mut left) = (8.0 + PITCH * (row as f64 + 0.5), LEFT);
        picture.label((LEFT - 8.0, middle), Anchor::End, Ink::Text, &names[row]);
        let widths = decision.actions.iter().zip(mix).map(|(action, chance)| (action.as_str(), chance * BAR));
        let played: Vec<(&str, f64)> = widths.filter(|(_, width)| *width > 0.0).collect();
        let rooms = played.iter().filter(|it| it.1 >= NARROWEST).map(|&(action, width)| (action, width - 6.0));
        let mut cut = fit_each(&rooms.collect::<Vec<_>>()).into_iter();
        for (index, (action, width)) in played.into_iter().enumerate() {
            let ink = INKS[decision.player % INKS.len()];
            picture.rect((left, middle - 10.0), (left + width, middle + 10.0), ink, [0.4, 0.18][index % 2]);
            let short = if width >= NARROWEST { cut.next() } else { None };
            let mut labels = [format!("{action} ({:.2})", width / BAR)].into_iter().chain(short);
            if let Some(label) = labels.find(|label| width_of(label) <= width - 6.0) {
                picture.label((left + width / 2.0, middle), Anchor::Middle, Ink::Text, label);
            }
            left += width;
        }
    }
    picture
}
