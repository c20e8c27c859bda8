//! Random games, written in every style that is accepted: each comes back as the same game, or is refused.

use equiproof::{Cells, Format, Labels, Layout, ReadOptions, read_game};
use proptest::prelude::*;

use crate::common::{number, seeded};
use crate::readers::table;

/// Each player's payoffs as they are typed, by rows. One matrix is a zero-sum game.
type Payoffs = Vec<Vec<Vec<String>>>;

fn games() -> impl Strategy<Value = Payoffs> {
    let whole = |range: std::ops::Range<i32>| range.prop_map(|payoff| payoff.to_string());
    let mixed = prop_oneof![
        whole(-9..30),
        (-300..300).prop_map(|it| format!("{:.2}", f64::from(it) / 100.0)),
        Just("-2/7".to_owned())
    ];
    // Small whole numbers are the ones that pass for counts, labels and decimals.
    let kinds = prop_oneof![Just(whole(0..4).boxed()), Just(whole(-3..12).boxed()), Just(mixed.boxed())];
    (1..=2_usize, 2..=5_usize, 2..=4_usize, kinds).prop_flat_map(|(players, rows, columns, payoff)| {
        prop::collection::vec(prop::collection::vec(prop::collection::vec(payoff, columns), rows), players)
    })
}

fn joined(rows: &[Vec<String>], between_cells: &str, between_rows: &str) -> String {
    rows.iter().map(|row| row.join(between_cells)).collect::<Vec<_>>().join(between_rows)
}

/// The grid whose cells are `pattern`, with the two payoffs for its `a` and `b`.
fn pairs(game: &Payoffs, pattern: &str) -> Vec<Vec<String>> {
    let row = |(first, second): (&Vec<String>, &Vec<String>)| {
        first.iter().zip(second).map(|(a, b)| pattern.replace('a', a).replace('b', b)).collect()
    };
    game[0].iter().zip(&game[1]).map(row).collect()
}

fn labelled(grid: &[Vec<String>], corner: &str, span: usize) -> Vec<Vec<String>> {
    let heading = |at: usize| if at.is_multiple_of(span) { ["Left", "Mid", "Right", "Out"][at / span] } else { "" };
    let header = [corner].into_iter().chain((0..grid[0].len()).map(heading)).map(String::from).collect();
    let rows = ["Up", "Down", "Wait", "Bluff", "Fold"]
        .iter()
        .zip(grid)
        .map(|(label, row)| [vec![label.to_string()], row.clone()].concat());
    [header].into_iter().chain(rows).collect()
}

fn aligned(grid: &[Vec<String>]) -> String {
    let width = grid.iter().flatten().map(|cell| cell.chars().count()).max().unwrap() + 2;
    grid.iter().map(|row| row.iter().map(|cell| format!("{cell:>width$}")).collect::<String>() + "\n").collect()
}

fn transposed(matrix: &[Vec<String>]) -> Vec<Vec<String>> {
    (0..matrix[0].len()).map(|column| matrix.iter().map(|row| row[column].clone()).collect()).collect()
}

/// Every way to write a grid of cells down.
fn sheets(grid: &[Vec<String>]) -> Vec<(String, Labels)> {
    let mut texts = Vec::new();
    for (grid, labels) in [
        (grid.to_vec(), Labels::None),
        (labelled(grid, "", 1), Labels::Both),
        (labelled(grid, "Ann\\Bob", 1), Labels::Both),
    ] {
        let quoted: Vec<Vec<String>> =
            grid.iter().map(|row| row.iter().map(|cell| format!("\"{cell}\"")).collect()).collect();
        let (upper, lower) = quoted.split_at(2);
        let struck =
            format!("{}\n# {}\n{}", joined(upper, ",", "\n"), joined(&upper[1..], ",", ""), joined(lower, ",", "\n"));
        let styles = [
            joined(&quoted, ",", "\r\n"),
            joined(&quoted, ";", "\n\n"),
            format!("Week 3\n\n{}", joined(&grid, "\t", "\n").replace('-', "–")),
            format!("| {} |", joined(&grid, " | ", " |\n| ")),
            aligned(&grid),
            struck,
            format!(
                "\\begin{{array}}{{cc}}\\hline\n{}\n\\end{{array}}",
                joined(&grid, " & ", " \\\\\n").replace("\\Bob", "\\backslash Bob")
            ),
        ];
        texts.extend(styles.map(|text| (text, labels)));
    }
    texts
}

