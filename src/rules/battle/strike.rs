//! An attack on its way, and the bounded queue that lands it.

use std::sync::Arc;

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::targeting::Target;
use super::{Battle, Event, Side, Source, UnitId};
use crate::rules::content::{Attack, Content, Elements, Place};
use crate::rules::time::{count_down, ticks};

/// Attacks can set off attacks. Past these bounds a runaway chain is cut, not followed.
const MOST_WAITING: usize = 4096;
const MOST_LANDED_A_TICK: usize = 2048;

/// Whose attack it is, and how strong. It outlives the attacker.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    pub source: Source,
    pub unit: Option<UnitId>,
    /// Multiplies all damage.
    pub power: f64,
    /// Multiplies the damage of a hit, and not that of the elements which come with it.
    pub might: f64,
    /// Multiplies the health and armour of the unit, and of whatever it spawns.
    pub toughness: f64,
    pub elements: Elements,
    /// Signatures set off no further signatures.
    pub is_signature: bool,
}

impl Origin {
    pub fn new(source: Source, power: f64) -> Self {
        Self {
            source,
            unit: None,
            power,
            might: 1.0,
            toughness: 1.0,
            elements: Elements::default(),
            is_signature: false,
        }
    }

    pub fn side(self) -> Side {
        if self.source == Source::Plague { Side::Plague } else { Side::Allies }
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Strike {
    pub attack: Arc<Attack>,
    pub origin: Origin,
    pub from: DVec2,
    pub at: DVec2,
    pub heading: DVec2,
    pub target: Option<Target>,
    /// The unit that a follow-up attack starts from, which it leaves alone.
    pub spared: Option<UnitId>,
    /// Added to the width of a line.
    pub widened: f64,
    /// Ticks until it lands.
    pub wait: u32,
}

impl Strike {
    pub fn new(attack: &Arc<Attack>, origin: Origin, from: DVec2, at: DVec2) -> Self {
        let heading = (at - from).normalize_or(origin.side().forward());
        Self { attack: attack.clone(), origin, from, at, heading, target: None, spared: None, widened: 0.0, wait: 0 }
    }

    /// An attack that starts where it is centred.
    pub fn on_the_spot(attack: &Arc<Attack>, origin: Origin, at: DVec2) -> Self {
        Self::new(attack, origin, at, at)
    }

    pub fn aimed_at(self, target: Target) -> Self {
        Self { target: Some(target), ..self }
    }
}

impl Battle {
    pub(super) fn launch(&mut self, mut strike: Strike) {
        if self.strikes.len() >= MOST_WAITING {
            return;
        }
        strike.at = match strike.attack.place {
            Place::Aim => strike.at,
            Place::Attacker => strike.from,
            Place::Beyond(distance) => self.onto_ground(strike.at + strike.heading * distance),
        };
        strike.wait = strike.wait.saturating_add(ticks(strike.attack.delay));
        self.events.extend(strike.attack.look.map(|look| Event::Launched { look }));
        self.strikes.push(strike);
    }

    /// Lands every strike that is due, and those that they set off.
    pub(super) fn land_strikes(&mut self, content: &Content) {
        let (mut next, mut landed) = (0, 0);
        while let Some(strike) = self.strikes.get(next) {
            if strike.wait == 0 && landed < MOST_LANDED_A_TICK {
                landed += 1;
                self.deliver(&strike.clone(), content);
            }
            next += 1;
        }
        self.strikes.retain_mut(|strike| count_down(&mut strike.wait));
    }
}
