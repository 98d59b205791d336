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

/// Called as soon as the GPU is open, which is long before the engine is ready.
pub type OnGpu = fn(&mut App, &RenderResources);

pub fn add_engine(app: &mut App, window: Window, on_gpu: OnGpu) {
    let log =
        LogPlugin { custom_layer: journal::layer, filter: format!("{DEFAULT_FILTER},symphonia=warn"), ..default() };
    let plugins = DefaultPlugins
        .build()
        // Drawing a frame behind would put a dragged gun a frame behind its finger.
        .disable::<PipelinedRenderingPlugin>()
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .add_before::<RenderPlugin>(Renderer(on_gpu))
        .disable::<RenderPlugin>()
        .set(log);
    app.add_plugins(plugins).add_systems(Startup, spawn_camera);
}

/// Bevy's `RenderPlugin`, in its usual place. That would keep the GPU to itself until every plugin is built.
struct Renderer(OnGpu);

impl Plugin for Renderer {
    fn build(&self, app: &mut App) {
        // With this feature Bevy compiles a compute shader even for 2D, which aborts the launch on some phones.
        let settings = WgpuSettings { disabled_features: Some(WgpuFeatures::INDIRECT_FIRST_INSTANCE), ..default() };
        // No window is open yet, so there is no surface to choose the GPU by.
        let gpu = block_on(initialize_renderer(settings.backends.unwrap_or_default(), None, &settings));
        (self.0)(app, &gpu);
        app.add_plugins(RenderPlugin { render_creation: gpu.into(), ..default() });
    }
}

fn spawn_camera(mut commands: Commands) {
    // Multisampling crashes some phones, and the drawings were made for blending in sRGB.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled, CompositingSpace::Srgb));
}
