//! The cracks in a damaged fort's wall, and the heap that is left when it falls.

use bevy::prelude::*;

use super::Scene;
use crate::assets::{Fx, Hue, Ui};
use crate::rules::battle::Fort;
use crate::theme::Painter;

/// The wall shows one more set of cracks below each of these shares of its health.
const CRACKS_BELOW: [f64; 3] = [0.75, 0.5, 0.25];
/// Where along the wall each set has its cracks, in u.
pub const CRACKS_AT: [[f32; 2]; 3] = [[4.6, 10.4], [7.6, 1.2], [12.8, 3.0]];
/// From the wall's face inward, in u.
const CRACK: [[f32; 2]; 5] = [[2.0, 0.0], [1.55, 0.3], [1.2, -0.15], [0.7, 0.25], [0.3, 0.0]];
const HEAPS: u8 = 18;
const CRUMBLES_SECONDS: f32 = 0.7;

pub fn cracks_of(fort: Fort) -> usize {
    CRACKS_BELOW.iter().filter(|share| fort.hp < fort.max_hp * **share).count()
}

/// Under the guns.
pub fn paint_cracks(painter: &mut Painter, Scene { battle, ground, .. }: Scene) {
    let sets = battle.player().fort.map_or(0, cracks_of);
    for (index, height) in CRACKS_AT.iter().take(sets).flatten().enumerate() {
        let flip = if index % 2 == 0 { 1.0 } else { -1.0 };
        let points = CRACK.map(|[x, y]| ground.place(Vec2::new(x, height + y * flip)));
        for (pair, width) in points.windows(2).zip([0.2, 0.16, 0.12, 0.07]) {
            painter.line(Ui::Square, pair[0], pair[1], width * ground.unit, Hue::Ink);
        }
    }
}

/// Over them.
pub fn paint_heap(painter: &mut Painter, Scene { battle, ground, effects, .. }: Scene) {
    if battle.outcome.is_none() || battle.player().fort.is_none_or(|fort| fort.hp > 0.0) {
        return;
    }
    let grown = 1.0 - effects.fading(effects.crumbled, CRUMBLES_SECONDS);
    for heap in (0..HEAPS).map(f32::from) {
        let along = battle.field.size.y as f32 * (1.0 - (heap + 0.5) / f32::from(HEAPS));
        let at = ground.place(Vec2::new(0.5 + 1.9 * (heap * 0.618).fract(), along));
        let size = (1.5 + (heap * 0.377).fract()) * grown * ground.unit;
        for (share, hue) in
            [(1.15, Hue::Ink), (1.0, if heap % 3.0 < 1.0 { Hue::Iron } else { Hue::Stone })]
        {
            painter.draw(
                Fx::Shard,
                painter.sized(Fx::Shard, at, size * share).turned(heap * 2.4).tinted(hue),
            );
        }
    }
}
