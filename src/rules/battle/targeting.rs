//! Whom a unit goes for, and whether it is in reach.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::{Battle, Unit, UnitId};
use crate::rules::content::{
    Content, Field, LARGEST_FIELD, Layers, Movement, Prey, Source, TeamId, Trigger, UnitDef,
};

/// A marcher turns aside for a foe this far beyond its reach.
const IN_THE_WAY: f64 = 0.7;
/// A hunter goes for a foe this far beyond the front, and the Turret stops this far short of it.
const LUNGE: f64 = 0.8;
/// How much nearer a foe seems to a unit that it taunts or that prefers it, and how much further
/// a veiled one seems.
const TAUNTED: f64 = 100.0;
const PREFERRED: f64 = 4.0;
const VEILED: f64 = 6.0;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Target {
    /// That of the attacker's foe.
    Fort,
    Unit(UnitId),
}

impl Target {
    pub fn unit(self) -> Option<UnitId> {
        if let Self::Unit(id) = self { Some(id) } else { None }
    }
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
        Self {
            target: Target::Unit(other.id),
            at,
            distance,
            gap: distance - other.radius - viewer.radius,
        }
    }

    fn of_fort(viewer: &Unit, field: &Field) -> Self {
        let foe = viewer.team().foe();
        let distance = (field.depth(foe, viewer.at) - field.homes[foe].wall).max(0.0);
        Self {
            target: Target::Fort,
            at: field.on_wall(foe, viewer.at),
            distance,
            gap: distance - viewer.radius,
        }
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
    pub(super) fn can_be_hit(&self, by: TeamId, layers: Layers) -> bool {
        self.is_foe_of(by) && layers.reach(self.flying) && self.can_be_touched()
    }
}

/// A gap beyond which a unit surely takes no notice of a foe.
fn furthest_notice(movement: Movement, trigger: Trigger) -> f64 {
    match (movement, trigger) {
        (Movement::Hunt | Movement::KeepAway(_), _) => f64::INFINITY,
        (_, Trigger::Melee { reach, .. } | Trigger::InRange { max: reach, .. }) => {
            reach + IN_THE_WAY + 0.01
        }
        _ => 0.0,
    }
}

