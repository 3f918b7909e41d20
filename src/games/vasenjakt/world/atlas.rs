//! Joins surveyed tiles into one world. The result depends on which tiles are in, never on their order.

use std::collections::{BTreeMap, BTreeSet};

use super::landmark::Landmark;
use super::spawning::spawn;
use super::spots::{Habitat, Place, PlaceId, Spawn};
use super::survey::{Nest, Stop, TileWorld};
use super::terrain::INSTITUTION_METRES;
use super::tile::{Spot, TileId};
use super::{cells, island};
use crate::games::vasenjakt::geo::{LatLon, Metres, Moment};

/// A district gets one gym for each of these counts of places that it reaches.
const PLACES_FOR_GYMS: [usize; 3] = [2, 6, 20];

/// The stops, gyms and creatures of the tiles loaded so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct World {
    tiles: BTreeMap<TileId, TileWorld>,
    places: BTreeMap<PlaceId, (Place, Landmark)>,
    nests: BTreeMap<u64, Vec<(LatLon, Habitat)>>,
    /// Districts with a stop that is held back until the tile next to it has come.
    waiting_districts: BTreeSet<u64>,
    /// No more tiles will come, so missing ones are empty land.
    is_complete: bool,
}

impl World {
    /// A world of these tiles and nothing but empty land around them.
    pub fn of(tiles: Vec<TileWorld>) -> World {
        let tiles = tiles.into_iter().map(|tile| (tile.id, tile)).collect();
        let mut world = World { tiles, is_complete: true, ..World::default() };
        world.join();
        world
    }

    pub fn insert(&mut self, tile: TileWorld) {
        self.tiles.insert(tile.id, tile);
        self.join();
    }

    pub fn has(&self, tile: TileId) -> bool {
        self.tiles.contains_key(&tile)
    }

    /// Drops the tiles that the player has left well behind, so that a long walk takes no more memory.
    pub fn forget_far_from(&mut self, at: LatLon) {
        let (home, before) = (TileId::containing(at), self.tiles.len());
        self.tiles.retain(|tile, _| tile.steps_to(home) <= 2);
        if self.tiles.len() < before {
            self.join();
        }
    }

    pub fn places(&self) -> impl Iterator<Item = &Place> {
        self.places.values().map(|(place, _)| place)
    }

    pub fn place(&self, id: PlaceId) -> Option<&Place> {
        self.places.get(&id).map(|(place, _)| place)
    }

    /// Whether the map shows beyond doubt that there is no gym here. A tile that is missing or empty shows nothing.
    pub(crate) fn rules_out_gym(&self, id: PlaceId) -> bool {
        // The practice town is on no real map, and never changes.
        if cells::block_centre(id.0).is_none_or(|at| TileId::containing(at) == island::TILE) {
            return false;
        }
        let district = cells::district(id.0);
        cells::tiles_under(district).all(|tile| self.tiles.get(&tile).is_some_and(|tile| !tile.is_empty()))
            && !self.waiting_districts.contains(&district)
            && !self.place(id).is_some_and(|place| place.is_gym)
    }

    /// What a place stands at.
    pub fn landmark(&self, id: PlaceId) -> Option<Landmark> {
        self.places.get(&id).map(|(_, landmark)| *landmark)
    }

    /// Stops and gyms, nearest first.
    pub fn places_near(&self, at: LatLon, radius: Metres) -> Vec<Place> {
        let mut near: Vec<_> = self.places().filter(|place| is_within(place.at, at, radius)).cloned().collect();
        near.sort_by_cached_key(|place| place.at.distance_to(at).0.to_bits());
        near
    }

    pub fn spawns(&self, now: Moment) -> impl Iterator<Item = Spawn> {
        self.nests.iter().filter_map(move |(block, nests)| spawn(*block, nests, now))
    }

    /// Wild creatures, nearest first. Those that a player has caught are still among them.
    pub fn spawns_near(&self, at: LatLon, radius: Metres, now: Moment) -> Vec<Spawn> {
        let blocks = self.nests.iter().filter(|(_, nests)| nests.iter().any(|nest| is_within(nest.0, at, radius)));
        let mut near: Vec<_> = blocks.filter_map(|(block, nests)| spawn(*block, nests, now)).collect();
        near.retain(|spawn| is_within(spawn.at, at, radius));
        near.sort_by_cached_key(|spawn| spawn.at.distance_to(at).0.to_bits());
        near
    }

    fn join(&mut self) {
        self.nests.clear();
        self.waiting_districts.clear();
        let mut stops: Vec<(&Stop, TileId)> = Vec::new();
        for tile in self.tiles.values() {
            for stop in &tile.stops {
                match self.clearance(tile.id, stop.spot) {
                    Clearance::Clear => stops.push((stop, tile.id)),
                    Clearance::Unknown => drop(self.waiting_districts.insert(cells::district(stop.block))),
                    Clearance::TooNear => {}
                }
            }
            for (block, nests) in &tile.nests {
                for Nest(spot, habitat) in nests {
                    if self.clearance(tile.id, *spot) == Clearance::Clear {
                        self.nests.entry(*block).or_default().push((tile.id.locate(*spot), *habitat));
                    }
                }
            }
        }
        stops.sort_by_key(|(stop, _)| stop.precedence());

        self.places.clear();
        let mut districts: BTreeMap<u64, Vec<PlaceId>> = BTreeMap::new();
        for (stop, tile) in stops {
            let id = PlaceId(stop.block);
            self.places.entry(id).or_insert_with(|| {
                districts.entry(cells::district(stop.block)).or_default().push(id);
                (Place { id, at: tile.locate(stop.spot), name: stop.name.clone(), is_gym: false }, stop.landmark)
            });
        }
        for (district, best_first) in districts {
            // A gym chosen from part of a district could turn back into a stop when the rest arrives.
            let has_tiles = self.is_complete || cells::tiles_under(district).all(|tile| self.has(tile));
            if has_tiles && !self.waiting_districts.contains(&district) {
                let gyms = PLACES_FOR_GYMS.iter().filter(|needed| best_first.len() >= **needed).count();
                for id in &best_first[..gyms] {
                    self.places.entry(*id).and_modify(|(place, _)| place.is_gym = true);
                }
            }
        }
    }

    fn clearance(&self, tile: TileId, spot: Spot) -> Clearance {
        let from_neighbour = |neighbour: TileId| {
            let is_near =
                |other: &Spot| is_within(neighbour.locate(*other), tile.locate(spot), Metres(INSTITUTION_METRES));
            match self.tiles.get(&neighbour) {
                Some(known) if known.border_institutions.iter().any(is_near) => Clearance::TooNear,
                None if !self.is_complete => Clearance::Unknown,
                _ => Clearance::Clear,
            }
        };
        tile.neighbours_near(spot, INSTITUTION_METRES).map(from_neighbour).max().unwrap_or(Clearance::Clear)
    }
}

/// How a spot stands to the schools and prisons of the tiles next to its own. The worst comes last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Clearance {
    Clear,
    Unknown,
    TooNear,
}

fn is_within(point: LatLon, centre: LatLon, radius: Metres) -> bool {
    // A degree of latitude is over 111 km, which rules out most points without trigonometry.
    (point.lat - centre.lat).abs() * 111_000.0 <= radius.0 && point.distance_to(centre) <= radius
}
