//! The trophies, won and to be won, and the statistics of all play.

use bevy::prelude::*;

use super::AddScreen;
use crate::action::{Action, Screen};
use crate::assets::text::{Translator, clock};
use crate::assets::{Art, Folder, Icon, Phrase, Topic};
use crate::rules::content::{Content, Deed, Id};
use crate::session::{Navigation, Session};
use crate::theme::{Painter, Row, StatLine, Tab};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Trophies, paint);
}

fn paint(mut painter: Painter, session: Res<Session>, navigation: Res<Navigation>) {
    let mut body = painter.page(Phrase::Trophies, &session, &navigation);
    let tabs =
        [Tab::new(Action::Tab(0), Phrase::Trophies), Tab::new(Action::Tab(1), Phrase::Statistics)];
    painter.tabs(&mut body, &tabs, navigation.tab);
    painter.scroll(body, |painter, column| match navigation.tab {
        0 => trophies(painter, column, &session),
        _ => statistics(painter, column, &session),
    });
}

pub fn row(id: Id, content: &Content, words: &Translator) -> Option<Row> {
    let def = content.trophies.get(id)?;
    let facts = ["n1", "n2"].into_iter().zip(def.needs.iter().map(|need| need.figure().into()));
    let about = words.say_with(Topic::AboutTrophy.id(id), &Vec::from_iter(facts));
    Some(Row::new(Art::new(Folder::Icon, def.icon), Topic::Trophy.id(id)).note(about))
}

fn trophies(painter: &mut Painter, column: &mut Rect, session: &Session) {
    let (won, content) = (&session.game.profile.trophies, session.content());
    let mut ids = Vec::from_iter(content.trophies.ids());
    ids.sort_by_key(|id| !won.contains(id));
    let count = ids.iter().filter(|id| won.contains(id)).count();
    let facts = [("won", count.into()), ("all", ids.len().into())];
    painter.remark(column, painter.words.say_with(Phrase::TrophiesWon, &facts));
    let row = |id: &Id| Some(row(*id, content, &painter.words)?.ticked_if(won.contains(id)));
    let rows = Vec::from_iter(ids.iter().filter_map(row));
    painter.rows(column, rows);
}

fn statistics(painter: &mut Painter, column: &mut Rect, session: &Session) {
    let (profile, content) = (&session.game.profile, session.content());
    let (records, last) = (profile.records, content.campaign.last_stage());
    let (stars, medals) = (profile.stars_won(), profile.medals_won());
    let count = |count: u32| painter.words.amount(count);
    let done = |deed| count(profile.done(deed));
    let lines = [
        (Icon::Clock, Phrase::TimeInBattle, clock(records.seconds_fought.into())),
        (Icon::Map, Phrase::StagesWon, done(Deed::WinStage)),
        (Icon::Star, Phrase::Stars, format!("{stars}/{}", 3 * last)),
        (Icon::Medal, Phrase::Medals, format!("{medals}/{last}")),
        (Icon::Skull, Phrase::EnemiesDefeated, done(Deed::Kill)),
        (Icon::Crown, Phrase::BossesDefeated, done(Deed::KillBoss)),
        (Icon::Guns, Phrase::GunsFused, done(Deed::Fuse)),
        (Icon::Power, Phrase::BestGunLevel, done(Deed::OwnGunLevel)),
        (Icon::Mage, Phrase::SpellsCast, done(Deed::CastSpell)),
        (Icon::Cards, Phrase::CardsPlayed, done(Deed::PlayCard)),
        (
            Icon::Grimoire,
            Phrase::Mixes,
            format!("{}/{}", profile.mixes_found(content), content.mixes.len()),
        ),
        (Icon::TaskBox, Phrase::BoxesOpened, done(Deed::OpenBox)),
        (Icon::Arena, Phrase::ArenaWavesWon, done(Deed::ClearWave)),
        (Icon::Duel, Phrase::RivalsBeaten, count(profile.beaten.len() as u32)),
        (Icon::Endless, Phrase::EndlessBest, count(records.endless)),
        (Icon::Daily, Phrase::LongestStreak, count(profile.dailies.longest_streak)),
        (Icon::Outbreak, Phrase::OutbreakTiersWon, count(records.outbreak_tiers.into())),
    ];
    for (icon, name, value) in lines {
        painter.stat_line(
            column,
            StatLine { picture: icon.into(), name: name.into(), value, bar: None },
        );
    }
}
