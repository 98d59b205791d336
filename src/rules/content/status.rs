//! What stays on a unit for a time, such as a burn or a slow.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{EnumCount, EnumIter, IntoStaticStr};

use super::bounds::{amount, one, share};
use super::{Attack, Id};

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, EnumCount, EnumIter, IntoStaticStr,
)]
#[strum(serialize_all = "snake_case")]
pub enum StatusKind {
    Burn,
    Slow,
    Stun,
    Cursed,
    Poison,
    Rage,
    Spotted,
    Shredded,
    Wading,
    /// It runs for its own end of the field.
    Fleeing,
    /// A flyer is on the ground.
    Grounded,
    /// For one that `grants` a trait.
    Trait,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Status {
    pub kind: StatusKind,
    /// Zero lasts until death.
    #[serde(default, deserialize_with = "amount")]
    pub seconds: f64,
    #[serde(default = "one", deserialize_with = "amount")]
    pub move_speed: f64,
    #[serde(default = "one", deserialize_with = "amount")]
    pub attack_speed: f64,
    #[serde(default = "one", deserialize_with = "amount")]
    pub damage_taken: f64,
    /// Times the attacker's power.
    #[serde(default, deserialize_with = "amount")]
    pub damage_per_second: f64,
    /// The share of that damage which a structure takes.
    #[serde(default = "one", deserialize_with = "share")]
    pub on_structures: f64,
    #[serde(default)]
    pub stops_healing: bool,
    /// Multiplies what it is healed by.
    #[serde(default = "one", deserialize_with = "amount")]
    pub healing: f64,
    /// An entry of `traits.ron`, which it has for as long.
    #[serde(default)]
    pub grants: Option<Id>,
    #[serde(default)]
    pub strips_armour: bool,
    /// Shrugs off slows and pushes.
    #[serde(default)]
    pub unstoppable: bool,
    #[serde(default)]
    pub on_death: Option<Arc<Attack>>,
    #[serde(default)]
    pub on_end: Option<Arc<Attack>>,
}

impl StatusKind {
    /// Whether it has a mark of its own. The others are shown by the ground, a badge or the
    /// way that it moves.
    pub fn is_marked(&self) -> bool {
        !matches!(self, Self::Wading | Self::Fleeing | Self::Grounded | Self::Trait)
    }
}

impl Status {
    pub fn changes_traits(&self) -> bool {
        self.grants.is_some() || self.kind == StatusKind::Grounded
    }

    /// Visits every attack inside this status.
    pub fn walk(&self, visit: &mut dyn FnMut(&Attack)) {
        for attack in self.on_death.iter().chain(&self.on_end) {
            attack.walk(visit);
        }
    }
}
