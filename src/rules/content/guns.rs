//! Gun types, the levels that run through them, and their upgrades.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use super::bounds::{amount, count, few, filled, growth, positive, share};
use super::{Attack, Delivery, Id, Table, per_variant};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GunsDef {
    /// Levels run through the types, then again in the next material.
    pub types: Table<GunType>,
    #[serde(deserialize_with = "filled")]
    pub materials: Vec<Id>,
    /// Sustained damage and income both grow by this from one level to the next.
    #[serde(deserialize_with = "growth")]
    pub growth: f64,
    #[serde(deserialize_with = "few")]
    pub starting_guns: u32,
    /// The shop sells guns this far below the best ever owned.
    #[serde(deserialize_with = "few")]
    pub shop_trails_by: u32,
    /// The share of what was paid for a gun that selling it gives back.
    #[serde(deserialize_with = "share")]
    pub refund: f64,
    #[serde(deserialize_with = "positive")]
    pub undo_seconds: f64,
    pub upgrades: Upgrades<UpgradeDef>,
    /// Each gun passes over an enemy that shots in flight will kill, and prefers one that its knacks
    /// answer. Otherwise all fire at the leader.
    #[serde(default)]
    pub spread_fire: bool,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GunType {
    #[serde(deserialize_with = "positive")]
    pub shots_per_second: f64,
    #[serde(deserialize_with = "count")]
    pub magazine: u32,
    #[serde(deserialize_with = "positive")]
    pub reload: f64,
    /// From the fort's wall.
    #[serde(deserialize_with = "positive")]
    pub range: f64,
    pub attack: Arc<Attack>,
    /// An entry of `knacks.ron`.
    #[serde(default)]
    pub knack: Option<Id>,
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UpgradeDef {
    #[serde(deserialize_with = "amount")]
    pub gain: f64,
    #[serde(deserialize_with = "count")]
    pub top_level: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Upgrade {
    Power,
    Speed,
    Income,
}

per_variant!(Upgrades by Upgrade { power: Power, speed: Speed, income: Income });

impl GunsDef {
    /// If so, where a gun lies matters: guns can be split, and a new one lands away from the best.
    pub fn have_knacks(&self) -> bool {
        self.types.values().any(|gun| gun.knack.is_some())
    }

    pub fn top_level(&self) -> u32 {
        (self.types.len() * self.materials.len()) as u32
    }

    pub fn type_at(&self, level: u32) -> (Id, &GunType) {
        self.types.cycled(level.saturating_sub(1) as usize)
    }

    pub fn material_at(&self, level: u32) -> Id {
        self.materials
            [(level.saturating_sub(1) as usize / self.types.len()).min(self.materials.len() - 1)]
    }

    pub fn begins_material(&self, level: u32) -> bool {
        self.material_at(level) != self.material_at(level.saturating_sub(1))
    }

    /// Sustained damage a second, and coins a second, before upgrades.
    pub fn worth(&self, level: f64) -> f64 {
        libm::pow(self.growth, level - 1.0)
    }
}

impl GunType {
    /// The damage of one pellet, for a gun that sustains 1 a second with its reloads counted.
    pub fn pellet_damage(&self) -> f64 {
        let pellets = match self.attack.delivery {
            Delivery::Projectile(flight) => flight.pellets,
            _ => 1,
        };
        let cycle = f64::from(self.magazine - 1) / self.shots_per_second + self.reload;
        cycle / f64::from(self.magazine * pellets)
    }
}
