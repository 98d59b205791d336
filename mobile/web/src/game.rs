//! The running game, as `site/game.d.ts` declares it.

use bevy::app::PluginsState;
use bevy::prelude::*;
use bevy::time::TimeReceiver;
use bevy::window::{AppLifecycle, WindowCreated, WindowEvent, WindowResized};
use fusehold::browser::{self, Resolution};
use fusehold::platform::Platform;
use wasm_bindgen::prelude::*;

use crate::device::Device;
use crate::sound::WebAudio;
use crate::storage::Storage;
use crate::{canvas, downloads};

/// A faster screen is no reason to draw fewer pixels.
const SHORTEST_DUE_SECONDS: f32 = 1.0 / 60.0;

#[wasm_bindgen]
pub struct Link(browser::Link);

#[wasm_bindgen]
impl Link {
    #[wasm_bindgen(constructor)]
    pub fn new(parameters: Vec<String>) -> Result<Self, JsError> {
        browser::Link::new(&parameters).map(Self).map_err(|cause| JsError::new(&cause))
    }

    pub fn jumps(&self) -> bool {
        self.0.jumps()
    }
}

#[wasm_bindgen]
pub struct Game {
    app: App,
    pub(crate) window: Entity,
    size: Vec2,
    device_density: f32,
    resolution: Resolution,
}

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(link: Link) -> Self {
        let mut app = App::new();
        let window = canvas::spawn_window(app.world_mut());
        downloads::register(&mut app);
        let mut app = browser::add_game(app, link.0, Platform::new(Storage, Device), WebAudio);
        app.world_mut().write_message(WindowCreated { window });
        // It expects a picture of every frame, and those of `suspend` have none.
        app.world_mut().remove_resource::<TimeReceiver>();
        Self { app, window, size: Vec2::ONE, device_density: 1.0, resolution: default() }
    }

    /// False while the GPU is being opened. Nothing else may be called until it has said true.
    pub fn start(&mut self) -> bool {
        let is_ready = self.app.plugins_state() == PluginsState::Ready;
        if is_ready {
            self.app.finish();
            self.app.cleanup();
        }
        is_ready
    }

    /// Gives the milliseconds from this frame's start to the next one's. `since_last` is for a
    /// frame that followed the last at once.
    pub fn frame(&mut self, since_last: Option<f32>) -> Result<f64, JsError> {
        let due = browser::frame_length(self.app.world()).as_secs_f32().max(SHORTEST_DUE_SECONDS);
        if let Some(milliseconds) = since_last.filter(|_| !self.is_loading()) {
            self.resolution.note_frame(milliseconds / 1000.0, due, self.device_density);
        }
        let density = self.resolution.density(self.device_density);
        canvas::fit(self.app.world_mut(), self.window, self.size, density);
        self.app.update();
        match self.app.should_exit() {
            Some(_) => Err(JsError::new("the picture cannot be drawn")),
            None => Ok(browser::frame_length(self.app.world()).as_secs_f64() * 1000.0),
        }
    }

    pub fn resize(&mut self, width: f32, height: f32, density: f32) {
        let size = Vec2::new(width, height).max(Vec2::ONE);
        self.device_density = density;
        if std::mem::replace(&mut self.size, size) != size {
            self.send(WindowResized { window: self.window, width, height });
        }
    }

    /// Pauses and saves at once. It draws nothing, so it needs no GPU.
    pub fn suspend(&mut self) {
        self.send(AppLifecycle::Suspended);
        self.app.main_mut().update();
    }

    pub fn resume(&mut self) {
        self.send(AppLifecycle::Running);
    }

    /// The game goes on in the canvas that is now in the page.
    pub fn lose_gpu(&mut self) {
        browser::report_loss(self.app.world_mut());
    }

    pub fn is_loading(&self) -> bool {
        browser::is_loading(self.app.world())
    }

    pub fn is_fighting(&self) -> bool {
        browser::is_fighting(self.app.world())
    }

    pub fn language(&self) -> String {
        browser::language(self.app.world())
    }

    pub fn status(&self) -> String {
        browser::status(self.app.world())
    }
}

impl Game {
    pub(crate) fn send(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }
}

#[wasm_bindgen]
pub fn replay_verdict(file: &[u8]) -> Result<String, JsError> {
    browser::replay_verdict(file).map_err(|cause| JsError::new(&cause))
}
