//! What is about to land, drawn over the figures in stripes of gold and ink, which stand out on any
//! ground.

use std::f32::consts::TAU;
use std::ops::Range;

use bevy::prelude::*;

use super::{Scene, arena};
use crate::assets::{Fx, Hue, Icon, Ui};
use crate::rules::battle::Unit;
use crate::rules::content::{Attack, Delivery, Effect, Movement, Place, Sides, TeamId, Trigger};
use crate::rules::time::ticks;
use crate::theme::{Painter, Pose, throb};

/// In dp.
const STRIPE: f32 = 9.0;

pub fn paint(painter: &mut Painter, scene: Scene) {
    let Scene { battle, ground, .. } = scene;
    if battle.outcome.is_some() {
        return;
    }
    for strike in battle.strikes.iter().filter(|strike| match battle.is_duel() {
        // Both sides are warned, and only of what there is time to answer.
        true => strike.attack.delay >= 1.0,
        false => strike.origin.team == TeamId::Enemy && strike.attack.delay > 0.0,
    }) {
        let progress = 1.0 - strike.wait as f32 / ticks(strike.attack.delay).max(1) as f32;
        let (from, way) =
            (ground.to_screen(strike.from), strike.heading.as_vec2() * Vec2::new(1.0, -1.0));
        let aim =
            if strike.attack.radius().is_some() { ground.to_screen(strike.at) } else { from + way };
        warn(painter, scene, &strike.attack, from, aim, progress.max(0.0));
    }
    battle
        .enemies()
        .filter(|unit| unit.windup.is_some())
        .for_each(|unit| telegraph(painter, scene, unit));
    // Over the warnings, so that a crowd cannot hide it.
    if let Some(hero) = battle.hero_unit(TeamId::Player) {
        arena::paint_facing(painter, scene, hero);
    }
    // Two that are about to join: the thread between them, and the one to go for.
    let mut joining = battle
        .bosses(scene.content)
        .filter(|unit| unit.def(scene.content).is_some_and(|def| def.movement == Movement::Rejoin));
    if let (Some(first), Some(second)) = (joining.next(), joining.next()) {
        let [from, to] = [first, second].map(|unit| scene.place_of(unit));
        let way = (to - from).normalize_or_zero() * first.radius as f32 * 1.3 * ground.unit;
        stripes(painter, from + way, to - way);
        if !battle.is_aimed_at(second) {
            ask_for_a_finger(painter, scene, first);
        }
    }
}

/// One piece of a warning's edge. The gold marks it as a danger by its stripes, not by its colour.
fn stripes(painter: &mut Painter, from: Vec2, to: Vec2) {
    painter.line(Ui::Square, from, to, 5.0, Hue::Ink.alpha(0.9));
    let count = (from.distance(to) / (2.0 * STRIPE)).ceil().clamp(1.0, 30.0);
    for stripe in (0..count as u8).map(f32::from) {
        let [start, end] = [0.2, 0.8].map(|share| from.lerp(to, (stripe + share) / count));
        painter.line(Ui::Square, start, end, 3.0, Hue::Gold);
    }
}

fn telegraph(painter: &mut Painter, scene: Scene, unit: &Unit) {
    let Some((def, windup)) = unit.def(scene.content).zip(unit.windup) else { return };
    let Some(ability) = def.abilities.get(windup.ability) else { return };
    let (progress, at) = (
        1.0 - windup.ticks_left as f32 / ticks(ability.windup).max(1) as f32,
        scene.place_of(unit),
    );
    if !def.boss && ability.attack.effects.contains(&Effect::Perish) {
        for last in def.abilities.iter().filter(|it| matches!(it.trigger, Trigger::Death)) {
            warn(painter, scene, &last.attack, at, at, progress);
        }
    } else if def.boss || scene.battle.arena().is_some() {
        warn(painter, scene, &ability.attack, at, scene.ground.to_screen(windup.aim), progress);
    }
    for effect in &ability.attack.effects {
        if let Effect::Blink(distance) = effect
            && let Some(place) = scene.battle.place_behind_hero(unit, *distance)
        {
            // Its shape gathers where it will appear.
            let (at, art) = (scene.ground.to_screen(place), scene.looks.body(unit.kind));
            painter.tinted_icon(Fx::Glow, at, 3.0 * scene.ground.unit, Hue::Mana.alpha(progress));
            let feet = at + Vec2::Y * unit.radius as f32 * scene.ground.unit;
            painter.draw(art, Pose::new(feet, scene.scale_of(unit, def)).faded(0.55 * progress));
        }
    }
    if def.yields_to_aim() {
        ask_for_a_finger(painter, scene, unit);
    }
}

