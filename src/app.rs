//! The game as a Bevy app: its plugins, and what ties it to a window.

use std::sync::Arc;
use std::time::{Duration, Instant};

use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy};
use bevy::render::settings::{WgpuFeatures, WgpuSettings};
use bevy::window::{MonitorSelection, WindowMode};
use bevy::winit::{UpdateMode, WinitSettings};

use crate::action::Screen;
use crate::assets::Catalog;
use crate::assets::text::Translator;
use crate::frame::{self, Frame};
use crate::input::{self, Fingers};
use crate::platform::{Platform, journal, kira};
use crate::rules::content::Feature;
use crate::rules::save::Toggle;
use crate::session::{self, Navigation, Session, Writing};
use crate::theme::{self, Atlas, Bands, Layout, Words};
use crate::{screens, view};

/// A menu that nobody has touched for this long stops animating smoothly.
const DOZE_AFTER_SECONDS: f32 = 6.0;
const DOZING_FRAME: Duration = Duration::from_millis(200);
/// Not endless: Bevy would then keep its last, expired deadline, and spin.
const SUSPENDED_FRAME: Duration = Duration::from_secs(3600);
const BATTERY_SAVER_FRAME: Duration = Duration::from_micros(33_333);

/// The whole game, short of a window, a renderer and sound, which a test leaves out.
pub fn add_game(app: &mut App, session: Session, platform: Platform) {
    let mut navigation = Navigation::default();
    // A battle that was left running comes back paused.
    if !session.is_watching() && session.battle().is_some_and(|battle| battle.tick > 0) {
        navigation.pause(&session);
    }
    app.insert_resource(Atlas::new(session.catalog.clone()))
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
        ))
        .add_systems(Update, measure.in_set(Frame::Measure))
        // A new battle can bring new bands, and a setting a new language, in the frame that is about to be painted.
        .add_systems(Update, (measure, translate, keep_awake).after(Frame::Play).before(Frame::React));
}

pub fn windowed(session: Session, platform: Platform, window: Window) -> App {
    let mut app = App::new();
    let sprites = theme::sprites::plugin();
    add_engine(&mut app, window);
    add_game(&mut app, session, platform);
    app.add_plugins((sprites, kira::plugin))
        .insert_resource(RenderErrorHandler(save_and_quit))
        .add_systems(Last, save_battery);
    app
}

/// Bevy itself, as the game and the benchmark's baseline both use it.
pub fn add_engine(app: &mut App, window: Window) {
    // With this feature Bevy compiles a compute shader even for 2D, which aborts the launch on some phones.
    let gpu = WgpuSettings { disabled_features: Some(WgpuFeatures::INDIRECT_FIRST_INSTANCE), ..default() };
    app.add_plugins(
        DefaultPlugins
            .build()
            // Drawing a frame behind would put a dragged gun a frame behind its finger.
            .disable::<bevy::render::pipelined_rendering::PipelinedRenderingPlugin>()
            .set(WindowPlugin { primary_window: Some(window), ..default() })
            .set(RenderPlugin { render_creation: gpu.into(), ..default() })
            .set(LogPlugin {
                custom_layer: journal::layer,
                filter: format!("{},symphonia=warn", bevy::log::DEFAULT_FILTER),
                ..default()
            }),
    );
}

/// Runs the game full screen on a phone, until the system ends it.
pub fn run_on_phone(platform: Platform) {
    journal::open(platform.store.clone());
    let catalog = Arc::new(Catalog::load(None).expect("the built-in content passes its tests"));
    let window = Window {
        // Exclusive fullscreen panics on iOS.
        mode: WindowMode::BorderlessFullscreen(MonitorSelection::Primary),
        resizable: false,
        prefers_status_bar_hidden: true,
        prefers_home_indicator_hidden: true,
        ..default()
    };
    windowed(Session::open(catalog, &platform, Writing::InBackground), platform, window).run();
}

/// No frame runs after a render error, so the game and the log are saved here.
fn save_and_quit(error: &RenderError, world: &mut World, _: &mut World) -> RenderErrorPolicy {
    error!("quitting on a render error ({:?}): {}", error.ty, error.description);
    world.resource_mut::<Session>().save_now();
    world.write_message(AppExit::error());
    RenderErrorPolicy::StopRendering
}

fn words(session: &Session) -> Words {
    Words(Translator::new(session.language(), &session.catalog.files).expect("the catalog has read its translations"))
}

fn translate(session: Res<Session>, mut current: ResMut<Words>) {
    if current.language != session.language() {
        *current = words(&session);
    }
}

fn measure(window: Single<&Window>, session: Res<Session>, platform: Res<Platform>, mut layout: ResMut<Layout>) {
    let has = |feature| session.battle().is_some_and(|battle| battle.has(feature, session.content()));
    let bands =
        Bands { spells: has(Feature::Ray), cards: has(Feature::Cards), left_handed: session.is_on(Toggle::LeftHanded) };
    *layout = Layout::new(window.size(), platform.safe_area.insets(), bands);
}

fn keep_awake(session: Res<Session>, navigation: Res<Navigation>, platform: Res<Platform>, mut awake: Local<bool>) {
    let fighting = navigation.top() == Screen::Battle && !session.suspended;
    if std::mem::replace(&mut *awake, fighting) != fighting {
        platform.host.keep_awake(fighting);
    }
}

fn save_battery(
    session: Res<Session>,
    navigation: Res<Navigation>,
    fingers: Res<Fingers>,
    script: Option<Res<input::script::Script>>,
    mut winit: ResMut<WinitSettings>,
    mut last_frame: Local<Option<Instant>>,
) {
    let dozing = navigation.top() != Screen::Battle && fingers.idle_seconds.min(navigation.age) > DOZE_AFTER_SECONDS;
    let mode = match () {
        () if script.is_some() => UpdateMode::Continuous,
        () if session.suspended => UpdateMode::reactive_low_power(SUSPENDED_FRAME),
        () if dozing => UpdateMode::reactive_low_power(DOZING_FRAME),
        () => UpdateMode::Continuous,
    };
    (winit.focused_mode, winit.unfocused_mode) = (mode, mode);
    // Winit's reactive mode is no cap, since every touch wakes it.
    if let Some(last) = last_frame.filter(|_| session.is_on(Toggle::BatterySaver)) {
        std::thread::sleep(BATTERY_SAVER_FRAME.saturating_sub(last.elapsed()));
    }
    *last_frame = Some(Instant::now());
}
