//! The mage with a sword: eight directions, and the swing.

use std::f64::consts::{FRAC_1_SQRT_2, FRAC_PI_4};

use glam::DVec2;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator};

use crate::rules::battle::{Battle, Event, Strike, Unit};
use crate::rules::content::Content;
use crate::rules::time::{TICK, count_down, ticks};

const ATTACK_BUFFER_SECONDS: f64 = 0.15;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, EnumIter)]
pub enum Direction {
    East,
    NorthEast,
    North,
    NorthWest,
    West,
    SouthWest,
    South,
    SouthEast,
}

impl Direction {
    /// Of length 1, so diagonals are no faster.
    pub fn vector(self) -> DVec2 {
        const SLANT: f64 = FRAC_1_SQRT_2;
        match self {
            Self::East => DVec2::X,
            Self::NorthEast => DVec2::new(SLANT, SLANT),
            Self::North => DVec2::Y,
            Self::NorthWest => DVec2::new(-SLANT, SLANT),
            Self::West => DVec2::NEG_X,
            Self::SouthWest => DVec2::new(-SLANT, -SLANT),
            Self::South => DVec2::NEG_Y,
            Self::SouthEast => DVec2::new(SLANT, -SLANT),
        }
    }

    /// Nothing for no offset.
    pub fn nearest(offset: DVec2) -> Option<Self> {
        let eighths = (libm::atan2(offset.y, offset.x) / FRAC_PI_4).round() as i32;
        Self::iter().nth(eighths.rem_euclid(8) as usize).filter(|_| offset != DVec2::ZERO)
    }
}

impl Battle {
    pub fn hero(&self) -> Option<&Unit> {
        self.unit(self.arena()?.hero?)
    }

    pub(in crate::rules::battle) fn steer(&mut self, direction: Option<Direction>) {
        let Some(arena) = self.arena_mut() else { return };
        arena.steering = direction;
        if let Some(direction) = direction.filter(|_| !arena.attack_held) {
            self.caster.facing = direction.vector();
        }
    }

    pub(in crate::rules::battle) fn press_attack(&mut self, down: bool) {
        let Some(arena) = self.arena_mut() else { return };
        arena.attack_held = down;
        if down {
            arena.attack_buffer = ticks(ATTACK_BUFFER_SECONDS);
        }
        let steering = arena.steering;
        self.steer(steering);
    }

    pub(super) fn step_hero(&mut self, content: &Content) {
        let Some(index) = self.hero().and_then(|hero| self.index_of(hero.id)) else { return };
        let (Some(steering), hero) = (self.arena().map(|arena| arena.steering), &self.units[index]) else { return };
        if let Some(direction) = steering.filter(|_| hero.shove.is_none()) {
            self.displace(index, direction.vector() * hero.speed * hero.modifiers.move_speed * TICK, content);
        }
        self.units[index].facing = self.caster.facing;
        let Unit { id, at, facing, origin, .. } = self.units[index];
        self.caster.at = at;

        let Some(arena) = self.arena_mut() else { return };
        count_down(&mut arena.swing_wait);
        let wants = count_down(&mut arena.attack_buffer) || arena.attack_held;
        if wants && arena.swing_wait == 0 {
            let sword = content.arena.swords.get(arena.sword).unwrap_or(content.arena.swords.cycled(0).1);
            (arena.swing_wait, arena.attack_buffer) = (ticks(sword.every), 0);
            self.launch(Strike::new(&sword.attack, origin, at, at + facing));
            self.events.push(Event::Attacked { unit: id });
        }
    }
}
