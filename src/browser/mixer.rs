//! Sound through the browser's own mixer, which runs apart from the game, so that a slow frame
//! makes no gap in it.

use crate::assets::{AssetName, Tune};
use crate::platform::audio::{AudioOut, effect_decibels, file_of, music_decibels};
use crate::rules::save::Volumes;

/// A sound is named by its path in `assets/audio`, without the ending.
pub trait Mixer: Send + Sync {
    /// `rate` is 1 at the sound's own pitch.
    fn play(&self, effect: &str, rate: f32, decibels: f32);
    /// Cross-fades to a tune or to none, or only changes the loudness of the one that is playing.
    fn music(&self, tune: Option<&str>, decibels: f32);
}

/// Tells the mixer only of changes.
pub struct Output<M> {
    mixer: M,
    volumes: Volumes,
    music: Option<(Option<Tune>, f32)>,
}

impl<M> Output<M> {
    pub fn new(mixer: M) -> Self {
        Self { mixer, volumes: Volumes::default(), music: None }
    }
}

impl<M: Mixer> AudioOut for Output<M> {
    fn play(&mut self, sound: AssetName, rate: f32) {
        self.mixer.play(sound.as_str(), rate, effect_decibels(self.volumes));
    }

    fn music(&mut self, tune: Option<Tune>, ducked: bool) {
        let decibels = music_decibels(self.volumes, ducked);
        if self.music.replace((tune, decibels)) != self.music {
            self.mixer.music(tune.map(file_of).as_deref(), decibels);
        }
    }

    fn set_volumes(&mut self, volumes: Volumes) {
        self.volumes = volumes;
    }

    /// The page stops the mixer itself, since it is the first to know that it is hidden.
    fn silence(&mut self, _: bool) {}
}
