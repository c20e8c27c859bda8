//! The input of lrsnash.

use equiproof::Format;

use crate::readers::{as_format, assert_refused, table};

#[test]
fn both_matrices_are_read_by_rows_and_decimals_are_exact() {
    for text in
        ["2 3\n\n1 2 3\n4 5 6\n\n1.5 -1/3 0\n7 8 9\n", "* a game\r\n2\t3\r\n1 2 3 4 5 6\r\n# Colin\r\n3/2 −1/3 0 7 8 9"]
    {
        assert_eq!(table(text, &as_format(Format::Lrs)).numbers(), "1 2 3 / 4 5 6 | 3/2 -1/3 0 / 7 8 9");
    }
}

#[test]
fn errors_say_where() {
    for (text, reason) in [
        ("1 2\n3 4\n5\n", "line 3, column 1: the file ends after 3 payoffs: lrsnash's format has two tables of 1 × 2"),
        ("1 1\n3\n4 5\n", "line 3, column 3: \"5\" comes after the last payoff"),
        ("1 1\n3\n x\n", "line 3, column 2: \"x\" is not a number"),
        ("2", "the file ends before the count of columns"),
        ("* only this", "the file ends before the count of rows"),
        ("1.5 2", "\"1.5\" is not a count of rows"),
        ("0 2", "a player has no strategy"),
        ("1000000000 1000000000\n1", "the table is too large"),
    ] {
        assert_refused(text, &as_format(Format::Lrs), reason);
    }
}
