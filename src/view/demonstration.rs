//! The small live fight on a card's page.

use bevy::prelude::*;

use super::effects::Effects;
use super::{Scene, paint_fight};
use crate::action::Screen;
use crate::assets::{Hue, Ui};
use crate::bot::showing::{STAGE, Showing};
use crate::frame::Frame;
use crate::session::{Navigation, Pace, Session};
use crate::theme::{Ambience, Cut, Ground, Painter};

const LAWN: LinearRgba = LinearRgba::rgb(0.2, 0.4, 0.12);

pub fn plugin(app: &mut App) {
    app.init_resource::<Demonstration>().add_systems(Update, run.in_set(Frame::React));
}

#[derive(Resource, Default)]
pub struct Demonstration {
    showing: Option<Showing>,
    effects: Effects,
    pace: Pace,
}

fn run(
    mut demonstration: ResMut<Demonstration>,
    session: Res<Session>,
    navigation: Res<Navigation>,
    ambience: Res<Ambience>,
    time: Res<Time>,
) {
    let (Demonstration { showing, effects, pace }, content) =
        (&mut *demonstration, session.content());
    let Some(Screen::Card(card)) = navigation.dialog else { return *showing = None };
    showing.take_if(|it| it.card != card || it.is_over());
    let showing = showing.get_or_insert_with(|| {
        (*effects, *pace) = default();
        Showing::new(card, content)
    });
    // It comes to rest with the menu, so that a page left open can doze.
    pace.pass(time.delta_secs() * ambience.pace);
    while pace.takes_tick(&showing.battle) {
        showing.step(content);
    }
    effects.age(Some(&showing.battle), pace, pace.delta);
    for event in std::mem::take(&mut showing.battle.events).drain() {
        effects.show(event, &showing.battle, &session);
    }
    effects.keep_zones_alive(&showing.battle, pace.delta, &session);
}

impl Demonstration {
    /// Cuts the height that it needs off the top.
    pub fn paint(&self, painter: &mut Painter, column: &mut Rect, session: &Session) {
        let (size, corner) = ((STAGE.max - STAGE.min).as_vec2(), STAGE.min.as_vec2());
        let unit = column.width() / size.x;
        let rect = column.cut_top((size.y * unit).round());
        let Some(Showing { battle, .. }) =
            self.showing.as_ref().filter(|_| painter.is_in_sight(rect))
        else {
            return;
        };
        let origin = Vec2::new(rect.min.x - corner.x * unit, rect.max.y + corner.y * unit);
        let far = origin + battle.field.size.as_vec2() * Vec2::new(unit, -unit);
        let scene = Scene {
            session,
            battle,
            content: session.content(),
            looks: &session.catalog.looks,
            effects: &self.effects,
            pace: &self.pace,
            ground: Ground { rect: Rect::from_corners(origin, far), unit },
        };
        painter.tinted_panel(Ui::Rounded, rect, Hue::Ink);
        painter.tinted_panel(Ui::Rounded, rect.inflate(-2.0), LAWN);
        painter.clipped(rect.inflate(-2.0), |painter| paint_fight(painter, scene, &mut Vec::new()));
    }
}
