//! The names in a table: their words, the players' in its corner, and the apostrophe that keeps one from being a formula.

/// The corner of a table whose players have no names.
pub const CORNER: &str = "Row\\Column";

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
