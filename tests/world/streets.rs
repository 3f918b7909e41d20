//! The practice avatar keeps to the streets.

use spelhyllan::games::vasenjakt::geo::{LatLon, Metres, Moment};
use spelhyllan::games::vasenjakt::world::mvt::Form;
use spelhyllan::games::vasenjakt::world::town::{self, START};
use spelhyllan::games::vasenjakt::world::{StreetMap, StreetWalk, TileId, TileStreets, World};

use crate::data::{self, Tiles};
use crate::inspector::Inspector;
use crate::sketch::{ACROSS, Sketch, TILE};
use crate::support;

/// A little over a metre.
const TICK: f64 = 0.1;

fn streets(tiles: &Tiles) -> StreetMap {
    let mut map = StreetMap::default();
    tiles.iter().for_each(|(id, bytes)| map.insert(*id, TileStreets::read(*id, bytes).unwrap()));
    map
}

fn sketched(sketch: Sketch) -> StreetMap {
    streets(&vec![(TILE, sketch.0.finish())])
}

fn at([x, y]: [i32; 2]) -> LatLon {
    TILE.position(f64::from(x) / 4096.0, f64::from(y) / 4096.0)
}

fn is_at(walk: &StreetWalk, place: LatLon) -> bool {
    walk.standing().at.distance_to(place).0 < 0.5
}

/// Where a walk went, what it earned, and how many metres it skipped.
#[derive(Default)]
struct Trail {
    points: Vec<LatLon>,
    metres: f64,
    skipped: f64,
}

impl Trail {
    fn has_skipped(&self) -> bool {
        self.skipped > 0.0
    }
}

fn follow(walk: &mut StreetWalk, map: &StreetMap, most_ticks: usize) -> Trail {
    let mut trail = Trail::default();
    while !walk.has_arrived() && trail.points.len() < most_ticks {
        let (before, stride) = (walk.standing().at, walk.advance(TICK, map).0);
        assert!(stride <= walk.pace.metres_per_second() * TICK + 1e-6);
        trail.skipped += (before.distance_to(walk.standing().at).0 - stride - 0.01).max(0.0);
        trail.metres += stride;
        trail.points.push(walk.standing().at);
    }
    trail
}

fn go(walk: &mut StreetWalk, goal: LatLon, map: &StreetMap) -> Trail {
    let end = walk.walk_to(goal, map);
    let trail = follow(walk, map, 10_000);
    assert!(walk.has_arrived() && is_at(walk, end));
    trail
}

/// Walks from `start` to each goal, which must come within reach with no trespass. Returns the share that was skipped.
fn errands(tiles: &Tiles, start: LatLon, goals: impl Iterator<Item = LatLon>) -> f64 {
    let (map, inspector) = (streets(tiles), Inspector::new(tiles));
    let (mut walked, mut skipped) = (0.0, 0.0);
    for goal in goals {
        let mut walk = StreetWalk::new(start);
        go(&mut walk, start, &map);
        let trail = go(&mut walk, goal, &map);
        assert!(walk.standing().at.distance_to(goal).0 < 0.7 * walk.standing().reach.0, "{goal:?}");
        trail.points.iter().step_by(7).for_each(|at| assert_eq!(inspector.trespass(*at), None, "{at:?}"));
        (walked, skipped) = (walked + trail.metres, skipped + trail.skipped);
    }
    skipped / (walked + skipped)
}

fn town_tiles() -> Tiles {
    TileId::around(START).into_iter().map(|id| (id, town::tile(id))).collect()
}

#[test]
fn everything_in_the_town_is_reached_on_foot() {
    let world = town::world();
    let goals = world.places().map(|place| place.at).chain(world.spawns(Moment(0)).map(|spawn| spawn.at));
    assert_eq!(errands(&town_tiles(), START, goals), 0.0);
}

#[test]
fn nearly_everything_in_a_real_city_is_reached_on_foot() {
    for (name, centre) in data::CENTRES {
        let Some(folder) = support::shared_data(&format!("geo/tiles/{name}")) else { continue };
        let tiles = data::tiles(&folder);
        let places = World::of(data::surveyed(&tiles)).places_near(centre, Metres(900.0));
        let skipped = errands(&tiles, centre, places.iter().step_by(3).map(|place| place.at));
        println!("{name}: {:.1}% of the way is skipped", 100.0 * skipped);
        // The centre of Paris lies on an underground station, which the tiles give as houses. Every walk skips out of it.
        assert!(places.len() > 60 && skipped <= if name == "paris" { 0.2 } else { 0.0 });
        // The inspector is no rubber stamp: a straight line trespasses.
        let inspector = Inspector::new(&tiles);
        assert!(
            (0..100).filter_map(|step| inspector.trespass(centre.moved(30.0, Metres(f64::from(step) * 5.0)))).count()
                > 50
        );
    }
}

