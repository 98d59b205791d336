//! Small dialogs that say one thing: a notice, a question, what time away paid, and the end of a
//! playback.

use bevy::prelude::*;

use super::AddScreen;
use super::facts::percent;
use super::replays::challenge_button;
use crate::action::{Action, Risk, Screen};
use crate::assets::{Hue, Icon, Phrase, Ui};
use crate::input::Fingers;
use crate::rules::battle::{Battle, Command};
use crate::rules::game::{GameCommand, OutbreakCommand};
use crate::session::{Navigation, Session, Watched};
use crate::theme::{Button, Cut, Dialog, Painter, Style, size, space};

const LONGEST_DETAIL: usize = 600;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Notice, notice)
        .add_screen(Screen::Confirm(Risk::Reset), confirm)
        .add_screen(Screen::Away, away)
        .add_screen(Screen::PlaybackEnd, playback_end);
}

/// A dialog's main words, with air round them.
fn message(painter: &mut Painter, column: &mut Rect, text: &str) {
    column.cut_top(space::LOOSE);
    painter.paragraph(column, text, Style::BODY);
    column.cut_top(space::WIDE);
}

fn notice(mut painter: Painter, session: Res<Session>) {
    let Some(notice) = session.news.notices.front() else { return };
    let detail: String = notice.detail.chars().take(LONGEST_DETAIL).collect();
    let text = painter.words.say(notice.phrase);
    let dialog = Dialog::new(Ui::RibbonBlue, Phrase::Notice).closed_by(Phrase::Ok);
    painter.dialog(dialog, |painter, column| {
        message(painter, column, &text);
        if !detail.is_empty() {
            painter.paragraph(column, detail.as_str(), Style::FINE);
            column.cut_top(space::LOOSE);
        }
    });
}

fn confirm(
    mut painter: Painter,
    session: Res<Session>,
    navigation: Res<Navigation>,
    fingers: Res<Fingers>,
) {
    let Some(Screen::Confirm(risk)) = navigation.dialog else { return };
    let (title, question, action) = match risk {
        Risk::Restart => (Phrase::Restart, Phrase::AskRestart, GameCommand::Restart.into()),
        Risk::Retreat if session.battle().is_some_and(Battle::is_duel) => {
            (Phrase::Leave, Phrase::AskForfeit, GameCommand::GoHome.into())
        }
        Risk::Retreat => (Phrase::Leave, Phrase::AskRetreat, GameCommand::GoHome.into()),
        Risk::End => (Phrase::EndRun, Phrase::AskEnd, Command::GiveUp.into()),
        Risk::Abandon => {
            let command = GameCommand::Outbreak(OutbreakCommand::Abandon);
            (Phrase::Abandon, Phrase::AskAbandon, command.into())
        }
        Risk::Import if cfg!(target_arch = "wasm32") => {
            (Phrase::Import, Phrase::AskImportInBrowser, Action::Import)
        }
        Risk::Import => (Phrase::Import, Phrase::AskImport, Action::Import),
        Risk::Reset => (Phrase::Reset, Phrase::AskReset, Action::Reset),
        Risk::Restore => (Phrase::Restore, Phrase::AskRestore, Action::Restore),
    };
    let facts = session
        .replaced
        .map(|it| [("stages", it.stages_cleared.into()), ("diamonds", it.diamonds.into())]);
    let question = painter.words.say_with(question, facts.as_ref().map_or(&[], |facts| facts));
    let dialog = Dialog::new(Ui::RibbonRed, title)
        .buttons([
            Button::plain(Action::Back).label(Phrase::Cancel),
            Button::risky(action).label(title),
        ])
        // However slowly the finger that asked taps again.
        .clear_of(fingers.last_tap.map(|tap| tap.at));
    painter.dialog(dialog, |painter, column| message(painter, column, &question));
}

fn away(mut painter: Painter, session: Res<Session>) {
    let Some(away) = session.game.profile.away else { return };
    let (economy, minutes) = (&session.content().economy, (away.seconds / 60.0).round() as u64);
    let facts = [
        ("hours", (minutes / 60).into()),
        ("minutes", (minutes % 60).into()),
        ("rate", painter.words.figure(away.coins / away.seconds.max(1.0)).into()),
        ("share", percent(economy.away_share)),
        ("most", economy.away_cap_hours.into()),
    ];
    let note = painter.words.say_with(Phrase::AwayNote, &facts);
    let earned = format!("+{} {}", painter.words.amount(away.coins), Icon::Coin.letter());
    let dialog = Dialog::new(Ui::RibbonGold, Phrase::WelcomeBack).closed_by(Phrase::Collect);
    painter.dialog(dialog, |painter, column| {
        let picture = painter.showcase(column, size::EMBLEM, Hue::Gold.alpha(0.7));
        painter.fit(Icon::MultiGold, picture);
        painter.paragraph(column, earned.as_str(), Style::HUGE.coloured(Hue::Gold));
        message(painter, column, &note);
    });
}

fn playback_end(mut painter: Painter, session: Res<Session>) {
    let text = match &session.watched {
        Some(Watched::Replay(playback)) if playback.too_heavy().is_some() => {
            painter.words.say(Phrase::ReplayTooHeavy)
        }
        Some(Watched::Replay(playback)) if playback.agrees() => {
            let comparable = playback.is_comparable(&session.catalog.content);
            painter.words.say_n(
                if comparable { Phrase::ReplayVerified } else { Phrase::ReplayOtherTerms },
                playback.battle.player().tally.kills,
            )
        }
        Some(Watched::Replay(_)) => painter.words.say(Phrase::ReplayDiverged),
        Some(Watched::Benchmark { times: Some(times), .. }) => {
            super::tester::describe(times, &painter.words)
        }
        _ => painter.words.say(Phrase::ScenarioOver),
    };
    let mut dialog = Dialog::new(Ui::RibbonBlue, Phrase::TheEnd);
    if matches!(&session.watched, Some(Watched::Replay(playback)) if playback.too_heavy().is_none())
    {
        let again = Button::plain(Action::Seek(0.0)).icon(Icon::Replay).label(Phrase::WatchAgain);
        dialog = dialog.buttons([again].into_iter().chain(challenge_button(&session)));
    }
    let dialog = dialog.closed_by(Phrase::Ok);
    painter.dialog(dialog, |painter, column| message(painter, column, &text));
}
