//! A deck and its presets, the spare cards, and those that are still to be won.

use bevy::prelude::*;

use super::{AddScreen, card_face};
use crate::action::Screen;
use crate::assets::{Hue, Icon, Phrase, Topic};
use crate::rules::content::Id;
use crate::rules::game::GameCommand;
use crate::rules::progress::{DeckKind, PRESETS};
use crate::session::{Navigation, Session};
use crate::theme::{Cut, Painter, Style, Tab, size, space};

const TILE_HEIGHT: std::ops::Range<f32> = 150.0..176.0;
/// Of a card with no level to show.
const SMALL_TILE_HEIGHT: f32 = 104.0;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Deck, paint).add_screen(Screen::DuelDeck, paint);
}

fn paint(mut painter: Painter, session: Res<Session>, navigation: Res<Navigation>) {
    let (profile, content) = (&session.game.profile, session.content());
    let (kind, title) = match navigation.page {
        Screen::DuelDeck => (DeckKind::Duel, Phrase::DuelDeck),
        _ => (DeckKind::Siege, Phrase::Deck),
    };
    let deck = profile.deck(kind, content);
    let others = content.cards.cards.ids().filter(|card| !deck.contains(card));
    let (spare, missing): (Vec<Id>, Vec<Id>) =
        others.partition(|card| profile.owns(*card, content));
    let body = painter.page(title, &session, &navigation);
    let height = ((body.height() - size::AMOUNT_WIDTH) / 3.0)
        .clamp(TILE_HEIGHT.start, TILE_HEIGHT.end)
        .floor();
    let height = if painter.layout.is_wide { TILE_HEIGHT.end + size::MARK } else { height };
    let tiles = |painter: &mut Painter, column: &mut Rect, heading: Phrase, cards: &[Id]| {
        if cards.is_empty() {
            return;
        }
        let has_levels = kind == DeckKind::Siege && heading != Phrase::ToBeWon;
        let (across, height) = if has_levels { (3, height) } else { (4, SMALL_TILE_HEIGHT) };
        painter.section(column, heading);
        painter.well(column, |painter, column| {
            painter.grid(column, cards.len(), across, height, |painter, index, cell| {
                match has_levels {
                    true => tile(painter, cell, cards[index], &session),
                    false => small_tile(painter, cell, cards[index], &session),
                }
            })
        });
    };
    painter.scroll(body, |painter, column| {
        painter.side_by_side(
            column,
            |painter, column| {
                if !spare.is_empty() {
                    presets(painter, column, kind, &session);
                }
                tiles(painter, column, Phrase::InBattle, &deck);
                if kind == DeckKind::Duel {
                    painter.remark(column, Phrase::DuelDeckNote);
                }
            },
            |painter, column| {
                tiles(painter, column, Phrase::InReserve, &spare);
                tiles(painter, column, Phrase::ToBeWon, &missing);
            },
        );
    });
}

/// Each keeps whatever changes are made while it is chosen.
pub fn presets(painter: &mut Painter, column: &mut Rect, kind: DeckKind, session: &Session) {
    let collection = &session.game.profile.collection;
    let tabs = Vec::from_iter((0..PRESETS).map(|preset| {
        Tab::new(
            GameCommand::ChoosePreset(kind, preset),
            painter.words.say_n(Phrase::Preset, preset + 1),
        )
    }));
    let chosen = if kind == DeckKind::Duel { collection.duel_preset } else { collection.preset };
    painter.tabs(column, &tabs, chosen.into());
}

fn small_tile(painter: &mut Painter, cell: Rect, card: Id, session: &Session) {
    let is_owned = session.game.profile.owns(card, session.content());
    painter.pressable(cell, Screen::Card(card), |painter| {
        let face = cell.inflate(-space::HAIR);
        card_face::paint(painter, face, card, is_owned, session.content());
        if !is_owned {
            painter.icon(Icon::Lock, face.max - space::WIDE, size::MARK);
        }
    });
}

fn tile(painter: &mut Painter, cell: Rect, card: Id, session: &Session) {
    let (collection, content) = (&session.game.profile.collection, session.content());
    painter.pressable(cell, Screen::Card(card), |painter| {
        let mut face = cell.inflate(-space::TIGHT);
        copies_bar(painter, face.cut_bottom(size::GAUGE - space::HAIR), card, session);
        face.cut_bottom(space::HAIR);
        card_face::paint(painter, face, card, true, content);
        let name = face.inflate(-space::USUAL).cut_bottom(painter.grown(size::ICON));
        painter.say(Topic::Card.id(card), name, Style::CAPTION);
        let level = painter.words.say_n(Phrase::Level, collection.level(card));
        let width = painter.text_width(&level, Style::CAPTION.fixed());
        painter.badge(
            face.at(1.0, 0.0) + Vec2::new(-width / 2.0 - space::TIGHT, space::LOOSE),
            &level,
            Hue::Gold,
        );
        if collection.can_level(card, content) {
            painter.icon(Icon::ArrowUp, face.at(0.0, 1.0) + space::USUAL, size::MARK);
        }
    });
}

pub fn copies_bar(painter: &mut Painter, rect: Rect, card: Id, session: &Session) {
    let collection = &session.game.profile.collection;
    let copies = collection.copies(card);
    match collection.copies_needed(card, session.content()) {
        Some(needed) => {
            let label = format!("{}/{needed}", painter.words.amount(copies));
            painter.labelled_bar(
                rect,
                copies as f32 / needed.max(1) as f32,
                if copies >= needed { Hue::Go } else { Hue::Blue },
                &label,
            );
        }
        None => painter.labelled_bar(rect, 1.0, Hue::Gold, &painter.words.say(Phrase::TopLevel)),
    }
}
