//! Plays effects and music, and remembers the music's place from one stream to the next.

use std::collections::HashMap;
use std::io::Cursor;
use std::time::Duration;

use bevy::log::warn;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use bevy_kira_audio::prelude::{
    AudioInstance, AudioSource, AudioTween, PlaybackState, StaticSoundData,
};

use super::Wishes;
use super::gate::Output;
use super::stream::Stream;
use crate::assets::{AUDIO, AssetName, Tune};
use crate::platform::audio::{effect_decibels, file_of, music_decibels};

const CROSS_FADE: Duration = Duration::from_millis(900);
const QUICK_FADE: Duration = Duration::from_millis(120);

#[derive(Default)]
pub struct Player {
    stream: Option<Stream>,
    /// Decoded when first played, so that launch waits for none.
    effects: HashMap<AssetName, Option<AudioSource>>,
    sounding: Vec<AudioInstance>,
    music: Music,
}

impl Output for Player {
    fn open(&mut self) -> bool {
        self.stream = Stream::open();
        self.stream.is_some()
    }

    /// A dropped stream plays on for up to half a second, so its sounds are stopped first.
    fn close(&mut self) {
        for mut effect in self.sounding.drain(..) {
            effect.stop(AudioTween::default());
        }
        self.music.stop(QUICK_FADE);
        self.stream = None;
    }

    fn is_alive(&mut self) -> bool {
        self.stream.as_mut().is_some_and(Stream::is_alive)
    }

    fn play(&mut self, wishes: &Wishes) {
        let Some(stream) = &mut self.stream else { return };
        self.sounding.retain(|effect| effect.state() != PlaybackState::Stopped);
        for effect in &wishes.effects {
            if let Some(source) =
                self.effects.entry(effect.sound).or_insert_with(|| decode(effect.sound.as_str()))
            {
                let instance = stream.play(source, |command| {
                    command
                        .with_playback_rate(f64::from(effect.rate))
                        .with_volume(effect_decibels(wishes.volumes));
                });
                self.sounding.extend(instance);
            }
        }
        self.music.choose(wishes.tune);
        self.music.keep_playing(stream, music_decibels(wishes.volumes, wishes.ducked));
    }
}

#[derive(Default)]
struct Music {
    tune: Option<Tune>,
    /// The old tune plays on until this is done.
    decoding: Option<Task<Option<AudioSource>>>,
    /// Only the tune being played is kept decoded, since each takes about 15 MB.
    source: Option<AudioSource>,
    playing: Option<AudioInstance>,
    resume_at_seconds: f64,
    decibels: f32,
}

impl Music {
    fn choose(&mut self, tune: Option<Tune>) {
        if std::mem::replace(&mut self.tune, tune) != tune {
            let file = tune.map(file_of);
            self.decoding = Some(AsyncComputeTaskPool::get().spawn(async move { decode(&file?) }));
        }
        if let Some(task) = &mut self.decoding
            && let Some(source) = check_ready(task)
        {
            self.stop(CROSS_FADE);
            (self.decoding, self.source, self.resume_at_seconds) = (None, source, 0.0);
        }
    }

    fn keep_playing(&mut self, stream: &mut Stream, decibels: f32) {
        let before = std::mem::replace(&mut self.decibels, decibels);
        if let Some(playing) = &mut self.playing {
            if decibels != before {
                playing.set_decibels(decibels, AudioTween::linear(QUICK_FADE));
            }
        } else if let Some(source) = &self.source {
            let position = self.resume_at_seconds;
            self.playing = stream.play(source, |command| {
                command
                    .looped()
                    .start_from(position)
                    .with_volume(decibels)
                    .linear_fade_in(CROSS_FADE);
            });
        }
    }

    fn stop(&mut self, fade: Duration) {
        if let Some(mut playing) = self.playing.take() {
            self.resume_at_seconds = playing.state().position().unwrap_or_default();
            playing.stop(AudioTween::linear(fade));
        }
    }
}

fn decode(file: &str) -> Option<AudioSource> {
    let sound = StaticSoundData::from_cursor(Cursor::new(
        AUDIO.get_file(format!("{file}.ogg"))?.contents(),
    ));
    sound
        .inspect_err(|error| warn!("cannot decode {file}: {error}"))
        .ok()
        .map(|sound| AudioSource { sound })
}
