//! The one way to bend a rule: when this happens, to whatever matches, change that stat or
//! deliver that attack.
//!
//! A modifier may stand in a ruleset, terrain, a twist, a trait, a knack, a relic or a unit. It
//! means the same in each, and only holds for fewer units.

use std::sync::Arc;

use serde::Deserialize;
use strum::EnumCount;

use super::bounds::{amount, few, list, one, positive, signed};
use super::{Attack, Filter, Given, Knack, Lending, Owner, Source, Spell, TraitSet};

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
    /// All of these must be so.
    #[serde(default, deserialize_with = "list")]
    pub given: Vec<Given>,
    /// These two are only for a relic: it acts on every nth occasion, and then not for `rest`
    /// seconds.
    #[serde(default = "one", deserialize_with = "few")]
    pub nth: u32,
    #[serde(default, deserialize_with = "amount")]
    pub rest: f64,
    /// Whose its attack is, if not the usual one's.
    #[serde(default)]
    pub maker: Option<Maker>,
    pub does: Change,
    #[serde(skip)]
    pub needs: Needs,
    #[serde(skip)]
    pub owner: Option<Owner>,
}

/// A part of the player's team, which gives an attack its power and takes the credit.
#[derive(Debug, Clone, Copy, Deserialize)]
pub enum Maker {
    /// Its power is the damage a second expected of them.
    Guns,
    Cards,
    /// It has that spell's elements too.
    Spell(Spell),
    /// A room's, whose power is 1.
    Hazards,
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
    /// A throw has ended at a wall.
    Slam,
    // The rest happen to the player's team, and to no unit.
    Fusion,
    Sale,
    /// A written wave begins, or Endless sends an event or a boss.
    Wave,
    Cast,
    Card,
    /// A point of mana comes that there is no room for.
    Surplus,
    Dash,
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
    /// After a hit: the unit's own attack, aimed at its attacker.
    Reflect(Arc<Attack>),
    /// The Ray or the spell card, again.
    Repeat {
        #[serde(deserialize_with = "positive")]
        after: f64,
        #[serde(deserialize_with = "positive")]
        damage: f64,
    },
    /// The unit attacks with the knacks of its team's best gun.
    Borrow,
    Lend(Lending),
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
    /// The seconds in which it wears out.
    Lifetime,
    // The rest are a team's, so only a filter's `team` counts.
    Income,
    SecondsPerMana,
    FortDamage,
    /// The mage fires bolts while this is above 0.
    Bolts,
    /// How fast a spell recharges.
    Recharge,
    CardPower,
    /// The mana taken off each card, down to 1.
    Discount,
    HandSize,
    /// With any, mana can be overspent at this much fort health a point.
    BloodPrice,
    GunDamage,
    GunPace,
    /// The ranks that a gun has of its own knack, beyond the first.
    OwnRank,
    Reload,
    Magazine,
    /// The seconds for which a fused gun keeps its parents' knack.
    Heirloom,
    /// More mini-bosses in a stage. With any, those of Endless come in pairs.
    MiniBosses,
    /// More relics to take. Only a relic's `Add` counts.
    Relics,
    /// How many the hero can make in a row.
    Dashes,
    /// Added to that of his swing.
    Force,
    /// With any, the centre of his swing sends shots back, at this many times their damage.
    Parry,
}

impl When {
    pub fn is_of_team(self) -> bool {
        !matches!(
            self,
            Self::Always | Self::Every(_) | Self::Arrival | Self::Hit | Self::Death | Self::Slam
        )
    }
}

impl Modifier {
    pub fn new(to: Filter, does: Change) -> Self {
        Self {
            when: When::Always,
            after: 0.0,
            to,
            by: Vec::new(),
            given: Vec::new(),
            nth: 1,
            rest: 0.0,
            maker: None,
            does,
            needs: Needs::Nothing,
            owner: None,
        }
    }

    pub fn stat(&self) -> Option<Stat> {
        match self.does {
            Change::Scale(stat, _) | Change::Add(stat, _) => Some(stat),
            _ => None,
        }
    }

    pub fn attack(&self) -> Option<&Arc<Attack>> {
        match &self.does {
            Change::Deliver(attack) | Change::Reflect(attack) => Some(attack),
            _ => None,
        }
    }
}
