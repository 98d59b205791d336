//! The band of spells, the Super and the items.

use bevy::prelude::*;
use strum::IntoEnumIterator;

use crate::assets::{Fx, Hue, Phrase, Topic, Ui};
use crate::rules::battle::{Battle, Command, Guns};
use crate::rules::content::{Content, Feature, Item, Source, Spell};
use crate::rules::time::{seconds, ticks};
use crate::screens::badges::pips;
use crate::screens::prizes::item_icon;
use crate::theme::{Cut, DIMMED, Painter, Style, size, throb};

const WIDEST_BUTTON: f32 = 76.0;
/// The Super is this much wider than the rest, where there is room.
const SUPER_EXTRA: f32 = 16.0;
/// Between two round buttons.
const GAP: f32 = 3.0;

pub fn paint_band(painter: &mut Painter, band: Rect, battle: &Battle, content: &Content) {
    let spells: Vec<Spell> = battle.open_spells(content).collect();
    // Nothing bought outside an Endless run comes into it, so its items could never be there.
    let guns = battle.player().guns.as_ref();
    let has_items =
        guns.is_some() && battle.has(Feature::Items, content) && battle.ruleset.def.supplies;
    let has_super = guns.is_some() && battle.has(Feature::Super, content);
    let count = spells.len() + usize::from(has_super) + if has_items { 3 } else { 0 };
    let spare = if has_super {
        (band.width() - count as f32 * size::TOUCH).clamp(0.0, SUPER_EXTRA)
    } else {
        0.0
    };
    let width = ((band.width() - spare) / count.max(1) as f32).min(WIDEST_BUTTON);
    let mut row = band.middle(width * count as f32 + spare, band.height());
    let left_handed = painter.layout.left_handed;
    let mut next =
        |width: f32| if left_handed { row.cut_right(width) } else { row.cut_left(width) };
    for spell in spells {
        paint_spell(painter, next(width), spell, battle, content);
    }
    let Some(guns) = guns else { return };
    if has_super {
        paint_super(painter, next(width + spare), guns.super_charge(content) as f32);
    }
    for item in Item::iter().filter(|_| has_items) {
        paint_item(painter, next(width), item, guns);
    }
}

pub fn paint_spell(
    painter: &mut Painter,
    rect: Rect,
    spell: Spell,
    battle: &Battle,
    content: &Content,
) {
    let Some(caster) = battle.player().caster else { return };
    let (wait, size, centre) =
        (caster.cooldowns[spell], rect.size().min_element() - GAP, rect.center() + Vec2::Y);
    painter.pressable(rect, Command::Cast(spell), |painter| {
        painter.tinted_icon(
            spell,
            centre,
            size * 0.9,
            if wait == 0 { LinearRgba::WHITE } else { DIMMED },
        );
        painter.icon(Ui::RoundFrame, centre, size);
        if wait > 0 {
            painter.dial(
                Ui::Arc,
                centre,
                size * 0.8,
                0.0..1.0 - wait as f32 / ticks(content.mage.cooldowns[spell].0) as f32,
                Hue::Sky,
            );
            painter.float_text(
                &seconds(wait).ceil().to_string(),
                centre - Vec2::Y * 2.0,
                Style::numeral((size * 0.4).round()),
            );
        }
        pips(painter, centre + Vec2::Y * size * 0.36, size * 0.28, caster.mage.spells[spell]);
        if painter.canvas.shows_keys {
            let key = match spell {
                Spell::Ray => "Q",
                Spell::Barrier if battle.player().hero.is_some() => "R",
                Spell::Barrier => "W",
                Spell::Turret => "E",
            };
            painter.badge((centre - size * 0.33).max(rect.min + 10.5), key, Hue::White);
        }
    });
}

fn paint_super(painter: &mut Painter, rect: Rect, charge: f32) {
    let (ready, size) = (charge >= 1.0, rect.size().min_element() + 2.0 * GAP);
    painter.pressable(rect, Command::Super, |painter| {
        if ready {
            painter.tinted_icon(Fx::Glow, rect.center(), size * 1.9, Hue::Gold.alpha(0.8));
            painter.icon(
                Ui::SuperButton,
                rect.center(),
                size * (1.0 + 0.08 * throb(painter.seconds(), 1.6)),
            );
        } else {
            painter.tinted_icon(Ui::SuperButton, rect.center(), size * 0.92, DIMMED);
            painter.dial(Ui::Arc, rect.center(), size * 0.8, 0.0..1.0, Hue::Night);
            painter.dial(Ui::Arc, rect.center(), size * 0.8, 0.0..charge * 0.98, Hue::Gold);
            painter.float_text(
                &painter.words.say_n(Phrase::Percent, (charge * 100.0).floor()),
                rect.center() - Vec2::Y * 3.0,
                Style::CAPTION.fixed(),
            );
        }
        painter.name(rect, Topic::Source.of(Source::Super));
        painter.say(
            Phrase::Super,
            rect.middle(rect.width(), size::CAPTION).moved(0.0, size * 0.27),
            Style::LABEL,
        );
    });
}

fn paint_item(painter: &mut Painter, rect: Rect, item: Item, guns: &Guns) {
    let (count, running) = (guns.armoury.items[item], guns.item_ticks_left(item));
    let face = rect
        .middle(rect.size().min_element() - GAP, rect.size().min_element() - GAP)
        .moved(0.0, 1.0);
    painter.pressable(rect, Command::UseItem(item), |painter| {
        painter.panel(
            if running > 0 {
                Ui::ButtonGold
            } else if count > 0 {
                Ui::ButtonViolet
            } else {
                Ui::ButtonGrey
            },
            face,
        );
        painter.tinted_icon(
            item_icon(item),
            face.center() - Vec2::Y * 2.0,
            face.width() * 0.7,
            Hue::White.alpha(if count > 0 || running > 0 { 1.0 } else { 0.45 }),
        );
        if running > 0 {
            painter.float_text(
                &seconds(running).ceil().to_string(),
                face.center(),
                Style::TITLE.fixed(),
            );
        }
        painter.badge(face.max - Vec2::new(11.5, 8.0), &count.min(99).to_string(), Hue::White);
    });
}
