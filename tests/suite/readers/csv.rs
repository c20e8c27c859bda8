//! The forms of CSV that are read.

use equiproof::{Cells, Format, Labels, ReadOptions};

use crate::readers::{as_format, table};

#[track_caller]
fn assert_all_read(texts: &[&str], numbers: &str, names: &str) {
    for text in texts {
        let table = table(text, &as_format(Format::Csv));
        assert_eq!((table.numbers().as_str(), table.names().as_str()), (numbers, names), "{text:?}");
    }
}

#[test]
fn a_bare_table_reads_the_same_however_it_is_saved() {
    let texts = [
        "0,-1.5,2\n1/4,3,-7\n",
        "0,-1.5,2\r\n1/4,3,-7",
        "0,-1.5,2\r1/4,3,-7\r",
        "\u{feff}0;-1.5;2\n0.25;3;-7\n",
        "0;-1,5;2\n0,25;3;-7\n",
        "0\t−1,5\t2\n,25\t+3\t−7\n",
        "0 -1.5   2\n  2.5e-1 3.0 -7\n",
        "0, -1.5 , 2\n\n   \n1/4,\u{a0}3, -7\n,,\n,,\n",
        "\"0\",\"-1.5\",\"2\"\n\"1/4\", \"3\", \"-7\"\n",
        "0,-1.5,2,\n1/4,3,-7,\n",
        ",,,\n,0,-1.5,2\n,1/4,3,-7\n",
        "sep=;\n0;-1,5;2\n1/4;3;-7\n",
        "Game 2 of 3\n0,-1.5,2\n1/4,3,-7\n",
        "My game,,\n,,\n0,-1.5,2\n1/4,3,-7\n",
        "Raids, or so\n\n0,-1.5,2\n1/4,3,-7\n",
        "```csv\n0,-1.5,2\n# the second row\n1/4,3,-7\n```\n",
    ];
    assert_all_read(&texts, "0 -3/2 2 / 1/4 3 -7", "");
}

#[test]
fn labels_are_kept() {
    let texts = [
        ",L,R\nU,1,2\nD,3,4\n",
        "Row\\Column,L,R\nU,1,2\nD,3,4\n",
        "\"L\",\"R\"\n\"U\",1,2\n\"D\",3,4\n",
        "   L  R\nU  1  2\nD  3  4\n",
        "\tL\tR\nU\t1\t2\nD\t3\t4\n",
        "Title;;\n;;\n; L ; R\nU ;1;2\nD;3;4\n",
        "Exported,2024-05-01\nRows,2\n\n,L,R\nU,1,2\nD,3,4\n",
        ",Colin,\n,L,R\nU,1,2\nD,3,4\n",
        ",,Colin,\n,,L,R\nRose,U,1,2\n,D,3,4\n",
        "|   | L | R |\n|---|---|--:|\n| U | 1 | 2 |\n| D | 3 | 4 |\n",
    ];
    assert_all_read(&texts, "1 2 / 3 4", "U D | L R");
    assert_all_read(&["L,R\n1,2\n3,4\n"], "1 2 / 3 4", " | L R");
    assert_all_read(&["U,1,2\nD,3,4\n", "Title\nU;1;2\nD;3;4\n"], "1 2 / 3 4", "U D | ");
    assert_all_read(&["Row 1,-3\nRow 2,-5\n"], "-3 / -5", "Row 1 Row 2 | ");
    assert_all_read(&[",only\nU,1\nD,2\n"], "1 / 2", "U D | only");
    assert_all_read(&[",\"a,b\",\"c\n\"\"d\"\"\"\nx;y,1,2\n"], "1 2", "x;y | a,b c\n\"d\"");
}

