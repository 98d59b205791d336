//! The two textures: the atlas, and the scenery on screen.
//!
//! Bevy's own upload would hold the atlas three times over: decoded, staged and as a texture. So a thread decodes it in
//! strips while the window opens, and each strip is let go once the GPU has it.

use std::io::Cursor;
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use bevy::asset::RenderAssetUsages;
use bevy::image::{CompressedImageFormats, ImageSampler, ImageType};
use bevy::prelude::*;
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_resource::{
    Extent3d, Origin3d, PollType, TexelCopyBufferLayout, TexelCopyTextureInfo, TextureDimension, TextureFormat,
};
use bevy::render::renderer::{RenderDevice, RenderQueue};
use bevy::render::texture::GpuImage;
use bevy::render::{Render, RenderApp, RenderSystems};

use super::{Canvas, mipmap};
use crate::assets::SPRITES;
use crate::platform::lock;
use crate::rules::content::Id;

/// Drawings are baked for dense screens, and must stay smooth at one pixel a dp.
const MIP_LEVELS: u32 = 3;
const STRIP_ROWS: u32 = 64;
/// Decoded ahead of the GPU. More would only raise the peak of memory.
const WAITING_STRIPS: usize = 20;
const TEXEL_BYTES: u32 = 4;

type Decoder = png::Reader<Cursor<&'static [u8]>>;

#[derive(Resource, Default)]
pub struct Textures {
    pub atlas: Handle<Image>,
    pub scenery: Handle<Image>,
    pub scenery_size: Vec2,
    scenery_id: Option<Id>,
}

/// The atlas on its way to the GPU.
pub struct Decoding {
    size: UVec2,
    strips: Mutex<Receiver<Strip>>,
}

/// Some rows of the atlas, at each mip level.
struct Strip {
    top: u32,
    levels: Vec<Vec<u8>>,
}

#[derive(Resource)]
struct Upload {
    to: AssetId<Image>,
    from: Decoding,
}

impl Decoding {
    /// Call this before the engine is added, so that the two overlap.
    pub fn start() -> Self {
        let file = SPRITES.get_file("atlas.png").expect("the atlas is embedded").contents();
        let decoder = png::Decoder::new(Cursor::new(file)).read_info().expect("the atlas is a PNG");
        let (size, (sender, strips)) = (decoder.info().size().into(), sync_channel(WAITING_STRIPS));
        std::thread::spawn(move || {
            decode_strips(decoder, &sender).inspect_err(|error| error!("cannot decode the atlas: {error}"))
        });
        Self { size, strips: Mutex::new(strips) }
    }

    pub(super) fn add_to(self, app: &mut App) {
        let size = Extent3d { width: self.size.x, height: self.size.y, depth_or_array_layers: 1 };
        let mut atlas = Image::new_uninit(
            size,
            TextureDimension::D2,
            TextureFormat::Rgba8UnormSrgb,
            RenderAssetUsages::RENDER_WORLD,
        );
        atlas.texture_descriptor.mip_level_count = MIP_LEVELS;
        let atlas = app.world_mut().resource_mut::<Assets<Image>>().add(atlas);
        if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
            let upload = upload.in_set(RenderSystems::PrepareResources).run_if(resource_exists::<Upload>);
            renderer.insert_resource(Upload { to: atlas.id(), from: self }).add_systems(Render, upload);
        }
        app.insert_resource(Textures { atlas, ..default() });
    }
}

fn decode_strips(mut decoder: Decoder, strips: &SyncSender<Strip>) -> Result<(), png::DecodingError> {
    let (width, height) = decoder.info().size();
    let row_bytes = (width * TEXEL_BYTES) as usize;
    for top in (0..height).step_by(STRIP_ROWS as usize) {
        let mut levels = vec![vec![0; row_bytes * STRIP_ROWS.min(height - top) as usize]];
        for row in levels[0].chunks_exact_mut(row_bytes) {
            decoder.read_row(row)?;
        }
        for level in 1..MIP_LEVELS as usize {
            levels.push(mipmap::halved(&levels[level - 1], width as usize >> (level - 1)));
        }
        if strips.send(Strip { top, levels }).is_err() {
            break;
        }
    }
    Ok(())
}

fn upload(
    mut commands: Commands,
    upload: Res<Upload>,
    images: Res<RenderAssets<GpuImage>>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
) {
    let Some(atlas) = images.get(upload.to) else { return };
    for Strip { top, levels } in lock(&upload.from.strips).iter() {
        for (mip_level, texels) in (0..).zip(levels) {
            let width = upload.from.size.x >> mip_level;
            let origin = Origin3d { x: 0, y: top >> mip_level, z: 0 };
            queue.write_texture(
                TexelCopyTextureInfo { mip_level, origin, ..atlas.texture.as_image_copy() },
                &texels,
                TexelCopyBufferLayout { bytes_per_row: Some(width * TEXEL_BYTES), ..default() },
                Extent3d { width, height: texels.len() as u32 / (width * TEXEL_BYTES), depth_or_array_layers: 1 },
            );
        }
        // The staging memory of a write comes back only once the GPU has done it.
        queue.submit([]);
        device.poll(PollType::wait_indefinitely()).inspect_err(|error| warn!("uploading the atlas: {error}")).ok();
    }
    commands.remove_resource::<Upload>();
}

/// Only the scenery on screen is kept.
pub(super) fn load_scenery(canvas: Res<Canvas>, mut textures: ResMut<Textures>, mut images: ResMut<Assets<Image>>) {
    if textures.scenery_id != canvas.scenery {
        let image = canvas.scenery.and_then(decode_scenery);
        textures.scenery_id = canvas.scenery;
        textures.scenery_size = image.as_ref().map_or(Vec2::ONE, Image::size_f32);
        textures.scenery = image.map(|image| images.add(image)).unwrap_or_default();
    }
}

fn decode_scenery(scenery: Id) -> Option<Image> {
    let image = Image::from_buffer(
        SPRITES.get_file(format!("{scenery}.jpg"))?.contents(),
        ImageType::Extension("jpg"),
        CompressedImageFormats::NONE,
        true,
        ImageSampler::linear(),
        RenderAssetUsages::RENDER_WORLD,
    );
    image.inspect_err(|error| error!("cannot decode the scenery {scenery}: {error}")).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_strips_make_up_the_whole_atlas_at_every_level() {
        let decoding = Decoding::start();
        let strips: Vec<Strip> = lock(&decoding.strips).iter().collect();
        let file = SPRITES.get_file("atlas.png").unwrap().contents();
        let (kind, sampler) = (ImageType::Extension("png"), ImageSampler::linear());
        let whole = Image::from_buffer(file, kind, CompressedImageFormats::NONE, true, sampler, default()).unwrap();
        let mut expected = whole.data.unwrap();
        for level in 0..MIP_LEVELS as usize {
            assert!(strips.iter().flat_map(|strip| &strip.levels[level]).eq(&expected), "level {level}");
            expected = mipmap::halved(&expected, decoding.size.x as usize >> level);
        }
    }
}
