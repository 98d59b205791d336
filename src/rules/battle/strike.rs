//! An attack on its way, and the bounded queue that lands it.

use std::sync::Arc;

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::geometry::turned;
use super::limits::cost;
use super::targeting::Target;
use super::{Battle, Event, Limit, UnitId};
use crate::rules::content::bounds::is_default;
use crate::rules::content::{Attack, Content, Elements, Knacks, Place, Source, TeamId};
use crate::rules::time::{count_down, ticks};

/// Attacks can set off attacks. Past this a runaway chain is cut, not followed.
const MOST_LANDED_A_TICK: usize = 2048;

/// Whose attack it is, and how strong. It outlives the attacker.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    pub team: TeamId,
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
    /// A modifier's attack sets off no modifier by hitting.
    #[serde(default)]
    pub from_modifier: bool,
    #[serde(default)]
    pub knacks: Knacks,
    #[serde(default, skip_serializing_if = "is_default")]
    pub mark: Mark,
}

/// What a relic can ask of a hit.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Mark {
    #[default]
    Plain,
    Ray,
    LastRound,
}

/// Who is credited with damage.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Dealer {
    pub team: TeamId,
    pub source: Source,
}

impl Origin {
    pub fn new(team: TeamId, source: Source, power: f64) -> Self {
        Self {
            team,
            source,
            unit: None,
            power,
            might: 1.0,
            toughness: 1.0,
            elements: Elements::default(),
            is_signature: false,
            from_modifier: false,
            knacks: Knacks::default(),
            mark: Mark::Plain,
        }
    }

    pub(super) fn is_spell_card(&self) -> bool {
        self.source == Source::Cards && self.unit.is_none()
    }

    pub fn dealer(&self) -> Dealer {
        Dealer { team: self.team, source: self.source }
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Strike {
    pub attack: Arc<Attack>,
    pub origin: Origin,
    pub from: DVec2,
    pub at: DVec2,
    /// If it has none when it is launched, it takes its team's forward.
    pub heading: DVec2,
    pub target: Option<Target>,
    /// The unit that a follow-up attack starts from, which it leaves alone.
    pub spared: Option<UnitId>,
    /// Added to the width of a line.
    pub widened: f64,
    /// Ticks until it lands.
    pub wait: u32,
    /// The damage that its gun expects it to deal.
    #[serde(default)]
    pub expected: f64,
    /// Added to the force of its knock.
    #[serde(default, skip_serializing_if = "is_default")]
    pub added_force: f64,
}

impl Strike {
    pub fn new(attack: &Arc<Attack>, origin: Origin, from: DVec2, at: DVec2) -> Self {
        let heading = (at - from).normalize_or_zero();
        Self {
            attack: attack.clone(),
            origin,
            from,
            at,
            heading,
            target: None,
            spared: None,
            widened: 0.0,
            wait: 0,
            expected: 0.0,
            added_force: 0.0,
        }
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
        self.work.spend(cost::STRIKE);
        if self.work.has_room(Limit::Strikes, self.strikes.len()) {
            self.prepare(&mut strike);
            self.strikes.push(strike);
        }
    }

    /// Skips the queue, unless it has a delay.
    pub(super) fn land_at_once(&mut self, mut strike: Strike, content: &Content) {
        if strike.attack.delay > 0.0 {
            return self.launch(strike);
        }
        self.prepare(&mut strike);
        self.deliver(&strike, content);
    }

    fn prepare(&mut self, strike: &mut Strike) {
        if strike.heading == DVec2::ZERO {
            strike.heading = self.field.forward(strike.origin.team);
        }
        if strike.attack.turn != 0.0 {
            strike.heading = turned(strike.heading, strike.attack.turn.to_radians());
        }
        strike.at = match strike.attack.place {
            Place::Aim => strike.at,
            Place::Attacker => strike.from,
            Place::Beyond(distance) => self.field.clamp(strike.at + strike.heading * distance),
            Place::Behind(distance) => strike.from - strike.heading * distance,
        };
        strike.wait = strike.wait.saturating_add(ticks(strike.attack.delay));
        if let Some(look) = strike.attack.look {
            self.events.push(Event::Launched { look });
        }
    }

    /// Lands every strike that is due, and those that they set off.
    pub(super) fn land_strikes(&mut self, content: &Content) {
        self.work.spend(2 * self.strikes.len());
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
