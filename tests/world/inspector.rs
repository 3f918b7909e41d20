//! A second opinion on safety. It shares no code with the game: it has its own tile reader, projection and
//! geometry, and looks at every feature of every tile, buffers and neighbours included.

use std::collections::HashMap;
use std::f64::consts::PI;

use spelhyllan::games::vasenjakt::geo::{LatLon, Moment};
use spelhyllan::games::vasenjakt::world::{TileId, World};

use crate::data::Tiles;

type Xy = [f64; 2];

const CLOSED: [&str; 10] = [
    "school",
    "kindergarten",
    "college",
    "university",
    "military",
    "theme_park",
    "zoo",
    "industrial",
    "bus_station",
    "dam",
];

struct Thing {
    layer: String,
    tags: HashMap<String, String>,
    is_area: bool,
    /// In tile sides from the map's north-west corner.
    parts: Vec<Vec<Xy>>,
    bounds: [Xy; 2],
}

pub struct Inspector(Vec<Thing>);

impl Inspector {
    fn read(tiles: &Tiles) -> Vec<Thing> {
        let mut things = Vec::new();
        for (id, bytes) in tiles {
            for layer in fields(bytes, 3) {
                let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
                let name = text(fields(layer, 1)[0]);
                let (keys, values) = (fields(layer, 3), fields(layer, 4));
                // Numbers are only ever compared with 0 and 1, so they can stay in their wire form.
                let value = |value: &[u8]| fields(value, 1).first().map_or(format!("{:?}", &value[1..]), |t| text(t));
                for feature in fields(layer, 2) {
                    let numbers = |field| fields(feature, field).into_iter().flat_map(varints).collect::<Vec<_>>();
                    let tag = |tag: &[u64]| (text(keys[tag[0] as usize]), value(values[tag[1] as usize]));
                    let parts = geometry(&numbers(4), [id.x.into(), id.y.into()]);
                    let extreme = |pick: fn(f64, f64) -> f64| {
                        parts
                            .concat()
                            .into_iter()
                            .reduce(|a, b| [pick(a[0], b[0]), pick(a[1], b[1])])
                            .unwrap_or_default()
                    };
                    let (tags, bounds) =
                        (numbers(2).chunks(2).map(tag).collect(), [extreme(f64::min), extreme(f64::max)]);
                    things.push(Thing { layer: name.clone(), tags, is_area: numbers(3) == [3], parts, bounds });
                }
            }
        }
        things
    }

    /// The bounding box of everything in a tile of scenery that has one of some paints, in fractions of its side.
    pub fn painted(tile: Vec<u8>, paints: &[&str]) -> Vec<[Xy; 2]> {
        let things = Inspector::read(&vec![(TileId { x: 0, y: 0 }, tile)]);
        things.iter().filter(|thing| thing.is("paint", paints)).map(|thing| thing.bounds).collect()
    }

    pub fn new(tiles: &Tiles) -> Inspector {
        let mut things = Inspector::read(tiles);
        let has_school_ground = |point: Xy| {
            let is_ground = |thing: &&Thing| thing.layer == "landuse" && thing.is("class", &["school", "kindergarten"]);
            things.iter().filter(is_ground).any(|ground| ground.distance(point) == 0.0)
        };
        let matters = |thing: &Thing| match thing.layer.as_str() {
            "poi" if thing.is("subclass", &["school", "kindergarten"]) => !has_school_ground(thing.bounds[0]),
            "poi" => thing.is("subclass", &["prison"]),
            "landcover" => thing.is("subclass", &["golf_course"]),
            layer => ["transportation", "building", "water", "landuse"].contains(&layer),
        };
        let mut kept = things.iter().map(matters).collect::<Vec<_>>().into_iter();
        things.retain(|_| kept.next() == Some(true));
        Inspector(things)
    }

