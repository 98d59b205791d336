//! The pages of the player's own means, with their numbers taken from the content.

mod arsenal;
mod guns;
mod magic;
mod supplies;

use bevy::prelude::*;

pub use arsenal::paint_owned;
pub use supplies::about_supply;

use super::AddScreen;
use super::facts::gun_name;
use super::prizes::{boost_icon, item_icon};
use crate::action::{Screen, Subject};
use crate::assets::text::Translator;
use crate::assets::{Art, Folder, Hue, Icon, Phrase, Topic, Ui};
use crate::rules::content::Content;
use crate::session::{Navigation, Session};
use crate::theme::{Dialog, Painter, size};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::About(Subject::Super), paint)
        .add_screen(Screen::Kit, arsenal::paint_kit);
}

impl Subject {
    fn art(self, content: &Content) -> Art {
        match self {
            Self::Gun(level) => Art::gun(level, content),
            Self::Knack(id) => Art::new(Folder::Knack, id),
            Self::Spell(spell) => spell.into(),
            Self::Sword(sword) => Art::new(Folder::Sword, sword),
            Self::Item(item) => item_icon(item).into(),
            Self::Boost(boost) => boost_icon(boost).into(),
            Self::Super => Icon::Star.into(),
        }
    }

    fn name(self, content: &Content, words: &Translator) -> String {
        match self {
            Self::Gun(level) => gun_name(level, content, words),
            Self::Knack(id) => words.say(Topic::Knack.id(id)),
            Self::Spell(spell) => words.say(Topic::Spell.of(spell)),
            Self::Sword(sword) => words.say(Topic::Sword.id(sword)),
            Self::Item(item) => words.say(Topic::Item.of(item)),
            Self::Boost(boost) => words.say_n(Topic::Boost.of(boost), boost.gold_factor()),
            Self::Super => words.say(Phrase::Super),
        }
    }
}

fn paint(mut painter: Painter, session: Res<Session>, navigation: Res<Navigation>) {
    let (Some(Screen::About(subject)), content) = (navigation.dialog, session.content()) else {
        return;
    };
    let name = subject.name(content, &painter.words);
    let dialog = Dialog::new(Ui::RibbonBlue, name.as_str()).closed_by(Phrase::Ok);
    painter.dialog(dialog, |painter, column| {
        let picture = painter.showcase(column, size::EMBLEM, Hue::Gold.alpha(0.5));
        let wider = if let Subject::Gun(_) = subject { size::ICON } else { 0.0 };
        let frame =
            Rect::from_center_size(picture.center(), picture.size() + Vec2::X * 2.0 * wider);
        painter.fit(subject.art(content), frame);
        painter.name(frame, name.as_str());
        match subject {
            Subject::Gun(level) => guns::gun(painter, column, level, &session),
            Subject::Knack(knack) => guns::knack(painter, column, knack, content),
            Subject::Spell(spell) => magic::spell(painter, column, spell, &session),
            Subject::Sword(sword) => magic::sword(painter, column, sword, content),
            Subject::Item(item) => supplies::item(painter, column, item, content),
            Subject::Boost(boost) => supplies::boost(painter, column, boost, content),
            Subject::Super => supplies::super_wave(painter, column, content),
        }
    });
}
