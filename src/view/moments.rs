//! The big moments on the field: an element picked, the last kill, and the fort cracking and falling.

use bevy::prelude::*;

use super::effects::Effects;
use super::mage_at;
use super::particles::burst_of;
use super::ruin::{CRACKS_AT, cracks_of};
use crate::assets::looks::Burst;
use crate::assets::{Fx, Hue, Sound};
use crate::rules::battle::{Battle, Outcome};
use crate::rules::content::{Elements, TeamId};
use crate::session::Session;

fn stones(count: u8) -> Burst {
    Burst {
        rise: 5.0,
        gravity: 18.0,
        seconds: 0.9,
        spin: 1.5,
        ..burst_of(Fx::Shard, Hue::Stone, count, 0.7, 5.0)
    }
}

fn dust(size: f32) -> Burst {
    Burst {
        scatter: 1.0,
        grow: 2.0,
        rise: 1.0,
        seconds: 1.1,
        ..burst_of(Fx::Puff, Hue::Steel, 2, size, 1.5)
    }
}

impl Effects {
    pub(super) fn show_pick(&mut self, elements: Elements, battle: &Battle, session: &Session) {
        let aura = session.catalog.looks.aura(elements, session.content());
        let at = battle.hero_unit(TeamId::Player).map_or(mage_at(battle), |it| it.at).as_vec2();
        let ring = Burst { grow: 7.0, seconds: 0.7, ..burst_of(Fx::Ring, aura.edge, 1, 1.0, 0.0) };
        let emblem = Burst {
            sprite: aura.emblem,
            rise: 2.0,
            above: 1.2,
            grow: 1.6,
            seconds: 1.2,
            ..burst_of(Fx::Dot, Hue::White, 1, 1.6, 0.0)
        };
        let sparks = Burst { seconds: 0.9, ..burst_of(Fx::Spark, aura.core, 14, 0.6, 5.0) };
        for burst in [ring, emblem, sparks] {
            self.particles.burst(burst, at, 0.0);
        }
    }

    /// Follows the battle's state, since a replay has no event for its end.
    pub(super) fn show_turning_points(&mut self, battle: &Battle) {
        let fort = battle.player().fort.filter(|_| battle.is_siege());
        let now = (fort.map_or(0, cracks_of), battle.outcome);
        let Some((cracks, outcome)) = self.last_seen.replace(now) else { return };
        for height in CRACKS_AT.iter().take(now.0).skip(cracks).flatten() {
            for it in [stones(5), dust(1.2)] {
                self.particles.burst(it, Vec2::new(2.0, *height), 0.3);
            }
        }
        match (outcome, now.1) {
            (None, Some(Outcome::Won)) => self.show_last_kill(),
            (None, Some(_)) if fort.is_some_and(|fort| fort.hp <= 0.0) => self.crumble(battle),
            _ if now.0 > cracks => {
                self.cues.push(Sound::FortCrack);
                self.jolt(0.45);
            }
            _ => {}
        }
    }

    /// A boss has an end of its own.
    fn show_last_kill(&mut self) {
        let Some(at) = self.remains.last().map(|it| it.it.at).filter(|_| self.dying.is_empty())
        else {
            return;
        };
        let ring = Burst { grow: 14.0, seconds: 0.8, ..burst_of(Fx::Ring, Hue::Gold, 1, 1.0, 0.0) };
        let sparks = Burst {
            rise: 4.0,
            gravity: 10.0,
            seconds: 1.1,
            spin: 2.0,
            ..burst_of(Fx::Spark, Hue::Gold, 20, 0.8, 7.0)
        };
        for burst in [ring, sparks] {
            self.particles.burst(burst, at, 0.0);
        }
        self.cues.push(Sound::LastKill);
        self.jolt(0.35);
    }

    fn crumble(&mut self, battle: &Battle) {
        for step in 0..7_u8 {
            let at = Vec2::new(1.2, battle.field.size.y as f32 * (f32::from(step) + 0.5) / 7.0);
            for burst in [stones(6), dust(2.4)] {
                self.particles.burst(burst, at, 0.8);
            }
        }
        self.crumbled = self.seconds;
        self.cues.push(Sound::FortCrumble);
        self.jolt(1.0);
    }
}
