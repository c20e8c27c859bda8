//! Tables of three players or more, and lists of profiles.

use equiproof::{Format, Layout, ReadOptions};

use crate::readers::{as_format, assert_refused, table};

/// In the cell of row r, column c and matrix m, each from 0, player p from 1 gets the number with the digits p, r, c, m.
const THREE: &str = "1000 1001 / 1010 1011 / 1100 1101 / 1110 1111 | 2000 2001 / 2010 2011 / 2100 2101 / 2110 2111 | \
                     3000 3001 / 3010 3011 / 3100 3101 / 3110 3111";

/// The text with `<010>` written out as that profile's payoffs, with `mark` between them.
fn filled(text: &str, mark: &str) -> String {
    let mut parts = text.split(['<', '>']);
    let mut whole = parts.next().unwrap().to_owned();
    while let (Some(profile), Some(rest)) = (parts.next(), parts.next()) {
        whole += &(1..=profile.len()).map(|player| format!("{player}{profile}")).collect::<Vec<_>>().join(mark);
        whole += rest;
    }
    whole.replace('@', ">")
}

#[track_caller]
fn assert_read(text: &str, mark: &str, names: &str, players: &str) {
    let table = table(&filled(text, mark), &ReadOptions::default());
    assert_eq!((table.numbers(), table.names(), table.players.join("|")), (THREE.into(), names.into(), players.into()));
}

#[test]
fn a_matrix_for_each_choice() {
    let named = "U D | L R | In Out";
    for (text, names, players) in [
        (
            "Cleo plays In\n,L,R\nU,(<000>),(<010>)\n\nD,(<100>),(<110>)\n\nCleo plays Out\n,L,R\nU,(<001>),(<011>)\nD,(<101>),(<111>)",
            named,
            "||Cleo",
        ),
        (
            "Cleo: In\nAnn\\Ben;L;R\nU;<000>;<010>\nD;<100>;<110>\nCleo: Out\nAnn\\Ben;R;L\nD;<111>;<101>\nU;<011>;<001>",
            named,
            "Ann|Ben|Cleo",
        ),
        ("In\tL\tR\nU\t<000>\t<010>\nD\t<100>\t<110>\nOut\tL\tR\nU\t<001>\t<011>\nD\t<101>\t<111>", named, ""),
        (
            "In,,,,Out\n,L,R,,,L,R\nU,(<000>),(<010>),,U,(<001>),(<011>)\nD,(<100>),(<110>),,D,(<101>),(<111>)",
            named,
            "",
        ),
        (
            "   L  R\nU  (<000>)  (<010>)\nD  (<100>)  (<110>)\nIn\n\n   L  R\nU  (<001>)  (<011>)\nD  (<101>)  (<111>)\nOut",
            named,
            "",
        ),
        (
            "Cleo plays In\n(<000>) (<010>)\n(<100>) (<110>)\nCleo plays Out\n(<001>) (<011>)\n(<101>) (<111>)",
            " |  | In Out",
            "||Cleo",
        ),
        ("(<000>),(<010>)\n(<100>),(<110>)\n\n(<001>),(<011>)\n(<101>),(<111>)", " |  | ", ""),
        (
            "\\begin{array}{c|cc} In & L & R\\\\ U & <000> & <010>\\\\ D & <100> & <110>\\end{array}\n\
          \\begin{array}{c|cc} Out & L & R\\\\ U & <001> & <011>\\\\ D & <101> & <111>\\end{array}",
            named,
            "",
        ),
        (
            "julia@ g\n2×2×2 NormalFormGame{3, Int64}:\n[:, :, 1] =\n [<000>]  [<010>]\n [<100>]  [<110>]\n\n\
          [:, :, 2] =\n [<001>]  [<011>]\n [<101>]  [<111>]\n\njulia@ pure_nash(g)",
            " |  | ",
            "",
        ),
        ("[[[(<000>), (<001>)], [(<010>), (<011>)]], [[(<100>), (<101>)], [(<110>), (<111>)]]]", "", ""),
        (
            "Cleo plays In,L,R\nU,(<000>),(<010>)\nD,(<100>),(<110>)\nCleo plays Out,R,L\nU,(<011>),(<001>)\nD,(<111>),(<101>)",
            named,
            "||Cleo",
        ),
        (",In,,Out\n,L,R,L,R\nU,(<000>),(<010>),(<001>),(<011>)\nD,(<100>),(<110>),(<101>),(<111>)", named, ""),
    ] {
        assert_read(text, ", ", names, players);
    }
    let four = "C: x, D: p\n(<0000>)\n(<1000>)\nC: x, D: q\n(<0001>)\n(<1001>)\nC: y, D: q\n(<0011>)\n(<1011>)\nC: y, D: p\n(<0010>)\n(<1010>)";
    let four = table(&filled(four, ", "), &ReadOptions::default());
    assert_eq!(
        (four.shape, four.payoffs[3].join(" ")),
        (vec![2, 1, 2, 2], "40000 40001 40010 40011 41000 41001 41010 41011".into())
    );
}

