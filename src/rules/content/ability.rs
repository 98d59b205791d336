//! The one vocabulary of guns, spells, cards, troops and enemies.
//!
//! An ability is a trigger and an attack; an attack is a targeting, a delivery and effects. Lengths
//! are in u and times in seconds.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::bounds::{amount, positive, share};
use super::{Attack, Filter, UnitDef};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ability {
    pub trigger: Trigger,
    /// How long the unit stands and shows the attack before it comes.
    #[serde(default, deserialize_with = "amount")]
    pub windup: f64,
    #[serde(default)]
    pub phase: Phase,
    /// It is used only while the unit itself agrees with this.
    #[serde(default)]
    pub only: Option<Filter>,
    #[serde(default)]
    pub prey: Prey,
    pub attack: Arc<Attack>,
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Trigger {
    /// A target within `reach`, edge to edge.
    Melee {
        #[serde(deserialize_with = "positive")]
        every: f64,
        #[serde(deserialize_with = "positive")]
        reach: f64,
    },
    /// A target from `min` to `max` away, centre to centre.
    InRange {
        #[serde(deserialize_with = "positive")]
        every: f64,
        #[serde(default, deserialize_with = "amount")]
        min: f64,
        #[serde(deserialize_with = "positive")]
        max: f64,
    },
    Interval {
        #[serde(deserialize_with = "positive")]
        every: f64,
    },
    /// Each foe that touches the unit, on that foe's own timer.
    Contact {
        #[serde(deserialize_with = "positive")]
        every: f64,
    },
    /// Once, when health first falls below this share.
    HealthBelow(#[serde(deserialize_with = "share")] f64),
    Arrival,
    Death,
    /// It touches a younger unit of its own kind, which is the target.
    Meets,
}

/// The targets that an ability is used on, or that an area reaches.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Prey {
    #[default]
    Any,
    /// Never the fort.
    Units,
    /// Neither the fort nor a structure.
    Troops,
    /// Only structures.
    Buildings,
    /// Structures, bosses and the fort. A unit with such a main ability goes for nothing else.
    Strongholds,
    Fort,
}

impl Prey {
    /// `victim` is nothing for the fort.
    pub fn includes(self, victim: Option<&UnitDef>) -> bool {
        match self {
            Self::Any => true,
            Self::Fort => victim.is_none(),
            Self::Units => victim.is_some(),
            Self::Troops => victim.is_some_and(|def| !def.is_structure()),
            Self::Strongholds => victim.is_none_or(|def| def.is_structure() || def.boss),
            Self::Buildings => victim.is_some_and(UnitDef::is_structure),
        }
    }

    pub(super) fn is_any(&self) -> bool {
        *self == Self::Any
    }
}

/// Which half of its health a unit uses an ability in.
#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
pub enum Phase {
    #[default]
    Always,
    Healthy,
    Wounded,
}

impl Trigger {
    /// Whether it waits on a cooldown.
    pub fn is_timed(self) -> bool {
        matches!(self, Self::Melee { .. } | Self::InRange { .. } | Self::Interval { .. })
    }
}
