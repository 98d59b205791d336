//! Draws no more frames than the moment needs.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::render::{Extract, Render, RenderApp, RenderSystems};
use bevy::winit::{UpdateMode, WinitSettings};

use crate::action::Screen;
use crate::input::Fingers;
use crate::input::script::Script;
use crate::rules::save::Toggle;
use crate::session::{Navigation, Session};
use crate::theme::Ambience;

/// A menu that nobody touches brings its animations to rest over these seconds, and then dozes.
const SETTLING_SECONDS: std::ops::Range<f32> = 6.0..8.0;
const DOZING_FRAME: Duration = Duration::from_millis(400);
/// Not endless: Bevy would then keep its last, expired deadline, and spin.
const SUSPENDED_FRAME: Duration = Duration::from_secs(3600);
const BATTERY_SAVER_FRAME: Duration = Duration::from_micros(33_333);

pub fn choose_frame_rate(
    session: Res<Session>,
    navigation: Res<Navigation>,
    fingers: Res<Fingers>,
    script: Option<Res<Script>>,
    mut ambience: ResMut<Ambience>,
    mut winit: ResMut<WinitSettings>,
) {
    let scripted = script.is_some();
    let busy = scripted || navigation.top() == Screen::Battle;
    let left_alone = if busy { 0.0 } else { fingers.idle_seconds.min(navigation.age) };
    ambience.pace = f32::inverse_lerp(SETTLING_SECONDS.end, SETTLING_SECONDS.start, left_alone).clamp(0.0, 1.0);
    let mode = if session.suspended && !scripted {
        UpdateMode::reactive_low_power(SUSPENDED_FRAME)
    } else if ambience.pace == 0.0 {
        UpdateMode::reactive_low_power(DOZING_FRAME)
    } else {
        UpdateMode::Continuous
    };
    (winit.focused_mode, winit.unfocused_mode) = (mode, mode);
}

#[derive(Resource, Default)]
struct FrameCap {
    is_on: bool,
    due: Option<Instant>,
}

/// The battery saver. Winit's reactive mode is no cap, since every touch wakes it.
pub fn frame_cap(app: &mut App) {
    let read_setting = |session: Extract<Res<Session>>, mut cap: ResMut<FrameCap>| {
        cap.is_on = session.is_on(Toggle::BatterySaver);
    };
    app.sub_app_mut(RenderApp)
        .init_resource::<FrameCap>()
        .add_systems(ExtractSchedule, read_setting)
        // Once the frame is on its way to the screen, so that the wait does not delay it.
        .add_systems(Render, wait_for_next_frame.in_set(RenderSystems::Cleanup));
}

fn wait_for_next_frame(mut cap: ResMut<FrameCap>) {
    let now = Instant::now();
    // A late frame is made up for by the next, but a long stall is not.
    let next_frame = cap.due.filter(|due| now < *due + BATTERY_SAVER_FRAME).unwrap_or(now);
    cap.due = cap.is_on.then_some(next_frame + BATTERY_SAVER_FRAME);
    std::thread::sleep(next_frame.saturating_duration_since(now));
}