#[test]
fn a_row_for_each_profile() {
    let rows = |pattern: &str, picks: [[&str; 2]; 3]| {
        let row = |at: usize| {
            let [a, b, c] = [at % 2, at / 2 % 2, at / 4];
            let row = pattern.replace('@', &at.to_string()).replace('?', &format!("<{a}{b}{c}>"));
            row.replace('X', picks[0][a]).replace('Y', picks[1][b]).replace('Z', picks[2][c]) + "\n"
        };
        (0..8).map(row).collect::<String>()
    };
    let (words, named) = ([["U", "D"], ["L", "R"], ["In", "Out"]], "U D | L R | In Out");
    assert_read(&rows("X,Y,Z,?", words), ",", named, "");
    assert_read(&rows("X Y Z (?)", words), ", ", named, "");
    assert_read(&rows("\"(X, Y, Z)\",\"?\"", words), ", ", named, "");
    assert_read(
        &format!("Title\n\n;A;B;C;Payoff A;Payoff B;Payoff C\n{}", rows("@;X;Y;Z;?", words)),
        ";",
        named,
        "A|B|C",
    );
    let numbers = rows("X,Y,Z,?", [["0", "1"]; 3]);
    assert_read(&format!("s1,s2,s3,u1,u2,u3\n{numbers}"), ",", "0 1 | 0 1 | 0 1", "s1|s2|s3");
    assert_refused(
        &filled(&numbers, ","),
        &ReadOptions::default(),
        "a row for each profile of 3 players (--layout profiles)",
    );
    assert_eq!(table(&filled(&numbers, ","), &ReadOptions::default().layout(Layout::Profiles)).numbers(), THREE);
    assert_eq!(table(&filled(&numbers, ","), &ReadOptions::default().layout(Layout::OneTable)).shape, [8, 6]);
}

#[test]
fn two_players_as_a_list() {
    for (text, options) in [
        ("Ann,Bob,uBob,uAnn\nC,C,3,3\nC,D,5,0\nD,C,0,5\nD,D,1,1\n", ReadOptions::default()),
        ("Ann,Ann's payoff,Bob,Bob's payoff\nC,3,C,3\nC,0,D,5\nD,5,C,0\nD,1,D,1\n", ReadOptions::default()),
        ("Outcome,Ann's payoff,Bob's payoff\nC vs C,3,3\nC vs D,0,5\nD vs C,5,0\nD vs D,1,1\n", ReadOptions::default()),
        ("Ann,Bob\nCC,3,3\nCD,0,5\nDC,5,0\nDD,1,1\n", ReadOptions::default().layout(Layout::Profiles)),
    ] {
        let table = table(text, &options);
        assert_eq!(
            (table.numbers().as_str(), table.names().as_str()),
            ("3 0 / 5 1 | 3 5 / 0 1", "C D | C D"),
            "{text}"
        );
    }
    // The second column of payoffs is the first player's.
    for header in [
        "a1,a2,u2,u1",
        "row,column,col_payoff,row_payoff",
        "Alice,Bob,u_B,u_A",
        "Firm A,Firm B,Firm B profit,Firm A profit",
        "Ann,Ben,Ben years,Ann years",
    ] {
        let text = format!("{header}\nC,C,3,3\nC,D,5,0\nD,C,0,5\nD,D,1,1\n");
        assert_eq!(table(&text, &ReadOptions::default()).numbers(), "3 0 / 5 1 | 3 5 / 0 1", "{text}");
    }
    for text in [
        "a2,a1,u1,u2\nC,C,3,3\nD,C,0,5\nC,D,5,0\nD,D,1,1\n",
        "profile,u2,u1\nCC,3,3\nCD,5,0\nDC,0,5\nDD,1,1\n",
        ",q1,q2,profit1,profit2\n7,0,0,3,3\n2,0,1,0,5\n3,1,0,5,0\n1,1,1,1,1\n",
        "q1,q2,price,profit1,profit2,is_nash\n2,2,6,3,3,no\n2,3,5,0,5,no\n3,2,5,5,0,no\n3,3,4,1,1,yes\n",
        "u1,s1,u2,s2\n3,0,3,0\n0,0,5,1\n5,1,0,0\n1,1,1,1\n",
    ] {
        assert_eq!(table(text, &ReadOptions::default()).numbers(), "3 0 / 5 1 | 3 5 / 0 1", "{text}");
    }
    assert_eq!(table("U,L,3\nU,R,-1\nD,L,-2\nD,R,1\n", &ReadOptions::default()).numbers(), "3 -1 / -2 1");
    let plans = "first,then,Left,Right\na,c,1,2\na,d,3,4\nb,c,5,6\nb,d,7,8\n";
    assert_refused(plans, &ReadOptions::default(), "--layout profiles");
}

