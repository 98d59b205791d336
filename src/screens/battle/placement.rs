//! A card on its way to the field: where it may go, and what it would cover there.

use bevy::prelude::*;

use crate::assets::{Art, Folder, Fx, Hue, Icon, Ui};
use crate::input::Fingers;
use crate::rules::battle::Battle;
use crate::rules::content::{
    Attack, CardDef, Content, Delivery, Effect, Id, Play, TeamId, Trigger,
};
use crate::screens::card_face;
use crate::session::Session;
use crate::theme::{Painter, size, space, throb};

const CARRIED_CARD: Vec2 = Vec2::new(66.0, 74.0);

pub fn paint_preview(
    painter: &mut Painter,
    battle: &Battle,
    team: TeamId,
    content: &Content,
    fingers: &Fingers,
) {
    let held =
        |place: usize| content.cards.cards.get(battle.teams[team].hand?.held().get(place)?.id);
    let Some(card) = fingers.active_card(team).and_then(held) else { return };
    paint_zones(painter, battle, team, card, content);
    let field = painter.layout.siege.field;
    let Some((_, at)) = fingers.carried_card(team).filter(|(_, at)| field.rect.contains(*at))
    else {
        return;
    };
    let fits =
        battle.may_play_at(team, card, battle.field.clamp(field.to_world(at)), content).is_ok();
    match &card.play {
        Play::Cast(attack) => {
            let forward = battle.field.forward(team).as_vec2() * Vec2::new(1.0, -1.0);
            paint_reach(painter, attack, at, forward, content)
        }
        Play::Deploy(kind) => {
            ring(painter, Fx::Area, at, 1.6, if fits { Hue::Go } else { Hue::Red }.into());
            paint_range(
                painter,
                battle.duel(content).map_or(*kind, |it| it.stand_in(*kind)),
                at,
                content,
            );
            let above = at - Vec2::Y * 0.6 * field.unit;
            painter.tinted_icon(
                Art::new(Folder::Unit, *kind),
                above,
                2.4 * field.unit,
                Hue::White.alpha(0.75),
            );
        }
    }
    if !fits {
        painter.tinted_icon(Icon::Close, at - Vec2::Y * 2.4 * field.unit, size::ICON, Hue::Red);
    }
}

fn paint_zones(
    painter: &mut Painter,
    battle: &Battle,
    team: TeamId,
    card: &CardDef,
    content: &Content,
) {
    let field = painter.layout.siege.field;
    let glow = Hue::Light.alpha(0.55 + 0.35 * throb(painter.seconds(), 1.2));
    if let Play::Cast(_) = card.play {
        return painter.tinted_panel(Ui::GlowFrame, field.rect.inflate(size::RIM), glow);
    }
    // Face to face, the other player is using that half.
    if painter.layout.siege.far_cards.is_empty() {
        let line = battle.field.point(team, battle.field.deploy_depth(team), 0.0);
        let barred = Rect::from_corners(field.to_screen(line), field.to_screen(battle.field.size));
        painter.fill(barred, Hue::Ink.alpha(if battle.is_duel() { 0.25 } else { 0.45 }));
        painter.tinted_icon(
            Icon::Lock,
            barred.center(),
            size::ICON + space::SNUG,
            Hue::White.alpha(0.6),
        );
    }
    for zone in battle.deploy_zones(team, content) {
        let near = zone.min.max(battle.field.between_walls().min);
        let allowed = Rect::from_corners(field.to_screen(near), field.to_screen(zone.max));
        painter.fill(allowed, Hue::Sky.alpha(0.14));
        painter.tinted_panel(Ui::GlowFrame, allowed.inflate(size::RIM), glow);
    }
}

fn ring(painter: &mut Painter, art: Fx, at: Vec2, radius: f64, tint: LinearRgba) {
    painter.tinted_icon(art, at, 2.0 * radius as f32 * painter.layout.siege.field.unit, tint)
}

fn paint_range(painter: &mut Painter, kind: Id, at: Vec2, content: &Content) {
    let Some(def) = content.units.get(kind) else { return };
    let field = painter.layout.siege.field;
    painter.clipped(field.rect, |painter| {
        if let Some(Trigger::InRange { min, max, .. }) = def.main_ability().map(|it| it.trigger) {
            ring(painter, Fx::Area, at, max, Hue::White.alpha(0.45));
            ring(painter, Fx::Ring, at, min, Hue::Red.into());
        }
        ring(painter, Fx::Area, at, def.taunts, Hue::Gold.alpha(0.6));
    });
}

fn paint_reach(painter: &mut Painter, attack: &Attack, at: Vec2, forward: Vec2, content: &Content) {
    let unit = painter.layout.siege.field.unit;
    match (&attack.delivery, attack.effects.first()) {
        (Delivery::Projectile(flight), _) => {
            let (end, width) =
                (at + forward * flight.range as f32 * unit, 2.0 * flight.girth as f32 * unit);
            painter.line(Ui::Square, at, end, width, Hue::Light.alpha(0.35));
            painter.draw(Fx::Chevron, painter.sized(Fx::Chevron, end, width * 0.6).toward(forward));
        }
        (Delivery::Spot, Some(Effect::Spawn { kind, .. })) => {
            paint_range(painter, *kind, at, content)
        }
        _ => ring(painter, Fx::Area, at, attack.radius().unwrap_or(1.0), Hue::Light.into()),
    }
}

/// A card between the hand and the field.
pub fn paint_carried(mut painter: Painter, session: Res<Session>, fingers: Res<Fingers>) {
    for team in TeamId::BOTH {
        let carried = fingers
            .carried_card(team)
            .filter(|(_, at)| !painter.layout.siege.field.rect.contains(*at));
        if let Some(((place, at), hand)) =
            carried.zip(session.battle().and_then(|battle| battle.teams[team].hand))
            && let Some(card) = hand.held().get(place)
        {
            let rect = Rect::from_center_size(at, CARRIED_CARD);
            painter.facing(team, rect, |painter| {
                card_face::paint(painter, rect, card.id, true, session.content())
            });
        }
    }
}
