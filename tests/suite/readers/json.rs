//! Tables in JSON.

use equiproof::Format;

use crate::readers::{as_format, assert_refused, table};

#[test]
fn numbers_never_pass_through_a_double() {
    let text = r#"{"kind": "matrix", "payoffs": [[0.1, "2/7"], [123456789012345678901234567890, -1e-3]]}"#;
    assert_eq!(table(text, &as_format(Format::Json)).numbers(), "1/10 2/7 / 123456789012345678901234567890 -1/1000");
}

#[test]
fn both_players_payoffs_come_as_two_matrices_or_as_pairs() {
    for payoffs in [
        r#""row_payoffs": [[1, 2], [3, 4]], "column_payoffs": [[5, 6], [7, 8]]"#,
        r#""cells": [[[1, 5], [2, 6]], [[3, 7], [4, 8]]]"#,
    ] {
        let names = r#""title": "T", "players": ["Rose", "Colin"], "labels": [["U", "D"], ["L", "R"]]"#;
        let table = table(&format!(r#"{{"kind": "bimatrix", {payoffs}, {names}}}"#), &as_format(Format::Json));
        assert_eq!((table.numbers().as_str(), table.names().as_str()), ("1 2 / 3 4 | 5 6 / 7 8", "U D | L R"));
        assert_eq!((table.title.as_str(), table.players.len()), ("T", 2));
    }
}

#[test]
fn a_table_takes_the_fields_of_two_players_and_names_its_own_faults() {
    let text = |fields: &str| format!(r#"{{"kind": "table", {fields}}}"#);
    let two = text(r#""row_payoffs": [[1, 2]], "column_payoffs": [[3, 4]], "title": null"#);
    assert_eq!(table(&two, &as_format(Format::Json)).numbers(), "1 2 | 3 4");
    for (fields, reason) in [
        (r#""shape": [1, 1, 1], "payoffs": [[1], [2], [3]], "lables": []"#, "unknown field `lables`"),
        (r#""shape": [1, 1, 1], "payoffs": [[1], [2], [3]], "players": 3"#, "expected a sequence"),
    ] {
        assert_refused(&text(fields), &as_format(Format::Json), reason);
    }
}

#[test]
fn errors_say_why() {
    for (fields, reason) in [
        (r#""payoffs": [[1, 2], [3]]"#, "row 2 has 1 cells, but row 1 has 2"),
        (r#""payoffs": []"#, "the table is empty"),
        (r#""payoffs": [[1, null]]"#, "line 1, column 36: \"null\" is not a number"),
        (r#""payoffs": [[[1, 2], [3, 4]], [[5, 6], [7, 8]]]"#, "a payoff is a list here"),
        (r#""payoffs": [[1, 2]], "column_payoffs": [[1], [2]]"#, "write both by rows"),
        (r#""payoffs": [[1]], "labels": [["a", "b"], []]"#, "player 1 has 2 labels for 1 strategies"),
        (r#""payoffs": [[1]], "payoffs": [[2]]"#, "duplicate field"),
        (r#""payofs": [[1]]"#, "unknown field `payofs`"),
        (r#""title": "none""#, "give a zero-sum table as \"payoffs\""),
    ] {
        assert_refused(&format!(r#"{{"kind": "matrix", {fields}}}"#), &as_format(Format::Json), reason);
    }
    assert_refused(r#"{"kind": "bimatrix", "payoffs": [[1]]}"#, &as_format(Format::Json), "a bimatrix has two tables");
}
