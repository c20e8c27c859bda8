//! The triangle of splits and, for a large crew, what each proposer keeps.

use num_traits::ToPrimitive;

use crate::kernel::argument::Split;
use crate::kernel::check::pirates::Facts;
use crate::kernel::game::pirates::Ties;
use crate::kernel::number::Number;
use crate::kernel::verified::Checked;
use crate::report::picture::{Anchor, CHARACTER, Ink, Picture, WIDTH};
use crate::report::plot::{Plot, marks};

const MOST_CREWS: usize = 12;
/// Longer numbers of coins are rounded, rather than make the cells wider still.
const MOST_DIGITS: usize = 6;
/// A digit is wider than the average character.
const DIGIT: f64 = CHARACTER * 1.16;
const PADDING: f64 = 4.0;
/// The plot of a larger game has at most this many columns.
const MOST_COLUMNS: usize = 200;
const LEFT: f64 = 52.0;
const ROOM: f64 = WIDTH - LEFT - 8.0;
const TOP: f64 = 44.0;
const ROW: f64 = 26.0;

/// How a cell is filled, and what the legend calls that.
type Role = (Ink, f64, &'static str);
const PROPOSER: Role = (Ink::First, 0.4, "Proposer");
const BOUGHT: Role = (Ink::Third, 0.4, "Vote bought");
const FREE: Role = (Ink::Third, 0.2, "Free vote");
const TIED: Role = (Ink::Second, 0.4, "May be bought");
const UNPAID: Role = (Ink::Faint, 0.12, "Not bought");
const OVERBOARD: Role = (Ink::Alert, 0.45, "Overboard");

pub fn draw(split: &Checked<Split>) -> Picture {
    let count = split.count();
    let digits = split.game().coins.to_string().len().min(MOST_DIGITS).max(count.to_string().len());
    let shown = count.min(MOST_CREWS).min((ROOM / (digits as f64 * DIGIT + PADDING)) as usize);
    let mut caption = String::from(
        "Each row is the split if that many pirates are left. Its proposer buys the votes of those who fare worst in \
         the row above, or goes overboard if they cost too much.",
    );
    if shown < count {
        caption += &format!(" The triangle has the first {shown} crews, and the plot below it has all {count}.");
    }
    let mut picture = Picture::new(TOP + ROW * shown as f64 + 8.0, caption);
    let width = (ROOM / shown as f64).min(84.0);
    let left_of = |column: usize| LEFT + width * column as f64;

    picture.label((left_of(shown) - width * shown as f64 / 2.0, 12.0), Anchor::Middle, Ink::Faint, "Pirate");
    picture.label((LEFT - 4.0, TOP - 12.0), Anchor::End, Ink::Faint, "Aboard");
    for column in 0..shown {
        let pirate = (split.proposer(shown) + column).to_string();
        picture.label((left_of(column) + width / 2.0, TOP - 12.0), Anchor::Middle, Ink::Text, pirate);
    }

    let (mut roles, mut row) = (Vec::new(), Vec::new());
    for crew in 1..=shown {
        let (facts, top) = (split.facts_of(crew), TOP + ROW * (crew - 1) as f64);
        picture.label((LEFT - 12.0, top + ROW / 2.0), Anchor::End, Ink::Text, crew.to_string());
        match facts.survivors == crew {
            true => row = (0..crew).map(|place| role_of(&facts, place, split.game().ties)).collect(),
            false => row.insert(0, OVERBOARD),
        }
        for (place, (share, &role)) in facts.shares.iter().zip(&row).enumerate() {
            let left = left_of(shown - crew + place);
            picture.rect((left + 1.0, top + 1.0), (left + width - 1.0, top + ROW - 1.0), role.0, role.1);
            let text = share.as_ref().map_or("X".into(), |share| within(share, width));
            picture.label((left + width / 2.0, top + ROW / 2.0), Anchor::Middle, Ink::Text, text);
            roles.push(role);
        }
    }
    if shown < count && plot_keeps(&mut picture, split) {
        roles.push(OVERBOARD);
    }
    let used = [PROPOSER, BOUGHT, FREE, TIED, UNPAID, OVERBOARD].into_iter().filter(|role| roles.contains(role));
    picture.legend(&used.collect::<Vec<_>>());
    picture
}

/// The part that a pirate plays in an offer that passes.
fn role_of(facts: &Facts, place: usize, ties: Ties) -> Role {
    let (round, price) = (facts.rounds[facts.survivors - 1], facts.prices[place]);
    match ties {
        _ if place == 0 => PROPOSER,
        _ if price == 0 => FREE,
        Ties::Random | Ties::Cautious if price == round.cutoff && !round.is_unique() => TIED,
        _ if facts.shares[place] >= Some(price.into()) => BOUGHT,
        _ => UNPAID,
    }
}

/// The exact share if it fits a cell of this width, or else the longest approximation that does.
fn within(share: &Number, width: f64) -> String {
    let value = share.to_rational().to_f64().unwrap_or_default();
    let shortest = format!("≈{value:.0e}");
    [share.to_string(), format!("≈{value:.1}"), format!("≈{value:.0}"), format!("≈{value:.2e}")]
        .into_iter()
        .find(|text| text.chars().count() as f64 * DIGIT + PADDING <= width)
        .unwrap_or(shortest)
}

/// Adds the plot under the triangle, and says whether it shows a proposer overboard.
fn plot_keeps(picture: &mut Picture, split: &Checked<Split>) -> bool {
    let keeps = &split.evidence().keeps;
    let top = picture.height + 34.0;
    picture.height += 200.0;
    let plot = Plot::new(picture, 0.5..keeps.len() as f64 + 0.5, 0.0..split.game().coins.max(1) as f64);
    let plot = Plot { top_left: (plot.top_left.0, top), ..plot };
    let per_column = keeps.len().div_ceil(MOST_COLUMNS);
    for (start, crews) in (0..).step_by(per_column).zip(keeps.chunks(per_column)) {
        let (left, right) = (start as f64 + 0.5, (start + crews.len()) as f64 + 0.5);
        let drowned = crews.iter().filter(|keeps| keeps.is_none()).count() as f64 / crews.len() as f64;
        if drowned > 0.0 {
            picture.rect(plot.at(left, 0.0), plot.at(right, plot.ys.end), OVERBOARD.0, OVERBOARD.1 * drowned);
        }
        if let Some(&most) = crews.iter().flatten().max() {
            picture.dot(plot.at((left + right) / 2.0, most as f64), 2.0, PROPOSER.0);
        }
    }
    plot.x_axis(picture, "Pirates aboard", marks(&plot.xs, 1.0));
    plot.y_axis(picture, "The proposer keeps", marks(&plot.ys, 1.0));
    keeps.contains(&None)
}