#[test]
fn a_game_with_a_part_missing_or_twice_is_refused() {
    for (text, reason) in [
        ("A,B,uA,uB\n0,0,3,3\n0,1,0,5\n1,0,5,0\n", "there are no payoffs for (\"1\", \"1\")"),
        ("C,C,3,3\nC,D,0,5\nD,C,5,0\nC,D,1,1\n", "line 4, cell 3: (\"C\", \"D\") has payoffs on line 2 too"),
        ("C,C,3,3\nC,D,0\nD,C,5,0\nD,D,1,1\n", "line 2, cell 4: the row has 3 cells"),
        ("In\nU,(1,2,3),(1,2,3)\nOut\nU,(1,2),(1,2,3)\n", "line 4, cell 2: \"(1,2)\" is not 3 payoffs"),
        ("In\nU,(1,2,3),(1,2,3)\nD,(1,2,3),4\nOut\nU,(1,2,3),(1,2,3)\n", "line 3, cell 3: \"4\" is neither a label"),
        ("In\nU,(1,2,3)\nD,(1,2,3)\nOut\nU,(1,2,3)\n", "there are no payoffs for (\"D\", \"1\", \"Out\")"),
        ("(1,2,3),(1,2,3)\n(1,2,3),(1,2,3)\n", "there is one matrix"),
        ("Player 1 plays A\n(1,2,3)\nPlayer 1 plays B\n(1,2,3)\n", "in another order than their payoffs"),
        ("Player I plays A\n(1,2,3)\nPlayer I plays B\n(1,2,3)\n", "in another order"),
        ("s1 = A\n(1,2,3)\ns1 = B\n(1,2,3)\n", "in another order"),
        ("# Firm 1: A\n| U | 1,2,3 |\n# Firm 1: B\n| U | 1,2,3 |\n", "in another order"),
        ("A\nP2\\P3,L\nU,(1,2,3)\nB\nP2\\P3,L\nU,(1,2,3)\n", "in another order"),
        ("P4: A, P3: X\n(1,2,3,4)\nP4: B, P3: X\n(1,2,3,4)\n", "in another order"),
        (
            "Player 1 plays A\n\\begin{array}{c}1,2,3\\end{array}\nPlayer 1 plays B\n\\begin{array}{c}1,2,3\\end{array}",
            "in another order",
        ),
        ("In\nU,(1,2,3)\nTotal,(1,2,3)\nOut\nU,(1,2,3)\nTotal,(1,2,3)\n", "looks like a sum"),
        ("Ann,Ben,Ann's cost,Ben's cost\nH,H,1,1\nH,T,2,2\nT,H,3,3\nT,T,4,4\n", "\"Ann's cost\" is a cost"),
        ("Ann,Ben,uBen\nH,H,1\nH,T,-2\nT,H,-3\nT,T,4\n", "\"uBen\" is not what the first player wins"),
        ("Ann,Ben,Ben's payoff,other payoff\nH,H,1,1\nH,T,2,2\nT,H,3,3\nT,T,4,4\n", "whose payoffs are whose"),
        (",0,1,2,3\n0,0,0,3,3\n1,0,1,0,5\n2,1,0,5,0\n3,1,1,1,1\n", "--layout profiles"),
        ("q1,q2,r1,r2\n10,10,3,3\n10,20,0,5\n20,10,5,0\n20,20,1,1\n", "--layout profiles"),
        ("(1,2,3,4)\n(1,2,3,4)\n\n(1,2,3,4)\n(1,2,3,4)\n", "each matrix needs a caption"),
        ("3×1 NormalFormGame{2, Int64}:\n [1, 2]\n [3, 4]\n", "printed with entries left out"),
        ("1×1 NormalFormGame{2, Int64}:\n [1, 2]\n\njulia> g[1, 1] = [0, 0]", "the game is changed"),
    ] {
        assert_refused(text, &ReadOptions::default(), reason);
    }
}

#[test]
fn what_gametheory_jl_and_quantecon_write() {
    for text in [
        "julia> g = NormalFormGame(p, q)\n2×3 NormalFormGame{2, Rational{Int64}}:\n \
         [1//2, 7//1]  [3//1, 9//1]   [5//1, 11//1]\n [2//1, 8//1]  [4//1, 10//1]  [6//1, 12//1]\n",
        "2×3 NormalFormGame{2, Float64}:\n (0.5, 7.0)  (3.0, 9.0)   (5.0, 11.0)\n (2.0, 8.0)  (4.0, 10.0)  (6.0, 12.0)",
        "2\n2 3\n\n0.5 2 3 4 5 6 7 8 9 10 11 12\n",
    ] {
        assert_eq!(table(text, &ReadOptions::default()).numbers(), "1/2 3 5 / 2 4 6 | 7 9 11 / 8 10 12", "{text}");
    }
    let printed = "2-player NormalFormGame with payoff profile array:\n[[[3, 3],  [0, 5]],\n [[5, 0],  [1, 1]]]";
    assert_eq!(table(printed, &ReadOptions::default()).numbers(), "3 0 / 5 1 | 3 5 / 0 1");
    let own =
        |player| ["000", "100", "010", "110", "001", "101", "011", "111"].map(|it| format!("{player}{it} ")).concat();
    assert_eq!(table(&format!("3 2 2 2 {}{}{}", own(1), own(2), own(3)), &as_format(Format::Gam)).numbers(), THREE);
    assert_refused("2\n2 2\n\n1 2 3", &ReadOptions::default(), "the file ends after 3 payoffs: GameTracer's format");
}
