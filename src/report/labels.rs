//! The width of a picture's labels, and how long ones are shortened so that they still tell things apart.

use std::collections::HashMap;

use unicode_width::UnicodeWidthChar;

use super::grid::GAP;
use super::printable::printable;

/// The width of an average character of a label.
pub const CHARACTER: f64 = 6.6;
/// The width of a broad one, such as the dots that end a cut label.
const WIDEST: f64 = 12.0;

/// A way to shorten a label to a width.
type Cut<'a> = &'a dyn Fn(&str, f64) -> String;

/// The text, cut to fit a label of this width. Its first character always stays.
pub fn fit(text: &str, width: f64) -> String {
    let text = printable(text);
    let count_within = |room: f64| {
        let ends = text.chars().scan(0.0, |end, character| {
            *end += advance(character);
            Some(*end)
        });
        ends.take_while(|&end| end <= room).count()
    };
    match text.chars().nth(count_within(width).max(2)) {
        None => text.into_owned(),
        Some(_) => text.chars().take(count_within(width - WIDEST).max(1)).collect::<String>() + GAP,
    }
}

/// The reader's browser picks the font, so this is an estimate.
pub fn width_of(text: &str) -> f64 {
    printable(text).chars().map(advance).sum()
}

fn advance(character: char) -> f64 {
    match character {
        'm' | 'w' | 'M' | 'W' | '%' | '@' | '<' | '>' | '#' | '&' | '=' | '^' | '~' => WIDEST,
        _ if character.width() == Some(2) => WIDEST,
        _ if character.is_uppercase() => 1.3 * CHARACTER,
        _ => CHARACTER,
    }
}

/// Each label cut to its width, so that no two come out alike unless they were.
pub fn fit_each(labels: &[(&str, f64)]) -> Vec<String> {
    // A label's rivals begin as it does. It is shown from where the first of them parts from it, or else the last.
    let from_parting = |label: &str, width: f64, is_last: bool| {
        let parting = |other: &str| label.char_indices().zip(other.chars()).find(|((_, a), b)| a != b).map(|it| it.0.0);
        let start = fit(label, width);
        let rivals = labels.iter().filter(|(other, _)| other.starts_with(start.trim_end_matches(GAP)));
        let partings = rivals.filter_map(|(other, _)| parting(other));
        let at = if is_last { partings.max() } else { partings.min() }.unwrap_or(0);
        let word = label[..at].trim_end_matches(|it: char| it.is_alphanumeric() || it == '=').len();
        fit(&format!("{}{}", if word > 0 { GAP } else { "" }, &label[word..]), width)
    };
    let numbered = |label: &str, width: f64| {
        let earlier = labels.iter().take_while(|(other, _)| *other != label);
        let number = format!("#{}", earlier.filter(|&&(other, room)| !fits(other, room)).count() + 1);
        let start = fit(label, width - width_of(&number));
        if width_of(&start) + width_of(&number) <= width { start + &number } else { number }
    };
    let cut_by = |cut: Cut| -> Vec<String> {
        let each =
            |&(label, width): &(&str, f64)| if fits(label, width) { fit(label, width) } else { cut(label, width) };
        labels.iter().map(each).collect()
    };
    let are_apart = |cut: &Vec<String>| {
        let mut meanings = HashMap::new();
        cut.iter().zip(labels).all(|(cut, (label, _))| meanings.entry(cut).or_insert(label) == &label)
    };
    let ways: [Cut; 4] = [&fit, &without_middle, &|label, width| from_parting(label, width, false), &|label, width| {
        from_parting(label, width, true)
    }];
    ways.into_iter().map(cut_by).find(are_apart).unwrap_or_else(|| cut_by(&numbered))
}

/// The same for labels of one width.
pub fn fit_all(labels: impl IntoIterator<Item = impl AsRef<str>>, width: f64) -> Vec<String> {
    let labels: Vec<_> = labels.into_iter().collect();
    fit_each(&Vec::from_iter(labels.iter().map(|label| (label.as_ref(), width))))
}

fn fits(label: &str, width: f64) -> bool {
    fit(label, width) == printable(label)
}

fn without_middle(label: &str, width: f64) -> String {
    let start = fit(label, (width + width_of(GAP)) / 2.0);
    let backwards: String = printable(label).chars().rev().collect();
    let end = fit(&backwards, width - width_of(&start) + width_of(GAP));
    start.chars().chain(end.trim_end_matches(GAP).chars().rev()).collect()
}

/// Splits `Turn(who=0, total=5)` into `Turn(0, 5)` and `Turn(who, total)`. `None` for a label of any other form.
pub fn values_and_fields(label: &str) -> Option<[String; 2]> {
    let (name, inner) = label.strip_suffix(')')?.split_once('(')?;
    let (mut depth, mut is_quoted) = (0_i64, false);
    let parts = inner.split(|character| {
        is_quoted ^= character == '"';
        depth += i64::from(!is_quoted) * (i64::from("([{".contains(character)) - i64::from(")]}".contains(character)));
        character == ',' && depth == 0 && !is_quoted
    });
    let is_name = |text: &str| text.chars().all(|it| it.is_alphanumeric() || it == '_');
    let pairs = parts.map(|part| part.trim().split_once('=').filter(|(field, _)| is_name(field)));
    let (fields, values): (Vec<&str>, Vec<&str>) = pairs.collect::<Option<_>>().filter(|_| is_name(name))?;
    Some([values, fields].map(|list| format!("{name}({})", list.join(", "))))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn cut_labels_stay_apart_and_within_their_width() {
        let families: [&[&str]; 4] = [
            &["Cooperate at once", "Defect at once"],
            &["Raise the price by 10", "Raise the price by 20"],
            &["Attack at the north gate at dawn", "Attack at the south gate at dawn"],
            &["aaaaaaaaaaaaaXaaaaaaaaaaaaa", "aaaaaaaaaaaaaYaaaaaaaaaaaaa", "aaaaaaaaaaaaaaaaaaaaaaaaaaaaa"],
        ];
        for (labels, width) in families.into_iter().flat_map(|labels| [30.0, 60.0, 90.0].map(|it| (labels, it))) {
            let cut = fit_all(labels, width);
            assert_eq!(cut.iter().collect::<HashSet<_>>().len(), labels.len(), "{cut:?}");
            assert!(cut.iter().all(|label| width_of(label) <= width), "{cut:?} in {width}");
        }
        assert!(fit_all(families[2], 90.0)[1].contains("south"));
        assert_eq!(fit_all(["Up", "Up"], 30.0), ["Up", "Up"]);
    }

    #[test]
    fn a_named_tuple_is_split_at_its_own_commas() {
        let split = values_and_fields(r#"Deal(hands=(0, 1), bets="a,b=")"#).unwrap();
        assert_eq!(split, [r#"Deal((0, 1), "a,b=")"#, "Deal(hands, bets)"]);
        assert_eq!(values_and_fields("raise (by 2)"), None);
    }
}
