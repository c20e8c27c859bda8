//! Formulas and hidden cells. XlsxWriter wrote uncomputed.xlsx, and LibreOffice computed it and saved it in three formats.
//! It saved converted.ods without computing anything, as it does by default.

use equiproof::{Cells, Format, Hidden, Labels, ReadOptions, Reading, Result, write_game};

const COMPUTED: [&str; 3] = ["computed.xlsx", "computed.ods", "computed.xls"];
const ALL: [&str; 4] = ["uncomputed.xlsx", "computed.xlsx", "computed.ods", "computed.xls"];

fn sheet(name: &str) -> ReadOptions {
    ReadOptions::default().sheet(Some(name))
}

fn numbers(file: &str, options: &ReadOptions) -> Result<String> {
    let reading = Reading::of_bytes(&std::fs::read(crate::common::case(file)).unwrap(), options)?;
    Ok(crate::readers::table(&write_game(reading.game(), Format::Json)?.text, &ReadOptions::default()).numbers())
}

#[track_caller]
fn assert_read(files: &[&str], options: ReadOptions, expected: &str) {
    for file in files {
        assert_eq!(numbers(file, &options).map_err(|it| it.to_string()).as_deref(), Ok(expected), "{file}");
    }
}

#[track_caller]
fn assert_refused(files: &[&str], options: ReadOptions, reason: &str) {
    for file in files {
        let outcome = numbers(file, &options);
        assert!(outcome.as_ref().is_err_and(|error| error.to_string().contains(reason)), "{file}: {outcome:?}");
    }
}

#[test]
fn arithmetic_is_worked_out_exactly() {
    assert_read(&ALL, sheet("Arithmetic"), "3/2 -1/3 / 1/2 -1/6");
    assert_read(&ALL, sheet("Percent"), "1/2 31/50 / 19/50 1/2");
    assert_read(&["uncomputed_formula.xlsx"], ReadOptions::default(), "3 -1 / -2 1");
}

#[test]
fn any_other_formula_needs_a_value_that_was_computed_and_not_rounded() {
    assert_read(&COMPUTED, sheet("Function"), "3 -1 / -2 1");
    assert_refused(&ALL[..1], sheet("Function"), "cell B1: the formula \"=MIN(-1,4)\" has no value that was computed");
    assert_refused(&["converted.ods"], sheet("Two functions"), "cell B1: every formula has the stored value 0");
    assert_refused(&ALL[..1], sheet("Circle"), "cell A1: the formula \"=B1\" has no value");
    assert_refused(
        &COMPUTED,
        sheet("Root"),
        "cell B1: the formula gives 1.4142135623731: this could be a rounded number",
    );
    assert_read(&COMPUTED, sheet("Root").cells(Cells::Numbers), "3 14142135623731/10000000000000 / -2 1");
}

#[test]
fn a_line_of_sums_is_asked_about() {
    assert_refused(&ALL, sheet("Sum row"), "cell B4: each formula in this row is a sum");
    assert_refused(&ALL, sheet("Mean column"), "cell D1: each formula in this column is a sum");
    assert_refused(&ALL, sheet("Margins"), "cell A3: each formula in this row is a sum");
    assert_refused(&["sum_row.xlsx"], ReadOptions::default(), "cell A4: each formula in this row is a sum");
    assert_read(&COMPUTED, sheet("Sum row").labels(Labels::None), "3 -1 / -2 1 / 1 0");
}

#[test]
fn cells_that_the_sheet_does_not_show_are_asked_about() {
    for (name, reason, with) in [
        ("Hidden row", "cell A2: its row is hidden", "3 -1 / 9 9 / -2 1"),
        ("Hidden column", "cell D3: its column is hidden", "3 9 9 -1 / -2 9 9 1"),
    ] {
        assert_refused(&ALL, sheet(name), reason);
        assert_read(&ALL, sheet(name).hidden(Hidden::Skip), "3 -1 / -2 1");
        assert_read(&ALL, sheet(name).hidden(Hidden::Include), with);
    }
    assert_read(&ALL, sheet("Hidden and empty"), "3 -1 / -2 1");
    assert_refused(&ALL, sheet("Under a merge"), "cell B1: it lies under a merged cell, and it holds \"-1\"");
    assert_read(&ALL, sheet("Under a merge").hidden(Hidden::Include), "3 -1 / -2 1");
    let solve = |flags| crate::common::equiproof(&format!("solve tests/cases/hidden_row.xlsx --json {flags}"));
    solve("").fails(2, "(--hidden include), or no part of it (--hidden skip)");
    assert_eq!(solve("--hidden skip").json()["value"], "1/7");
}
