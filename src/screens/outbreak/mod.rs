//! The Outbreak's page, which shows whatever its run waits for.

mod draft;
mod map;
mod site;
mod start;
mod summary;

use bevy::prelude::*;

use super::{AddScreen, card_face, relics};
use crate::action::Screen;
use crate::assets::{Hue, Icon, Phrase, Ui};
use crate::rules::battle::Card;
use crate::rules::content::{Content, DECK_SIZE, Spoil};
use crate::rules::game::{Bearer, GameCommand};
use crate::rules::progress::Due;
use crate::session::{Navigation, Session};
use crate::theme::{Button, Cut, Painter, Style, size, space};

const WIDEST: f32 = 480.0;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Outbreak, paint)
        .add_screen(Screen::Site { row: 0, column: 0 }, site::paint_preview)
        .add_screen(Screen::Muster, site::paint_muster);
}

fn paint(mut painter: Painter, session: Res<Session>, navigation: Res<Navigation>) {
    let (content, painter) = (session.content(), &mut painter);
    let body = painter.page(Phrase::Outbreak, &session, &navigation);
    let mut body = body.middle(body.width().min(WIDEST), body.height());
    let Some(run) = &session.game.profile.outbreak else {
        return start::paint(painter, body, navigation.weighed, &session);
    };
    match run.due(content) {
        Due::Card(offer) => draft::paint(painter, body, &offer, run, navigation.weighed, content),
        Due::Discard => draft::paint(painter, body, &run.deck, run, navigation.weighed, content),
        Due::Relic => {
            let offer = run.relics.offer(content);
            let take = navigation.weighed.and_then(|place| offer.get(place));
            let take = take.map(|id| Button::main(GameCommand::TakeRelic(Bearer::Outbreak, *id)));
            foot(painter, &mut body, take.map(|button| button.label(Phrase::Take)));
            painter.scroll(body, |painter, column| {
                painter.section(column, Phrase::ChooseRelic);
                relics::paint_offer(
                    painter,
                    column,
                    Bearer::Outbreak,
                    navigation.weighed,
                    &session,
                );
            });
        }
        due @ (Due::Way(_) | Due::Battle(_)) => map::paint(painter, body, &due, run, &session),
        Due::Over(outcome) => summary::paint(painter, body, outcome, run, &session, navigation.age),
    }
}

/// The button that confirms a choice keeps its place until there is one.
fn foot(painter: &mut Painter, body: &mut Rect, button: Option<Button>) {
    let rect = body.cut_bottom(size::MAIN_BUTTON).middle(size::BUTTON_WIDTH, size::MAIN_BUTTON);
    match button {
        Some(button) => painter.button(rect, button),
        None => painter.say(Phrase::TapToChoose, rect.shrunk(0.0, space::LOOSE), Style::NOTE),
    }
}

/// With an empty place for each card that is still to be drafted.
fn deck_line(painter: &mut Painter, column: &mut Rect, deck: &[Card], content: &Content) {
    let count = deck.len().max(DECK_SIZE);
    painter.grid(column, count, count, size::BUTTON, |painter, place, cell| {
        let face = cell.shrunk(1.5, space::HAIR);
        match deck.get(place) {
            Some(card) => card_with_level(painter, face, *card, content),
            None => painter.panel(Ui::SlotEmpty, face),
        }
    });
}

fn card_with_level(painter: &mut Painter, face: Rect, card: Card, content: &Content) {
    card_face::paint(painter, face, card.id, true, content);
    if card.level > 1 {
        painter.badge(face.max - space::USUAL, &card.level.to_string(), Hue::Lime);
    }
}

fn spoil_icon(spoil: Spoil) -> Icon {
    match spoil {
        Spoil::Relic => Icon::Relic,
        Spoil::Card => Icon::Cards,
        Spoil::Rest => Icon::Rest,
        Spoil::Element => Icon::Mage,
        Spoil::Forge => Icon::Upgrade,
    }
}
