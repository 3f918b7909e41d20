//! From a set-up to tiles on the table. Links promise that this never changes for a seed.

use super::{Face, Picture, Setup};
use crate::common::seed::Dice;
use crate::games::memory::deck::Deck;

/// The tiles in table order, and the pairs that they make.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Deal {
    pub tiles: Vec<Face>,
    pub pairs: Vec<[Face; 2]>,
}

impl Deal {
    pub fn new(setup: &Setup) -> Deal {
        let mut dice = setup.seed().dice("memory deal");
        let count = setup.tiles() / 2;
        let pairs = match setup.faces().deck() {
            Some(deck) => draw(&pairs_of(&deck), count, &mut dice),
            None => draw_pictures(count, &mut dice),
        };
        Deal::of(pairs, &mut dice)
    }

    pub fn of(pairs: Vec<[Face; 2]>, dice: &mut Dice) -> Deal {
        let mut tiles = pairs.as_flattened().to_vec();
        dice.shuffle(&mut tiles);
        Deal { tiles, pairs }
    }
}

pub(super) fn pairs_of(deck: &Deck) -> Vec<[Face; 2]> {
    deck.sides().into_iter().map(|pair| pair.map(Face::from)).collect()
}

fn draw_pictures(count: usize, dice: &mut Dice) -> Vec<[Face; 2]> {
    let mut pictures: Vec<Picture> = Picture::all().collect();
    if 2 * count != Setup::CLASSIC_TILES {
        dice.shuffle(&mut pictures);
    }
    pictures[..count].iter().map(|&picture| [Face::Picture(picture), Face::Picture(picture)]).collect()
}

/// Prefers pairs that have nothing to do with each other, so that `3 × 4` and `2 × 6` only meet
/// when the deck is too small to keep them apart.
fn draw(deck: &[[Face; 2]], count: usize, dice: &mut Dice) -> Vec<[Face; 2]> {
    let mut shuffled: Vec<&[Face; 2]> = deck.iter().collect();
    dice.shuffle(&mut shuffled);
    let share_face = |one: &[Face; 2], other: &[Face; 2]| one.iter().any(|face| other.contains(face));
    let (mut drawn, mut spare, mut related) = (Vec::new(), Vec::new(), Vec::new());
    for pair in shuffled {
        if drawn.len() == count {
            break;
        } else if related.iter().any(|other| share_face(pair, other)) {
            spare.push(pair);
        } else {
            related.extend(deck.iter().filter(|other| share_face(pair, other)).cloned());
            drawn.push(pair);
        }
    }
    drawn.into_iter().chain(spare).take(count).cloned().collect()
}
