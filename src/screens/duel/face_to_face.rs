//! Before a duel between two people: each picks a deck at their own end.

use bevy::prelude::*;

use crate::assets::{Hue, Icon, Phrase, Topic, Ui};
use crate::rules::battle::{Opponent, Plan};
use crate::rules::content::{DuelDef, TeamId};
use crate::rules::game::GameCommand;
use crate::rules::progress::DeckChoice;
use crate::screens::card_face;
use crate::session::{Navigation, Session};
use crate::theme::{Button, Cut, Painter, Style, size, space};

const END: Vec2 = Vec2::new(420.0, 270.0);

pub fn paint(mut painter: Painter, session: Res<Session>, navigation: Res<Navigation>) {
    let mut body = painter.page(Phrase::FaceToFace, &session, &navigation);
    let Some(duel) = &session.content().duel else { return };
    let note =
        |painter: &mut Painter, column: &mut Rect| painter.remark(column, Phrase::AboutFaceToFace);
    let middle = painter.measure(body.width(), note) + size::MAIN_BUTTON;
    let size = Vec2::new(body.width(), (body.height() - middle) / 2.0).min(END);
    for (team, strip) in
        [(TeamId::Enemy, body.cut_top(size.y)), (TeamId::Player, body.cut_bottom(size.y))]
    {
        let end = strip.middle(size.x, size.y);
        painter.facing(team, end, |painter| paint_end(painter, end, team, duel, &session));
    }
    let mut column = body.middle(body.width(), middle);
    let start = Button::main(GameCommand::Start(Plan::Duel(Opponent::Friend)));
    let place = column.cut_top(size::MAIN_BUTTON).middle(size::BUTTON_WIDTH, size::MAIN_BUTTON);
    painter.button(place, start.icon(Icon::Duel).label(Phrase::Fight));
    note(&mut painter, &mut column);
}

fn paint_end(painter: &mut Painter, end: Rect, team: TeamId, duel: &DuelDef, session: &Session) {
    let collection = &session.game.profile.collection;
    let (chosen, choices) = (collection.face_to_face[team], Vec::from_iter(DeckChoice::all(duel)));
    let place = choices.iter().position(|it| *it == chosen).unwrap_or(0);
    let name = |painter: &Painter, choice| match choice {
        DeckChoice::Preset(preset) => painter.words.say_n(Phrase::Preset, preset.saturating_add(1)),
        DeckChoice::House(style) => painter.words.say(Topic::Style.of(style)),
    };
    painter.panel(Ui::Well, end);
    let mut inside = end.inflate(-space::SNUG);
    let mut line = inside.cut_bottom(size::TOUCH);
    let steps = [
        (line.cut_left(size::BUTTON), choices.len() - 1, Icon::Back),
        (line.cut_right(size::BUTTON), 1, Icon::Next),
    ];
    for (rect, step, icon) in steps {
        let choice = choices[(place + step) % choices.len()];
        let face = if team == TeamId::Player { Ui::ButtonBlue } else { Ui::ButtonRed };
        let button = Button::new(GameCommand::ChooseDeck(team, choice), face).icon(icon);
        painter.button(rect, button.named(name(painter, choice)));
    }
    painter.text(&name(painter, chosen), line, Style::HEADING.coloured(Hue::Gold));
    for (index, card) in collection.duel_deck(chosen, duel).into_iter().enumerate() {
        let cell = inside.cell(4, 2, index).inflate(-space::HAIR);
        let face = cell.middle(cell.width().min(1.2 * cell.height()), cell.height());
        card_face::paint(painter, face, card, true, session.content());
    }
}
