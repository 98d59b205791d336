//! The Grimoire's page of a relic or an evolution, and the moment that an evolution is found.

use bevy::prelude::*;

use super::relic_art;
use crate::action::Screen;
use crate::assets::{Hue, Phrase, Topic, Ui};
use crate::rules::content::Id;
use crate::screens::badges::pips;
use crate::screens::facts::about_relic;
use crate::screens::tiles::{self, SILHOUETTE};
use crate::session::{Navigation, Session};
use crate::theme::{Cut, Dialog, Painter, Style, Wording, size, space, spring};

/// An evolution that is still to be found opens too, for its hint.
pub fn tile(painter: &mut Painter, cell: Rect, id: Id, is_known: bool, session: &Session) {
    let content = session.content();
    let name: Wording = if is_known { Topic::Relic.id(id).into() } else { Phrase::Hint.into() };
    let entry =
        (is_known || content.relics.evolutions.contains(id)).then_some((Screen::Relic(id), name));
    tiles::tile(painter, cell, entry, |painter, face, _| {
        let (art, picture) = (relic_art(id, content), face.shrunk(space::SNUG, space::HAIR));
        let tint = if is_known { LinearRgba::WHITE } else { SILHOUETTE };
        painter.draw(art, painter.fitted(art, picture).tinted(tint));
        if is_known {
            painter.name_drawing(art, picture);
        }
    });
}

pub fn paint(mut painter: Painter, session: Res<Session>, navigation: Res<Navigation>) {
    let (id, dialog) = match navigation.dialog {
        Some(Screen::Relic(id)) => (id, Dialog::new(Ui::RibbonBlue, Phrase::Grimoire)),
        Some(Screen::Evolved(id)) => {
            painter.confetti(navigation.age);
            (id, Dialog::new(Ui::RibbonGold, Phrase::NewEvolution))
        }
        _ => return,
    };
    let (content, is_known) = (session.content(), session.game.profile.relics_found.contains(&id));
    painter.dialog(dialog.closed_by(Phrase::Ok), |painter, column| {
        let picture = painter.showcase(column, size::SHOWPIECE - space::WIDE, Hue::Gold);
        let (art, side) = (relic_art(id, content), picture.width() * spring(navigation.age * 2.0));
        if !is_known {
            painter.draw(art, painter.fitted(art, picture).tinted(SILHOUETTE));
            painter.paragraph(column, Topic::EvolutionHint.id(id), Style::BODY);
            column.cut_top(space::LOOSE);
            return;
        }
        painter.icon(art, picture.center(), side);
        painter.paragraph(column, Topic::Relic.id(id), Style::HUGE.coloured(Hue::Gold));
        if let Some(def) = content.relics.evolutions.get(id) {
            let line = column.cut_top(size::TOUCH).middle(size::BUTTON_WIDTH, size::TOUCH);
            painter.icon(relic_art(def.relic, content), line.at(0.15, 0.5), size::TOUCH);
            painter.float_text("+", line.at(0.38, 0.5), Style::TITLE.fixed());
            let mix = content.mixes.get(def.mix).map(|mix| mix.elements).unwrap_or_default();
            pips(painter, line.at(0.72, 0.5), size::ICON, mix);
        }
        painter.paragraph(column, about_relic(id, content, &painter.words), Style::BODY);
        column.cut_top(space::LOOSE);
    });
}
