//! Being pushed, thrown, carried by a dash, or put in another's place.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::knock::Throw;
use super::touched::Touched;
use super::{Battle, Origin, Strike, Unit};
use crate::rules::content::Content;
use crate::rules::content::bounds::is_default;
use crate::rules::time::TICK;

/// A push covers this share of what is left each tick, so it starts hard and eases out.
const PUSH_EASE: f64 = 0.3;
const SLOWEST_PUSH: f64 = 4.0;
/// In u: how near to something a pushed unit must come to be slammed into it.
const SLAM_REACH: f64 = 0.3;

/// Movement that a unit does not steer.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Shove {
    /// From where the unit is to where it will stop.
    pub left: DVec2,
    /// A throw or a dash keeps this speed throughout.
    pub speed: Option<f64>,
    pub(super) ram: Option<Strike>,
    pub(super) touched: Touched,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) throw: Option<Throw>,
    /// A wall turns it, and does not end it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) slides: bool,
}

impl Unit {
    pub(super) fn is_thrown(&self) -> bool {
        self.shove.as_ref().is_some_and(|it| it.throw.is_some())
    }

    /// What it delivers to whomever it runs into.
    pub fn ram(&self) -> Option<&Strike> {
        self.shove.as_ref()?.ram.as_ref()
    }

    pub(super) fn is_pushed(&self) -> bool {
        self.shove.as_ref().is_some_and(|it| it.speed.is_none())
    }
}

impl Battle {
    /// Whether a push is carrying it into an obstacle, or into another of its team.
    pub(super) fn is_slammed(&self, unit: &Unit) -> bool {
        let Some(shove) = unit.shove.as_ref().filter(|_| unit.is_pushed()) else { return false };
        let step = shove.left.normalize_or_zero() * SLAM_REACH;
        let end = self.field.after_step(unit.at, step, unit.radius, unit.crosses_blocks());
        let is_in_the_way = |other: &Unit| {
            other.team() == unit.team()
                && other.flying == unit.flying
                && (other.at - unit.at).dot(step) > 0.0
                && other.overlaps(unit.at + step, unit.radius)
        };
        end.distance(unit.at + step) > SLAM_REACH / 2.0 || self.units.iter().any(is_in_the_way)
    }

    /// Pushes add up. A throw or a dash replaces whatever was carrying the unit.
    pub(super) fn shove(&mut self, index: usize, offset: DVec2, speed: Option<f64>) {
        match &mut self.units[index].shove {
            Some(shove) if speed.is_none() => shove.left += offset,
            shove => {
                let new = Shove {
                    left: offset,
                    speed,
                    ram: None,
                    touched: Touched::default(),
                    throw: None,
                    slides: false,
                };
                if let Some(mut old) = shove.replace(new) {
                    self.scratch.touched_lists.take_back(&mut old.touched);
                }
            }
        }
    }

    /// A finger that held either stays where it is, and so holds the other.
    pub(super) fn swap_places(&mut self, index: usize, by: Origin) {
        let pair = by.unit.and_then(|id| self.index_of(id)).map(|other| [index, other]);
        let Some([a, b]) = pair.and_then(|it| self.units.get_disjoint_mut(it).ok()) else { return };
        std::mem::swap(&mut a.at, &mut b.at);
        if let Some(guns) = &mut self.teams[by.team.foe()].guns
            && let Some(choice) = &mut guns.chosen
            && [a.id, b.id].contains(&choice.unit)
        {
            choice.unit = if choice.unit == a.id { b.id } else { a.id };
        }
    }

    /// Where a unit would appear if it blinked now.
    pub fn place_behind_hero(&self, unit: &Unit, distance: f64) -> Option<DVec2> {
        let hero = self.hero_unit(unit.team().foe())?;
        Some(self.field.standing_room(hero.at - hero.facing * distance, unit.radius))
    }

    pub(super) fn blink(&mut self, index: usize, distance: f64) {
        self.work.spend(self.field.obstacle_tests());
        if let Some(at) = self.place_behind_hero(&self.units[index], distance) {
            self.units[index].at = at;
        }
    }

    pub(super) fn carry(&mut self, index: usize, content: &Content) {
        let Some(mut shove) = self.units[index].shove.take() else { return };
        let eased = (shove.left.length() * PUSH_EASE).max(SLOWEST_PUSH * TICK);
        let step = shove.left.clamp_length_max(shove.speed.map_or(eased, |speed| speed * TICK));
        shove.left -= step;
        let moved = self.displace(index, step);
        if let Some(ram) = &shove.ram {
            let Unit { at, radius, .. } = self.units[index];
            while let Some(other) = self.first_touched(ram, at, radius, &shove.touched) {
                shove.touched.add(self.units[other].id, &mut self.scratch.touched_lists);
                if ram.attack.prey.includes(self.units[other].def(content)) {
                    self.hit_unit(&Strike { from: at, ..ram.clone() }, other, content);
                }
            }
        }
        // A throw stops at a wall, so that its speed never changes. A dash slides along it.
        let slides = shove.slides || (shove.ram.is_some() && shove.throw.is_none());
        let blocked = shove.speed.is_some() && !slides && moved.distance_squared(step) > 1e-12;
        if let Some(throw) = shove.throw.filter(|_| blocked) {
            self.slam(index, throw, step.normalize_or_zero(), content);
        }
        let is_over = shove.left == DVec2::ZERO || blocked;
        if is_over {
            self.scratch.touched_lists.take_back(&mut shove.touched);
        }
        self.units[index].shove = (!is_over).then_some(shove);
    }
}
