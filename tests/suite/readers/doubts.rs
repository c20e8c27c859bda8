//! Tables that could be taken for another game: each is read rightly, or refused with the flag that settles it.

use equiproof::{Cells, Format, Labels, Layout, ReadOptions, Reading};

use crate::readers::{assert_refused, table};

const DILEMMA: &str = "3 0 / 5 1 | 3 5 / 0 1";

fn plain() -> ReadOptions {
    ReadOptions::default()
}

#[test]
fn both_players_payoffs_in_one_grid() {
    let (stacked, beside) = ((Layout::Stacked, "--layout stacked"), (Layout::SideBySide, "--layout side-by-side"));
    let (columns, rows) =
        ((Layout::PairedColumns, "--layout paired-columns"), (Layout::PairedRows, "--layout paired-rows"));
    for (text, (layout, flag), names) in [
        ("3,0\r\n5,1\r\n,\r\n3,5\r\n0,1\r\n", stacked, ""),
        ("# A\n3;0\n5;1\n# B\n3;5\n0;1\n", stacked, ""),
        ("3,0\n5,1\n---\n3,5\n0,1\n", stacked, ""),
        ("C,3,0\nD,5,1\nC,3,5\nD,0,1\n", stacked, "C D | "),
        ("Rose\n,L,R\nC,3,0\nD,5,1\n\nColin\n,L,R\nC,3,5\nD,0,1\n", stacked, "C D | L R"),
        (",L,R,L,R\nC,3,0,3,5\nD,5,1,0,1\n", beside, "C D | L R"),
        ("3 0    3 5\n5 1    0 1\n", beside, ""),
        ("3 3    0 5\n5 0    1 1\n", columns, ""),
        ("3,3, 0,5\n5,0, 1,1\n", columns, ""),
        ("C;3;0;  3;5\nD;5;1;  0;1\n", beside, "C D | "),
        ("\\begin{tabular}{r@{,}l r@{,}l} 3&3&0&5 \\\\ 5&0&1&1 \\end{tabular}", columns, ""),
        ("\\begin{array}{cc|cc} 3&0&3&5 \\\\ 5&1&0&1 \\end{array}", beside, ""),
        (",L,L,R,R\nC,3,3,0,5\nD,5,0,1,1\n", columns, "C D | L R"),
        (",,L,,R\nC,3,3,0,5\nD,5,0,1,1\n", columns, "C D | L R"),
        (",L,R\nC,3,3,0,5\nD,5,0,1,1\n", columns, "C D | L R"),
        ("L,,R,\n\n3,3,0,5\n5,0,1,1\n", columns, " | L R"),
        (",L,,R,\n,P1,P2,P1,P2\nC,3,3,0,5\nD,5,0,1,1\n", columns, "C D | L R"),
        (",L (row),L (col),R (row),R (col)\nC,3,3,0,5\nD,5,0,1,1\n", columns, "C D | L R"),
        (",L,R\nC,3,0\n,3,5\nD,5,1\n,0,1\n", rows, "C D | L R"),
    ] {
        assert_refused(text, &plain(), flag);
        let table = table(text, &plain().layout(layout));
        assert_eq!((table.numbers().as_str(), table.names().as_str()), (DILEMMA, names), "{text:?}");
    }
    let stacked = plain().layout(Layout::Stacked);
    assert_refused(
        ",L,R\nU,3,0\nD,5,1\n\n,U,D\nL,3,0\nR,5,1\n",
        &stacked,
        "the second matrix has \"D\" where the first has \"R\"",
    );
    assert_refused("U,3,0\nD,5,1\n\nD,0,1\nU,3,5\n", &stacked, "the second matrix has \"D\" where the first has \"U\"");
    assert_refused("1,2\n\n3,4\n5,6\n7,8\n", &stacked, "a matrix ends after 1 of the 4 rows");
    assert_refused("1,2\n3,4\n5,6\n", &stacked, "the 3 rows of payoffs cannot be shared");
}

