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
    assert_refused("=B1,1\n=B2,0\n", &plain(), "the formula \"=B1\" has no value that was computed");
}

#[test]
fn an_incomplete_pair_is_refused_at_its_cell() {
    for (text, reason) in [
        ("\tC\tD\nC\t3,3\t0,5\nD\t5,0\t1\n", "line 3, cell 3: \"1\" is one number"),
        ("2;4,1;3,3\n1,2;7,7;6,4\n", "line 1, cell 1: \"2\" is one number"),
        ("3,3 0,5\n5 1,1\n", "line 2, cell 1: \"5\" is one number"),
        ("3,3\t,5\n5,2\t1,1\n", "line 1, cell 2: \",5\" is one number"),
        ("2,1\t0\n0\t1,2\n", "line 1, cell 2: \"0\" is one number"),
        ("3/3,0/5\n5/1,1\n", "line 2, cell 2: \"1\" is one number"),
        ("3,3\t0,5\n5,2\t1,\n", "line 2, cell 2: \"1,\" ends in a comma"),
        ("4\t0,-5\n5,2\t1,1\n", "line 1, cell 1: \"4\" is not a pair"),
    ] {
        assert_refused(text, &plain(), reason);
    }
    assert_eq!(table("3,3\t0,5\n5,0\t1\n", &plain().cells(Cells::DecimalCommas)).numbers(), "33/10 1/2 / 5 1");
    assert_eq!(table("0,5;0,3\n1;0,7\n", &plain()).numbers(), "1/2 3/10 / 1 7/10");
}

