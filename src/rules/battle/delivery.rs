//! Finds whom a landed attack reaches.

use std::f64::consts::TAU;

use glam::DVec2;
use rand::RngExt;

use super::aura::Aura;
use super::geometry::turned;
use super::limits::cost;
use super::targeting::Target;
use super::{Battle, Event, Reach, Strike, Unit, UnitId};
use crate::rules::content::{Content, Delivery, Prey, Sides};
use crate::rules::time::ticks;

impl Battle {
    pub(super) fn deliver(&mut self, strike: &Strike, content: &Content) {
        if !self.work.afford(cost::STRIKE) {
            return;
        }
        let length = self.line_length(strike, content);
        self.announce_landing(strike, length);
        self.quell_by_spell(strike, length, content);
        self.light_kegs_under(strike, content);
        let Strike { from, at, heading, .. } = *strike;
        match &strike.attack.delivery {
            Delivery::Direct => match strike.target {
                Some(Target::Fort) => self.hit_fort(strike, at),
                Some(Target::Unit(id)) => self.hit_if_there(strike, Some(id), content),
                None => {}
            },
            Delivery::Own => self.hit_if_there(strike, strike.origin.unit, content),
            Delivery::Spot => self.affect_spot(strike, content),
            Delivery::Projectile(flight) => self.fire_projectiles(strike, *flight),
            Delivery::Line { .. } => {
                self.hit_all(strike, |unit| strike.lines_up(unit, length), content);
                self.hit_fort_within(strike, from + heading * length, 0.0);
            }
            Delivery::Arc { radius, .. } => {
                let in_arc = |unit: &Unit| strike.covers(unit.core_nearest(from), unit.radius);
                self.hit_all(strike, in_arc, content);
                self.hit_fort_within(strike, from, *radius);
            }
            Delivery::Circle { radius } => self.hit_circle(strike, *radius, content),
            Delivery::Nearest { radius, count } => {
                self.hit_nearest(strike, *radius, *count, content)
            }
            Delivery::Dearest => {
                self.work.spend(self.units.len());
                self.hit_if_there(strike, self.dearest_troop(strike.origin.team, content), content)
            }
            Delivery::Zone(area) => self.open_zone(strike, *area),
            Delivery::Scatter { radius, count, seconds, each } => {
                for number in 0..*count {
                    let stream = &mut self.dice.combat;
                    let offset = turned(DVec2::X, stream.random_range(0.0..TAU))
                        * radius
                        * stream.random::<f64>().sqrt();
                    let wait = ticks(seconds * f64::from(number) / f64::from(*count));
                    self.launch(Strike {
                        wait,
                        ..Strike::new(each, strike.origin, from, self.field.clamp(at + offset))
                    });
                }
            }
        }
    }

    /// Up to the first foe that stops it. Zero for any other delivery.
    fn line_length(&mut self, strike: &Strike, content: &Content) -> f64 {
        let Delivery::Line { length, .. } = strike.attack.delivery else { return 0.0 };
        self.work.spend(self.units.len());
        let stops = |unit: &&Unit| {
            unit.def(content).is_some_and(|def| def.stops_lines)
                && strike.can_hit(unit)
                && strike.lines_up(unit, length)
        };
        let ends =
            self.units.iter().filter(stops).map(|unit| (unit.at - strike.from).dot(strike.heading));
        ends.fold(length, f64::min).max(0.0)
    }

    fn announce_landing(&mut self, strike: &Strike, length: f64) {
        let Strike { from, at, heading, origin, .. } = *strike;
        let reach = match strike.attack.delivery {
            Delivery::Line { width, .. } => Reach::Line { length, width: width + strike.widened },
            Delivery::Arc { radius, .. } => Reach::Arc { radius },
            _ => Reach::Round { radius: strike.attack.radius().unwrap_or(0.0) },
        };
        if let Some(look) = strike.attack.look {
            self.events.push(Event::Landed {
                look,
                from,
                at,
                heading,
                reach,
                elements: origin.elements,
            });
        }
    }

    pub(super) fn hit_circle(&mut self, strike: &Strike, radius: f64, content: &Content) {
        let inside = |unit: &Unit| {
            unit.core_nearest(strike.at).distance_squared(strike.at) <= radius * radius
        };
        // A blast leaves from its centre, wherever it was thrown from.
        self.hit_all(&Strike { from: strike.at, ..strike.clone() }, inside, content);
        self.hit_fort_within(strike, strike.at, radius);
    }

    fn hit_nearest(&mut self, strike: &Strike, radius: f64, count: u32, content: &Content) {
        let distance = |unit: &Unit| unit.at.distance_squared(strike.at);
        let mut victims = self.victims(
            strike,
            |unit| unit.origin.unit != strike.spared && distance(unit) <= radius * radius,
            content,
        );
        let nearer = |a: &usize, b: &usize| {
            distance(&self.units[*a]).total_cmp(&distance(&self.units[*b])).then(a.cmp(b))
        };
        if victims.len() > count as usize {
            victims.select_nth_unstable_by(count as usize, nearer);
            victims.truncate(count as usize);
        }
        victims.sort_unstable_by(nearer);
        self.hit_each(strike, victims, content);
    }

