//! What lies under the figures: the scenery, stains and zones.

use bevy::prelude::*;

use super::pages::scenery;
use super::{Scene, duel, fort, ruin, terrain};
use crate::assets::{Art, Folder, Fx};
use crate::rules::time::ticks;
use crate::theme::Painter;

/// How far a scenery reaches beyond the top left of its ground, and its whole size, in u.
const SCENERY_MARGIN: Vec2 = Vec2::new(2.0, 7.0);
const SIEGE_SCENERY: Vec2 = Vec2::new(20.0, 22.0);
const DUEL_MARGIN: Vec2 = Vec2::new(3.0, 7.0);
const TALL_SCENERY: Vec2 = Vec2::new(20.0, 35.0);

pub fn paint(painter: &mut Painter, scene: Scene) {
    let Scene { battle, ground, .. } = scene;
    let margin = if battle.is_duel() { DUEL_MARGIN } else { SCENERY_MARGIN };
    let corner = ground.rect.min - margin * ground.unit;
    let is_tall = battle.arena().is_some() || battle.is_duel();
    let size = if is_tall { TALL_SCENERY } else { SIEGE_SCENERY };
    painter.scenery(
        scenery(battle, scene.content, false),
        Rect::from_corners(corner, corner + size * ground.unit),
        LinearRgba::WHITE,
    );
    for remains in &scene.effects.remains {
        let stain = painter.sized(
            Fx::Splat,
            ground.place(remains.it.at - Vec2::Y * 0.4),
            1.3 * ground.unit,
        );
        painter.draw(
            Fx::Splat,
            stain.tinted(
                scene.looks.figure(remains.it.kind).blood.alpha(0.45 * (1.0 - remains.progress())),
            ),
        );
    }
    if battle.is_duel() {
        duel::paint_rubble(painter, scene);
    } else if battle.arena().is_none() {
        terrain::paint(painter, scene);
        ruin::paint_cracks(painter, scene);
        fort::paint(painter, scene);
        ruin::paint_heap(painter, scene);
    }
}

pub fn paint_zones(painter: &mut Painter, scene: Scene) {
    let Scene { battle, ground, .. } = scene;
    for zone in &battle.zones {
        let look = zone.strike.attack.look.and_then(|look| scene.looks.attacks.get(look));
        let left = (ticks(zone.area.seconds)
            .saturating_sub(zone.age)
            .min(zone.age.saturating_add(4)) as f32
            / 12.0)
            .min(1.0);
        if let Some(sprite) = look.and_then(|look| look.puddle) {
            let (art, at) = (Art::new(Folder::Fx, sprite), ground.to_screen(zone.strike.at));
            let width = 2.0 * zone.area.radius as f32 * ground.unit;
            painter.draw(art, painter.sized(art, at, width).faded(0.7 * left));
        } else if let Some(hue) = look.and_then(|look| look.area) {
            circle(
                painter,
                scene,
                ground.to_screen(zone.strike.at),
                zone.area.radius as f32,
                hue.alpha(0.75 * left),
            );
        }
    }
}

pub fn circle(painter: &mut Painter, scene: Scene, centre: Vec2, radius: f32, tint: LinearRgba) {
    painter.draw(
        Fx::Area,
        painter.sized(Fx::Area, centre, 2.0 * radius * scene.ground.unit).tinted(tint),
    );
}
