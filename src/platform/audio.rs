//! Where sound goes.

use bevy::prelude::{Deref, DerefMut, Resource};

use crate::assets::{AssetName, Tune};
use crate::rules::save::{Channel, Volumes};

const MUSIC_DECIBELS: f32 = -4.0;
const DUCKED_DECIBELS: f32 = -14.0;

pub trait AudioOut: Send + Sync {
    /// `rate` is 1 at the sound's own pitch.
    fn play(&mut self, sound: AssetName, rate: f32);
    /// Cross-fades to a tune, or to none. A `ducked` tune is quieter.
    fn music(&mut self, tune: Option<Tune>, ducked: bool);
    fn set_volumes(&mut self, volumes: Volumes);
    /// Nothing is heard while the game is in the background.
    fn silence(&mut self, silent: bool);
}

#[derive(Resource, Deref, DerefMut)]
pub struct Speaker(pub Box<dyn AudioOut>);

pub fn effect_decibels(volumes: Volumes) -> f32 {
    decibels(volumes, Channel::Effects)
}

pub fn music_decibels(volumes: Volumes, ducked: bool) -> f32 {
    decibels(volumes, Channel::Music) + if ducked { DUCKED_DECIBELS } else { MUSIC_DECIBELS }
}

/// Half the slider is about half as loud to the ear, which is 10 dB down. Kira is silent at -60.
fn decibels(volumes: Volumes, channel: Channel) -> f32 {
    (10.0 * libm::log2f(volumes.share(channel))).max(-60.0)
}

/// In `assets/audio`, without its ending.
pub fn file_of(tune: Tune) -> String {
    format!("music/{}", <&str>::from(tune))
}

/// For a machine with no sound device.
pub struct Silent;

impl AudioOut for Silent {
    fn play(&mut self, _: AssetName, _: f32) {}
    fn music(&mut self, _: Option<Tune>, _: bool) {}
    fn set_volumes(&mut self, _: Volumes) {}
    fn silence(&mut self, _: bool) {}
}
