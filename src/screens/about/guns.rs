//! The page of a gun, and that of a knack.

use bevy::prelude::*;

use crate::assets::{Art, Folder, Hue, Phrase, Topic};
use crate::rules::content::{Content, Id, Upgrade};
use crate::screens::badges::trait_line;
use crate::screens::facts::modifier_facts;
use crate::screens::numbers::{self, Figure};
use crate::session::Session;
use crate::theme::{Painter, Row, Style};

pub fn gun(painter: &mut Painter, column: &mut Rect, level: u32, session: &Session) {
    let (content, armoury) = (session.content(), session.armoury());
    let (def, worth) = (content.guns.type_at(level).1, content.guns.worth(level.into()));
    let [power, speed, income] = [Upgrade::Power, Upgrade::Speed, Upgrade::Income]
        .map(|upgrade| armoury.upgrade_factor(upgrade, content));
    let figures = [
        Figure(Phrase::StatLevel, level.into()),
        Figure(Phrase::StatSustained, worth * power * speed),
        Figure(Phrase::StatDamage, worth * power * def.pellet_damage()),
        Figure(Phrase::StatShots, def.shots_per_second * speed),
        Figure(Phrase::StatMagazine, def.magazine.into()),
        Figure(Phrase::StatReload, def.reload / speed),
        Figure(Phrase::StatRange, def.range),
        Figure(Phrase::StatIncome, worth * income),
    ];
    numbers::paint(painter, column, &figures, Some(Phrase::WithUpgrades));
    if let Some(id) = def.knack {
        painter.section(column, Topic::Knack.id(id));
        ranks(painter, column, id, content);
    }
}

pub fn knack(painter: &mut Painter, column: &mut Rect, id: Id, content: &Content) {
    let Some(def) = content.knacks.get(id) else { return };
    painter.paragraph(column, Topic::AboutKnack.id(id), Style::LABEL.coloured(Hue::Lime));
    ranks(painter, column, id, content);
    for id in &def.answers {
        trait_line(painter, column, *id, content);
    }
}

fn ranks(painter: &mut Painter, column: &mut Rect, id: Id, content: &Content) {
    let Some(def) = content.knacks.get(id) else { return };
    let ranks = [(Phrase::RankOne, Topic::KnackOnce), (Phrase::RankTwo, Topic::KnackTwice)];
    let rows = ranks.into_iter().zip(&def.ranks).map(|((name, topic), modifiers)| {
        let about = painter.words.say_with(topic.id(id), &modifier_facts(&modifiers.0));
        Row::new(Art::new(Folder::Knack, id), name).note(about)
    });
    let rows = Vec::from_iter(rows);
    painter.rows(column, rows);
    painter.remark(column, Phrase::AboutLending);
}
