//! Takes a page to the GPU a strip at a time. Bevy would stage all of a frame's images whole, which
//! doubles their memory just as a battle begins.

use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::SystemParamItem;
use bevy::ecs::system::lifetimeless::SRes;
use bevy::prelude::*;
use bevy::render::render_asset::{AssetExtractionError, PrepareAssetError, RenderAsset};
use bevy::render::render_resource::*;
use bevy::render::renderer::{RenderDevice, RenderQueue};

use super::page_loader::Texels;

const STRIP_BYTES: usize = 1 << 20;
/// One up to this size, such as the next scenery, may come in mid-battle and must not stall it.
const UNWAITED_BYTES: usize = 6 << 20;

pub struct GpuPage(pub TextureView);

impl RenderAsset for GpuPage {
    type SourceAsset = Texels;
    type Param = (SRes<RenderDevice>, SRes<RenderQueue>);

    fn asset_usage(_: &Texels) -> RenderAssetUsages {
        RenderAssetUsages::RENDER_WORLD
    }

    fn take_gpu_data(page: &mut Texels, _: Option<&Self>) -> Result<Texels, AssetExtractionError> {
        Ok(Texels { size: page.size, levels: std::mem::take(&mut page.levels) })
    }

    fn prepare_asset(
        Texels { size, levels }: Texels,
        _: AssetId<Texels>,
        (device, queue): &mut SystemParamItem<Self::Param>,
        _: Option<&Self>,
    ) -> Result<Self, PrepareAssetError<Texels>> {
        let texture = device.create_texture(&TextureDescriptor {
            label: Some("page"),
            size: Extent3d { width: size.x, height: size.y, ..default() },
            // After a lost device it is offered again, without its texels.
            mip_level_count: levels.len().max(1) as u32,
            sample_count: 1,
            dimension: TextureDimension::D2,
            // Not sRGB, since the drawings were made to be filtered and blended as they are.
            format: TextureFormat::Rgba8Unorm,
            usage: TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST,
            view_formats: &[],
        });
        // WebGL cannot be waited for.
        let waits = levels.iter().map(Vec::len).sum::<usize>() > UNWAITED_BYTES
            && !cfg!(target_arch = "wasm32");
        let mut in_flight = None;
        for (mip_level, level) in (0..).zip(levels) {
            let width = size.x >> mip_level;
            let row = 4 * width as usize;
            let rows = if waits { STRIP_BYTES / row } else { size.y as usize };
            for (y, strip) in (0..).step_by(rows).zip(level.chunks(rows * row)) {
                let origin = Origin3d { x: 0, y, z: 0 };
                queue.write_texture(
                    TexelCopyTextureInfo { mip_level, origin, ..texture.as_image_copy() },
                    strip,
                    TexelCopyBufferLayout { bytes_per_row: Some(row as u32), ..default() },
                    Extent3d { width, height: (strip.len() / row) as u32, ..default() },
                );
                if waits {
                    // For the strip before, so that the next is staged in its memory.
                    if let submission_index @ Some(_) = in_flight.replace(queue.submit([])) {
                        device.poll(PollType::Wait { submission_index, timeout: None }).ok();
                    }
                }
            }
        }
        Ok(Self(texture.create_view(&default())))
    }
}
