//! What calamine does not tell of a sheet: its hidden rows and columns, and whether its formulas were ever computed.

use std::collections::HashMap;
use std::io::{BufReader, Cursor, Read};
use std::ops::Range;

use calamine::{Reader, Sheets};
use quick_xml::events::{BytesStart, Event};

use crate::import::table::formula::Address;
use crate::kernel::error::{Error, Result, invalid};

pub type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;
type Archive<'a> = zip::ZipArchive<Cursor<&'a [u8]>>;

#[derive(Default)]
pub struct Concealed {
    /// The hidden rows, and the hidden columns, from 0 and in order.
    lines: [Vec<Range<u32>>; 2],
    /// The first and the last cell of each merged one.
    merged: Vec<[Address; 2]>,
    /// A program that writes formulas stores 0 for each, and asks that they be computed when the file is opened.
    pub is_stale: bool,
}

impl Concealed {
    pub fn of(bytes: &[u8], workbook: &mut Workbook, sheet: &str) -> Result<Self> {
        let index = workbook.sheet_names().iter().position(|name| name == sheet).unwrap_or(0);
        let (mut found, archive) = (Self::default(), || Archive::new(Cursor::new(bytes)).ok());
        let merged = match workbook {
            Sheets::Xlsx(book) => {
                archive().and_then(|it| found.scan_xlsx(it, index)).and(book.merge_cells_by_sheet_name(sheet).ok())
            }
            Sheets::Xls(book) => found.scan_xls(bytes, index).and(book.merge_cells_by_sheet_name(sheet).ok()),
            Sheets::Ods(_) => archive().and_then(|it| found.scan_ods(it, sheet)).map(|()| Vec::new()),
            Sheets::Xlsb(_) => {
                return Err(Error::Unsupported("an .xlsb workbook is not read: save it as .xlsx".into()));
            }
        };
        let merged = merged.ok_or_else(|| invalid!("the workbook is damaged: open it in a spreadsheet and save it"))?;
        found.merged.extend(merged.iter().map(|cells| [cells.start, cells.end]));
        found.lines.iter_mut().for_each(|lines| lines.sort_by_key(|range| range.start));
        Ok(found)
    }

    pub fn hides_line(&self, axis: usize, index: u32) -> bool {
        let lines = &self.lines[axis];
        lines[..lines.partition_point(|range| range.start <= index)].last().is_some_and(|range| index < range.end)
    }

    /// The merged cell that lies over each of these cells, which are in order.
    pub fn covering(&self, cells: &[Address]) -> HashMap<Address, Address> {
        let covered = |&[first, last]: &[Address; 2]| {
            let between = cells[cells.partition_point(|&at| at <= first)..].iter().take_while(move |&&at| at <= last);
            between.filter(move |at| (first.1..=last.1).contains(&at.1)).map(move |&at| (at, first))
        };
        self.merged.iter().flat_map(covered).collect()
    }

    fn scan_xlsx(&mut self, mut archive: Archive, index: usize) -> Option<()> {
        let is_set = |tag: &BytesStart, name| matches!(attribute(tag, name).as_deref(), Some("1" | "true"));
        let (mut ids, mut target, mut row) = (Vec::new(), None, 0_u32);
        each_tag(&mut archive, "workbook.xml", |name, tag| match name {
            "sheet" => ids.push(attribute(tag, "id")),
            "calcPr" => {
                self.is_stale = is_set(tag, "fullCalcOnLoad")
                    || attribute(tag, "calcOnSave").is_some() && !is_set(tag, "calcOnSave")
            }
            _ => {}
        })?;
        each_tag(&mut archive, "workbook.xml.rels", |_, tag| {
            if attribute(tag, "Id").is_some_and(|id| ids.get(index) == Some(&Some(id))) {
                target = attribute(tag, "Target");
            }
        })?;
        each_tag(&mut archive, target?.trim_start_matches(['.', '/']), |name, tag| {
            let is_hidden =
                |size| is_set(tag, "hidden") || attribute(tag, size).is_some_and(|it| it.parse() == Ok(0.0));
            match name {
                "row" => {
                    row = count(tag, "r").unwrap_or(row.saturating_add(1));
                    self.lines[0].extend(is_hidden("ht").then(|| row.saturating_sub(1)..row));
                }
                "col" if is_hidden("width") => {
                    self.lines[1]
                        .push(count(tag, "min").unwrap_or(1).saturating_sub(1)..count(tag, "max").unwrap_or(0));
                }
                _ => {}
            }
        })
    }

