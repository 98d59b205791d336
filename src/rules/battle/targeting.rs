//! Whom a unit goes for, and whether it is in reach.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::{Battle, FORT_EDGE, Side, Unit, UnitId};
use crate::rules::content::{Ability, Layers, Movement, Trigger, UnitDef};

/// A marcher turns aside for a foe this far beyond its reach.
const IN_THE_WAY: f64 = 0.7;
/// Hunters look round this often, on different ticks, since each look is a pass over every unit.
const LOOK_EVERY: u32 = 12;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Target {
    Fort,
    Unit(UnitId),
}

/// A target as one unit sees it.
#[derive(Debug, Clone, Copy)]
pub struct Sighting {
    pub target: Target,
    pub at: DVec2,
    /// Centre to centre.
    pub distance: f64,
    /// Edge to edge.
    pub gap: f64,
}

impl Sighting {
    pub fn of(other: &Unit, viewer: &Unit) -> Self {
        let at = other.core_nearest(viewer.at);
        let distance = at.distance(viewer.at);
        Self { target: Target::Unit(other.id), at, distance, gap: distance - other.radius - viewer.radius }
    }

    fn of_fort(viewer: &Unit) -> Self {
        let distance = (viewer.at.x - FORT_EDGE).max(0.0);
        Self { target: Target::Fort, at: DVec2::new(FORT_EDGE, viewer.at.y), distance, gap: distance - viewer.radius }
    }

    /// How much nearer the viewer must come to use an ability. Infinite if that could never help.
    pub fn shortfall(self, trigger: Trigger) -> f64 {
        match trigger {
            Trigger::Melee { reach, .. } => self.gap - reach,
            Trigger::InRange { min, max, .. } if self.distance >= min => self.distance - max,
            _ => f64::INFINITY,
        }
    }
}

impl Unit {
    pub(super) fn can_be_hit(&self, by: Side, layers: Layers) -> bool {
        self.is_alive() && self.side() != by && layers.reach(self.flying)
    }
}

impl UnitDef {
    /// The ability that decides whom the unit goes for.
    pub(super) fn main_ability(&self) -> Option<&Ability> {
        self.abilities.iter().find(|ability| matches!(ability.trigger, Trigger::Melee { .. } | Trigger::InRange { .. }))
    }
}

impl Battle {
    pub(super) fn has_fort(&self) -> bool {
        self.arena().is_none()
    }

    pub(super) fn choose_target(&self, unit: &Unit, def: &UnitDef) -> Option<Sighting> {
        let ability = def.main_ability()?;
        let hunts = matches!(def.movement, Movement::Hunt | Movement::KeepAway(_));
        let suits = |seen: &Sighting| {
            let shortfall = seen.shortfall(ability.trigger);
            match def.movement {
                _ if hunts => shortfall.is_finite(),
                Movement::Structure => shortfall <= 0.0,
                _ => shortfall <= IN_THE_WAY && seen.at.x <= unit.at.x + unit.radius,
            }
        };
        let see = |other: &Unit| {
            other.can_be_hit(unit.side(), ability.attack.hits).then(|| Sighting::of(other, unit)).filter(suits)
        };
        let nearer = |a: &Sighting, b: &Sighting| a.gap.total_cmp(&b.gap);

        if unit.side() == Side::Plague {
            let ally = self.scratch.allies.iter().filter_map(|index| see(&self.units[*index])).min_by(nearer);
            return ally.or_else(|| self.has_fort().then(|| Sighting::of_fort(unit)));
        }
        let kept = if let Some(Target::Unit(id)) = unit.target { self.unit(id).and_then(see) } else { None };
        let looks =
            self.tick.wrapping_add(unit.id.0).is_multiple_of(LOOK_EVERY) || (kept.is_none() && unit.target.is_some());
        if looks { self.units.iter().filter_map(see).min_by(nearer) } else { kept }
    }

    /// The enemy nearest the fort. Ties go to the older.
    pub fn leading_enemy(&self) -> Option<&Unit> {
        self.enemies().min_by(|a, b| a.at.x.total_cmp(&b.at.x))
    }

    pub fn enemy_nearest(&self, point: DVec2) -> Option<&Unit> {
        self.enemies().min_by(|a, b| a.at.distance_squared(point).total_cmp(&b.at.distance_squared(point)))
    }
}
