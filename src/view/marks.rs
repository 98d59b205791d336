//! What is read off the field: health, traits, statuses and the reticle.

use bevy::prelude::*;
use strum::IntoEnumIterator;

use super::{Scene, duel};
use crate::assets::{Art, Folder, Fx, Hue, Icon, Ui};
use crate::rules::battle::{Rank, Unit};
use crate::rules::content::{Effect, Movement, StatusKind, UnitDef};
use crate::rules::content::{Source, TeamId};
use crate::theme::{Cut, Painter, throb};

/// Wider than a fingertip, in dp.
const SMALLEST_RETICLE: f32 = 84.0;
const BADGE: f32 = 14.0;
/// A radius, in u.
const SMALL_FRY: f64 = 0.35;

/// A figure's feet lie this share of its radius below its centre.
pub const FEET: f32 = 1.1;

pub fn is_frozen(unit: &Unit) -> bool {
    unit.condition.move_speed == 0.0
        && unit.has_status(StatusKind::Slow)
        && !unit.has_status(StatusKind::Stun)
}

pub fn paint_reticle(painter: &mut Painter, scene: Scene) {
    let Scene { battle, effects, ground, .. } = scene;
    if let Some(unit) = scene
        .guns()
        .and_then(|guns| battle.unit(guns.chosen?.unit))
        .filter(|_| battle.outcome.is_none())
    {
        let size = (unit.radius as f32 * 4.4 * ground.unit).max(SMALLEST_RETICLE)
            * (1.0 + 0.07 * throb(effects.seconds, 2.5));
        painter.icon(Fx::Reticle, scene.place_of(unit) - Vec2::Y * 0.2 * ground.unit, size);
    }
}

/// Painted with its figure, so that whoever stands in front covers both.
pub fn mark_unit(painter: &mut Painter, scene: Scene, unit: &Unit, def: &UnitDef) {
    if duel::is_post(scene, unit) {
        return duel::paint_tower_health(painter, scene, unit);
    }
    // In a cloud of small fry, one badge in several says enough.
    let wears_badges = unit.team() == TeamId::Enemy
        && !duel::is_far_card(unit)
        && !unit.traits.is_empty()
        && (unit.radius > SMALL_FRY || unit.id.0.is_multiple_of(7));
    if unit.hp >= unit.max_hp
        && unit.statuses.is_empty()
        && unit.rank != Rank::Elite
        && !wears_badges
    {
        return;
    }
    let (u, centre) = (scene.ground.unit, scene.place_of(unit));
    let scale = scene.scale_of(unit, def);
    let feet = if def.length > 0.0 { 0.0 } else { unit.radius as f32 * FEET * u };
    let mut top = centre
        + Vec2::Y * (feet + painter.atlas.bounds(scene.looks.body(unit.kind)).min.y * scale + 1.0);

    // A boss's health is at the top of the field, and the swordsman's is his hearts.
    if unit.hp < unit.max_hp
        && (!def.boss || def.movement == Movement::Rejoin)
        && unit.origin.source != Source::Sword
    {
        let bar =
            Rect::from_center_size(top, Vec2::new((unit.radius as f32 * 1.9 * u).max(17.0), 5.5));
        let mut inside = bar.inflate(-1.2);
        painter.fill(bar, Hue::Ink);
        // Pale, so that it stands out from its dark track without its colour.
        let hue = LinearRgba::from(if unit.team() == TeamId::Player { Hue::Sky } else { Hue::Red });
        painter.fill(
            inside.cut_left(inside.width() * unit.health_share() as f32),
            hue.mix(&LinearRgba::WHITE, 0.2),
        );
        top.y -= 4.0;
    }
    if wears_badges {
        let swell = 1.0 + 0.6 * scene.effects.fading(scene.effects.puppet(unit.id).blunted_at, 0.3);
        let first = top + Vec2::new(-(unit.radius as f32 * u).max(9.0) - BADGE * 0.3, BADGE * 0.3);
        for (place, id) in (0..3_u8).zip(scene.content.traits_in(unit.traits)) {
            painter.icon(
                Art::new(Folder::Trait, id),
                first + Vec2::Y * BADGE * 0.85 * f32::from(place),
                BADGE * swell,
            );
        }
    }
    if def.abilities.iter().any(|ability| ability.attack.effects.contains(&Effect::Swallow))
        && let Some(held) =
            scene.battle.units.iter().find(|other| other.swallowed_by == Some(unit.id))
    {
        let at = top - Vec2::Y * 0.75 * u;
        painter.tinted_icon(Ui::Disc, at, 1.4 * u, Hue::Light);
        painter.icon(Art::new(Folder::Unit, held.kind), at, 1.15 * u);
    }
    if unit.rank == Rank::Elite {
        painter.icon(Icon::Crown, top - Vec2::Y * 0.35 * u, 0.9 * u);
    }
    // They hang on its own flank, where they cover no neighbour. A block of ice is its own sign.
    let shown = |kind: &StatusKind| {
        kind.is_marked()
            && unit.has_status(*kind)
            && !(*kind == StatusKind::Slow && is_frozen(unit))
    };
    let size = (unit.radius as f32 * 0.5 * u).clamp(13.0, 20.0);
    let flank = Vec2::new(
        centre.x + (unit.radius as f32 * u).max(9.0),
        (top.y + size).max(centre.y - 1.3 * u),
    );
    for (place, kind) in (0..).zip(StatusKind::iter().filter(shown)) {
        let swell = 1.0 + 0.15 * throb(scene.effects.seconds + place as f32 * 0.3, 2.0);
        match kind {
            StatusKind::Stun => painter.icon(kind, top - Vec2::Y * 4.0, 1.7 * size * swell),
            _ => painter.icon(kind, flank + Vec2::Y * place as f32 * size * 0.8, size * swell),
        }
    }
}
