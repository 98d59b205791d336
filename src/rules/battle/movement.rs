//! Walking: where a unit wants to be, and its way there.

use glam::DVec2;

use super::geometry::turned;
use super::spawning::POSTS;
use super::targeting::{Sighting, Target};
use super::{Battle, Unit};
use crate::rules::content::{Content, Goal, Movement, StatusKind, UnitDef};
use crate::rules::time::TICK;

/// A walker comes this much nearer than it must, so that its target does not slip out of reach at
/// once.
const CLOSER: f64 = 0.05;
const ENTRANCE_SPEED: f64 = 1.6;
/// Against its speed, so that there is time to stop it.
const REJOIN_PACE: f64 = 0.4;
/// Against the speed of its kind.
const MOST_MOMENTUM: f64 = 8.0;
const ESCORT_FAN: f64 = 1.1;
/// Ticks between a walker's looks for its way round blocks.
const ROUTE_EVERY: u32 = 8;
const AT_CORNER: f64 = 0.01;

impl Unit {
    fn gather_speed(&mut self, def: &UnitDef) {
        let is_stopped =
            self.shove.is_some() || self.condition.move_speed == 0.0 || self.windup.is_some();
        self.speed = match is_stopped {
            true => def.speed,
            false => (self.speed + def.momentum * TICK).min(def.speed * MOST_MOMENTUM),
        };
    }
}

impl Battle {
    pub(super) fn move_unit(
        &mut self,
        index: usize,
        def: &UnitDef,
        seen: Option<Sighting>,
        content: &Content,
    ) {
        if def.momentum > 0.0 {
            self.units[index].gather_speed(def);
        }
        if self.units[index].shove.is_some() {
            return self.carry(index, content);
        }
        let unit = &self.units[index];
        if unit.windup.is_some() || unit.speed == 0.0 {
            return;
        }
        if unit.entering > 0 {
            let step = self.field.forward(unit.team()) * ENTRANCE_SPEED * TICK;
            self.displace(index, step);
            return;
        }
        if def.movement == Movement::Rejoin {
            self.work.spend(self.units.len());
            if let Some(twin) = self.twin_of(unit) {
                let step = (twin.at - unit.at)
                    .clamp_length_max(REJOIN_PACE * unit.speed * unit.condition.move_speed * TICK);
                self.displace(index, step);
                return;
            }
        }
        let starts_charge =
            def.charge.zip(seen).is_some_and(|(charge, seen)| seen.gap > charge.beyond);
        let charging = starts_charge || (unit.charging && seen.is_some());
        let haste = def.charge.filter(|_| charging).map_or(1.0, |charge| charge.speed);
        let stride = unit.speed * unit.condition.move_speed * haste * TICK;
        // A target behind a pillar is out of reach, however near it is.
        let hidden = seen.filter(|seen| !self.field.is_open_between(unit.at, seen.at));
        let wish =
            hidden.map_or_else(|| self.wished_move(unit, def, seen), |seen| seen.at - unit.at);
        let wish = self.round_blocks(index, wish, seen);
        let unit = &mut self.units[index];
        let step = self.field.round_obstacles(unit.at, wish, unit.radius).clamp_length_max(stride);
        unit.charging = charging;
        if step != DVec2::ZERO {
            let seen = seen.filter(|_| !unit.has_status(StatusKind::Fleeing));
            unit.facing = seen.map_or(step, |seen| seen.at - unit.at).normalize_or(unit.facing);
            self.displace(index, step);
        }
    }

    /// From where the unit is to where it would like to be.
    fn wished_move(&self, unit: &Unit, def: &UnitDef, seen: Option<Sighting>) -> DVec2 {
        let approach = |seen: Sighting| {
            let shortfall =
                def.main_ability().map_or(0.0, |ability| seen.shortfall(ability.trigger));
            let wanted =
                if shortfall > 0.0 { (shortfall + CLOSER).min(seen.distance) } else { 0.0 };
            (seen.at - unit.at).normalize_or_zero() * wanted
        };
        match (def.movement, seen) {
            (Movement::Structure | Movement::Steered, _) => DVec2::ZERO,
            _ if unit.has_status(StatusKind::Fleeing) => -self.field.forward(unit.team()),
            (Movement::Cross, _) => {
                self.field.sideways() * (self.field.width() - self.field.lane(unit.at))
            }
            (Movement::Escort(distance), _) => {
                self.escort_post(unit, distance).map_or(DVec2::ZERO, |post| post - unit.at)
            }
            (Movement::MarchTo(depth), seen)
                if seen.is_none_or(|seen| seen.target == Target::Fort)
                    && !unit.condition.unstoppable =>
            {
                let left = self.field.depth(unit.team().foe(), unit.at) - depth;
                self.field.forward(unit.team()) * left.max(0.0)
            }
            (Movement::KeepAway(distance), Some(seen)) if seen.distance < distance => {
                (unit.at - seen.at).normalize_or_zero() * (distance - seen.distance)
            }
            (_, Some(seen)) => approach(seen),
            (_, None) => DVec2::ZERO,
        }
    }

    /// Escorts fan out behind their parent, where automatic aim does not choose them.
    fn escort_post(&self, unit: &Unit, distance: f64) -> Option<DVec2> {
        let parent = self.unit(unit.parent()?)?;
        let post = if self.rules_version == 1 { unit.id.0 } else { unit.post };
        let angle = ESCORT_FAN * (f64::from(post % POSTS) - 1.0)
            + 0.15 * libm::sin(f64::from(self.tick) * TICK);
        Some(parent.at + turned(-self.field.forward(parent.team()), angle) * distance)
    }

    /// The wished move, turned toward a corner while a block is in its way.
    fn round_blocks(&mut self, index: usize, wish: DVec2, seen: Option<Sighting>) -> DVec2 {
        let (unit, field) = (&mut self.units[index], &self.field);
        let goal = seen.filter(|seen| {
            !field.blocks.is_empty() && !unit.crosses_blocks() && wish.dot(seen.at - unit.at) > 0.0
        });
        let Some(goal) = goal else { return wish };
        let is_due = self.tick.wrapping_add(unit.id.0).is_multiple_of(ROUTE_EVERY);
        if is_due
            || unit
                .waypoint
                .is_some_and(|corner| corner.distance_squared(unit.at) < AT_CORNER * AT_CORNER)
        {
            let goal = match goal.target {
                Target::Fort => Goal::Wall(unit.team().foe()),
                Target::Unit(_) => Goal::Point(goal.at),
            };
            self.work.spend(field.route_tests(goal));
            let is_blocked = !field.is_walkable_between(unit.at, unit.at + wish);
            unit.waypoint = is_blocked.then(|| field.next_corner(unit.at, goal)).flatten();
        }
        unit.waypoint.map_or(wish, |corner| corner - unit.at)
    }

    /// Moves a unit as far as the ground allows, and gives back how far that was.
    pub(super) fn displace(&mut self, index: usize, step: DVec2) -> DVec2 {
        let unit = &mut self.units[index];
        let from = unit.at;
        unit.at = self.field.after_step(from, step, unit.radius, unit.crosses_blocks());
        unit.at - from
    }
}