/// Each text, with the options that say all that there is to say about it.
fn renderings(game: &Payoffs) -> Vec<(String, ReadOptions)> {
    let (plain, first, (rows, columns)) = (ReadOptions::default, &game[0], (game[0].len(), game[0][0].len()));
    let told = |cells, labels, layout| plain().format(Format::Csv).cells(cells).labels(labels).layout(layout);
    let numbers = |labels, layout| told(Cells::Numbers, labels, layout);
    let python = |matrix: &[Vec<String>]| format!("[[{}]]", joined(matrix, ", ", "], ["));
    let numpy = |matrix: &[Vec<String>]| format!("[[{}]]\n", joined(matrix, " ", "]\n ["));
    let julia = |matrix: &[Vec<String>]| format!("[{}]", joined(matrix, " ", "; ").replace('/', "//"));
    let mut texts = Vec::new();
    let [_, second] = &game[..] else {
        texts.extend(sheets(first).into_iter().map(|(text, labels)| (text, numbers(labels, Layout::OneTable))));
        texts.extend(
            [",", ", ", ";", " "].map(|mark| (joined(first, mark, "\n"), numbers(Labels::None, Layout::OneTable))),
        );
        texts.push((
            joined(first, ";", "\n").replace('.', ","),
            told(Cells::DecimalCommas, Labels::None, Layout::OneTable),
        ));
        texts.push((format!("{rows} {columns}\n{}", joined(first, " ", "\n")), plain().format(Format::Contest)));
        texts.extend([python(first), numpy(first), julia(first)].map(|text| (text, plain())));
        return texts;
    };
    let is_whole = !game.iter().flatten().flatten().any(|payoff| payoff.contains(['.', '/']));
    for pattern in ["a,b", "a, b", "a , b", "(a, b)", "[a,b]", "a;b", "a/b"] {
        // Slashes between whole numbers make fractions too, and those in lowest terms are taken as such.
        let is_plain = |row: &Vec<String>| {
            row.iter().any(|payoff| payoff == "1" || payoff == "0") && row.iter().any(|it| it != &row[0])
        };
        if pattern != "a/b" || (is_whole && second.iter().any(is_plain)) {
            let sheets = sheets(&pairs(game, pattern)).into_iter();
            texts.extend(sheets.map(|(text, labels)| (text, told(Cells::Pairs, labels, Layout::OneTable))));
        }
    }
    let split = |row: Vec<String>| row.iter().flat_map(|pair| pair.split(' ')).map(String::from).collect();
    let spread: Vec<Vec<String>> = pairs(game, "a b").into_iter().map(split).collect();
    let both = |write: &dyn Fn(&[Vec<String>]) -> String, between: &str| write(first) + between + &write(second);
    texts.extend([
        (joined(&labelled(&spread, "", 2), ",", "\n"), numbers(Labels::Both, Layout::PairedColumns)),
        (joined(&pairs(game, "a b"), "    ", "\n"), numbers(Labels::None, Layout::PairedColumns)),
        (both(&|matrix| joined(matrix, ",", "\n"), "\n\n"), numbers(Labels::None, Layout::Stacked)),
        (both(&|matrix| joined(&labelled(matrix, "", 1), ";", "\n"), "\n"), numbers(Labels::Both, Layout::Stacked)),
        (format!("{rows} {columns}\n{}", both(&|matrix| joined(matrix, " ", "\n"), "\n")), plain().format(Format::Lrs)),
        (format!("{rows} {columns}\n\n{}", both(&aligned, "\n")), plain()),
        (format!("A = np.array({})", both(&python, ")\nB = np.array(")), plain()),
        (format!("[{}]", both(&python, ", ")), plain().layout(Layout::Stacked)),
        (both(&numpy, "\n"), plain()),
        (python(&pairs(game, "(a, b)")), plain()),
        (python(&pairs(game, "[a, b]")), plain().cells(Cells::Pairs)),
        (format!("NormalFormGame(Player({}), Player({}))", julia(first), julia(&transposed(second))), plain()),
        (
            format!(
                "NFG 1 R \"\" {{ \"\" \"\" }} {{ {rows} {columns} }} {}",
                joined(&transposed(&pairs(game, "a b")), " ", "\n")
            ),
            plain(),
        ),
        (format!("```json\n{{\"kind\": \"table\", \"payoffs\": {:?}}}\n```", [first, second]), plain()),
    ]);
    texts
}

proptest! {
    #![proptest_config(seeded(crate::common::setting("EQUIPROOF_CASES", 150) as u32))]

    #[test]
    fn the_same_game_or_a_refusal_that_a_flag_settles(game in games()) {
        // Pairs of zeros are the zero-sum table that they may be read as.
        prop_assume!(game.iter().flatten().flatten().any(|payoff| value(payoff) != "0"));
        let exact = |row: &Vec<String>| row.iter().map(|payoff| value(payoff)).collect();
        let exact = |matrix: &Vec<Vec<String>>| joined(&matrix.iter().map(exact).collect::<Vec<_>>(), " ", " / ");
        let expected = game.iter().map(exact).collect::<Vec<_>>().join(" | ");
        for (text, told) in renderings(&game) {
            match read_game(&text, &ReadOptions::default()) {
                Ok(_) => prop_assert_eq!(&table(&text, &ReadOptions::default()).numbers(), &expected, "{}", text),
                Err(error) => prop_assert!(error.to_string().contains("--"), "{text}\n{error}"),
            }
            prop_assert_eq!(&table(&text, &told).numbers(), &expected, "{}", text);
        }
    }
}

/// A payoff in lowest terms, worked out without the reader.
fn value(payoff: &str) -> String {
    match payoff.contains('.') {
        true => number(&format!("{}/100", payoff.replace('.', ""))).to_string(),
        false => payoff.into(),
    }
}
