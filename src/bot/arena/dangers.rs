//! The attacks that are shown on the floor or in the air, and where it is safe to be.

use glam::DVec2;

use crate::rules::battle::{Battle, Origin, Strike, Unit};
use crate::rules::content::{Ability, Content, Delivery, Effect, Place, Sides, TeamId};
use crate::rules::time::{TICK, seconds};

/// In u: the room that it likes to leave round an attack.
const MARGIN: f64 = 0.25;
const SHOT_RADIUS: f64 = 0.15;
/// A moving danger is looked at this often, in seconds.
const GLANCE: f64 = 0.05;
/// It does not plan further ahead than this, in seconds.
const HORIZON: f64 = 1.3;

pub(super) struct Danger {
    /// Seconds until it lands, or sets off.
    pub comes_in: f64,
    shape: Shape,
}

enum Shape {
    Area(Strike),
    Moving { at: DVec2, velocity: DVec2, radius: f64, lasts: f64 },
}

impl Danger {
    /// When it would meet a body that is at `place(seconds)`, if it would.
    pub fn meets(&self, radius: f64, place: impl Fn(f64) -> Option<DVec2>) -> Option<f64> {
        match &self.shape {
            Shape::Area(strike) => {
                let at = place(self.comes_in)?;
                // A circle takes those whose centre is inside.
                let nearer = at + (strike.at - at).clamp_length_max(MARGIN);
                let at = if strike.attack.radius().is_some() { nearer } else { at };
                strike.covers(at, radius + MARGIN).then_some(self.comes_in)
            }
            Shape::Moving { at, velocity, radius: girth, lasts } => {
                let moments = (0..).map(|glance| f64::from(glance) * GLANCE);
                let mut moments =
                    moments.take_while(|it| *it <= lasts.min(HORIZON - self.comes_in));
                let touches = |since: &f64| {
                    place(self.comes_in + since).is_some_and(|body| {
                        body.distance(*at + *velocity * *since) <= radius + girth + MARGIN
                    })
                };
                moments.find(touches).map(|since| self.comes_in + since)
            }
        }
    }
}

/// Those that have been in view for `reaction` seconds.
pub(super) fn noticed(battle: &Battle, reaction: f64, content: &Content) -> Vec<Danger> {
    let mut dangers = Vec::new();
    for enemy in battle.enemies() {
        if let Some((shove, _)) = enemy.shove.as_ref().zip(enemy.ram().filter(|it| is_hostile(it)))
        {
            dangers.push(charge(enemy, shove.left, shove.speed.unwrap_or(1.0), 0.0));
        }
        let Some((windup, def)) = enemy.windup.zip(enemy.def(content)) else { continue };
        let (pace, left) = (enemy.condition.attack_speed, windup.ticks_left * TICK);
        if let Some(ability) = def.abilities.get(windup.ability)
            && pace > 0.0
            && (ability.windup - left) / pace >= reaction
        {
            wound_up(enemy, ability, windup.aim, left / pace, &mut dangers);
        }
    }
    for strike in battle.strikes.iter().filter(|it| is_hostile(it)) {
        if strike.attack.delay - seconds(strike.wait) >= reaction {
            dangers.push(Danger {
                comes_in: seconds(strike.wait),
                shape: Shape::Area(strike.clone()),
            });
        }
    }
    for shot in battle.projectiles.iter().filter(|it| is_hostile(&it.strike)) {
        let (at, velocity) = (shot.at, shot.velocity);
        let shape = Shape::Moving { at, velocity, radius: SHOT_RADIUS, lasts: HORIZON };
        dangers.push(Danger { comes_in: 0.0, shape });
    }
    dangers.retain(|danger| danger.comes_in <= HORIZON);
    dangers
}

fn is_hostile(strike: &Strike) -> bool {
    let Origin { team, .. } = strike.origin;
    team == TeamId::Enemy && strike.attack.sides != Sides::Friends
}

fn charge(enemy: &Unit, way: DVec2, speed: f64, comes_in: f64) -> Danger {
    let (velocity, lasts) = (way.normalize_or_zero() * speed, way.length() / speed);
    Danger {
        comes_in,
        shape: Shape::Moving { at: enemy.at, velocity, radius: enemy.radius, lasts },
    }
}

fn wound_up(enemy: &Unit, ability: &Ability, aim: DVec2, comes_in: f64, all: &mut Vec<Danger>) {
    let attack = &ability.attack;
    let mut strike = Strike::new(attack, enemy.origin, enemy.at, aim);
    for effect in &attack.effects {
        if let Effect::Dash { distance, speed } = effect {
            all.push(charge(enemy, strike.heading * *distance, *speed, comes_in));
        }
    }
    if let Delivery::Projectile(flight) = attack.delivery {
        all.extend(flight.headings(strike.heading).map(|heading| {
            let velocity = heading * flight.speed;
            let shape =
                Shape::Moving { at: enemy.at, velocity, radius: SHOT_RADIUS, lasts: HORIZON };
            Danger { comes_in, shape }
        }));
    } else if is_hostile(&strike) {
        strike.at = if attack.place == Place::Attacker { enemy.at } else { aim };
        all.push(Danger { comes_in: comes_in + attack.delay, shape: Shape::Area(strike) });
    }
}
