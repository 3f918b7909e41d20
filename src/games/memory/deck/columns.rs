//! Which two of a list's columns are the pairs, and which numbers only count the rows.

use serde::{Deserialize, Serialize};

/// Fewer rows show no pattern.
const FEWEST_TO_GUESS_BY: usize = 3;

/// What the user has said about a list, in place of the guesses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    /// From 0.
    pub columns: Option<[usize; 2]>,
    pub keeps_numbers: bool,
}

/// What was made of a list, for the user to change.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    /// Each column that holds something, with its first texts. Empty if there is no choice.
    pub columns: Vec<(usize, String)>,
    pub chosen: [usize; 2],
    /// Whether the texts begin with `1.`, `2.` and so on.
    pub has_numbers: bool,
}

/// Leaves the pair in each row of cells. With `is_strict`, a row with more cells than most keeps them all:
/// between commas, those are more likely parts of a text than a column.
pub fn narrow(rows: &mut [Vec<String>], reading: Reading, is_strict: bool) -> Layout {
    let filled = |row: &Vec<String>| row.iter().filter(|cell| !cell.is_empty()).count();
    let table: Vec<&Vec<String>> = rows.iter().filter(|row| filled(row) > 1).collect();
    let mut layout = Layout::default();
    if table.len() >= FEWEST_TO_GUESS_BY && table.iter().any(|row| filled(row) > 2) {
        let width = table.iter().map(|row| row.len()).max().unwrap_or(0);
        let texts = |column: usize| {
            table.iter().filter_map(move |row| row.get(column)).map(String::as_str).filter(|cell| !cell.is_empty())
        };
        let columns: Vec<(usize, Vec<&str>)> = (0..width).map(|column| (column, texts(column).collect())).collect();
        layout.columns = columns
            .iter()
            .filter(|(_, texts)| !texts.is_empty())
            .map(|(column, texts)| (*column, texts[..texts.len().min(2)].join(", ")))
            .collect();
        let exists = |column: &usize| layout.columns.iter().any(|(known, _)| known == column);
        layout.chosen =
            reading.columns.filter(|chosen| chosen.iter().all(exists)).unwrap_or_else(|| guess(&columns, table.len()));
        let is_usual = |length: usize| 2 * table.iter().filter(|row| row.len() >= length).count() > table.len();
        let usual =
            (0..=width).rfind(|&length| !is_strict || reading.columns.is_some() || is_usual(length)).unwrap_or(0);
        for row in rows.iter_mut().filter(|row| filled(row) > 1 && row.len() <= usual) {
            *row = layout.chosen.map(|column| row.get(column).cloned().unwrap_or_default()).into();
        }
    }
    rows.iter_mut().for_each(|row| row.retain(|cell| !cell.is_empty()));
    let firsts: Vec<_> =
        rows.iter().filter(|row| row.len() > 1).map(|row| numbered(&row[0]).map(|(number, _)| number)).collect();
    layout.has_numbers = counts_up(&firsts);
    if layout.has_numbers && !reading.keeps_numbers {
        for first in rows.iter_mut().filter_map(|row| row.first_mut()) {
            *first = numbered(first).map_or(first.as_str(), |(_, text)| text).to_owned();
        }
    }
    layout
}

/// The first two columns that are well filled, and neither count the rows nor say the same in all of them.
fn guess(columns: &[(usize, Vec<&str>)], rows: usize) -> [usize; 2] {
    let doubt = |(column, texts): &(usize, Vec<&str>)| {
        let numbers: Vec<_> = texts.iter().map(|text| text.trim_end_matches(['.', ')']).parse().ok()).collect();
        let is_first = columns[..*column].iter().all(|(_, texts)| texts.is_empty());
        let is_constant = texts.len() > FEWEST_TO_GUESS_BY && texts[1..].iter().all(|text| *text == texts[1]);
        (2 * texts.len() <= rows, is_first && counts_up(&numbers), is_constant, *column)
    };
    let mut ranked: Vec<_> = columns.iter().filter(|(_, texts)| !texts.is_empty()).map(doubt).collect();
    ranked.sort_unstable();
    let (one, other) = (ranked[0].3, ranked[1].3);
    [one.min(other), one.max(other)]
}

/// Whether nearly all rows have a number, and most are one more than the last.
fn counts_up(numbers: &[Option<u32>]) -> bool {
    let found: Vec<u32> = numbers.iter().flatten().copied().collect();
    let steps = found.windows(2).filter(|pair| pair[1].checked_sub(pair[0]) == Some(1)).count();
    found.len() >= FEWEST_TO_GUESS_BY.max(numbers.len() * 3 / 4) && 2 * steps >= found.len()
}

/// `1. hund` or `2) räv`, but not `1.5`.
fn numbered(text: &str) -> Option<(u32, &str)> {
    let (number, rest) = text.split_once(['.', ')'])?;
    rest.starts_with(|letter: char| !letter.is_numeric()).then_some((number.parse().ok()?, rest.trim_start()))
}
