//! A stage's patches of terrain, and the darkness of a twist.

use bevy::math::DVec2;
use bevy::prelude::*;

use super::Scene;
use crate::assets::{Art, Folder, Hue};
use crate::rules::content::Region;
use crate::rules::time::ticks;
use crate::theme::{Cut, PaintTransform, Painter};

/// Drawing units to one u.
pub const DENSITY: f32 = 40.0;
/// In u, between the clumps of a block.
const CLUMP_GAP: f64 = 0.8;
/// A pool's rim lies outside its patch.
const RIM: f32 = 0.3;
const DUSK_STEPS: u8 = 8;

pub fn paint(painter: &mut Painter, scene: Scene) {
    let Scene { battle, content, ground, .. } = scene;
    let stage = &battle.ruleset.stage.def;
    let on_screen =
        |it: Region| Rect::from_corners(ground.to_screen(it.min), ground.to_screen(it.max));
    if let Some(id) =
        stage.terrain.filter(|_| stage.terrain_def(content).is_some_and(|def| !def.blocks))
    {
        // Painted at the drawing's own size and scaled, so that its rim shrinks with the field.
        let scale = ground.unit / DENSITY;
        for (patch, quelled) in battle.patches() {
            let rect = on_screen(patch).inflate(RIM * ground.unit);
            let unscaled = Rect::from_center_size(rect.center(), rect.size() / scale);
            painter.through(PaintTransform::scaled(rect.center(), scale), |painter| {
                painter.panel(Art::new(Folder::Terrain, id), unscaled);
                let ice = (quelled as f32 / ticks(1.0) as f32).min(1.0);
                painter.tinted_panel(Art::quelled(id), unscaled, Hue::White.alpha(ice));
            });
        }
    }
    // Where a twist gives enemies a trait, it is dark.
    let twist = stage.twist_def(content).filter(|twist| !twist.traits.is_empty());
    if let Some(region) = twist.and_then(|twist| twist.modifiers.iter().find_map(|it| it.to.inside))
    {
        let window = painter.layout.window;
        let mut dark =
            Rect { min: window.min.with_x(on_screen(region).min.x - 0.5 * ground.unit), ..window };
        painter.fill(window, Hue::Night.alpha(0.3));
        for _ in 0..DUSK_STEPS {
            painter.fill(dark, Hue::Ink.alpha(0.16));
            dark.cut_left(ground.unit / f32::from(DUSK_STEPS));
        }
    }
}

/// Where the clumps that fill the field's blocks stand, in u.
pub fn clumps(scene: Scene) -> impl Iterator<Item = (Art, Vec2)> {
    let (stage, field) = (&scene.battle.ruleset.stage.def, &scene.battle.field);
    let blocks =
        stage.terrain.into_iter().flat_map(|id| field.blocks.iter().map(move |block| (id, *block)));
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
