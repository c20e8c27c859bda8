//! Seeded damage to good files: a reader may refuse, but never panics or gives a table that is not valid.

use equiproof::{Cells, Game, Labels, Layout, ReadOptions, read_game};

const SAMPLES: [&str; 19] = [
    "Cleo plays In,,,Cleo plays Out\n,L,R,,L,R\nU,(1,2,3),(4,5,6),U,(1,2,3),(4,5,6)\n",
    "Ann,Ben,uAnn,uBen\nC,C,3,3\nC,D,0,5\nD,C,5,0\nD,D,1,1\n",
    "1×2×2 NormalFormGame{3, Int64}:\n[:, :, 1] =\n (1, 2, 3)  (0, 0, 0)\n\n[:, :, 2] =\n (1, 2, 3)  (0, 0, 0)\n",
    "2\n2 1\n\n1 2 3 4",
    "\tL\tR\nU\t50%\t=6/4%\nD\t0\t2,5 %\n",
    "        Go left  Stay\nRow 1  3  4\nRow 2  5  6\n",
    "A = np.array([[1, 2], [3, -4]]).T # x\nB = -A\nGame(A, B)",
    "NormalFormGame(Player([1 2; 3 7//2]), Player([1 2; 3 4]'))",
    "\\begin{array}{c|c} a \\backslash b & \\multicolumn{1}{c}{x} \\\\[2pt] y & \\frac12^* \\end{array}",
    ",L,,R,\n# x,1,2,3,4\nU,1,2,3,4\n\nD,5,6,7,8\n",
    "```\n1, 2   3, 4\n5 , 6   7, 8\n```",
    r#"{"kind": "table", "payoffs": [[[1, 2]], [[3, 4]]]}"#,
    "Title\n\n,L,R\nU,1,2\nD,3,4.5\n",
    ",,Colin\n,,1,2\nRose,1,(1, 2),\"3,4\"\n,2,5;6, \"7,8\"\n",
    "sep=;\n1,5;2\n3;4\n",
    "a b\nU 1 2\nD 3 4\n",
    "NFG 1 R \"t\" { \"a\" \"b\" } { { \"x\" \"y\" } { \"z\" } } \"\" { { \"\" 1, 2 } } 1 0",
    "2 1\n1\n2\n3\n4\n",
    r#"{"kind": "bimatrix", "cells": [[[1, "2"]]], "labels": [["a"], []]}"#,
];

#[test]
fn damaged_files_get_an_answer_or_a_reason() {
    let mut random = fastrand::Rng::with_seed(3);
    let alphabet: Vec<char> = ",,;\t \n\n\r\"\"()[]{}\\|#-−é\u{a0}\0.019/ex".chars().collect();
    let (mut read, mut refused) = (0, 0);
    for _ in 0..crate::common::setting("EQUIPROOF_CASES", 20_000) {
        let mut letters: Vec<char> = random.choice(SAMPLES).unwrap().chars().collect();
        for _ in 0..random.usize(1..5) {
            let start = random.usize(..=letters.len());
            let end = (start + random.usize(..4)).min(letters.len());
            let inserted: Vec<char> = (0..random.usize(..3)).map(|_| *random.choice(&alphabet).unwrap()).collect();
            letters.splice(start..end, inserted);
        }
        let text: String = letters.into_iter().collect();
        let options = ReadOptions::default()
            .cells(random.choice([None, None, Some(Cells::Pairs), Some(Cells::DecimalCommas)]).unwrap())
            .layout(
                random
                    .choice([
                        None,
                        None,
                        None,
                        Some(Layout::Stacked),
                        Some(Layout::PairedColumns),
                        Some(Layout::Profiles),
                    ])
                    .unwrap(),
            )
            .labels(
                random.choice([None, None, Some(Labels::Rows), Some(Labels::Columns), Some(Labels::Both)]).unwrap(),
            );
        match std::panic::catch_unwind(|| read_game(&text, &options)).unwrap_or_else(|_| panic!("{text:?} {options:?}"))
        {
            Ok(Game::Table(_)) => {
                let table = crate::readers::table(&text, &options);
                assert!(table.payoffs.iter().all(|own| own.len() == table.shape.iter().product::<usize>()), "{text:?}");
                read += 1;
            }
            Ok(other) => panic!("{text:?} gives {other:?}"),
            Err(_) => refused += 1,
        }
    }
    assert!(read > 500 && refused > 500, "{read} read and {refused} refused");
}
