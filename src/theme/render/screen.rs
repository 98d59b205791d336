//! The texture that the quads are blended in, and its way to the window.
//!
//! There is no camera. One that blends in sRGB needs view formats, which WebGL lacks, and it would
//! hold two more textures of the window's size.

use bevy::asset::{embedded_asset, load_embedded_asset};
use bevy::prelude::*;
use bevy::render::render_phase::TrackedRenderPass;
use bevy::render::render_resource::binding_types::texture_2d;
use bevy::render::render_resource::*;
use bevy::render::renderer::{FlushCommands, RenderContext, RenderDevice, RenderGraphSystems};
use bevy::render::view::{ExtractedWindows, ViewTargetAttachments, prepare_windows};
use bevy::render::{Render, RenderApp, RenderStartup, RenderSystems};

use crate::assets::Hue;

pub fn plugin(app: &mut App) {
    embedded_asset!(app, "screen.wgsl");
    let submit = |mut commands: FlushCommands| commands.flush();
    app.sub_app_mut(RenderApp)
        .add_systems(RenderStartup, forget_device)
        .add_systems(Render, ask_to_present.before(prepare_windows))
        .add_systems(Render, fit_to_window.in_set(RenderSystems::PrepareResources))
        .add_systems(RenderGraph, (copy, submit).chain().in_set(RenderGraphSystems::Submit));
}

#[derive(Resource)]
pub struct Offscreen {
    pub view: TextureView,
    size: Extent3d,
    window_format: TextureFormat,
    binding: BindGroup,
    copier: CachedRenderPipelineId,
}

impl Offscreen {
    /// Not marked as sRGB, so that colours blend as they are written.
    pub const FORMAT: TextureFormat = TextureFormat::Rgba8Unorm;

    /// What lies under the canvas, encoded as this texture's colours are.
    pub fn night() -> LinearRgba {
        LinearRgba::from_f32_array(Srgba::from(LinearRgba::from(Hue::Night)).to_f32_array())
    }
}

fn forget_device(mut commands: Commands) {
    commands.remove_resource::<Offscreen>();
}

/// Bevy presents a window that has no camera only when this is set.
fn ask_to_present(mut windows: ResMut<ExtractedWindows>) {
    windows.values_mut().for_each(|window| window.needs_initial_present = true);
}

fn fit_to_window(
    mut commands: Commands,
    known: Option<Res<Offscreen>>,
    windows: Res<ExtractedWindows>,
    device: Res<RenderDevice>,
    cache: Res<PipelineCache>,
    server: Res<AssetServer>,
) {
    let Some(window) = windows.values().next() else { return };
    let Some(window_format) = window.swap_chain_texture_view_format else { return };
    let size =
        Extent3d { width: window.physical_width, height: window.physical_height, ..default() };
    let known = known.filter(|known| known.window_format == window_format);
    if known.as_ref().is_some_and(|known| known.size == size) {
        return;
    }
    let texture = device.create_texture(&TextureDescriptor {
        label: Some("offscreen"),
        size,
        mip_level_count: 1,
        sample_count: 1,
        dimension: TextureDimension::D2,
        format: Offscreen::FORMAT,
        usage: TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING,
        view_formats: &[],
    });
    let view = texture.create_view(&default());
    let entry = texture_2d(TextureSampleType::Float { filterable: false });
    let entries = BindGroupLayoutEntries::single(ShaderStages::FRAGMENT, entry);
    let layout = BindGroupLayoutDescriptor::new("screen", &entries);
    let binding = device.create_bind_group(
        "screen",
        &cache.get_bind_group_layout(&layout),
        &BindGroupEntries::single(&view),
    );
    let copier = known.map(|known| known.copier).unwrap_or_else(|| {
        let shader: Handle<Shader> = load_embedded_asset!(server.as_ref(), "screen.wgsl");
        let targets = vec![Some(window_format.into())];
        cache.queue_render_pipeline(RenderPipelineDescriptor {
            label: Some("screen".into()),
            layout: vec![layout],
            vertex: VertexState { shader: shader.clone(), ..default() },
            fragment: Some(FragmentState { shader, targets, ..default() }),
            ..default()
        })
    });
    commands.insert_resource(Offscreen { view, size, window_format, binding, copier });
}

pub fn begin_pass<'a>(
    context: &'a mut RenderContext,
    view: &'a TextureView,
    clear: LinearRgba,
) -> TrackedRenderPass<'a> {
    let ops = Operations { load: LoadOp::Clear(clear.into()), store: StoreOp::Store };
    let target = RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops };
    context.begin_tracked_render_pass(RenderPassDescriptor {
        color_attachments: &[Some(target)],
        ..default()
    })
}

/// It clears the window even while the shader compiles, since Vulkan forbids presenting an
/// untouched image.
fn copy(
    offscreen: If<Res<Offscreen>>,
    windows: Res<ExtractedWindows>,
    screenshots: Res<ViewTargetAttachments>,
    cache: Res<PipelineCache>,
    mut context: RenderContext,
) {
    let window = windows.values().find_map(|window| window.swap_chain_texture_view.as_ref());
    // With no camera, only a screenshot has an attachment.
    for view in screenshots.values().map(|it| &it.view).chain(window) {
        let mut pass = begin_pass(&mut context, view, Hue::Night.into());
        if let Some(copier) = cache.get_render_pipeline(offscreen.copier) {
            pass.set_render_pipeline(copier);
            pass.set_bind_group(0, &offscreen.binding, &[]);
            pass.draw(0..3, 0..1);
        }
    }
}
