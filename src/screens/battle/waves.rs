//! The next wave: who is in it, where it will come, and the horn that calls it early.

use bevy::prelude::*;
use itertools::Itertools;

use crate::assets::{Art, Folder, Fx, Hue, Icon, Phrase, Ui};
use crate::rules::battle::{Arrival, Battle, Command, Rank, Written};
use crate::rules::content::{Content, Feature};
use crate::screens::badges::trait_badges;
use crate::screens::card_face::drop_of_mana;
use crate::theme::{Cut, Painter, size, space, throb};
use crate::view::portrait;

const MARKER: f32 = 34.0;
/// In u. A kind whose lanes are further apart than this has a marker for each side.
const APART: f64 = 4.0;

pub fn paint(painter: &mut Painter, battle: &Battle, content: &Content) {
    let Some(written) = battle.written().filter(|_| battle.outcome.is_none()) else { return };
    // It would hide those who are coming in.
    if written.entering().next().is_none()
        && battle.enemies().all(|enemy| enemy.at.x < battle.field.size.x - 2.0)
    {
        preview(painter, written, content);
    }
    if let Some(pay) = battle.pay_for_calling(content) {
        horn(painter, written, battle.has(Feature::Cards, content).then_some(pay));
    }
}

fn preview(painter: &mut Painter, written: &Written, content: &Content) {
    let (field, mut placed) = (painter.layout.siege.field, Vec::<Vec2>::new());
    let sorted: Vec<Arrival> = written
        .next_wave()
        .sorted_by(|a, b| a.kind.cmp(&b.kind).then(a.lane.total_cmp(&b.lane)))
        .collect();
    for group in sorted.chunk_by(|a, b| a.kind == b.kind && b.lane - a.lane < APART) {
        let lane = group.iter().map(|it| it.lane).sum::<f64>() / group.len() as f64;
        let mut at =
            Vec2::new(field.rect.max.x - MARKER * 0.6, field.place(Vec2::Y * lane as f32).y);
        at.y = at.y.clamp(
            field.rect.min.y + size::TOUCH + MARKER * 0.7,
            field.rect.max.y - size::MARK - MARKER * 0.7,
        );
        while placed.iter().any(|other| other.distance(at) < MARKER + space::HAIR) {
            at.y += space::HAIR * if lane > 6.0 { 1.0 } else { -1.0 };
        }
        placed.push(at);
        let (kind, nudge) = (group[0].kind, 3.0 * throb(painter.seconds(), 1.4));
        for (size, hue) in [(18.0, Hue::Ink), (13.0, Hue::Gold)] {
            let arrow = painter.sized(Fx::Chevron, at - Vec2::X * (MARKER * 0.62 + nudge), size);
            painter.draw(Fx::Chevron, arrow.toward(Vec2::NEG_X).tinted(hue));
        }
        painter.tinted_icon(Ui::Disc, at, MARKER + 3.0, Hue::Gold);
        painter.tinted_icon(Ui::Disc, at, MARKER, Hue::Steel);
        portrait(
            painter,
            Art::new(Folder::Unit, kind),
            Rect::from_center_size(at, Vec2::splat(MARKER - space::SNUG)),
            LinearRgba::WHITE,
        );
        trait_badges(
            painter,
            at + MARKER * Vec2::new(0.3, -0.42),
            size::CAPTION,
            content.traits_brought_by(kind),
            content,
        );
        if group.iter().any(|it| it.rank == Rank::Elite) {
            painter.icon(Icon::Crown, at + MARKER * Vec2::new(-0.3, -0.45), size::CAPTION);
        }
        if group.len() > 1 {
            painter.badge(
                at + MARKER * Vec2::new(0.22, 0.42),
                &group.len().to_string(),
                Hue::White,
            );
        }
    }
}

/// Its ring runs down to the next wave.
fn horn(painter: &mut Painter, written: &Written, mana: Option<u32>) {
    let mut corner = painter.layout.siege.field.rect;
    let rect = corner.cut_top(size::TOUCH).cut_right(size::TOUCH);
    let lasts =
        written.waves.get(written.begun.wrapping_sub(1)).map_or(1, |wave| wave.lasts.max(1));
    painter.pressable(rect, Command::CallWave, |painter| {
        let centre = rect.center();
        painter.tinted_icon(Ui::Disc, centre, size::TOUCH - space::TIGHT, Hue::Ink);
        painter.tinted_icon(Ui::Disc, centre, size::TOUCH - space::LOOSE, Hue::Panel);
        painter.dial(
            Ui::Arc,
            centre,
            size::TOUCH - space::SNUG,
            0.0..written.wait as f32 / lasts as f32,
            Hue::Gold,
        );
        painter.icon(Icon::Horn, centre, size::MARK + space::HAIR);
        painter.name(rect, Phrase::CallWave);
        if let Some(mana) = mana {
            drop_of_mana(painter, rect.at(0.16, 0.8), size::MARK, mana);
        }
    });
}
