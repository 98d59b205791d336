//! An Arena blow's push or throw, and the wall that may end it.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::damage::Harm;
use super::delivery::centredness;
use super::modifiers::Subject;
use super::{Battle, Event, Origin, Strike, Unit};
use crate::rules::content::{Content, Delivery, Source, TeamId, When};

/// The blow that a thrown unit takes again if it meets a wall.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Throw {
    origin: Origin,
    damage: f64,
    is_centred: bool,
}

impl Strike {
    /// From 0 at an arc's tips to 1 in its middle. Anything else has only a middle.
    fn centredness_on(&self, unit: &Unit) -> f64 {
        match self.attack.delivery {
            Delivery::Arc { degrees, .. } => {
                centredness(self, degrees, unit.core_nearest(self.from))
            }
            _ => 1.0,
        }
    }

    #[inline]
    pub(super) fn is_centre_hit(&self, unit: &Unit, content: &Content) -> bool {
        self.origin.source == Source::Sword
            && matches!(self.attack.delivery, Delivery::Arc { .. })
            && content.arena.knock.is_centre(self.centredness_on(unit))
    }
}

impl Battle {
    /// `force` is that at an arc's tips, and what its middle adds.
    pub(super) fn knock(
        &mut self,
        subject: Subject,
        strike: &Strike,
        heading: DVec2,
        [force, sweet_spot]: [f64; 2],
        content: &Content,
    ) {
        let (unit, knock, origin) =
            (&self.units[subject.index], content.arena.knock, strike.origin);
        let (at, team, centred) = (unit.at, unit.team(), strike.centredness_on(unit));
        let (distance, speed) = knock.flight(force + sweet_spot * centred + strike.added_force);
        let thrown = self.push(subject, heading * distance, speed, content) && speed.is_some();
        let is_centre = subject.is_centred || (knock.centre == 0.0 && thrown);
        self.events.push(Event::Knocked { at, team, is_centre, source: origin.source });
        // The hero is invincible by then.
        if let Some(shove) = &mut self.units[subject.index].shove
            && thrown
            && knock.slams
            && origin.team == TeamId::Player
        {
            let damage = strike.attack.damage() * origin.power * origin.might;
            shove.throw = Some(Throw { origin, damage, is_centred: subject.is_centred });
        }
    }

    pub(super) fn slam(&mut self, index: usize, throw: Throw, heading: DVec2, content: &Content) {
        let unit = &self.units[index];
        let Some(def) = unit.def(content).filter(|_| unit.is_alive()) else { return };
        self.events.push(Event::Slammed { at: unit.at + heading * unit.radius });
        let Throw { origin, damage, is_centred } = throw;
        let subject = Subject { is_centred, ..Subject::new(index, def).hit_from(origin) };
        self.wound(subject, damage, origin.dealer(), Harm::Hit, content);
        self.trigger(When::Slam, subject, origin, content);
    }
}
