//! The hand, the mana, and the preview of a card over the field.

use bevy::prelude::*;

use crate::assets::{Art, Folder, Fx, Hue, Icon, Phrase, Ui};
use crate::input::Fingers;
use crate::rules::battle::{Battle, Hand};
use crate::rules::content::{Content, HAND_SIZE, Play, TeamId, Trigger};
use crate::screens::card_face::{self, drop_of_mana};
use crate::session::Session;
use crate::theme::{Control, Cut, PaintTransform, Painter, Style, size, space, throb};

/// With tall cards the mana runs under the hand. With low ones it shares a box with the next card.
const MANA_LINE: f32 = 26.0;
const NEXT_WIDTH: f32 = 58.0;
const SIDE_BOX: f32 = 108.0;
/// Against its height.
const WIDEST_CARD: f32 = 1.3;
const MANA_DROP: f32 = 31.0;
const CARRIED_CARD: Vec2 = Vec2::new(66.0, 74.0);

pub fn paint_hand(
    painter: &mut Painter,
    battle: &Battle,
    hand: &Hand,
    content: &Content,
    fingers: &Fingers,
) {
    let layout = painter.layout.siege;
    let mut band = layout.cards.inflate(-space::HAIR);
    let (mana, mut next) = if layout.has_tall_cards() {
        (
            band.cut_bottom(MANA_LINE).middle(band.width() - space::LOOSE, size::GAUGE),
            band.cut_left(NEXT_WIDTH).shrunk(space::SNUG, space::TIGHT),
        )
    } else {
        let mut side = band.cut_right(SIDE_BOX).shrunk(space::HAIR, 0.0);
        painter.panel(Ui::Well, side);
        side = side.shrunk(space::TIGHT, space::HAIR);
        (side.cut_bottom(size::GAUGE), side)
    };
    let (label, picture) = if layout.has_tall_cards() {
        (next.cut_top(size::CAPTION + space::HAIR), next)
    } else {
        (next.cut_left(next.width() - size::ICON - space::HAIR), next)
    };
    painter.say(Phrase::NextCard, label.shrunk(-space::HAIR, 0.0), Style::FINE);
    painter.cover(Art::new(Folder::Card, hand.next().id), picture.inflate(-1.5), LinearRgba::WHITE);
    painter.panel(Ui::CardFrameOff, picture);
    paint_mana(painter, mana, battle, hand, content);

    for (place, card) in hand.held().iter().enumerate() {
        let cell = band.column(HAND_SIZE, place);
        painter.target(cell, Control::Card(place));
        let (face, active) = (
            cell.middle(
                (cell.width() - space::TIGHT).min(WIDEST_CARD * cell.height()),
                cell.height() - space::HAIR,
            ),
            fingers.active_card() == Some(place),
        );
        painter.through(
            PaintTransform::moved(Vec2::Y * if active { -space::USUAL } else { 0.0 }),
            |painter| {
                if active {
                    painter.tinted_panel(Ui::GlowFrame, face.inflate(space::USUAL), Hue::Light);
                }
                card_face::paint(painter, face, card.id, hand.can_afford(place, content), content);
                if hand.is_dealt {
                    drop_of_mana(painter, face.min + card_face::COST, card_face::COST_SIZE, 0);
                }
            },
        );
    }
}

fn paint_mana(
    painter: &mut Painter,
    mut rect: Rect,
    battle: &Battle,
    hand: &Hand,
    content: &Content,
) {
    let (drop, most) = (rect.cut_left(size::GAUGE).center(), hand.most_mana(content));
    painter.bar(
        rect.shrunk(0.0, 1.0),
        (battle.exact_mana(TeamId::Player, content) / f64::from(most)) as f32,
        Hue::Mana,
    );
    for mark in 1..most {
        painter.fill(
            Rect::from_center_size(
                rect.at(mark as f32 / most as f32, 0.5),
                Vec2::new(1.2, rect.height() - space::SNUG),
            ),
            Hue::Slate.alpha(0.6),
        );
    }
    drop_of_mana(painter, drop - Vec2::Y * space::HAIR, MANA_DROP, hand.mana);
}

/// Shades where the active card may not go, and shows what it would cover under the finger.
pub fn paint_preview(painter: &mut Painter, battle: &Battle, content: &Content, fingers: &Fingers) {
    let Some(card) = fingers
        .active_card()
        .and_then(|place| content.cards.cards.get(battle.player().hand?.held().get(place)?.id))
    else {
        return;
    };
    let field = painter.layout.siege.field;
    let mut allowed = field.rect;
    if let Play::Deploy(_) = card.play {
        let barred = allowed.cut_right(
            (battle.field.length() - battle.field.deploy_depth(TeamId::Player)) as f32 * field.unit,
        );
        allowed.cut_left(battle.field.homes.player.wall as f32 * field.unit);
        painter.fill(barred, Hue::Ink.alpha(0.45));
        painter.tinted_icon(
            Icon::Lock,
            barred.center(),
            size::ICON + space::SNUG,
            Hue::White.alpha(0.6),
        );
        painter.fill(allowed, Hue::Sky.alpha(0.14));
    }
    painter.tinted_panel(
        Ui::GlowFrame,
        allowed.inflate(size::RIM),
        Hue::Light.alpha(0.55 + 0.35 * throb(painter.seconds(), 1.2)),
    );

    let Some((_, at)) = fingers.carried_card().filter(|(_, at)| field.rect.contains(*at)) else {
        return;
    };
    let fits =
        battle.may_play_at(TeamId::Player, card, battle.field.clamp(field.to_world(at))).is_ok();
    let ring = |painter: &mut Painter, art: Fx, radius: f64, hue: Hue| {
        painter.tinted_icon(art, at, 2.0 * radius as f32 * field.unit, hue)
    };
    match &card.play {
        Play::Cast(attack) => ring(painter, Fx::Area, attack.radius().unwrap_or(1.0), Hue::Light),
        Play::Deploy(kind) => {
            ring(painter, Fx::Area, 1.6, if fits { Hue::Go } else { Hue::Red });
            if let Some(Trigger::InRange { min, .. }) =
                content.units.get(*kind).and_then(|unit| Some(unit.abilities.first()?.trigger))
            {
                ring(painter, Fx::Ring, min, Hue::Red);
            }
            painter.tinted_icon(
                Art::new(Folder::Unit, *kind),
                at - Vec2::Y * 0.6 * field.unit,
                2.4 * field.unit,
                Hue::White.alpha(0.75),
            );
        }
    }
    if !fits {
        painter.tinted_icon(Icon::Close, at - Vec2::Y * 2.4 * field.unit, size::ICON, Hue::Red);
    }
}

/// A card on its way from the hand to the field.
pub fn paint_carried(mut painter: Painter, session: Res<Session>, fingers: Res<Fingers>) {
    let carried =
        fingers.carried_card().filter(|(_, at)| !painter.layout.siege.field.rect.contains(*at));
    if let Some(((place, at), hand)) =
        carried.zip(session.battle().and_then(|battle| battle.player().hand))
        && let Some(card) = hand.held().get(place)
    {
        card_face::paint(
            &mut painter,
            Rect::from_center_size(at, CARRIED_CARD),
            card.id,
            true,
            session.content(),
        );
    }
}
