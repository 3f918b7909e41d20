//! What a tile shows when it is turned.

use crate::common::lang::Phrase;

/// The front of a tile. Tiles with equal faces are interchangeable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Face {
    Picture(Picture),
    Text(String),
}

/// One of the drawn faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Picture(&'static Phrase);

/// Seeds depend on this order. The first three are the classic game.
const NAMES: &[Phrase; 18] = &[
    Phrase("löv", "leaf"),
    Phrase("blomma", "flower"),
    Phrase("fladdermus", "bat"),
    Phrase("uggla", "owl"),
    Phrase("räv", "fox"),
    Phrase("igelkott", "hedgehog"),
    Phrase("svamp", "mushroom"),
    Phrase("ekollon", "acorn"),
    Phrase("snigel", "snail"),
    Phrase("groda", "frog"),
    Phrase("fisk", "fish"),
    Phrase("katt", "cat"),
    Phrase("äpple", "apple"),
    Phrase("jordgubbe", "strawberry"),
    Phrase("fjäril", "butterfly"),
    Phrase("lykta", "lantern"),
    Phrase("båt", "boat"),
    Phrase("nyckel", "key"),
];

impl Picture {
    pub fn all() -> impl Iterator<Item = Picture> {
        NAMES.iter().map(Picture)
    }

    pub fn name(self) -> Phrase {
        *self.0
    }

    /// Names the drawing in `assets/memory/faces/`.
    pub fn id(self) -> &'static str {
        self.0.1
    }
}
