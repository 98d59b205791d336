//! Before a run: what the Outbreak is, and the choice of tier.

use bevy::prelude::*;

use crate::action::Action;
use crate::assets::{Art, Hue, Icon, Phrase, Topic, Ui};
use crate::rules::game::{GameCommand, OutbreakCommand};
use crate::rules::refusal::Refusal;
use crate::screens::facts::percent;
use crate::session::Session;
use crate::theme::{Button, Cut, Painter, Style, size, space};

const PICTURE: f32 = 150.0;

pub fn paint(painter: &mut Painter, mut body: Rect, weighed: Option<usize>, session: &Session) {
    let (profile, content) = (&session.game.profile, session.content());
    let Some(def) = &content.outbreak else { return };
    let open = profile.outbreak_tier(content);
    let tier = weighed.map_or(open, |tier| (tier as u8).min(open));
    let foot = body.cut_bottom(size::MAIN_BUTTON);
    let paste = Button::plain(Action::PasteRun).icon(Icon::Import).label(Phrase::PasteCode);
    painter.button(foot.column(2, 0), paste);
    let begin = Button::main(GameCommand::Outbreak(OutbreakCommand::Begin { tier }));
    painter.button(foot.column(2, 1), begin.icon(Icon::Play).label(Phrase::Play));

    let mut line = body.cut_bottom(size::BUTTON).middle(foot.width().min(300.0), size::BUTTON);
    let (lower, higher) = (line.cut_left(size::BUTTON), line.cut_right(size::BUTTON));
    let name = |painter: &Painter, tier: u8| painter.words.say_n(Phrase::Tier, tier);
    if let Some(below) = tier.checked_sub(1) {
        let button = Button::plain(Action::Weigh(below.into())).icon(Icon::Back);
        painter.button(lower, button.named(name(painter, below)));
    }
    if tier < def.top_tier() {
        let button = match tier < open {
            true => Button::plain(Action::Weigh(usize::from(tier) + 1)).icon(Icon::Next),
            false => Button::new(Action::Refuse(Refusal::Locked), Ui::ButtonGrey).icon(Icon::Lock),
        };
        painter.button(higher, button.named(name(painter, tier + 1)));
    }
    let crown = if tier < profile.records.outbreak_tiers { Icon::Crown.letter() } else { ' ' };
    let title = format!("{crown} {}", name(painter, tier));
    painter.say(title.trim(), line.shrunk(0.0, space::USUAL), Style::TITLE.coloured(Hue::Gold));

    painter.scroll(body, |painter, column| {
        painter.fit(Art::outbreak(), column.cut_top(PICTURE).shrunk(0.0, space::TIGHT));
        painter.paragraph(column, Phrase::AboutOutbreak, Style::BODY);
        column.cut_top(space::USUAL);
        painter.well(column, |painter, column| {
            if tier > 0 {
                let text = painter.words.say_n(Phrase::TierHealth, percent(def.added_health(tier)));
                painter.paragraph(column, text, Style::DETAIL.coloured(Hue::Gold).left());
            }
            // The newest first, since the rest are known by now.
            for (place, hardship) in def.hardships(tier).iter().enumerate().rev() {
                let text = painter.words.say(Topic::Hardship.of(*hardship));
                let hue = if place + 1 == usize::from(tier) { Hue::Gold } else { Hue::Cream };
                let line = format!("{}. {text}", place + 1);
                painter.paragraph(column, line, Style::DETAIL.coloured(hue).left());
            }
            if tier == 0 {
                painter.paragraph(column, Phrase::FirstTier, Style::DETAIL);
            }
        });
    });
}
