//! Finds whom a landed attack reaches.

use std::f64::consts::TAU;

use glam::DVec2;
use rand::RngExt;

use super::movement::turned;
use super::targeting::Target;
use super::{Battle, Event, FORT_EDGE, Reach, Side, Strike, Unit};
use crate::rules::content::{Content, Delivery};
use crate::rules::time::ticks;

impl Battle {
    pub(super) fn deliver(&mut self, strike: &Strike, content: &Content) {
        self.announce_landing(strike);
        let Strike { from, at, heading, .. } = *strike;
        match &strike.attack.delivery {
            Delivery::Direct => match strike.target {
                Some(Target::Fort) => self.hit_fort(strike, at),
                Some(Target::Unit(id)) => {
                    self.index_of(id).into_iter().for_each(|index| self.hit_unit(strike, index, content))
                }
                None => {}
            },
            Delivery::Own => {
                let own = strike.origin.unit.and_then(|id| self.index_of(id));
                own.into_iter().for_each(|index| self.hit_unit(strike, index, content));
            }
            Delivery::Spot => self.affect_spot(strike, content),
            Delivery::Projectile(flight) => self.loose(strike, *flight),
            Delivery::Line { width, length } => {
                let half_width = (width + strike.widened) / 2.0;
                let in_line = |unit: &Unit| {
                    let offset = unit.core_nearest(from) - from;
                    (-unit.radius..=length + unit.radius).contains(&offset.dot(heading))
                        && offset.perp_dot(heading).abs() <= half_width + unit.radius
                };
                self.hit_all(strike, in_line, content);
                self.hit_fort_if(strike, from.x + heading.x * length <= FORT_EDGE);
            }
            Delivery::Arc { radius, degrees } => {
                let in_arc = |unit: &Unit| unit.overlaps(from, *radius) && centredness(strike, *degrees, unit) >= 0.0;
                self.hit_all(strike, in_arc, content);
                self.hit_fort_if(strike, from.x - radius <= FORT_EDGE);
            }
            Delivery::Circle { radius } => self.hit_circle(strike, *radius, content),
            Delivery::Nearest { radius, count } => self.hit_nearest(strike, *radius, *count, content),
            Delivery::Zone(area) => self.open_zone(strike, *area),
            Delivery::Scatter { radius, count, seconds, each } => {
                for number in 0..*count {
                    let stream = &mut self.dice.combat;
                    let offset =
                        turned(DVec2::X, stream.random_range(0.0..TAU)) * radius * stream.random::<f64>().sqrt();
                    let wait = ticks(seconds * f64::from(number) / f64::from(*count));
                    self.launch(Strike {
                        wait,
                        ..Strike::new(each, strike.origin, from, self.onto_ground(at + offset))
                    });
                }
            }
        }
    }

    fn announce_landing(&mut self, strike: &Strike) {
        let Strike { from, at, heading, origin, .. } = *strike;
        let reach = match strike.attack.delivery {
            Delivery::Line { width, length } => Reach::Line { length, width: width + strike.widened },
            Delivery::Arc { radius, .. } => Reach::Arc { radius },
            _ => Reach::Round { radius: strike.attack.radius().unwrap_or(0.0) },
        };
        let landed = |look| Event::Landed { look, from, at, heading, reach, elements: origin.elements };
        self.events.extend(strike.attack.look.map(landed));
    }

    pub(super) fn hit_circle(&mut self, strike: &Strike, radius: f64, content: &Content) {
        let inside = |unit: &Unit| unit.core_nearest(strike.at).distance_squared(strike.at) <= radius * radius;
        // A blast leaves from its centre, wherever it was thrown from.
        self.hit_all(&Strike { from: strike.at, ..strike.clone() }, inside, content);
        self.hit_fort_if(strike, strike.at.x - radius <= FORT_EDGE);
    }

    fn hit_nearest(&mut self, strike: &Strike, radius: f64, count: u32, content: &Content) {
        let distance = |unit: &Unit| unit.at.distance_squared(strike.at);
        let mut victims =
            self.victims(strike, |unit| unit.origin.unit != strike.spared && distance(unit) <= radius * radius);
        victims.sort_unstable_by(|a, b| distance(&self.units[*a]).total_cmp(&distance(&self.units[*b])).then(a.cmp(b)));
        victims.truncate(count as usize);
        self.hit_each(strike, victims, content);
    }

    fn hit_all(&mut self, strike: &Strike, reaches: impl Fn(&Unit) -> bool, content: &Content) {
        let victims = self.victims(strike, reaches);
        self.hit_each(strike, victims, content);
    }

    fn victims(&mut self, strike: &Strike, reaches: impl Fn(&Unit) -> bool) -> Vec<usize> {
        let mut victims = std::mem::take(&mut self.scratch.victims);
        let hit = |(_, unit): &(usize, &Unit)| strike.can_hit(unit) && reaches(unit);
        victims.extend(self.units.iter().enumerate().filter(hit).map(|(index, _)| index));
        victims
    }

    fn hit_each(&mut self, strike: &Strike, mut victims: Vec<usize>, content: &Content) {
        victims.drain(..).for_each(|index| self.hit_unit(strike, index, content));
        self.scratch.victims = victims;
    }

    fn hit_fort_if(&mut self, strike: &Strike, reaches: bool) {
        if reaches && strike.origin.side() == Side::Plague && self.has_fort() {
            self.hit_fort(strike, DVec2::new(FORT_EDGE, strike.at.y));
        }
    }
}

impl Strike {
    pub(super) fn can_hit(&self, unit: &Unit) -> bool {
        unit.can_be_hit(self.origin.side(), self.attack.hits) && Some(unit.id) != self.spared
    }
}

/// 1 in the middle of an arc, 0 at its tips, and negative outside it.
pub(super) fn centredness(strike: &Strike, degrees: f64, unit: &Unit) -> f64 {
    let offset = unit.core_nearest(strike.from) - strike.from;
    let angle = libm::atan2(offset.perp_dot(strike.heading).abs(), offset.dot(strike.heading));
    1.0 - angle / (degrees.to_radians() / 2.0)
}