fn ask_for_a_finger(painter: &mut Painter, scene: Scene, unit: &Unit) {
    if scene.battle.is_aimed_at(unit) {
        return;
    }
    let (at, pulse) = (scene.place_of(unit), throb(scene.effects.seconds, 2.5));
    painter.icon(Fx::Reticle, at, (2.2 + 0.5 * pulse) * scene.ground.unit);
    painter.draw(Icon::Hand, Pose::new(at + Vec2::splat(4.0 + 7.0 * pulse), 0.7).turned(-0.42));
}

/// The ground that an attack will cover, filling up as it comes.
fn warn(
    painter: &mut Painter,
    scene: Scene,
    attack: &Attack,
    from: Vec2,
    aim: Vec2,
    progress: f32,
) {
    if attack.sides == Sides::Friends {
        return;
    }
    let (unit, way) = (scene.ground.unit, (aim - from).normalize_or(Vec2::NEG_X));
    let (faint, strong) = (Hue::Ink.alpha(0.2), Hue::Gold.alpha(0.3));
    let lane = |painter: &mut Painter, way: Vec2, length: f32, width: f32| {
        let heading = way * Vec2::new(1.0, -1.0);
        let length =
            arena::length_to_wall(scene.battle, scene.ground.to_world(from), heading, length);
        painter.line(Ui::Square, from, from + way * length * unit, width * unit, faint);
        painter.line(Ui::Square, from, from + way * length * unit * progress, width * unit, strong);
        for side in [-0.5, 0.5].into_iter().filter(|_| width > 0.5) {
            let start = from + way.perp() * side * width * unit;
            stripes(painter, start, start + way * length * unit);
        }
        let tip = from + way * length * unit * progress;
        painter.draw(
            Fx::Chevron,
            painter
                .sized(Fx::Chevron, tip, width.max(0.6) * unit)
                .toward(way)
                .tinted(Hue::Light.alpha(0.8)),
        );
    };
    // `turns` count clockwise from the top.
    let edge = |painter: &mut Painter, centre: Vec2, radius: f64, turns: Range<f32>| {
        let dashes = ((turns.end - turns.start) * radius as f32 * 9.0).ceil().min(40.0);
        let at = |dash: f32| {
            centre
                + Vec2::from_angle((turns.start.lerp(turns.end, dash / dashes) - 0.25) * TAU)
                    * radius as f32
                    * unit
        };
        for dash in (0..dashes as u8).map(f32::from) {
            stripes(painter, at(dash), at(dash + 1.0));
        }
    };
    let dash = attack.effects.iter().find_map(|effect| {
        if let Effect::Dash { distance, .. } = effect { Some(*distance as f32) } else { None }
    });
    match (&attack.delivery, attack.radius(), dash) {
        (_, _, Some(distance)) => lane(painter, way, distance + 1.0, 1.1),
        (Delivery::Line { width, length }, ..) => lane(painter, way, *length as f32, *width as f32),
        (Delivery::Projectile(flight), ..) => {
            for pellet in 0..flight.pellets {
                let share = (pellet as f32 - (flight.pellets - 1) as f32 / 2.0)
                    / (flight.pellets - 1).max(1) as f32;
                lane(
                    painter,
                    Vec2::from_angle(share * (flight.spread as f32).to_radians()).rotate(way),
                    3.5,
                    0.3,
                );
            }
        }
        (Delivery::Arc { radius, degrees }, ..) => {
            let (middle, half) = (way.to_angle() / TAU + 0.25, *degrees as f32 / 720.0);
            edge(painter, from, *radius, middle - half..middle + half);
            let wedges = (*degrees as f32 / 15.0).round();
            for (reach, tint) in [(1.0, faint), (progress, strong)] {
                for wedge in 0..wedges as u8 {
                    let angle = way.to_angle()
                        + (90.0 + 15.0 * (f32::from(wedge) - wedges / 2.0)).to_radians();
                    painter.draw(
                        Ui::Wedge,
                        Pose::new(from, *radius as f32 * reach * unit / 32.0)
                            .turned(angle)
                            .tinted(tint),
                    );
                }
            }
        }
        (_, Some(radius), _) => {
            let centre = if attack.place == Place::Attacker { from } else { aim };
            painter.tinted_icon(Ui::Disc, centre, 2.0 * radius as f32 * unit, faint);
            edge(painter, centre, radius, 0.0..1.0);
            painter.tinted_icon(Ui::Disc, centre, 2.0 * radius as f32 * unit * progress, strong);
        }
        _ => {}
    }
}
