//! Workbooks of Excel and LibreOffice. A sheet's cells go to the reader of tables as the text that was typed.

use std::io::Cursor;

use calamine::{Data, Range, Reader, SheetType, SheetVisible, Sheets};

use super::place::{Place, restate};
use super::{Imported, ReadOptions, csv, foreign};
use crate::kernel::error::{Error, Result, invalid, quote, require};
use crate::kernel::game::Game;

/// The digits that a spreadsheet shows and keeps of a number.
const DIGITS: usize = 15;
/// Stands for a date among the cells. It reads as a faulty number, so a note above the table may hold one.
const DATE: &str = "#DATE!";

type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;

pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Imported> {
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(bytes))
        .map_err(|_| foreign::unread("an archive, a document, or a spreadsheet that is damaged or has a password"))?;
    let (name, values) = choose(&mut workbook, options.sheet.as_deref())?;
    let formulas = workbook.worksheet_formula(&name).unwrap_or_default();
    let sheet = format!("sheet {}", quote(&name));
    let mut imported = read_sheet(&values, &formulas, options).map_err(|cause| cause.at(&sheet))?;
    if workbook.sheets_metadata().len() > 1 {
        imported.notes.insert(0, format!("from {sheet}"));
    }
    Ok(imported)
}

/// The sheet of this name or number, or else the only visible one with numbers.
fn choose(workbook: &mut Workbook, wanted: Option<&str>) -> Result<(String, Range<Data>)> {
    let sheets = workbook.sheets_metadata().to_vec();
    let mut open = |name: &String| match workbook.worksheet_range(name) {
        Ok(values) => Ok((name.clone(), values)),
        Err(cause) => Err(invalid!("sheet {} cannot be read: {cause}", quote(name))),
    };
    let listed = |names: Vec<&String>| names.iter().take(20).map(|name| quote(name)).collect::<Vec<_>>().join(", ");
    if let Some(wanted) = wanted {
        let sheet = (sheets.iter().find(|sheet| sheet.name == wanted))
            .or_else(|| sheets.iter().find(|sheet| sheet.name.to_lowercase() == wanted.to_lowercase()))
            .or_else(|| sheets.get(wanted.parse::<usize>().ok()?.checked_sub(1)?));
        let names = || listed(sheets.iter().map(|sheet| &sheet.name).collect());
        return open(&sheet.ok_or_else(|| invalid!("there is no sheet {}, only {}", quote(wanted), names()))?.name);
    }
    let is_number = |cell: &Data| match cell {
        Data::String(text) => csv::is_numeric(text.trim()),
        other => *other != Data::Empty,
    };
    let (mut names, mut chosen) = (Vec::new(), None);
    for sheet in
        sheets.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible)
    {
        let opened = open(&sheet.name)?;
        if sheets.len() == 1 || opened.1.used_cells().any(|(.., cell)| is_number(cell)) {
            names.push(&sheet.name);
            chosen = Some(opened);
        }
    }
    require!(names.len() < 2, invalid!("several sheets hold numbers: choose among {} with --sheet", listed(names)));
    chosen.ok_or_else(|| invalid!("no sheet holds a number"))
}

fn read_sheet(values: &Range<Data>, formulas: &Range<String>, options: &ReadOptions) -> Result<Imported> {
    let (top, left) = values.start().unwrap_or_default();
    let (mut rows, mut dates, mut first_long) = (vec![Vec::new(); top as usize + values.height()], Vec::new(), None);
    let mut put = |row: u32, column: u32, text: String| {
        rows.resize(rows.len().max(row as usize + 1), Vec::new());
        let cells: &mut Vec<String> = &mut rows[row as usize];
        cells.resize(cells.len().max(column as usize + 1), String::new());
        cells[column as usize] = text;
    };
    // A program that writes formulas stores no values for them.
    let (first_row, first_column) = formulas.start().unwrap_or_default();
    for (row, column, formula) in formulas.used_cells() {
        let (row, column) = (first_row + row as u32, first_column + column as u32);
        let cause = || invalid!("the formula has no stored value: open the file in a spreadsheet and save it");
        if values.get_value((row, column)).is_none_or(|value| *value == Data::Empty) {
            put(
                row,
                column,
                fraction(formula).ok_or_else(|| cause().at(cell_name(row as usize + 1, column as usize + 1)))?,
            );
        }
    }
    for (row, column, value) in values.used_cells() {
        let (row, column) = (top + row as u32, left + column as u32);
        let formula = formulas.get_value((row, column)).filter(|formula| !formula.is_empty());
        let text = typed(value, formula.map(String::as_str));
        let place = (row as usize + 1, column as usize + 1);
        if text == DATE {
            dates.push(place);
        } else if matches!(value, Data::Float(_)) && first_long.is_none() && is_cut_off(&text) {
            first_long = Some(format!("{} is taken for exactly {text}", cell_name(place.0, place.1)));
        }
        put(row, column, text);
    }
    let date_error = |(row, column): (usize, usize)| csv::made_a_date("this").at(cell_name(row, column));
    let imported = csv::read_cells(rows, options.table).map_err(|cause: Error| {
        let place = Place::of(&cause).and_then(|place| Some((place.line, place.cell?)));
        match place.filter(|place| dates.contains(place)) {
            Some(place) => date_error(place),
            None => restate(cause, cell_name),
        }
    })?;
    if let (Game::Table(table), Some(&last)) = (&imported.game, dates.last()) {
        require!(!table.labels.iter().flatten().any(|label| label == DATE), date_error(last));
    }
    Ok(first_long.into_iter().fold(imported, Imported::noting))
}

/// A double's shortest decimal is the one that was typed. A computed one is cut to the digits that are shown.
fn typed(value: &Data, formula: Option<&str>) -> String {
    match (value, formula) {
        (Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_), _) => DATE.into(),
        (Data::Float(value), Some(formula)) => fraction(formula)
            .unwrap_or_else(|| format!("{value:.*e}", DIGITS - 1).parse::<f64>().unwrap_or(*value).to_string()),
        (Data::Error(_), _) => format!("#{}!", value.to_string().trim_matches(['#', '!', '?'])),
        _ => value.to_string(),
    }
}

/// The exact `-1/3` of the formula `=-1/3`.
fn fraction(formula: &str) -> Option<String> {
    let text = formula.trim_start_matches("of:").trim_start_matches('=').replace(' ', "");
    let (numer, denom) = text.split_once('/')?;
    (numer.parse::<i64>().is_ok() && denom.parse::<u64>().is_ok()).then_some(text)
}

/// Whether the decimal is as long as one that has been rounded.
fn is_cut_off(text: &str) -> bool {
    !text.contains('/') && text.trim_matches(['-', '0', '.']).bytes().filter(u8::is_ascii_digit).count() >= DIGITS
}

/// "cell B3", for row 3 and column 2.
fn cell_name(row: usize, column: usize) -> String {
    let columns = std::iter::successors(Some(column - 1), |column| (column / 26).checked_sub(1));
    let letters: Vec<char> = columns.map(|column| char::from(b'A' + (column % 26) as u8)).collect();
    format!("cell {}{row}", letters.iter().rev().collect::<String>())
}
