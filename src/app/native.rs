//! The game in a window of its own, on a desktop or a phone.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::window::{MonitorSelection, WindowMode};

use super::{add_drawn_game, battery};
use crate::assets::Catalog;
use crate::platform::{Platform, journal, kira};
use crate::session::{Session, Writing};

pub fn windowed(session: Session, platform: Platform, window: Window) -> App {
    let mut app = App::new();
    add_drawn_game(&mut app, session, platform, Some(window));
    app.add_plugins((kira::plugin, battery::frame_cap));
    app
}

/// Runs the game full screen on a phone, until the system ends it.
pub fn run_on_phone(platform: Platform) {
    journal::open(platform.store.clone());
    let catalog = Arc::new(Catalog::load(None).expect("the built-in content passes its tests"));
    let window = Window {
        // Exclusive fullscreen panics on iOS.
        mode: WindowMode::BorderlessFullscreen(MonitorSelection::Primary),
        resizable: false,
        prefers_status_bar_hidden: true,
        prefers_home_indicator_hidden: true,
        ..default()
    };
    windowed(Session::open(catalog, &platform, Writing::InBackground), platform, window).run();
}
