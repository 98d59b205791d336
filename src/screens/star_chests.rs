//! The strip under the map: a chapter's stars, and the chests that they open.

use bevy::prelude::*;

use super::prizes::Described;
use crate::action::Action;
use crate::assets::{Hue, Icon, Ui};
use crate::rules::content::{Feature, Id};
use crate::rules::game::GameCommand;
use crate::rules::refusal::Refusal;
use crate::session::Session;
use crate::theme::{Cut, Painter, Style, size, space};

pub fn paint(painter: &mut Painter, mut strip: Rect, chapter: Id, session: &Session) {
    let (profile, content) = (&session.game.profile, session.content());
    let (stars, opened) = (profile.stars_in(chapter, content), profile.chests_opened(chapter));
    let all = 3 * content.campaign.stages().filter(|it| it.chapter_id == chapter).count();
    let total = strip.cut_left(size::EMBLEM).middle(size::EMBLEM - space::TIGHT, size::ICON);
    painter.counter(total, Icon::Star, &format!("{stars}/{all}"));

    if !profile.has(Feature::Tasks, content) {
        return;
    }
    let chests = &content.rewards.star_chests;
    for (index, chest) in chests.iter().enumerate() {
        let (cell, is_earned) = (strip.column(chests.len(), index), chest.stars <= stars);
        let is_waiting = is_earned && index >= opened;
        let paint = |painter: &mut Painter| {
            let face = if is_waiting { Ui::ButtonGold } else { Ui::Row };
            let mut room = painter.tile(face, cell).inflate(space::HAIR);
            let reward = Described::reward(chest.reward, session, &painter.words);
            reward.paint(painter, room.cut_left(room.width() * 0.56));
            let mark = if index < opened { Icon::Check } else { Icon::Star };
            painter.fit(mark, room.cut_top(room.height() / 2.0));
            let hue = if is_earned { Hue::White } else { Hue::Steel };
            painter.text(&chest.stars.to_string(), room, Style::COUNT.coloured(hue));
            if is_waiting {
                painter.alert_on(cell);
            }
        };
        match () {
            () if is_waiting => painter.pressable(cell, GameCommand::OpenChest(chapter), paint),
            () if is_earned => paint(painter),
            () => painter.pressable(cell, Action::Refuse(Refusal::FewStars), paint),
        }
    }
}
