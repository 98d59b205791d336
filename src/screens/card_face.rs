//! A card as it looks in the hand and in the deck.

use bevy::prelude::*;

use crate::assets::{Art, Folder, Hue, Icon, Topic, Ui};
use crate::rules::content::{Content, Id};
use crate::theme::{Cut, DIMMED, Painter, Style};

/// From the corner to the middle of the drop that shows its cost.
pub const COST: Vec2 = Vec2::splat(9.0);
pub const COST_SIZE: f32 = 26.0;
const NAME_LINE: f32 = 17.0;

pub fn paint(painter: &mut Painter, rect: Rect, card: Id, usable: bool, content: &Content) {
    painter.cover(
        Art::new(Folder::Card, card),
        rect.shrunk(2.5, 3.0),
        if usable { LinearRgba::WHITE } else { DIMMED },
    );
    painter.panel(if usable { Ui::CardFrame } else { Ui::CardFrameOff }, rect);
    if let Some(def) = content.cards.cards.get(card).filter(|_| rect.width() >= 52.0) {
        drop_of_mana(painter, rect.min + COST, COST_SIZE, def.mana);
    }
}

/// Across its foot, on one line. What does not fit is cut short, and a long press says it all.
pub fn paint_name(painter: &mut Painter, mut rect: Rect, card: Id) {
    let (style, line) =
        (Style::FINE.fixed().coloured(Hue::White), rect.cut_bottom(NAME_LINE).shrunk(2.0, 1.0));
    let mut name = painter.words.say(Topic::Card.id(card));
    // A full stop is narrower, but abbreviates only in a script that has capitals.
    let mark = if name.chars().any(char::is_lowercase) { "." } else { "…" };
    while name.chars().count() > 2 && painter.text_width(&name, style) > line.width() {
        name = String::from_iter(name.chars().take(name.chars().count() - 2)).trim_end().to_owned()
            + mark;
    }
    painter.tinted_panel(Ui::Rounded, line, Hue::Ink.alpha(0.8));
    painter.float_text(&name, line.center(), style);
}

pub fn drop_of_mana(painter: &mut Painter, centre: Vec2, size: f32, mana: u32) {
    painter.icon(Icon::Mana, centre, size);
    painter.float_text(
        &mana.to_string(),
        centre + Vec2::Y * size * 0.1,
        Style::numeral(size * 0.56),
    );
}