    fn hit_if_there(&mut self, strike: &Strike, unit: Option<UnitId>, content: &Content) {
        if let Some(index) = unit.and_then(|id| self.index_of(id)) {
            self.hit_unit(strike, index, content);
        }
    }

    fn hit_all(&mut self, strike: &Strike, reaches: impl Fn(&Unit) -> bool, content: &Content) {
        let victims = self.victims(strike, reaches, content);
        self.hit_each(strike, victims, content);
    }

    fn victims(
        &mut self,
        strike: &Strike,
        reaches: impl Fn(&Unit) -> bool,
        content: &Content,
    ) -> Vec<usize> {
        let mut victims = std::mem::take(&mut self.scratch.victims);
        let prey = strike.attack.prey;
        if self.work.afford(self.units.len()) {
            // With no branch, since who is within reach cannot be foreseen.
            victims.resize(self.units.len(), 0);
            let mut count = 0;
            for (index, unit) in self.units.iter().enumerate() {
                victims[count] = index;
                count += usize::from(reaches(unit));
            }
            victims.truncate(count);
            victims.retain(|index| {
                let unit = &self.units[*index];
                strike.can_hit(unit) && (prey == Prey::Any || prey.includes(unit.def(content)))
            });
        }
        // Sorting them, or telling whether each is inside an arc, is the dear part.
        self.work.spend(cost::EFFECT * victims.len());
        victims
    }

    fn hit_each(&mut self, strike: &Strike, mut victims: Vec<usize>, content: &Content) {
        let aura = Aura::of(&strike.attack);
        for index in victims.drain(..) {
            if !aura.is_some_and(|aura| self.keep_up(aura, strike, index)) {
                self.hit_unit(strike, index, content);
            }
        }
        self.scratch.victims = victims;
    }

    /// Whether the foe has a fort, and it is within `reach` of a point.
    pub(super) fn reaches_fort(&self, strike: &Strike, from: DVec2, reach: f64) -> bool {
        let foe = strike.origin.team.foe();
        self.teams[foe].fort.is_some()
            && self.field.depth(foe, from) - reach <= self.field.homes[foe].wall
    }

    fn hit_fort_within(&mut self, strike: &Strike, from: DVec2, reach: f64) {
        if self.reaches_fort(strike, from, reach) {
            self.hit_fort(strike, self.field.on_wall(strike.origin.team.foe(), strike.at));
        }
    }
}

impl Strike {
    #[inline]
    pub(super) fn can_hit(&self, unit: &Unit) -> bool {
        let (team, layers) = (self.origin.team, self.attack.hits);
        let as_foe = self.attack.sides != Sides::Friends && unit.can_be_hit(team, layers);
        let as_friend = self.attack.sides != Sides::Foes
            && unit.can_be_hit(team.foe(), layers)
            && Some(unit.id) != self.origin.unit;
        (as_foe || as_friend)
            && Some(unit.id) != self.spared
            && self.attack.kind.is_none_or(|kind| kind == unit.kind)
    }

    /// Whether its line, arc or circle would reach a round body.
    pub fn covers(&self, centre: DVec2, radius: f64) -> bool {
        match self.attack.delivery {
            Delivery::Line { length, .. } => self.crosses(centre, radius, length),
            Delivery::Arc { radius: reach, degrees } => {
                let reach = radius + reach;
                centre.distance_squared(self.from) <= reach * reach
                    && centredness(self, degrees, centre) >= 0.0
            }
            Delivery::Circle { radius } => centre.distance_squared(self.at) <= radius * radius,
            _ => false,
        }
    }

    fn lines_up(&self, unit: &Unit, length: f64) -> bool {
        self.crosses(unit.core_nearest(self.from), unit.radius, length)
    }

    fn crosses(&self, centre: DVec2, radius: f64, length: f64) -> bool {
        let Delivery::Line { width, .. } = self.attack.delivery else { return false };
        let offset = centre - self.from;
        (-radius..=length + radius).contains(&offset.dot(self.heading))
            && offset.perp_dot(self.heading).abs() <= (width + self.widened) / 2.0 + radius
    }
}

/// 1 in the middle of an arc, 0 at its tips, and negative outside it.
pub(super) fn centredness(strike: &Strike, degrees: f64, point: DVec2) -> f64 {
    let offset = point - strike.from;
    let angle = libm::atan2(offset.perp_dot(strike.heading).abs(), offset.dot(strike.heading));
    1.0 - angle / (degrees.to_radians() / 2.0)
}
