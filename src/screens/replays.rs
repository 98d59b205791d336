//! The list of recent battles to watch or share.

use bevy::prelude::*;

use super::AddScreen;
use super::facts::title_of;
use crate::action::{Action, Screen};
use crate::assets::text::{Translator, clock};
use crate::assets::{Hue, Icon, Phrase, Ui};
use crate::rules::battle::Outcome;
use crate::rules::time::seconds;
use crate::session::{Navigation, Session, Watched};
use crate::theme::{Button, Cut, Painter, Row, Style, size, space};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Replays, paint);
}

fn paint(mut painter: Painter, session: Res<Session>, navigation: Res<Navigation>) {
    let mut body = painter.page(Phrase::Replays, &session, &navigation);
    let paste = Button::new(Action::PasteReplay, Ui::ButtonViolet)
        .icon(Icon::Import)
        .label(Phrase::PasteReplay);
    painter.button(body.cut_bottom(size::BUTTON), paste);
    let recordings = &session.archive.recordings;
    if recordings.is_empty() {
        let mut middle = body.middle(size::BUTTON_WIDTH + size::ROW, size::BUTTON_WIDTH);
        painter.fit(Icon::Replay, middle.cut_top(size::EMBLEM));
        middle.cut_top(space::LOOSE);
        painter.paragraph(&mut middle, Phrase::NoReplays, Style::BODY.coloured(Hue::Steel));
    }
    let rows: Vec<Row> =
        (0..recordings.len()).map(|index| row(index, &session, &painter.words)).collect();
    painter.scroll(body, |painter, column| painter.rows(column, rows));
}

fn row(index: usize, session: &Session, words: &Translator) -> Row {
    let recording = &session.archive.recordings[index];
    let (summary, result) = (&recording.summary, &recording.summary.result);
    let picture = if result.outcome == Some(Outcome::Won) { Icon::Trophy } else { Icon::Skull };
    let kills = words.say_n(Phrase::Kills, summary.kills);
    let kills = if summary.plan.opponent().is_some() { words.say(Phrase::Duel) } else { kills };
    let mut note = format!("{kills} · {}", clock(seconds(result.ticks)));
    if let Some(time) = recording.played_at {
        note = format!("{note}\n{}", words.date(time.day()));
    }
    if !recording.has_fair_terms {
        note = format!("{note}\n{}", words.say(Phrase::NotComparable));
    }
    Row::new(picture, title_of(summary.plan, session.game.profile.today(), words))
        .note(note)
        .buttons([
            Button::plain(Action::Share(index)).icon(Icon::Export),
            Button::plain(Action::CopyReplay(index))
                .icon(Icon::TwoPlayers)
                .named(Phrase::CopyReplay),
            Button::main(Action::Watch(index)).icon(Icon::Play).named(Phrase::Watch),
        ])
}

/// For the replay on screen. An Outbreak is shared by its own code.
pub fn challenge_button(session: &Session) -> Option<Button> {
    let Some(Watched::Replay(playback)) = &session.watched else { return None };
    let button =
        Button::new(Action::Challenge, Ui::ButtonGold).icon(Icon::Duel).label(Phrase::Challenge);
    playback.battle.plan.site().is_none().then_some(button)
}