    /// Fails if any place, or any creature of a day, stands where it must not. Returns how many points it checked.
    pub fn check(&self, world: &World) -> usize {
        let spawns = (0..96).flat_map(|quarter| world.spawns(Moment(quarter * 900_000))).map(|spawn| spawn.at);
        let mut points: Vec<_> = world.places().map(|place| place.at).chain(spawns).collect();
        points.sort_by_key(|at| (at.lat.to_bits(), at.lon.to_bits()));
        points.dedup();
        let faults: Vec<_> = points.iter().filter_map(|at| Some((at, self.fault(*at)?))).collect();
        assert!(faults.is_empty(), "{} of {}: {:?}", faults.len(), points.len(), &faults[..faults.len().min(10)]);
        points.len()
    }

    /// The position in tile sides, the metres in one, and whatever may be within a margin of it.
    fn around(&self, at: LatLon, margin: f64) -> (Xy, f64, impl Iterator<Item = &Thing>) {
        let lat = at.lat.to_radians();
        let point =
            [(at.lon + 180.0) / 360.0, (1.0 - (PI / 4.0 + lat / 2.0).tan().ln() / PI) / 2.0].map(|v| v * 16384.0);
        let metres = 40_075_016.0 * lat.cos() / 16384.0;
        let is_close = move |thing: &&Thing| {
            let [low, high] = thing.bounds;
            (0..2).all(|i| point[i] > low[i] - margin / metres && point[i] < high[i] + margin / metres)
        };
        (point, metres, self.0.iter().filter(is_close))
    }

    /// Why the practice avatar must not be here. It may brush a wall or a bank by 2 m.
    pub fn trespass(&self, at: LatLon) -> Option<&'static str> {
        let (point, metres, things) = self.around(at, 7.0);
        let (things, brush): (Vec<_>, _) = (things.collect(), 2.0 / metres);
        let layer = |name: &'static str| things.iter().filter(move |thing| thing.layer == name);
        let is_deep_in = |thing: &&Thing| {
            let around = [[brush, 0.0], [-brush, 0.0], [0.0, brush], [0.0, -brush]];
            !thing.is("brunnel", &["tunnel"])
                && around.iter().all(|[x, y]| thing.distance([point[0] + x, point[1] + y]) == 0.0)
        };
        let ways =
            || layer("transportation").filter(|way| way.distance(point) * metres < if way.is_area { 6.0 } else { 2.0 });
        // Delft's tiles leave the bridges that open unmarked.
        let is_dry = ways().any(|way| {
            !way.is("brunnel", &["tunnel", "ford"]) && !way.is("class", &["ferry"]) && way.is_along(point, brush)
        });
        let is_on_the_ground = |house: &&&Thing| {
            house
                .tags
                .get("render_min_height")
                .is_none_or(|height| !height.contains(|c: char| ('1'..='9').contains(&c)))
        };
        let faults = [
            (layer("building").filter(is_on_the_ground).any(is_deep_in), "in a house"),
            (!is_dry && layer("water").any(is_deep_in), "in water"),
            (ways().next().is_none(), "off the street"),
        ];
        faults.into_iter().find_map(|(is_found, fault)| is_found.then_some(fault))
    }

    pub fn fault(&self, at: LatLon) -> Option<&'static str> {
        let (point, metres, things) = self.around(at, 41.0);
        let (mut on_way, mut on_bridge, mut in_water, mut near_traffic) = (false, false, false, false);
        for thing in things {
            let away = thing.distance(point) * metres;
            let is = |key: &str, values: &[&str]| thing.is(key, values);
            let in_tunnel = is("brunnel", &["tunnel"]);
            match thing.layer.as_str() {
                "building" if away == 0.0 => return Some("in a building"),
                "landuse" if away == 0.0 && is("class", &CLOSED) => return Some("on closed ground"),
                "landcover" if away == 0.0 => return Some("on a golf course"),
                "poi" if (point[0] - thing.bounds[0][0]).hypot(point[1] - thing.bounds[0][1]) * metres < 40.0 => {
                    return Some("at a school or prison");
                }
                "transportation" if is("class", &["primary"]) => near_traffic |= away < 7.95 && !in_tunnel,
                "water" => in_water |= away == 0.0,
                "transportation" if is("class", &["motorway", "trunk", "rail", "transit", "tram"]) => {
                    near_traffic |= away <= 15.0 && !in_tunnel;
                }
                "transportation" if away <= 0.5 => {
                    if is("class", &["platform"]) || is("subclass", &["platform"]) {
                        return Some("on a platform");
                    }
                    let is_barred =
                        is("access", &["no", "private"]) || is("foot", &["no"]) || is("service", &["driveway"]);
                    if is("class", &["path", "pedestrian", "minor", "track", "service"])
                        && !(thing.is_area || is_barred || in_tunnel || is("indoor", &["[1]", "[2]"]))
                    {
                        on_way = true;
                        on_bridge |= is("brunnel", &["bridge"]);
                    }
                }
                _ => {}
            }
        }
        let faults =
            [(near_traffic, "near traffic"), (!on_way, "on no walkable way"), (in_water && !on_bridge, "in water")];
        faults.into_iter().find_map(|(is_found, fault)| is_found.then_some(fault))
    }
}

