//! Sparks, puffs and emblems, with randomness of their own. Places are in u, with y up.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::{RngExt, SeedableRng};

use super::{DrawOrder, Scene};
use crate::assets::looks::{Aura, Burst, EmblemMotion};
use crate::assets::{Art, Folder, Fx, Hue};
use crate::rules::battle::Stream;
use crate::rules::content::Id;
use crate::theme::Painter;

/// Past this the newest are dropped, which keeps a crowded battle readable.
const MOST: usize = 260;
/// A particle this large is the picture of its attack, and gets in even when sparks no longer do.
const LARGE: f32 = 1.5;
const MOST_WITH_LARGE: usize = 300;
const DRAG: f32 = 3.5;

pub struct Particles {
    flying: Vec<Particle>,
    luck: Stream,
}

pub struct Particle {
    pub art: Art,
    depth: DrawOrder,
    at: Vec2,
    velocity: Vec2,
    turn: f32,
    age: f32,
    burst: Burst,
}

impl Default for Particles {
    fn default() -> Self {
        Self { flying: Vec::new(), luck: Stream::seed_from_u64(0) }
    }
}

impl Particles {
    /// `reach` is the radius that the burst's `scatter` is a share of. Gives back the particles
    /// that it made.
    pub fn burst(&mut self, burst: Burst, at: Vec2, reach: f32) -> &mut [Particle] {
        let (before, most) =
            (self.flying.len(), if burst.size >= LARGE { MOST_WITH_LARGE } else { MOST });
        let first_way = self.luck.random_range(0.0..TAU);
        for number in (0..burst.count).take(most.saturating_sub(before)) {
            let way =
                Vec2::from_angle(first_way + TAU * f32::from(number) / f32::from(burst.count));
            self.flying.push(Particle {
                art: Art::new(Folder::Fx, burst.sprite),
                depth: DrawOrder::OverFigures,
                at: at
                    + way * reach * burst.scatter * self.luck.random::<f32>().sqrt()
                    + Vec2::Y * burst.above,
                velocity: way * burst.speed * self.luck.random_range(0.7..1.2),
                turn: if burst.spin == 0.0 { 0.0 } else { first_way },
                age: 0.0,
                burst,
            });
        }
        &mut self.flying[before..]
    }

    pub fn burst_behind_figures(&mut self, burst: Burst, at: Vec2, reach: f32) {
        self.burst(burst, at, reach)
            .iter_mut()
            .for_each(|particle| particle.depth = DrawOrder::BehindFigures);
    }

    /// One of an aura's emblems, moving in its own way.
    pub(super) fn emblem(
        &mut self,
        aura: Aura,
        at: Vec2,
        heading: Vec2,
        size: f32,
        depth: DrawOrder,
    ) {
        let plain = Burst { sprite: aura.emblem, size, seconds: 0.65, ..default() };
        let burst = match aura.motion {
            EmblemMotion::Rise => Burst { rise: 1.8, grow: 1.2, ..plain },
            EmblemMotion::Fall => Burst { above: 1.1, rise: -2.2, ..plain },
            EmblemMotion::Spin => Burst { spin: 2.0, grow: 1.3, ..plain },
            EmblemMotion::Grow => Burst { size: size * 0.6, grow: 2.4, ..plain },
            EmblemMotion::Stream => plain,
        };
        let velocity = if aura.motion == EmblemMotion::Stream { heading * 7.0 } else { Vec2::ZERO };
        self.burst(burst, at, 0.0)
            .iter_mut()
            .for_each(|emblem| (emblem.velocity, emblem.depth) = (velocity, depth));
    }

    /// Somewhere on the front of a figure, so that a stream of hits does not land on one spot.
    pub fn near(&mut self, at: Vec2) -> Vec2 {
        at + Vec2::new(self.luck.random_range(-0.25..0.1), self.luck.random_range(-0.1..0.4))
    }

    pub fn age(&mut self, delta: f32) {
        self.flying.retain_mut(|particle| {
            let Burst { rise, gravity, spin, seconds, .. } = particle.burst;
            particle.age += delta;
            particle.at += (particle.velocity + Vec2::Y * (rise - gravity * particle.age)) * delta;
            particle.velocity *= (1.0 - DRAG * delta).max(0.0);
            particle.turn += spin * TAU * delta;
            particle.age < seconds
        });
    }
}

pub fn burst_of(sprite: Fx, tint: Hue, count: u8, size: f32, speed: f32) -> Burst {
    Burst { sprite: Id::of(sprite.into()), tint, count, size, speed, seconds: 0.45, ..default() }
}

pub fn paint(painter: &mut Painter, Scene { effects, ground, .. }: Scene, depth: DrawOrder) {
    for particle in effects.particles.flying.iter().filter(|particle| particle.depth == depth) {
        let (burst, progress) = (particle.burst, particle.age / particle.burst.seconds);
        let size =
            burst.size * 1.0_f32.lerp(burst.grow, 1.0 - (1.0 - progress).powi(2)) * ground.unit;
        let alpha = burst.alpha
            * ((1.0 - progress) * 2.5).min(1.0)
            * if burst.alpha < 1.0 { (progress * 5.0).min(1.0) } else { 1.0 };
        painter.draw(
            particle.art,
            painter
                .sized(particle.art, ground.place(particle.at), size)
                .turned(particle.turn)
                .tinted(burst.tint.alpha(alpha)),
        );
    }
}