#[test]
fn marks_that_could_mean_something_else() {
    for (text, flag, cells, numbers) in [
        ("3/3,0/5\n5/0,1/1\n", "--cells pairs", Cells::Pairs, DILEMMA),
        ("3|3,0|5\n5|0,1|1\n", "--cells pairs", Cells::Pairs, DILEMMA),
        ("[3, -1]\n[-2, 1]\n", "put [ and ] around all the rows", Cells::Pairs, "3 / -2 | -1 / 1"),
        ("\\begin{matrix} 3{,}3 & 0{,}5 \\\\ 5{,}0 & 1{,}1 \\end{matrix}", "--cells pairs", Cells::Pairs, DILEMMA),
        ("1.200;900\n50;2.500\n", "--cells numbers", Cells::Numbers, "6/5 900 / 50 5/2"),
        ("1,000,5\n2,050,7\n", "thousands mark", Cells::Numbers, "1 0 5 / 2 50 7"),
    ] {
        assert_refused(text, &plain(), flag);
        assert_eq!(table(text, &plain().cells(cells)).numbers(), numbers, "{text:?}");
    }
    assert_refused("2-Jan,3-Jan\n1,2\n3,4\n", &plain(), "\"2-Jan\" is a date");
    assert_refused("≈3,1\n≈2,0\n", &plain(), "\"≈3\" is not a number");
    assert_refused("3*,1*\n2,0\n", &plain(), "\"3*\" is not a number");
    assert_refused("=1/2,=1/3\n2,0\n", &plain(), "\"=1/2\" is not a number");
}

#[test]
fn rows_and_columns_that_may_be_no_strategies() {
    for (text, reason, labels, numbers) in [
        ("bid,a,b,c\n1,5,6,7\n2,8,9,0\n3,4,4,4\n", "first column could number", Labels::Both, "5 6 7 / 8 9 0 / 4 4 4"),
        ("1. 3 -1\n2. -2 1\n", "first column could number", Labels::Rows, "3 -1 / -2 1"),
        ("#,L,R\n1,5,6\n2,7,8\n", "(--labels both) or be payoffs (--labels columns)", Labels::Both, "5 6 / 7 8"),
        ("Strategy,1,2\nU,5,6\nD,7,8\n", "first row could number", Labels::Both, "5 6 / 7 8"),
        (
            "0,1,2\n5,6,7\n8,9,0\n4,4,4\n",
            "(--labels columns) or be payoffs (--labels none)",
            Labels::Columns,
            "5 6 7 / 8 9 0 / 4 4 4",
        ),
        (
            "1,1,3\n1,2,0\n2,1,5\n2,2,1\n",
            "each line could give a row, a column",
            Labels::None,
            "1 1 3 / 1 2 0 / 2 1 5 / 2 2 1",
        ),
        (",L,R,Row min\nU,5,2,2\nD,1,4,1\n", "looks like the least or the greatest", Labels::Both, "5 2 2 / 1 4 1"),
        (",L,R\nU,5,2\nD,1,4\nAverage,3,3\n", "looks like an average", Labels::Both, "5 2 / 1 4 / 3 3"),
        (",L,R\nU,5,2\nD,1,4\nProbability,1/3,2/3\n", "a list of probabilities", Labels::Both, "5 2 / 1 4 / 1/3 2/3"),
        ("T,1,0\n//M,5,5\nB,0,1\n", "commented out", Labels::Rows, "1 0 / 5 5 / 0 1"),
        ("T,1,0\n#M,5,5\nB,0,1\n", "commented out", Labels::Rows, "1 0 / 5 5 / 0 1"),
        (",Player 1,Player 2\nCC,3,3\nCD,0,5\n", "could be the players", Labels::Both, "3 3 / 0 5"),
        ("Ann's payoff,3,0,5,1\nBob's payoff,3,5,0,1\n", "could be the players", Labels::Rows, "3 0 5 1 / 3 5 0 1"),
        ("Row 1 3 4\nRow 2 5 6\n", "every row is called \"Row\"", Labels::Rows, "1 3 4 / 2 5 6"),
    ] {
        assert_refused(text, &plain(), reason);
        assert_eq!(table(text, &plain().labels(labels)).numbers(), numbers, "{text:?}");
    }
}