#[test]
fn the_players_names_beside_a_table_are_kept() {
    for (text, players) in [
        (",,Colin,\n,,L,R\nRose,U,1,2\n,D,3,4\n", "Rose|Colin"),
        ("Title\n,,Firm 2,Firm 2\n,,L,R\nFirm 1,U,1,2\nFirm 1,D,3,4\n", "Firm 1|Firm 2"),
        (",Colin,\nRose,L,R\nU,1,2\nD,3,4\n", "Rose|Colin"),
        (",,L,R\n,U,1,2\nRose,D,3,4\n", "Rose|"),
        ("\\begin{game}{2}{2}[Rose][$Colin$]\n& L & R\\\\\nU & 1 & 2\\\\\nD & 3 & 4\n\\end{game}", "Rose|Colin"),
        ("             Firm 2\n             L   R\nFirm 1   U   1   2\n         D   3   4\n", "Firm 1|Firm 2"),
        ("Title\n\n      L  R\n      U  1, 0  2, 0\nRose  D  3, 0  4, 0\n", "Rose|"),
        (",A centred title,\n,L,R\nU,1,2\nD,3,4\n", ""),
        ("Title\nStrategy,L,R\nU,1,2\nD,3,4\n", ""),
    ] {
        let table = table(text, &ReadOptions::default());
        assert_eq!((table.players.join("|"), table.names()), (players.into(), "U D | L R".into()), "{text}");
    }
}

#[test]
fn numbers_are_labels_where_the_layout_leaves_no_doubt() {
    assert_all_read(&[",0,1\n0,5,6\n1,7,8\n"], "5 6 / 7 8", "0 1 | 0 1");
    assert_all_read(&["bid,10,20\n10,5,6\n20,7,8\n"], "5 6 / 7 8", "10 20 | 10 20");
    assert_all_read(&[",3,9\nU,5,6\nD,7,8\n", "a\\b,3,9\nU,5,6\nD,7,8\n"], "5 6 / 7 8", "U D | 3 9");
    assert_all_read(&[",L,R\n4,5,6\n2,7,8\n"], "5 6 / 7 8", "4 2 | L R");
    assert_all_read(&[",(2,0),(1,1)\n(3,0),5,6\n(2,1),7,8\n"], "5 6 / 7 8", "(3,0) (2,1) | (2,0) (1,1)");
}

#[test]
fn pairs_in_cells() {
    let texts = [
        "\"3,3\",\"0,5\"\n\"5,0\",\"-1,-1\"\n",
        "\"3,3\", \"0,5\"\n\"5,0\", \"-1,-1\"\n",
        "(3, 3),(0, 5)\n(5,0), (-1, -1)\n",
        "\"(3, 3)\",\"(0, 5)\"\n\"(5, 0)\",\"(-1, -1)\"\n",
        "(3, 3) (0, 5)\n(5, 0) (-1, -1)\n",
        "(3;3);(0;5)\n(5;0);(-1;-1)\n",
        "[3,3],[0,5]\n[5,0],[-1,-1]\n",
        "3;3,0;5\n5;0,-1;-1\n",
        "3,3;0,5\n5,0;-1,-1\n",
        "3, 3\t0, 5\n5, 0\t-1, -1\n",
        "3,3 0,5\n5,0 -1,-1\n",
    ];
    assert_all_read(&texts, "3 0 / 5 -1 | 3 5 / 0 -1", "");
    assert_all_read(&[",C,D\nC,3;3,0;5\nD,5;0,1;1\n"], "3 0 / 5 1 | 3 5 / 0 1", "C D | C D");
    assert_all_read(&["(1,5; 2)\t(1/2; 0,25)\n", "\"1.5,2\",\"1/2,.25\""], "3/2 1/2 | 2 1/4", "");
}

#[test]
fn a_hint_settles_the_comma() {
    for (text, cells, numbers) in [
        ("1,5;2,5\n", Cells::Pairs, "1 2 | 5 5"),
        ("1,5;2,5\n", Cells::DecimalCommas, "3/2 5/2"),
        ("3;3,0;5\n5;0,1;1\n", Cells::Pairs, "3 0 / 5 1 | 3 5 / 0 1"),
        ("3;3,0;5\n5;0,1;1\n", Cells::DecimalCommas, "3 3 5 / 5 1/10 1"),
        ("\"1,5\",2\n", Cells::DecimalCommas, "3/2 2"),
        ("1,250\t2\n", Cells::DecimalCommas, "5/4 2"),
    ] {
        assert_eq!(table(text, &as_format(Format::Csv).cells(cells)).numbers(), numbers, "{text:?}");
    }
    assert_all_read(&["1,05;2,5\n"], "21/20 5/2", "");
    assert_all_read(&["1.200,5;2\n"], "2401/2 2", "");
    assert_all_read(&["1,250;2\n"], "5/4 2", "");
}

