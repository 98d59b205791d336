//! A stage's patches of terrain, and the darkness of a twist.

use bevy::math::DVec2;
use bevy::prelude::*;
use itertools::iproduct;

use super::Scene;
use crate::assets::{Art, Folder, Fx, Hue, Ui};
use crate::rules::battle::Unit;
use crate::rules::content::{Id, Region};
use crate::rules::time::ticks;
use crate::theme::{Cut, PaintTransform, Painter, throb};

/// Drawing units to one u.
pub const DENSITY: f32 = 40.0;
/// In u, between the clumps of a block.
const CLUMP_GAP: f64 = 0.8;
/// A pool's rim lies outside its patch.
const RIM: f32 = 0.3;
const HOP: f64 = 0.6;
const DUSK_STEPS: u8 = 8;

pub fn paint(painter: &mut Painter, scene: Scene) {
    let Scene { battle, content, ground, .. } = scene;
    let (stage, terrain) = (&battle.ruleset.stage.def, &battle.ruleset.terrain);
    if let Some(id) = stage.terrain.filter(|_| !terrain.blocks) {
        for (patch, quelled) in battle.patches() {
            paint_patch(painter, scene, id, patch, quelled);
        }
    }
    for (pit, region) in iproduct!(&terrain.pit, &stage.pits) {
        stretch(painter, scene, Art::new(Folder::Terrain, pit.drawing), *region, 1.0);
    }
    // Where a twist gives enemies a trait, it is dark.
    let twist = stage.twist_def(content).filter(|twist| !twist.traits.is_empty());
    if let Some(region) = twist.and_then(|twist| twist.modifiers.iter().find_map(|it| it.to.inside))
    {
        let window = painter.layout.window;
        let mut dark = Rect {
            min: window.min.with_x(ground.to_screen(region.min).x - 0.5 * ground.unit),
            ..window
        };
        painter.fill(window, Hue::Night.alpha(0.3));
        for _ in 0..DUSK_STEPS {
            painter.fill(dark, Hue::Ink.alpha(0.16));
            dark.cut_left(ground.unit / f32::from(DUSK_STEPS));
        }
    }
}

fn paint_patch(painter: &mut Painter, scene: Scene, id: Id, patch: Region, quelled: u32) {
    let (terrain, art) = (&scene.battle.ruleset.terrain, Art::new(Folder::Terrain, id));
    // It comes back over its last second.
    let gone = (quelled as f32 / ticks(1.0) as f32).min(1.0);
    if terrain.weather.is_some() {
        let sway = DVec2::X * 0.3 * f64::from((scene.effects.seconds * 5.0).sin());
        stretch(painter, scene, Art::quelled(id), patch, gone);
        stretch(
            painter,
            scene,
            art,
            Region { min: patch.min + sway, max: patch.max + sway },
            1.0 - gone,
        );
    } else if terrain.spreads > 0.0 {
        stretch(painter, scene, Art::quelled(id), patch, 1.0);
        if let Some(live) = terrain.live_part(patch, quelled) {
            stretch(painter, scene, art, live, (live.max.x - live.min.x).min(1.0) as f32);
        }
    } else {
        stretch(painter, scene, art, patch, 1.0);
        stretch(painter, scene, Art::quelled(id), patch, gone);
    }
    // What a spell can set off shows how far it has charged.
    if let Some(quell) = terrain.quelled_by.as_ref().filter(|_| terrain.blast().is_some()) {
        let (centre, unit) = (scene.ground.to_screen(patch.centre()), scene.ground.unit);
        let charge = 1.0 - quelled as f32 / ticks(quell.seconds).max(1) as f32;
        match quelled {
            0 => {
                let size = (3.4 + 0.8 * throb(scene.effects.seconds, 1.2)) * unit;
                painter.tinted_icon(Fx::Glow, centre, size, Hue::Gold.alpha(0.55))
            }
            _ => painter.dial(Ui::Arc, centre, 2.2 * unit, 0.0..charge, Hue::Fire),
        }
    }
}

/// Painted at the drawing's own size and scaled, so that its rim shrinks with the field.
fn stretch(painter: &mut Painter, scene: Scene, art: Art, region: Region, alpha: f32) {
    let (ground, scale) = (scene.ground, scene.ground.unit / DENSITY);
    let rect = Rect::from_corners(ground.to_screen(region.min), ground.to_screen(region.max))
        .inflate(RIM * ground.unit);
    let unscaled = Rect::from_center_size(rect.center(), rect.size() / scale);
    painter.through(PaintTransform::scaled(rect.center(), scale), |painter| {
        painter.tinted_panel(art, unscaled, Hue::White.alpha(alpha))
    });
}

/// In u: how high a walker is in its leap over a pit.
pub fn hop(scene: Scene, unit: &Unit) -> f32 {
    let pit = scene.battle.ruleset.stage.def.pits.iter().find(|pit| pit.contains(unit.at));
    let across = pit.map_or(0.0, |pit| (unit.at.x - pit.min.x) / (pit.max.x - pit.min.x).max(0.1));
    (4.0 * HOP * across * (1.0 - across)) as f32
}

/// Where the clumps that fill the field's blocks stand, in u.
pub fn clumps(scene: Scene) -> impl Iterator<Item = (Art, Vec2)> {
    let (stage, field) = (&scene.battle.ruleset.stage.def, &scene.battle.field);
    let terrain = stage.obstacles.as_ref().map(|it| it.terrain).or(stage.terrain);
    let blocks =
        terrain.into_iter().flat_map(|id| field.blocks.iter().map(move |block| (id, *block)));
    blocks.flat_map(|(id, block)| {
        let counts = ((block.max - block.min) / CLUMP_GAP).round().max(DVec2::ONE);
        let step = (block.max - block.min) / counts;
        (0..(counts.x * counts.y) as u32).map(move |index| {
            let cell =
                DVec2::new(f64::from(index) % counts.x, (f64::from(index) / counts.x).floor());
            // Out of line, so that they look grown and not laid.
            let lean = Vec2::X * if index % 2 == 0 { 0.07 } else { -0.07 };
            (Art::new(Folder::Terrain, id), (block.min + step * (cell + 0.5)).as_vec2() + lean)
        })
    })
}
