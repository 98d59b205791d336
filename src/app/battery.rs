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
/// A little under a sixtieth, so that a screen of about 60 Hz never misses a frame for it.
const USUAL_FRAME: Duration = Duration::from_micros(16_600);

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
    ambience.pace =
        f32::inverse_lerp(SETTLING_SECONDS.end, SETTLING_SECONDS.start, left_alone).clamp(0.0, 1.0);
    let mode = if session.pace.suspended && !scripted {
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
    shortest_frame: Option<Duration>,
    due: Option<Instant>,
}

/// `None` lets frames come as fast as the screen takes them.
pub fn shortest_frame(session: &Session) -> Option<Duration> {
    if session.is_on(Toggle::BatterySaver) {
        Some(BATTERY_SAVER_FRAME)
    } else {
        (!session.is_on(Toggle::HighFrameRate)).then_some(USUAL_FRAME)
    }
}

/// Winit's reactive mode is no cap, since every touch wakes it.
pub fn frame_cap(app: &mut App) {
    let read_setting = |session: Extract<Res<Session>>, mut cap: ResMut<FrameCap>| {
        cap.shortest_frame = shortest_frame(&session);
    };
    app.sub_app_mut(RenderApp)
        .init_resource::<FrameCap>()
        .add_systems(ExtractSchedule, read_setting)
        // Once the frame is on its way to the screen, so that the wait does not delay it.
        .add_systems(Render, wait_for_next_frame.in_set(RenderSystems::Cleanup));
}

fn wait_for_next_frame(mut cap: ResMut<FrameCap>) {
    std::thread::sleep(cap.wait(Instant::now()));
}

impl FrameCap {
    /// From the end of one frame to the start of the next.
    fn wait(&mut self, now: Instant) -> Duration {
        let frame = self.shortest_frame.unwrap_or_default();
        // A late frame is made up for by the next, but a long stall is not.
        let next_frame = self.due.filter(|due| now < *due + frame).unwrap_or(now);
        self.due = Some(next_frame + frame);
        next_frame.saturating_duration_since(now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// On a screen that shows each frame at its next refresh, for frames that take 2 ms to make.
    fn frames_a_second(shortest_frame: Option<Duration>, hertz: f64) -> f64 {
        let (mut cap, start) = (FrameCap { shortest_frame, due: None }, Instant::now());
        let mut seconds: f64 = 0.0;
        for _ in 0..6000 {
            seconds = ((seconds + 0.002) * hertz).ceil() / hertz;
            seconds += cap.wait(start + Duration::from_secs_f64(seconds)).as_secs_f64();
        }
        (6000.0 / seconds).round()
    }

    #[test]
    fn a_fast_screen_gets_60_frames_a_second_or_30_or_all() {
        for hertz in [60.0, 90.0, 120.0, 144.0] {
            let caps = [Some(USUAL_FRAME), Some(BATTERY_SAVER_FRAME), None];
            assert_eq!(caps.map(|cap| frames_a_second(cap, hertz)), [60.0, 30.0, hertz]);
        }
    }
}
