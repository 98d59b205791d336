//! `bench-frames`: the game against the engine's own floor. Each measurement is a process of its own.

mod meter;
mod parts;

use std::io::Write;
use std::process::{Command, Stdio};

use serde::de::DeserializeOwned;

use super::{Failure, json_line, median};
pub use parts::measure;
use parts::{Frames, Hour, Idling, Part};

const ROUNDS: usize = 3;

fn in_child<T: DeserializeOwned>(part: Part) -> Result<T, Failure> {
    let part = serde_json::to_string(&part).map_err(std::io::Error::from)?;
    let output = Command::new(std::env::current_exe()?)
        .args(["bench-frames", "--part", &part])
        .stderr(Stdio::piped())
        .output()?;
    serde_json::from_slice(&output.stdout)
        .map_err(|_| Failure::Failed(format!("measuring {part} failed:\n{}", String::from_utf8_lossy(&output.stderr))))
}

pub fn compare(hour: bool, out: &mut impl Write) -> Result<(), Failure> {
    super::play::require_display()?;
    // The two take turns, so that a busy spell on the machine slows both.
    let round = |_| {
        let game: Frames = in_child(Part::Game)?;
        Ok([game, in_child(Part::Baseline { sprites: game.sprites })?])
    };
    let rounds = (0..ROUNDS).map(round).collect::<Result<Vec<[Frames; 2]>, Failure>>()?;
    let both =
        |figure: fn(&Frames) -> f64| [0, 1].map(|which| median(rounds.iter().map(|round| figure(&round[which]))));
    let ([frame, slow], start, memory) =
        ([both(|it| it.median_ms), both(|it| it.slow_ms)], both(|it| it.start_ms), both(|it| it.peak_mb));
    writeln!(out, "{:<28}{:>8}{:>10}", format!("{} sprites", rounds[0][0].sprites), "game", "baseline")?;
    for (name, [game, baseline]) in
        [("frame CPU ms, median", frame), ("frame CPU ms, 99th", slow), ("start ms", start), ("peak MB", memory)]
    {
        writeln!(out, "{name:<28}{game:>8.2}{baseline:>10.2}")?;
    }
    let idling: Idling = in_child(Part::Idle)?;
    writeln!(out, "{idling:.1?}")?;
    if hour {
        writeln!(out, "{:.0?}", in_child::<Vec<Hour>>(Part::Hour)?)?;
    }
    let rounded = |value: f64| (value * 100.0).round() / 100.0;
    let summary = serde_json::json!({
        "frame_ratio": rounded(frame[0] / frame[1]),
        "slow_frame_ratio": rounded(slow[0] / frame[0]),
        "start_ratio": rounded(start[0] / start[1]),
        "extra_mb": (memory[0] - memory[1]).round(),
        "menu_share": rounded(idling.menu_ms_a_second / idling.battle_ms_a_second),
        "background_share": rounded(idling.background_ms_a_second / idling.battle_ms_a_second),
        "saver_frames_a_second": idling.saver_frames_a_second.round(),
    });
    json_line(out, &summary)
}
