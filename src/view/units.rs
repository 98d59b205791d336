//! One unit's figure: its pose, its tint and what it carries, and its last moment.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::prelude::*;

use super::effects::Puppet;
use super::marks::{FEET, is_frozen};
use super::motion::Motion;
use super::{Scene, arena, duel, terrain};
use crate::assets::{Art, Folder, Fx, Hue, Icon, Ui};
use crate::rules::battle::{Rank, Unit};
use crate::rules::content::{Source, StatusKind, TeamId, UnitDef};
use crate::rules::save::Toggle;
use crate::rules::time::ticks;
use crate::theme::{Painter, Pose, spring, throb};

const HIT_FLASH_SECONDS: f32 = 0.08;
const DEATH_SECONDS: f32 = 0.22;
const FLYING_HEIGHT: f32 = 0.6;

pub fn paint(painter: &mut Painter, scene: Scene, unit: &Unit, def: &UnitDef) {
    let Scene { effects, ground, .. } = scene;
    let (figure, puppet, centre) =
        (scene.looks.figure(unit.kind), effects.puppet(unit.id), scene.place_of(unit));
    let (radius, grown) =
        (unit.radius as f32 * ground.unit, spring(1.0 - effects.fading(puppet.arrived, 0.35)));
    let scale = scene.scale_of(unit, def) * grown;
    if unit.span != default() {
        return paint_wall(painter, scene, unit, Pose::new(centre, scale), grown);
    }
    let (is_post, is_far_card) = (duel::is_post(scene, unit), duel::is_far_card(unit));
    let faces_right = unit.team() == TeamId::Player || is_far_card || is_a_copy(scene, unit);
    let front = if faces_right { 1.0 } else { -1.0 };
    let mut motion = Motion::of(puppet, scene, unit.id.0 as f32 * 1.7, front);
    let length = unit
        .windup
        .and_then(|windup| def.abilities.get(windup.ability))
        .map_or(1, |ability| ticks(ability.windup).max(1));
    motion.windup =
        unit.windup.map_or(0.0, |windup| 1.0 - windup.ticks_left as f32 / length as f32);
    if unit.condition.move_speed == 0.0 {
        motion.seconds = 0.0;
    }
    if is_post {
        let (art, pose) = (scene.looks.body_for(unit.kind, unit.team()), Pose::new(centre, scale));
        let is_asleep =
            scene.battle.duel(scene.content).is_some_and(|it| scene.battle.is_asleep(unit, it));
        let limp = Motion { seconds: if is_asleep { 0.0 } else { motion.seconds }, ..default() };
        return painter.figure(art, pose.tinted(tint(scene, unit, puppet)), |limb, number| {
            limp.limb(limb, number)
        });
    }
    let feet = centre + Vec2::Y * radius * FEET;
    let afloat = unit.flying || figure.hovers;
    let lift = if afloat {
        (0.1 + 0.12 * (motion.seconds * 3.0).sin()) * ground.unit
    } else {
        (terrain::hop(scene, unit) + duel::leap(scene, unit, def)) * ground.unit
    };
    let ground_under = feet + Vec2::Y * if afloat { FLYING_HEIGHT * ground.unit } else { 0.0 };
    shadow(painter, ground_under, radius * if afloat { 2.0 } else { 2.9 });
    if def.boss {
        painter.tinted_icon(
            Fx::Glow,
            centre - Vec2::Y * 0.3 * radius,
            radius * 5.0,
            Hue::Light.alpha(0.5),
        );
    }
    if unit.rank == Rank::Elite || unit.charging {
        painter.tinted_icon(
            Fx::Glow,
            centre,
            radius * 5.0,
            Hue::Gold.alpha(0.5 + 0.3 * throb(effects.seconds, 2.0)),
        );
    }
    if unit.shove.as_ref().is_some_and(|shove| shove.speed.is_some()) || unit.charging {
        let trail = (scene.pace.stride(unit).as_vec2() * Vec2::new(-1.0, 1.0)).normalize_or_zero()
            * 2.4
            * ground.unit;
        painter.line(Fx::Streak, centre + trail, centre, radius * 1.6, Hue::White.alpha(0.6));
    }

    // Marching straight at each other, the two sides of a duel look opposite ways.
    let flipped = unit.facing.x as f32 * front < if is_far_card { 0.15 } else { -0.15 };
    // A charger that has been blocked lies on its back.
    let (lift, upright) =
        if unit.condition.strips_armour && def.rams() { (2.2 * radius, -1.0) } else { (lift, 1.0) };
    let mut pose = Pose::new(feet - Vec2::Y * lift, scale)
        .stretched(if flipped { -1.0 } else { 1.0 }, upright);
    if scene.battle.arena().is_some() && def.boss {
        pose.at += arena::into_view(painter, scene.looks.body(unit.kind), pose);
    }
    let pose = motion.body(pose);
    let sword = scene.battle.teams[unit.team()]
        .hero
        .filter(|hero| hero.unit == Some(unit.id))
        .map(|hero| hero.sword);
    if scene.battle.is_duel() || is_far_card {
        duel::paint_team_mark(painter, scene, unit, ground_under);
    } else if unit.team() == TeamId::Player && !afloat {
        painter.draw(
            Ui::Ring,
            painter
                .sized(Ui::Ring, feet, (radius * 3.6).max(2.0 * ground.unit))
                .stretched(1.0, 0.4)
                .tinted(Hue::Ice),
        );
    }
    let ice = |painter: &mut Painter, alpha: f32| {
        let size = radius * 2.8 + 0.4 * ground.unit;
        if is_frozen(unit) {
            painter.tinted_icon(
                Fx::StatusFrozen,
                feet - Vec2::Y * size * 0.44,
                size,
                Hue::White.alpha(alpha),
            );
        }
    };
    // Most of the block lies behind, so that the figure in it can still be known.
    ice(painter, 1.0);
    let sword_behind = unit.facing.y > 0.5;
    if let Some(sword) = sword.filter(|_| sword_behind) {
        arena::paint_sword(painter, scene, unit, sword, motion.strike);
    }
    if let Some(hue) = figure.joined_by {
        paint_necks(painter, scene, unit, feet, hue);
    }
    painter.figure(
        scene.looks.body(unit.kind),
        pose.tinted(tint(scene, unit, puppet)),
        |limb, number| motion.limb(limb, number),
    );
    if let Some(sword) = sword.filter(|_| !sword_behind) {
        arena::paint_sword(painter, scene, unit, sword, motion.strike);
    }
    ice(painter, 0.2);
    if unit.bubble > 0 {
        let wobble = effects.fading(puppet.absorbed, 0.15);
        let bubble = painter.sized(
            Fx::BubbleShield,
            centre - Vec2::Y * 0.3 * radius,
            radius * 3.2 + (0.5 + 0.02 * unit.bubble.min(20) as f32) * ground.unit,
        );
        painter.draw(Fx::BubbleShield, bubble.stretched(1.0 - 0.12 * wobble, 1.0 + 0.08 * wobble));
    }
    if unit.untouchable > 0 && sword.is_none() {
        painter.icon(Icon::Lock, centre + Vec2::Y * 0.5 * radius, 1.2 * ground.unit);
    }
    if unit.origin.source == Source::Mage && unit.origin.elements.count() > 0 {
        // On a badge, or it would pass for a thing on the field.
        let aura = scene.looks.aura(unit.origin.elements, scene.content);
        let (at, size) = (
            centre - Vec2::Y * (1.6 + 0.12 * throb(effects.seconds, 1.0)) * ground.unit,
            grown * ground.unit,
        );
        painter.tinted_icon(Ui::Disc, at, 1.1 * size, aura.edge);
        painter.tinted_icon(Ui::Disc, at, 0.95 * size, Hue::Ink);
        painter.icon(Art::new(Folder::Fx, aura.emblem), at, 0.78 * size);
    }
}