#[test]
fn tables_that_only_resemble_those_are_read() {
    for (text, numbers) in [
        ("1/6,2/6\n3/6,4/6\n", "1/6 1/3 / 1/2 2/3"),
        ("1/2,1/3\n1/4,1/5\n", "1/2 1/3 / 1/4 1/5"),
        ("a,1,2\nb,3,4\n\nc,5,6\nd,7,8\n", "1 2 / 3 4 / 5 6 / 7 8"),
        ("1,2\n\n3,4\n\n5,6\n\n7,8\n", "1 2 / 3 4 / 5 6 / 7 8"),
        ("1,2\n3,4\n# 0,0\n5,6\n7,8\n", "1 2 / 3 4 / 5 6 / 7 8"),
        ("# 5,5\n1,0\n# no, \"not this\n0,1\n", "1 0 / 0 1"),
        ("# 1,1,0\n# 2,0,1\n", "1 0 / 0 1"),
        ("# of guards,1,2\n1,5,6\n2,7,8\n", "5 6 / 7 8"),
        (",Min,Mid,Max\nU,1,5,2\nD,3,0,4\n", "1 5 2 / 3 0 4"),
        ("0,1,2\n1,0,1\n2,1,0\n", "0 1 2 / 1 0 1 / 2 1 0"),
        (" 3 -1  2 -4\n 1 -2  3 -1\n", "3 -1 2 -4 / 1 -2 3 -1"),
        (" 3,-1, 2,-4\n 1,-2, 3,-1\n", "3 -1 2 -4 / 1 -2 3 -1"),
        ("Raids, or so\n\n5,2,3,4\n", "5 2 3 4"),
        ("3 1\n0 2\n", "3 1 / 0 2"),
        (",Player 2: L,Player 2: R\nPlayer 1: U,3,1\nPlayer 1: D,0,2\n", "3 1 / 0 2"),
        ("Row 1  3  4\nRow 2  5  6\n", "3 4 / 5 6"),
        ("          Dive left  Stay\nShoot left    1    2\nLob    3    4\n", "1 2 / 3 4"),
        ("   L  R\n0  3 -1\n1 -2  1\n", "3 -1 / -2 1"),
        ("–3,**1**\n$2$,—4\n", "-3 1 / 2 -4"),
        ("5 , 1 1 , 2\n0 , 0 –3 , 4\n", "5 1 / 0 -3 | 1 2 / 0 4"),
        ("3, 3    0, 5\n5, 0    1, 1\n", DILEMMA),
    ] {
        assert_eq!(table(text, &plain()).numbers(), numbers, "{text:?}");
    }
}

#[test]
fn rows_below_a_gap_are_pointed_out() {
    let reading = Reading::of_text("3,-1\n-2,1\n\n0.43,0.57\n", &plain()).unwrap();
    assert!(reading.description().ends_with("; the table goes on after the gap above line 4"), "{reading:?}");
}

#[test]
fn counts_at_the_top() {
    let contest = plain().format(Format::of_path("1.in"));
    for text in ["1 2\n3 4\n5 6\n", "2 2\n3 0\n5 1\n3 5\n0 1\n", "1 1 3 4"] {
        assert_refused(text, &plain(), "lrsnash's format (--input-format lrs), or payoffs");
    }
    assert_refused("2 2\n3 0\n5 1\n", &plain(), "(--input-format contest)");
    assert_eq!(table("2 2\n3 0\n5 1\n", &contest).numbers(), "3 0 / 5 1");
    assert_eq!(table("2 3\n3 0 1\n5 1 2\n", &plain()).numbers(), "3 0 1 / 5 1 2");
    assert_eq!(table("2 2\n3 0\n5 1\n3 5\n0 1\n", &contest).numbers(), DILEMMA);
    assert_eq!(table("2 2\n3 0\n5 1\n\n3 5\n0 1\n", &plain()).numbers(), DILEMMA);
    assert_eq!(table("2 2\n\n3 0\n5 1\n\n3 5\n0 1\n", &plain()).numbers(), DILEMMA);
}
