//! A device in memory: every platform trait but the store, recording what the game asks of it.

use std::io;
use std::sync::{Arc, Mutex};

use bevy::math::{IRect, UVec2};

use crate::assets::AssetName;
use crate::assets::Tune;
use crate::platform::audio::AudioOut;
use crate::platform::{Clock, Haptics, Host, Insets, Pulse, Received, SafeArea, lock};
use crate::rules::save::Volumes;

#[derive(Clone, Default)]
pub struct Device(pub Arc<Mutex<DeviceState>>);

#[derive(Default)]
pub struct DeviceState {
    pub now: u64,
    pub insets: Insets,
    pub window_pixels: Option<UVec2>,
    pub locale: Option<String>,
    pub clipboard: String,
    /// In place of the clipboard, as from a host that asks the player.
    pub received: Option<Received>,
    pub shared: Vec<Vec<u8>>,
    /// Sharing and the clipboard fail.
    pub broken: bool,
    pub awake: bool,
    pub times_left: u32,
    pub excluded_from_back: Vec<IRect>,
    pub pulses: u32,
    pub heard: Vec<AssetName>,
    pub tune: Option<Tune>,
    pub silent: bool,
    pub volumes: Volumes,
    /// Sound is refused.
    pub in_call: bool,
    pub holds_sound: bool,
}

/// iOS answers only on the main thread, which here is the test's own.
fn assert_on_main_thread() {
    let thread = std::thread::current();
    assert!(thread.name().is_some_and(|name| !name.contains("Task")), "called on {thread:?}");
}

impl Device {
    fn working(&self) -> io::Result<std::sync::MutexGuard<'_, DeviceState>> {
        assert_on_main_thread();
        Some(lock(&self.0))
            .filter(|state| !state.broken)
            .ok_or(io::Error::other("the system refused"))
    }
}

impl Clock for Device {
    fn unix_seconds(&self) -> u64 {
        lock(&self.0).now
    }
}

impl SafeArea for Device {
    fn insets(&self) -> Insets {
        assert_on_main_thread();
        lock(&self.0).insets
    }

    fn window_pixels(&self) -> Option<UVec2> {
        assert_on_main_thread();
        lock(&self.0).window_pixels
    }
}

impl Haptics for Device {
    fn pulse(&self, _: Pulse) {
        assert_on_main_thread();
        lock(&self.0).pulses += 1;
    }
}

impl Host for Device {
    fn locale(&self) -> Option<String> {
        lock(&self.0).locale.clone()
    }

    fn keep_awake(&self, awake: bool) {
        assert_on_main_thread();
        lock(&self.0).awake = awake;
    }

    fn share(&self, _: &str, bytes: &[u8]) -> io::Result<Option<String>> {
        self.working()?.shared.push(bytes.into());
        Ok(None)
    }

    fn copy(&self, text: &str) -> io::Result<()> {
        self.working().map(|mut state| state.clipboard = text.into())
    }

    fn paste(&self) -> io::Result<String> {
        Ok(self.working()?.clipboard.clone())
    }

    fn receive(&self) -> io::Result<Received> {
        let received = lock(&self.0).received.clone();
        received.map_or_else(|| Ok(Received::Bytes(self.paste()?.into())), Ok)
    }

    fn leave(&self) {
        lock(&self.0).times_left += 1;
    }

    fn exclude_from_back_gesture(&self, areas: &[IRect]) {
        assert_on_main_thread();
        lock(&self.0).excluded_from_back = areas.into();
    }

    fn request_sound(&self) -> io::Result<()> {
        let mut state = lock(&self.0);
        state.holds_sound = !state.in_call;
        if state.in_call { Err(io::Error::other("a call has the sound")) } else { Ok(()) }
    }

    fn release_sound(&self) {
        lock(&self.0).holds_sound = false;
    }
}

impl AudioOut for Device {
    fn play(&mut self, sound: AssetName, _: f32) {
        lock(&self.0).heard.push(sound);
    }

    fn music(&mut self, tune: Option<Tune>, _: bool) {
        lock(&self.0).tune = tune;
    }

    fn set_volumes(&mut self, volumes: Volumes) {
        lock(&self.0).volumes = volumes;
    }

    fn silence(&mut self, silent: bool) {
        lock(&self.0).silent = silent;
    }
}
