//! Walking, and being pushed, thrown or carried by a dash.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::missiles::Touched;
use super::targeting::{Sighting, Target};
use super::{Battle, FIELD, FORT_EDGE, Strike, Unit};
use crate::rules::content::{ARENA_SIZE, Content, Movement, UnitDef};
use crate::rules::time::TICK;

/// A push covers this share of what is left each tick, so it starts hard and eases out.
const PUSH_EASE: f64 = 0.3;
const SLOWEST_PUSH: f64 = 4.0;
/// A walker comes this much nearer than it must, so that its target does not slip out of reach at once.
const CLOSER: f64 = 0.05;
const ESCORT_FAN: f64 = 1.1;

/// Movement that a unit does not steer.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Shove {
    /// From where the unit is to where it will stop.
    pub left: DVec2,
    /// A throw or a dash keeps this speed throughout.
    pub speed: Option<f64>,
    pub(super) ram: Option<Strike>,
    touched: Touched,
}

impl Unit {
    /// Pushes add up. A throw or a dash replaces whatever was carrying the unit.
    pub(super) fn shove_by(&mut self, offset: DVec2, speed: Option<f64>) {
        match &mut self.shove {
            Some(shove) if speed.is_none() => shove.left += offset,
            shove => *shove = Some(Shove { left: offset, speed, ram: None, touched: Touched::default() }),
        }
    }
}

impl Battle {
    pub(super) fn move_unit(&mut self, index: usize, def: &UnitDef, seen: Option<Sighting>, content: &Content) {
        if self.units[index].shove.is_some() {
            return self.carry(index, content);
        }
        let unit = &self.units[index];
        if unit.windup.is_some() || unit.speed == 0.0 {
            return;
        }
        let starts_charge = def.charge.zip(seen).is_some_and(|(charge, seen)| seen.gap > charge.beyond);
        let charging = starts_charge || (unit.charging && seen.is_some());
        let haste = def.charge.filter(|_| charging).map_or(1.0, |charge| charge.speed);
        let stride = unit.speed * unit.modifiers.move_speed * haste * TICK;
        // A target behind an obstacle is out of reach, however near it is.
        let hidden = seen.filter(|seen| self.room(content).is_some_and(|room| !room.is_open_between(unit.at, seen.at)));
        let wish = hidden.map_or_else(|| self.wished_move(unit, def, seen), |seen| seen.at - unit.at);
        let step = self.round_obstacles(unit, wish, content).clamp_length_max(stride);
        self.units[index].charging = charging;
        if step != DVec2::ZERO {
            self.units[index].facing =
                seen.map_or(step, |seen| seen.at - self.units[index].at).normalize_or(self.units[index].facing);
            self.displace(index, step, content);
        }
    }

    /// From where the unit is to where it would like to be.
    fn wished_move(&self, unit: &Unit, def: &UnitDef, seen: Option<Sighting>) -> DVec2 {
        let approach = |seen: Sighting| {
            let shortfall = def.main_ability().map_or(0.0, |ability| seen.shortfall(ability.trigger));
            let wanted = if shortfall > 0.0 { (shortfall + CLOSER).min(seen.distance) } else { 0.0 };
            (seen.at - unit.at).normalize_or_zero() * wanted
        };
        match (def.movement, seen) {
            (Movement::Structure | Movement::Steered, _) => DVec2::ZERO,
            (Movement::Escort(distance), _) => {
                self.escort_post(unit, distance).map_or(DVec2::ZERO, |post| post - unit.at)
            }
            (Movement::MarchTo(x), seen)
                if seen.is_none_or(|seen| seen.target == Target::Fort) && !unit.modifiers.unstoppable =>
            {
                DVec2::X * (x - unit.at.x).min(0.0)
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
        let angle = ESCORT_FAN * (f64::from(unit.id.0 % 3) - 1.0) + 0.15 * libm::sin(f64::from(self.tick) * TICK);
        Some(parent.at + turned(-parent.side().forward(), angle) * distance)
    }

    fn carry(&mut self, index: usize, content: &Content) {
        let Some(mut shove) = self.units[index].shove.take() else { return };
        let eased = (shove.left.length() * PUSH_EASE).max(SLOWEST_PUSH * TICK);
        let step = shove.left.clamp_length_max(shove.speed.map_or(eased, |speed| speed * TICK));
        shove.left -= step;
        let moved = self.displace(index, step, content);
        if let Some(ram) = &shove.ram {
            let (at, radius) = (self.units[index].at, self.units[index].radius);
            while let Some(other) = self.first_touched(ram, at, radius, &shove.touched) {
                shove.touched.add(self.units[other].id);
                self.hit_unit(&Strike { from: at, ..ram.clone() }, other, content);
            }
        }
        // A throw stops at a wall, so that its speed never changes. A dash slides along it.
        let blocked = shove.speed.is_some() && shove.ram.is_none() && moved.distance_squared(step) > 1e-12;
        self.units[index].shove = Some(shove).filter(|shove| shove.left != DVec2::ZERO && !blocked);
    }

    /// Moves a unit as far as the ground allows, and gives back how far that was.
    pub(super) fn displace(&mut self, index: usize, step: DVec2, content: &Content) -> DVec2 {
        let Unit { at, radius, .. } = self.units[index];
        let to = match self.room(content) {
            Some(room) => room.confine(at + step, radius),
            None => {
                // Whoever stands beyond the margin, as a newcomer does, may come in but go no further out.
                let (low, high) = (DVec2::new(FORT_EDGE + radius, radius), FIELD - radius);
                (at + step).max(low.min(at)).min(high.max(at))
            }
        };
        self.units[index].at = to;
        to - at
    }

    pub(super) fn ground_size(&self) -> DVec2 {
        if self.has_fort() { FIELD } else { ARENA_SIZE }
    }

    pub(super) fn onto_ground(&self, point: DVec2) -> DVec2 {
        point.clamp(DVec2::ZERO, self.ground_size())
    }

    /// The nearest place where something of this radius can stand.
    pub(super) fn standing_room(&self, point: DVec2, radius: f64, content: &Content) -> DVec2 {
        match self.room(content) {
            Some(room) => room.confine(point, radius),
            None => point.max(DVec2::new(FORT_EDGE + radius, radius)).min(FIELD - radius),
        }
    }
}

pub(super) fn turned(heading: DVec2, radians: f64) -> DVec2 {
    let (sin, cos) = libm::sincos(radians);
    DVec2::new(cos, sin).rotate(heading)
}
