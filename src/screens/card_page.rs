//! One card's page: what it does, a live demonstration, its numbers, and what it beats and loses to.

use bevy::prelude::*;

use super::deck::copies_bar;
use super::facts::{about_card, percent};
use super::{AddScreen, card_face, numbers};
use crate::action::Screen;
use crate::assets::{Hue, Icon, Phrase, Topic, Ui};
use crate::rules::content::{CardDef, Content, Id, Play};
use crate::rules::game::GameCommand;
use crate::rules::progress::DeckKind;
use crate::session::{Navigation, Session};
use crate::theme::{Button, Cut, Dialog, Painter, Style, size, space};
use crate::view::Demonstration;

/// The card beside its description.
const PICTURE: Vec2 = Vec2::new(84.0, 96.0);
const RELATED_ACROSS: usize = 6;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Card(Id::of("")), paint);
}

fn paint(
    mut painter: Painter,
    session: Res<Session>,
    navigation: Res<Navigation>,
    demonstration: Res<Demonstration>,
) {
    let (Some(Screen::Card(card)), content) = (navigation.dialog, session.content()) else {
        return;
    };
    let Some(def) = content.cards.cards.get(card) else { return };
    let about = about_card(card, content, &painter.words);
    let dialog = Dialog::new(Ui::RibbonBlue, Topic::Card.id(card)).closed_by(Phrase::Done);
    painter.dialog(dialog, |painter, column| {
        let width = column.width() - PICTURE.x - space::LOOSE;
        let height = painter.text_height(&about, Style::BODY, width).max(PICTURE.y);
        let mut top = column.cut_top(height + space::USUAL);
        card_face::paint(
            painter,
            top.cut_left(PICTURE.x).middle(PICTURE.x, PICTURE.y),
            card,
            true,
            content,
        );
        painter.text(&about, top.cut_right(width), Style::BODY.left());
        demonstration.paint(painter, column, &session);
        match navigation.page {
            // The deck cannot change in mid-battle.
            Screen::Battle if navigation.is_open(Screen::Kit) => {}
            _ if !session.game.profile.owns(card, content) => {
                how_to_win(painter, column, card, def, content)
            }
            Screen::DuelDeck | Screen::Rival(_) => {
                swaps(painter, column, DeckKind::Duel, card, &session)
            }
            _ => {
                level(painter, column, card, &session);
                swaps(painter, column, DeckKind::Siege, card, &session);
            }
        }
        figures(painter, column, def, content);
        related(painter, column, Phrase::Beats, &def.beats, content);
        related(
            painter,
            column,
            Phrase::LosesTo,
            &Vec::from_iter(content.cards.beaters_of(card)),
            content,
        );
    });
}

fn how_to_win(
    painter: &mut Painter,
    column: &mut Rect,
    card: Id,
    def: &CardDef,
    content: &Content,
) {
    let words = &painter.words;
    let text = match content.holder_of(card) {
        Some(rival) => words.say_n(Phrase::WonFromRival, words.say(Topic::Rival.id(rival))),
        None => words.say_n(Phrase::WonFromStage, def.from_stage.saturating_sub(1)),
    };
    column.cut_top(space::TIGHT);
    painter.paragraph(column, text, Style::LABEL.coloured(Hue::Lime));
}

fn level(painter: &mut Painter, column: &mut Rect, card: Id, session: &Session) {
    let (collection, content) = (&session.game.profile.collection, session.content());
    let facts =
        [("level", collection.level(card).into()), ("gain", percent(content.cards.gain_per_level))];
    painter.remark(column, painter.words.say_with(Phrase::CardLevel, &facts));
    let line = column.cut_top(size::BUTTON);
    let bar = line.column(2, 0);
    copies_bar(painter, bar.middle(bar.width() - space::LOOSE, size::MARK), card, session);
    let level_up =
        Button::main(GameCommand::LevelCard(card)).icon(Icon::ArrowUp).label(Phrase::LevelUp);
    painter.button(line.column(2, 1), level_up.grey_unless(collection.can_level(card, content)));
}

fn swaps(painter: &mut Painter, column: &mut Rect, kind: DeckKind, card: Id, session: &Session) {
    let deck = session.game.profile.deck(kind, session.content());
    if deck.contains(&card) {
        return;
    }
    painter.section(column, Phrase::SwapFor);
    let across = if kind == DeckKind::Duel { deck.len() / 2 } else { deck.len() };
    painter.grid(column, deck.len(), across, size::MAIN_BUTTON, |painter, place, cell| {
        painter.pressable(cell, GameCommand::PutInDeck { kind, card, place }, |painter| {
            card_face::paint(
                painter,
                cell.shrunk(1.5, space::TIGHT),
                deck[place],
                true,
                session.content(),
            )
        });
    });
}

fn figures(painter: &mut Painter, column: &mut Rect, card: &CardDef, content: &Content) {
    let (hits, figures) = match &card.play {
        Play::Cast(attack) => (Some(numbers::hits(attack.hits)), numbers::of_attack(attack)),
        Play::Deploy(kind) => {
            let kind = content.duel.as_ref().map_or(*kind, |duel| duel.stand_in(*kind));
            let Some(unit) = content.units.get(kind) else { return };
            let hits = unit.main_ability().map(|ability| match unit.is_raider() {
                true => Phrase::HitsStrongholds,
                false => numbers::hits(ability.attack.hits),
            });
            (hits, numbers::of_unit(unit))
        }
    };
    if content.duel.is_some() {
        painter.remark(column, Phrase::DuelNumbers);
    }
    numbers::paint(painter, column, &figures, hits);
}

fn related(
    painter: &mut Painter,
    column: &mut Rect,
    heading: Phrase,
    cards: &[Id],
    content: &Content,
) {
    if cards.is_empty() {
        return;
    }
    painter.section(column, heading);
    let width = column.width() * cards.len().min(RELATED_ACROSS) as f32 / RELATED_ACROSS as f32;
    let lines = cards.len().div_ceil(RELATED_ACROSS) as f32;
    let strip = column.cut_top(lines * size::BUTTON);
    let across = cards.len().min(RELATED_ACROSS);
    painter.grid(
        &mut strip.middle(width, strip.height()),
        cards.len(),
        across,
        size::BUTTON,
        |painter, index, cell| {
            card_face::paint(painter, cell.shrunk(space::HAIR, 1.0), cards[index], true, content)
        },
    );
}
