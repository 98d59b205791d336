//! Keeps the game and the host agreed about the window: its size, and whose its edges are.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;

use crate::frame::Frame;
use crate::platform::Platform;
use crate::rules::armoury::{COLUMNS, ROWS, Slot};
use crate::session::Session;
use crate::theme::{Canvas, Control, Cut, Layout};

/// Android gives up 200 dp of each edge at most. The rows share that, less a little for
/// rounding, so that on a taller grid every gun can still be taken by its middle.
const TALLEST_ROW_DP: f32 = 195.0 / ROWS as f32;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, correct_window_size.before(Frame::Listen))
        .add_systems(Update, exclude_grid_from_back_gesture.in_set(Frame::Show));
}

/// On Android winit reports no size with a new surface or a new configuration, so a phone
/// unfolded while the game was away would keep the old one.
fn correct_window_size(_: NonSendMarker, mut window: Single<&mut Window>, platform: Res<Platform>) {
    if let Some(pixels) = platform.safe_area.window_pixels()
        && pixels.min_element() > 0
        && pixels != window.physical_size()
    {
        window.resolution.set_physical_resolution(pixels.x, pixels.y);
    }
}

fn exclude_grid_from_back_gesture(
    _: NonSendMarker,
    window: Single<&Window>,
    canvas: Res<Canvas>,
    layout: Res<Layout>,
    session: Res<Session>,
    platform: Res<Platform>,
    mut excluded: Local<Vec<IRect>>,
) {
    let to_pixels = |point: Vec2| (point * layout.zoom * window.scale_factor()).round().as_ivec2();
    let areas: Vec<IRect> = (0..ROWS)
        .filter(|_| !session.pace.suspended)
        .filter_map(|row| touchable_row(&canvas, row))
        .map(|row| row.middle(row.width(), row.height().min(TALLEST_ROW_DP / layout.zoom)))
        .map(|area| IRect::from_corners(to_pixels(area.min), to_pixels(area.max)))
        .collect();
    if *excluded != areas {
        platform.host.exclude_from_back_gesture(&areas);
        *excluded = areas;
    }
}

/// Nothing on a screen without the grid, or under a dialog.
fn touchable_row(canvas: &Canvas, row: usize) -> Option<Rect> {
    Slot::all()
        .filter(|slot| slot.index() / COLUMNS == row)
        .filter_map(|slot| canvas.rect_of(Control::Slot(slot)))
        .reduce(|so_far, cell| so_far.union(cell))
}
