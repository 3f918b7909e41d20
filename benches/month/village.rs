//! A thin village: one road of 900 m through fields and a wood, with a dozen houses and a church. It has one stop and no gym.

use spelhyllan::games::vasenjakt::geo::LatLon;
use spelhyllan::games::vasenjakt::world::mvt::{Form, TileWriter, Value};
use spelhyllan::games::vasenjakt::world::{TileId, TileWorld, World};

use crate::streets::Streets;

/// In Sweden, where a unit of the tile is 0.3 m.
const TILE: TileId = TileId { x: 9000, y: 4800 };

/// And the home, which is by the church.
pub fn village() -> (World, Streets, LatLon) {
    let mut tile = TileWriter::default();
    let square = |[x, y]: [i32; 2], side: i32| [[x, y], [x + side, y], [x + side, y + side], [x, y + side]];
    let road = [[550, 2200], [1500, 2000], [2600, 2000], [3500, 1750]];
    tile.add("transportation", Form::Lines, &road, &[("class", Value::from("minor"))]);
    tile.add("landcover", Form::Area, &square([3000, 1400], 800), &[("class", Value::from("wood"))]);
    for house in 0..12 {
        tile.add("building", Form::Area, &square([1600 + 80 * house, [1920, 2050][house as usize % 2]], 30), &[]);
    }
    tile.add("poi", Form::Points, &[[2050, 2100]], &[("class", Value::from("place_of_worship"))]);

    let files = vec![(TILE, tile.finish())];
    let places: Vec<_> = World::of(vec![TileWorld::survey(TILE, &files[0].1).unwrap()]).places().cloned().collect();
    assert!(places.len() == 1 && !places[0].is_gym, "the village has one stop");
    let (world, streets) = Streets::of(files, places[0].at);
    (world, streets, places[0].at)
}
