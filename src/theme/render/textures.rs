//! Loads the pages that are wanted or painted, and lets the others go.

use bevy::prelude::*;

use super::page_loader::{Texels, asset_path};
use crate::assets::index::PageId;
use crate::frame::{Frame, Loading};
use crate::theme::{Atlas, Canvas, WantedPages};

/// A page outlasts its use by this much, so that a step back does not load it again.
const KEPT_SECONDS: f32 = 1.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, load_pages.in_set(Frame::Show));
}

#[derive(Resource, Default)]
pub struct Textures {
    /// By `PageId`.
    pages: Vec<Option<Held>>,
    /// Those asked for at launch, which are held here until the first frame has asked too.
    first_pages: Vec<Handle<Texels>>,
    /// Nothing is loaded from the loss of the GPU until the renderer has a new one.
    pub awaits_device: bool,
}

struct Held {
    image: Handle<Texels>,
    seconds_unused: f32,
}

impl Textures {
    pub(super) fn with_first_pages(files: &[String], server: &AssetServer) -> Self {
        let first_pages = files.iter().map(|file| server.load(asset_path(file))).collect();
        Self { first_pages, ..default() }
    }

    /// Their texels were only on the GPU, so all must be loaded again.
    pub fn lose_device(&mut self) {
        *self = Self { awaits_device: true, ..default() };
    }

    pub(super) fn image(&self, page: PageId) -> Option<AssetId<Texels>> {
        Some(self.pages.get(usize::from(page.0))?.as_ref()?.image.id())
    }

    /// Says whether it is still on its way. One that has failed is not, so the game goes on.
    fn request(&mut self, page: PageId, atlas: &Atlas, server: &AssetServer) -> bool {
        let held = self.pages[usize::from(page.0)].get_or_insert_with(|| Held {
            image: server.load(asset_path(&atlas.pages[usize::from(page.0)].file)),
            seconds_unused: 0.0,
        });
        held.seconds_unused = 0.0;
        server.load_state(&held.image).is_loading()
    }
}

fn load_pages(
    mut textures: ResMut<Textures>,
    mut loading: ResMut<Loading>,
    mut is_needed: Local<Vec<bool>>,
    wanted: Res<WantedPages>,
    canvas: Res<Canvas>,
    atlas: Res<Atlas>,
    server: Res<AssetServer>,
    time: Res<Time>,
) {
    loading.0 = textures.awaits_device;
    if textures.awaits_device {
        return;
    }
    textures.pages.resize_with(atlas.pages.len(), || None);
    for slot in &mut textures.pages {
        slot.take_if(|held| {
            held.seconds_unused += time.delta_secs();
            held.seconds_unused > KEPT_SECONDS
        });
    }
    is_needed.clear();
    is_needed.resize(atlas.pages.len(), false);
    for page in canvas.quads.iter().filter_map(|quad| quad.page()).chain(wanted.now.iter().copied())
    {
        if !std::mem::replace(&mut is_needed[usize::from(page.0)], true) {
            loading.0 |= textures.request(page, &atlas, &server);
        }
    }
    textures.first_pages.clear();
    // These wait their turn, so that they do not hold the others up.
    for page in wanted.soon.iter().filter(|_| !loading.0) {
        textures.request(*page, &atlas, &server);
    }
}
