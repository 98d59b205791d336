//! What a rival expects of a spell, and where it aims one.

use glam::DVec2;

use super::fighter::Fighter;
use crate::rules::content::{Attack, Content, Delivery, Effect, Layers, TeamId, UnitDef};

/// The share of a spell's reach that a rival counts on.
const SURE_REACH: f64 = 0.85;
/// A slow that lasts this long is pictured as lasting for good, and a shorter one as weaker.
const WHOLE_FIGHT: f64 = 8.0;
/// In u: how far behind its first victim a rolling spell is let go.
const RUN_UP: f64 = 1.0;

#[derive(Debug, Clone, Copy)]
pub struct Spell<'a> {
    pub delay: f64,
    radius: f64,
    /// How far forward it rolls.
    roll: f64,
    hits: Layers,
    damage: f64,
    pace: f64,
    damage_taken: f64,
    gathers: bool,
    /// What it sets down, such as a flare.
    pub decoy: Option<&'a UnitDef>,
}

impl<'a> Spell<'a> {
    pub fn of(attack: &Attack, content: &'a Content) -> Self {
        let (radius, roll) = match attack.delivery {
            Delivery::Projectile(flight) => (flight.girth, flight.range),
            _ => (attack.radius().unwrap_or(0.0), 0.0),
        };
        let (each, times, lasts) = match &attack.delivery {
            Delivery::Scatter { each, count, seconds, .. } => {
                let cover = each.radius().unwrap_or(0.0) / radius;
                (&**each, f64::from(*count) * cover * cover * SURE_REACH, *seconds)
            }
            Delivery::Zone(area) => (attack, 1.0, area.seconds),
            _ => (attack, 1.0, 0.0),
        };
        let mut spell = Self {
            delay: attack.delay,
            radius,
            roll,
            hits: each.hits,
            // A troop walks out of a cloud about half way through.
            damage: each.damage() * times + each.lingering(lasts / 2.0),
            pace: 1.0,
            damage_taken: 1.0,
            gathers: false,
            decoy: None,
        };
        for effect in &each.effects {
            match effect {
                Effect::Status(status) => {
                    let share = ((status.seconds + lasts) / WHOLE_FIGHT).min(1.0);
                    spell.pace *= 1.0 - (1.0 - status.move_speed) * share;
                    spell.damage_taken *= status.damage_taken;
                }
                Effect::Pull(_) => spell.gathers = true,
                Effect::Spawn { kind, .. } => spell.decoy = content.units.get(*kind),
                _ => {}
            }
        }
        spell
    }

    fn reaches(&self, foe: &Fighter, at: DVec2, forward: DVec2) -> bool {
        let nearest = at + forward * (foe.at - at).dot(forward).clamp(0.0, self.roll);
        foe.is_alive()
            && self.hits.reach(foe.flying)
            && nearest.distance(foe.at) <= self.radius * SURE_REACH
    }

    pub fn cast(&self, team: TeamId, at: DVec2, forward: DVec2, fighters: &mut [Fighter]) {
        for foe in fighters.iter_mut().filter(|it| it.team != team && self.reaches(it, at, forward))
        {
            if self.damage > 0.0 {
                foe.take(self.damage * foe.spells_deal);
            }
            foe.pace *= self.pace;
            foe.damage_taken *= self.damage_taken;
            if self.gathers && !foe.is_structure {
                foe.at = at;
            }
        }
    }

    /// Where it would take the most from these fighters.
    pub fn aim(&self, team: TeamId, forward: DVec2, fighters: &[Fighter]) -> Option<DVec2> {
        let foes = fighters.iter().filter(|it| it.team != team && it.is_alive());
        let taken = |at: &DVec2| -> f64 {
            let reached = foes.clone().filter(|foe| self.reaches(foe, *at, forward));
            let loss = |foe: &Fighter| {
                let damage = self.damage * foe.spells_deal;
                // Felling a tower is worth more than any troop.
                let last_blow = if foe.is_tower && damage >= foe.hp { 100.0 } else { 0.0 };
                let hindered = if foe.is_tower { 0.0 } else { 0.2 * foe.hp };
                (damage.min(foe.hp) + hindered) * foe.worth + last_blow
            };
            reached.map(loss).sum()
        };
        let centres = foes.clone().map(|foe| {
            let near = foes.clone().filter(|it| it.at.distance(foe.at) <= 1.5 * self.radius);
            let (sum, count) = near.fold((DVec2::ZERO, 0.0), |(sum, n), it| (sum + it.at, n + 1.0));
            if self.roll > 0.0 { foe.at - forward * RUN_UP } else { sum / count }
        });
        let scored = centres.map(|at| (at, taken(&at))).filter(|(_, taken)| *taken > 0.0);
        scored.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(at, _)| at)
    }
}
