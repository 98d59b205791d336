//! Shows the canvas: its quads are instances in one buffer, drawn in a pass of their own.

pub mod batches;
mod gpu_page;
mod mipmap;
mod page_loader;
mod pass;
mod pipeline;
mod screen;
mod textures;

use bevy::prelude::*;
#[cfg(all(feature = "dev", target_os = "linux"))]
pub use page_loader::Texels;
pub use textures::Textures;

/// For as early in a launch as there is an asset server.
pub fn start_loading(app: &mut App, first_pages: &[String]) {
    app.add_plugins(page_loader::plugin);
    let textures = Textures::with_first_pages(first_pages, app.world().resource());
    app.insert_resource(textures);
}

pub fn plugin(app: &mut App) {
    app.add_plugins((textures::plugin, pipeline::plugin, pass::plugin, screen::plugin));
}
