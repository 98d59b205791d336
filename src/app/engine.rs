//! Bevy itself, as the game and the benchmark's baseline both use it.

use bevy::app::PanicHandlerPlugin;
use bevy::camera::CameraPlugin;
use bevy::diagnostic::FrameCountPlugin;
use bevy::log::{DEFAULT_FILTER, LogPlugin};
use bevy::mesh::MeshPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::renderer::initialize_renderer;
use bevy::render::settings::{
    InstanceFlags, MemoryHints, RenderCreation, WgpuFeatures, WgpuLimits, WgpuSettings,
    WgpuSettingsPriority,
};
use bevy::tasks::block_on;
use bevy::time::TimePlugin;
use bevy::window::WindowCreated;

use crate::platform::journal;

/// Every Vulkan phone allows this. Pages are smaller, but the window's own textures are not.
const PHONE_TEXTURE_SIDE: u32 = 4096;

/// `load_early` can start loading images, which then decode while the display and the GPU are
/// opened. A browser's shell has made its window already.
pub fn add_engine(app: &mut App, window: Option<Window>, load_early: impl FnOnce(&mut App)) {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    return_large_buffers_to_the_system();
    let filter = format!("{DEFAULT_FILTER},symphonia=warn");
    // Named one by one, since whatever `DefaultPlugins` holds is linked even when it is disabled.
    // Pipelined rendering would put a dragged gun a frame behind its finger.
    app.add_plugins((
        PanicHandlerPlugin,
        LogPlugin { custom_layer: journal::layer, filter, ..default() },
        TaskPoolPlugin::default(),
        FrameCountPlugin,
        TimePlugin,
        WindowPlugin { primary_window: window, ..default() },
        AssetPlugin::default(),
    ));
    load_early(app);
    app.add_plugins((
        #[cfg(not(target_arch = "wasm32"))]
        (
            bevy::input::InputPlugin,
            bevy::a11y::AccessibilityPlugin,
            bevy::winit::WinitPlugin::default(),
        ),
        ImagePlugin::default(),
        Renderer,
        // The renderer expects these two.
        MeshPlugin,
        CameraPlugin,
    ));
}

/// Once one page's buffer has been freed, glibc would keep all later ones for good: about 30 MB.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn return_large_buffers_to_the_system() {
    for (setting, bytes) in [(libc::M_MMAP_THRESHOLD, 1 << 20), (libc::M_TRIM_THRESHOLD, 2 << 20)] {
        // SAFETY: it takes two integers, and only tunes the allocator under that one's own lock.
        unsafe { libc::mallopt(setting, bytes) };
    }
}

/// Bevy's `RenderPlugin`, in its usual place. It opens the GPU as a recovery does.
struct Renderer;

impl Plugin for Renderer {
    fn build(&self, app: &mut App) {
        app.add_plugins(RenderPlugin { render_creation: open_gpu(), ..default() });
    }

    /// Holds back every frame until there is a window, which iOS gives only to an active app. It
    /// may launch one in the background, where Metal refuses work, and what the first frames upload
    /// would be lost.
    fn ready(&self, app: &App) -> bool {
        !app.world().resource::<Messages<WindowCreated>>().is_empty()
    }
}

pub fn open_gpu() -> RenderCreation {
    let settings = least_settings();
    if cfg!(target_arch = "wasm32") {
        // WebGL's adapter is the canvas's own, which Bevy then finds.
        return settings.into();
    }
    // With no surface to choose it by: at launch there is no window, and later the window has one.
    block_on(initialize_renderer(settings.backends.unwrap_or_default(), None, &settings)).into()
}

/// Quads need no optional feature and no compute shader, and compiling one crashes some phones.
fn least_settings() -> WgpuSettings {
    let as_phone = cfg!(any(target_os = "android", target_os = "ios"))
        || std::env::var_os("FUSEHOLD_PHONE_LIMITS").is_some();
    let limits = WgpuLimits {
        // This bounds the window too, and a desktop's can be larger.
        max_texture_dimension_2d: if as_phone { PHONE_TEXTURE_SIDE } else { u32::MAX },
        // These allow no storage buffers, so Bevy leaves out its compute shaders.
        ..WgpuLimits::downlevel_webgl2_defaults()
    };
    let usual = WgpuSettings::default();
    WgpuSettings {
        // The GPU's own limits, lowered to the game's, so that it is never asked for more than it
        // has.
        priority: WgpuSettingsPriority::Functionality,
        constrained_limits: Some(limits),
        features: WgpuFeatures::empty(),
        disabled_features: Some(WgpuFeatures::all()),
        // wgpu would build two compute shaders to check indirect calls, and the game makes none.
        instance_flags: usual.instance_flags.difference(InstanceFlags::VALIDATION_INDIRECT_CALL),
        // Blocks smaller than a page, so that it gets memory of its own and gives all back.
        memory_hints: MemoryHints::Manual {
            suballocated_device_memory_block_size: 4 << 20..8 << 20,
        },
        ..usual
    }
}
