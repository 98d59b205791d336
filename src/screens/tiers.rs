//! The choice of a tier, and what it adds, for the Outbreak and the Arena.

use bevy::prelude::*;

use crate::action::Action;
use crate::assets::{Hue, Icon, Key, Phrase, Ui};
use crate::rules::refusal::Refusal;
use crate::theme::{Button, Cut, Painter, Style, size, space};

const WIDEST: f32 = 300.0;

#[derive(Clone, Copy)]
pub struct Tiers {
    pub chosen: u8,
    /// How many have been won, from tier 0.
    pub won: u8,
    pub top: u8,
}

impl Tiers {
    /// Until another is weighed, the highest that is open.
    pub fn new(weighed: Option<usize>, won: u8, top: u8) -> Self {
        let open = won.min(top);
        Self { chosen: weighed.map_or(open, |tier| (tier as u8).min(open)), won, top }
    }

    pub fn paint_choice(self, painter: &mut Painter, rect: Rect) {
        let Self { chosen: tier, won, top } = self;
        let mut line = rect.middle(rect.width().min(WIDEST), size::BUTTON);
        let (lower, higher) = (line.cut_left(size::BUTTON), line.cut_right(size::BUTTON));
        let name = |painter: &Painter, tier: u8| painter.words.say_n(Phrase::Tier, tier);
        if let Some(below) = tier.checked_sub(1) {
            let button = Button::plain(Action::Weigh(below.into())).icon(Icon::Back);
            painter.button(lower, button.named(name(painter, below)));
        }
        if tier < top {
            let button = match tier < won {
                true => Button::plain(Action::Weigh(usize::from(tier) + 1)).icon(Icon::Next),
                false => {
                    Button::new(Action::Refuse(Refusal::Locked), Ui::ButtonGrey).icon(Icon::Lock)
                }
            };
            painter.button(higher, button.named(name(painter, tier + 1)));
        }
        let crown = if tier < won { Icon::Crown.letter() } else { ' ' };
        let title = format!("{crown} {}", name(painter, tier));
        painter.say(title.trim(), line.shrunk(0.0, space::USUAL), Style::TITLE.coloured(Hue::Gold));
    }
}

/// `hardships` are those of each tier up to the chosen one.
pub fn paint_hardships(painter: &mut Painter, column: &mut Rect, health: &str, hardships: &[Key]) {
    painter.well(column, |painter, column| {
        if hardships.is_empty() {
            return painter.paragraph(column, Phrase::FirstTier, Style::DETAIL);
        }
        painter.paragraph(column, health, Style::DETAIL.coloured(Hue::Gold).left());
        // The newest first, since the rest are known by now.
        for (place, hardship) in hardships.iter().enumerate().rev() {
            let hue = if place + 1 == hardships.len() { Hue::Gold } else { Hue::Cream };
            let line = format!("{}. {}", place + 1, painter.words.say(*hardship));
            painter.paragraph(column, line, Style::DETAIL.coloured(hue).left());
        }
    });
}
