//! CSV that could be misread is refused, at its line and cell.

use equiproof::Format;

use crate::readers::{as_format, assert_refused};

#[track_caller]
fn assert_all_refused(cases: &[(&str, &str)]) {
    for (text, reason) in cases {
        assert_refused(text, &as_format(Format::Csv), reason);
    }
}

#[test]
fn a_word_among_the_numbers_never_becomes_a_label() {
    assert_all_refused(&[
        ("x,2\n3,4\n", "line 1, cell 1: \"x\" is not a number: this could be the corner"),
        ("1,x\n3,4\n", "line 1, cell 2: \"x\" is not a number"),
        ("1,2\nx,4\n", "line 2, cell 1: \"x\" is not a number"),
        ("1,2\r\n\r\n3,x\r\n", "line 3, cell 2: \"x\" is not a number"),
        ("1,2\r\r3,x\r", "line 3, cell 2"),
        ("1,2\nx,y\n3,4\n", "line 2, cell 1"),
        ("a,b\nx,2\n3,4\n", "line 3, cell 1: this row starts with \"3\", but line 2 with the word \"x\""),
        (",a,b\nU,x,y\nD,1,2\n", "line 2 has no numbers, and line 1 already names the columns"),
        ("NaN,NaN\n1,2\n", "line 1, cell 1: \"NaN\" is not a number"),
        ("#DIV/0!,2\n#DIV/0!,4\n", "line 1, cell 1"),
        ("5%,2\n7%,4\n", "line 1, cell 2: \"2\" and \"5%\" differ in their unit"),
        ("(5),2\n(7),4\n", "line 1, cell 1: \"(5)\" is not a number"),
        ("1,2\n3,1/0\n", "line 2, cell 2: \"1/0\" has a zero denominator"),
        ("1;2,5\n3;x\n", "line 2, cell 2: \"x\" is not a number"),
        ("1,2\n3,\"4\n5,6\n", "line 2, cell 2"),
    ]);
}

#[test]
fn ragged_and_empty_tables() {
    assert_all_refused(&[
        ("1,2,3\n4,5\n", "line 2, cell 3: the row has 2 cells, but line 1 has 3"),
        ("1,2\n3,4,5\n", "line 2, cell 3: the row has 3 cells, but line 1 has 2"),
        ("1\n3,4\n", "line 2, cell 2: the row has 2 cells"),
        ("U,1\nD,3,4\n", "line 2, cell 3: the row has 3 cells"),
        ("1,,3\n4,5,6\n", "line 1, cell 2: the cell is empty"),
        ("1\t\t2\n3\t4\t\n", "line 1, cell 2: the cell is empty"),
        (",2,3\n4,5,6\n7,8,9\n", "line 1, cell 1: the cell is empty: this could be the corner"),
        ("a,b\n,2\n3,4\n", "line 2, cell 1: the cell is empty"),
        (",1,2\n,3,4\n5,6,7\n", "line 3, cell 1: \"5\" stands in a column that is empty on line 1"),
        (",a,b,c\nU,1,2\n", "line 2 has 3 cells, but the labels on line 1 have 4"),
        (",a,b\n", "the table is empty"),
        (",,\n,,\n", "the table is empty"),
    ]);
}

#[test]
fn a_comma_that_could_mean_two_things() {
    assert_all_refused(&[
        ("1,5;2,5\n3,5;4,5\n", "could be two payoffs (--cells pairs), or one decimal (--cells decimal-commas)"),
        ("1,5\t2,5\n", "line 1, cell 1: \"1,5\" has a comma: this could be two payoffs"),
        ("3;3,0;5\n5;0,1;1\n", "could be pairs with commas between them (--cells pairs), or numbers"),
        ("2,\"1,5\"\n", "line 1, cell 2: \"1,5\" has a comma, but other cells hold one number"),
        ("\"1,5\",2\n", "line 1, cell 2: \"2\" is not a pair"),
        ("1,200\t5\n", "line 1, cell 1: \"1,200\" has a comma: this could be a number with a thousands mark"),
        ("\"1,200\",\"3,500\"\n", "could be a number with a thousands mark"),
        ("1.200;2,5\n", "line 1, cell 2: \"2,5\" has a comma"),
        ("2,5;1.200,5\n", "could be two payoffs (--cells pairs), or one decimal"),
        ("2,5;1.200\n", "has a point, but the table has decimal commas"),
        ("1,(2, 3)\n", "is a pair, but other cells hold one number"),
        ("(1,2),(3,4)\n(1,2),(1,2,3)\n(5,6),(7,8)", "line 2, cell 2: \"(1,2,3)\" is not a pair of payoffs"),
    ]);
}

#[test]
fn sums_are_not_strategies() {
    assert_all_refused(&[
        (",L,R\nU,1,2\nD,3,4\nTotal,4,6\n", "line 4, cell 1: \"Total\" looks like a sum"),
        (",L,R,SUM\nU,1,2,3\n", "line 1, cell 4: \"SUM\" looks like a sum"),
    ]);
}
