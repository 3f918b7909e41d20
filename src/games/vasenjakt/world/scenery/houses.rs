//! Gives each building painted walls, windows and a roof.

use super::canvas::{Canvas, area};
use super::ground::{Ground, House};
use super::roofs;
use crate::common::seed::Dice;
use crate::games::vasenjakt::world::plane::Segment;

const WALLS: [&str; 6] = ["cream", "falu", "ochre", "rose", "sky", "cream"];
const ROOFS: [&str; 6] = ["tile", "tile", "brick", "brick", "slate", "copper"];
/// Metres of height, and of wall, for each window.
const STOREY: f64 = 2.6;
const BAY: f64 = 3.6;
/// How high each step of a roof is, and how far in from the walls the steps begin.
const RISE: f64 = 0.7;
const STEPS: [f64; 3] = [0.9, 1.9, 3.2];

pub fn build(ground: &Ground, canvas: &mut Canvas) {
    // A house on a border is drawn in both plots, so that it is whole when only one of them is in view.
    for house in ground.houses.items() {
        let (low, high) = house.shape.bounds();
        if !canvas.meets((low, high), 0.0) {
            continue;
        }
        let mut dice = canvas.dice(low + high);
        // Real heights would hide the streets.
        let storeys = (house.height / 6.0).round().clamp(1.0, 3.0);
        let eaves = if house.is_built { house.height } else { storeys * STOREY + 0.4 };
        if !house.is_built {
            // Two tiles each hold a part of such a house, and must agree on its colours.
            let is_cut = !ground.has(low) || !ground.has(high);
            let [wall, roof] = [WALLS, ROOFS].map(|paints| paints[if is_cut { 0 } else { dice.below(6) as usize }]);
            // Neighbours differ a little, or a terrace would be one slab.
            let eaves = eaves + if is_cut { 0.0 } else { f64::from(dice.below(4)) * 0.4 };
            canvas.block(&house.shape, [0.0, eaves], wall);
            let steps = STEPS.iter().map_while(|depth| roofs::inset(&house.shape, *depth));
            for (step, shape) in (0..).map(f64::from).zip([house.shape.clone()].into_iter().chain(steps)) {
                canvas.block(&shape, [eaves + step * RISE, eaves + (step + 1.0) * RISE], roof);
            }
        }
        if canvas.is_close {
            windows(ground, canvas, house, eaves, &mut dice);
        }
    }
}

fn windows(ground: &Ground, canvas: &mut Canvas, house: &House, eaves: f64, dice: &mut Dice) {
    let walls = house.shape.edges().filter(|wall| wall.length() > 3.0).filter_map(|wall| wall.clipped(ground.side));
    for bay in walls.flat_map(|wall| wall.divided(BAY + 1.0)) {
        let (middle, inwards, is_lit) = (bay.at(0.5), bay.normal(), dice.bits());
        if !canvas.has(middle, 0.0) || ground.is_indoors(middle - inwards, 0.0) {
            continue;
        }
        let half = (bay.1 - bay.0) * (0.65 / bay.length());
        let pane = Segment(middle - half - inwards * 0.15, middle + half - inwards * 0.15);
        // A wedge, since that has the fewest sides.
        let wedge = area([pane.0, pane.1, middle + inwards * 0.3]);
        for storey in 0..(eaves / STOREY) as u8 {
            let sill = f64::from(storey) * STOREY + 1.0;
            canvas.block(&wedge, [sill, sill + 1.4], if is_lit >> (2 * storey) & 3 == 0 { "pane" } else { "window" });
        }
    }
}
