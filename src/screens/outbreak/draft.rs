//! Drafting a card, and giving one up for it.

use bevy::prelude::*;

use super::{card_with_level, deck_line, foot};
use crate::action::Action;
use crate::assets::{Hue, Icon, Phrase, Topic, Ui};
use crate::rules::battle::Card;
use crate::rules::content::{Content, DECK_SIZE};
use crate::rules::game::{GameCommand, OutbreakCommand};
use crate::rules::progress::Outbreak;
use crate::screens::badges::trait_badges;
use crate::screens::facts::about_card;
use crate::theme::{Button, Cut, Painter, Style, size, space};

const FACE: Vec2 = Vec2::new(68.0, 72.0);
/// The traits of the sites ahead that are named.
const MOST_TRAITS: usize = 4;

/// `cards` is the offer, or the deck if that has one too many.
pub fn paint(
    painter: &mut Painter,
    mut body: Rect,
    cards: &[Card],
    run: &Outbreak,
    weighed: Option<usize>,
    content: &Content,
) {
    let is_discard = run.deck.len() > DECK_SIZE;
    let confirm = weighed.and_then(|place| cards.get(place)).map(|card| match is_discard {
        true => Button::risky(GameCommand::Outbreak(OutbreakCommand::Discard(card.id)))
            .label(Phrase::GiveUpCard),
        false => Button::main(GameCommand::Outbreak(OutbreakCommand::TakeCard(card.id)))
            .label(Phrase::Take),
    });
    foot(painter, &mut body, confirm);
    if !is_discard {
        deck_line(painter, &mut body.cut_bottom(size::BUTTON), &run.deck, content);
    }
    let ahead = content.trait_set(run.traits_ahead(content).iter().take(MOST_TRAITS));
    painter.scroll(body, |painter, column| {
        painter
            .section(column, if is_discard { Phrase::ChooseDiscard } else { Phrase::ChooseCard });
        let mut line = column.cut_top(painter.line_height(Style::NOTE).max(size::ICON));
        let badges = line.cut_right(MOST_TRAITS as f32 * size::MARK + space::USUAL);
        painter.say(Phrase::MostAhead, line, Style::NOTE.right());
        trait_badges(painter, badges.at(0.8, 0.5), size::MARK, ahead, content);
        for (place, card) in cards.iter().enumerate() {
            choice(painter, column, *card, place, weighed == Some(place), content);
        }
    });
}

fn choice(
    painter: &mut Painter,
    column: &mut Rect,
    card: Card,
    place: usize,
    is_weighed: bool,
    content: &Content,
) {
    let answers =
        content.trait_set(content.cards.cards.get(card.id).iter().flat_map(|it| &it.answers));
    let words = |painter: &mut Painter, column: &mut Rect| {
        let mut head = column.cut_top(painter.line_height(Style::LABEL));
        let badges = head.cut_right(3.0 * size::GAUGE);
        trait_badges(painter, badges.at(0.85, 0.5), size::GAUGE, answers, content);
        painter.say(Topic::Card.id(card.id), head, Style::LABEL.coloured(Hue::Gold).left());
        painter.paragraph(
            column,
            about_card(card.id, content, &painter.words),
            Style::DETAIL.left(),
        );
    };
    let width = column.width() - FACE.x - 3.0 * space::USUAL - space::HAIR;
    let height = painter.measure(width, words).max(FACE.y);
    let rect = column.cut_top(height + 2.0 * space::USUAL + space::TIGHT);
    painter.pressable(rect, Action::Weigh(place), |painter| {
        painter.panel(Ui::Row, rect.shrunk(0.0, space::HAIR));
        let mut inside = rect.middle(rect.width() - 2.0 * space::USUAL, height);
        card_with_level(painter, inside.cut_left(FACE.x).middle(FACE.x, FACE.y), card, content);
        words(painter, &mut inside.cut_right(width));
        if is_weighed {
            painter.tinted_panel(Ui::GlowFrame, rect.inflate(space::TIGHT), Hue::Light);
            painter.icon(Icon::Check, rect.max - space::WIDE, size::ICON);
        }
    });
}
