//! Trees, flowers and the ripples on water.

use super::canvas::{Canvas, round};
use super::ground::{Cover, Ground};
use crate::common::seed::Dice;
use crate::games::vasenjakt::world::mvt::Form;
use crate::games::vasenjakt::world::plane::Point;

// Metres between them, where they stand thickest.
const TREES: f64 = 10.0;
const FLOWERS: f64 = 7.0;
const RIPPLES: f64 = 11.0;
/// The radius, foot and top of each tier, as in the practice town.
const SPRUCE: [(f64, f64, f64); 3] = [(3.6, 1.5, 3.5), (2.5, 3.5, 5.5), (1.3, 5.5, 8.0)];
const LEAFY: [(f64, f64, f64); 3] = [(2.3, 2.0, 2.8), (3.2, 2.8, 5.2), (2.1, 5.2, 6.2)];

pub fn plant(ground: &Ground, canvas: &mut Canvas) {
    let scatter = |canvas: &Canvas, spacing| canvas.scatter(spacing).into_iter().filter(|(at, _)| ground.has(*at));
    ground.crowns.iter().for_each(|crown| canvas.shade(crown));
    if !ground.is_planted {
        scatter(canvas, TREES).for_each(|(at, mut dice)| tree(ground, canvas, at, &mut dice));
    }
    scatter(canvas, RIPPLES).for_each(|(at, mut dice)| ripple(ground, canvas, at, &mut dice));
    if canvas.is_close {
        scatter(canvas, FLOWERS).for_each(|(at, mut dice)| flowers(ground, canvas, at, &mut dice));
    }
}

fn tree(ground: &Ground, canvas: &mut Canvas, at: Point, dice: &mut Dice) {
    let cover = ground.cover(at);
    let percent = match cover {
        Cover::Wood => 85,
        Cover::Park => 40,
        Cover::Meadow | Cover::Open => 14,
        Cover::Bare | Cover::Water => 0,
    };
    let size = [0.8, 1.0, 1.15][dice.below(3) as usize];
    if !dice.chance(percent) || ground.is_indoors(at, 3.0 * size) || !ground.is_off_the_way(at, 2.0 * size) {
        return;
    }
    let (tiers, paint) = match dice.below(12) {
        0..8 if cover == Cover::Wood => (SPRUCE, "spruce"),
        0 | 1 if cover == Cover::Park => (LEAFY, "blossom"),
        roll => (LEAFY, ["leaf", "lime"][roll as usize % 2]),
    };
    // A shadow is cut off at the plot's edge, so the next plot draws the rest. A tree is not.
    canvas.shade(&round(at, 3.0 * size, 7));
    if canvas.has(at, 0.0) {
        canvas.block(&round(at, 0.7, 3), [0.0, tiers[0].1 * size], "bark");
        for (radius, from, to) in tiers {
            canvas.block(&round(at, radius * size, 7), [from * size, to * size], paint);
        }
    }
}

fn flowers(ground: &Ground, canvas: &mut Canvas, at: Point, dice: &mut Dice) {
    let (percent, paints) = match ground.cover(at) {
        Cover::Park => (60, ["daisy", "poppy", "buttercup"]),
        Cover::Meadow => (35, ["daisy", "buttercup", "tuft"]),
        Cover::Wood => (25, ["poppy", "daisy", "spruce"]),
        Cover::Open => (12, ["tuft", "tuft", "daisy"]),
        Cover::Bare | Cover::Water => return,
    };
    if canvas.has(at, 0.0) && dice.chance(percent) && ground.is_off_the_way(at, 1.5) && !ground.is_indoors(at, 1.0) {
        let paint = paints[dice.below(3) as usize];
        for step in [Point(-0.9, 0.3), Point(0.8, 0.7), Point(0.1, -0.9)] {
            canvas.mark("dot", Form::Points, &[at + step * (0.8 + 0.6 * dice.fraction())], paint);
        }
    }
}

fn ripple(ground: &Ground, canvas: &mut Canvas, at: Point, dice: &mut Dice) {
    if dice.chance(70) && ground.is_afloat(at, 2.6) {
        let dips = [0.0, 0.45, 0.6, 0.45, 0.0, 0.45, 0.6, 0.45, 0.0];
        let wave: Vec<_> = (-4..).zip(dips).map(|(step, dip)| at + Point(f64::from(step) * 0.55, dip)).collect();
        canvas.mark("ripple", Form::Lines, &wave, "ripple");
    }
}
