//! The page from which Endless starts.

use bevy::prelude::*;

use super::AddScreen;
use super::poster::{Poster, paint_poster};
use crate::action::Screen;
use crate::assets::{Icon, Phrase};
use crate::rules::battle::Plan;
use crate::rules::game::GameCommand;
use crate::session::{Navigation, Session};
use crate::theme::Painter;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Endless, paint);
}

fn paint(mut painter: Painter, session: Res<Session>, navigation: Res<Navigation>) {
    let poster = Poster {
        plan: Plan::Endless,
        emblem: Some(Icon::Endless),
        foes: session.content().campaign.endless.bosses.iter().copied().cycle().take(3).collect(),
        start: GameCommand::Start(Plan::Endless),
        about: Some(Phrase::AboutEndless),
        best: painter.words.say_n(Phrase::BestKills, session.game.profile.records.endless),
        other_run: None,
    };
    let body = painter.page(Phrase::Endless, &session, &navigation);
    paint_poster(&mut painter, body, poster, &session, |_, _| ());
}
