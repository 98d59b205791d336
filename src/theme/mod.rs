//! How things are drawn: the canvas, the layout, text, widgets and the renderer.
//!
//! Every frame is painted afresh, back to front, as a list of quads and touch targets. A
//! screen is then one plain function of the game's state, and a test can read exactly what a player
//! would see and touch.

mod atlas;
mod canvas;
mod control;
mod cut;
mod layout;
mod metrics;
mod pages;
mod painter;
pub mod render;
mod scenery;
mod scroll;
mod text;
mod widgets;
mod wording;

pub use atlas::Atlas;
use bevy::prelude::*;
#[cfg(test)]
pub use canvas::Label;
pub use canvas::{Canvas, PaintTransform, Quad, ScrollArea, Target, Texture};
pub use control::Control;
pub use cut::Cut;
pub use layout::{Bands, Duellists, Ground, Layout};
pub use metrics::{size, space};
pub use pages::WantedPages;
pub use painter::{LimbPose, Painter, Pose};
pub use scroll::{ScrollId, Scrolls};
#[cfg(test)]
pub use text::{CachedGlyph, Shaper};
pub use text::{GlyphCache, Style};
pub use widgets::{Button, Dialog, Progress, Row, StatLine, Tab, slider_share};
pub use wording::Wording;

use crate::assets::Hue;
use crate::assets::text::Translator;
use crate::frame::Paint;

/// The text of the language in use.
#[derive(Resource, Deref)]
pub struct Words(pub Translator);

/// The clock of animations that have no end.
#[derive(Resource)]
pub struct Ambience {
    /// From 1 down to 0 as an untouched menu comes to rest.
    pub pace: f32,
    seconds: f32,
}

pub fn plugin(app: &mut App) {
    app.add_plugins(text::plugin)
        .init_resource::<Canvas>()
        .init_resource::<Scrolls>()
        .init_resource::<WantedPages>()
        .init_resource::<Layout>()
        .insert_resource(Ambience { pace: 1.0, seconds: 0.0 })
        .add_systems(Update, (canvas::clear, advance_ambience).in_set(Paint::Clear));
}

fn advance_ambience(mut ambience: ResMut<Ambience>, time: Res<Time>) {
    // It wraps, so that it stays exact in a long sitting.
    ambience.seconds = (ambience.seconds + time.delta_secs() * ambience.pace) % 3600.0;
}

impl From<Hue> for LinearRgba {
    fn from(hue: Hue) -> Self {
        static LINEAR: std::sync::LazyLock<Vec<LinearRgba>> = std::sync::LazyLock::new(|| {
            <Hue as strum::IntoEnumIterator>::iter()
                .map(|hue| Srgba::from_u8_array_no_alpha(hue.srgb()).into())
                .collect()
        });
        LINEAR[hue as usize]
    }
}

impl Hue {
    pub fn alpha(self, alpha: f32) -> LinearRgba {
        LinearRgba::from(self).with_alpha(alpha.clamp(0.0, 1.0))
    }
}

/// A tint that darkens what cannot be used now.
pub const DIMMED: LinearRgba = LinearRgba::rgb(0.22, 0.22, 0.3);

/// Rises from 0 to 1 as `progress` does, with a small overshoot.
pub fn spring(progress: f32) -> f32 {
    EaseFunction::BackOut.sample_clamped(progress)
}

/// Swings between 0 and 1, `rate` times a second.
pub fn throb(seconds: f32, rate: f32) -> f32 {
    0.5 - 0.5 * (seconds * rate * std::f32::consts::TAU).cos()
}
