//! What a tile shows when it is turned.

use crate::games::memory::deck::Side;
pub use crate::games::memory::deck::art::Picture;

/// The front of a tile. Tiles with equal faces are interchangeable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Face {
    Picture(Picture),
    Text(String),
    /// A deck's picture, with or without a text.
    Illustrated(Side),
}

impl From<Side> for Face {
    fn from(side: Side) -> Face {
        if side.image.is_some() { Face::Illustrated(side) } else { Face::Text(side.text) }
    }
}
