//! What sets a duel's field apart: whose each unit is, the towers' health, and their ruins.

use bevy::prelude::*;

use super::Scene;
use crate::assets::{Art, Fx, Hue};
use crate::rules::battle::Unit;
use crate::rules::content::{Source, TeamId, UnitDef};
use crate::theme::{Cut, Painter, Pose, Style};

/// Darkens the far team's figures, so that they differ in grey too.
pub const FAR_TINT: LinearRgba = LinearRgba::rgb(0.72, 0.24, 0.24);
const RUBBLE_DENSITY: f32 = 44.0;
const BAR_HEIGHT: f32 = 13.0;

/// Whether the far hand played it.
pub fn is_far_card(unit: &Unit) -> bool {
    unit.team() == TeamId::Enemy && unit.origin.source == Source::Cards
}

pub fn is_post(scene: Scene, unit: &Unit) -> bool {
    scene.content.duel.as_ref().is_some_and(|duel| duel.is_post(unit.kind))
}

pub fn paint_rubble(painter: &mut Painter, scene: Scene) {
    let Scene { battle, ground, .. } = scene;
    for post in battle.duel(scene.content).into_iter().flat_map(|duel| duel.posts()) {
        for team in TeamId::BOTH.into_iter().filter(|team| battle.standing(*team, post).is_none()) {
            let at = ground.to_screen(battle.place_of_post(team, post));
            painter.draw(Art::rubble(), Pose::new(at, ground.unit / RUBBLE_DENSITY));
        }
    }
}

/// Under a figure's feet: a smooth pale ring, or a dark one with teeth.
pub fn paint_team_mark(painter: &mut Painter, scene: Scene, unit: &Unit, feet: Vec2) {
    let (mark, tint, size) = match unit.team() {
        TeamId::Player => (Fx::TeamNear, Hue::Ice, 1.0),
        TeamId::Enemy => (Fx::TeamFar, Hue::Red, 1.15),
    };
    let width = (0.6 + 2.2 * unit.radius as f32) * scene.ground.unit * size;
    painter.draw(mark, painter.sized(mark, feet, width).tinted(tint));
}

/// How high a jumper is over the river, in u.
pub fn leap(scene: Scene, unit: &Unit, def: &UnitDef) -> f32 {
    let blocks = scene.battle.field.blocks.iter().filter(|_| def.jumps);
    let over = blocks.map(|block| block.grown(0.5)).find(|block| block.contains(unit.at));
    over.map_or(0.0, |block| {
        let along = ((unit.at - block.min) / (block.max - block.min))
            .dot(scene.battle.field.sideways().perp().abs());
        (4.0 * along * (1.0 - along)) as f32
    })
}

/// At its foot, where troops that pass behind it cannot hide it.
pub fn paint_tower_health(painter: &mut Painter, scene: Scene, unit: &Unit) {
    let (u, radius) = (scene.ground.unit, unit.radius as f32);
    let centre = scene.place_of(unit) + Vec2::Y * radius * 0.72 * u;
    let bar = Rect::from_center_size(centre, Vec2::new((radius * 1.9 * u).max(40.0), BAR_HEIGHT));
    let mut inside = bar.inflate(-1.5);
    painter.fill(bar, Hue::Ink);
    let hue = if unit.team() == TeamId::Player { Hue::Blue } else { Hue::Red };
    painter.fill(inside.cut_left(inside.width() * unit.health_share() as f32), hue);
    let is_for_far_player = !painter.layout.siege.far_cards.is_empty();
    painter.facing(if is_for_far_player { unit.team() } else { TeamId::Player }, bar, |painter| {
        painter.float_text(&unit.hp.ceil().to_string(), centre, Style::COUNT)
    });
}
