//! The wall's guns and flags, and the line that the Ray would take.

use bevy::prelude::*;
use itertools::Itertools;

use super::{STAFF, Scene};
use crate::assets::{Art, Fx, Hue, Ui};
use crate::rules::armoury::Slot;
use crate::rules::content::{Feature, TeamId};
use crate::theme::{Painter, Pose, throb};

/// A gun turns no further than this, in radians, or it would lie across its neighbours.
const WIDEST_AIM: f32 = 0.45;
const RAY_GUIDE_DASHES: u8 = 18;
/// In u.
const BEST_GUN: f32 = 3.1;
const OTHER_GUN: f32 = 2.15;

pub fn paint(painter: &mut Painter, scene: Scene) {
    let Scene { battle, content, effects, ground, .. } = scene;
    if let Some(caster) = battle.player().caster
        && battle.has(Feature::Ray, content)
        && caster.cooldowns.ray == 0
    {
        // Dashed, since a faint solid line looks like a flaw in the scenery.
        let [from, to] = [caster.at.x + STAFF, battle.field.size.x]
            .map(|x| ground.to_screen(caster.at.with_x(x)));
        for dash in (0..RAY_GUIDE_DASHES).map(f32::from) {
            let along = (dash + (effects.seconds * 1.5).fract()) / f32::from(RAY_GUIDE_DASHES);
            let at = from.lerp(to, along);
            painter.line(
                Ui::Square,
                at,
                at + Vec2::X * 0.3 * ground.unit,
                2.5,
                Hue::Light.alpha(0.6 - 0.45 * along),
            );
        }
    }
    for height in [11.9, 2.2] {
        let flutter = (effects.seconds * 5.0 + height).sin();
        painter.draw(
            Fx::Flag,
            painter
                .sized(Fx::Flag, ground.place(Vec2::new(1.8, height)), 1.5 * ground.unit)
                .stretched(1.0 + 0.07 * flutter, 1.0),
        );
    }
    let grid = scene.guns().map(|guns| guns.armoury.grid.clone()).unwrap_or_default();
    let free_fire = scene.guns().is_some_and(|guns| guns.free_fire > 0);
    let best = grid.best().map(|(slot, _)| slot);
    for slot in Slot::all() {
        let at = ground.to_screen(battle.mount(TeamId::Player, Some(slot)));
        let seat = painter.sized(Fx::Mount, at + Vec2::Y * 0.2 * ground.unit, 0.85 * ground.unit);
        painter.draw(Fx::Mount, seat.faded(if grid[slot].is_some() { 1.0 } else { 0.35 }));
    }
    // The largest last, each on the colour of its tile.
    for (slot, gun) in grid
        .guns()
        .filter(|_| !free_fire)
        .sorted_by_key(|(slot, gun)| (gun.level, Some(*slot) == best))
    {
        let length = if Some(slot) == best { BEST_GUN } else { OTHER_GUN };
        if let Some(knack) = content.knack_at(gun.level) {
            let at = ground.to_screen(battle.mount(TeamId::Player, Some(slot)));
            for (rim, hue) in [(3.0, Hue::Ink), (0.0, scene.looks.hue_of(knack, content))] {
                painter.tinted_icon(Ui::Disc, at, 0.42 * length * ground.unit + rim, hue);
            }
        }
        mounted_gun(
            painter,
            scene,
            Art::gun(gun.level, content),
            Some(slot),
            length,
            gun.reloading,
        );
    }
    if free_fire {
        mounted_gun(painter, scene, Art::super_weapon(), None, 3.4, false);
    }
}

/// `length` is in u, for a gun of the usual 110 drawing units.
fn mounted_gun(
    painter: &mut Painter,
    scene: Scene,
    art: Art,
    slot: Option<Slot>,
    length: f32,
    reloading: bool,
) {
    let state = scene.effects.mounts[slot.map_or(Slot::COUNT, Slot::index)];
    let (recoil, way) = (
        scene.effects.fading(state.fired, 0.12),
        Vec2::from_angle(-state.aim.to_angle().clamp(-WIDEST_AIM, WIDEST_AIM)),
    );
    let (at, scale) = (
        scene.ground.to_screen(scene.battle.mount(TeamId::Player, slot))
            + way * (0.2 - recoil * 0.1) * length * scene.ground.unit,
        length * scene.ground.unit / 110.0,
    );
    let pose = Pose::new(at, scale);
    painter.draw(
        art,
        if reloading {
            pose.turned(-0.6 + 0.1 * throb(scene.effects.seconds, 4.0))
        } else {
            pose.toward(way)
        },
    );
    if recoil > 0.4 {
        let muzzle = at + way * (painter.atlas.bounds(art).max.x - 4.0) * scale;
        painter.draw(
            Fx::Muzzle,
            painter
                .sized(Fx::Muzzle, muzzle, 0.55 * length * scene.ground.unit * recoil)
                .toward(way),
        );
    }
}
