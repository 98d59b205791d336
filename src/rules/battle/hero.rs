//! The mage with a sword: eight directions, and the swing.

use std::f64::consts::{FRAC_1_SQRT_2, FRAC_PI_4};

use glam::DVec2;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator};

use super::dash::Dashes;
use super::delivery::centredness;
use super::occasions::Occasion;
use super::{Battle, Event, Origin, Rank, Spawn, Strike, Unit, UnitId};
use crate::rules::content::bounds::is_default;
use crate::rules::content::{Content, Delivery, Id, Source, Stat, TeamId};
use crate::rules::refusal::Refusal;
use crate::rules::time::{TICK, count_down, ticks};

/// A shot is harder to meet than a body, so the blade is this much longer for it, in u, and this
/// share of its arc counts as the centre.
const PARRY_REACH: f64 = 1.0;
const PARRY_CENTRE: f64 = 0.5;

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Hero {
    pub unit: Option<UnitId>,
    pub sword: Id,
    pub lives_lost: u32,
    pub steering: Option<Direction>,
    pub attack_held: bool,
    /// A tap shorter than a tick, or just before the sword is ready, still swings.
    attack_buffer: u32,
    pub swing_wait: u32,
    /// To the nearest enemy, when he attacks or casts standing still.
    #[serde(default, skip_serializing_if = "is_default")]
    pub turns: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub dashes: Dashes,
}

impl Hero {
    pub(super) fn new(sword: Id) -> Self {
        Self {
            unit: None,
            sword,
            lives_lost: 0,
            steering: None,
            attack_held: false,
            attack_buffer: 0,
            swing_wait: 0,
            turns: false,
            dashes: Dashes::default(),
        }
    }
}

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
    /// Nothing once he has fallen.
    pub fn hero_unit(&self, team: TeamId) -> Option<&Unit> {
        self.hero_index(team).map(|index| &self.units[index])
    }

    pub(super) fn hero_index(&self, team: TeamId) -> Option<usize> {
        self.index_of(self.teams[team].hero?.unit?)
    }

    pub(super) fn spawn_hero(&mut self, team: TeamId, content: &Content) {
        let (Some(hero), Some(caster)) = (self.teams[team].hero, self.teams[team].caster) else {
            return;
        };
        let origin = Origin::new(team, Source::Sword, 1.0);
        let order = Spawn { kind: content.arena.hero, at: caster.at, rank: Rank::Ordinary, origin };
        let unit = self.spawn(order, content).map(|unit| unit.id);
        self.teams[team].hero = Some(Hero { unit, ..hero });
    }

    pub(super) fn steer(
        &mut self,
        team: TeamId,
        direction: Option<Direction>,
    ) -> Result<(), Refusal> {
        let team = &mut self.teams[team];
        let (hero, caster) = team.hero.as_mut().zip(team.caster.as_mut()).ok_or(Refusal::NotNow)?;
        hero.steering = direction;
        if let Some(direction) = direction.filter(|_| !hero.attack_held) {
            caster.facing = direction.vector();
        }
        Ok(())
    }

    pub(super) fn press_attack(
        &mut self,
        team: TeamId,
        down: bool,
        content: &Content,
    ) -> Result<(), Refusal> {
        let hero = self.teams[team].hero.as_mut().ok_or(Refusal::NotNow)?;
        hero.attack_held = down;
        if down {
            hero.attack_buffer = ticks(content.arena.keeps_press);
        }
        let steering = hero.steering;
        self.steer(team, steering)
    }

    /// The enemy whose edge is nearest to this point, of those that he could hit.
    pub fn foe_to_face(&self, team: TeamId, from: DVec2) -> Option<&Unit> {
        let gap = |unit: &Unit| unit.at.distance(from) - unit.radius;
        self.foes_of(team).filter(|it| it.can_be_touched()).min_by(|a, b| gap(a).total_cmp(&gap(b)))
    }

    /// Just before he attacks or casts.
    pub(super) fn turn_hero(&mut self, team: TeamId) {
        let turns = self.teams[team].hero.is_some_and(|it| it.turns && it.steering.is_none());
        let Some(index) = self.hero_index(team).filter(|_| turns) else { return };
        self.work.spend(self.units.len());
        let Unit { at, facing, .. } = self.units[index];
        let facing =
            self.foe_to_face(team, at).map_or(facing, |it| (it.at - at).normalize_or(facing));
        self.units[index].facing = facing;
        if let Some(caster) = &mut self.teams[team].caster {
            (caster.at, caster.facing) = (at, facing);
        }
    }

    pub(super) fn step_hero(&mut self, id: TeamId, content: &Content) {
        let (Some(index), Some(hero)) = (self.hero_index(id), self.teams[id].hero) else {
            return;
        };
        self.step_dash(id, index, content);
        let body = &self.units[index];
        if let Some(direction) = hero.steering.filter(|_| body.shove.is_none()) {
            self.displace(
                index,
                direction.vector() * body.speed * body.condition.move_speed * TICK,
            );
        }
        let team = &mut self.teams[id];
        let (Some(hero), Some(caster)) = (&mut team.hero, &mut team.caster) else { return };
        self.units[index].facing = caster.facing;
        caster.at = self.units[index].at;

        count_down(&mut hero.swing_wait);
        let wants = count_down(&mut hero.attack_buffer) || hero.attack_held;
        if wants && hero.swing_wait == 0 {
            let (_, sword) = content.arena.sword_or_first(hero.sword);
            (hero.swing_wait, hero.attack_buffer) = (ticks(sword.every), 0);
            self.turn_hero(id);
            let Unit { id: unit, at, facing, origin, .. } = self.units[index];
            let added_force = self.use_stat(Stat::Force, 0.0, id, Occasion::default(), content);
            let swing =
                Strike { added_force, ..Strike::new(&sword.attack, origin, at, at + facing) };
            self.parry(&swing);
            self.launch(swing);
            self.events.push(Event::Attacked { unit });
        }
    }

    /// Sends back the shots in the middle of a swing, if a relic says so.
    fn parry(&mut self, swing: &Strike) {
        let team = swing.origin.team;
        let might = self.team_stat(Stat::Parry, 0.0, team);
        let Delivery::Arc { radius, degrees } = swing.attack.delivery else { return };
        if might == 0.0 || !self.work.afford(self.projectiles.len()) {
            return;
        }
        let mut has_parried = false;
        for shot in self.projectiles.iter_mut().filter(|it| it.strike.origin.team != team) {
            if shot.at.distance(swing.from) <= radius + PARRY_REACH
                && centredness(swing, degrees, shot.at) >= 1.0 - PARRY_CENTRE
            {
                shot.send_back(Origin { might, ..Origin::new(team, Source::Items, 1.0) });
                self.events.push(Event::Parried { at: shot.at });
                has_parried = true;
            }
        }
        if has_parried {
            self.show_relics_of(Stat::Parry);
        }
    }
}
