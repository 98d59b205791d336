//! The game for the shell in `mobile/web`, which owns the canvas and asks for each frame.

mod link;
mod mixer;
mod resolution;
mod status;

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use bevy::winit::{UpdateMode, WinitSettings};

pub use link::Link;
pub use mixer::Mixer;
pub use resolution::Resolution;
pub use status::{replay_verdict, status};

use crate::action::Screen;
pub use crate::app::recovery::report_loss;
use crate::app::{add_drawn_game, battery};
use crate::frame::Loading;
use crate::platform::audio::Speaker;
use crate::platform::memory::MemoryStore;
use crate::platform::{Platform, journal};
use crate::session::{Navigation, Session, Writing};

/// `app` must have its primary window, and a default asset source that holds `sprites`.
pub fn add_game(
    mut app: App,
    link: Link,
    mut platform: Platform,
    mixer: impl Mixer + 'static,
) -> App {
    if link.jumps() {
        platform.store = Arc::new(MemoryStore::default());
    }
    let session = Session::open(Arc::new(link.catalog), &platform, Writing::InStep);
    link.opening.open(session, |session| {
        let store = platform.store.clone();
        add_drawn_game(&mut app, session, platform, None);
        // Only now, since Bevy has put its own panic hook in place of any other.
        journal::open(store);
        app.insert_resource(Speaker(Box::new(mixer::Output::new(mixer))));
        app
    })
}

/// Between the starts of this frame and the next, unless the player does something.
pub fn frame_length(world: &World) -> Duration {
    match world.resource::<WinitSettings>().focused_mode {
        UpdateMode::Reactive { wait, .. } => wait,
        UpdateMode::Continuous => battery::shortest_frame(world.resource()).unwrap_or_default(),
    }
}

/// Whether the picture waits for a page.
pub fn is_loading(world: &World) -> bool {
    world.resource::<Loading>().0
}

/// Whether a battle is on screen with nothing over it.
pub fn is_fighting(world: &World) -> bool {
    world.resource::<Navigation>().top() == Screen::Battle
}

/// Its tag, such as `pt-BR`.
pub fn language(world: &World) -> String {
    world.resource::<Session>().language().into()
}
