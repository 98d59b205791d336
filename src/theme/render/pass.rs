//! Copies the canvas to the render world, and draws it.

use std::ops::Range;

use bevy::prelude::*;
use bevy::render::render_asset::{RenderAssetPlugin, RenderAssets};
use bevy::render::render_resource::PipelineCache;
use bevy::render::renderer::{RenderContext, RenderDevice, RenderGraphSystems, RenderQueue};
use bevy::render::{Extract, MainWorld, Render, RenderApp, RenderSystems};

use super::batches::{PAGE_SLOTS, batches};
use super::gpu_page::GpuPage;
use super::page_loader::Texels;
use super::pipeline::{Instance, QuadPipeline};
use super::screen::{Offscreen, begin_pass};
use super::textures::Textures;
use crate::frame::Loading;
use crate::theme::text::{CachedGlyph, GLYPH_TEXTURE_SIDE};
use crate::theme::{Atlas, Canvas, GlyphCache, Layout, Quad};

pub fn plugin(app: &mut App) {
    app.add_plugins(RenderAssetPlugin::<GpuPage>::default())
        .sub_app_mut(RenderApp)
        .init_resource::<Picture>()
        .add_systems(ExtractSchedule, (take_glyphs, extract.run_if(is_loaded)).chain())
        .add_systems(Render, upload.in_set(RenderSystems::PrepareResources))
        .add_systems(RenderGraph, draw.in_set(RenderGraphSystems::Render));
}

/// The latest frame that had all its pages. It stays up while a newer one waits for some.
#[derive(Resource, Default)]
struct Picture {
    calls: Vec<DrawCall>,
    new_glyphs: Vec<CachedGlyph>,
}

struct DrawCall {
    instances: Range<u32>,
    pages: [Option<AssetId<Texels>>; PAGE_SLOTS],
}

fn is_loaded(loading: Extract<Res<Loading>>) -> bool {
    !loading.0
}

fn take_glyphs(
    mut main: ResMut<MainWorld>,
    mut pipeline: ResMut<QuadPipeline>,
    mut picture: ResMut<Picture>,
) {
    if std::mem::take(&mut pipeline.is_new)
        && std::mem::take(&mut main.resource_mut::<Textures>().awaits_device)
    {
        main.resource_mut::<GlyphCache>().empty();
        *picture = Picture::default();
    }
    // They may take the places of glyphs that the picture still shows.
    if !main.resource::<Loading>().0 {
        picture.new_glyphs.append(&mut main.resource_mut::<GlyphCache>().undrawn);
    }
}

fn extract(
    canvas: Extract<Res<Canvas>>,
    layout: Extract<Res<Layout>>,
    atlas: Extract<Res<Atlas>>,
    textures: Extract<Res<Textures>>,
    mut pipeline: ResMut<QuadPipeline>,
    mut picture: ResMut<Picture>,
) {
    pipeline.instances.clear();
    picture.calls.clear();
    for batch in batches(&canvas.quads) {
        for quad in &canvas.quads[batch.quads.clone()] {
            let texels = quad.page().map_or(Vec2::splat(GLYPH_TEXTURE_SIDE as f32), |page| {
                atlas.pages[usize::from(page.0)].size.as_vec2()
            });
            let slot = quad.page().and_then(|page| batch.slot_of(page));
            pipeline.instances.push(instance(quad, slot, texels, layout.window.size()));
        }
        picture.calls.push(DrawCall {
            instances: batch.quads.start as u32..batch.quads.end as u32,
            pages: batch.pages.map(|page| textures.image(page?)),
        });
    }
}

fn instance(quad: &Quad, slot: Option<usize>, texels: Vec2, window: Vec2) -> Instance {
    let scale = Vec2::new(2.0, -2.0) / window;
    let place = |point: Vec2| point * scale + Vec2::new(-1.0, 1.0);
    let pair = |first: Vec2, second: Vec2| [first.x, first.y, second.x, second.y];
    let [across, down] = Vec2::AXES.map(|axis| quad.turn * (axis * quad.size) * scale);
    let clip = Rect::from_corners(place(quad.clip.min), place(quad.clip.max));
    [
        pair(place(quad.centre), Vec2::splat(slot.map_or(-1.0, |slot| slot as f32))),
        pair(across, down),
        pair(quad.source.min / texels, quad.source.max / texels),
        pair(clip.min, clip.max),
        quad.tint.to_f32_array(),
    ]
}

fn upload(
    mut pipeline: ResMut<QuadPipeline>,
    mut picture: ResMut<Picture>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
) {
    for glyph in picture.new_glyphs.drain(..) {
        pipeline.draw_glyph(glyph, &queue);
    }
    let capacity = pipeline.instances.len().next_power_of_two();
    pipeline.instances.reserve(capacity, &device);
    pipeline.instances.write_buffer(&device, &queue);
}

fn draw(
    offscreen: If<Res<Offscreen>>,
    picture: Res<Picture>,
    pipeline: Res<QuadPipeline>,
    cache: Res<PipelineCache>,
    images: Res<RenderAssets<GpuPage>>,
    mut context: RenderContext,
) {
    let bind = |call: &DrawCall| {
        let pages = call.pages.map(|page| Some(&images.get(page?)?.0));
        pipeline.bind(pages, context.render_device())
    };
    let bindings: Vec<_> = picture.calls.iter().map(bind).collect();
    let mut pass = begin_pass(&mut context, &offscreen.view, Offscreen::night());
    let (Some(compiled), Some(instances)) =
        (cache.get_render_pipeline(pipeline.id), pipeline.instances.buffer())
    else {
        return;
    };
    pass.set_render_pipeline(compiled);
    pass.set_vertex_buffer(0, instances.slice(..));
    for (call, binding) in picture.calls.iter().zip(&bindings) {
        pass.set_bind_group(0, binding, &[]);
        pass.draw(0..4, call.instances.clone());
    }
}
