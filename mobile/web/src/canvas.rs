//! The page's canvas as Bevy's primary window.

use std::sync::{Arc, Mutex};

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, RawHandleWrapper, RawHandleWrapperHolder, WindowWrapper};
use raw_window_handle::{
    DisplayHandle, HandleError, HasDisplayHandle, HasWindowHandle, WebWindowHandle, WindowHandle,
};

/// The canvas's `data-raw-handle`, by which wgpu finds it.
const HANDLE: u32 = 1;
/// Every phone allows textures of this side.
const LONGEST_SIDE: f32 = 4096.0;

struct Canvas;

impl HasWindowHandle for Canvas {
    fn window_handle(&self) -> Result<WindowHandle<'_>, HandleError> {
        // SAFETY: this kind of handle is only a number to look up, and points to nothing.
        Ok(unsafe { WindowHandle::borrow_raw(WebWindowHandle::new(HANDLE).into()) })
    }
}

impl HasDisplayHandle for Canvas {
    fn display_handle(&self) -> Result<DisplayHandle<'_>, HandleError> {
        Ok(DisplayHandle::web())
    }
}

pub fn spawn_window(world: &mut World) -> Entity {
    let handle = RawHandleWrapper::new(&WindowWrapper::new(Canvas)).expect("it has both handles");
    let holder = RawHandleWrapperHolder(Arc::new(Mutex::new(Some(handle.clone()))));
    world.spawn((Window::default(), PrimaryWindow, handle, holder)).id()
}

/// `size` is in dp. wgpu gives the canvas that many pixels, and the page stretches them over it.
pub fn fit(world: &mut World, window: Entity, size: Vec2, density: f32) {
    let density = density.min(LONGEST_SIDE / size.max_element());
    let pixels = (size * density).round().as_uvec2().max(UVec2::ONE);
    let mut known = world.get_mut::<Window>(window).expect("the window is never closed");
    if (known.physical_size(), known.scale_factor()) != (pixels, density) {
        known.resolution.set_scale_factor(density);
        known.resolution.set_physical_resolution(pixels.x, pixels.y);
    }
}
