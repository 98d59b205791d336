//! A kind of unit, on either side and in any mode.

use serde::Deserialize;

use super::bounds::{amount, list, one, positive, share, signed};
use super::{Ability, Effect, Id, Modifier, Prey, TraitSet, Trigger};

pub const MOST_ABILITIES: usize = 6;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UnitDef {
    #[serde(deserialize_with = "positive")]
    pub hp: f64,
    #[serde(deserialize_with = "positive")]
    pub radius: f64,
    /// The length of a wall, from end to end. Anything else is round.
    #[serde(default, deserialize_with = "amount")]
    pub length: f64,
    #[serde(default, deserialize_with = "amount")]
    pub speed: f64,
    #[serde(default)]
    pub movement: Movement,
    #[serde(default)]
    pub flying: bool,
    #[serde(default)]
    pub boss: bool,
    /// It comes from a card or with the Duel, and so is in no bestiary.
    #[serde(default)]
    pub ally: bool,
    /// It goes over blocks, though it is on the ground.
    #[serde(default)]
    pub jumps: bool,
    /// Foes this near go for it before any other.
    #[serde(default, deserialize_with = "amount")]
    pub taunts: f64,
    /// It passes others by for a troop that shoots.
    #[serde(default)]
    pub prefers_ranged: bool,
    #[serde(default)]
    pub climbs: Option<Climb>,
    /// The share of a spell card's hit that it takes.
    #[serde(default = "one", deserialize_with = "share")]
    pub spells_deal: f64,
    /// Seconds in which it strides in and cannot be hurt. One that has any cannot skip a phase
    /// either.
    #[serde(default, deserialize_with = "amount")]
    pub entrance: f64,
    /// Taken off each hit. It grows with the stages, as health does.
    #[serde(default, deserialize_with = "amount")]
    pub armour: f64,
    /// The share of its damage that is absorbed while any of its escorts lives.
    #[serde(default, deserialize_with = "share")]
    pub escorts_absorb: f64,
    /// Seconds in which it loses all its health by itself. Zero is never.
    #[serde(default, deserialize_with = "amount")]
    pub wears_out: f64,
    #[serde(default)]
    pub charge: Option<Charge>,
    /// The speed that it gains each second, until a push or a hold takes it all away.
    #[serde(default, deserialize_with = "amount")]
    pub momentum: f64,
    /// A gun's shot that would pass this near goes to it instead.
    #[serde(default, deserialize_with = "amount")]
    pub draws_shots: f64,
    /// A foe's `Line` goes no further than it.
    #[serde(default)]
    pub stops_lines: bool,
    /// The base chance that it drops a life in the arena.
    #[serde(default, deserialize_with = "share")]
    pub life_drop: f64,
    /// The first one that needs a target decides whom the unit goes for, and how near.
    #[serde(default, deserialize_with = "list")]
    pub abilities: Vec<Ability>,
    /// Entries of `traits.ron`.
    #[serde(default, deserialize_with = "list")]
    pub traits: Vec<Id>,
    /// The traits that it gains or gives in play, for the briefing to name.
    #[serde(default, deserialize_with = "list")]
    pub brings: Vec<Id>,
    #[serde(skip)]
    pub trait_set: TraitSet,
    #[serde(default, deserialize_with = "list")]
    pub modifiers: Vec<Modifier>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
pub enum Movement {
    /// Walks to the fort, and fights what is in its way.
    #[default]
    March,
    /// Marches until it is this far from its foe's edge of the field.
    MarchTo(#[serde(deserialize_with = "positive")] f64),
    /// Goes for the nearest foe, wherever it is.
    Hunt,
    /// Hunts, but backs away from a foe nearer than this.
    KeepAway(#[serde(deserialize_with = "positive")] f64),
    /// Hovers this far behind its parent, or ahead if it is negative, and dies with it.
    Escort(#[serde(deserialize_with = "signed")] f64),
    /// Goes to another of its kind, and marches if there is none.
    Rejoin,
    /// Goes across the field, to its far side.
    Cross,
    /// Never moves and cannot be pushed.
    Structure,
    /// Moved by the player.
    Steered,
}

/// A run at a far target, which strengthens the first hit.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Charge {
    #[serde(deserialize_with = "positive")]
    pub beyond: f64,
    #[serde(deserialize_with = "positive")]
    pub speed: f64,
    #[serde(deserialize_with = "positive")]
    pub damage: f64,
}

/// Damage that climbs with each attack on one target. A stun starts it again.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Climb {
    /// Added to the multiplier.
    #[serde(deserialize_with = "positive")]
    pub each: f64,
    #[serde(deserialize_with = "positive")]
    pub most: f64,
}

impl Climb {
    pub fn after(self, attacks: u32) -> f64 {
        (1.0 + self.each * f64::from(attacks)).min(self.most)
    }
}

impl UnitDef {
    /// Whether it attacks only structures and bosses.
    pub fn is_raider(&self) -> bool {
        self.main_ability().is_some_and(|ability| ability.prey == Prey::Strongholds)
    }

    /// How far it shoots. Nothing for one that fights hand to hand, or not at all.
    pub fn range(&self) -> Option<f64> {
        match self.main_ability()?.trigger {
            Trigger::InRange { max, .. } => Some(max),
            _ => None,
        }
    }

    /// Whether it runs at its foes, by any means.
    pub fn charges(&self) -> bool {
        self.charge.is_some() || self.momentum > 0.0 || self.rams()
    }

    /// The ability that decides whom the unit goes for.
    pub fn main_ability(&self) -> Option<&Ability> {
        self.abilities.iter().find(|ability| {
            matches!(ability.trigger, Trigger::Melee { .. } | Trigger::InRange { .. })
        })
    }

    /// Whether it keeps spawning others.
    pub fn breeds(&self) -> bool {
        let spawns = |ability: &Ability| {
            ability.attack.effects.iter().any(|effect| matches!(effect, Effect::Spawn { .. }))
        };
        self.abilities
            .iter()
            .any(|ability| matches!(ability.trigger, Trigger::Interval { .. }) && spawns(ability))
    }

    /// Whether aimed fire does something to it while it winds up.
    pub fn yields_to_aim(&self) -> bool {
        self.modifiers.iter().any(|it| it.to.aimed == Some(true) && it.to.winding_up == Some(true))
    }

    /// Whether it runs into whoever is in its way.
    pub fn rams(&self) -> bool {
        self.effects().any(|effect| matches!(effect, Effect::Ram(_)))
    }

    /// Whether it would meet a charge at troops.
    pub fn can_block(&self) -> bool {
        !self.flying && !self.is_structure()
    }

    pub fn turns_troops(&self) -> bool {
        self.effects().any(|effect| *effect == Effect::Turn)
    }

    fn effects(&self) -> impl Iterator<Item = &Effect> {
        self.abilities.iter().flat_map(|ability| &ability.attack.effects)
    }

    /// Whether it takes its stand further from its foe's edge than this.
    pub fn stands_beyond(&self, depth: f64) -> bool {
        matches!(self.movement, Movement::MarchTo(stand) if stand > depth)
    }

    pub fn marches(&self) -> bool {
        matches!(self.movement, Movement::March | Movement::MarchTo(_) | Movement::Rejoin)
    }

    pub fn is_escort(&self) -> bool {
        matches!(self.movement, Movement::Escort(_))
    }

    pub fn is_structure(&self) -> bool {
        self.movement == Movement::Structure
    }
}
