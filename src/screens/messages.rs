//! Small dialogs that say one thing: a notice, a question, what time away paid, and the end of a show.

use bevy::prelude::*;

use super::AddScreen;
use crate::action::{Action, Risk, Screen};
use crate::assets::text::clock;
use crate::assets::{Hue, Icon, Phrase, Ui};
use crate::rules::game::GameCommand;
use crate::session::{Navigation, Session, Show};
use crate::theme::{Button, Cut, Painter, Type};

const LONGEST_DETAIL: usize = 170;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Notice, notice)
        .add_screen(Screen::Confirm(Risk::Reset), confirm)
        .add_screen(Screen::Away, away)
        .add_screen(Screen::Curtain, curtain);
}

fn notice(mut painter: Painter, session: Res<Session>) {
    let Some(notice) = session.notices.front() else { return };
    let detail_height = if notice.detail.is_empty() { 0.0 } else { 84.0 };
    let mut body =
        painter.closable_dialog(Ui::RibbonBlue, &painter.words.say(Phrase::Notice), 110.0 + detail_height, Phrase::Ok);
    painter.say(notice.phrase, body.cut_top(110.0), Type::body(17.0));
    if detail_height > 0.0 {
        let detail: String = notice.detail.chars().take(LONGEST_DETAIL).collect();
        painter.text(&detail, body, Type::note(12.0));
    }
}

fn confirm(mut painter: Painter, navigation: Res<Navigation>) {
    let Some(Screen::Confirm(risk)) = navigation.dialog else { return };
    let (title, question, action) = match risk {
        Risk::Restart => (Phrase::Restart, Phrase::AskRestart, GameCommand::Restart.into()),
        Risk::Retreat => (Phrase::Leave, Phrase::AskRetreat, GameCommand::GoHome.into()),
        Risk::Import => (Phrase::Import, Phrase::AskImport, Action::Import),
        Risk::Reset => (Phrase::Reset, Phrase::AskReset, Action::Reset),
    };
    let mut body = painter.dialog(Ui::RibbonRed, &painter.words.say(title), 156.0);
    painter.say(question, body.cut_top(100.0), Type::body(17.0));
    painter
        .button(body.column(2, 0), Button::new(Action::Back, Ui::ButtonBlue).label(painter.words.say(Phrase::Cancel)));
    painter.button(body.column(2, 1), Button::new(action, Ui::ButtonRed).label(painter.words.say(title)));
}

fn away(mut painter: Painter, session: Res<Session>) {
    let Some(away) = session.game.profile.away else { return };
    let mut body =
        painter.closable_dialog(Ui::RibbonGold, &painter.words.say(Phrase::WelcomeBack), 210.0, Phrase::Collect);
    let picture = body.cut_top(100.0).center();
    painter.rays(picture, 230.0, Hue::Gold.alpha(0.7));
    painter.icon(Icon::MultiGold, picture, 84.0);
    painter.text(
        &format!("+{}", painter.words.amount(away.coins)),
        body.cut_top(44.0),
        Type::title(34.0).coloured(Hue::Gold),
    );
    let facts = [("time", clock(away.seconds).into()), ("hours", session.content().economy.away_cap_hours.into())];
    painter.text(&painter.words.say_with(Phrase::AwayNote, &facts), body, Type::body(15.0));
}

fn curtain(mut painter: Painter, session: Res<Session>) {
    let text = match &session.show {
        Some(Show::Replay(playback)) if playback.agrees() => {
            let comparable = playback.replay.is_comparable(&session.catalog.content);
            painter.words.say_n(
                if comparable { Phrase::ReplayVerified } else { Phrase::ReplayOtherTerms },
                playback.battle.tally.kills,
            )
        }
        Some(Show::Replay(_)) => painter.words.say(Phrase::ReplayDiverged),
        Some(Show::Benchmark { times: Some(times), .. }) => super::tester::describe(times, &painter.words),
        _ => painter.words.say(Phrase::ScenarioOver),
    };
    let body = painter.closable_dialog(Ui::RibbonBlue, &painter.words.say(Phrase::TheEnd), 90.0, Phrase::Ok);
    painter.text(&text, body, Type::body(17.0));
}
