//! The Arena: the mage's moves, his swords, the run and its tiers.

use std::sync::Arc;

use serde::Deserialize;

use super::bounds::{amount, count, few, growth, list, one, positive, share};
use super::{Attack, Delivery, Depth, Effect, HazardsDef, Id, Modifier, Room, RoomLayout, Table};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ArenaDef {
    /// The mage as a unit. Its health is his lives.
    pub hero: Id,
    #[serde(deserialize_with = "few")]
    pub most_alive: u32,
    #[serde(deserialize_with = "positive")]
    pub spawn_interval: f64,
    #[serde(deserialize_with = "positive")]
    pub hero_invincible: f64,
    #[serde(deserialize_with = "positive")]
    pub enemy_invincible: f64,
    /// A life drops with chance `base x (life_drop_from - lives) x life_drop_step`.
    #[serde(deserialize_with = "positive")]
    pub life_drop_from: f64,
    #[serde(deserialize_with = "positive")]
    pub life_drop_step: f64,
    pub knock: KnockDef,
    /// XP for each point of an enemy's health in `units.ron`.
    #[serde(deserialize_with = "amount")]
    pub xp_per_hp: f64,
    /// A swing or a dash that is pressed this many seconds early still comes.
    #[serde(default = "briefly", deserialize_with = "positive")]
    pub keeps_press: f64,
    #[serde(default)]
    pub dash: Option<DashDef>,
    pub swords: Table<Sword>,
    pub rooms: Table<Room>,
    #[serde(default)]
    pub layouts: Table<RoomLayout>,
    /// One for each room of a run, in order.
    #[serde(default, deserialize_with = "list")]
    pub depths: Vec<Depth>,
    #[serde(default)]
    pub hazards: HazardsDef,
    /// Without them the layouts come in order, and no room gives a prize.
    #[serde(default)]
    pub doors: Option<DoorsDef>,
    /// Each adds to those before it.
    #[serde(default)]
    pub tiers: Table<ArenaTier>,
    /// Each tier multiplies the health of all but the bosses, whose fights are long enough.
    #[serde(default = "one", deserialize_with = "growth")]
    pub health_growth: f64,
}

fn briefly() -> f64 {
    0.15
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KnockDef {
    #[serde(deserialize_with = "positive")]
    pub distance_per_force: f64,
    /// From this force on, a push is a throw.
    #[serde(deserialize_with = "positive")]
    pub throw_force: f64,
    #[serde(deserialize_with = "positive")]
    pub throw_distance_per_force: f64,
    #[serde(deserialize_with = "positive")]
    pub throw_speed: f64,
    /// The share of a sword's arc, round its middle, that makes a centre hit.
    #[serde(default, deserialize_with = "share")]
    pub centre: f64,
    #[serde(default = "one", deserialize_with = "positive")]
    pub centre_damage: f64,
    /// An enemy that is thrown into a wall or a pillar takes the blow again.
    #[serde(default)]
    pub slams: bool,
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DashDef {
    #[serde(deserialize_with = "positive")]
    pub distance: f64,
    /// Nothing can touch him for as long.
    #[serde(deserialize_with = "positive")]
    pub seconds: f64,
    #[serde(deserialize_with = "positive")]
    pub every: f64,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sword {
    #[serde(deserialize_with = "count")]
    pub from_stage: u32,
    #[serde(deserialize_with = "positive")]
    pub every: f64,
    pub attack: Arc<Attack>,
    /// As a relic's.
    #[serde(default = "one", deserialize_with = "positive")]
    pub worth: f64,
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DoorsDef {
    /// An element's tickets in the draw of prizes. Each relic and sword that he lacks has one.
    #[serde(deserialize_with = "few")]
    pub elements: u32,
    /// As a relic's.
    #[serde(deserialize_with = "positive")]
    pub element_worth: f64,
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ArenaTier {
    /// Added to each wave but a boss's.
    pub more_guests: u8,
    /// They have their second phase from the start.
    pub rouses_bosses: bool,
    #[serde(deserialize_with = "list")]
    pub modifiers: Vec<Modifier>,
}

impl KnockDef {
    /// `centredness` runs from 0 at an arc's tips to 1 in its middle.
    pub fn is_centre(self, centredness: f64) -> bool {
        self.centre > 0.0 && centredness >= 1.0 - self.centre
    }

    /// How far a force carries, and the speed if it is a throw.
    pub fn flight(self, force: f64) -> (f64, Option<f64>) {
        match force >= self.throw_force {
            true => (force * self.throw_distance_per_force, Some(self.throw_speed)),
            false => (force * self.distance_per_force, None),
        }
    }
}

impl Sword {
    pub fn reach(&self) -> f64 {
        if let Delivery::Arc { radius, .. } = self.attack.delivery { radius } else { 0.0 }
    }

    pub fn force(&self, centredness: f64) -> f64 {
        let force = |effect: &Effect| match effect {
            Effect::Knock { force, sweet_spot } => force + sweet_spot * centredness,
            _ => 0.0,
        };
        self.attack.effects.iter().map(force).sum()
    }
}

impl ArenaDef {
    /// The first stands in for one that has been retired.
    pub fn sword_or_first(&self, id: Id) -> (Id, &Sword) {
        self.swords.get(id).map_or(self.swords.cycled(0), |sword| (id, sword))
    }

    pub fn top_tier(&self) -> u8 {
        self.tiers.len().try_into().unwrap_or(u8::MAX)
    }

    pub fn tiers_up_to(&self, tier: u8) -> impl Iterator<Item = &ArenaTier> {
        self.tiers.values().take(tier.into())
    }

    pub fn added_health(&self, tier: u8) -> f64 {
        libm::pow(self.health_growth, tier.min(self.top_tier()).into()) - 1.0
    }
}