impl Thing {
    fn is(&self, key: &str, values: &[&str]) -> bool {
        self.tags.get(key).is_some_and(|value| values.contains(&&**value))
    }

    /// Whether a point is near the line itself, or near an area's outline.
    fn is_along(&self, [x, y]: Xy, margin: f64) -> bool {
        let around = [[margin, 0.0], [-margin, 0.0], [0.0, margin], [0.0, -margin]];
        !self.is_area || around.iter().any(|step| self.distance([x + step[0], y + step[1]]) > 0.0)
    }

    fn distance(&self, [x, y]: Xy) -> f64 {
        let (mut nearest, mut inside) = (f64::MAX, false);
        for edge in self.parts.iter().flat_map(|part| part.windows(2)) {
            let ([ax, ay], [dx, dy]) = (edge[0], [edge[1][0] - edge[0][0], edge[1][1] - edge[0][1]]);
            let t = (((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy + 1e-30)).clamp(0.0, 1.0);
            nearest = nearest.min((ax + t * dx - x).hypot(ay + t * dy - y));
            inside ^= (ay > y) != (edge[1][1] > y) && x < ax + (y - ay) / dy * dx;
        }
        if inside && self.is_area { 0.0 } else { nearest }
    }
}

fn geometry(words: &[u64], mut cursor: Xy) -> Vec<Vec<Xy>> {
    let (mut parts, mut words) = (Vec::<Vec<Xy>>::new(), words.iter());
    while let Some(command) = words.next() {
        for _ in 0..command / 8 {
            if command % 8 == 1 {
                parts.push(Vec::new());
            }
            let Some(part) = parts.last_mut() else { continue };
            if command % 8 == 7 {
                part.push(part[0]);
                continue;
            }
            for (axis, word) in cursor.iter_mut().zip(words.by_ref()) {
                *axis += word.div_ceil(2) as f64 / if word % 2 == 0 { 4096.0 } else { -4096.0 };
            }
            part.push(cursor);
        }
    }
    parts
}

fn varint<'a>(bytes: &mut &'a [u8]) -> &'a [u8] {
    bytes.split_off(..=bytes.iter().position(|byte| *byte < 128).unwrap()).unwrap()
}

fn number(varint: &[u8]) -> u64 {
    varint.iter().rev().fold(0, |sum, byte| sum << 7 | u64::from(byte & 127))
}

fn varints(bytes: &[u8]) -> impl Iterator<Item = u64> {
    bytes.split_inclusive(|byte| *byte < 128).map(number)
}

/// The contents of each occurrence of one field in a protobuf message.
fn fields(mut message: &[u8], wanted: u64) -> Vec<&[u8]> {
    let mut found = Vec::new();
    while !message.is_empty() {
        let key = number(varint(&mut message));
        let length = match key % 8 {
            0 => varint(&mut { message }).len(),
            1 => 8,
            2 => number(varint(&mut message)) as usize,
            _ => 4,
        };
        found.extend(message.split_off(..length).filter(|_| key / 8 == wanted));
    }
    found
}
