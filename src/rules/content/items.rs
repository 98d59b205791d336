//! The three items, the boosts and the Super.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize};
use strum::{EnumIter, IntoStaticStr};

use super::bounds::{amount, count, positive, share, within};
use super::{Attack, GunType, per_variant};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ItemsDef {
    /// Its power is the damage a second expected of the guns, as is the Super's.
    pub air_support: Arc<Attack>,
    #[serde(deserialize_with = "positive")]
    pub crate_income_seconds: f64,
    #[serde(deserialize_with = "share")]
    pub crate_repair: f64,
    pub free_fire: Surge,
    pub super_weapon: GunType,
    pub split_second: Surge,
    #[serde(deserialize_with = "positive")]
    pub double_profit: f64,
    #[serde(deserialize_with = "positive")]
    pub auto_merge_every: f64,
    #[serde(deserialize_with = "count")]
    pub super_kills: u32,
    /// The kills that taking the whole of a boss's health is worth to the Super.
    #[serde(default, deserialize_with = "amount")]
    pub super_kills_a_boss: f64,
    pub super_wave: Arc<Attack>,
}

/// A short spell of greater firepower.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Surge {
    #[serde(deserialize_with = "positive")]
    pub seconds: f64,
    #[serde(deserialize_with = "positive")]
    pub times: f64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Item {
    AirSupport,
    FreeFire,
    SplitSecond,
}

per_variant!(Items by Item { air_support: AirSupport, free_fire: FreeFire, split_second: SplitSecond });

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Boost {
    DoubleProfit,
    MultiGold(#[serde(deserialize_with = "up_to_tenfold")] u32),
    AutoMerge,
}

impl Boost {
    /// What it multiplies coin gains by.
    pub fn gold_factor(self) -> u32 {
        if let Self::MultiGold(times) = self { times } else { 1 }
    }
}

fn up_to_tenfold<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    within(deserializer, 2..=10)
}
