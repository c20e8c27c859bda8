//! The names in a table: their words, the players' in its corner, and the apostrophe that keeps one from being a
//! formula.

/// The corner of a table whose players have no names.
pub const CORNER: &str = "Row\\Column";
/// Words that mark a heading as that of payoffs.
pub const PAYOFFS: &str = "payoff payoffs utility profit revenue gain reward score points gets u pi π";
const TOTALS: &str = "total|totals|grand total|subtotal|sum|summe|gesamt|somme|suma|totale|итого|合计|合計|σ";
const STRATEGIES: &str = "strategy action option column up down left right top bottom in out yes no high low heads \
                          tails hawk dove cooperate defect call fold bet pass check raise enter stay accept reject d \
                          l r t s";

/// Whether a spreadsheet would run this text as a formula, or it looks as if it were guarded already.
/// An apostrophe alone is an empty label.
pub fn needs_guard(label: &str) -> bool {
    let bare = label.trim_start_matches('\'');
    bare.is_empty() || bare.trim_start().starts_with(['=', '+', '-', '@'])
}

pub fn unguarded(label: &str) -> String {
    label.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(label).into()
}

/// The two names in a corner such as `Ida \ Jon`, or none.
pub fn players(corner: &str) -> Vec<String> {
    let names: Vec<String> = unguarded(corner).split('\\').map(|name| name.trim().into()).collect();
    let are_names = names.len() == 2 && names.iter().all(|name| !name.is_empty()) && names.join("\\") != CORNER;
    if are_names { names } else { Vec::new() }
}

/// The one name that all of these cells hold, unless they are empty. A merged cell may be repeated.
pub fn only<'a>(cells: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let mut filled = cells.filter(|cell| !cell.is_empty());
    filled.next().filter(|first| super::cell::is_word(first) && filled.all(|other| other == *first))
}

/// The `Row` of `Row 1`, if the label ends in a number.
pub fn stem(label: &str) -> Option<&str> {
    label.rsplit_once(' ').filter(|(_, last)| super::cell::is_numeric(last)).map(|(stem, _)| stem)
}

/// The runs of letters and of digits in a name, in lower case: `uAnn` has `u` and `ann`.
pub fn words(name: &str) -> Vec<String> {
    let (mut words, mut last) = (Vec::<String>::new(), ' ');
    for letter in name.chars() {
        let goes_on = last.is_alphanumeric()
            && last.is_numeric() == letter.is_numeric()
            && !(last.is_lowercase() && letter.is_uppercase());
        match words.last_mut() {
            _ if !letter.is_alphanumeric() => {}
            Some(word) if goes_on => word.extend(letter.to_lowercase()),
            _ => words.push(letter.to_lowercase().collect()),
        }
        last = letter;
    }
    words
}

/// Whether the name has one of these words, which spaces part.
pub fn says(name: &str, any: &str) -> bool {
    words(name).iter().any(|word| any.split(' ').any(|it| it == word))
}

pub fn is_total(label: &str) -> bool {
    let plain = (label.len() < 32).then(|| words(label).join(" "));
    plain.is_some_and(|plain| TOTALS.split('|').any(|total| total == plain))
}

/// Whether these are numbers, or names that strategies often have and players do not.
pub fn are_strategies(names: &[&str]) -> bool {
    names.iter().all(|name| !super::cell::is_word(name) || says(name, STRATEGIES) || *name == "U")
}

/// The player, from 1, that a name such as `Firm 2`, `u2`, `Player II` or `Column` speaks of.
pub fn player_number(name: &str) -> Option<usize> {
    let ordinals = ["i first row", "ii second col column", "iii third", "iv fourth"];
    let ordinal = |word: &str| ordinals.iter().position(|it| it.split(' ').any(|it| it == word)).map(|at| at + 1);
    words(name).iter().find_map(|word| word.parse().ok().or_else(|| ordinal(word)))
}

/// The player whom each heading of payoffs speaks of, if each speaks of just one, and of another than the others do.
/// `uAnn`, `u_A` and `Ann gets` are Ann's, and `profit2` is that of `q2`.
pub fn owners(players: &[&str], payoffs: &[&str]) -> Option<Vec<usize>> {
    // A word that all the headings of a kind have tells nobody apart.
    let telling = |names: &[&str], name: &str| {
        let is_shared = |word: &String| names.len() > 1 && names.iter().all(|other| words(other).contains(word));
        words(name).into_iter().filter(|word| !is_shared(word) && !says(word, PAYOFFS)).collect::<Vec<_>>()
    };
    let owner = |payoff: &&str| {
        let said = telling(payoffs, payoff);
        let is_same = |own: &str, word: &str| own == word || word.strip_prefix('u') == Some(own);
        let is_short = |own: &str, word: &str| own.starts_with(word) && word.starts_with(char::is_alphabetic);
        [&is_same as &dyn Fn(&str, &str) -> bool, &is_short].into_iter().find_map(|fits| {
            let is_named =
                |&at: &usize| telling(players, players[at]).iter().any(|own| said.iter().any(|it| fits(own, it)));
            let named: Vec<usize> = (0..players.len()).filter(is_named).collect();
            named.first().copied().filter(|_| named.len() == 1)
        })
    };
    let owners: Vec<usize> = payoffs.iter().map(owner).collect::<Option<_>>()?;
    (0..owners.len()).all(|at| !owners[..at].contains(&owners[at])).then_some(owners)
}
