//! A profile as bars: one for each decision, cut into its actions' probabilities.

use super::cast::Cast;
use crate::report::picture::{Anchor, INKS, Ink, Picture, WIDTH, fit, width_of};

const MOST_BARS: usize = 20;
const PITCH: f64 = 26.0;
const LEFT: f64 = 130.0;

/// `mixes` has the probabilities of each decision of the cast.
pub fn bars(cast: &Cast, mixes: &[Vec<f64>], what: &str) -> Picture {
    let count = mixes.len().min(MOST_BARS);
    let mut caption = format!("{what}: each bar is cut in proportion to the probabilities of the choices.");
    if count < mixes.len() {
        caption += &format!(" These are the first {count} of {}.", mixes.len());
    }
    let mut picture = Picture::new(PITCH * count as f64 + 16.0, caption);
    for (row, (decision, mix)) in cast.decisions.iter().zip(mixes).take(count).enumerate() {
        let (middle, mut left) = (8.0 + PITCH * (row as f64 + 0.5), LEFT);
        picture.label((LEFT - 8.0, middle), Anchor::End, Ink::Text, fit(&decision.name, LEFT - 16.0));
        let played = decision.actions.iter().zip(mix).filter(|(_, probability)| **probability > 0.0);
        for (index, (action, probability)) in played.enumerate() {
            let (width, ink) = (probability * (WIDTH - 12.0 - LEFT), INKS[decision.player % INKS.len()]);
            picture.rect((left, middle - 10.0), (left + width, middle + 10.0), ink, [0.4, 0.18][index % 2]);
            let label = [format!("{action} {probability:.2}"), fit(action, width - 6.0)];
            if let Some(label) = label.into_iter().find(|label| width_of(label) <= width - 6.0) {
                picture.label((left + width / 2.0, middle), Anchor::Middle, Ink::Text, label);
            }
            left += width;
        }
    }
    picture
}
