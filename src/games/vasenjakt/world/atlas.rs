//! Joins surveyed tiles into one world. The result depends on which tiles are in, never on their order.

use std::collections::BTreeMap;

use super::cells;
use super::landmark::Landmark;
use super::spots::{Habitat, Place, PlaceId, Spawn, SpawnId};
use super::survey::{Nest, Stop, TileWorld};
use super::tile::TileId;
use super::town;
use crate::common::seed::Dice;
use crate::games::vasenjakt::geo::{LatLon, Metres, Moment};

/// How long a creature stays.
const SLOT_MS: i64 = 15 * 60_000;
/// How often a block has a creature. This sets how long a walk it takes to reach the gyms' level.
const OCCUPIED_PERCENT: u32 = 50;
/// A district gets one gym for each of these counts of places that it reaches.
const PLACES_FOR_GYMS: [usize; 3] = [2, 6, 20];

/// The stops, gyms and creatures of the tiles loaded so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct World {
    tiles: BTreeMap<TileId, TileWorld>,
    places: BTreeMap<PlaceId, (Place, Landmark)>,
    nests: BTreeMap<u64, Vec<(LatLon, Habitat)>>,
    /// No more tiles will come, so missing ones are empty land.
    is_whole: bool,
}

impl World {
    /// A world of these tiles and nothing but empty land around them.
    pub fn of(tiles: Vec<TileWorld>) -> World {
        let tiles = tiles.into_iter().map(|tile| (tile.id, tile)).collect();
        let mut world = World { tiles, is_whole: true, ..World::default() };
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
        let mut stops: Vec<(&Stop, TileId)> = Vec::new();
        for tile in self.tiles.values() {
            stops.extend(tile.stops.iter().map(|stop| (stop, tile.id)));
            for (block, nests) in &tile.nests {
                let nests = nests.iter().map(|Nest(spot, habitat)| (tile.id.locate(*spot), *habitat));
                self.nests.entry(*block).or_default().extend(nests);
            }
        }
        stops.sort_by_key(|(stop, _)| stop.standing());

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
            if self.is_whole || cells::tiles_under(district).all(|tile| self.has(tile)) {
                let gyms = PLACES_FOR_GYMS.iter().filter(|needed| best_first.len() >= **needed).count();
                for id in &best_first[..gyms] {
                    self.places.entry(*id).and_modify(|(place, _)| place.is_gym = true);
                }
            }
        }
    }
}

fn is_within(point: LatLon, centre: LatLon, radius: Metres) -> bool {
    // A degree of latitude is over 111 km, which rules out most points without trigonometry.
    (point.lat - centre.lat).abs() * 111_000.0 <= radius.0 && point.distance_to(centre) <= radius
}

fn spawn(block: u64, nests: &[(LatLon, Habitat)], now: Moment) -> Option<Spawn> {
    // Each block keeps its own time, so that creatures come and go one by one.
    let offset = i64::from(Dice::new(&[block]).below(SLOT_MS as u32));
    let slot = now.0.saturating_sub(offset).div_euclid(SLOT_MS);
    let arrives = slot.saturating_mul(SLOT_MS).saturating_add(offset);
    let mut dice = Dice::new(&[block, slot.cast_unsigned()]);
    let roll = dice.bits();
    let (at, habitat) = *dice.pick(nests)?;
    // The practice town is small, and a newcomer there must never find it empty.
    if !dice.chance(OCCUPIED_PERCENT) && !town::contains(at) {
        return None;
    }
    let solar_hour = (arrives as f64 / 3_600_000.0 + at.lon / 15.0).rem_euclid(24.0);
    let night = !(6.0..18.0).contains(&solar_hour);
    let leaves = Moment(arrives.saturating_add(SLOT_MS));
    Some(Spawn { id: SpawnId { cell: block, slot }, at, habitat, night, roll, leaves })
}
