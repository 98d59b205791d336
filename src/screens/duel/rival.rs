//! Before a duel: the rival, what it says, its deck and the player's.

use bevy::prelude::*;

use crate::action::Screen;
use crate::assets::{Art, Folder, Hue, Icon, Key, Phrase, Topic, Ui};
use crate::rules::battle::{Opponent, Plan};
use crate::rules::content::{Content, Id};
use crate::rules::game::GameCommand;
use crate::rules::progress::DeckKind;
use crate::screens::card_face;
use crate::screens::deck::presets;
use crate::session::{Navigation, Session};
use crate::theme::{Button, Cut, Painter, Style, size, space};

const FACE: f32 = 96.0;
const CARDS_ACROSS: usize = 4;
const CARD_HEIGHT: f32 = 78.0;

pub fn paint(mut painter: Painter, session: Res<Session>, navigation: Res<Navigation>) {
    let (profile, content) = (&session.game.profile, session.content());
    let Some(rival) = content.rivals().find(|it| navigation.page == Screen::Rival(it.id)) else {
        return;
    };
    let mut body = painter.page(Topic::Rival.id(rival.id), &session, &navigation);
    let fight = Button::main(GameCommand::Start(Plan::Duel(Opponent::Rival(rival.id))));
    let foot = body.cut_bottom(size::MAIN_BUTTON);
    painter.button(
        foot.column(2, 0),
        Button::plain(Screen::DuelDeck).icon(Icon::Deck).label(Phrase::ChangeDeck),
    );
    painter.button(foot.column(2, 1), fight.icon(Icon::Duel).label(Phrase::Fight));
    painter.scroll(body, |painter, column| {
        speech(painter, column, rival.id, Topic::RivalGreets.id(rival.id));
        painter.paragraph(column, Topic::AboutStyle.of(rival.def.style), Style::DETAIL);
        if let Some(card) = rival.def.prize.filter(|_| !profile.beaten.contains(&rival.id)) {
            let prize = painter.words.say_n(Phrase::Prize, painter.words.say(Topic::Card.id(card)));
            painter.paragraph(column, prize, Style::LABEL.coloured(Hue::Lime));
        }
        painter.side_by_side(
            column,
            |painter, column| {
                painter.section(column, Phrase::TheirDeck);
                cards(painter, column, &rival.def.deck, content);
            },
            |painter, column| {
                painter.section(column, Phrase::YourDeck);
                cards(painter, column, &profile.deck(DeckKind::Duel, content), content);
                presets(painter, column, DeckKind::Duel, &session);
            },
        );
    });
}

/// Its face, and a line in a bubble.
pub fn speech(painter: &mut Painter, column: &mut Rect, rival: Id, line: Key) {
    let (text, width) = (painter.words.say(line), column.width() - FACE - space::TIGHT);
    let height =
        painter.text_height(&text, Style::BODY, width - 2.0 * space::LOOSE) + 2.0 * space::LOOSE;
    let mut strip = column.cut_top(height.max(FACE) + space::TIGHT);
    painter.fit(Art::new(Folder::Rival, rival), strip.cut_left(FACE).middle(FACE, FACE));
    let bubble = strip.cut_right(width).middle(width, height);
    painter.panel(Ui::Row, bubble);
    painter.text(&text, bubble.shrunk(space::LOOSE, space::USUAL), Style::BODY);
}

fn cards(painter: &mut Painter, column: &mut Rect, deck: &[Id], content: &Content) {
    painter.grid(column, deck.len(), CARDS_ACROSS, CARD_HEIGHT, |painter, index, cell| {
        painter.pressable(cell, Screen::Card(deck[index]), |painter| {
            let face = cell.middle(cell.width().min(CARD_HEIGHT + space::LOOSE), CARD_HEIGHT);
            card_face::paint(painter, face.inflate(-space::HAIR), deck[index], true, content)
        });
    });
}
