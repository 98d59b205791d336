//! The relics held, which each leap as they act, and the call to take another.

use bevy::prelude::*;

use crate::action::Screen;
use crate::assets::{Art, Folder, Fx, Hue, Icon, Phrase, Ui};
use crate::rules::battle::Battle;
use crate::rules::content::{Content, Id};
use crate::rules::game::Bearer;
use crate::theme::{Cut, Painter, size, space, throb};
use crate::view::Effects;

const RELIC: f32 = 21.0;
const WIDEST_LINE: f32 = 122.0;
const LEAP_SECONDS: f32 = 0.5;

pub fn paint(painter: &mut Painter, battle: &Battle, effects: &Effects, content: &Content) {
    let field = painter.layout.siege.field;
    let mut room = field.rect.inflate(-space::TIGHT);
    room.cut_left(2.0 * field.unit);
    // Under the fort's bar, and under a twist's goal.
    let lines = if battle.ruleset.stage.def.twist.is_some() { 2.0 } else { 1.0 };
    room.cut_top(lines * (size::GAUGE + space::TIGHT));
    let held = &battle.relics.held;
    paint_held(painter, room.min, battle, effects, content);
    if battle.outcome.is_none() && battle.relics.owed(content) > 0 {
        room.cut_top(if held.is_empty() { 0.0 } else { RELIC });
        let rect = room.cut_top(size::TOUCH).cut_left(size::TOUCH);
        painter.pressable(rect, Screen::RelicOffer(Bearer::Battle), |painter| {
            let beat = throb(painter.seconds(), 1.2);
            painter.rays(rect.center(), 2.0 * size::TOUCH, Hue::Gold.into());
            painter.tinted_icon(Ui::Disc, rect.center(), size::TOUCH - space::TIGHT, Hue::Ink);
            painter.icon(Icon::Relic, rect.center(), size::ICON + space::TIGHT * (1.0 + beat));
            painter.name(rect, Phrase::ChooseRelic);
            painter.alert_on(rect);
        });
    }
}

/// In a line from this top left corner.
pub fn paint_held(
    painter: &mut Painter,
    corner: Vec2,
    battle: &Battle,
    effects: &Effects,
    content: &Content,
) {
    let held = &battle.relics.held;
    let step = (RELIC + 1.0).min((WIDEST_LINE - RELIC) / (held.len().max(2) - 1) as f32);
    for (place, relic) in held.iter().enumerate() {
        let evolution = content.relics.evolution_of(*relic).map(|(id, _)| id);
        let shown = battle.evolutions(content).find(|id| Some(*id) == evolution).unwrap_or(*relic);
        let age =
            |id: Id| effects.relics.get(&id).map_or(f32::MAX, |it| effects.seconds - it.acted);
        let leap = (1.0 - age(*relic).min(age(shown)) / LEAP_SECONDS).max(0.0);
        let centre = corner + RELIC / 2.0 + Vec2::X * step * place as f32;
        if leap > 0.0 {
            painter.tinted_icon(Fx::Glow, centre, 2.6 * RELIC, Hue::Gold.alpha(leap));
        }
        painter.icon(Art::new(Folder::Badge, shown), centre, RELIC * (1.0 + 0.6 * leap * leap));
    }
}
