//! A frame's time and the memory used, in a heavy battle and in a bare app with as many sprites.

use std::time::Duration;

use bevy::camera::CompositingSpace;
use bevy::camera::visibility::{NoAutoAabb, NoFrustumCulling};
use bevy::core_pipeline::CorePipelinePlugin;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use bevy::sprite::SpritePlugin;
use bevy::sprite_render::SpriteRenderPlugin;
use bevy::time::TimeUpdateStrategy;
use serde::{Deserialize, Serialize};

use super::meter::{Meter, peak_megabytes};
use super::{finish, game};
use crate::app::add_engine;
use crate::cli::Failure;
use crate::cli::play::{PHONE_SIZE, window};
use crate::session::{Session, Urgency, Watched};
use crate::theme::Canvas;

const WARM_UP_FRAMES: usize = 120;
const TIMED_FRAMES: usize = 600;
const AUTOSAVE_FRAMES: usize = 180;
const BOSS_FRAME: usize = WARM_UP_FRAMES + TIMED_FRAMES / 2;
const FRAME: Duration = Duration::from_nanos(16_666_667);

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Timing {
    pub sprites: usize,
    pub median_ms: f64,
    pub slow_ms: f64,
    pub peak_mb: f64,
}

pub fn heavy_battle() -> Result<App, Failure> {
    let mut app = game(PHONE_SIZE, |session| {
        session.watched = Some(Watched::benchmark(session.content(), None));
        // Its font is the largest.
        session.locale.forced = "ja".parse().ok();
    })?;
    app.add_systems(PostUpdate, (autosave, send_boss));
    Ok(app)
}

fn send_boss(mut session: ResMut<Session>, mut frame: Local<usize>) {
    *frame += 1;
    let Session { watched, catalog, .. } = &mut *session;
    if let (BOSS_FRAME, Some(Watched::Benchmark { crowd, .. })) = (*frame, watched) {
        crowd.send_boss(&catalog.content);
    }
}

/// What is watched is never saved, so its battle is copied to where an autosave finds it.
fn autosave(mut session: ResMut<Session>, mut frame: Local<usize>) {
    *frame += 1;
    let due = session.battle().filter(|_| frame.is_multiple_of(AUTOSAVE_FRAMES)).cloned();
    if let Some((battle, fight)) = due.zip(session.game.fight.as_mut()) {
        fight.battle = battle;
        session.saver.note_change(Urgency::AtOnce);
    }
}

/// The same engine, moving this many plain sprites of one small texture. Like the game's quads,
/// they are neither culled, bounded nor multisampled.
pub fn baseline(sprites: usize) -> App {
    let mut app = App::new();
    add_engine(&mut app, Some(window(PHONE_SIZE, Some(1.0))), |_| ());
    app.add_plugins((
        TransformPlugin,
        CorePipelinePlugin,
        SpritePlugin,
        SpriteRenderPlugin,
        OneThread,
    ));
    let plain = (Msaa::Off, Tonemapping::None, DebandDither::Disabled, CompositingSpace::Srgb);
    app.world_mut().spawn((Camera2d, plain));
    let sprite = Sprite::from_color(Color::srgba(1.0, 0.5, 0.2, 0.8), Vec2::splat(20.0));
    let sprite = (sprite, NoFrustumCulling, NoAutoAabb);
    let nth_sprite = |index| (sprite.clone(), Transform::from_xyz(0.0, 0.0, index as f32 * 0.01));
    app.world_mut().spawn_batch((0..sprites).map(nth_sprite));
    app.add_systems(Update, sway);
    app
}

/// Runs every system on the main thread, which nearly halves the baseline's frame. It does not help
/// the game's.
struct OneThread;

impl Plugin for OneThread {
    fn build(&self, _: &mut App) {}

    /// By now every plugin has made its schedules.
    fn cleanup(&self, app: &mut App) {
        for app in app.sub_apps_mut().iter_mut() {
            for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
                schedule.set_executor(SingleThreadedExecutor::new());
            }
        }
    }
}

fn sway(mut sprites: Query<&mut Transform, With<Sprite>>, time: Res<Time>) {
    for mut transform in &mut sprites {
        let z = transform.translation.z;
        transform.translation =
            Vec3::new((time.elapsed_secs() + z * 31.0).sin() * 180.0, (z * 97.0).cos() * 400.0, z);
    }
}

pub fn timed(mut app: App) -> App {
    let (mut frame, mut meter, mut readings, mut sprites) = (0, None, Vec::new(), 0);
    let read_meter = move |canvas: Option<Res<Canvas>>| {
        frame += 1;
        if frame >= WARM_UP_FRAMES {
            readings.push(meter.get_or_insert_with(Meter::new).milliseconds());
            sprites += canvas.map_or(0, |canvas| canvas.quads.len());
        }
        if readings.len() > TIMED_FRAMES {
            let mut times: Vec<f64> = readings.windows(2).map(|pair| pair[1] - pair[0]).collect();
            times.sort_by(f64::total_cmp);
            let (median_ms, slow_ms) = (times[TIMED_FRAMES / 2], times[TIMED_FRAMES * 99 / 100]);
            finish(&Timing {
                sprites: sprites / readings.len(),
                median_ms,
                slow_ms,
                peak_mb: peak_megabytes(),
            });
        }
    };
    app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME)).add_systems(First, read_meter);
    app
}
