//! Bevy itself, as the game and the benchmark's baseline both use it.

use bevy::camera::CompositingSpace;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::log::{DEFAULT_FILTER, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::renderer::initialize_renderer;
use bevy::render::settings::{RenderResources, WgpuFeatures, WgpuSettings};
use bevy::tasks::block_on;

use crate::platform::journal;

/// Opened ahead of the engine, so that the atlas can load while the engine is being built.
pub fn open_gpu() -> RenderResources {
    // With this feature Bevy compiles a compute shader even for 2D, which aborts the launch on some phones.
    let settings = WgpuSettings { disabled_features: Some(WgpuFeatures::INDIRECT_FIRST_INSTANCE), ..default() };
    // Bevy itself has no window yet when it does this.
    block_on(initialize_renderer(settings.backends.unwrap_or_default(), None, &settings))
}

pub fn add_engine(app: &mut App, window: Window, gpu: RenderResources) {
    let RenderResources(_, _, adapter, ..) = gpu.clone();
    let log =
        LogPlugin { custom_layer: journal::layer, filter: format!("{DEFAULT_FILTER},symphonia=warn"), ..default() };
    let plugins = DefaultPlugins
        .build()
        // Drawing a frame behind would put a dragged gun a frame behind its finger.
        .disable::<PipelinedRenderingPlugin>()
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(RenderPlugin { render_creation: gpu.into(), ..default() })
        .set(log);
    app.add_plugins(plugins).add_systems(Startup, spawn_camera);
    // There was no log yet when the GPU was opened, and a tester's report should name it.
    info!("{:?}", **adapter);
}

fn spawn_camera(mut commands: Commands) {
    // Multisampling crashes some phones, and the drawings were made for blending in sRGB.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled, CompositingSpace::Srgb));
}
