//! Attacks that stay on the field: projectiles in flight, and zones.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::limits::cost;
use super::targeting::Target;
use super::touched::Touched;
use super::{Battle, Limit, Origin, Strike, Unit};
use crate::rules::content::{Area, Content, Delivery, Effect, Flight, LARGEST_FIELD, StatusKind};
use crate::rules::time::{TICK, ticks};

const PROJECTILE_RADIUS: f64 = 0.15;
/// The oldest signature zone makes way past this, which keeps a crowded battle readable and fast.
const MOST_SIGNATURE_ZONES: usize = 12;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Projectile {
    pub strike: Strike,
    pub at: DVec2,
    pub velocity: DVec2,
    range_left: f64,
    hits_left: u32,
    touched: Touched,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Zone {
    pub strike: Strike,
    pub area: Area,
    pub age: u32,
}

impl Projectile {
    /// Twice as fast, after whoever fired it.
    pub(super) fn send_back(&mut self, origin: Origin) {
        let shooter = std::mem::replace(&mut self.strike.origin, origin).unit;
        self.strike.target = shooter.map(Target::Unit);
        (self.velocity, self.range_left) = (-2.0 * self.velocity, LARGEST_FIELD);
    }
}

impl Battle {
    pub(super) fn fire_projectiles(&mut self, strike: &Strike, flight: Flight) {
        for (pellet, heading) in (0..).zip(flight.headings(strike.heading)) {
            if !self.work.has_room(Limit::Projectiles, self.projectiles.len()) {
                return;
            }
            self.projectiles.push(Projectile {
                // Only the middle pellet follows the target.
                strike: Strike {
                    target: strike
                        .target
                        .filter(|_| flight.homing && 2 * pellet + 1 == flight.pellets),
                    ..strike.clone()
                },
                at: strike.from,
                velocity: heading * flight.speed,
                range_left: flight.range,
                hits_left: flight.pierce,
                touched: Touched::default(),
            });
        }
    }

    pub(super) fn step_projectiles(&mut self, content: &Content) {
        let mut projectiles = std::mem::take(&mut self.projectiles);
        self.work.spend(projectiles.len() * (cost::STRIKE + self.field.obstacle_tests()));
        projectiles.retain_mut(|projectile| {
            let flies_on = self.fly(projectile, content);
            if !flies_on {
                self.scratch.touched_lists.take_back(&mut projectile.touched);
            }
            flies_on
        });
        self.projectiles = projectiles;
    }

    /// Says whether it flies on.
    fn fly(&mut self, projectile: &mut Projectile, content: &Content) -> bool {
        let followed = projectile.strike.target.and_then(Target::unit);
        let followed = followed
            .filter(|id| self.may_touch(&projectile.touched, *id))
            .and_then(|id| self.index_of(id));
        let followed = followed.filter(|index| self.units[*index].is_alive());
        let speed = projectile.velocity.length();
        if let Some(index) = followed {
            projectile.velocity = (self.units[index].at - projectile.at)
                .normalize_or(projectile.velocity / speed)
                * speed;
        }
        let stride = speed * TICK;
        projectile.at += projectile.velocity * TICK;
        projectile.range_left -= stride;
        projectile.strike.heading = projectile.velocity / speed;

        // Half a stride of extra reach keeps a fast shot from stepping over a small enemy.
        let (pierces, girth) = match projectile.strike.attack.delivery {
            Delivery::Projectile(flight) => (flight.pierce > 1, flight.girth),
            _ => (false, 0.0),
        };
        let reach = PROJECTILE_RADIUS.max(stride / 2.0).max(girth);
        let mark = followed.filter(|index| self.units[*index].overlaps(projectile.at, reach));
        let victim = match followed {
            Some(_) if mark.is_some() || !pierces => mark,
            _ => self.first_touched(&projectile.strike, projectile.at, reach, &projectile.touched),
        };
        if let Some(index) = victim {
            projectile.touched.add(self.units[index].id, &mut self.scratch.touched_lists);
            // Those pierced on the way never stop it short of its mark.
            let spent = victim == mark || followed.is_none() || projectile.hits_left > 1;
            if spent {
                projectile.hits_left = projectile.hits_left.saturating_sub(1);
                projectile.strike.from = projectile.at - projectile.strike.heading;
                self.hit_unit(&projectile.strike, index, content);
            }
        } else if self.reaches_fort(&projectile.strike, projectile.at, 0.0) {
            self.hit_fort(&projectile.strike, projectile.at);
            return false;
        }
        projectile.hits_left > 0
            && projectile.range_left > 0.0
            && self.field.lets_shot_fly(projectile.at)
    }

    /// Nothing once the tick has no work left.
    pub(super) fn first_touched(
        &mut self,
        strike: &Strike,
        at: DVec2,
        radius: f64,
        touched: &Touched,
    ) -> Option<usize> {
        let foes = &self.scratch.members[strike.origin.team.foe()];
        if !self.work.afford(foes.len() + 8 * touched.len()) {
            return None;
        }
        let touches = |unit: &Unit| {
            unit.overlaps(at, radius) && strike.can_hit(unit) && self.may_touch(touched, unit.id)
        };
        foes.iter().copied().find(|index| touches(&self.units[*index]))
    }

    pub(super) fn open_zone(&mut self, strike: &Strike, area: Area) {
        self.work.spend(self.zones.len());
        let is_signature = |zone: &Zone| zone.strike.origin.is_signature;
        if strike.origin.is_signature
            && self.zones.iter().filter(|zone| is_signature(zone)).count() >= MOST_SIGNATURE_ZONES
        {
            let oldest = self.zones.iter().position(is_signature).unwrap_or(0);
            self.zones.remove(oldest);
        }
        if self.work.has_room(Limit::Zones, self.zones.len()) {
            // A zone lies on the ground for everyone, the one it started from too, unless it
            // travels away from them.
            let spared = strike.spared.filter(|_| area.drift > 0.0);
            self.zones.push(Zone { strike: Strike { spared, ..strike.clone() }, area, age: 0 });
        }
    }

    pub(super) fn step_zones(&mut self, content: &Content) {
        let mut zones = std::mem::take(&mut self.zones);
        self.work.spend(zones.len() * cost::EFFECT);
        zones.retain_mut(|zone| {
            zone.strike.at += zone.strike.heading * zone.area.drift * TICK;
            if zone.age.is_multiple_of(ticks(zone.area.every).max(1)) {
                if self.ignites(zone) {
                    return false;
                }
                self.hit_circle(&zone.strike, zone.area.radius, content);
            }
            zone.age = zone.age.saturating_add(1);
            zone.age < ticks(zone.area.seconds)
        });
        self.zones = zones;
    }

    /// Sets a zone off if it can burn, and a burning foe is inside.
    fn ignites(&mut self, Zone { strike, area, .. }: &Zone) -> bool {
        let blaze = strike.attack.effects.iter().find_map(|effect| match effect {
            Effect::Ignite(attack) => Some(attack),
            _ => None,
        });
        let is_spark = |unit: &Unit| {
            unit.at.distance(strike.at) <= area.radius
                && unit.has_status(StatusKind::Burn)
                && strike.can_hit(unit)
        };
        let Some(blaze) = blaze.filter(|_| self.units.iter().any(is_spark)) else { return false };
        self.launch(Strike::on_the_spot(blaze, strike.origin, strike.at));
        true
    }
}
