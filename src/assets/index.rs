//! The indexes that the baker writes beside the atlas and the sounds, and the game reads.

use std::collections::BTreeMap;

use glam::Vec2;
use serde::{Deserialize, Serialize};

/// Everything on the atlas page.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct AtlasIndex {
    pub drawings: BTreeMap<String, Drawing>,
    pub title_font: Font,
    pub body_font: Font,
}

/// One SVG file: a single picture, or the limbs of a cut-out figure from back to front.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Drawing {
    pub layers: Vec<Layer>,
    /// Width of the border that keeps its size when the drawing is stretched.
    pub slice: Option<f32>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Layer {
    pub limb: Limb,
    pub pivot: Vec2,
    pub patch: Patch,
}

/// A rectangle of the atlas, and where it lies in its drawing's units, with y down.
#[derive(Debug, Default, Clone, Copy, Serialize, Deserialize)]
pub struct Patch {
    pub texel: Vec2,
    pub texels: Vec2,
    pub corner: Vec2,
    pub size: Vec2,
}

/// How a layer moves when its figure is animated.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Limb {
    Body,
    LegA,
    LegB,
    Arm,
    Barrel,
    WingA,
    WingB,
    Sway,
    Spin,
    Pulse,
}

/// Baked letters. All lengths are in ems.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Font {
    pub cap_height: f32,
    pub glyphs: BTreeMap<char, Glyph>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Glyph {
    pub advance: f32,
    pub fill: Option<Patch>,
    pub outline: Option<Patch>,
}

/// How each sound effect is played, by name.
pub type CueIndex = BTreeMap<String, Cue>;

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Cue {
    pub seconds: f32,
    /// The most copies that may sound at once.
    pub voices: u8,
    /// Each play is detuned by up to this share.
    pub vary: f32,
    /// Whether the music dips under it.
    pub ducks: bool,
}
