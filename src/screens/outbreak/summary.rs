//! A run at its end, with the code that lets a friend play the same one.

use std::cmp::Ordering;

use bevy::prelude::*;

use super::deck_line;
use crate::action::Action;
use crate::assets::text::clock;
use crate::assets::{Hue, Icon, Phrase, Ui};
use crate::rules::battle::Outcome;
use crate::rules::game::{Bearer, GameCommand, OutbreakCommand};
use crate::rules::progress::Outbreak;
use crate::rules::time::seconds;
use crate::screens::relics;
use crate::session::Session;
use crate::theme::{Button, Cut, Painter, Style, size, space, spring};

pub fn paint(
    painter: &mut Painter,
    mut body: Rect,
    outcome: Outcome,
    run: &Outbreak,
    session: &Session,
    age: f32,
) {
    let (content, is_won) = (session.content(), outcome == Outcome::Won);
    if is_won {
        painter.confetti(age);
    }
    let foot = body.cut_bottom(size::MAIN_BUTTON);
    let share = Button::plain(Action::ShareRun).icon(Icon::Export).label(Phrase::CopySummary);
    painter.button(foot.column(2, 0), share);
    let close = Button::main(GameCommand::Outbreak(OutbreakCommand::Close));
    painter.button(foot.column(2, 1), close.icon(Icon::Restart).label(Phrase::NewRun));
    let rows = run.map(content).rows.len();
    painter.scroll(body, |painter, column| {
        let (icon, hue, title) = match is_won {
            true => (Icon::Crown, Hue::Gold, Phrase::OutbreakWon),
            false => (Icon::Skull, Hue::Steel, Phrase::RunOver),
        };
        let picture = painter.showcase(column, size::EMBLEM, hue.alpha(0.5));
        painter.icon(icon, picture.center(), picture.width() * spring(age * 2.0));
        painter.paragraph(column, title, Style::HUGE.coloured(hue));
        painter.paragraph(column, painter.words.say_n(Phrase::Tier, run.code.tier), Style::HEADING);
        painter.grid(column, rows, rows, size::TOUCH, |painter, row, cell| {
            let side = cell.width().min(size::ICON + space::TIGHT);
            painter.tinted_icon(Ui::Disc, cell.center(), side, Hue::Night);
            match row.cmp(&run.won) {
                Ordering::Less => painter.icon(Icon::Check, cell.center(), side * 0.8),
                Ordering::Equal => painter.icon(Icon::Skull, cell.center(), side * 0.8),
                Ordering::Greater => {}
            }
        });
        let kills = painter.words.say_n(Phrase::Kills, run.kills);
        painter.remark(column, format!("{kills} · {}", clock(seconds(run.ticks))));
        relics::strip(painter, column, Bearer::Outbreak, session);
        deck_line(painter, column, &run.deck, content);
        column.cut_top(space::USUAL);
        painter.well(column, |painter, column| {
            painter.paragraph(column, run.code.to_string(), Style::HEADING.coloured(Hue::Gold));
            painter.paragraph(column, Phrase::AboutCode, Style::NOTE);
        });
    });
}
