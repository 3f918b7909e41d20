//! The geometry of the board: its columns, the way the arrow keys go, and the room that a text needs.

use crate::games::memory::rules::Setup;

/// The smallest side, in pixels, that is easy to tap.
const FINGER: f64 = 45.0;

/// The columns that give the largest tiles in a box, where a tile is `shape` times as wide as it is high.
/// A squarer grid and a full last row are worth somewhat smaller tiles. The classic game is always two rows of three.
pub fn columns(tiles: usize, width: f64, height: f64, shape: f64) -> usize {
    if tiles == Setup::CLASSIC_TILES {
        return 3;
    }
    let merit = |columns: usize| {
        let rows = tiles.div_ceil(columns);
        let (wide, high) = (width / columns as f64, height / rows as f64);
        let size = (wide / shape).min(high) - rows.abs_diff(columns) as f64;
        let size = if wide.min(high) < FINGER { 0.5 * size } else { size };
        if tiles.is_multiple_of(columns) { size } else { 0.8 * size }
    };
    (2..=12).max_by(|&one, &other| merit(one).total_cmp(&merit(other))).unwrap_or(3)
}

/// Where a key leads among the `left` places. Left and right run through all of them in reading order.
pub fn neighbour(key: &str, from: usize, left: &[usize], columns: usize) -> Option<usize> {
    let (row, column) = (from / columns, from % columns);
    let distance = |place: &usize| ((place % columns).abs_diff(column), (place / columns).abs_diff(row));
    let mut places = left.iter().copied();
    let found = match key {
        "ArrowRight" => places.find(|&place| place > from),
        "ArrowLeft" => places.rfind(|&place| place < from),
        "ArrowDown" => places.filter(|place| place / columns > row).min_by_key(distance),
        "ArrowUp" => places.filter(|place| place / columns < row).min_by_key(distance),
        "Home" => places.next(),
        "End" => places.next_back(),
        _ => return None,
    };
    Some(found.unwrap_or(from))
}

/// Roughly how wide a text is, in hundredths of its font size.
pub fn width(text: &str) -> u32 {
    let letter = |letter| match letter {
        'M' | 'W' | 'm' | 'w' | '@' | '%' | '\u{2000}'.. => 105,
        'A'..='Z' | 'À'..='Þ' => 74,
        _ => 60,
    };
    text.chars().map(letter).sum()
}
