//! The opening book: win, draw or loss for every unfinished position of up to eight discs.
//!
//! The file holds no positions. They are listed anew in a fixed order, and the file is a tag, their verdicts
//! five to a byte, and a checksum.

use super::Verdict;
use super::cells::mirrored;
use crate::games::connect_four::rules::Position;

const TAG: &[u8] = b"fyra-book-1\n";
const PER_BYTE: usize = 5;

/// The bytes are not a whole, unaltered book.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DamagedBook;

pub struct Book {
    /// Sorted.
    keys: Vec<u64>,
    verdicts: Vec<Verdict>,
}

impl Book {
    /// The most discs in any of its positions.
    pub const DISCS: u8 = 8;

    /// Its positions in the file's order, one of each mirror pair.
    pub fn positions() -> Vec<Position> {
        let mut all = vec![Position::EMPTY];
        let mut level = 0;
        for _ in 0..Book::DISCS {
            let children = |parent: Position| parent.open_columns().filter_map(move |column| parent.play(column).ok());
            let mut next: Vec<_> =
                all[level..].iter().copied().flat_map(children).filter(|child| !child.is_won()).map(keyed).collect();
            next.sort_unstable_by_key(|&(key, _)| key);
            next.dedup_by_key(|&mut (key, _)| key);
            level = all.len();
            all.extend(next.iter().map(|&(_, position)| position));
        }
        all
    }

    /// The file for these verdicts, one for each of [`Book::positions`].
    pub fn encode(verdicts: &[Verdict]) -> Vec<u8> {
        let pack = |five: &[Verdict]| five.iter().rfold(0, |byte, &verdict| byte * 3 + verdict as u8);
        let mut bytes = TAG.to_vec();
        bytes.extend(verdicts.chunks(PER_BYTE).map(pack));
        bytes.extend(checksum(&bytes));
        bytes
    }

    pub fn decode(bytes: &[u8]) -> Result<Book, DamagedBook> {
        let (body, _) = bytes.split_last_chunk().filter(|(body, sum)| checksum(body) == **sum).ok_or(DamagedBook)?;
        let packed = body.strip_prefix(TAG).ok_or(DamagedBook)?;
        let keys: Vec<u64> = Book::positions().into_iter().map(|position| keyed(position).0).collect();
        if packed.len() != keys.len().div_ceil(PER_BYTE) {
            return Err(DamagedBook);
        }
        let unpack = |&byte: &u8| [1, 3, 9, 27, 81].map(|place| Verdict::of(i32::from(byte / place % 3) - 1));
        Ok(Book { keys, verdicts: packed.iter().flat_map(unpack).collect() })
    }

    /// A book of only the positions with eight discs, from which the rest is quickly solved.
    /// There must be a verdict for each of those, in the order of [`Book::positions`].
    pub fn of_last_level(verdicts: impl Iterator<Item = Verdict>) -> Book {
        let last_level = Book::positions().into_iter().filter(|position| position.disc_count() == Book::DISCS);
        let (keys, verdicts) = last_level.map(|position| keyed(position).0).zip(verdicts).unzip();
        Book { keys, verdicts }
    }

    /// The verdict for the side to move, if the position is in the book.
    pub fn verdict(&self, position: Position) -> Option<Verdict> {
        self.find(position.mover(), position.filled())
    }

    pub(super) fn find(&self, mover: u64, filled: u64) -> Option<Verdict> {
        self.keys.binary_search(&key(mover, filled)).ok().map(|index| self.verdicts[index])
    }
}

/// The same for mirror images, and larger with more discs.
fn key(mover: u64, filled: u64) -> u64 {
    u64::from(filled.count_ones()) << 49 | (mover + filled).min(mirrored(mover + filled))
}

fn keyed(position: Position) -> (u64, Position) {
    (key(position.mover(), position.filled()), position)
}

/// 64-bit FNV-1a.
fn checksum(bytes: &[u8]) -> [u8; 8] {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix).to_le_bytes()
}
