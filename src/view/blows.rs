//! The Arena's blows as they land: a tip, a centre hit, a slam, a parry and a dash.

use bevy::prelude::*;

use super::effects::Effects;
use super::particles::burst_of;
use crate::assets::looks::Burst;
use crate::assets::{Fx, Hue};
use crate::rules::battle::Event;
use crate::rules::content::TeamId;

impl Effects {
    pub(super) fn show_blow(&mut self, event: Event) {
        match event {
            Event::Knocked { at, team: TeamId::Player, .. } => {
                self.star(at.as_vec2(), Hue::Red, 2.0, 3, 0.35)
            }
            Event::Knocked { at, is_centre: true, .. } => {
                let ring = Burst {
                    seconds: 0.25,
                    grow: 3.5,
                    ..burst_of(Fx::Ring, Hue::Light, 1, 1.0, 0.0)
                };
                self.particles.burst(ring, at.as_vec2(), 0.0);
                self.star(at.as_vec2(), Hue::Gold, 2.6, 10, 0.22);
            }
            Event::Knocked { at, .. } => self.star(at.as_vec2(), Hue::White, 1.1, 2, 0.04),
            Event::Slammed { at } => {
                let stones = burst_of(Fx::Shard, Hue::Stone, 9, 0.5, 6.0);
                let falling = Burst { rise: 3.0, gravity: 14.0, spin: 1.0, seconds: 0.6, ..stones };
                self.particles.burst(falling, at.as_vec2(), 0.0);
                self.star(at.as_vec2(), Hue::Fire, 3.0, 0, 0.4);
            }
            Event::Parried { at } => self.star(at.as_vec2(), Hue::Ice, 1.6, 5, 0.1),
            Event::Dashed { from } => {
                let dust = burst_of(Fx::Puff, Hue::Ice, 4, 0.8, 2.0);
                self.particles.burst_behind_figures(dust, from.as_vec2(), 0.0);
            }
            _ => {}
        }
    }

    fn star(&mut self, at: Vec2, hue: Hue, size: f32, sparks: u8, jolt: f32) {
        let star = Burst { seconds: 0.22, grow: 1.4, ..burst_of(Fx::Burst, hue, 1, size, 0.0) };
        self.particles.burst(star, at, 0.0);
        self.particles.burst(burst_of(Fx::Spark, hue, sparks, 0.55, 9.0), at, 0.0);
        self.jolt(jolt);
    }
}
