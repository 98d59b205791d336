//! The hand and its mana.

use bevy::prelude::*;

use crate::assets::{Art, Folder, Hue, Icon, Phrase, Ui};
use crate::input::Fingers;
use crate::rules::battle::{Battle, Hand};
use crate::rules::content::{Content, TeamId};
use crate::screens::card_face::{self, drop_of_mana};
use crate::session::Session;
use crate::theme::{Control, Cut, Layout, PaintTransform, Painter, Style, size, space};

/// With tall cards the mana runs under the hand. With low ones it shares a box with the next card.
const MANA_LINE: f32 = 26.0;
const NEXT_WIDTH: f32 = 58.0;
const SIDE_BOX: f32 = 108.0;
/// Against its height.
const WIDEST_CARD: f32 = 1.3;
const MANA_DROP: f32 = 31.0;

pub fn paint_hand(
    painter: &mut Painter,
    battle: &Battle,
    team: TeamId,
    content: &Content,
    fingers: &Fingers,
) {
    let (layout, Some(hand)) = (painter.layout.siege, &battle.teams[team].hand) else { return };
    let mut band = layout.hand_of(team).inflate(-space::HAIR);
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
    if let Some(next) = hand.next() {
        painter.cover(Art::new(Folder::Card, next.id), picture.inflate(-1.5), LinearRgba::WHITE);
    }
    painter.panel(Ui::CardFrameOff, picture);
    paint_mana(painter, mana, battle.exact_mana(team, content), hand, content);

    for (place, card) in hand.held().iter().enumerate() {
        let cell = band.column(hand.size(), place);
        painter.target(cell, Control::Card(team, place));
        let (face, active) = (
            cell.middle(
                (cell.width() - space::TIGHT).min(WIDEST_CARD * cell.height()),
                cell.height() - space::HAIR,
            ),
            fingers.active_card(team) == Some(place),
        );
        painter.through(
            PaintTransform::moved(Vec2::Y * if active { -space::USUAL } else { 0.0 }),
            |painter| {
                if active {
                    painter.tinted_panel(Ui::GlowFrame, face.inflate(space::USUAL), Hue::Light);
                }
                let blood = battle.blood_for(team, place, content);
                card_face::paint(painter, face, card.id, blood.is_some(), content);
                let usual = content.cards.cards.get(card.id).map(|def| def.mana);
                if let Some(cost) = hand.cost(place, content).filter(|it| Some(*it) != usual) {
                    drop_of_mana(painter, face.min + card_face::COST, card_face::COST_SIZE, cost);
                }
                if let Some(blood) = blood.filter(|blood| *blood > 0.0) {
                    let price = { face }.cut_bottom(size::GAUGE).shrunk(space::TIGHT, 0.0);
                    painter.counter(price, Icon::Shield, &format!("-{blood:.0}"));
                } else {
                    card_face::paint_name(painter, face, card.id);
                }
            },
        );
    }
}

/// A point on the player's bar of mana.
pub fn mana_place(layout: &Layout) -> Vec2 {
    let band = layout.siege.hand_of(TeamId::Player);
    let foot = if layout.siege.has_tall_cards() {
        band.at(0.5, 1.0)
    } else {
        band.max - Vec2::X * SIDE_BOX / 2.0
    };
    foot - Vec2::Y * MANA_LINE / 2.0
}

/// A frame of frost round the field, and a bar that runs out with the slowing.
pub fn paint_slow_time(painter: &mut Painter, session: &Session) {
    let Some(left) = session.pace.slow_time_left() else { return };
    let field = painter.layout.siege.field.rect;
    painter.tinted_panel(Ui::GlowFrame, field.inflate(space::HAIR), Hue::Ice);
    let bar = { field }
        .cut_top(size::MAIN_BUTTON)
        .cut_bottom(size::GAUGE)
        .middle(size::SHOWPIECE, size::GAUGE);
    painter.labelled_bar(bar, left, Hue::Blue, &painter.words.say(Phrase::SlowTime));
}

fn paint_mana(
    painter: &mut Painter,
    mut rect: Rect,
    exact_mana: f64,
    hand: &Hand,
    content: &Content,
) {
    let (drop, most) = (rect.cut_left(size::GAUGE).center(), hand.most_mana(content));
    painter.bar(rect.shrunk(0.0, 1.0), (exact_mana / f64::from(most)) as f32, Hue::Mana);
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
