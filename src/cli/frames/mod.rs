//! `bench-frames`: the game against the engine's own floor. Each measurement is a process of its
//! own.

mod hour;
mod idling;
mod meter;
mod start;
mod timing;

use std::io::Write;
use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use indicatif::ProgressBar;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::play::{PHONE_SIZE, require_display, window};
use super::{Failure, json_line, median};
use crate::app::windowed;
use crate::assets::Catalog;
use crate::bot::{Bot, Skill};
use crate::platform::desktop;
use crate::rules::battle::Plan;
use crate::rules::game::Game;
use crate::session::{Session, Writing};
use idling::Idling;
use timing::Timing;

const ROUNDS: usize = 3;

#[derive(Clone, Copy, Serialize, Deserialize)]
enum Subject {
    Game,
    Baseline { sprites: usize },
}

impl Subject {
    fn app(self) -> Result<App, Failure> {
        Ok(match self {
            Self::Game => timing::heavy_battle()?,
            Self::Baseline { sprites } => timing::baseline(sprites),
        })
    }
}

#[derive(Serialize, Deserialize)]
enum Part {
    Frames(Subject),
    Start(Subject),
    Idling,
    Hour,
}

pub fn compare(with_hour: bool, out: &mut impl Write) -> Result<(), Failure> {
    require_display()?;
    let bar =
        ProgressBar::new((2 * ROUNDS + 4 * start::LAUNCHES + 1 + usize::from(with_hour)) as u64);
    bar.tick();
    // The two take turns, so that a busy spell on the machine slows both.
    let round = |_| {
        let game: Timing = in_child(&Part::Frames(Subject::Game), &bar)?;
        Ok([game, in_child(&Part::Frames(Subject::Baseline { sprites: game.sprites }), &bar)?])
    };
    let rounds = (0..ROUNDS).map(round).collect::<Result<Vec<[Timing; 2]>, Failure>>()?;
    let sprites = rounds[0][0].sprites;
    let start = start_times(sprites, Duration::ZERO, &bar)?;
    let rested_start = start_times(sprites, start::REST, &bar)?;
    let idling: Idling = in_child(&Part::Idling, &bar)?;
    let samples: Option<Vec<hour::Sample>> =
        with_hour.then(|| in_child(&Part::Hour, &bar)).transpose()?;
    bar.finish_and_clear();

    let medians = |figure: fn(&Timing) -> f64| {
        [0, 1].map(|which| median(rounds.iter().map(|it| figure(&it[which]))))
    };
    let (frame, slow, memory) =
        (medians(|it| it.median_ms), medians(|it| it.slow_ms), medians(|it| it.peak_mb));
    writeln!(out, "{:<28}{:>8}{:>10}", format!("{sprites} sprites"), "game", "baseline")?;
    for (name, [game, baseline]) in [
        ("frame CPU ms, median", frame),
        ("frame CPU ms, 99th", slow),
        ("start ms", start),
        ("start ms, after a rest", rested_start),
        ("peak MB", memory),
    ] {
        writeln!(out, "{name:<28}{game:>8.2}{baseline:>10.2}")?;
    }
    idling.print(out)?;
    samples.map(|samples| hour::print(&samples, out)).transpose()?;

    let rounded = |value: f64| (value * 100.0).round() / 100.0;
    let summary = serde_json::json!({
        "frame_ratio": rounded(frame[0] / frame[1]),
        "slow_frame_ratio": rounded(slow[0] / frame[0]),
        "start_ratio": rounded(start[0] / start[1]),
        "rested_start_ratio": rounded(rested_start[0] / rested_start[1]),
        "extra_mb": (memory[0] - memory[1]).round(),
        "menu_share": rounded(idling.share_of_battle(idling.pause).max(idling.share_of_battle(idling.home))),
        "background_share": rounded(idling.share_of_battle(idling.background)),
        "saver_frames_a_second": idling.saver.frames_a_second.round(),
    });
    json_line(out, &summary)
}

/// The game's and the baseline's median in milliseconds, launched in turn with this wait before
/// each.
fn start_times(sprites: usize, wait: Duration, bar: &ProgressBar) -> Result<[f64; 2], Failure> {
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..start::LAUNCHES {
        for (subject, times) in
            [Subject::Game, Subject::Baseline { sprites }].into_iter().zip(&mut times)
        {
            std::thread::sleep(wait);
            times.push(in_child(&Part::Start(subject), bar)?);
        }
    }
    Ok(times.map(median))
}

fn in_child<T: DeserializeOwned>(part: &Part, bar: &ProgressBar) -> Result<T, Failure> {
    let part = serde_json::to_string(part).map_err(std::io::Error::from)?;
    let output =
        Command::new(std::env::current_exe()?).args(["bench-frames", "--part", &part]).output()?;
    bar.inc(1);
    serde_json::from_slice(&output.stdout).map_err(|_| {
        Failure::Failed(format!(
            "measuring {part} failed:\n{}",
            String::from_utf8_lossy(&output.stderr)
        ))
    })
}

/// Opens a window, and ends the process with one line of JSON.
pub fn measure(part: &str) -> Result<(), Failure> {
    let launched = Instant::now();
    let part = serde_json::from_str(part)
        .map_err(|error| Failure::BadInput(format!("--part: {error}")))?;
    require_display()?;
    let mut app = match part {
        Part::Frames(subject) => timing::timed(subject.app()?),
        Part::Start(subject) => start::timed(subject.app()?, launched),
        Part::Idling => idling::watched(game(idling::WINDOW, |_| ())?),
        Part::Hour => hour::sampled(game(PHONE_SIZE, |_| ())?),
    };
    app.run();
    Ok(())
}

/// A bot in a late stage, saving to a folder of its own.
fn game(size: Vec2, prepare: fn(&mut Session)) -> Result<App, Failure> {
    let (platform, catalog) = (desktop::platform(Some(folder()), default()), Catalog::load(None)?);
    let mut session = Session::open(Arc::new(catalog), &platform, Writing::InBackground);
    session.game = Game::jumped_to(Plan::Stage(47), 1, session.content());
    session.bot = Some(Bot::new(Skill::Skilled, 1));
    prepare(&mut session);
    Ok(windowed(session, platform, window(size, Some(1.0))))
}

fn folder() -> PathBuf {
    std::env::temp_dir().join(format!("fusehold-bench-{}", std::process::id()))
}

fn finish(result: &impl Serialize) -> ! {
    println!("{}", serde_json::to_string(result).unwrap_or_default());
    std::fs::remove_dir_all(folder()).ok();
    std::process::exit(0)
}
