//! Everything that the view remembers between frames. None of it is saved, and it has its own randomness.

use std::f32::consts::TAU;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use rand::{RngExt, SeedableRng};

use super::flashes::Flashes;
use super::numbers::{Number, NumberKind};
use crate::assets::looks::{Aura, Burst, Motion};
use crate::assets::{Art, Folder};
use crate::rules::armoury::Slot;
use crate::rules::battle::{Stream, UnitId};
use crate::rules::content::Id;
use crate::session::Session;

/// Past these a crowded battle stays readable: the newest particles are dropped, and the oldest remains.
const MOST_PARTICLES: usize = 260;
const MOST_REMAINS: usize = 16;
const DRAG: f32 = 3.5;

#[derive(Resource)]
pub struct Effects {
    /// Battle time, which stops when the battle does.
    pub seconds: f32,
    pub shake: f32,
    pub particles: Vec<Particle>,
    pub flashes: Flashes,
    pub numbers: Vec<Timed<Number>>,
    pub remains: Vec<Timed<Remains>>,
    pub puppets: HashMap<UnitId, Puppet>,
    /// One for each slot, and the last for the super weapon.
    pub mounts: [Mount; Slot::COUNT + 1],
    pub mage: Puppet,
    pub mage_at: Vec2,
    pub luck: Stream,
}

/// In u, with y up.
#[derive(Clone, Copy)]
pub struct Particle {
    pub art: Art,
    pub at: Vec2,
    pub velocity: Vec2,
    pub turn: f32,
    pub age: f32,
    pub burst: Burst,
}

#[derive(Clone, Copy)]
pub struct Timed<T> {
    pub age: f32,
    pub seconds: f32,
    pub it: T,
}

/// A figure's last moment, and the stain that it leaves.
#[derive(Clone, Copy)]
pub struct Remains {
    pub kind: Id,
    pub at: Vec2,
}

/// What a figure has lately done and suffered. Times are on `Effects::seconds`.
#[derive(Clone, Copy)]
pub struct Puppet {
    pub arrived: f32,
    pub struck: f32,
    pub hurt: f32,
    pub walked: f32,
    /// From 0 standing to 1 in full stride.
    pub gait: f32,
    /// Damage that has not been shown as a number yet, and since when.
    pub unshown: f64,
    pub unshown_since: f32,
    pub blunted: bool,
}

#[derive(Clone, Copy)]
pub struct Mount {
    pub aim: Vec2,
    pub fired: f32,
}

const LONG_AGO: f32 = -100.0;

impl Default for Puppet {
    fn default() -> Self {
        Self {
            arrived: LONG_AGO,
            struck: LONG_AGO,
            hurt: LONG_AGO,
            walked: 0.0,
            gait: 0.0,
            unshown: 0.0,
            unshown_since: 0.0,
            blunted: false,
        }
    }
}

impl Default for Effects {
    fn default() -> Self {
        Self {
            seconds: 0.0,
            shake: 0.0,
            particles: Vec::new(),
            flashes: Flashes::default(),
            numbers: Vec::new(),
            remains: Vec::new(),
            puppets: HashMap::new(),
            mounts: [Mount { aim: Vec2::X, fired: LONG_AGO }; Slot::COUNT + 1],
            mage: Puppet::default(),
            mage_at: Vec2::ZERO,
            luck: Stream::seed_from_u64(0),
        }
    }
}

impl<T> Timed<T> {
    pub fn progress(&self) -> f32 {
        self.age / self.seconds
    }
}

impl Puppet {
    fn walk(&mut self, speed: f32, delta: f32) {
        self.walked += speed.min(3.5).sqrt() * delta;
        self.gait += (f32::from(speed > 0.05) - self.gait) * (delta * 12.0).min(1.0);
    }
}

pub fn add<T>(list: &mut Vec<Timed<T>>, most: usize, seconds: f32, it: T) {
    list.drain(..(list.len() + 1).saturating_sub(most));
    list.push(Timed { age: 0.0, seconds, it });
}

pub fn grow_older<T>(list: &mut Vec<Timed<T>>, delta: f32) {
    list.retain_mut(|timed| {
        timed.age += delta;
        timed.age < timed.seconds
    });
}

