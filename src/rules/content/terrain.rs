//! What a stage's patches are made of, and how they change as it goes on.

use std::sync::Arc;

use serde::Deserialize;

use super::bounds::{amount, list, positive};
use super::{Attack, Element, Id, Modifier, Region};
use crate::rules::time::seconds;

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TerrainDef {
    /// Walkers go round it.
    pub blocks: bool,
    /// They hold for whoever is on a patch.
    #[serde(deserialize_with = "list")]
    pub modifiers: Vec<Modifier>,
    pub quelled_by: Option<Quell>,
    pub weather: Option<Weather>,
    /// In u a second: a patch grows from its far edge toward the fort.
    #[serde(deserialize_with = "amount")]
    pub spreads: f64,
    pub pit: Option<Pit>,
    /// The traits that it gives, for the briefing to name.
    #[serde(deserialize_with = "list")]
    pub traits: Vec<Id>,
}

/// A spell switches a patch off for a time, or drives back one that spreads.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Quell {
    /// It must hit someone on the patch with this. Without one, any spell that covers it will do.
    #[serde(default)]
    pub element: Option<Element>,
    #[serde(deserialize_with = "positive")]
    pub seconds: f64,
    /// The patch's own, at that moment. Its power is the damage a second expected of the guns.
    #[serde(default)]
    pub attack: Option<Arc<Attack>>,
}

/// Each patch comes and goes, and they take turns.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weather {
    #[serde(deserialize_with = "positive")]
    pub lasts: f64,
    #[serde(deserialize_with = "positive")]
    pub calm: f64,
}

/// What lies on each of a stage's `pits`.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pit {
    pub drawing: Id,
    #[serde(deserialize_with = "list")]
    pub modifiers: Vec<Modifier>,
}

impl TerrainDef {
    /// The part of a patch that is in force, with so many ticks to go until all of it is.
    pub fn live_part(&self, mut patch: Region, quelled: u32) -> Option<Region> {
        patch.min.x += self.spreads * seconds(quelled);
        (quelled == 0 || (self.spreads > 0.0 && patch.min.x < patch.max.x)).then_some(patch)
    }

    /// The attack that a spell sets off, if it does any harm.
    pub fn blast(&self) -> Option<&Attack> {
        self.quelled_by.as_ref()?.attack.as_deref().filter(|attack| !attack.effects.is_empty())
    }

    pub fn has_quelled_look(&self) -> bool {
        self.quelled_by.is_some() || self.weather.is_some() || self.spreads > 0.0
    }
}
