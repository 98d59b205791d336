//! The player's choices in Settings.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use strum::{EnumCount, EnumIter, IntoEnumIterator, IntoStaticStr};

use super::Language;

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub on: Toggles,
    /// With none, the device's.
    pub language: Option<Language>,
    pub volume: Volumes,
    pub text_size: TextSize,
}

#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    EnumCount,
    EnumIter,
    IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Toggle {
    Music,
    Effects,
    Haptics,
    LeftHanded,
    Shake,
    Flashes,
    DamageNumbers,
    BatterySaver,
    /// As many frames as the screen shows, and not 60 a second at most.
    HighFrameRate,
    /// In the Arena, to the nearest enemy.
    Turning,
}

/// Saved by name, so that one which a save lacks takes its default.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(from = "BTreeMap<Toggle, bool>", into = "BTreeMap<Toggle, bool>")]
pub struct Toggles([bool; Toggle::COUNT]);

impl Toggle {
    fn is_on_at_first(self) -> bool {
        !matches!(self, Self::LeftHanded | Self::BatterySaver | Self::HighFrameRate)
    }
}

impl Default for Toggles {
    fn default() -> Self {
        BTreeMap::new().into()
    }
}

impl From<BTreeMap<Toggle, bool>> for Toggles {
    fn from(saved: BTreeMap<Toggle, bool>) -> Self {
        let mut toggles = Self([false; Toggle::COUNT]);
        for toggle in Toggle::iter() {
            toggles[toggle] = saved.get(&toggle).copied().unwrap_or(toggle.is_on_at_first());
        }
        toggles
    }
}

impl From<Toggles> for BTreeMap<Toggle, bool> {
    fn from(toggles: Toggles) -> Self {
        Toggle::iter().zip(toggles.0).collect()
    }
}

impl Index<Toggle> for Toggles {
    type Output = bool;

    fn index(&self, toggle: Toggle) -> &bool {
        &self.0[toggle as usize]
    }
}

impl IndexMut<Toggle> for Toggles {
    fn index_mut(&mut self, toggle: Toggle) -> &mut bool {
        &mut self.0[toggle as usize]
    }
}

/// A kind of sound with a volume of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Channel {
    Music,
    Effects,
}

impl Channel {
    /// It silences the channel, and leaves its volume as it is.
    pub fn toggle(self) -> Toggle {
        match self {
            Self::Music => Toggle::Music,
            Self::Effects => Toggle::Effects,
        }
    }
}

/// In percent.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Volumes {
    music: u8,
    effects: u8,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { music: 100, effects: 100 }
    }
}

impl Volumes {
    pub fn percent(self, channel: Channel) -> u8 {
        if channel == Channel::Music { self.music } else { self.effects }.min(100)
    }

    pub fn share(self, channel: Channel) -> f32 {
        f32::from(self.percent(channel)) / 100.0
    }

    pub fn set(&mut self, channel: Channel, percent: u8) {
        *if channel == Channel::Music { &mut self.music } else { &mut self.effects } = percent;
    }
}

#[derive(
    Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, EnumIter, IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum TextSize {
    #[default]
    Normal,
    Large,
    Largest,
}

impl TextSize {
    pub fn scale(self) -> f32 {
        match self {
            Self::Normal => 1.0,
            Self::Large => 1.15,
            Self::Largest => 1.3,
        }
    }
}
