//! Beside the grid: Buy, which splits a gun that is dropped on it, and the bin.

use bevy::prelude::*;

use super::{CORNER, draw_gun, level_badge};
use crate::assets::{Art, Hue, Icon, Phrase, Ui};
use crate::rules::armoury::{Armoury, Gun, Slot};
use crate::rules::content::Content;
use crate::rules::time::ticks;
use crate::screens::badges::knack_art;
use crate::screens::facts::gun_name;
use crate::theme::{Control, Cut, Painter, Style, size, space, throb};

const PRICE_COIN: f32 = 16.0;

/// What Buy becomes while a gun is carried: the two guns that it would give.
pub fn paint_split(
    painter: &mut Painter,
    rect: Rect,
    armoury: &Armoury,
    slot: Slot,
    content: &Content,
) {
    let may_split = armoury.may_split(slot, content).is_ok();
    painter.target(rect, Control::BUY);
    let mut face = rect.inflate(-space::HAIR);
    painter.panel(if may_split { Ui::ButtonViolet } else { Ui::ButtonGrey }, face);
    face = face.inflate(-space::TIGHT);
    face.cut_bottom(space::TIGHT);
    painter.say(Phrase::Split, face.cut_top(size::MARK).shrunk(0.0, 1.0), Style::TITLE);
    let Some(level) = armoury.grid[slot].filter(|_| may_split).map(|gun| gun.level - 1) else {
        return painter.tinted_icon(Icon::Split, face.center(), size::ICON, Hue::White.alpha(0.5));
    };
    for half in [0, 1].map(|row| face.cell(1, 2, row)) {
        draw_gun(painter, Art::gun(level, content), half, LinearRgba::WHITE);
        if let Some(knack) = content.knack_at(level) {
            painter.icon(knack_art(knack, content), half.at(0.1, 0.4), size::CAPTION + space::HAIR);
        }
    }
    level_badge(painter, face.at(0.85, 0.5), level, content);
}

pub fn paint_buy(painter: &mut Painter, rect: Rect, armoury: &Armoury, content: &Content) {
    let (price, level) = (armoury.gun_price(content), armoury.shop_level(content));
    let ready = armoury.coins >= price && armoury.grid.free_slot().is_some();
    painter.pressable(rect, Control::BUY, |painter| {
        let mut face = rect.inflate(-space::HAIR);
        painter.panel(if ready { Ui::ButtonGreen } else { Ui::ButtonGrey }, face);
        face = face.inflate(-space::TIGHT);
        face.cut_bottom(space::TIGHT);
        painter.say(Phrase::Buy, face.cut_top(size::MARK).shrunk(0.0, 1.0), Style::TITLE);
        let mut tag = face.cut_bottom(size::GAUGE);
        painter.bar(tag, if ready { 0.0 } else { (armoury.coins / price) as f32 }, Hue::Slate);
        painter.icon(Icon::Coin, tag.cut_left(PRICE_COIN + space::HAIR).center(), PRICE_COIN);
        painter.text(
            &painter.words.amount_against(price, armoury.coins),
            tag.shrunk(1.0, space::HAIR),
            Style::CAPTION,
        );
        let bob = if ready { 2.0 * throb(painter.seconds(), 1.3) } else { 0.0 };
        draw_gun(painter, Art::gun(level, content), face.moved(0.0, 1.0 - bob), LinearRgba::WHITE);
        if painter.canvas.asked_at.is_some() {
            painter.name(face, gun_name(level, content, &painter.words));
        }
        level_badge(
            painter,
            Vec2::new(
                face.max.x - CORNER.x,
                (face.center().y + size::MARK).min(face.max.y - space::USUAL),
            ),
            level,
            content,
        );
    });
}

pub fn paint_bin(
    painter: &mut Painter,
    rect: Rect,
    armoury: &Armoury,
    lifted: Option<Gun>,
    content: &Content,
) {
    painter.pressable(rect, Control::Bin, |painter| {
        let (sale, mut face) = (
            armoury.last_sale.filter(|_| lifted.is_none()),
            rect.inflate(-space::SNUG).moved(0.0, -space::HAIR),
        );
        painter.panel(
            if sale.is_some() { Ui::ButtonGold } else { Ui::ButtonRed },
            rect.inflate(-space::HAIR),
        );
        match (sale, lifted) {
            (Some(sale), _) => {
                painter.bar(
                    face.cut_bottom(space::SNUG),
                    sale.ticks_left as f32 / ticks(content.guns.undo_seconds) as f32,
                    Hue::White,
                );
                painter.say(Phrase::Undo, face.cut_bottom(size::CAPTION), Style::CAPTION);
                painter.fit(Icon::Undo, face);
            }
            (None, Some(gun)) => {
                painter.text(
                    &format!("+{}", painter.words.amount(Armoury::refund(gun, content))),
                    face.cut_bottom(size::CAPTION),
                    Style::CAPTION.coloured(Hue::Gold),
                );
                painter.fit(Icon::Trash, face);
            }
            (None, None) => painter.icon(
                Icon::Trash,
                face.center(),
                face.height().min(size::ICON + space::SNUG),
            ),
        }
    });
}
