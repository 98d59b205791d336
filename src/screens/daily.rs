//! The Daily's page: its date and twist, the streak and its reward, and the calendar of scores.

use bevy::prelude::*;

use super::AddScreen;
use super::facts::about_relic;
use super::facts::title_of;
use super::poster::{Poster, paint_poster};
use super::prizes::Described;
use super::relics::relic_art;
use crate::action::Screen;
use crate::assets::{Hue, Icon, Phrase, Topic, Ui};
use crate::rules::battle::Plan;
use crate::rules::game::GameCommand;
use crate::rules::progress::DAYS_KEPT;
use crate::rules::time::Day;
use crate::session::{Navigation, Session};
use crate::theme::{Button, Cut, Painter, Row, Style, space};

const WEEK: usize = 7;
const DAY_HEIGHT: f32 = 36.0;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Daily, paint);
}

fn paint(mut painter: Painter, session: Res<Session>, navigation: Res<Navigation>) {
    let (profile, words) = (&session.game.profile, &painter.words);
    let today = profile.today();
    let finish = |run| {
        let label = words.say_n(Phrase::FinishRun, title_of(run, today, words));
        Button::plain(GameCommand::FinishEarlierDaily).label(label)
    };
    let bosses = session.content().campaign.endless.bosses.iter().copied();
    let poster = Poster {
        plan: Plan::Daily(today),
        emblem: Some(Icon::Daily),
        foes: bosses.cycle().skip(3).take(3).collect(),
        start: GameCommand::Start(Plan::Daily(today)),
        about: None,
        best: words.say_n(Phrase::BestKills, profile.daily_best()),
        other_run: session.game.earlier_daily().map(finish),
    };
    let body = painter.page(Phrase::Daily, &session, &navigation);
    paint_poster(&mut painter, body, poster, &session, |painter, column| {
        painter.section(column, painter.words.date(today));
        painter.remark(column, Phrase::AboutDaily);
        let rows =
            Vec::from_iter(twist(painter, &session).into_iter().chain(streak(painter, &session)));
        painter.rows(column, rows);
        calendar(painter, column, &session);
    });
}

fn twist(painter: &Painter, session: &Session) -> Option<Row> {
    let (content, words) = (session.content(), &painter.words);
    let id = content.relics.bargain_of(session.game.profile.today())?;
    let name = words.say_n(Phrase::TwistOfDay, words.say(Topic::Relic.id(id)));
    Some(Row::new(relic_art(id, content), name).note(about_relic(id, content, words)))
}

fn streak(painter: &Painter, session: &Session) -> Option<Row> {
    let (profile, words) = (&session.game.profile, &painter.words);
    let (def, today) = (&session.content().rewards.daily, profile.today());
    let list = |rewards: &[_]| {
        let names = rewards.iter().map(|it| Described::reward(*it, session, words));
        Vec::from_iter(names.map(|it| format!("{} {}", it.name, it.amount)))
            .join(&words.say(Phrase::ListSeparator))
    };
    let facts = [
        ("kills", def.least_kills.into()),
        ("pay", list(&def.pays).into()),
        ("days", def.streak_days.into()),
        ("more", list(&def.streak_pays).into()),
    ];
    let row = Row::new(Icon::Fire, words.say_n(Phrase::Streak, profile.dailies.streak(today)))
        .note(words.say_with(Phrase::AboutStreak, &facts))
        .ticked_if(profile.dailies.score_on(today).is_some());
    (!def.pays.is_empty()).then_some(row)
}

/// It ends with today.
fn calendar(painter: &mut Painter, column: &mut Rect, session: &Session) {
    let (dailies, today) = (&session.game.profile.dailies, session.game.profile.today());
    column.cut_top(space::TIGHT);
    painter.grid(column, DAYS_KEPT, WEEK, DAY_HEIGHT, |painter, index, cell| {
        let Some(day) = today.0.checked_sub((DAYS_KEPT - 1 - index) as u64).map(Day) else {
            return;
        };
        let (score, mut face) = (dailies.score_on(day), cell.inflate(-1.0));
        painter.panel(if score.is_some() { Ui::Row } else { Ui::Well }, face);
        if day == today {
            painter.tinted_panel(Ui::GlowFrame, cell.inflate(space::HAIR), Hue::Gold);
        }
        let number = chrono::Datelike::day(&day.date()).to_string();
        match score {
            Some(score) => {
                painter.float_text(
                    &number,
                    face.cut_top(face.height() / 2.0).center(),
                    Style::FINE.fixed(),
                );
                painter.float_text(
                    &painter.words.amount(score),
                    face.at(0.5, 0.4),
                    Style::COUNT.coloured(Hue::Gold),
                );
            }
            None => painter.float_text(&number, face.center(), Style::FINE.fixed()),
        }
    });
}
