//! Makes each page an asset, which Bevy's own threads decode.

use std::path::{Path, PathBuf};

use bevy::asset::io::Reader;
use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::asset::{AssetLoader, LoadContext, RenderAssetUsages};
use bevy::image::{CompressedImageFormats, ImageSampler, ImageType};
use bevy::prelude::*;

use super::mipmap;
use crate::assets::SPRITES;

/// Drawings are baked for dense screens, and must stay smooth at one pixel a dp.
const MIP_LEVELS: usize = 3;

pub fn plugin(app: &mut App) {
    let registry = app.world().resource::<EmbeddedAssetRegistry>();
    for file in SPRITES.files() {
        registry.insert_asset(
            PathBuf::new(),
            &Path::new("pages").join(file.path()),
            file.contents(),
        );
    }
    app.init_asset::<Texels>().register_asset_loader(PageLoader);
}

pub fn asset_path(file: &str) -> String {
    // A browser's shell gives the default source, which downloads them.
    let folder = if cfg!(target_arch = "wasm32") { "sprites" } else { "embedded://pages" };
    format!("{folder}/{file}")
}

/// A decoded page.
#[derive(Asset, TypePath, Clone)]
pub struct Texels {
    pub size: UVec2,
    /// RGBA rows, each level half as wide and high as the one before.
    pub levels: Vec<Vec<u8>>,
}

#[derive(TypePath)]
struct PageLoader;

impl AssetLoader for PageLoader {
    type Asset = Texels;
    type Settings = ();
    type Error = BevyError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        _: &(),
        context: &mut LoadContext<'_>,
    ) -> Result<Texels> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        let is_scenery = context.path().path().extension().is_some_and(|it| it == "jpg");
        let image = Image::from_buffer(
            &bytes,
            ImageType::Extension(if is_scenery { "jpg" } else { "png" }),
            CompressedImageFormats::NONE,
            false,
            ImageSampler::linear(),
            RenderAssetUsages::RENDER_WORLD,
        )?;
        let (size, mut levels) = (image.size(), Vec::from_iter(image.data));
        // A scenery is never shown much smaller than it is.
        for level in (0..MIP_LEVELS - 1).filter(|_| !is_scenery) {
            levels.push(mipmap::halved(&levels[level], size.x as usize >> level));
        }
        Ok(Texels { size, levels })
    }

    fn extensions(&self) -> &[&str] {
        &["page.png", "page.jpg"]
    }
}