/// One of the player's troops, on the plague's side.
fn is_a_copy(scene: Scene, unit: &Unit) -> bool {
    unit.origin.source == Source::Plague
        && unit.parent().is_some()
        && scene.content.is_ally(unit.kind)
}

/// From its shoulders to each of its escorts.
fn paint_necks(painter: &mut Painter, scene: Scene, unit: &Unit, feet: Vec2, hue: Hue) {
    let u = scene.ground.unit;
    for head in scene.battle.offspring(unit.id) {
        let to = scene.place_of(head) + Vec2::new(0.3, 0.1) * u;
        let from = feet + Vec2::new(-0.9, -1.7) * u;
        let bend = from.midpoint(to)
            + Vec2::new(0.2, -0.5 + 0.15 * (scene.effects.seconds * 3.0 + to.y).sin()) * u;
        for (width, hue) in [(0.56 * u, Hue::Ink), (0.4 * u, hue)] {
            painter.line(Ui::Square, from, bend, width, hue);
            painter.line(Ui::Square, bend, to, width, hue);
            painter.tinted_icon(Ui::Disc, bend, width, hue);
        }
    }
}

fn tint(scene: Scene, unit: &Unit, puppet: Puppet) -> LinearRgba {
    let Scene { effects, session, .. } = scene;
    // With flashes off, a blink becomes a slow glow.
    let blink = if session.is_on(Toggle::Flashes) {
        f32::from(throb(effects.seconds, 3.0) > 0.75)
    } else {
        throb(effects.seconds, 1.0)
    };
    let veil = 0.5 + 0.1 * throb(effects.seconds, 0.7);
    // Its marks show its statuses. Its colour must say whose it is.
    if duel::is_far_card(unit) && effects.fading(puppet.hurt, HIT_FLASH_SECONDS) == 0.0 {
        return duel::FAR_TINT.with_alpha(if unit.hidden { veil + 0.2 } else { 1.0 });
    }
    if unit.hidden {
        return LinearRgba::new(0.75, 0.8, 1.3, veil);
    }
    let tint = match () {
        () if effects.fading(puppet.hurt, HIT_FLASH_SECONDS) > 0.0 => flashed(scene),
        () if is_a_copy(scene, unit) => LinearRgba::rgb(0.55, 0.25, 0.9),
        () if unit.statuses.is_empty() => LinearRgba::WHITE,
        () if unit.has_status(StatusKind::Burn) => {
            LinearRgba::WHITE.mix(&LinearRgba::rgb(2.4, 0.75, 0.3), blink)
        }
        () if unit.has_status(StatusKind::Slow) => LinearRgba::rgb(0.6, 0.95, 1.8),
        () if unit.has_status(StatusKind::Poison) => LinearRgba::rgb(0.85, 1.2, 0.65),
        () if unit.has_status(StatusKind::Rage) => LinearRgba::rgb(1.3, 0.7, 0.65),
        () => LinearRgba::WHITE,
    };
    // An enemy is invincible for most of a sword fight, so it must stay easy to see.
    let faintest = if unit.team() == TeamId::Player { 0.6 } else { 0.88 };
    tint.with_alpha(if unit.invincible > 0 { faintest.lerp(1.0, blink) } else { 1.0 })
}

