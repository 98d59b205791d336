//! What the canvas's pass keeps on the GPU. It is made again for each new device.

use bevy::asset::{embedded_asset, load_embedded_asset};
use bevy::image::ImageSamplerDescriptor;
use bevy::mesh::VertexBufferLayout;
use bevy::prelude::*;
use bevy::render::render_resource::binding_types::{sampler, texture_2d};
use bevy::render::render_resource::*;
use bevy::render::renderer::{RenderDevice, RenderQueue};
use bevy::render::{RenderApp, RenderStartup};

use super::batches::PAGE_SLOTS;
use super::screen::Offscreen;
use crate::theme::text::{CachedGlyph, GLYPH_TEXTURE_SIDE};

/// The fields of `Quad` in `quads.wgsl`.
pub type Instance = [[f32; 4]; 5];

pub fn plugin(app: &mut App) {
    embedded_asset!(app, "quads.wgsl");
    app.sub_app_mut(RenderApp).add_systems(RenderStartup, create);
}

#[derive(Resource)]
pub struct QuadPipeline {
    pub id: CachedRenderPipelineId,
    pub instances: RawBufferVec<Instance>,
    /// Until the main world has been told of this device.
    pub is_new: bool,
    layout: BindGroupLayout,
    sampler: Sampler,
    glyphs: Texture,
    glyph_view: TextureView,
}

fn create(
    mut commands: Commands,
    device: Res<RenderDevice>,
    cache: Res<PipelineCache>,
    server: Res<AssetServer>,
) {
    let texture = || texture_2d(TextureSampleType::Float { filterable: true });
    let smoothly = sampler(SamplerBindingType::Filtering);
    let entries = (smoothly, texture(), texture(), texture(), texture(), texture());
    let entries = BindGroupLayoutEntries::sequential(ShaderStages::FRAGMENT, entries);
    let layout = BindGroupLayoutDescriptor::new("quads", &entries);
    let shader: Handle<Shader> = load_embedded_asset!(server.as_ref(), "quads.wgsl");
    let fields = [VertexFormat::Float32x4; 5];
    let id = cache.queue_render_pipeline(RenderPipelineDescriptor {
        label: Some("quads".into()),
        layout: vec![layout.clone()],
        vertex: VertexState {
            shader: shader.clone(),
            buffers: vec![VertexBufferLayout::from_vertex_formats(
                VertexStepMode::Instance,
                fields,
            )],
            ..default()
        },
        primitive: PrimitiveState { topology: PrimitiveTopology::TriangleStrip, ..default() },
        fragment: Some(FragmentState {
            shader,
            targets: vec![Some(ColorTargetState {
                format: Offscreen::FORMAT,
                blend: Some(BlendState::ALPHA_BLENDING),
                write_mask: ColorWrites::ALL,
            })],
            ..default()
        }),
        ..default()
    });
    let glyphs = device.create_texture(&TextureDescriptor {
        label: Some("glyphs"),
        size: extent(IVec2::splat(GLYPH_TEXTURE_SIDE)),
        mip_level_count: 1,
        sample_count: 1,
        dimension: TextureDimension::D2,
        format: TextureFormat::R8Unorm,
        usage: TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST,
        view_formats: &[],
    });
    commands.insert_resource(QuadPipeline {
        id,
        instances: RawBufferVec::new(BufferUsages::VERTEX),
        is_new: true,
        layout: cache.get_bind_group_layout(&layout),
        sampler: device.create_sampler(&ImageSamplerDescriptor::linear().as_wgpu()),
        glyph_view: glyphs.create_view(&default()),
        glyphs,
    });
}

fn extent(size: IVec2) -> Extent3d {
    Extent3d { width: size.x as u32, height: size.y as u32, depth_or_array_layers: 1 }
}

impl QuadPipeline {
    pub fn draw_glyph(
        &self,
        CachedGlyph { shape, bounds, texel }: CachedGlyph,
        queue: &RenderQueue,
    ) {
        let origin = Origin3d { x: texel.x as u32, y: texel.y as u32, z: 0 };
        queue.write_texture(
            TexelCopyTextureInfo { origin, ..self.glyphs.as_image_copy() },
            &shape.coverage(bounds),
            TexelCopyBufferLayout { bytes_per_row: Some(bounds.width() as u32), ..default() },
            extent(bounds.size()),
        );
    }

    pub fn bind(
        &self,
        pages: [Option<&TextureView>; PAGE_SLOTS],
        device: &RenderDevice,
    ) -> BindGroup {
        // An empty slot is never read, but must hold something.
        let [first, second, third, fourth] = pages.map(|page| page.unwrap_or(&self.glyph_view));
        let entries = (&self.sampler, &self.glyph_view, first, second, third, fourth);
        device.create_bind_group("quads", &self.layout, &BindGroupEntries::sequential(entries))
    }
}
