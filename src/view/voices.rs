//! Keeps sounds and haptics within their limits, and within the player's settings.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use rand::{RngExt, SeedableRng};

use crate::assets::{AssetName, Sound, Tune};
use crate::platform::audio::Speaker;
use crate::platform::{Platform, Pulse};
use crate::rules::battle::Stream;
use crate::rules::save::Toggle;
use crate::session::Session;

const MOST_VOICES: usize = 24;
/// The same sound twice within this is only louder, not more.
const SHORTEST_REPEAT: f64 = 0.04;
const SHORTEST_PULSE_GAP: f64 = 0.12;

#[derive(Resource)]
pub struct Voices {
    sounding: Vec<Voice>,
    last_pulse: f64,
    luck: Stream,
}

struct Voice {
    sound: AssetName,
    started: f64,
    ends: f64,
    ducks: bool,
}

impl Default for Voices {
    fn default() -> Self {
        Self { sounding: Vec::new(), last_pulse: -1.0, luck: Stream::seed_from_u64(0) }
    }
}

#[derive(SystemParam)]
pub struct Mixer<'w> {
    voices: ResMut<'w, Voices>,
    speaker: ResMut<'w, Speaker>,
    pub session: Res<'w, Session>,
    platform: Res<'w, Platform>,
    time: Res<'w, Time<Real>>,
}

impl Mixer<'_> {
    pub fn play(&mut self, sound: impl Into<AssetName>) {
        self.play_at(sound.into(), 1.0);
    }

    /// A thing's own sound, if it has one.
    pub fn own_or(&self, own: AssetName, usual: Sound) -> AssetName {
        if self.session.catalog.cues.contains_key(own.as_str()) { own } else { usual.into() }
    }

    pub fn play_at(&mut self, sound: AssetName, rate: f32) {
        let (Some(cue), now) =
            (self.session.catalog.cues.get(sound.as_str()), self.time.elapsed_secs_f64())
        else {
            return;
        };
        let Voices { sounding, luck, .. } = &mut *self.voices;
        sounding.retain(|voice| voice.ends > now);
        let same = || sounding.iter().filter(|voice| voice.sound == sound);
        let has_room =
            same().count() < cue.voices.into() && (cue.ducks || sounding.len() < MOST_VOICES);
        if has_room
            && same().all(|voice| now - voice.started >= SHORTEST_REPEAT)
            && self.session.is_on(Toggle::Effects)
            && !self.session.pace.suspended
        {
            sounding.push(Voice {
                sound,
                started: now,
                ends: now + f64::from(cue.seconds),
                ducks: cue.ducks,
            });
            self.speaker.play(sound, rate * (1.0 + cue.vary * luck.random_range(-1.0..1.0)));
        }
    }

    pub fn play_and_pulse(&mut self, sound: impl Into<AssetName>, strength: Pulse) {
        self.play(sound);
        let now = self.time.elapsed_secs_f64();
        if self.session.is_on(Toggle::Haptics)
            && !self.session.is_watching()
            && now - self.voices.last_pulse >= SHORTEST_PULSE_GAP
        {
            self.voices.last_pulse = now;
            self.platform.haptics.pulse(strength);
        }
    }

    /// The tune dips under a sound that ducks it, and while `held_back`.
    pub fn keep_tune(&mut self, tune: Tune, held_back: bool) {
        let now = self.time.elapsed_secs_f64();
        let ducked =
            held_back || self.voices.sounding.iter().any(|voice| voice.ducks && voice.ends > now);
        self.speaker.set_volumes(self.session.settings.volume);
        self.speaker.music(self.session.is_on(Toggle::Music).then_some(tune), ducked);
        self.speaker.silence(self.session.pace.suspended);
    }
}
