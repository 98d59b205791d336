//! What the game does when the GPU fails: it saves, and opens the GPU again if it can.

use std::time::Duration;

use bevy::prelude::*;
use bevy::render::error_handler::{ErrorType, RenderError, RenderErrorHandler, RenderErrorPolicy};

use super::engine::open_gpu;
use crate::session::{Navigation, Session};
use crate::theme::render::Textures;

/// More losses than this in a minute would only be a screen that flashes.
const MOST_RECOVERIES: usize = 3;
const MINUTE: Duration = Duration::from_secs(60);

pub fn plugin(app: &mut App) {
    app.init_resource::<Recoveries>().insert_resource(RenderErrorHandler(on_render_error));
}

/// For a loss that wgpu does not notice, as with a WebGL context. Bevy starts a recovery only from
/// an error, so this makes one.
#[cfg(any(test, target_arch = "wasm32"))]
pub fn report_loss(world: &mut World) {
    use bevy::render::render_resource::{BufferDescriptor, BufferUsages};
    world.resource_mut::<Textures>().lose_device();
    world.resource::<bevy::render::renderer::RenderDevice>().create_buffer(&BufferDescriptor {
        label: Some("the context was lost"),
        size: 0,
        usage: BufferUsages::empty(),
        mapped_at_creation: false,
    });
}

/// When each of the last minute's began, in real time since launch.
#[derive(Resource, Default)]
struct Recoveries(Vec<Duration>);

impl Recoveries {
    fn allow_one(&mut self, now: Duration) -> bool {
        self.0.retain(|then| now - *then < MINUTE);
        self.0.push(now);
        self.0.len() <= MOST_RECOVERIES
    }
}

fn on_render_error(error: &RenderError, world: &mut World, _: &mut World) -> RenderErrorPolicy {
    let now = world.resource::<Time<Real>>().elapsed();
    // A loss can bring other errors in its wake. Any other is the game's own, and would come again.
    let is_the_devices = matches!(error.ty, ErrorType::DeviceLost | ErrorType::OutOfMemory)
        || world.resource::<Textures>().awaits_device;
    let recovers = is_the_devices && world.resource_mut::<Recoveries>().allow_one(now);
    let step = if recovers { "opening the GPU again" } else { "quitting" };
    warn!("{step} after a render error ({:?}): {}", error.ty, error.description);
    world.resource_scope(|world, mut session: Mut<Session>| {
        world.resource_mut::<Navigation>().pause(&session);
        session.save_now();
    });
    if recovers {
        world.resource_mut::<Textures>().lose_device();
        return RenderErrorPolicy::Recover(open_gpu());
    }
    if cfg!(target_os = "ios") {
        // There winit ignores a request to exit, and the picture would stay frozen.
        std::process::exit(1);
    }
    world.write_message(AppExit::error());
    RenderErrorPolicy::StopRendering
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fourth_loss_in_a_minute_ends_the_game_and_rarer_ones_never_do() {
        let allowed = |seconds: [u64; 5]| {
            let mut recoveries = Recoveries::default();
            seconds.map(|at| recoveries.allow_one(Duration::from_secs(at)))
        };
        assert_eq!(allowed([0, 5, 10, 15, 20]), [true, true, true, false, false]);
        assert_eq!(allowed([0, 25, 50, 75, 100]), [true; 5]);
    }
}
