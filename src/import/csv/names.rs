//! The names in a sheet: the players' in its corner, and the apostrophe that keeps a label from being a formula.

use crate::kernel::game::table::Table;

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

/// Whether there are row labels, and none has swallowed a payoff, as `Up -1` would have. `Row 1` and `Row 2` have not.
pub fn hold_no_payoffs(table: &Table) -> bool {
    let Some(labels) = table.labels.first().filter(|labels| !labels.is_empty()) else { return false };
    fn stem(label: &str) -> Option<&str> {
        label.rsplit_once(' ').filter(|(_, last)| super::is_numeric(last)).map(|(stem, _)| stem)
    }
    labels.iter().all(|label| stem(label) == stem(&labels[0]))
}