    fn scan_ods(&mut self, mut archive: Archive, sheet: &str) -> Option<()> {
        let (mut is_inside, mut next, mut row, mut cell) = (false, [0_u32; 2], 0, 0_u32);
        each_tag(&mut archive, "content.xml", |name, tag| match name {
            "table" => is_inside = attribute(tag, "name").as_deref() == Some(sheet),
            "table-row" | "table-column" if is_inside => {
                let axis = usize::from(name == "table-column");
                let repeats = count(tag, ["number-rows-repeated", "number-columns-repeated"][axis]).unwrap_or(1);
                let range = next[axis]..next[axis].saturating_add(repeats);
                (row, cell, next[axis]) = (range.start, 0, range.end);
                self.lines[axis]
                    .extend(attribute(tag, "visibility").is_some_and(|it| it != "visible").then_some(range));
            }
            "table-cell" | "covered-table-cell" if is_inside => {
                let last = |first: u32, span| first.saturating_add(count(tag, span).unwrap_or(1).saturating_sub(1));
                let corners = [(row, cell), (last(row, "number-rows-spanned"), last(cell, "number-columns-spanned"))];
                self.merged.extend((corners[0] != corners[1]).then_some(corners));
                cell = cell.saturating_add(count(tag, "number-columns-repeated").unwrap_or(1));
            }
            _ => {}
        })
    }

    /// The records are those of [MS-XLS]: BoundSheet8, Row, ColInfo and EOF.
    fn scan_xls(&mut self, bytes: &[u8], index: usize) -> Option<()> {
        let (mut file, mut stream) = (cfb::CompoundFile::open(Cursor::new(bytes)).ok()?, Vec::new());
        file.open_stream("Workbook").or_else(|_| file.open_stream("Book")).ok()?.read_to_end(&mut stream).ok()?;
        let word = |at: usize| Some(u32::from(u16::from_le_bytes(*stream.get(at..)?.first_chunk()?)));
        let records = |start: usize| {
            let starts = std::iter::successors(Some(start), |at| Some(at + 4 + word(at + 2)? as usize));
            starts.map_while(|at| Some((word(at).filter(|&kind| kind != 0x0A)?, at + 4)))
        };
        let (_, sheet) = records(0).filter(|&(kind, _)| kind == 0x85).nth(index)?;
        for (kind, at) in records((word(sheet)? | word(sheet + 2)? << 16) as usize) {
            match kind {
                0x208 if word(at + 12)? & 0x20 != 0 => self.lines[0].push(word(at)?..word(at)? + 1),
                0x7D if word(at + 8)? & 1 != 0 => self.lines[1].push(word(at)?..word(at + 2)? + 1),
                _ => {}
            }
        }
        Some(())
    }
}

/// Visits the opening tags of the part whose path ends so, each with its name without a prefix.
fn each_tag(archive: &mut Archive, part: &str, mut visit: impl FnMut(&str, &BytesStart)) -> Option<()> {
    let ending = format!("/{part}").to_lowercase();
    let is_wanted = |path: &str| format!("/{path}").replace('\\', "/").to_lowercase().ends_with(&ending);
    let path = archive.file_names().flatten().filter(|path| is_wanted(path)).min_by_key(|path| path.len())?.to_string();
    let (mut reader, mut buffer) =
        (quick_xml::Reader::from_reader(BufReader::new(archive.by_name(&path).ok()?)), Vec::new());
    loop {
        match reader.read_event_into(&mut buffer).ok()? {
            Event::Start(tag) | Event::Empty(tag) => visit(tag.local_name().as_ref(), &tag),
            Event::Eof => return Some(()),
            _ => {}
        }
        buffer.clear();
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let found = tag.attributes().flatten().find(|attribute| attribute.key.local_name().as_ref() == name)?;
    found.normalized_value(quick_xml::XmlVersion::Implicit1_0).ok().map(Into::into)
}

fn count(tag: &BytesStart, name: &str) -> Option<u32> {
    attribute(tag, name)?.parse().ok()
}
