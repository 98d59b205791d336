//! Draws the battle and plays its sounds, from its state and its events. It changes nothing in the
//! game.

mod arena;
mod attacks;
mod blows;
mod boss_death;
mod demonstration;
mod duel;
mod effects;
mod figures;
mod flashes;
mod fort;
mod ground;
mod hits;
mod landing;
mod marks;
mod moments;
mod motion;
mod numbers;
mod pages;
mod particles;
mod reactions;
mod ruin;
mod shaft;
mod sounds;
mod terrain;
mod timed;
mod units;
mod voices;
mod warnings;

use bevy::math::DVec2;
use bevy::prelude::*;

pub use demonstration::Demonstration;
pub use motion::portrait;
pub use pages::first_pages;
pub use sounds::{BOX_SHAKES_SECONDS, STAR_SECONDS, WHEEL_TURNS_SECONDS, wheel_progress};

use crate::action::Screen;
use crate::assets::looks::Looks;
use crate::frame::{Frame, Paint};
use crate::rules::battle::{Battle, Guns, Unit};
use crate::rules::content::{Content, TeamId, UnitDef};
use crate::rules::save::Toggle;
use crate::session::{Pace, Session, on_page};
use crate::theme::{Ground, Layout, PaintTransform, Painter};
pub use effects::Effects;

/// From the mage's centre to the tip of his staff, in u.
const STAFF: f64 = 1.2;

pub fn plugin(app: &mut App) {
    app.init_resource::<Effects>()
        .add_plugins((sounds::plugin, pages::plugin, demonstration::plugin))
        .add_systems(Update, (effects::age, reactions::react).chain().in_set(Frame::React))
        .add_systems(Update, paint.in_set(Paint::Field).run_if(on_page(Screen::Battle)));
}

/// The battle as it is drawn in this frame.
#[derive(Clone, Copy)]
struct Scene<'a> {
    session: &'a Session,
    battle: &'a Battle,
    content: &'a Content,
    looks: &'a Looks,
    effects: &'a Effects,
    pace: &'a Pace,
    ground: Ground,
}

/// Beams, blasts and clouds lie behind the figures, so that whoever they hit stays in sight.
#[derive(Clone, Copy, PartialEq)]
enum DrawOrder {
    BehindFigures,
    OverFigures,
}

impl Scene<'_> {
    fn guns(&self) -> Option<&Guns> {
        self.battle.player().guns.as_ref()
    }

    /// From its drawing's units to dp. An elite is larger than its kind.
    fn scale_of(&self, unit: &Unit, def: &UnitDef) -> f32 {
        self.ground.unit / self.looks.figure(unit.kind).density * (unit.radius / def.radius) as f32
    }

    /// On screen, between its last two ticks.
    fn place_of(&self, unit: &Unit) -> Vec2 {
        self.ground.to_screen(unit.at - self.pace.stride(unit) * self.pace.lag())
    }
}

/// Where the player's mage stands, or would.
fn mage_at(battle: &Battle) -> DVec2 {
    battle.player().caster.map_or(battle.mount(TeamId::Player, None), |caster| caster.at)
}

pub fn ground_of(battle: &Battle, layout: &Layout) -> Ground {
    if battle.player().hero.is_some() { layout.arena.room } else { layout.siege.field }
}

fn paint(
    mut painter: Painter,
    session: Res<Session>,
    effects: Res<Effects>,
    mut order: Local<Vec<figures::Standing>>,
) {
    let Some(battle) = session.battle() else { return };
    let ground = ground_of(battle, &painter.layout);
    let scene = Scene {
        session: &session,
        battle,
        content: session.content(),
        looks: &session.catalog.looks,
        effects: &effects,
        pace: &session.pace,
        ground,
    };
    let tremor = Vec2::new((effects.seconds * 71.0).sin(), (effects.seconds * 53.0).cos())
        * effects.shake
        * 0.5
        * ground.unit;
    painter.through(
        PaintTransform::moved(if session.is_on(Toggle::Shake) { tremor } else { Vec2::ZERO }),
        |painter| {
            ground::paint(painter, scene);
            arena::paint_floor(painter, scene);
            paint_fight(painter, scene, &mut order);
            warnings::paint(painter, scene);
            marks::paint_reticle(painter, scene);
            numbers::paint(painter, scene);
        },
    );
}

fn paint_fight(painter: &mut Painter, scene: Scene, order: &mut Vec<figures::Standing>) {
    ground::paint_zones(painter, scene);
    flashes::paint(painter, scene, DrawOrder::BehindFigures);
    particles::paint(painter, scene, DrawOrder::BehindFigures);
    figures::paint(painter, scene, order);
    boss_death::paint(painter, scene);
    attacks::paint(painter, scene);
    flashes::paint(painter, scene, DrawOrder::OverFigures);
    particles::paint(painter, scene, DrawOrder::OverFigures);
}
