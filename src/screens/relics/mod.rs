//! Relics on screen: the offer of three, the list of those held, and each one's page.

mod offer;
mod page;

use bevy::prelude::*;

pub use offer::paint_offer;
pub use page::tile;

use super::AddScreen;
use super::facts::about_relic;
use crate::action::Screen;
use crate::assets::{Art, Folder, Hue, Icon, Phrase, Topic, Ui};
use crate::rules::content::{Content, Id};
use crate::rules::game::{Bearer, Holding};
use crate::session::{Navigation, Session};
use crate::theme::{Cut, Dialog, Painter, Row, Style, size, space, throb};

pub fn plugin(app: &mut App) {
    let any = Id::of("");
    app.add_screen(Screen::RelicOffer(Bearer::Battle), offer::paint)
        .add_screen(Screen::Relics(Bearer::Battle), paint_held)
        .add_screen(Screen::Relic(any), page::paint)
        .add_screen(Screen::Evolved(any), page::paint);
}

/// Of a relic or an evolution.
pub fn relic_art(id: Id, content: &Content) -> Art {
    let is_evolution = content.relics.evolutions.contains(id);
    Art::new(if is_evolution { Folder::Evolution } else { Folder::Relic }, id)
}

/// A replay's battle is not the game's.
fn holding(bearer: Bearer, session: &Session) -> Holding {
    match (bearer, session.battle()) {
        (Bearer::Battle, Some(battle)) => battle.into(),
        _ => session.game.holding(bearer, session.content()),
    }
}

fn paint_held(mut painter: Painter, session: Res<Session>, navigation: Res<Navigation>) {
    let Some(Screen::Relics(bearer)) = navigation.dialog else { return };
    let (content, holding) = (session.content(), holding(bearer, &session));
    let dialog = Dialog::new(Ui::RibbonBlue, Phrase::Relics).closed_by(Phrase::Ok);
    painter.dialog(dialog, |painter, column| {
        let rows = holding.with_evolutions(content).map(|id| {
            Row::new(relic_art(id, content), Topic::Relic.id(id)).note(about_relic(
                id,
                content,
                &painter.words,
            ))
        });
        let rows = Vec::from_iter(rows);
        painter.rows(column, rows);
    });
}

/// One line of a page: the relics held, which opens their list, or the call to take another.
pub fn strip(painter: &mut Painter, column: &mut Rect, bearer: Bearer, session: &Session) {
    let (content, holding) = (session.content(), holding(bearer, session));
    let is_owed = holding.relics.owed(content) > 0;
    if !is_owed && holding.relics.held.is_empty() {
        return;
    }
    let rect = column.cut_top(size::TOP_BAR);
    let screen = if is_owed { Screen::RelicOffer(bearer) } else { Screen::Relics(bearer) };
    painter.pressable(rect, screen, |painter| {
        if is_owed {
            let glow = Hue::Gold.alpha(0.6 + 0.4 * throb(painter.seconds(), 0.8));
            painter.tinted_panel(Ui::GlowFrame, rect.inflate(space::HAIR), glow);
        }
        let mut face = painter.tile(if is_owed { Ui::ButtonGold } else { Ui::Row }, rect);
        if is_owed {
            painter.fit(Icon::Relic, face.cut_left(face.height()));
            painter.say(Phrase::ChooseRelic, face, Style::HEADING);
            return painter.alert_on(rect);
        }
        line_of(painter, face, &Vec::from_iter(holding.with_evolutions(content)), content);
    });
}

/// From the left, overlapping if they must.
pub fn line_of(painter: &mut Painter, rect: Rect, relics: &[Id], content: &Content) {
    let side = rect.height();
    let step = (side + space::TIGHT).min((rect.width() - side) / relics.len().max(2) as f32);
    for (place, relic) in relics.iter().enumerate() {
        let centre = rect.at(0.0, 0.5) + Vec2::X * (side / 2.0 + step * place as f32);
        painter.icon(relic_art(*relic, content), centre, side);
    }
}
