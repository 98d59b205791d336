//! What a sound recipe says: layered tones for an effect, tracks of notes for a tune.

use std::collections::BTreeMap;

use serde::Deserialize;

#[derive(Debug, Clone, Copy, Deserialize)]
pub enum Wave {
    Sine,
    Triangle,
    Square,
    Saw,
    Noise,
    Marimba,
    Bell,
    Pluck,
    Bass,
}

/// A frequency that glides from its first value to its second, in hertz.
#[derive(Debug, Clone, Copy, Deserialize)]
pub struct Glide(pub f32, pub f32);

#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wobble {
    pub rate: f32,
    pub depth: f32,
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tone {
    pub wave: Wave,
    pub at: f32,
    pub length: f32,
    pub pitch: Glide,
    pub gain: f32,
    pub attack: f32,
    /// The power of the fade after the attack: 1 is even, 4 is a sharp strike.
    pub fade: f32,
    pub low_pass: Option<Glide>,
    pub high_pass: Option<Glide>,
    pub resonance: f32,
    pub vibrato: Wobble,
    pub tremolo: Wobble,
    pub drive: f32,
}

impl Default for Tone {
    fn default() -> Self {
        Self {
            wave: Wave::Sine,
            at: 0.0,
            length: 0.2,
            pitch: Glide(440.0, 440.0),
            gain: 1.0,
            attack: 0.002,
            fade: 2.0,
            low_pass: None,
            high_pass: None,
            resonance: 0.7,
            vibrato: Wobble::default(),
            tremolo: Wobble::default(),
            drive: 0.0,
        }
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Effect {
    pub peak_db: f32,
    pub voices: u8,
    #[serde(default)]
    pub vary: f32,
    #[serde(default)]
    pub ducks: bool,
    /// How much of a small room is heard, from 0 to 1.
    #[serde(default)]
    pub room: f32,
    pub tones: Vec<Tone>,
}

pub type Effects = BTreeMap<String, Effect>;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tune {
    pub beats_per_minute: f32,
    pub beats_per_bar: u32,
    pub peak_db: f32,
    pub room: f32,
    pub tracks: Vec<Track>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Track {
    /// Played for each note. Its pitch glide is taken relative to 440 Hz.
    pub voice: Tone,
    /// One string a bar, in equal steps: a note, notes joined by `+`, `-` to hold, `.` to rest.
    pub bars: Vec<String>,
}
