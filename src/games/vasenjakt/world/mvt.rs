//! Mapbox Vector Tiles: the protobuf messages, and their packed geometry.
//!
//! Features are unpacked one at a time, so that an empty one costs nothing but itself.

use prost::Message;
use serde::{Deserialize, Serialize};

use super::plane::{Point, Shape};

/// Several times the densest real tile.
const MOST_BYTES: usize = 8 << 20;
const MOVE_TO: u32 = 1;
const LINE_TO: u32 = 2;
const CLOSE: u32 = 7;

/// Why some bytes gave no world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BadTile {
    /// Not an uncompressed vector tile, or a damaged one.
    Corrupt,
    /// More bytes or more ways than any real tile has.
    TooLarge,
}

/// What a feature's points make up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Points = 1,
    Lines = 2,
    Area = 3,
}

#[derive(Clone, PartialEq, Message)]
struct Tile {
    #[prost(message, repeated, tag = "3")]
    layers: Vec<Layer>,
}

#[derive(Clone, PartialEq, Message)]
pub(super) struct Layer {
    #[prost(string, tag = "1")]
    pub name: String,
    #[prost(message, repeated, tag = "2")]
    features: Vec<Packed>,
    #[prost(string, repeated, tag = "3")]
    keys: Vec<String>,
    #[prost(message, repeated, tag = "4")]
    values: Vec<Value>,
    #[prost(uint32, optional, tag = "5", default = "4096")]
    extent: Option<u32>,
    #[prost(uint32, tag = "15")]
    version: u32,
}

#[derive(Clone, PartialEq, Message)]
struct Packed {
    #[prost(uint32, repeated, tag = "2")]
    tags: Vec<u32>,
    #[prost(uint32, tag = "3")]
    form: u32,
    #[prost(uint32, repeated, tag = "4")]
    geometry: Vec<u32>,
}

/// The value of a tag.
#[derive(Clone, PartialEq, Message)]
pub struct Value {
    #[prost(string, optional, tag = "1")]
    text: Option<String>,
    #[prost(float, optional, tag = "2")]
    float: Option<f32>,
    #[prost(double, optional, tag = "3")]
    double: Option<f64>,
    #[prost(int64, optional, tag = "4")]
    int: Option<i64>,
    #[prost(uint64, optional, tag = "5")]
    uint: Option<u64>,
    #[prost(sint64, optional, tag = "6")]
    sint: Option<i64>,
    #[prost(bool, optional, tag = "7")]
    flag: Option<bool>,
}

impl From<&str> for Value {
    fn from(text: &str) -> Value {
        Value { text: Some(text.to_owned()), ..Value::default() }
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Value {
        Value { double: Some(number), ..Value::default() }
    }
}

/// The layers of a tile. No bytes at all are an empty tile.
pub(super) fn read(bytes: &[u8]) -> Result<Vec<Layer>, BadTile> {
    if bytes.len() > MOST_BYTES {
        return Err(BadTile::TooLarge);
    }
    let layers = Tile::decode(bytes).map_err(|_| BadTile::Corrupt)?.layers;
    let sound = |layer: &Layer| {
        let is_tag = |tag: &[u32]| matches!(*tag, [key, value] if (key as usize) < layer.keys.len() && (value as usize) < layer.values.len());
        !layer.name.is_empty()
            && layer.extent() > 0
            && layer.features.iter().all(|feature| feature.tags.chunks(2).all(is_tag))
    };
    // Some text happens to be valid protobuf, of fields that no tile has.
    let is_tile = bytes.is_empty() || !layers.is_empty();
    if is_tile && layers.iter().all(sound) { Ok(layers) } else { Err(BadTile::Corrupt) }
}

impl Layer {
    pub fn features(&self) -> impl Iterator<Item = Feature<'_>> {
        self.features.iter().map(|packed| Feature { layer: self, packed })
    }
}

pub(super) struct Feature<'a> {
    layer: &'a Layer,
    packed: &'a Packed,
}

impl<'a> Feature<'a> {
    pub fn is(&self, form: Form) -> bool {
        self.packed.form == form as u32
    }