impl Battle {
    pub(super) fn choose_target(
        &mut self,
        index: usize,
        def: &UnitDef,
        content: &Content,
    ) -> Option<Sighting> {
        let (ability, unit) = (def.main_ability()?, &self.units[index]);
        let duel = self.duel(content);
        if duel.is_some_and(|duel| self.is_asleep(unit, duel)) {
            return None;
        }
        let (team, forward) = (unit.team(), self.field.forward(unit.team()));
        let (field, front) = (&self.field, content.campaign.front.filter(|_| self.is_siege()));
        let is_beyond_front =
            |at| front.is_some_and(|front| field.depth(TeamId::Player, at) > front);
        let walks_on = matches!(ability.trigger, Trigger::InRange { .. })
            && team == TeamId::Enemy
            && def.marches()
            && is_beyond_front(unit.at)
            && !(front.is_some_and(|it| def.stands_beyond(it))
                && self.has_taken_its_stand(unit, def));
        if walks_on {
            // The wall, as if it were out of range.
            let fort = self.teams[team.foe()].fort.map(|_| Sighting::of_fort(unit, &self.field));
            return fort.map(|seen| Sighting { distance: LARGEST_FIELD * 2.0, ..seen });
        }
        let suits = |seen: &Sighting| {
            let shortfall = seen.shortfall(ability.trigger);
            match def.movement {
                Movement::Hunt | Movement::KeepAway(_) => {
                    shortfall <= 0.0
                        || (shortfall.is_finite() && !is_beyond_front(seen.at - forward * LUNGE))
                }
                // Or its Wind would hold a foe where no gun reaches.
                Movement::Structure if unit.origin.source == Source::Mage => {
                    shortfall <= 0.0 && !is_beyond_front(seen.at + forward * LUNGE)
                }
                Movement::Structure => shortfall <= 0.0,
                _ => {
                    shortfall <= IN_THE_WAY
                        && seen.at.dot(forward) >= unit.at.dot(forward) - unit.radius
                }
            }
        };
        // Most foes are far off, which this tells without a square root.
        let furthest = furthest_notice(def.movement, ability.trigger) + unit.radius;
        let may_suit = |other: &&Unit| {
            let reach = furthest + other.radius + other.span.abs().element_sum() + other.taunts;
            other.at.distance_squared(unit.at) <= reach * reach
        };
        let is_raider = ability.prey == Prey::Strongholds;
        // With how near it seems.
        let see = |other: &Unit| {
            let is_prey = other.can_be_hit(team, ability.attack.hits)
                && (!is_raider || ability.prey.includes(other.def(content)));
            let seen = is_prey.then(|| Sighting::of(other, unit))?;
            let is_in_sight = duel.is_none_or(|duel| {
                seen.gap <= duel.sight
                    || seen.shortfall(ability.trigger) <= 0.0
                    || duel.is_post(other.kind)
            });
            let is_taunted = seen.distance < other.taunts
                && seen.shortfall(ability.trigger).is_finite()
                && (suits(&seen) || !(def.boss || def.is_structure()));
            let is_preferred = def.prefers_ranged
                && other.def(content).is_some_and(|it| it.range().is_some() && !it.is_structure());
            let bias = match () {
                () if is_taunted => -TAUNTED,
                () if !is_in_sight || !suits(&seen) => return None,
                () if is_preferred => -PREFERRED,
                () if other.hidden && duel.is_some() => VEILED,
                () => 0.0,
            };
            Some((seen, seen.gap + bias))
        };

        // Units look round on different ticks, and keep their target in between.
        let every = self.ruleset.teams[team].looks_every;
        let is_due = every == 1 || self.tick.wrapping_add(unit.id.0).is_multiple_of(every);
        let holds_on = duel.is_some() || def.climbs.is_some();
        let hunted = unit.target.and_then(Target::unit).filter(|_| !is_due || holds_on);
        let kept = hunted.and_then(|id| self.unit(id)).and_then(see).map(|(seen, _)| seen);
        // Only a taunt takes it off a foe that it is striking, so that a tank shields its escort.
        let engaged = kept.filter(|seen| holds_on && seen.shortfall(ability.trigger) <= 0.0);
        let foes = &self.scratch.members[team.foe()];
        let seen = if is_due || (hunted.is_some() && kept.is_none()) {
            self.work.spend(2 * foes.len());
            foes.iter()
                .map(|index| &self.units[*index])
                .filter(may_suit)
                .filter_map(see)
                .min_by(|a, b| a.1.total_cmp(&b.1))
                .map(|(seen, seems)| engaged.filter(|_| seems > -TAUNTED / 2.0).unwrap_or(seen))
        } else {
            kept
        };
        seen.or_else(|| self.teams[team.foe()].fort.map(|_| Sighting::of_fort(unit, &self.field)))
    }

    fn has_taken_its_stand(&self, unit: &Unit, def: &UnitDef) -> bool {
        def.stands_beyond(self.field.depth(unit.team().foe(), unit.at) - IN_THE_WAY)
    }

    /// The foe nearest to a team's own end. Ties go to the older.
    pub fn leading_foe(&self, team: TeamId) -> Option<&Unit> {
        let forward = self.field.forward(team);
        let depths = self.foes_of(team).map(|unit| (unit.at.dot(forward), unit));
        depths.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, unit)| unit)
    }

    /// Another of its kind and team.
    pub fn twin_of(&self, unit: &Unit) -> Option<&Unit> {
        self.foes_of(unit.team().foe()).find(|other| other.kind == unit.kind && other.id != unit.id)
    }

    pub fn foe_nearest(&self, team: TeamId, point: DVec2) -> Option<&Unit> {
        self.foes_of(team)
            .min_by(|a, b| a.at.distance_squared(point).total_cmp(&b.at.distance_squared(point)))
    }
}
