//! Everything that the view remembers between frames. None of it is saved.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::flashes::Flashes;
use super::numbers::{Number, NumberKind};
use super::particles::Particles;
use super::timed::{Timed, add, grow_older};
use crate::assets::Sound;
use crate::rules::armoury::Slot;
use crate::rules::battle::{Battle, Outcome, UnitId};
use crate::rules::content::{Id, Knack};
use crate::session::{Pace, Session};

const MOST_REMAINS: usize = 16;

#[derive(Resource)]
pub struct Effects {
    /// Battle time, which stops when the battle does.
    pub seconds: f32,
    pub shake: f32,
    pub particles: Particles,
    pub flashes: Flashes,
    pub numbers: Vec<Timed<Number>>,
    pub remains: Vec<Timed<Remains>>,
    pub dying: Vec<Timed<Remains>>,
    pub puppets: HashMap<UnitId, Puppet>,
    /// One for each slot, and the last for the super weapon.
    pub mounts: [Mount; Slot::COUNT + 1],
    pub mage: Puppet,
    pub mage_at: Vec2,
    /// Half the width of the field.
    middle: f32,
    /// When a spell last showed its emblem on an enemy.
    pub infused: f32,
    /// When a hit was last shown as blunted or answered.
    pub judged: f32,
    /// What is to be heard of that, in this frame.
    pub cues: Vec<Sound>,
    pub relics: HashMap<Id, RelicSign>,
    /// The fort's sets of cracks and the outcome, as they were a frame ago.
    pub last_seen: Option<(usize, Option<Outcome>)>,
    pub crumbled: f32,
}

/// When a relic last acted, and when it last rose from the field.
#[derive(Clone, Copy)]
pub struct RelicSign {
    pub acted: f32,
    pub rose: f32,
}

impl Default for RelicSign {
    fn default() -> Self {
        Self { acted: LONG_AGO, rose: LONG_AGO }
    }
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
    /// The parts of it that a trait blunted, and that this knack answered.
    pub blunted: f64,
    pub answered: f64,
    pub knack: Option<Knack>,
    pub blunted_at: f32,
    /// When its bubble last took a hit.
    pub absorbed: f32,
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
            blunted: 0.0,
            answered: 0.0,
            knack: None,
            blunted_at: LONG_AGO,
            absorbed: LONG_AGO,
        }
    }
}

impl Default for Effects {
    fn default() -> Self {
        Self {
            seconds: 0.0,
            shake: 0.0,
            particles: Particles::default(),
            flashes: Flashes::default(),
            numbers: Vec::new(),
            remains: Vec::new(),
            dying: Vec::new(),
            puppets: HashMap::new(),
            relics: HashMap::new(),
            mounts: [Mount { aim: Vec2::X, fired: LONG_AGO }; Slot::COUNT + 1],
            mage: Puppet::default(),
            mage_at: Vec2::ZERO,
            middle: 0.0,
            infused: LONG_AGO,
            judged: LONG_AGO,
            cues: Vec::new(),
            last_seen: None,
            crumbled: LONG_AGO,
        }
    }
}

impl Puppet {
    fn walk(&mut self, speed: f32, delta: f32) {
        self.walked += speed.min(3.5).sqrt() * delta;
        self.gait += (f32::from(speed > 0.05) - self.gait) * (delta * 12.0).min(1.0);
    }
}

impl Effects {
    pub fn number(&mut self, at: Vec2, amount: f64, kind: NumberKind) {
        Number { at, amount, kind }.clear_of(self.mage_at, self.middle).join(&mut self.numbers);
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
    effects.age(session.battle(), &session.pace, time.delta_secs());
}

impl Effects {
    pub fn age(&mut self, battle: Option<&Battle>, pace: &Pace, real_seconds: f32) {
        let delta = pace.delta;
        self.seconds += delta;
        self.shake = (self.shake - real_seconds * 1.6).max(0.0);
        self.particles.age(delta);
        self.flashes.age(delta, real_seconds);
        grow_older(&mut self.numbers, delta);
        grow_older(&mut self.remains, delta);

        let Some(battle) = battle.filter(|_| delta > 0.0) else { return };
        for unit in &battle.units {
            let speed = if battle.outcome.is_some() {
                0.0
            } else {
                pace.stride(unit).length() as f32 * 60.0
            };
            self.puppets.entry(unit.id).or_default().walk(speed, delta);
        }
        if self.puppets.len() > battle.units.len() + 64 {
            self.puppets.retain(|id, _| battle.unit(*id).is_some());
        }
        self.middle = battle.field.size.x as f32 / 2.0;
        let mage_at = super::mage_at(battle).as_vec2();
        let walked = std::mem::replace(&mut self.mage_at, mage_at).distance(mage_at);
        self.mage.walk(walked / delta, delta);
    }
}