    fn value(&self, key: &str) -> Option<&'a Value> {
        let tag = self.packed.tags.chunks(2).find(|tag| self.layer.keys[tag[0] as usize] == key)?;
        Some(&self.layer.values[tag[1] as usize])
    }

    /// A tag's text, which is empty if the tag is missing.
    pub fn text(&self, key: &str) -> &'a str {
        self.value(key).map_or("", Value::text)
    }

    /// A tag's number, whichever of the numeric types the tile maker chose.
    pub fn number(&self, key: &str) -> Option<f64> {
        let value = self.value(key)?;
        let whole = value.int.or(value.sint).or(value.uint.map(u64::cast_signed)).or(value.flag.map(i64::from));
        value.double.or(value.float.map(f64::from)).or(whole.map(|whole| whole as f64))
    }

    pub fn name(&self) -> Option<&'a str> {
        ["name", "name:latin"].into_iter().map(|key| self.text(key).trim()).find(|name| !name.is_empty())
    }

    /// In metres, in a tile that is `side` metres across.
    pub fn shape(&self, side: f64) -> Result<Shape, BadTile> {
        let in_metres = |part: Vec<[f64; 2]>| part.into_iter().map(|[x, y]| Point(x, y) * side).collect();
        Ok(Shape { parts: self.parts()?.into_iter().map(in_metres).collect(), filled: self.is(Form::Area) })
    }

    /// The points, lines or closed rings, in fractions of the tile's side.
    fn parts(&self) -> Result<Vec<Vec<[f64; 2]>>, BadTile> {
        let extent = f64::from(self.layer.extent());
        let mut parts: Vec<Vec<[f64; 2]>> = Vec::new();
        let mut cursor = [0.0; 2];
        let mut words = self.packed.geometry.iter();
        while let Some(word) = words.next() {
            match word & 7 {
                command @ (MOVE_TO | LINE_TO) => {
                    for _ in 0..word >> 3 {
                        for axis in &mut cursor {
                            let zigzag = words.next().ok_or(BadTile::Corrupt)?;
                            *axis += f64::from((zigzag >> 1).cast_signed() ^ -(zigzag & 1).cast_signed());
                        }
                        if command == MOVE_TO {
                            parts.push(Vec::new());
                        }
                        parts.last_mut().ok_or(BadTile::Corrupt)?.push(cursor.map(|axis| axis / extent));
                    }
                }
                CLOSE => {
                    if let Some(ring) = parts.last_mut() {
                        ring.push(ring[0]);
                    }
                }
                _ => return Err(BadTile::Corrupt),
            }
        }
        Ok(parts)
    }
}

/// Writes a tile of extent 4096, for the practice town, the scenery and tests.
#[derive(Default)]
pub struct TileWriter(Tile);

impl TileWriter {
    /// Adds a point, a line or a ring. A ring may run either way, and does not repeat its first point.
    pub fn add(&mut self, layer: &str, form: Form, points: &[[i32; 2]], tags: &[(&str, Value)]) {
        self.add_packed(layer, form, pack(form, &[points.to_vec()]), tags);
    }

    /// Adds an area: its outer ring, and then its holes.
    pub(super) fn add_rings(&mut self, layer: &str, rings: &[Vec<[i32; 2]>], tags: &[(&str, Value)]) {
        self.add_packed(layer, Form::Area, pack(Form::Area, rings), tags);
    }

    fn add_packed(&mut self, layer: &str, form: Form, geometry: Vec<u32>, tags: &[(&str, Value)]) {
        let layers = &mut self.0.layers;
        let index = layers.iter().position(|known| known.name == layer).unwrap_or_else(|| {
            layers.push(Layer { name: layer.to_owned(), version: 2, extent: Some(4096), ..Layer::default() });
            layers.len() - 1
        });
        let Layer { keys, values, features, .. } = &mut layers[index];
        let tags = tags.iter().flat_map(|(key, value)| [intern(keys, key.to_string()), intern(values, value.clone())]);
        features.push(Packed { tags: tags.collect(), form: form as u32, geometry });
    }

    pub fn finish(&self) -> Vec<u8> {
        self.0.encode_to_vec()
    }
}

fn intern<T: PartialEq>(table: &mut Vec<T>, item: T) -> u32 {
    let index = table.iter().position(|known| *known == item).unwrap_or_else(|| {
        table.push(item);
        table.len() - 1
    });
    index as u32
}

fn pack(form: Form, parts: &[Vec<[i32; 2]>]) -> Vec<u32> {
    let turn = |(a, b): (&[i32; 2], &[i32; 2])| i64::from(a[0]) * i64::from(b[1]) - i64::from(b[0]) * i64::from(a[1]);
    let (mut words, mut cursor) = (Vec::new(), [0, 0]);
    for (part, mut points) in parts.iter().cloned().enumerate() {
        points.dedup();
        // An anticlockwise ring is a hole.
        let is_hole = points.iter().zip(points.iter().cycle().skip(1)).map(turn).sum::<i64>() < 0;
        if form == Form::Area && is_hole != (part > 0) {
            points.reverse();
        }
        for (index, point) in points.iter().enumerate() {
            match index {
                0 => words.push(MOVE_TO | 1 << 3),
                1 => words.push(LINE_TO | (points.len() as u32 - 1) << 3),
                _ => {}
            }
            let steps = [point[0] - cursor[0], point[1] - cursor[1]];
            words.extend(steps.map(|step| (step << 1 ^ step >> 31).cast_unsigned()));
            cursor = *point;
        }
        if form == Form::Area && !points.is_empty() {
            words.push(CLOSE | 1 << 3);
        }
    }
    words
}
