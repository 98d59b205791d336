//! Bevy itself, as the game and the benchmark's baseline both use it.

use bevy::camera::CompositingSpace;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::log::{DEFAULT_FILTER, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::settings::{WgpuFeatures, WgpuSettings};

use crate::platform::journal;

pub fn add_engine(app: &mut App, window: Window) {
    // With this feature Bevy compiles a compute shader even for 2D, which aborts the launch on some phones.
    let gpu = WgpuSettings { disabled_features: Some(WgpuFeatures::INDIRECT_FIRST_INSTANCE), ..default() };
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
}

fn spawn_camera(mut commands: Commands) {
    // Multisampling crashes some phones, and the drawings were made for blending in sRGB.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled, CompositingSpace::Srgb));
}
