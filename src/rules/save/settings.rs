//! The player's choices in Settings.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use crate::rules::content::per_variant;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub on: Toggles<bool>,
    /// Nothing follows the device.
    pub language: Option<Language>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumIter, IntoStaticStr)]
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
}

per_variant!(Toggles by Toggle {
    music: Music,
    effects: Effects,
    haptics: Haptics,
    left_handed: LeftHanded,
    shake: Shake,
    flashes: Flashes,
    damage_numbers: DamageNumbers,
    battery_saver: BatterySaver
});

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, EnumIter)]
pub enum Language {
    English,
    Portuguese,
}

impl Language {
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Portuguese => "pt-BR",
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        let on = Toggles {
            music: true,
            effects: true,
            haptics: true,
            shake: true,
            flashes: true,
            damage_numbers: true,
            ..Toggles::default()
        };
        Self { on, language: None }
    }
}
