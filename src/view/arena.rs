//! What only the Arena shows: its floor, kegs and doors, and the hero's sword and facing.

use std::f32::consts::FRAC_PI_2;

use bevy::math::DVec2;
use bevy::prelude::*;

use super::Scene;
use super::motion::Motion;
use crate::assets::{Art, Folder, Fx, Hue, Icon};
use crate::rules::battle::{Battle, Door, DoorPrize, Unit};
use crate::rules::content::{HazardKind, Id, TeamId};
use crate::rules::time::ticks;
use crate::theme::{Painter, Pose, throb};

/// Of the props, in drawing units to one u.
const DENSITY: f32 = 40.0;
/// In u from the hero: clear of his hat, and about where his sword ends.
const ARROW_DISTANCE: f32 = 2.1;

pub fn paint_floor(painter: &mut Painter, scene: Scene) {
    let Scene { battle, content, ground, effects, .. } = scene;
    let Some(arena) = battle.arena() else { return };
    for hazard in battle.field.hazards.iter().filter(|it| it.kind != HazardKind::Keg) {
        let width = 2.0 * hazard.radius as f32 + 0.3;
        painter.icon(hazard.kind, ground.to_screen(hazard.at), width * ground.unit);
    }
    let more_to_come = arena.spawned < arena.wave(content).len();
    for (index, point) in arena.layout(content).spawn_points.iter().enumerate() {
        let at = ground.to_screen(*point) + Vec2::Y * 0.4 * ground.unit;
        painter.draw(Art::grate(), Pose::new(at, ground.unit / 42.0));
        if more_to_come && index == arena.next_point {
            let nearness = 1.0 - arena.spawn_wait as f32 / ticks(1.5) as f32;
            let glow = Hue::Mana.alpha(nearness * (0.7 + 0.3 * throb(effects.seconds, 2.0)));
            let pose = painter.sized(Fx::Glow, at, 3.4 * ground.unit);
            painter.draw(Fx::Glow, pose.stretched(1.0, 0.75).tinted(glow));
        }
    }
}

/// How much of a line is drawn, in u. In a room it ends at the wall, and not over the controls.
pub fn length_to_wall(battle: &Battle, from: DVec2, heading: Vec2, length: f32) -> f32 {
    let ahead = battle.field.walls().filter_map(|wall| {
        let closing = -wall.inward.as_vec2().dot(heading);
        (closing > 0.0).then(|| wall.clearance(from).max(0.0) as f32 / closing)
    });
    ahead.fold(length, f32::min)
}

/// Each with whether it is lit.
pub fn kegs(scene: Scene) -> impl Iterator<Item = (DVec2, bool)> {
    let blast = &scene.content.arena.hazards.keg.against[TeamId::Player];
    let whole = scene.battle.field.hazards.iter().filter(|it| it.kind == HazardKind::Keg);
    let lit = scene.battle.strikes.iter().filter(move |strike| strike.attack == *blast);
    whole.map(|keg| (keg.at, false)).chain(lit.map(|strike| (strike.at, true)))
}

pub fn paint_keg(painter: &mut Painter, scene: Scene, at: Vec2, is_lit: bool) {
    let (unit, seconds) = (scene.ground.unit, scene.effects.seconds);
    let swell = if is_lit { throb(seconds, 2.5) } else { 0.0 };
    if is_lit {
        painter.tinted_icon(Fx::Glow, at, (3.0 + swell) * unit, Hue::Fire);
    }
    let motion = Motion { seconds: if is_lit { seconds * 9.0 } else { 0.0 }, ..default() };
    let pose = Pose::new(at + Vec2::Y * 0.45 * unit, (1.0 + 0.25 * swell) * unit / DENSITY);
    painter.figure(HazardKind::Keg.into(), pose, |limb, number| motion.limb(limb, number));
}

fn prize_art(prize: DoorPrize) -> Art {
    match prize {
        DoorPrize::Relic(id) => Art::new(Folder::Relic, id),
        DoorPrize::Sword(id) => Art::new(Folder::Sword, id),
        DoorPrize::Element => Icon::Mage.into(),
    }
}

pub fn paint_door(painter: &mut Painter, scene: Scene, door: Door) {
    let (unit, beat) = (scene.ground.unit, throb(scene.effects.seconds, 1.0));
    let foot = scene.ground.to_screen(door.at) + Vec2::Y * 0.6 * unit;
    let middle = foot - Vec2::Y * (1.35 + 0.1 * beat) * unit;
    painter.tinted_icon(Fx::Glow, middle, (5.0 + beat) * unit, Hue::Gold.alpha(0.6));
    painter.draw(Art::door(), Pose::new(foot, 1.15 * unit / DENSITY));
    let art = prize_art(door.prize);
    let pose = match door.prize {
        DoorPrize::Sword(_) => {
            painter.sized(art, middle + Vec2::new(-0.4, 0.65) * unit, 2.3 * unit).turned(-1.0)
        }
        _ => painter.fitted(art, Rect::from_center_size(middle, Vec2::splat(1.7 * unit))),
    };
    painter.draw(art, pose);
    painter.name_drawing(art, Rect::from_center_size(middle, Vec2::splat(3.0 * unit)));
}

/// How far to move a large figure, so that no part of it is off the screen.
pub fn into_view(painter: &Painter, art: Art, pose: Pose) -> Vec2 {
    let (bounds, safe) = (painter.atlas.bounds(art), painter.layout.safe);
    let [a, b] = [bounds.min, bounds.max].map(|corner| pose.at + corner * pose.scale);
    let (low, high) = (a.min(b), a.max(b));
    let top = painter.layout.arena.status.max.y;
    Vec2::new(
        (safe.min.x - low.x).max(0.0) + (safe.max.x - high.x).min(0.0),
        (top - low.y).max(0.0),
    )
}

fn on_screen(facing: DVec2) -> Vec2 {
    facing.as_vec2() * Vec2::new(1.0, -1.0)
}

pub fn paint_facing(painter: &mut Painter, scene: Scene, hero: &Unit) {
    let (way, unit) = (on_screen(hero.facing), scene.ground.unit);
    let at = scene.place_of(hero) + way * ARROW_DISTANCE * unit;
    painter.draw(Fx::Facing, painter.sized(Fx::Facing, at, unit).toward(way).tinted(Hue::Ice));
}

/// `swing` falls from 1 to 0 as the blade sweeps its half circle.
pub fn paint_sword(painter: &mut Painter, scene: Scene, hero: &Unit, sword: Id, swing: f32) {
    let facing = on_screen(hero.facing);
    let hand = if facing.x < -0.1 { -1.0 } else { 1.0 };
    // At rest it is held aside, clear of the arrow.
    let angle = if swing > 0.0 { FRAC_PI_2 * (1.0 - 2.0 * swing * swing) } else { -0.9 };
    let way = Vec2::from_angle(hand * angle).rotate(facing);
    let grip = scene.place_of(hero) + (way * 0.8 - Vec2::Y * 0.35) * scene.ground.unit;
    painter.draw(
        Art::new(Folder::Sword, sword),
        Pose::new(grip, scene.ground.unit / 48.0).stretched(1.0, hand).toward(way),
    );
}
