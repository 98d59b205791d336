//! The poster that the pages of Endless, the Daily and the Arena share.

use bevy::prelude::*;

use crate::assets::{Art, Folder, Hue, Icon, Phrase, Ui};
use crate::rules::battle::Plan;
use crate::rules::content::Id;
use crate::rules::game::GameCommand;
use crate::session::Session;
use crate::theme::{Button, Cut, Painter, Style, size, space};
use crate::view::portrait;

const PARADE_HEIGHT: f32 = 190.0;
const START_WIDTH: f32 = 250.0;

/// What a mode's page shows.
pub struct Poster {
    pub plan: Plan,
    pub start: GameCommand,
    pub emblem: Option<Icon>,
    pub foes: Vec<Id>,
    pub about: Option<Phrase>,
    pub best: String,
    /// Under the one that starts the mode.
    pub other_run: Option<Button>,
}

/// The picture has the room that the rest leaves: above it, or beside it in a wide window.
pub fn paint_poster(
    painter: &mut Painter,
    mut body: Rect,
    poster: Poster,
    session: &Session,
    choices: impl Fn(&mut Painter, &mut Rect),
) {
    let label = if session.game.parked_run(poster.plan).is_some() {
        Phrase::Continue
    } else {
        Phrase::Play
    };
    let details = |painter: &mut Painter, column: &mut Rect| {
        choices(painter, column);
        if let Some(about) = poster.about {
            column.cut_top(space::USUAL);
            painter.paragraph(column, about, Style::BODY);
        }
        column.cut_top(space::USUAL);
        let best = painter.tile(Ui::Row, column.cut_top(size::TOP_BAR));
        painter.say(format!("{} {}", Icon::Trophy.letter(), poster.best), best, Style::HEADING);
        let start =
            column.cut_top(size::MAIN_BUTTON + space::USUAL).middle(START_WIDTH, size::MAIN_BUTTON);
        painter.button(start, Button::main(poster.start).icon(Icon::Play).label(label));
        painter.buttons(column, poster.other_run.as_slice());
    };
    let [left, right] = painter.halves(body);
    let width = if painter.layout.is_wide { right.width() } else { body.width() };
    let height = painter.measure(width, details).min(body.height());
    let (words, picture) = match painter.layout.is_wide {
        true => (right.middle(width, height), left),
        false => (body.cut_bottom(height), body),
    };
    if picture.height() >= size::TOUCH {
        parade(painter, picture, &poster);
    }
    painter.scroll(words, details);
}

/// A few of the mode's foes, side by side under turning rays.
fn parade(painter: &mut Painter, mut room: Rect, poster: &Poster) {
    if let Some(emblem) = poster.emblem.filter(|_| room.height() > PARADE_HEIGHT) {
        let place = room.cut_top(room.height() * 0.35);
        painter.icon(emblem, place.center(), place.height().min(size::EMBLEM));
    }
    painter.rays(room.center(), room.width() * 1.2, Hue::Mana.alpha(0.5));
    let line = room.middle(room.width() - size::MARK, room.height().min(PARADE_HEIGHT));
    for (place, kind) in poster.foes.iter().enumerate() {
        let cell = line.column(poster.foes.len(), place).shrunk(-space::TIGHT, space::TIGHT);
        portrait(painter, Art::new(Folder::Unit, *kind), cell, LinearRgba::WHITE);
    }
}
