//! What each of the Arena's doors holds, in words under it.

use bevy::prelude::*;

use crate::assets::{Hue, Phrase, Topic, Ui};
use crate::rules::battle::{Battle, Door, DoorPrize};
use crate::rules::content::{Content, Spoil};
use crate::screens::facts::{about_relic, sword_figures};
use crate::theme::{Cut, PaintTransform, Painter, Style, space};

/// In u, from a door's foot to its caption.
const CLEARANCE: f32 = 1.2;
/// Of a caption that the hero or a life is under.
const FADED: f32 = 0.55;

pub fn paint(painter: &mut Painter, battle: &Battle, content: &Content) {
    let Some(arena) = battle.arena().filter(|_| battle.outcome.is_none()) else { return };
    let ground = painter.layout.arena.room;
    let hero = battle.player().caster.map(|caster| caster.at);
    let beneath = hero.iter().chain(&arena.lives_on_floor).map(|at| ground.to_screen(*at));
    for door in &arena.doors {
        let foot = ground.to_screen(door.at);
        let side = usize::from(foot.x > ground.rect.center().x);
        let mut half = ground.rect.column(2, side).shrunk(space::TIGHT, 0.0);
        half.min.y = foot.y + CLEARANCE * ground.unit;
        let words =
            |painter: &mut Painter, column: &mut Rect| describe(painter, column, *door, content);
        let height = painter.measure(half.width() - 2.0 * space::USUAL, words);
        let card = Rect { max: half.max.with_y(half.min.y + height + 2.0 * space::USUAL), ..half };
        let alpha = if beneath.clone().any(|at| card.contains(at)) { FADED } else { 1.0 };
        painter.through(PaintTransform::default().faded(alpha), |painter| {
            painter.panel(Ui::Row, card);
            words(painter, &mut card.inflate(-space::USUAL));
        });
    }
}

fn describe(painter: &mut Painter, column: &mut Rect, door: Door, content: &Content) {
    let words = &painter.words;
    let (name, about) = match door.prize {
        DoorPrize::Relic(id) => (words.say(Topic::Relic.id(id)), about_relic(id, content, words)),
        DoorPrize::Sword(id) => {
            let figures = content.arena.swords.get(id).map(|it| sword_figures(it, words));
            let about = words.say(Topic::AboutSword.id(id));
            (words.say(Topic::Sword.id(id)), format!("{about}\n{}", figures.unwrap_or_default()))
        }
        DoorPrize::Element => {
            (words.say(Phrase::DoorElement), words.say(Topic::AboutSpoil.of(Spoil::Element)))
        }
    };
    let room = content.arena.layouts.get(door.layout).map(|it| words.say(Topic::Place.id(it.room)));
    let leads_to = room.map(|room| words.say_n(Phrase::LeadsTo, room));
    painter.paragraph(column, name, Style::LABEL.coloured(Hue::Gold));
    painter.paragraph(column, about, Style::FINE.coloured(Hue::Cream));
    if let Some(leads_to) = leads_to {
        painter.paragraph(column, leads_to, Style::FINE.coloured(Hue::Sky));
    }
}
