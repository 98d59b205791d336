//! The mage's bolts and spells, the three elements, and their mixes.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use super::bounds::{List, amount, count, few, list, positive};
use super::{Attack, Effect, Feature, Id, per_variant};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MageDef {
    #[serde(deserialize_with = "positive")]
    pub walk_speed: f64,
    /// How long he stays where a finger left him.
    #[serde(deserialize_with = "amount")]
    pub lingers: f64,
    pub bolt: Arc<Attack>,
    /// Left to himself he fires at no enemy further than this from his own edge.
    #[serde(default)]
    pub bolt_reach: Option<f64>,
    #[serde(deserialize_with = "count")]
    pub bolt_frames: u32,
    #[serde(deserialize_with = "count")]
    pub frames_saved_by_upgrade: u32,
    #[serde(deserialize_with = "count")]
    pub fewest_bolt_frames: u32,
    #[serde(deserialize_with = "positive")]
    pub damage_by_upgrade: f64,
    /// The next level costs `xp_base + xp_per_level x level`.
    #[serde(deserialize_with = "positive")]
    pub xp_base: f64,
    #[serde(deserialize_with = "amount")]
    pub xp_per_level: f64,
    #[serde(deserialize_with = "few")]
    pub element_every: u32,
    /// The lasting gain in magic damage for each mix in the Grimoire.
    #[serde(deserialize_with = "amount")]
    pub bonus_per_mix: f64,
    pub cooldowns: Spells<Cooldown>,
    pub ray: RayDef,
    pub barrier: BarrierDef,
    pub turret: TurretDef,
    /// For each element, the effect of having it once, twice and three times.
    pub tiers: ByElement<[Effect; Elements::MOST]>,
    /// The traits that each element is good against, which the screens show.
    #[serde(default)]
    pub answers: ByElement<List<Id>>,
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(transparent)]
pub struct Cooldown(#[serde(deserialize_with = "positive")] pub f64);

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RayDef {
    pub attack: Arc<Attack>,
    #[serde(deserialize_with = "amount")]
    pub width_per_element: f64,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BarrierDef {
    pub unit: Id,
    #[serde(deserialize_with = "positive")]
    pub ahead: f64,
    #[serde(deserialize_with = "amount")]
    pub hp_per_element: f64,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TurretDef {
    pub unit: Id,
    #[serde(deserialize_with = "positive")]
    pub beside: f64,
    #[serde(deserialize_with = "amount")]
    pub damage_per_element: f64,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MixDef {
    pub elements: Elements,
    /// Applied to each enemy that the spell hits, after the tiers.
    #[serde(deserialize_with = "list")]
    pub signature: Vec<Effect>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Spell {
    Ray,
    Barrier,
    Turret,
}

per_variant!(Spells by Spell { ray: Ray, barrier: Barrier, turret: Turret });

impl Spell {
    pub fn feature(self) -> Feature {
        match self {
            Self::Ray => Feature::Ray,
            Self::Barrier => Feature::Barrier,
            Self::Turret => Feature::Turret,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Element {
    Fire,
    Ice,
    Wind,
}

per_variant!(ByElement by Element { fire: Fire, ice: Ice, wind: Wind });

/// Up to three elements, in no order.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Element>", into = "Vec<Element>")]
pub struct Elements(ByElement<u8>);

#[derive(Debug, thiserror::Error)]
#[error("a spell holds at most three elements, not {0}")]
pub struct TooManyElements(usize);

impl Elements {
    pub const MOST: usize = 3;

    pub fn tier(self, element: Element) -> usize {
        usize::from(self.0[element])
    }

    pub fn count(self) -> usize {
        Element::iter().map(|element| self.tier(element)).sum()
    }

    /// It has an element, and no other.
    pub fn is_pure(self) -> bool {
        Element::iter().filter(|element| self.tier(*element) > 0).count() == 1
    }

    pub fn is_full(self) -> bool {
        self.count() == Self::MOST
    }

    pub fn with(mut self, element: Element) -> Option<Self> {
        (!self.is_full()).then(|| {
            self.0[element] += 1;
            self
        })
    }

    pub fn without(mut self, element: Element) -> Option<Self> {
        self.0[element] = self.0[element].checked_sub(1)?;
        Some(self)
    }

    pub fn iter(self) -> impl Iterator<Item = Element> {
        Element::iter().flat_map(move |element| std::iter::repeat_n(element, self.tier(element)))
    }
}

impl TryFrom<Vec<Element>> for Elements {
    type Error = TooManyElements;

    fn try_from(list: Vec<Element>) -> Result<Self, TooManyElements> {
        list.iter()
            .try_fold(Self::default(), |sum, element| sum.with(*element))
            .ok_or(TooManyElements(list.len()))
    }
}

impl From<Elements> for Vec<Element> {
    fn from(elements: Elements) -> Self {
        elements.iter().collect()
    }
}