#[test]
fn a_hint_settles_the_labels() {
    for (text, labels, numbers, names) in [
        ("1,2,3\n4,5,6\n", Labels::Rows, "2 3 / 5 6", "1 4 | "),
        ("1,2,3\n4,5,6\n", Labels::Columns, "4 5 6", " | 1 2 3"),
        ("1,2,3\n4,5,6\n", Labels::Both, "5 6", "4 | 2 3"),
        ("Bids\n,7,3\n4,5,6\n", Labels::Both, "5 6", "4 | 7 3"),
        ("bid,low,high\n4,5,6\n", Labels::Both, "5 6", "4 | low high"),
        (",L,Total\nU,5,6\n", Labels::Both, "5 6", "U | L Total"),
    ] {
        let table = table(text, &as_format(Format::Csv).labels(labels));
        assert_eq!((table.numbers().as_str(), table.names().as_str()), (numbers, names), "{text:?}");
    }
}

#[test]
fn percentages_money_and_formulas_are_numbers() {
    let texts = [
        "50%,62.5%\n0,-41%\n",
        "50 %;62,5 %\n0 %;−41 %\n",
        "50 %  62.5 %\n0 %  -41 %\n",
        "\\begin{array}{cc} 50\\% & 62.5\\,\\% \\\\ 0 & -41\\% \\end{array}",
        "$0.50,$0.625\n$0.00,-$0.41\n",
        "0,50 €;0,625 €\n0 €;-0,41 €\n",
        "=2/4,=1/2+1/8\n=0/7,=-(41/100)\n",
    ];
    assert_all_read(&texts, "1/2 5/8 / 0 -41/100", "");
    assert_all_read(&["(50%, 3),(20%, 0)\n(0, 1),(5%, 2)"], "1/2 1/5 / 0 1/20 | 3 0 / 1 2", "");
    assert_all_read(&[",5%,10%\n1%,3,4\n2%,5,6\n"], "3 4 / 5 6", "1% 2% | 5% 10%");
}

#[test]
fn a_frame_that_pandas_numbered() {
    assert_all_read(&["   0  1\n0  3 -1\n1 -2  1\n"], "3 -1 / -2 1", "0 1 | 0 1");
    assert_all_read(&["0,1\n\"(3, 3)\",\"(0, 5)\"\n"], "3 0 | 3 5", " | 0 1");
}

#[test]
fn the_title_is_kept() {
    assert_eq!(table("Penalty kicks,,\n\n,L,R\nL,1,2\n", &as_format(Format::Csv)).title, "Penalty kicks");
    assert_eq!(table(",only\nU,1\n", &as_format(Format::Csv)).title, "");
}

#[test]
fn a_title_above_aligned_cells_is_no_row_of_labels() {
    for text in ["Week 3\n\n1 2\n3 4\n", "Week 3\n   L  R\nU  1  2\nD  3  4\n", "Week 3\n\nGo up  1  2\nStay  3  4\n"] {
        let table = table(text, &as_format(Format::Csv));
        assert_eq!((table.title.as_str(), table.numbers().as_str()), ("Week 3", "1 2 / 3 4"), "{text:?}");
    }
}

#[test]
fn single_rows_columns_and_cells() {
    assert_all_read(&["5", "5\n", "Title\n5\n"], "5", "");
    assert_all_read(&["3\n4\n", "Game 1\n3\n4\n"], "3 / 4", "");
    assert_all_read(&["3,4", "3;4"], "3 4", "");
}
