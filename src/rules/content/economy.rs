//! The curves that tie prices, enemy health and magic to the stage.
//!
//! `progress` is the stages completed, with the fraction of the one being played.

use serde::Deserialize;

use super::Content;
use super::bounds::{amount, growth, positive, share};

/// Above anything that play can reach, and far below the largest `f64`, so sums and products stay
/// finite.
pub const LARGEST_AMOUNT: f64 = 1e30;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EconomyDef {
    #[serde(deserialize_with = "amount")]
    pub starting_coins: f64,
    #[serde(deserialize_with = "positive")]
    pub guns_per_stage: f64,
    /// A gun's price, in seconds of income.
    pub gun_price: Ramp,
    /// Multiplies the price for each level that the grid is ahead of the stage, so a windfall buys
    /// little.
    #[serde(deserialize_with = "growth")]
    pub price_when_ahead: f64,
    /// Level n of an upgrade costs this many seconds of the income expected after n stages.
    #[serde(deserialize_with = "positive")]
    pub upgrade_price: f64,
    /// What upgrades are expected to add.
    pub income_upgrades: Ramp,
    pub damage_upgrades: Ramp,
    pub stage_enemies: Ramp,
    pub stage_seconds: Ramp,
    /// The health, in `units.ron`, of an enemy of ordinary strength.
    #[serde(deserialize_with = "positive")]
    pub ordinary_hp: f64,
    pub enemy_damage: Ramp,
    /// Coins from all of a stage's kills, and from its victory, against the guns' income over the
    /// stage.
    #[serde(deserialize_with = "amount")]
    pub kill_pay: f64,
    #[serde(deserialize_with = "amount")]
    pub victory_pay: f64,
    /// The Income upgrade raises those two as it does the guns' own coins.
    #[serde(default)]
    pub income_raises_pay: bool,
    /// By the stage's place in its chapter.
    pub stage_xp: Ramp,
    /// The mage's and the cards' multipliers, against the damage expected of the guns.
    #[serde(deserialize_with = "positive")]
    pub mage_power: f64,
    #[serde(deserialize_with = "positive")]
    pub card_power: f64,
    /// By the stages completed in the run: the base damage, and the strength of the build, that he
    /// should have.
    pub mage_damage: Ramp,
    pub mage_build: Ramp,
    #[serde(deserialize_with = "share")]
    pub away_share: f64,
    #[serde(deserialize_with = "positive")]
    pub away_cap_hours: f64,
    #[serde(deserialize_with = "positive")]
    pub away_least_seconds: f64,
}

/// `base + step x n + bend x n x n`.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ramp {
    #[serde(deserialize_with = "positive")]
    pub base: f64,
    #[serde(deserialize_with = "amount")]
    pub step: f64,
    #[serde(default, deserialize_with = "amount")]
    pub bend: f64,
}

impl Ramp {
    pub fn at(self, n: impl Into<f64>) -> f64 {
        let n = n.into();
        self.base + (self.step + self.bend * n) * n
    }
}

impl Content {
    /// The level that the whole grid is expected to fuse into.
    pub fn par_level(&self, progress: f64) -> f64 {
        let guns = f64::from(self.guns.starting_guns) + self.economy.guns_per_stage * progress;
        // Until the shop starts to follow, each gun bought is of level 1. After that a level takes
        // a fixed count.
        let per_level = libm::exp2(f64::from(self.guns.shop_trails_by));
        let level = 1.0 + libm::log2(guns.min(per_level)) + (guns / per_level - 1.0).max(0.0);
        level.min(f64::from(self.guns.top_level()) + 4.0)
    }

    pub fn par_income(&self, progress: f64) -> f64 {
        (self.guns.worth(self.par_level(progress)) * self.economy.income_upgrades.at(progress))
            .min(LARGEST_AMOUNT)
    }

    pub fn par_damage(&self, progress: f64) -> f64 {
        (self.guns.worth(self.par_level(progress)) * self.economy.damage_upgrades.at(progress))
            .min(LARGEST_AMOUNT)
    }

    pub fn mage_multiplier(&self, progress: f64, progress_in_run: f64) -> f64 {
        let economy = &self.economy;
        let expected =
            economy.mage_damage.at(progress_in_run) * economy.mage_build.at(progress_in_run);
        economy.mage_power * self.par_damage(progress) / expected
    }
}
