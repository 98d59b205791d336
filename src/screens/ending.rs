//! What follows the story's last picture: the player's figures, the credits and what to try next.

use bevy::prelude::*;

use super::statistics;
use crate::action::Screen;
use crate::assets::{Hue, Icon, Phrase, Ui};
use crate::session::Session;
use crate::theme::{Button, Cut, Painter, Row, Style, size, space};

pub const AFTERWORDS: [Afterword; 3] = [Afterword::Figures, Afterword::Credits, Afterword::Next];
const WIDEST: f32 = 620.0;

#[derive(Clone, Copy)]
pub enum Afterword {
    Figures,
    Credits,
    Next,
}

pub fn paint(painter: &mut Painter, room: Rect, afterword: Afterword, session: &Session) {
    let body = |painter: &mut Painter, column: &mut Rect| match afterword {
        Afterword::Figures => figures(painter, column, session),
        Afterword::Credits => credits(painter, column),
        Afterword::Next => what_next(painter, column),
    };
    let width = (room.width() - space::WIDE).min(WIDEST);
    let height = painter.measure(width, body);
    body(painter, &mut room.middle(width, height));
}

fn figures(painter: &mut Painter, column: &mut Rect, session: &Session) {
    let battles = [Phrase::Stars, Phrase::Medals, Phrase::EnemiesDefeated, Phrase::BossesDefeated];
    let means = [Phrase::GunsFused, Phrase::SpellsCast, Phrase::CardsPlayed, Phrase::Mixes];
    let list = |names: [Phrase; 4]| {
        move |painter: &mut Painter, column: &mut Rect| {
            statistics::paint(painter, column, |name| names.contains(&name), session)
        }
    };
    painter.section(column, Phrase::YourCampaign);
    painter.side_by_side(column, list(battles), list(means));
}

pub fn credits(painter: &mut Painter, column: &mut Rect) {
    painter.fit(Ui::Logo, column.cut_top(size::EMBLEM));
    column.cut_top(space::LOOSE);
    painter.paragraph(column, Phrase::CreditsText, Style::DETAIL);
    column.cut_top(space::LOOSE);
}

fn what_next(painter: &mut Painter, column: &mut Rect) {
    painter.paragraph(column, Phrase::WhatNext, Style::HEADING.coloured(Hue::Gold));
    let ways = [
        (Icon::Hard, Phrase::Hard, Phrase::NextHard, Screen::Map),
        (Icon::Endless, Phrase::Endless, Phrase::NextEndless, Screen::Endless),
        (Icon::Daily, Phrase::Daily, Phrase::NextDaily, Screen::Daily),
        (Icon::Arena, Phrase::Arena, Phrase::NextArena, Screen::Arena),
    ];
    let rows = ways.map(|(icon, name, note, screen)| {
        let go = Button::main(screen).icon(Icon::Play).named(name);
        Row::new(icon, name).note(painter.words.say(note)).buttons([go])
    });
    painter.rows(column, rows);
}
