//! Reads `.xlsx` and `.ods` workbooks into the text that pasting their cells would give.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

use calamine::{Data, Ods, Reader, SheetVisible, Xlsx};

use super::deck::{Deck, MOST_COLUMNS, SPARE_ROWS, Sheet, WorkbookError, cells};
use crate::common::lang::Lang;

/// Rows further down are past any list.
const LAST_ROW: usize = 20_000;

type Cells<'a> = &'a mut dyn Iterator<Item = (usize, usize, Data)>;

/// The visible sheets that hold something. `lang` decides the decimal sign.
pub fn read(bytes: &[u8], lang: Lang) -> Result<Vec<Sheet>, WorkbookError> {
    check_size(bytes)?;
    let mut sheets = Vec::new();
    let mut add = |name: &str, cells: Cells| sheets.push(Sheet { name: name.to_owned(), text: text(cells, lang) });
    if let Ok(mut book) = Xlsx::new(Cursor::new(bytes)) {
        for name in visible(&book) {
            // A sheet that is only a chart has no cells.
            let Ok(mut reader) = book.worksheet_cells_reader(&name) else { continue };
            let mut is_damaged = false;
            let cells = std::iter::from_fn(|| reader.next_cell().inspect_err(|_| is_damaged = true).ok()?);
            add(
                &name,
                &mut cells.map(|cell| {
                    let (row, column) = cell.get_position();
                    (row as usize, column as usize, cell.get_value().clone().into())
                }),
            );
            if is_damaged {
                return Err(WorkbookError::Unreadable);
            }
        }
    } else {
        let mut book = Ods::new(Cursor::new(bytes)).map_err(|_| WorkbookError::Unreadable)?;
        for name in visible(&book) {
            let range = book.worksheet_range(&name).map_err(|_| WorkbookError::Unreadable)?;
            let (top, left) = range.start().unwrap_or_default();
            add(
                &name,
                &mut range
                    .used_cells()
                    .map(|(row, column, data)| (row + top as usize, column + left as usize, data.clone())),
            );
        }
    }
    sheets.retain(|sheet| sheet.text.as_deref() != Some(""));
    if sheets.is_empty() { Err(WorkbookError::Empty) } else { Ok(sheets) }
}

/// By unpacking, since the sizes that an archive states need not be true.
fn check_size(bytes: &[u8]) -> Result<(), WorkbookError> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|_| WorkbookError::Unreadable)?;
    let mut room = WorkbookError::MOST_UNPACKED_BYTES;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|_| WorkbookError::Unreadable)?;
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(|_| WorkbookError::Unreadable)?;
        room = room.checked_sub(size).ok_or(WorkbookError::TooLarge)?;
    }
    Ok(())
}

fn visible<'a>(book: &impl Reader<Cursor<&'a [u8]>>) -> Vec<String> {
    let shown = book.sheets_metadata().iter().filter(|sheet| sheet.visible == SheetVisible::Visible);
    shown.map(|sheet| sheet.name.clone()).collect()
}

/// Each row stands on the line of its own number, so that messages name the right one.
fn text(cells: Cells, lang: Lang) -> Option<String> {
    let mut rows: BTreeMap<usize, Vec<String>> = BTreeMap::new();
    for (row, column, data) in cells.filter(|(_, column, _)| *column < MOST_COLUMNS) {
        let cell = shown(data, lang).split_whitespace().collect::<Vec<_>>().join(" ");
        if !cell.is_empty() {
            let cells = rows.entry(row).or_default();
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] =
                if cell.contains(['"', ';', ',']) || cell.starts_with('\'') { cells::quoted(&cell) } else { cell };
            if rows.len() > Deck::MOST_PAIRS + SPARE_ROWS || row > LAST_ROW {
                return None;
            }
        }
    }
    let lines = 0..rows.keys().next_back().map_or(0, |last| last + 1);
    Some(lines.map(|row| rows.get(&row).map_or(String::new(), |cells| cells.join("\t")) + "\n").collect())
}

fn shown(data: Data, lang: Lang) -> String {
    match data {
        // A spreadsheet shows 0.1 + 0.2 as 0.3.
        Data::Float(number) => {
            format!("{number:.14e}").parse().unwrap_or(number).to_string().replace('.', lang.pick(",", "."))
        }
        Data::DateTime(time) => match time.to_ymd_hms_milli() {
            (.., hour, minute, _, _) if time.as_f64() < 1.0 => format!("{hour:02}:{minute:02}"),
            (year, month, day, ..) => format!("{year}-{month:02}-{day:02}"),
        },
        data => data.to_string(),
    }
}
