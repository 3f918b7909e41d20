//! Between CSV text and cells. `csv_core` splits; this file picks the separator and refuses to guess
//! where `csv_core` would silently drop a quote.

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::DeckError;

/// In order of trust: a comma is often part of a text, as in `0,5;1/2`.
const SEPARATORS: [u8; 3] = [b'\t', b';', b','];

/// Hands each row to `take` with its number, until the text ends or either finds an error. Gives the separator.
pub(super) fn read(
    text: &str,
    mut take: impl FnMut(usize, &[String]) -> Result<(), DeckError>,
) -> Result<u8, DeckError> {
    let text = [text, "\n"].concat();
    let (separator, mut rest) = match text.as_bytes() {
        // Excel's own way to name the separator. It shows no such row.
        [b's', b'e', b'p', b'=', separator, b'\n', ..] => (*separator, &text[6..]),
        _ => (separator(&text), text.as_str()),
    };
    let mut reader = ReaderBuilder::new().delimiter(separator).build();
    let mut buffer = vec![0; text.len()];
    let (mut row, mut cells) = (1, Vec::new());
    loop {
        rest = rest.trim_start_matches(' ');
        if rest.is_empty() {
            return Ok(separator);
        } else if cells.is_empty() && rest.starts_with('\n') {
            // The reader would skip a blank row without counting it.
            (row, rest) = (row + 1, &rest[1..]);
            continue;
        }
        let (result, used, written) = reader.read_field(rest.as_bytes(), &mut buffer);
        let (source, after) = rest.split_at(used);
        if source.contains(['\u{fffd}', '\0']) {
            return Err(DeckError::Unreadable { row });
        }
        let ReadFieldResult::Field { record_end } = result else { return Err(DeckError::OpenQuote { row }) };
        let value = String::from_utf8_lossy(&buffer[..written]);
        cells.push(cell(source[..used - 1].trim_end(), &value).ok_or(DeckError::OpenQuote { row })?);
        rest = after;
        if record_end {
            take(row, &cells)?;
            (row, cells) = (row + 1, Vec::new());
        }
    }
}

/// The text of a cell, from how it was written and what the reader made of that.
fn cell(source: &str, value: &str) -> Option<String> {
    let is_quoted = source.strip_prefix('"').and_then(|inner| inner.strip_suffix('"'));
    let text = if is_quoted.is_some_and(|inner| inner.trim_end() == value.trim_end().replace('"', "\"\"")) {
        value
    } else if source.contains('\n') {
        return None;
    } else {
        // The quotes are part of the text, as in `"Hej" sa hon`.
        source
    };
    Some(text.strip_prefix('\'').filter(|rest| looks_like_formula(rest)).unwrap_or(text).to_owned())
}

/// The most trusted separator that at least half of the divided lines have.
fn separator(text: &str) -> u8 {
    let (mut lines, mut counts) = (0, [0; 3]);
    for found in text.lines().map(separators_in).filter(|found| found.contains(&true)) {
        lines += 1;
        for (count, found) in counts.iter_mut().zip(found) {
            *count += usize::from(found);
        }
    }
    SEPARATORS[counts.iter().position(|count| 2 * count >= lines).unwrap_or(1)]
}

/// Which of the separators stand between texts in a line, outside quotes.
fn separators_in(line: &str) -> [bool; 3] {
    let (mut found, mut quoted, mut may_open) = ([false; 3], false, true);
    for byte in line.trim().bytes().filter(|&byte| byte != b' ') {
        let separator = SEPARATORS.iter().position(|&separator| separator == byte && !quoted);
        if let Some(index) = separator {
            found[index] = true;
        }
        let is_quote = byte == b'"' && (quoted || may_open);
        quoted ^= is_quote;
        may_open = is_quote || separator.is_some();
    }
    found
}

/// Looks past apostrophes, so that a text which begins with one survives export and import.
fn looks_like_formula(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(['=', '+', '-', '@'])
}

/// A quoted cell. An apostrophe keeps a spreadsheet from calculating it.
pub fn exported(text: &str) -> String {
    format!("\"{}{}\"", if looks_like_formula(text) { "'" } else { "" }, text.replace('"', "\"\""))
}

/// A cell that is read back just as it is.
pub fn quoted(text: &str) -> String {
    if text.starts_with('\'') { exported(text) } else { format!("\"{}\"", text.replace('"', "\"\"")) }
}

/// A cell between semicolons, quoted only if it would be misread otherwise.
pub(super) fn typed(text: &str) -> String {
    if text.contains([';', '"']) || text.starts_with('\'') { exported(text) } else { text.to_owned() }
}
