//! Workbooks of Excel and LibreOffice. One sheet's cells make a grid.

mod concealed;
mod values;

use std::io::Cursor;

use calamine::{Data, DataType, Range, Reader, SheetType, SheetVisible};

use super::imported::Imported;
use super::options::ReadOptions;
use super::table::formula::{Address, locate, name};
use super::table::{self, Cells, Choice, Doubt, Grid, Hidden, Hints, Origin, cell};
use super::{foreign, parameter};
use crate::kernel::error::{Error, Result, invalid, quote, require};
use crate::kernel::message::say;
use crate::request::hints::SHEET;
use concealed::{Concealed, Workbook};
use values::Values;

pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Imported> {
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(bytes))
        .map_err(|_| foreign::unread("an archive, a document, or a spreadsheet that is damaged or has a password"))?;
    let (name, stored) = choose(&mut workbook, options.sheet.as_deref())?;
    let sheet = format!("sheet {}", quote(&name));
    let formulas = workbook.worksheet_formula(&name).map_err(|cause| invalid!("{sheet} cannot be read: {cause}"))?;
    let concealed = Concealed::of(bytes, &mut workbook, &name)?;
    let texts: Vec<&str> = stored.used_cells().filter_map(|(.., cell)| cell.get_string()).collect();
    let imported = parameter::read(options.parameter.as_ref(), &texts.join("\n"), || {
        let values = Values::new(&stored, &formulas, concealed.is_stale);
        table::read(grid(values, &concealed, options.table)?, options.table)
    });
    let mut imported = imported.map_err(|cause| cause.at(&sheet))?;
    if workbook.sheets_metadata().len() > 1 {
        imported.notes.insert(0, format!("from {sheet}").into());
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
        let lacking =
            || say![format!("there is no sheet {}, only {}: choose one with ", quote(wanted), names()), SHEET];
        return open(&sheet.ok_or_else(|| Error::Invalid(lacking()))?.name);
    }
    let is_number = |cell: &Data| match cell {
        Data::String(text) => cell::is_numeric(text.trim()),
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
    require!(
        names.len() < 2,
        Error::Invalid(say![format!("several sheets hold numbers: choose among {} with ", listed(names)), SHEET])
    );
    chosen.ok_or_else(|| invalid!("no sheet holds a number"))
}

fn grid(mut values: Values, concealed: &Concealed, hints: Hints) -> Result<Grid> {
    let ask = |at: Address, doubt: Doubt| doubt.ask(hints).map_err(|cause| locate(at, cause));
    let (used, skips) = (values.used(), hints.hidden == Some(Hidden::Skip));
    let is_shown = |axis: usize, index: u32| !skips || !concealed.hides_line(axis, index);
    let (left, right) = used.iter().fold((u32::MAX, 0), |(left, right), &(_, it)| (left.min(it), right.max(it)));
    let columns: Vec<u32> = (left..=right).filter(|&column| is_shown(1, column)).collect();
    let (covering, are_placeholders) = (concealed.covering(&used), values.are_all_zero());
    let mut grid = Grid::new(Origin::Sheet(columns.clone()));
    let (mut next, mut long, mut skipped) = (0, None, None);
    for row in used.chunk_by(|a, b| a.0 == b.0) {
        let (number, mut cells) = (row[0].0, Vec::new());
        let line = number as usize + 1;
        for &at in row {
            let text = values.text(at);
            require!(
                !values.computes_with_parameter(at),
                locate(
                    at,
                    invalid!("the workbook gives the parameter a value here: write each formula as text, without =")
                )
            );
            let covering = covering.get(&at).filter(|&&corner| values.text(corner) != text);
            let how = match covering {
                _ if concealed.hides_line(0, at.0) => Some("its row is hidden"),
                _ if concealed.hides_line(1, at.1) => Some("its column is hidden"),
                covering => covering.map(|_| "it lies under a merged cell"),
            };
            if let Some(how) = how.filter(|_| !text.is_empty()) {
                let doubt = Doubt::new(format!("{how}, and it holds {}", quote(&text)))
                    .or("part of the table", Choice::Hidden(Hidden::Include));
                ask(at, doubt.or("no part of it", Choice::Hidden(Hidden::Skip)))?;
                skipped = skipped.or(skips.then_some(at));
            }
            let Some(place) = columns.binary_search(&at.1).ok().filter(|_| !skips || how.is_none()) else { continue };
            let summarises = values.summarises(at);
            (0..2).filter(|&axis| summarises[axis]).for_each(|axis| _ = grid.summaries[axis].insert((line, place)));
            if are_placeholders && values.is_formula(at) && text == "0" && summarises == [false; 2] {
                let doubt = Doubt::new("every formula has the stored value 0")
                    .or("a value that was never computed", Choice::Edit("recalculate all cells, and save the file"));
                ask(at, doubt.or("the payoff", Choice::Cells(Cells::Numbers)))?;
            }
            if values.is_cut_off(at) {
                if values.is_formula(at) && summarises == [false; 2] {
                    let doubt = Doubt::new(format!("the formula gives {text}"))
                        .or("a rounded number", Choice::Edit("type the payoff itself, such as =1/3"));
                    ask(at, doubt.or("the payoff", Choice::Cells(Cells::Numbers)))?;
                }
                long.get_or_insert_with(|| format!("cell {} is taken for exactly {text}", name(at)));
            }
            cells.resize(place, String::new());
            cells.push(text);
        }
        if (next..number).any(|row| is_shown(0, row)) {
            grid.push(line, [""], false)?;
        }
        if is_shown(0, number) {
            grid.push(line, cells, false)?;
        }
        next = number + 1;
    }
    grid.notes.extend(skipped.map(|at| format!("without hidden cells such as {}", name(at))).into_iter().chain(long));
    Ok(grid)
}
