//! What the game costs while it waits, against what a battle costs.

use std::io::{self, Write};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::mpsc::channel;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::finish;
use super::meter::Meter;
use crate::action::{Action, Screen};
use crate::platform::lock;
use crate::rules::game::GameCommand;
use crate::rules::save::Toggle;

/// Small, so that a software rasteriser keeps up with the frame rates that are measured.
pub const WINDOW: Vec2 = Vec2::new(200.0, 400.0);
const WATCH: Duration = Duration::from_secs(4);

#[derive(Serialize, Deserialize)]
pub struct Idling {
    battle: Load,
    pub saver: Load,
    pub pause: Load,
    pub home: Load,
    pub background: Load,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Load {
    pub frames_a_second: f64,
    cpu_ms_a_second: f64,
}

impl Idling {
    /// Against a battle at 60 frames a second, whatever rate this machine drew it at.
    pub fn share_of_battle(&self, load: Load) -> f64 {
        load.cpu_ms_a_second / (self.battle.cpu_ms_a_second / self.battle.frames_a_second * 60.0)
    }

    pub fn print(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "\n{:<28}{:>8}{:>10}", "each second", "frames", "CPU ms")?;
        let rows = [
            ("battle", self.battle),
            ("battle, battery saver", self.saver),
            ("pause, left alone", self.pause),
            ("home, left alone", self.home),
            ("background", self.background),
        ];
        for (name, load) in rows {
            writeln!(out, "{name:<28}{:>8.1}{:>10.1}", load.frames_a_second, load.cpu_ms_a_second)?;
        }
        Ok(())
    }
}

/// A thread directs this, since a game that idles well runs no frames to measure itself in.
pub fn watched(mut app: App) -> App {
    let (frames, (orders, ordered)) = (Arc::new(AtomicU32::new(0)), channel::<Action>());
    let (counted, ordered) = (frames.clone(), Mutex::new(ordered));
    app.add_systems(PreUpdate, move |mut actions: MessageWriter<Action>| {
        counted.fetch_add(1, Relaxed);
        actions.write_batch(lock(&ordered).try_iter());
    });
    let watch = move |actions: &[Action], after_seconds: u64| {
        actions.iter().for_each(|action| orders.send(*action).unwrap_or_default());
        std::thread::sleep(Duration::from_secs(after_seconds));
        let meter = Meter::new();
        let (cpu_before, frames_before) = (meter.milliseconds_from_outside(), frames.load(Relaxed));
        std::thread::sleep(WATCH);
        Load {
            frames_a_second: f64::from(frames.load(Relaxed) - frames_before) / WATCH.as_secs_f64(),
            cpu_ms_a_second: (meter.milliseconds_from_outside() - cpu_before) / WATCH.as_secs_f64(),
        }
    };
    std::thread::spawn(move || {
        let saver = Action::Toggle(Toggle::BatterySaver);
        finish(&Idling {
            battle: watch(&[], 6),
            saver: watch(&[saver], 1),
            pause: watch(&[saver, Screen::Pause.into()], 10),
            home: watch(&[GameCommand::GoHome.into()], 10),
            background: watch(&[Action::Suspend], 2),
        })
    });
    app
}
