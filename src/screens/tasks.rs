//! The day's tasks and the lasting ones.

use bevy::prelude::*;

use super::AddScreen;
use crate::action::{Action, Screen};
use crate::assets::text::Translator;
use crate::assets::{Art, Hue, Icon, Phrase, Topic};
use crate::rules::game::GameCommand;
use crate::rules::progress::TaskView;
use crate::session::{Navigation, Session};
use crate::theme::{Button, Cut, Painter, Progress, Row, Tab, size, space};
use crate::view::portrait;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Tasks, paint);
}

fn paint(mut painter: Painter, session: Res<Session>, navigation: Res<Navigation>) {
    let (profile, content) = (&session.game.profile, session.content());
    let mut body = painter.page(Phrase::Tasks, &session, &navigation);
    let daily: Vec<TaskView> = profile.daily_tasks(content).collect();
    let mut lasting: Vec<TaskView> = profile.lasting_tasks(content).collect();
    lasting.sort_by_key(|task| !task.is_ready());
    let tab = |place, name, tasks: &[TaskView]| {
        Tab::new(Action::Tab(place), name).calling(tasks.iter().any(TaskView::is_ready))
    };
    let tabs = [tab(0, Phrase::TasksToday, &daily), tab(1, Phrase::TasksLasting, &lasting)];
    painter.tabs(&mut body, &tabs, navigation.tab);
    if profile.ready_tasks(content).nth(1).is_some() {
        let place = body.cut_bottom(size::BUTTON).middle(size::BUTTON_WIDTH, size::BUTTON);
        painter.button(place, Button::main(GameCommand::ClaimAll).label(Phrase::ClaimAll));
    }
    let is_today = navigation.tab == 0;
    let tasks = if is_today { daily } else { lasting };
    let rows: Vec<Row> = tasks.iter().map(|view| row(view, &painter.words)).collect();
    painter.scroll(body, |painter, column| {
        if !is_today {
            return painter.rows(column, rows);
        }
        let minutes = profile.last_seen.unwrap_or_default().seconds_to_midnight().div_ceil(60);
        let facts = [("hours", (minutes / 60).into()), ("minutes", (minutes % 60).into())];
        painter.remark(column, painter.words.say_with(Phrase::TasksRenew, &facts));
        painter.rows(column, rows);
        mage(painter, Rect { min: column.min, max: body.max });
    });
}

fn row(view: &TaskView, words: &Translator) -> Row {
    let (done, goal) = (view.done.min(view.task.goal), view.task.goal);
    let picture = if view.claimed { Icon::TaskBoxOpen } else { Icon::TaskBox };
    let claim = Button::main(GameCommand::Claim(view.id)).label(Phrase::Claim);
    Row::new(picture, words.say_n(Topic::Task.of(view.task.deed), goal))
        .progress(Progress {
            share: done as f32 / goal as f32,
            hue: if done == goal { Hue::Go } else { Hue::Gold },
            label: format!("{}/{}", words.amount(done), words.amount_against(goal, done)),
        })
        .buttons(view.is_ready().then_some(claim))
        .ticked_if(view.claimed)
}

/// He stands in whatever room the day's few tasks leave.
fn mage(painter: &mut Painter, room: Rect) {
    let side = (room.height() - space::WIDE).min(size::SHOWPIECE + size::ICON);
    if side >= size::SHOWPIECE {
        painter.rays(room.center(), side * 2.0, Hue::Gold.alpha(0.4));
        portrait(painter, Art::mage(), room.middle(side, side), LinearRgba::WHITE);
    }
}
