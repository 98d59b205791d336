//! The measurements, each of which opens a window and prints one line of JSON.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::mpsc::channel;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{AppLifecycle, WindowEvent};
use serde::{Deserialize, Serialize};

use super::meter::{Meter, megabytes};
use crate::action::{Action, Screen};
use crate::assets::Catalog;
use crate::bot::{Bot, Skill};
use crate::cli::Failure;
use crate::cli::play::{PHONE_SIZE, window};
use crate::platform::{desktop, lock};
use crate::rules::battle::Plan;
use crate::rules::game::Game;
use crate::rules::save::Toggle;
use crate::session::{Session, Show, Writing};
use crate::theme::Canvas;

const WARM_UP_FRAMES: usize = 120;
const TIMED_FRAMES: usize = 600;
const AUTOSAVE_FRAMES: usize = 180;
const FRAME: Duration = Duration::from_nanos(16_666_667);

#[derive(Debug, Serialize, Deserialize)]
pub enum Part {
    Game,
    Baseline { sprites: usize },
    Idle,
    Hour,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Frames {
    pub sprites: usize,
    pub median_ms: f64,
    pub slow_ms: f64,
    pub start_ms: f64,
    pub peak_mb: f64,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Idling {
    /// At 60 frames a second.
    pub battle_ms_a_second: f64,
    pub saver_frames_a_second: f64,
    pub menu_ms_a_second: f64,
    pub background_ms_a_second: f64,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Hour {
    minute: u32,
    megabytes: f64,
    entities: usize,
    images: usize,
}

pub fn measure(part: &str) -> Result<(), Failure> {
    let launched = Instant::now();
    let mut app = match serde_json::from_str(part).map_err(|error| Failure::BadInput(format!("--part: {error}")))? {
        Part::Game => time_frames(heavy_battle(game()?), launched),
        Part::Baseline { sprites } => time_frames(baseline(sprites), launched),
        Part::Idle => idle(game()?),
        Part::Hour => hour(game()?),
    };
    app.run();
    Ok(())
}

fn folder() -> std::path::PathBuf {
    std::env::temp_dir().join(format!("fusehold-bench-{}", std::process::id()))
}

fn finish(result: &impl Serialize) -> ! {
    println!("{}", serde_json::to_string(result).unwrap_or_default());
    std::fs::remove_dir_all(folder()).ok();
    std::process::exit(0)
}

fn game() -> Result<App, Failure> {
    let (platform, catalog) = (desktop::platform(Some(folder()), default()), Catalog::load(None)?);
    let mut session = Session::open(Arc::new(catalog), &platform, Writing::InBackground);
    session.game = Game::jumped_to(Plan::Stage(47), 1, session.content());
    session.bot = Some(Bot::new(Skill::Skilled, 1));
    Ok(crate::app::windowed(session, platform, window(PHONE_SIZE, Some(1.0))))
}

fn heavy_battle(mut app: App) -> App {
    let mut session = app.world_mut().resource_mut::<Session>();
    session.show = Some(Show::benchmark(session.content(), None));
    // A show is never saved, so its battle is copied to where an autosave finds it.
    app.add_systems(PostUpdate, |mut session: ResMut<Session>, mut frame: Local<usize>| {
        *frame += 1;
        let due = session.battle().filter(|_| frame.is_multiple_of(AUTOSAVE_FRAMES)).cloned();
        if let Some((battle, fight)) = due.zip(session.game.fight.as_mut()) {
            fight.battle = battle;
            session.start_save();
        }
    });
    app
}

/// The same engine, moving this many plain sprites of one small texture.
fn baseline(sprites: usize) -> App {
    let mut app = App::new();
    crate::app::add_engine(&mut app, window(PHONE_SIZE, Some(1.0)));
    app.add_systems(
        Startup,
        (crate::theme::sprites::spawn_camera, move |mut commands: Commands| {
            let sprite = |index| {
                (
                    Sprite::from_color(Color::srgba(1.0, 0.5, 0.2, 0.8), Vec2::splat(20.0)),
                    Transform::from_xyz(0.0, 0.0, index as f32 * 0.01),
                )
            };
            commands.spawn_batch((0..sprites).map(sprite));
        }),
    )
    .add_systems(Update, |mut sprites: Query<&mut Transform, With<Sprite>>, time: Res<Time>| {
        for mut transform in &mut sprites {
            let z = transform.translation.z;
            transform.translation =
                Vec3::new((time.elapsed_secs() + z * 31.0).sin() * 180.0, (z * 97.0).cos() * 400.0, z);
        }
    });
    app
}

fn time_frames(mut app: App, launched: Instant) -> App {
    let (mut meter, mut readings, mut start_ms, mut sprites) = (None, Vec::new(), 0.0, 0);
    let mut frame = 0;
    app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME)).add_systems(
        First,
        move |canvas: Option<Res<Canvas>>| {
            frame += 1;
            // The first frame has been drawn, so this one can take a touch.
            if frame == 2 {
                start_ms = launched.elapsed().as_secs_f64() * 1e3;
            }
            if frame >= WARM_UP_FRAMES {
                readings.push(meter.get_or_insert_with(Meter::new).milliseconds());
                sprites += canvas.map_or(0, |canvas| canvas.quads.len());
            }
            if readings.len() > TIMED_FRAMES {
                let mut times: Vec<f64> = readings.windows(2).map(|pair| pair[1] - pair[0]).collect();
                times.sort_by(f64::total_cmp);
                let (median_ms, slow_ms) = (times[TIMED_FRAMES / 2], times[TIMED_FRAMES * 99 / 100]);
                finish(&Frames {
                    sprites: sprites / readings.len(),
                    median_ms,
                    slow_ms,
                    start_ms,
                    peak_mb: megabytes("VmHWM"),
                });
            }
        },
    );
    app
}

/// A thread directs this one, since a game that idles well runs no frames to measure itself in.
fn idle(mut app: App) -> App {
    let (frames, (orders, ordered)) = (Arc::new(AtomicU32::new(0)), channel::<Action>());
    let (counted, ordered) = (frames.clone(), std::sync::Mutex::new(ordered));
    app.add_systems(PreUpdate, move |mut actions: MessageWriter<Action>, mut events: MessageWriter<WindowEvent>| {
        counted.fetch_add(1, Relaxed);
        match lock(&ordered).try_recv() {
            Ok(Action::Suspend) => drop(events.write_batch([WindowEvent::AppLifecycle(AppLifecycle::Suspended)])),
            order => drop(actions.write_batch(order)),
        }
    });
    std::thread::spawn(move || {
        let watch = |order: Option<Action>, settle: u64| {
            order.into_iter().for_each(|order| orders.send(order).unwrap_or_default());
            std::thread::sleep(Duration::from_secs(settle));
            let meter = Meter::new();
            let before = (meter.milliseconds_from_outside(), frames.load(Relaxed));
            std::thread::sleep(Duration::from_secs(4));
            ((meter.milliseconds_from_outside() - before.0) / 4.0, f64::from(frames.load(Relaxed) - before.1) / 4.0)
        };
        let (battle_ms, battle_frames) = watch(None, 6);
        let saver_frames_a_second = watch(Some(Action::Toggle(Toggle::BatterySaver)), 1).1;
        let menu_ms_a_second = watch(Some(Screen::Pause.into()), 10).0;
        let background_ms_a_second = watch(Some(Action::Suspend), 2).0;
        finish(&Idling {
            battle_ms_a_second: battle_ms / battle_frames * 60.0,
            saver_frames_a_second,
            menu_ms_a_second,
            background_ms_a_second,
        })
    });
    app
}

/// Goes round the modes, two and a half minutes in each at most, at three quarters of a second a frame.
fn hour(mut app: App) -> App {
    const FRAMES_A_MINUTE: u32 = 80;
    let (mut frame, mut battles, mut began, mut samples) = (0, 0, 0, Vec::new());
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(250)));
    app.add_systems(First, move |mut session: ResMut<Session>, entities: Query<()>, images: Res<Assets<Image>>| {
        frame += 1;
        if session.pace.seconds_since_end > 2.0 || frame - began > FRAMES_A_MINUTE * 5 / 2 {
            (battles, began) = (battles + 1, frame);
            let plan = [Plan::Stage(battles * 7 % 60 + 1), Plan::Arena, Plan::Endless, Plan::Daily(default())]
                [battles as usize % 4];
            session.game = Game::jumped_to(plan, battles.into(), session.content());
        }
        session.pace.speed = 3;
        if frame.is_multiple_of(10 * FRAMES_A_MINUTE) {
            samples.push(Hour {
                minute: frame / FRAMES_A_MINUTE,
                megabytes: megabytes("VmRSS"),
                entities: entities.iter().count(),
                images: images.len(),
            });
        }
        if frame == 60 * FRAMES_A_MINUTE {
            finish(&samples);
        }
    });
    app
}
