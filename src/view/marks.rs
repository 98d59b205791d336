//! What is read off the field: health, statuses, the reticle and numbers.

use bevy::prelude::*;
use strum::IntoEnumIterator;

use super::Scene;
use super::effects::NumberKind;
use crate::assets::{Art, Folder, Fx, Hue, Icon};
use crate::rules::battle::{Rank, Side, Source, Unit};
use crate::rules::content::StatusKind;
use crate::theme::{Cut, Painter, Type, spring, throb};

/// Wider than a fingertip, in dp.
const SMALLEST_RETICLE: f32 = 84.0;

pub fn paint(painter: &mut Painter, scene: Scene) {
    let Scene { battle, effects, ground, .. } = scene;
    for unit in battle
        .units
        .iter()
        .filter(|unit| unit.hp < unit.max_hp || !unit.statuses.is_empty() || unit.rank == Rank::Elite)
    {
        mark_unit(painter, scene, unit);
    }
    if let Some(unit) =
        battle.battery.chosen.and_then(|choice| battle.unit(choice.unit)).filter(|_| battle.outcome.is_none())
    {
        let size =
            (unit.radius as f32 * 4.4 * ground.unit).max(SMALLEST_RETICLE) * (1.0 + 0.07 * throb(effects.seconds, 2.5));
        painter.icon(Fx::Reticle, scene.place_of(unit) - Vec2::Y * 0.2 * ground.unit, size);
    }
    for number in &effects.numbers {
        let (size, hue, sign) = match number.it.kind {
            NumberKind::Hit if battle.arena().is_some() => (22.0, Hue::Gold, ""),
            NumberKind::Hit => (16.0, Hue::Light, ""),
            NumberKind::HeavyHit => (24.0, Hue::Fire, ""),
            NumberKind::Blunted => (14.0, Hue::Steel, ""),
            NumberKind::Coins => (15.0, Hue::Gold, "+"),
            NumberKind::Repairs => (20.0, Hue::Lime, "+"),
        };
        let at = ground
            .place(number.it.at + Vec2::Y * number.age * 1.3)
            .clamp(ground.rect.min, ground.rect.max - Vec2::X * 20.0);
        let style = Type::title(size * (1.35 - 0.35 * spring(number.age * 7.0)))
            .coloured(hue.alpha((1.0 - number.progress()) * 3.0));
        painter.float_text(&format!("{sign}{}", painter.words.amount(number.it.amount.ceil())), at, style);
    }
}

fn mark_unit(painter: &mut Painter, scene: Scene, unit: &Unit) {
    let (Some(def), u, centre) = (scene.content.units.get(unit.kind), scene.ground.unit, scene.place_of(unit)) else {
        return;
    };
    let scale = u / scene.looks.figure(unit.kind).density * (unit.radius / def.radius) as f32;
    let feet = if def.length > 0.0 { 0.0 } else { unit.radius as f32 * 1.1 * u };
    let mut top = centre + Vec2::Y * (feet + painter.atlas.bounds(Art(Folder::Unit, unit.kind)).min.y * scale - 4.0);

    // A boss's health is at the top of the field, and the swordsman's is his hearts.
    if unit.hp < unit.max_hp && !def.boss && unit.origin.source != Source::Sword {
        let bar = Rect::from_center_size(top, Vec2::new((unit.radius as f32 * 2.2 * u).max(22.0), 6.0));
        let mut inside = bar.inflate(-1.2);
        painter.fill(bar, Hue::Ink);
        painter.fill(
            inside.cut_left(inside.width() * unit.health() as f32),
            if unit.side() == Side::Allies { Hue::Sky } else { Hue::Red },
        );
        top.y -= 4.0;
    }
    if unit.rank == Rank::Elite {
        painter.icon(Icon::Crown, top - Vec2::Y * 0.35 * u, 0.9 * u);
        top.y -= 0.7 * u;
    }
    if unit.statuses.is_empty() {
        return;
    }
    if unit.modifiers.move_speed == 0.0 && unit.has_status(StatusKind::Slow) && !unit.has_status(StatusKind::Stun) {
        painter.tinted_icon(
            Fx::StatusFrozen,
            centre - Vec2::Y * 0.2 * u,
            unit.radius as f32 * 3.5 * u,
            Hue::White.alpha(0.62),
        );
    }
    let (kinds, size) = (StatusKind::iter().filter(|kind| unit.has_status(*kind)), (0.72 * u).max(15.0));
    let left = top + Vec2::new(-(kinds.clone().count() as f32 - 1.0) * size * 0.45, -size / 2.0);
    for (place, kind) in kinds.enumerate() {
        let swell = 1.0 + 0.15 * throb(scene.effects.seconds + place as f32 * 0.3, 2.0);
        painter.icon(
            kind,
            left + Vec2::X * place as f32 * size * 0.9,
            size * swell * if kind == StatusKind::Stun { 1.5 } else { 1.0 },
        );
    }
}
