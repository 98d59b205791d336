//! The controls and gauges round a battle.

mod arena;
mod cards;
mod coins;
mod doors;
mod duel;
mod gauges;
mod placement;
mod relics;
mod spells;
mod status;
mod viewer;
mod waves;

use bevy::prelude::*;

pub use cards::mana_place;
pub use duel::score;

use super::armoury::{self, Changes};
use super::{AddScreen, badges};
use crate::action::Screen;
use crate::assets::{Hue, Ui};
use crate::frame::Paint;
use crate::input::Fingers;
use crate::rules::content::{Feature, TeamId};
use crate::session::{Session, on_page};
use crate::theme::{Control, Cut, Painter, size};
use crate::view::Effects;

pub fn plugin(app: &mut App) {
    app.add_plugins(coins::plugin).add_screen(Screen::Battle, paint).add_systems(
        Update,
        placement::paint_carried.in_set(Paint::Flying).run_if(on_page(Screen::Battle)),
    );
}

fn paint(
    mut painter: Painter,
    session: Res<Session>,
    fingers: Res<Fingers>,
    changes: Res<Changes>,
    effects: Res<Effects>,
) {
    let (Some(battle), painter) = (session.battle(), &mut painter) else { return };
    if let Some(duel) = battle.duel(session.content()) {
        duel::paint(painter, battle, duel, &session, &fingers);
        return viewer::paint(painter, battle, &session, &fingers);
    }
    if let Some(hero) = battle.player().hero {
        arena::paint(painter, battle, hero, &session, &fingers, &effects);
    } else {
        let (layout, content) = (painter.layout.siege, session.content());
        painter.target(layout.field.rect, Control::Field);
        placement::paint_preview(painter, battle, TeamId::Player, content, &fingers);
        waves::paint(painter, battle, content);
        gauges::paint(painter, battle, content);
        relics::paint(painter, battle, &effects, content);
        cards::paint_slow_time(painter, &session);
        painter.panel(Ui::Deck, layout.deck);
        if layout.spells.height() > 0.0 {
            painter.panel(
                Ui::Band,
                Rect::new(
                    layout.deck.min.x,
                    layout.spells.min.y,
                    layout.deck.max.x,
                    layout.spells.max.y,
                ),
            );
            spells::paint_band(painter, layout.spells, battle, content);
        } else {
            painter.fill({ layout.deck }.cut_top(size::RIM), Hue::Gold);
        }
        if battle.has(Feature::Cards, content) {
            cards::paint_hand(painter, battle, TeamId::Player, content, &fingers);
        }
        if battle.player().guns.is_some() {
            let wanted = badges::wanted_in(battle, content);
            armoury::paint(painter, layout.armoury, &session, &fingers, &changes, wanted);
            let preview = armoury::previewed(&painter.canvas, &session, &fingers);
            badges::meters(
                painter,
                gauges::meter_strip(layout.field),
                wanted,
                preview.as_ref(),
                &session,
            );
        }
    }
    if session.is_watching() || battle.outcome.is_some() {
        painter.canvas.targets.clear();
    }
    status::paint(painter, battle, &session);
    viewer::paint(painter, battle, &session, &fingers);
}
