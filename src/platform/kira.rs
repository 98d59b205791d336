//! Sound through bevy_kira_audio, with a gate that stops the music when frames stop.

use std::collections::HashMap;
use std::io::Cursor;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use bevy_kira_audio::prelude::{
    Audio, AudioControl, AudioInstance, AudioPlugin, AudioSource, AudioTween, StaticSoundData,
};
use cpal::traits::{DeviceTrait, HostTrait};

use super::audio::{AudioOut, Silent, Speaker};
use super::lock;
use crate::assets::{AUDIO, Tune};
use crate::frame::Frame;
use crate::rules::content::Id;

const MUSIC_DECIBELS: f32 = -4.0;
const DUCKED_DECIBELS: f32 = -14.0;
const CROSS_FADE: Duration = Duration::from_millis(900);
const QUICK_FADE: Duration = Duration::from_millis(120);
/// Android may stop frames without a last one to silence the music in. This is longer than an idle screen's frame.
const FRAME_OVERDUE: Duration = Duration::from_millis(800);

pub fn plugin(app: &mut App) {
    // With no device bevy_kira_audio would queue commands for ever.
    if cpal::default_host().default_output_device().is_none_or(|device| device.default_output_config().is_err()) {
        warn!("there is no sound device, so the game is silent");
        app.insert_resource(Speaker(Box::new(Silent)));
        return;
    }
    let wishes = Arc::<Mutex<Wishes>>::default();
    let (gate, signals) = channel();
    std::thread::spawn(move || keep_gate(&signals));
    app.add_plugins(AudioPlugin)
        .insert_resource(Speaker(Box::new(Kira(wishes.clone()))))
        .insert_resource(Player {
            wishes,
            gate,
            effects: HashMap::new(),
            tune: None,
            ducked: false,
            music: Music::None,
        })
        .add_systems(Update, (play_effects, play_music).chain().in_set(Frame::Show));
}

#[derive(Default)]
struct Wishes {
    effects: Vec<(Id, f32)>,
    tune: Option<Tune>,
    ducked: bool,
    silent: bool,
}

struct Kira(Arc<Mutex<Wishes>>);

impl AudioOut for Kira {
    fn play(&mut self, sound: Id, rate: f32) {
        lock(&self.0).effects.push((sound, rate));
    }

    fn music(&mut self, tune: Option<Tune>, ducked: bool) {
        let mut wishes = lock(&self.0);
        (wishes.tune, wishes.ducked) = (tune, ducked);
    }

    fn silence(&mut self, silent: bool) {
        lock(&self.0).silent = silent;
    }
}

#[derive(Resource)]
struct Player {
    wishes: Arc<Mutex<Wishes>>,
    gate: Sender<Signal>,
    /// Decoded when first played, so that launch waits for none.
    effects: HashMap<Id, Option<Handle<AudioSource>>>,
    tune: Option<Tune>,
    ducked: bool,
    music: Music,
}

/// Only the tune being played is kept decoded, since each takes about 15 MB.
enum Music {
    None,
    Decoding(Task<Option<AudioSource>>),
    Starting(Handle<AudioInstance>),
}

enum Signal {
    Frame { silent: bool },
    Play(Option<AudioInstance>),
    Volume(f32),
}

fn decode(file: &str) -> Option<AudioSource> {
    let sound = StaticSoundData::from_cursor(Cursor::new(AUDIO.get_file(format!("{file}.ogg"))?.contents()));
    sound.inspect_err(|error| warn!("cannot decode {file}: {error}")).ok().map(|sound| AudioSource { sound })
}

fn play_effects(mut player: ResMut<Player>, audio: Res<Audio>, mut sources: ResMut<Assets<AudioSource>>) {
    let Player { wishes, effects, .. } = &mut *player;
    let mut wishes = lock(wishes);
    if wishes.silent {
        wishes.effects.clear();
        audio.stop();
    }
    for (sound, rate) in wishes.effects.drain(..) {
        if let Some(source) = effects.entry(sound).or_insert_with(|| decode(sound.as_str()).map(|it| sources.add(it))) {
            audio.play(source.clone()).with_playback_rate(f64::from(rate));
        }
    }
}

fn play_music(
    mut player: ResMut<Player>,
    audio: Res<Audio>,
    mut sources: ResMut<Assets<AudioSource>>,
    mut instances: ResMut<Assets<AudioInstance>>,
) {
    let Wishes { tune, ducked, silent, .. } = *lock(&player.wishes);
    let gate = player.gate.clone();
    let signal = |signal| drop(gate.send(signal));
    signal(Signal::Frame { silent });
    if std::mem::replace(&mut player.ducked, ducked) != ducked {
        signal(Signal::Volume(if ducked { DUCKED_DECIBELS } else { MUSIC_DECIBELS }));
    }
    let player = &mut *player;
    match &mut player.music {
        // The instance leaves Bevy's hands, so that the gate can reach it between frames.
        Music::Starting(handle) => {
            if let Some(instance) = instances.remove(&*handle) {
                signal(Signal::Play(Some(instance)));
                player.music = Music::None;
            }
        }
        Music::Decoding(task) if !silent => {
            if let Some(source) = check_ready(task) {
                let start = |source| {
                    audio
                        .play(sources.add(source))
                        .looped()
                        .with_volume(MUSIC_DECIBELS)
                        .linear_fade_in(CROSS_FADE)
                        .handle()
                };
                player.music = source.map(start).map_or(Music::None, Music::Starting);
            }
        }
        Music::None if player.tune != tune => {
            player.tune = tune;
            match tune.map(|tune| format!("music/{}", <&str>::from(tune))) {
                Some(file) => {
                    player.music = Music::Decoding(AsyncComputeTaskPool::get().spawn(async move { decode(&file) }))
                }
                None => signal(Signal::Play(None)),
            }
        }
        _ => {}
    }
}

/// Owns the music, and holds it paused unless frames keep coming. While paused it sleeps until the next frame.
fn keep_gate(signals: &Receiver<Signal>) {
    let (mut playing, mut closed): (Option<AudioInstance>, bool) = (None, false);
    loop {
        let signal = match if closed { signals.recv().map_err(Into::into) } else { signals.recv_timeout(FRAME_OVERDUE) }
        {
            Err(RecvTimeoutError::Disconnected) => return,
            signal => signal.unwrap_or(Signal::Frame { silent: true }),
        };
        let quickly = AudioTween::linear(QUICK_FADE);
        match (signal, &mut playing) {
            (Signal::Play(next), playing) => {
                std::mem::replace(playing, next).iter_mut().for_each(|old| old.stop(AudioTween::linear(CROSS_FADE)));
                playing.iter_mut().filter(|_| closed).for_each(|music| music.pause(AudioTween::default()));
            }
            (Signal::Volume(decibels), Some(music)) => music.set_decibels(decibels, quickly),
            (Signal::Frame { silent }, music) if silent != closed => {
                closed = silent;
                match music {
                    Some(music) if closed => music.pause(quickly),
                    Some(music) => music.resume(quickly),
                    None => {}
                }
            }
            _ => {}
        }
    }
}
