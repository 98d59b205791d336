//! What a defeat has to say: one piece of advice, and what did the harm.

use bevy::prelude::*;

use crate::action::{Screen, Subject};
use crate::assets::text::Translator;
use crate::assets::{Art, Folder, Hue, Icon, Phrase, Topic};
use crate::rules::content::{Id, Spell};
use crate::rules::game::{Advice, Fight};
use crate::session::Session;
use crate::theme::{Button, Cut, Painter, Row, StatLine, Style, space};

const MOST_CULPRITS: usize = 3;

pub fn paint_advice(painter: &mut Painter, column: &mut Rect, session: &Session) {
    let advice = session.game.advice(session.content());
    if let Some(row) = advice.and_then(|advice| advice_row(advice, session, &painter.words)) {
        painter.rows(column, [row]);
    }
}

fn advice_row(advice: Advice, session: &Session, words: &Translator) -> Option<Row> {
    let battle = session.battle()?;
    let briefing = battle.plan.stage().map(Screen::Briefing);
    let (unit, card) = (|id| words.say(Topic::Unit.id(id)), |id| words.say(Topic::Card.id(id)));
    let plain = |icon: Icon, phrase: Phrase, screen| (icon.into(), words.say(phrase), screen);
    let (picture, text, screen): (Art, _, _) = match advice {
        Advice::TakeRelic => plain(Icon::Relic, Phrase::AdviceRelic, briefing?),
        Advice::BuyGuns => plain(Icon::Guns, Phrase::AdviceGuns, briefing?),
        Advice::BuyUpgrades => plain(Icon::Upgrade, Phrase::AdviceUpgrades, Screen::Upgrades),
        Advice::PlayCards => plain(Icon::Cards, Phrase::AdviceCards, Screen::Kit),
        Advice::CastSpells => {
            plain(Icon::Mage, Phrase::AdviceSpells, Screen::About(Subject::Spell(Spell::Ray)))
        }
        Advice::Dash => {
            let page = Screen::About(Subject::Sword(battle.player().hero?.sword));
            (Art::dash_button(), words.say(Phrase::AdviceDash), page)
        }
        Advice::Counter { card: id, against } => {
            let facts = [("means", card(id).into()), ("foe", card(against).into())];
            (
                Art::new(Folder::Card, id),
                words.say_with(Phrase::AdviceBring, &facts),
                Screen::DuelDeck,
            )
        }
        Advice::MindBoss(boss) => {
            let text = format!("{}: {}", unit(boss), words.say(Topic::AboutUnit.id(boss)));
            (session.catalog.looks.portrait(boss), text, Screen::Enemy(boss))
        }
        Advice::Study(foe) => {
            let text = words.say_n(Phrase::AdviceStudy, unit(foe));
            (session.catalog.looks.portrait(foe), text, Screen::Enemy(foe))
        }
    };
    let go = Button::main(screen).icon(Icon::Next).named(Phrase::ShowMe);
    Some(Row::new(picture, Phrase::Advice).note(text).buttons([go]))
}

pub fn paint_culprits(painter: &mut Painter, column: &mut Rect, fight: &Fight, session: &Session) {
    let is_known = |kind: Id| session.content().is_enemy(kind);
    let mut culprits = fight.notes.culprits();
    culprits.retain(|(kind, _)| is_known(*kind));
    if culprits.is_empty() {
        return;
    }
    let heading =
        if fight.battle.player().hero.is_some() { Phrase::HurtYou } else { Phrase::HurtFort };
    column.cut_top(space::TIGHT);
    painter.well(column, |painter, column| {
        painter.paragraph(column, heading, Style::NOTE.coloured(Hue::Pink));
        for (kind, harm) in culprits.iter().take(MOST_CULPRITS) {
            let (picture, name) =
                (session.catalog.looks.portrait(*kind), Topic::Unit.id(*kind).into());
            let value = format!("-{}", painter.words.amount(harm.floor().max(1.0)));
            painter.stat_line(column, StatLine { picture, name, value, bar: None });
        }
    });
}
