//! A tester's report: the save, the last replay, the log and the shape of the screen, as one text
//! file.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use bevy::math::Vec2;
use serde::{Deserialize, Serialize};

use crate::platform::{Insets, Platform};
use crate::rules::save::Snapshot;

pub const VERSION: &str = concat!(env!("CARGO_PKG_VERSION"), " (", env!("FUSEHOLD_COMMIT"), ")");

#[derive(Serialize, Deserialize)]
pub struct Report {
    pub version: String,
    pub system: String,
    #[serde(rename = "sight")]
    pub viewport: Viewport,
    pub log: Vec<String>,
    /// As a long code.
    pub save: String,
    /// The replay file, in Base64.
    replay: Option<String>,
}

/// What the tester was looking at.
#[derive(Serialize, Deserialize)]
pub struct Viewport {
    pub size: Vec2,
    pub insets: Insets,
}

impl Viewport {
    pub fn new(size: Vec2, platform: &Platform) -> Self {
        Self { size, insets: platform.safe_area.insets() }
    }
}

impl Report {
    pub fn new(
        system: String,
        viewport: Viewport,
        snapshot: &Snapshot,
        replay: Option<Vec<u8>>,
        log: String,
    ) -> Self {
        Self {
            version: VERSION.into(),
            system,
            viewport,
            log: log.lines().map(Into::into).collect(),
            save: snapshot.to_long_code(),
            replay: replay.map(|file| BASE64.encode(file)),
        }
    }

    pub fn to_text(&self) -> String {
        serde_json::to_string_pretty(self).expect("a report is plain data")
    }

    pub fn replay(&self) -> Option<Vec<u8>> {
        BASE64.decode(self.replay.as_ref()?).ok()
    }
}
