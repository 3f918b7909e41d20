//! Results of games played alone, and the best one for each board.

/// How one person did on one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solo {
    pub tiles: usize,
    pub turns: u32,
    /// Misses that turned a tile seen before, or overlooked the first tile's known partner.
    pub slips: u32,
    pub millis: u32,
}

/// The best result for each number of tiles: fewest turns, then shortest time.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records(pub(super) Vec<Solo>);

impl Records {
    pub fn best(&self, tiles: usize) -> Option<Solo> {
        self.0.iter().copied().find(|best| best.tiles == tiles)
    }

    /// Keeps the result if it is a new best, and says whether it was.
    pub fn enter(&mut self, result: Solo) -> bool {
        let is_best =
            self.best(result.tiles).is_none_or(|best| (result.turns, result.millis) < (best.turns, best.millis));
        if is_best {
            self.0.retain(|old| old.tiles != result.tiles);
            self.0.push(result);
        }
        is_best
    }
}