#[test]
fn rows_and_columns_that_may_be_no_strategies() {
    for (text, reason, labels, numbers) in [
        ("bid,a,b,c\n1,5,6,7\n2,8,9,0\n3,4,4,4\n", "first column counts up", Labels::Both, "5 6 7 / 8 9 0 / 4 4 4"),
        ("1. 3 -1\n2. -2 1\n", "first column counts up", Labels::Rows, "3 -1 / -2 1"),
        ("#,L,R\n1,5,6\n2,7,8\n", "(--labels both), or payoffs (--labels columns)", Labels::Both, "5 6 / 7 8"),
        ("Strategy,1,2\nU,5,6\nD,7,8\n", "first row counts up", Labels::Both, "5 6 / 7 8"),
        (
            "0,1,2\n5,6,7\n8,9,0\n4,4,4\n",
            "(--labels columns), or payoffs (--labels none)",
            Labels::Columns,
            "5 6 7 / 8 9 0 / 4 4 4",
        ),
        (
            "1,1,3\n1,2,0\n2,1,5\n2,2,1\n",
            "a row for each profile of 2 players",
            Labels::None,
            "1 1 3 / 1 2 0 / 2 1 5 / 2 2 1",
        ),
        (",L,R,Row min\nU,5,2,2\nD,1,4,1\n", "looks like the least or the greatest", Labels::Both, "5 2 2 / 1 4 1"),
        (",L,R\nU,5,2\nD,1,4\nAverage,3,3\n", "looks like an average", Labels::Both, "5 2 / 1 4 / 3 3"),
        (",L,R\nU,5,2\nD,1,4\nProbability,1/3,2/3\n", "a list of probabilities", Labels::Both, "5 2 / 1 4 / 1/3 2/3"),
        ("T,1,0\n//M,5,5\nB,0,1\n", "commented out", Labels::Rows, "1 0 / 5 5 / 0 1"),
        ("T,1,0\n#M,5,5\nB,0,1\n", "commented out", Labels::Rows, "1 0 / 5 5 / 0 1"),
        (",Player 1,Player 2\nCC,3,3\nCD,0,5\n", "may be the players", Labels::Both, "3 3 / 0 5"),
        ("Ann's payoff,3,0,5,1\nBob's payoff,3,5,0,1\n", "may be the players", Labels::Rows, "3 0 5 1 / 3 5 0 1"),
        ("0,1,2,3\n3,-1,0,2\n-2,1,4,0\n", "first row counts up", Labels::Columns, "3 -1 0 2 / -2 1 4 0"),
        ("0;1;2\n1;0;1\n2;1;0\n", "first row counts up", Labels::None, "0 1 2 / 1 0 1 / 2 1 0"),
        ("0,1\n3.0,-1.5\n-2.0,1.0\n", "first row counts up", Labels::Columns, "3 -3/2 / -2 1"),
        ("0,3,-1\n1,-2,1\n2,5,5\n3,0,0\n", "first column counts up", Labels::Rows, "3 -1 / -2 1 / 5 5 / 0 0"),
        (
            ",L,R\nU,3,-1\nD,-2,1\n,1,0\n",
            "line 4, cell 1: the last row looks like a sum",
            Labels::Both,
            "3 -1 / -2 1 / 1 0",
        ),
        (",L,R\nU,3,-1\nD,-2,1\nAll,1,0\n", "\"All\" looks like a sum", Labels::Both, "3 -1 / -2 1 / 1 0"),
        ("3,1,4\n1,5,9\n2,6,5\n6,12,18\n", "looks like a sum", Labels::None, "3 1 4 / 1 5 9 / 2 6 5 / 6 12 18"),
        ("3,-1\n-2,1\n\n0.43,0.57\n", "a list of probabilities", Labels::None, "3 -1 / -2 1 / 43/100 57/100"),
        ("Ann,Bob\nCC,3,3\nCD,0,5\nDC,5,0\nDD,1,1\n", "may be the players", Labels::Both, "3 3 / 0 5 / 5 0 / 1 1"),
        (",C/C,C/D,D/C,D/D\nAnn,3,0,5,1\nBob,3,5,0,1\n", "may be the players", Labels::Both, "3 0 5 1 / 3 5 0 1"),
        ("Outcome,Ann,Bob\npeace,3,3\nwar,0,0\n", "may be the players", Labels::Both, "3 3 / 0 0"),
        ("Up: 1, 2\nDown: 3, 4\n", "a label and a payoff", Labels::Rows, "2 / 4"),
        ("| 0 | 1 |\n|-:|-:|\n| 3 | -1 |\n| -2 | 1 |\n", "first row counts up", Labels::Columns, "3 -1 / -2 1"),
        ("0,1\n3,-1.5\n-2,1.0\n", "first row counts up", Labels::Columns, "3 -3/2 / -2 1"),
        (
            ",Al,Bo\npeace,3,3\nAl cheats,5,0\nBo cheats,0,5\nwar,1,1\n",
            "may be the players",
            Labels::Both,
            "3 3 / 5 0 / 0 5 / 1 1",
        ),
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
        ("0,1\n1,0\n", "0 1 / 1 0"),
        ("1,0\n0,1\n1,1\n", "1 0 / 0 1 / 1 1"),
        (" 3 -1  2 -4\n 1 -2  3 -1\n", "3 -1 2 -4 / 1 -2 3 -1"),
        (" 3,-1, 2,-4\n 1,-2, 3,-1\n", "3 -1 2 -4 / 1 -2 3 -1"),
        ("Raids, or so\n\n5,2,3,4\n", "5 2 3 4"),
        (",LL,LR,RL,RR\nL,1,1,2,2\nR,3,0,3,0\n", "1 1 2 2 / 3 0 3 0"),
        ("1,1,3,0\n1,-1,0,2\n-1,1,4,4\n-1,-1,0,1\n", "1 1 3 0 / 1 -1 0 2 / -1 1 4 4 / -1 -1 0 1"),
        (";R1;R2\n10;3, 3;0, 5\n20;5, 0;1, 1\n", DILEMMA),
        ("||L|R|\n|:-:|:-:|-|\n|U|1|2|\n", "1 2"),
        (
            "HH,(1,0),(2,3)\nHT,(2,1),(2,3)\nTH,(0,1),(1,0)\nTT,(2,1),(3,1)\n",
            "1 2 / 2 2 / 0 1 / 2 3 | 0 3 / 1 3 / 1 0 / 1 1",
        ),
        ("My game\nU 1 2 3\nD 4 5 6\n", "1 2 3 / 4 5 6"),
        ("3 1\n0 2\n", "3 1 / 0 2"),
        (",Player 2: L,Player 2: R\nPlayer 1: U,3,1\nPlayer 1: D,0,2\n", "3 1 / 0 2"),
        ("a -1 -2\nb  3  4\nc  5  6\n", "-1 -2 / 3 4 / 5 6"),
        ("a -1 -2  0\nb  3  4  0\nc  5  6  0\n", "-1 -2 0 / 3 4 0 / 5 6 0"),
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
    let reading = Reading::of_text("3,-1\n-2,1\n\n4,3\n", &plain()).unwrap();
    assert!(reading.description().ends_with("; the table goes on after the gap above line 4"), "{reading:?}");
}

#[test]
fn counts_at_the_top() {
    let contest = plain().format(Format::of_path("1.in"));
    for text in ["1 2\n3 4\n5 6\n", "2 2\n3 0\n5 1\n3 5\n0 1\n", "1 1 3 4"] {
        assert_refused(text, &plain(), "lrsnash's format (--input-format lrs), or a plain table");
    }
    assert_refused("2 2\n3 0\n5 1\n", &plain(), "(--input-format contest)");
    assert_eq!(table("2 2\n3 0\n5 1\n", &contest).numbers(), "3 0 / 5 1");
    assert_eq!(table("2 3\n3 0 1\n5 1 2\n", &plain()).numbers(), "3 0 1 / 5 1 2");
    assert_eq!(table("2 2\n3 0\n5 1\n3 5\n0 1\n", &contest).numbers(), DILEMMA);
    assert_eq!(table("2 2\n3 0\n5 1\n\n3 5\n0 1\n", &plain()).numbers(), DILEMMA);
    assert_eq!(table("2 2\n\n3 0\n5 1\n\n3 5\n0 1\n", &plain()).numbers(), DILEMMA);
}

#[test]
fn a_thousands_mark_within_a_pair_is_not_taken_for_a_decimal_mark() {
    for text in [
        ",Stag,Hare\nStag,\"(1,000, 1,000)\",\"(0, 600)\"\nHare,\"(600, 0)\",\"(500, 500)\"\n",
        ",Stag,Hare\nStag,\"($1,500, $1,000)\",\"($0, $600)\"\nHare,\"($600, $0)\",\"($500, $500)\"\n",
        "| | S | H |\n|---|---|---|\n| S | 1,000, 1,000 | 0, 600 |\n| H | 600, 0 | 500, 500 |\n",
        "\tS\tH\nS\t1,000; 1,000\t0; 600\nH\t600; 0\t500; 500\n",
        ";S;H\nS;1.000|1.000;0|600\nH;600|0;500|500\n",
        "\\begin{tabular}{cc} 1{,}000, 1{,}000 & 0, 600 \\\\ 600, 0 & 500, 500 \\end{tabular}",
    ] {
        assert_refused(text, &plain(), "a number with a thousands mark");
    }
    let decimals = "\tS\tH\nS\t1,250; 2,5\t0; 6\nH\t6; 0\t5; 5\n";
    assert_eq!(table(decimals, &plain()).numbers(), "5/4 0 / 6 5 | 5/2 6 / 0 5");
    assert_eq!(
        table(&decimals.replace("2,5", "2,500"), &plain().cells(Cells::Pairs)).numbers(),
        "5/4 0 / 6 5 | 5/2 6 / 0 5"
    );
}
