//! The trophies, won and to be won, and the statistics of all play.

use bevy::prelude::*;

use super::{AddScreen, statistics};
use crate::action::{Action, Screen};
use crate::assets::text::Translator;
use crate::assets::{Art, Folder, Phrase, Topic};
use crate::rules::content::{Content, Id};
use crate::session::{Navigation, Session};
use crate::theme::{Cut, Painter, Row, Tab, space};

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
        _ => {
            // Bare figures have no panel between them and the scroll bar.
            column.cut_right(space::SNUG);
            statistics::paint(painter, column, |_| true, &session)
        }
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
