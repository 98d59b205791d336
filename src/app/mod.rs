//! The game as a Bevy app: its plugins, and what ties it to a window.

pub mod battery;
mod engine;
mod host;
#[cfg(not(target_arch = "wasm32"))]
mod native;
pub mod recovery;

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::winit::WinitSettings;

pub use engine::add_engine;
#[cfg(not(target_arch = "wasm32"))]
pub use native::{run_on_phone, windowed};

use crate::action::Screen;
use crate::assets::text::Translator;
use crate::frame::{self, Frame};
use crate::platform::Platform;
use crate::rules::battle::Opponent;
use crate::rules::content::Feature;
use crate::rules::save::Toggle;
use crate::session::{self, Navigation, Session};
use crate::theme::{self, Atlas, Bands, Duellists, Layout, Words};
use crate::{input, screens, view};

/// The whole game, short of a window, a renderer and sound, which a test leaves out.
pub fn add_game(app: &mut App, session: Session, atlas: Atlas, platform: Platform) {
    let mut navigation = Navigation::default();
    // A battle that was left running comes back paused.
    if !session.is_watching() && session.battle().is_some_and(|battle| battle.tick > 0) {
        navigation.pause(&session);
    }
    app.insert_resource(atlas)
        .insert_resource(words(&session))
        .insert_resource(navigation)
        .insert_resource(session)
        .insert_resource(platform)
        .add_plugins((
            frame::plugin,
            session::plugin,
            theme::plugin,
            input::plugin,
            input::script::plugin,
            view::plugin,
            screens::plugin,
            host::plugin,
        ))
        .init_resource::<WinitSettings>()
        .add_systems(Startup, measure)
        .add_systems(Update, (measure, translate, keep_awake).in_set(Frame::Measure))
        .add_systems(Last, battery::choose_frame_rate);
}

/// The game with its engine and renderer, but no sound.
pub fn add_drawn_game(app: &mut App, session: Session, platform: Platform, window: Option<Window>) {
    let atlas = Atlas::new(&session.catalog);
    let pages = view::first_pages(&session, &atlas);
    add_engine(app, window, |app| theme::render::start_loading(app, &pages));
    add_game(app, session, atlas, platform);
    app.add_plugins((theme::render::plugin, recovery::plugin));
}

fn words(session: &Session) -> Words {
    Words(
        Translator::new(session.language(), &session.catalog.files)
            .expect("the catalog has read its translations"),
    )
}

fn translate(session: Res<Session>, mut current: ResMut<Words>) {
    if current.language != session.language() {
        *current = words(&session);
    }
}

/// The marker, here and below, keeps a system on the main thread, the only one that iOS answers.
fn measure(
    _: NonSendMarker,
    window: Single<&Window>,
    session: Res<Session>,
    platform: Res<Platform>,
    mut layout: ResMut<Layout>,
) {
    let has =
        |feature| session.battle().is_some_and(|battle| battle.has(feature, session.content()));
    let modes = &session.content().modes;
    let bands = Bands {
        spells: has(Feature::Ray),
        cards: has(Feature::Cards)
            && session.battle().is_some_and(|battle| battle.player().hand.is_some()),
        duel: session.battle().and_then(|battle| battle.plan.opponent()).map(|opponent| {
            let is_shared = opponent == Opponent::Friend && !session.is_watching();
            if is_shared { Duellists::Two } else { Duellists::One }
        }),
        left_handed: session.is_on(Toggle::LeftHanded),
        field: session
            .battle()
            .map_or(modes.field_of(&modes.campaign), |battle| &battle.field)
            .size,
    };
    *layout = Layout::new(&window, platform.safe_area.insets(), bands, session.settings.text_size);
}

fn keep_awake(
    _: NonSendMarker,
    session: Res<Session>,
    navigation: Res<Navigation>,
    platform: Res<Platform>,
    mut awake: Local<bool>,
) {
    let fighting = navigation.top() == Screen::Battle && !session.pace.suspended;
    if std::mem::replace(&mut *awake, fighting) != fighting {
        platform.host.keep_awake(fighting);
    }
}
