//! What the game needs from a device, as traits. The shells in `mobile` implement them.

pub(crate) mod audio;
#[cfg(not(any(target_os = "android", target_os = "ios", target_arch = "wasm32")))]
pub(crate) mod desktop;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
pub(crate) mod journal;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod kira;
pub(crate) mod memory;

use std::io;
use std::sync::Arc;

use bevy::prelude::{IRect, Resource, UVec2};
use web_time::{SystemTime, UNIX_EPOCH};

#[cfg(not(target_arch = "wasm32"))]
pub use folder::FolderStore;

/// Named files that outlive the process.
pub trait SaveStore: Send + Sync {
    /// Nothing if there is no such file.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;
    /// Replaces the file whole, or not at all.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;
    /// For a copy that is only a fallback. A failure or a power cut may leave it torn.
    fn write_spare(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.write(name, bytes)
    }
    /// Adds to the end of a file that has been written. A failure or a power cut may tear that end.
    fn append(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.write(name, &[&self.read(name)?.unwrap_or_default(), bytes].concat())
    }
    fn remove(&self, name: &str) -> io::Result<()>;
    fn list(&self) -> io::Result<Vec<String>>;
    /// Keeps other copies of the game out for as long as this store lives. False if one was here
    /// first.
    fn claim(&self) -> bool;
    /// For a store whose writes end after their calls have returned: whether any is under way.
    fn is_writing(&self) -> bool {
        false
    }
    /// Those of such writes that have failed since this was last asked. The store keeps trying
    /// them, and gives a file again only after it has been written.
    fn late_failures(&self) -> Vec<LateFailure> {
        Vec::new()
    }
}

pub struct LateFailure {
    pub name: String,
    pub error: io::Error,
}

pub trait Haptics: Send + Sync {
    fn pulse(&self, strength: Pulse);
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pulse {
    Light,
    Medium,
    Heavy,
}

pub trait Clock: Send + Sync {
    fn unix_seconds(&self) -> u64;
}

pub trait SafeArea: Send + Sync {
    /// Asked every frame, so it must not block.
    fn insets(&self) -> Insets;
    /// The window's size in pixels, from a system that may change it without an event.
    /// Asked every frame too.
    fn window_pixels(&self) -> Option<UVec2> {
        None
    }
}

/// The margins, in dp, that notches and system bars cover.
#[derive(Debug, Clone, Copy, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Insets {
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
    pub left: f32,
}

/// The rest of the operating system. A call that fails logs why, and never ends the game.
pub trait Host: Send + Sync {
    /// Such as `pt-BR`.
    fn locale(&self) -> Option<String> {
        sys_locale::get_locale()
    }
    /// For a tester's report.
    fn system(&self) -> String {
        format!("{} {}", std::env::consts::OS, std::env::consts::ARCH)
    }
    fn keep_awake(&self, awake: bool);
    /// Hands a file to the share sheet. A host without one writes it, and says where.
    fn share(&self, name: &str, bytes: &[u8]) -> io::Result<Option<String>>;
    fn copy(&self, text: &str) -> io::Result<()>;
    fn paste(&self) -> io::Result<String>;
    /// What the player brings in: a save, a replay or a code. A host that must ask them for it is
    /// called again each frame, for as long as it is waiting.
    fn receive(&self) -> io::Result<Received> {
        self.paste().map(|text| Received::Bytes(text.into()))
    }
    /// Back was pressed with nothing left to close.
    fn leave(&self);
    /// A drag that starts in one of these areas, in the window's pixels, is the game's and
    /// not a Back gesture. They replace the last ones given.
    fn exclude_from_back_gesture(&self, _areas: &[IRect]) {}
    /// Called before every opening of the sound stream, off the main thread, so it may block.
    /// After an error the stream stays closed, and this is called again later.
    fn request_sound(&self) -> io::Result<()> {
        Ok(())
    }
    /// Sound is no longer wanted, and the stream has closed. Called off the main thread too.
    fn release_sound(&self) {}
}

#[derive(Debug, Clone, PartialEq)]
pub enum Received {
    Waiting,
    Cancelled,
    /// Pasted text, or a file.
    Bytes(Vec<u8>),
}

/// One implementation of each trait.
#[derive(Resource, Clone)]
pub struct Platform {
    pub(crate) store: Arc<dyn SaveStore>,
    pub(crate) haptics: Arc<dyn Haptics>,
    pub(crate) clock: Arc<dyn Clock>,
    pub(crate) safe_area: Arc<dyn SafeArea>,
    pub(crate) host: Arc<dyn Host>,
}

impl Platform {
    /// With the system's clock.
    pub fn new(
        store: impl SaveStore + 'static,
        device: impl Haptics + SafeArea + Host + 'static,
    ) -> Self {
        let device = Arc::new(device);
        Self {
            store: Arc::new(store),
            haptics: device.clone(),
            clock: Arc::new(SystemClock),
            safe_area: device.clone(),
            host: device,
        }
    }
}

struct SystemClock;

impl Clock for SystemClock {
    fn unix_seconds(&self) -> u64 {
        SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs())
    }
}

/// What a mutex guards here is always whole, so a panic on another thread is no reason to give it
/// up.
pub(crate) fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
