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
const MIP_LEVELS: u32 = 3;

pub fn plugin(app: &mut App) {
    let registry = app.world().resource::<EmbeddedAssetRegistry>();
    for file in SPRITES.files() {
        registry.insert_asset(
            PathBuf::new(),
            &Path::new("pages").join(file.path()),
            file.contents(),
        );
    }
    app.register_asset_loader(PageLoader);
}

pub fn asset_path(file: &str) -> String {
    // A browser's shell gives the default source, which downloads them.
    let folder = if cfg!(target_arch = "wasm32") { "sprites" } else { "embedded://pages" };
    format!("{folder}/{file}")
}

#[derive(TypePath)]
struct PageLoader;

impl AssetLoader for PageLoader {
    type Asset = Image;
    type Settings = ();
    type Error = BevyError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        _: &(),
        context: &mut LoadContext<'_>,
    ) -> Result<Image> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        let is_scenery = context.path().path().extension().is_some_and(|it| it == "jpg");
        // Not marked as sRGB, since the drawings were made to be filtered and blended as they are.
        let mut image = Image::from_buffer(
            &bytes,
            ImageType::Extension(if is_scenery { "jpg" } else { "png" }),
            CompressedImageFormats::NONE,
            false,
            ImageSampler::linear(),
            RenderAssetUsages::RENDER_WORLD,
        )?;
        // A scenery is never shown much smaller than it is.
        if !is_scenery {
            add_mip_levels(&mut image);
        }
        Ok(image)
    }

    fn extensions(&self) -> &[&str] {
        &["page.png", "page.jpg"]
    }
}

fn add_mip_levels(image: &mut Image) {
    let (width, mut start) = (image.width() as usize, 0);
    let texels = image.data.get_or_insert_default();
    texels.reserve_exact(texels.len() / 3);
    for level in 0..MIP_LEVELS - 1 {
        let half = mipmap::halved(&texels[start..], width >> level);
        start = texels.len();
        texels.extend(half);
    }
    image.texture_descriptor.mip_level_count = MIP_LEVELS;
}