impl Effects {
    /// `reach` is the radius that the burst's `scatter` is a share of.
    pub fn burst(&mut self, burst: Burst, at: Vec2, reach: f32) {
        // A lone, large particle is the picture of its attack, and gets in even when sparks no longer do.
        let most = if burst.size >= 1.5 { MOST_PARTICLES + 40 } else { MOST_PARTICLES };
        let first_way = self.luck.random_range(0.0..TAU);
        for number in (0..burst.count).take(most.saturating_sub(self.particles.len())) {
            let way = Vec2::from_angle(first_way + TAU * f32::from(number) / f32::from(burst.count));
            let at = at + way * reach * burst.scatter * self.luck.random::<f32>().sqrt() + Vec2::Y * burst.above;
            let velocity = way * burst.speed * self.luck.random_range(0.7..1.2);
            let turn = if burst.spin == 0.0 { 0.0 } else { first_way };
            self.particles.push(Particle { art: Art(Folder::Fx, burst.sprite), at, velocity, turn, age: 0.0, burst });
        }
    }

    /// One of an aura's emblems, moving in its own way.
    pub fn emblem(&mut self, aura: Aura, at: Vec2, heading: Vec2, size: f32) {
        let plain = Burst { sprite: aura.emblem, size, seconds: 0.65, ..default() };
        let burst = match aura.motion {
            Motion::Rise => Burst { rise: 1.8, grow: 1.2, ..plain },
            Motion::Fall => Burst { above: 1.1, rise: -2.2, ..plain },
            Motion::Spin => Burst { spin: 2.0, grow: 1.3, ..plain },
            Motion::Grow => Burst { size: size * 0.6, grow: 2.4, ..plain },
            Motion::Stream => plain,
        };
        let before = self.particles.len();
        self.burst(burst, at, 0.0);
        if aura.motion == Motion::Stream {
            self.particles[before..].iter_mut().for_each(|particle| particle.velocity = heading * 7.0);
        }
    }

    pub fn number(&mut self, at: Vec2, amount: f64, kind: NumberKind) {
        Number { at, amount, kind }.join(&mut self.numbers);
    }

    pub fn leave_remains(&mut self, remains: Remains) {
        add(&mut self.remains, MOST_REMAINS, 2.5, remains);
    }

    pub fn jolt(&mut self, strength: f32) {
        self.shake = self.shake.max(strength);
    }

    pub fn puppet(&self, unit: UnitId) -> Puppet {
        self.puppets.get(&unit).copied().unwrap_or_default()
    }

    /// From 1 at that moment down to 0 after `seconds`.
    pub fn fading(&self, moment: f32, seconds: f32) -> f32 {
        (1.0 - (self.seconds - moment) / seconds).clamp(0.0, 1.0)
    }
}

pub fn age(mut effects: ResMut<Effects>, session: Res<Session>, time: Res<Time>) {
    let (effects, delta) = (&mut *effects, session.pace.delta);
    effects.seconds += delta;
    effects.shake = (effects.shake - time.delta_secs() * 1.6).max(0.0);
    effects.particles.retain_mut(|particle| {
        let Burst { rise, gravity, spin, seconds, .. } = particle.burst;
        particle.age += delta;
        particle.at += (particle.velocity + Vec2::Y * (rise - gravity * particle.age)) * delta;
        particle.velocity *= (1.0 - DRAG * delta).max(0.0);
        particle.turn += spin * TAU * delta;
        particle.age < seconds
    });
    effects.flashes.age(delta, time.delta_secs());
    grow_older(&mut effects.numbers, delta);
    grow_older(&mut effects.remains, delta);

    let Some(battle) = session.battle().filter(|_| delta > 0.0) else { return };
    for unit in &battle.units {
        let speed = if battle.outcome.is_some() { 0.0 } else { session.pace.stride(unit).length() as f32 * 60.0 };
        effects.puppets.entry(unit.id).or_default().walk(speed, delta);
    }
    if effects.puppets.len() > battle.units.len() + 64 {
        effects.puppets.retain(|id, _| battle.unit(*id).is_some());
    }
    let mage_at = battle.caster.at.as_vec2();
    effects.mage.walk(std::mem::replace(&mut effects.mage_at, mage_at).distance(mage_at) / delta, delta);
}
