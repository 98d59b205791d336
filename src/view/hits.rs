//! What is shown of the damage that a figure takes. It is summed, and shown only if it means
//! something: a heavy blow, a trait that blunts, or a knack that answers.

use bevy::prelude::*;

use super::effects::Effects;
use super::numbers::NumberKind;
use super::particles::burst_of;
use crate::assets::looks::Burst;
use crate::assets::{Art, Folder, Fx, Hue, Sound};
use crate::rules::battle::{Battle, Event, Rank, Unit};
use crate::rules::content::TeamId;
use crate::rules::save::Toggle;
use crate::session::Session;

const SUM_EVERY: f32 = 0.45;
/// A figure flashes no more often than this, and in a siege only for this share of its health.
const FLASH_EVERY: f32 = 0.34;
const WORTH_A_FLASH: f64 = 0.2;
/// A share of its health, within one sum.
const HEAVY: f64 = 0.5;
/// Over the whole field.
const VERDICT_EVERY: f32 = 0.2;
/// A blunted hit stands for about this many times the damage that it dealt.
const BLUNTED_WEIGHT: f64 = 2.0;

impl Effects {
    pub fn note_hit(&mut self, event: Event, battle: &Battle) {
        let now = self.seconds;
        match event {
            Event::Hurt { unit, amount, over_time, blunted, answered } => {
                let puppet = self.puppets.entry(unit).or_default();
                if puppet.unshown == 0.0 {
                    puppet.unshown_since = now;
                }
                puppet.unshown += amount;
                puppet.answered += if answered.is_some() { amount } else { 0.0 };
                puppet.blunted +=
                    if blunted && answered.is_none() { amount * BLUNTED_WEIGHT } else { 0.0 };
                puppet.knack = answered.or(puppet.knack);
                let is_heavy =
                    battle.unit(unit).is_none_or(|unit| amount >= unit.max_hp * WORTH_A_FLASH);
                if !over_time && (is_heavy || !battle.is_siege()) && now - puppet.hurt > FLASH_EVERY
                {
                    puppet.hurt = now;
                }
            }
            Event::Absorbed { unit, popped } => {
                self.puppets.entry(unit).or_default().absorbed = now;
                if let Some(unit) = battle.unit(unit).filter(|_| popped) {
                    let ring = Burst {
                        grow: 1.7,
                        seconds: 0.2,
                        ..burst_of(Fx::Ring, Hue::Ice, 1, 2.2, 0.0)
                    };
                    for burst in [ring, burst_of(Fx::Drop, Hue::Ice, 6, 0.3, 6.0)] {
                        self.particles.burst(burst, unit.at.as_vec2(), 0.0);
                    }
                }
            }
            _ => {}
        }
    }

    pub fn show_summed_damage(&mut self, battle: &Battle, session: &Session) {
        for unit in &battle.units {
            let now = self.seconds;
            let due = self
                .puppets
                .get_mut(&unit.id)
                .filter(|it| it.unshown > 0.0 && now - it.unshown_since >= SUM_EVERY);
            let Some(puppet) = due else { continue };
            let sum = *puppet;
            (puppet.unshown, puppet.blunted, puppet.answered) = (0.0, 0.0, 0.0);
            if unit.team() != TeamId::Enemy {
                continue;
            }
            let is_blunted = sum.blunted > sum.answered && sum.blunted > sum.unshown / 2.0;
            let knack = sum.knack.filter(|_| !is_blunted && sum.answered > sum.unshown / 3.0);
            if is_blunted {
                puppet.blunted_at = now;
            }
            if now - self.judged >= VERDICT_EVERY && (is_blunted || knack.is_some()) {
                let content = session.content();
                self.judge(
                    unit,
                    knack.map(|it| {
                        (
                            Art::new(Folder::Knack, content.knack_id(it)),
                            session.catalog.looks.hue_of(it, content),
                        )
                    }),
                );
            }
            let is_heavy = sum.unshown > unit.max_hp * HEAVY;
            let is_great =
                unit.rank == Rank::Elite || unit.def(session.content()).is_some_and(|def| def.boss);
            let matters = !battle.is_siege()
                || is_great
                || (is_heavy && unit.parent().is_none() && unit.radius > 0.4);
            if matters && session.is_on(Toggle::DamageNumbers) {
                let kind = match () {
                    () if is_blunted => NumberKind::Blunted,
                    () if is_heavy => NumberKind::HeavyHit,
                    () => NumberKind::Hit,
                };
                let above =
                    unit.radius as f32 * 1.6 + if battle.arena().is_some() { 1.7 } else { 0.9 };
                self.number(unit.at.as_vec2() + Vec2::Y * above, sum.unshown, kind);
            }
        }
    }

    /// An answer bursts with its knack's sign. Anything else glances off.
    fn judge(&mut self, unit: &Unit, answer: Option<(Art, Hue)>) {
        let at = unit.at.as_vec2() + Vec2::new(-unit.radius as f32 - 0.2, 0.2);
        self.judged = self.seconds;
        if let Some((sign, hue)) = answer {
            self.particles.burst(
                Burst { grow: 1.6, seconds: 0.28, ..burst_of(Fx::Burst, hue, 1, 1.5, 0.0) },
                at,
                0.0,
            );
            let rising = Burst { size: 0.7, seconds: 0.5, rise: 2.2, grow: 1.4, ..default() };
            self.particles
                .burst(rising, at, 0.0)
                .iter_mut()
                .for_each(|particle| particle.art = sign);
            self.cues.push(Sound::HitAnswered);
        } else {
            self.particles.burst(
                Burst {
                    seconds: 0.35,
                    rise: 1.0,
                    ..burst_of(Fx::Deflect, Hue::White, 1, 1.3, 0.0)
                },
                at,
                0.0,
            );
            self.cues.push(Sound::HitBlunted);
        }
    }
}
