//! The value of the raid in doubles.

#[derive(Default)]
pub struct RoughLevel {
    pub value: f64,
    /// Castles with at least this much gold are raided.
    pub poorest: f64,
    pub reciprocals: f64,
}

/// Any set of castles bounds the value from below, and castles under the bound can be dropped.
pub fn rough_level(gold: &[f64], guarded: usize) -> RoughLevel {
    let most = gold.iter().fold(0.0, |most, &gold| if gold > most { gold } else { most });
    // The first bound, from the castles near the top, spares copying those that it rules out.
    let near_top = level_of(&at_least(gold, most * 0.96), guarded, most);
    let mut level = RoughLevel { poorest: near_top.value.max(f64::MIN_POSITIVE), ..near_top };
    let mut live = at_least(gold, level.poorest);
    loop {
        level = RoughLevel { poorest: level.poorest, ..level_of(&live, guarded, most) };
        let count = live.len();
        live.retain(|&gold| gold >= level.value);
        if live.len() == count || live.is_empty() {
            return level;
        }
        level.poorest = level.value;
    }
}

fn at_least(gold: &[f64], least: f64) -> Vec<f64> {
    gold.iter().copied().filter(|&gold| gold >= least).collect()
}

fn level_of(gold: &[f64], guarded: usize, most: f64) -> RoughLevel {
    let reciprocals: f64 = gold.iter().map(|gold| gold.recip()).sum();
    let value = if gold.len() > guarded { ((gold.len() - guarded) as f64 / reciprocals).min(most) } else { 0.0 };
    RoughLevel { value, poorest: 0.0, reciprocals }
}