#[test]
fn held_keys_and_taps_anywhere_keep_to_the_towns_streets() {
    let tiles = town_tiles();
    let (map, inspector) = (streets(&tiles), Inspector::new(&tiles));
    for bearing in (0..8).map(|eighth| f64::from(eighth) * 45.0) {
        let mut walk = StreetWalk::new(START);
        walk.head(bearing);
        let held = follow(&mut walk, &map, 400);
        let headway = START.distance_to(walk.standing().at).0
            * (START.bearing_to(walk.standing().at) - bearing).to_radians().cos();
        assert!(headway > 70.0, "{bearing}: {headway}");
        let out_to_sea = go(&mut walk, START.moved(bearing, Metres(900.0)), &map);
        for trail in [held, out_to_sea] {
            assert!(!trail.has_skipped());
            trail.points.iter().for_each(|at| assert_eq!(inspector.trespass(*at), None, "{at:?}"));
        }
    }
}

#[test]
fn a_river_is_crossed_by_its_bridge() {
    let banks = || {
        let river = [[-64, 2040], [4160, 2040], [4160, 2160], [-64, 2160]];
        let sketch = Sketch::default().with("water", Form::Area, &river, &[("class", "river")]);
        sketch
            .path(&ACROSS)
            .path(&[[-64, 2200], [4160, 2200]])
            .way(&[[2000, 2000], [2000, 2200]], &[("class", "ferry")])
    };
    let bridged = sketched(banks().way(&[[2500, 2000], [2500, 2200]], &[("class", "path"), ("brunnel", "bridge")]));
    let trail = go(&mut StreetWalk::new(at([2000, 1999])), at([1900, 2200]), &bridged);
    let around = at([0, 2000]).distance_to(at([500 + 200 + 600, 2000])).0;
    assert!(!trail.has_skipped() && (trail.metres - around).abs() < 3.0, "{} of {around}", trail.metres);

    // Without one the avatar is put on the far bank, and earns nothing by that.
    let mut walk = StreetWalk::new(at([1000, 2000]));
    let trail = go(&mut walk, at([1000, 2200]), &sketched(banks()));
    assert!(trail.has_skipped() && trail.metres < 15.0 && is_at(&walk, at([1000, 2200])));
}

#[test]
fn a_key_takes_a_side_street_that_is_near_and_stops_at_its_end() {
    let map = sketched(Sketch::default().path(&ACROSS).path(&[[2000, 2000], [2000, 1700]]));
    for (from, to) in [([2050, 2000], [2000, 1700]), ([3000, 2000], [3000, 2000])] {
        let mut walk = StreetWalk::new(at(from));
        walk.head(0.0);
        follow(&mut walk, &map, 200);
        assert!(is_at(&walk, at(to)) && follow(&mut walk, &map, 10).metres < 0.01);
    }
}

#[test]
fn a_street_goes_on_in_the_next_tile_also_across_the_180th_meridian() {
    let [west, east] = [16383, 0].map(|x| TileId { x, y: 9000 });
    let tile = |y| Sketch::default().path(&[[-64, y], [4160, y]]).0.finish();
    let map = streets(&vec![(west, tile(2048)), (east, tile(2050))]);
    let (from, to) = (west.position(0.9, 0.5), east.position(0.1, 0.5));
    let trail = go(&mut StreetWalk::new(from), to, &map);
    assert!(!trail.has_skipped() && (trail.metres - from.distance_to(to).0).abs() < 2.0);
    assert!(trail.points.iter().all(|at| at.is_valid()));
}

#[test]
fn a_start_off_the_street_earns_nothing_and_without_streets_the_walk_is_straight() {
    let (from, to) = (at([2000, 1000]), at([2100, 2000]));
    let trail = go(&mut StreetWalk::new(from), to, &sketched(Sketch::default().path(&ACROSS)));
    assert!(trail.has_skipped() && (trail.metres - at([2000, 2000]).distance_to(to).0).abs() < 0.5);
    let trail = go(&mut StreetWalk::new(from), to, &StreetMap::default());
    assert!(!trail.has_skipped() && (trail.metres - from.distance_to(to).0).abs() < 0.1);
}