fn paint_wall(painter: &mut Painter, scene: Scene, unit: &Unit, pose: Pose, grown: f32) {
    let (aura, span) = (
        scene.looks.aura(unit.origin.elements, scene.content),
        unit.span.as_vec2() * Vec2::new(1.0, -1.0) * scene.ground.unit,
    );
    let (plain, hurt) = (
        unit.origin.elements.count() == 0,
        scene.effects.fading(scene.effects.puppet(unit.id).hurt, 0.15),
    );
    let colour = LinearRgba::from(if plain { Hue::Ice } else { aura.edge });
    let upright = if span.y > 0.0 { -span } else { span };
    painter.line(
        Fx::Glow,
        pose.at - span * 1.7,
        pose.at + span * 1.7,
        2.6 * scene.ground.unit,
        if plain { colour } else { aura.core.into() }.with_alpha(0.55),
    );
    painter.draw(
        Art::new(Folder::Unit, unit.kind),
        pose.turned(upright.to_angle() + FRAC_PI_2)
            .stretched(1.0 - 0.15 * hurt, 1.0)
            .tinted(colour.mix(&LinearRgba::WHITE, 0.12)),
    );
    for place in [-0.8_f32, 0.0, 0.8].into_iter().filter(|_| !plain) {
        let orbit = Vec2::from_angle(scene.effects.seconds * 2.0 + place * TAU / 2.4)
            * Vec2::new(0.55, 0.15)
            * scene.ground.unit;
        painter.icon(
            Art::new(Folder::Fx, aura.emblem),
            pose.at + span * place + orbit,
            0.95 * grown * scene.ground.unit,
        );
    }
}

pub fn paint_remains(painter: &mut Painter, scene: Scene) {
    let Scene { content, ground, .. } = scene;
    for remains in scene.effects.remains.iter().filter(|remains| remains.age < DEATH_SECONDS) {
        let (pop, kind) = (remains.age / DEATH_SECONDS, remains.it.kind);
        let radius = content.units.get(kind).map_or(0.5, |def| def.radius as f32);
        let pose = Pose::new(
            ground.place(remains.it.at - Vec2::Y * radius * FEET),
            ground.unit / scene.looks.figure(kind).density,
        );
        painter.draw(
            scene.looks.body(kind),
            pose.stretched(1.0 + 0.5 * pop, 1.0 - 0.8 * pop * pop)
                .tinted(flashed(scene))
                .faded(1.0 - pop * pop),
        );
    }
}

fn flashed(scene: Scene) -> LinearRgba {
    if scene.session.is_on(Toggle::Flashes) {
        LinearRgba::rgb(3.2, 3.2, 3.2)
    } else {
        LinearRgba::WHITE
    }
}

pub fn shadow(painter: &mut Painter, at: Vec2, width: f32) {
    painter.draw(Fx::Shadow, painter.sized(Fx::Shadow, at, width).tinted(Hue::Ink.alpha(0.3)));
}
