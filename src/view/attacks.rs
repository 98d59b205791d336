//! What flies over the figures: shots, lobs and tethers.

use bevy::prelude::*;

use super::{STAFF, Scene, mage_at};
use crate::assets::looks::{Missile, Path};
use crate::assets::{Art, Folder, Fx, Hue, Ui};
use crate::rules::battle::{Projectile, Strike};
use crate::rules::content::Movement;
use crate::rules::content::Source;
use crate::rules::time::{TICK, ticks};
use crate::theme::{Painter, throb};

/// In u.
const FALL_FROM: Vec2 = Vec2::new(-1.6, -4.5);
const LOB_HEIGHT: f32 = 3.2;
/// Against a second of the best gun's fire.
const SMALL_SHOT: f64 = 0.06;

pub fn paint(painter: &mut Painter, scene: Scene) {
    let Scene { battle, ground, .. } = scene;
    tethers(painter, scene);
    // A battle that has ended no longer moves its shots.
    let flying = battle.outcome.is_none();
    let engine = scene
        .guns()
        .and_then(|guns| guns.armoury.grid.best())
        .map_or(0.0, |(_, gun)| scene.content.guns.worth(f64::from(gun.level)));
    // A bolt starts at the mage's centre, and is first seen at his staff.
    let in_his_hand = |shot: &Projectile| {
        shot.strike.origin.source == Source::Mage && shot.at.distance(mage_at(battle)) < STAFF
    };
    for projectile in battle.projectiles.iter().filter(|shot| flying && !in_his_hand(shot)) {
        let at = ground.to_screen(projectile.at - projectile.velocity * TICK * scene.pace.lag());
        let way = projectile.velocity.as_vec2() * Vec2::new(1.0, -1.0);
        if !shoot_with_knacks(painter, scene, &projectile.strike, at, way, engine)
            && let Some(missile) = missile_of(scene, &projectile.strike)
        {
            fly(painter, scene, missile, &projectile.strike, at, way);
        }
    }
    battle
        .strikes
        .iter()
        .filter(|strike| flying && strike.attack.delay > 0.0)
        .for_each(|strike| descend(painter, scene, strike));
}

/// A gun's shot takes the shape of the knack that counts, and trails the colours of its others. Says
/// whether it was drawn: a small gun's shot is plain, so that the large guns' can be followed.
fn shoot_with_knacks(
    painter: &mut Painter,
    scene: Scene,
    strike: &Strike,
    at: Vec2,
    way: Vec2,
    engine: f64,
) -> bool {
    let (content, knacks, u) = (scene.content, strike.origin.knacks, scene.ground.unit);
    if knacks.is_empty()
        || strike.origin.power < engine * SMALL_SHOT
        || scene.guns().is_some_and(|guns| guns.free_fire > 0)
    {
        return false;
    }
    let held = content
        .all_knacks()
        .map(|(knack, ..)| (knack, knacks.rank(knack)))
        .filter(|(_, rank)| *rank > 0);
    let victim = strike.target.and_then(|target| scene.battle.unit(target.unit()?));
    let answering = victim.and_then(|unit| content.answer(knacks, unit.traits));
    let Some((knack, rank)) = answering.or(held.clone().max_by_key(|(_, rank)| *rank)) else {
        return false;
    };
    let back = -way.normalize_or_zero();
    for (place, (other, _)) in
        (0..3_u8).map(f32::from).zip(held.filter(|(other, _)| *other != knack))
    {
        let tail = at + back * (0.6 + 0.32 * place) * u;
        painter.tinted_icon(
            Ui::Disc,
            tail,
            (0.3 - 0.05 * place) * u,
            scene.looks.hue_of(other, content),
        );
    }
    let art = Art::shot(content.knack_id(knack));
    painter.draw(art, painter.sized(art, at, (0.45 + 0.3 * f32::from(rank)) * u).toward(way));
    true
}

fn missile_of(scene: Scene, strike: &Strike) -> Option<Missile> {
    scene.looks.attacks.get(strike.attack.look?)?.missile
}

fn fly(
    painter: &mut Painter,
    scene: Scene,
    missile: Missile,
    strike: &Strike,
    at: Vec2,
    way: Vec2,
) {
    let size = missile.size * scene.ground.unit;
    let aura = (missile.elemental && strike.origin.elements.count() > 0)
        .then(|| scene.looks.aura(strike.origin.elements, scene.content));
    if let Some(hue) = aura.map(|aura| aura.edge).or(missile.trail) {
        painter.line(
            Fx::Streak,
            at - way.normalize_or_zero() * (size + scene.ground.unit),
            at,
            size * 0.4,
            hue.alpha(0.7),
        );
    }
    let art = Art::new(Folder::Fx, aura.map_or(missile.sprite, |aura| aura.emblem));
    let pose = painter.sized(art, at, size);
    let spin = scene.effects.seconds * missile.spin * std::f32::consts::TAU;
    painter.draw(
        art,
        if aura.is_some() || missile.spin > 0.0 { pose.turned(spin) } else { pose.toward(way) },
    );
}

/// A delayed attack on its way to where it will land.
fn descend(painter: &mut Painter, scene: Scene, strike: &Strike) {
    let left =
        (strike.wait as f32 + scene.pace.lag() as f32) / ticks(strike.attack.delay).max(1) as f32;
    let Some(missile) = missile_of(scene, strike).filter(|_| left <= 1.02) else { return };
    let (from, to, unit) =
        (scene.ground.to_screen(strike.from), scene.ground.to_screen(strike.at), scene.ground.unit);
    let path = |left: f32| match missile.path {
        Path::Lob => {
            to.lerp(from - Vec2::Y * unit, left)
                - Vec2::Y * 4.0 * left * (1.0 - left) * LOB_HEIGHT * unit
        }
        Path::Fall => to + FALL_FROM * left * unit,
        Path::Parachute => to + Vec2::new((left * 7.0).sin() * 0.6, -8.0) * left * unit,
    };
    if missile.path == Path::Parachute {
        painter.draw(
            Fx::Parachute,
            painter.sized(
                Fx::Parachute,
                path(left) - Vec2::Y * missile.size * unit / 2.0,
                2.4 * unit,
            ),
        );
    }
    let way =
        if missile.path == Path::Parachute { Vec2::X } else { path(left - 0.01) - path(left) };
    fly(painter, scene, missile, strike, path(left), way);
}

/// Shows which escorts shield which boss.
fn tethers(painter: &mut Painter, scene: Scene) {
    let Scene { battle, content, effects, ground, .. } = scene;
    let escorts = battle.units.iter().filter(|unit| {
        unit.flying
            && content
                .units
                .get(unit.kind)
                .is_some_and(|def| matches!(def.movement, Movement::Escort(_)))
    });
    for (escort, parent) in
        escorts.filter_map(|escort| Some((escort, battle.unit(escort.parent()?)?)))
    {
        let (from, to, pulse) = (
            scene.place_of(escort),
            scene.place_of(parent) - Vec2::Y * 0.5 * ground.unit,
            throb(effects.seconds, 2.0),
        );
        let shell = (parent.radius as f32 + 1.0) * ground.unit;
        painter.line(
            Fx::Zigzag,
            from,
            to + (from - to).normalize_or_zero() * shell * 0.8,
            (0.35 + 0.3 * pulse) * ground.unit,
            Hue::Ice,
        );
        painter.tinted_icon(Fx::Area, to, 2.0 * shell, Hue::Ice.alpha(0.25 + 0.1 * pulse));
    }
}
