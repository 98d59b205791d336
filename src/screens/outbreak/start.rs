//! Before a run: what the Outbreak is, and the choice of tier.

use bevy::prelude::*;

use crate::action::Action;
use crate::assets::{Art, Icon, Phrase, Topic};
use crate::rules::game::{GameCommand, OutbreakCommand};
use crate::screens::facts::percent;
use crate::screens::tiers::{Tiers, paint_hardships};
use crate::session::Session;
use crate::theme::{Button, Cut, Painter, Style, size, space};

const PICTURE: f32 = 150.0;

pub fn paint(painter: &mut Painter, mut body: Rect, weighed: Option<usize>, session: &Session) {
    let (profile, content) = (&session.game.profile, session.content());
    let Some(def) = &content.outbreak else { return };
    let tiers = Tiers::new(weighed, profile.records.outbreak_tiers, def.top_tier());
    let tier = tiers.chosen;
    let foot = body.cut_bottom(size::MAIN_BUTTON);
    let paste = Button::plain(Action::PasteRun).icon(Icon::Import).label(Phrase::PasteCode);
    painter.button(foot.column(2, 0), paste);
    let begin = Button::main(GameCommand::Outbreak(OutbreakCommand::Begin { tier }));
    painter.button(foot.column(2, 1), begin.icon(Icon::Play).label(Phrase::Play));
    tiers.paint_choice(painter, body.cut_bottom(size::BUTTON));

    painter.scroll(body, |painter, column| {
        painter.fit(Art::outbreak(), column.cut_top(PICTURE).shrunk(0.0, space::TIGHT));
        painter.paragraph(column, Phrase::AboutOutbreak, Style::BODY);
        column.cut_top(space::USUAL);
        let hardships =
            Vec::from_iter(def.hardships(tier).iter().map(|it| Topic::Hardship.of(*it)));
        let health = painter.words.say_n(Phrase::TierHealth, percent(def.added_health(tier)));
        paint_hardships(painter, column, &health, &hardships);
    });
}
