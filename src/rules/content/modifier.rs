//! The one way to bend a rule: when this happens, to whatever matches, change that stat or
//! deliver that attack.
//!
//! A modifier may stand in a ruleset, terrain, a twist, a trait, a knack or a unit. It means the same
//! in each, and only holds for fewer units.

use std::sync::Arc;

use serde::Deserialize;
use strum::EnumCount;

use super::bounds::{amount, list, signed};
use super::{Attack, Filter, Knack, Source, TraitSet};

/// Every modifier is looked at for every hit, so there are few: this many on a unit, and as
/// many in a ruleset with its terrain, in a twist, in all traits and in all knacks.
pub const MOST_MODIFIERS: usize = 64;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Modifier {
    #[serde(default)]
    pub when: When,
    /// It waits until the battle has lasted this many seconds.
    #[serde(default, deserialize_with = "amount")]
    pub after: f64,
    #[serde(default)]
    pub to: Filter,
    /// Only for hits from these sources. With none it holds for all.
    #[serde(default, deserialize_with = "list")]
    pub by: Vec<Source>,
    pub does: Change,
    #[serde(skip)]
    pub needs: Needs,
}

/// What a modifier asks for because of where it is written.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Needs {
    #[default]
    Nothing,
    /// The unit has this trait.
    Trait(TraitSet),
    /// The hit has this knack, at this rank.
    Knack(Knack, u8),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
pub enum When {
    /// Whenever its stat is read. A stat has no other moment, and an attack needs another.
    #[default]
    Always,
    /// Every this many seconds of the battle. Zero is every tick.
    Every(#[serde(deserialize_with = "amount")] f64),
    Arrival,
    /// A foe has hit the unit. An attack from a modifier sets this off no further.
    Hit,
    Death,
}

#[derive(Debug, Clone, Deserialize)]
pub enum Change {
    Scale(Stat, #[serde(deserialize_with = "amount")] f64),
    /// Sums come before scales, whatever their order.
    Add(Stat, #[serde(deserialize_with = "signed")] f64),
    /// Aimed at the unit. After a hit it is the attacker's, and otherwise the unit's own.
    Deliver(Arc<Attack>),
    /// A point toward a twist's goal.
    Score,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, EnumCount)]
pub enum Stat {
    // These four are read once, as a unit arrives.
    Health,
    Power,
    Size,
    Speed,
    /// Taken off each hit, before the stage multiplies it.
    Armour,
    /// The share of a hit that ignores armour.
    Pierce,
    /// The hits of a bubble that one hit pops.
    Pops,
    /// With any, automatic aim takes the unit last.
    Cover,
    /// Of what gets through armour.
    DamageTaken,
    /// The distance of a push.
    PushTaken,
    /// The seconds of a stun or a freeze.
    HoldTaken,
    /// The seconds after a stun or a freeze in which another fails.
    HoldResistance,
    /// The seconds after a hit in which no other that would give this can land.
    Invincibility,
    // These two are a team's, so only a filter's `team` counts.
    Income,
    SecondsPerMana,
}

impl Modifier {
    pub fn new(to: Filter, does: Change) -> Self {
        Self { when: When::Always, after: 0.0, to, by: Vec::new(), does, needs: Needs::Nothing }
    }

    pub fn stat(&self) -> Option<Stat> {
        match self.does {
            Change::Scale(stat, _) | Change::Add(stat, _) => Some(stat),
            Change::Deliver(_) | Change::Score => None,
        }
    }

    pub fn attack(&self) -> Option<&Arc<Attack>> {
        if let Change::Deliver(attack) = &self.does { Some(attack) } else { None }
    }
}
