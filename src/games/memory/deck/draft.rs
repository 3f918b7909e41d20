//! Typed, pasted or opened text on its way to being a deck: what the preview shows.

use super::{Deck, DeckError, cells, tidy};

/// Rows beyond the limit on pairs that are still read, since titles and headers can be dropped.
const SPARE_ROWS: usize = 10;

/// One row that is not blank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub number: usize,
    /// The cells that are not empty.
    pub texts: Vec<String>,
    /// Whether the row goes into the deck.
    pub used: bool,
}

impl Row {
    pub(super) fn new(number: usize, cells: &[String]) -> Row {
        let texts = cells.iter().map(|cell| tidy(cell)).filter(|text| !text.is_empty()).collect();
        Row { number, texts, used: true }
    }

    /// The row as a pair, or what keeps it from being one.
    pub fn pair(&self) -> Result<[String; 2], DeckError> {
        let row = self.number;
        let characters = self.texts.iter().map(|text| text.chars().count()).max().unwrap_or(0);
        match self.texts.as_slice() {
            [] | [_] => Err(DeckError::OneText { row }),
            [_, _] if characters > Deck::MOST_CHARACTERS => Err(DeckError::LongText { row, characters }),
            [one, other] => Ok([one.clone(), other.clone()]),
            texts => Err(DeckError::ManyTexts { row, texts: texts.len() }),
        }
    }
}

/// The rows of a text, each of which the user may drop.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    pub rows: Vec<Row>,
}

impl Draft {
    /// Reads text that was decoded as UTF-8, with U+FFFD for bytes that were not.
    /// Lone texts above the first pair are titles, and start out dropped.
    pub fn read(text: &str) -> Result<Draft, DeckError> {
        if text.len() > Deck::MOST_BYTES {
            return Err(DeckError::TooLarge);
        }
        let mut rows: Vec<Row> = Vec::new();
        cells::read(text, |number, cells| {
            rows.extend(Some(Row::new(number, cells)).filter(|row| !row.texts.is_empty()));
            if rows.len() > Deck::MOST_PAIRS + SPARE_ROWS {
                return Err(DeckError::ManyPairs { row: rows[Deck::MOST_PAIRS].number });
            }
            Ok(())
        })?;
        let titles = rows.iter().position(|row| row.texts.len() > 1).unwrap_or(0);
        for row in &mut rows[..titles] {
            row.used = false;
        }
        Ok(Draft { rows })
    }

    /// The title above the pairs, which suggests a name.
    pub fn title(&self) -> Option<&str> {
        self.rows.first().filter(|row| !row.used && row.texts.len() == 1).map(|row| row.texts[0].as_str())
    }

    /// The deck of the used rows, or the first thing that is wrong with them.
    pub fn deck(&self, name: &str) -> Result<Deck, DeckError> {
        let mut pairs = Vec::new();
        for row in self.rows.iter().filter(|row| row.used) {
            if pairs.len() == Deck::MOST_PAIRS {
                return Err(DeckError::ManyPairs { row: row.number });
            }
            pairs.push(row.pair()?);
        }
        if pairs.len() < Deck::FEWEST_PAIRS {
            return Err(DeckError::FewPairs { pairs: pairs.len() });
        }
        let name: String = tidy(name).chars().take(Deck::MOST_CHARACTERS).collect();
        Ok(Deck { name: name.trim_end().to_owned(), pairs })
    }
}
