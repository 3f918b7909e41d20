//! Distances, bearings and tiles all over the globe.

use spelhyllan::common::lang::Lang;
use spelhyllan::games::vasenjakt::geo::{LatLon, Metres};
use spelhyllan::games::vasenjakt::text::world::{direction, distance};
use spelhyllan::games::vasenjakt::world::mvt::{Form, TileWriter};
use spelhyllan::games::vasenjakt::world::{TileId, TileWorld, World};

use crate::support;

fn at(lat: f64, lon: f64) -> LatLon {
    LatLon { lat, lon }
}

#[test]
fn known_distances_and_tiles() {
    assert!((at(-0.5, -70.0).distance_to(at(0.5, -70.0)).0 - 111_195.0).abs() < 1.0);
    assert!((at(-60.0, 179.9995).distance_to(at(-60.0, -179.9995)).0 - 55.6).abs() < 0.1);
    assert!((at(-60.0, 179.9995).bearing_to(at(-60.0, -179.9995)) - 90.0).abs() < 0.01);
    let tiles = [
        (52.01145, 4.35843, 8390, 5411),
        (-0.001, -0.001, 8191, 8192),
        (0.001, 180.0, 0, 8191),
        (-90.0, -180.0, 0, 16383),
    ];
    for (lat, lon, x, y) in tiles {
        assert_eq!(TileId::containing(at(lat, lon)), TileId { x, y });
    }
}

#[test]
fn moving_measuring_and_tiles_agree_everywhere() {
    let agree = |(lat, lon, bearing, metres): (f64, f64, f64, f64)| {
        let (from, to) = (at(lat, lon), at(lat, lon).moved(bearing, Metres(metres)));
        assert!(to.is_valid() && (from.distance_to(to).0 - metres).abs() < 0.001);
        assert!((from.bearing_to(to) - bearing).abs() < 0.001);
        let around = TileId::around(from);
        assert!(around.len() <= 9 && around[0] == TileId::containing(from) && around.contains(&TileId::containing(to)));
        Ok(())
    };
    support::runner(2000).run(&(-70.0..70.0, -180.0..180.0, 0.1..359.9, 1.0..800.0), agree).unwrap();
}

#[test]
fn the_world_carries_on_across_the_180th_meridian() {
    let taveuni = at(-16.8, 179.9999);
    let mut writer = TileWriter::default();
    for line in (200..4000).step_by(600) {
        writer.add("transportation", Form::Lines, &[[0, line], [4096, line]], &[("class", "path".into())]);
        writer.add("transportation", Form::Lines, &[[line, 0], [line, 4096]], &[("class", "path".into())]);
    }
    let mut world = World::default();
    for tile in TileId::around(taveuni) {
        world.insert(TileWorld::survey(tile, &writer.finish()).unwrap());
    }
    world.forget_far_from(taveuni);
    let near = world.places_near(taveuni, Metres(600.0));
    for side in [-1.0, 1.0] {
        assert!(near.iter().any(|place| place.is_gym && place.at.lon.signum() == side));
    }
}

#[test]
fn coordinates_are_read_as_people_paste_them() {
    for text in [
        "-33.86, 151.21",
        " -33.86 151.21 ",
        "(−33.86,151.21)",
        "-33,86 151,21",
        "-33,86, 151,21",
        "-33,86;151,21",
        "33.86° S, 151.21° e",
    ] {
        assert_eq!(LatLon::parse(text), Some(at(-33.86, 151.21)), "{text}");
    }
    assert_eq!(LatLon::parse("40,-74"), Some(at(40.0, -74.0)));
    for text in ["", "Lund", "59.3", "91, 18", "59, 181", "1 2 3", "NaN, 4", "59°19'N 18°4'E"] {
        assert_eq!(LatLon::parse(text), None, "{text}");
    }
}

#[test]
fn distances_and_directions_in_words() {
    assert_eq!(distance(Metres(30.2), Lang::En), "31 m");
    assert_eq!(distance(Metres(999.5), Lang::En), "1.0 km");
    assert_eq!(distance(Metres(1240.0), Lang::Sv), "1,3 km");
    assert_eq!([359.0, 44.0, 270.0].map(|bearing| direction(bearing, Lang::En)), ["north", "north-east", "west"]);
}
