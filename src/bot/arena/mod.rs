//! What a bot does in the Arena: one thumb steers, the other swings and casts.

mod dangers;
mod escape;
mod footwork;
mod planner;

use glam::DVec2;

use self::escape::escape;
use super::{Bot, Skill};
use crate::rules::battle::{Battle, Caster, Command, Direction, Door, Unit};
use crate::rules::content::{Content, Spell, TeamId};

/// A thumb on a stick changes its mind this often, in ticks.
const STEER_EVERY: u32 = 6;
/// It swings at an enemy whose edge is this near.
const SWORD_REACH: f64 = 2.1;
const BY_A_DOOR: f64 = 2.0;

impl Bot {
    /// The stick, and a dash.
    pub(super) fn steer(&self, battle: &Battle, content: &Content) -> Option<[Option<Command>; 2]> {
        let hero = battle.hero_unit(TeamId::Player).filter(|_| self.skill != Skill::Random)?;
        // The setting is on for a new player.
        if !battle.player().hero?.turns {
            return Some([Some(Command::Turning(true)), None]);
        }
        let every = if self.skill.is_quick() { STEER_EVERY } else { 3 * STEER_EVERY };
        match self.skill {
            _ if !battle.tick.is_multiple_of(every) => None,
            Skill::Planner => self.plan_steps(battle, hero, content),
            _ => {
                let escape = escape(battle, hero, self.reaction_seconds(), content);
                let may_dash = self.skill.is_quick() && self.may_dash(battle, content);
                let dash = (may_dash && escape.is_some()).then_some(Command::Dash);
                Some([self.walk(battle, hero, escape, content), dash])
            }
        }
    }

    fn may_dash(&self, battle: &Battle, content: &Content) -> bool {
        self.dashes
            && battle.tick >= self.free_at
            && battle.dashes_left(TeamId::Player, content) > 0
    }

    /// The way to its door, once there is one. `planner` takes the better prize, and the others the
    /// first.
    fn way_out(&self, battle: &Battle, hero: &Unit, content: &Content) -> Option<DVec2> {
        let doors = &battle.arena()?.doors;
        let gain = |door: &Door| planner::gain_behind(door.prize, battle, content);
        let door = match self.skill == Skill::Planner && self.chooses_doors {
            true => doors.iter().max_by(|a, b| gain(a).total_cmp(&gain(b))),
            false => doors.first(),
        }?;
        // It keeps clear of the other, by coming from the middle of the room.
        let middle = battle.field.size / 2.0;
        let is_by_other = doors.iter().any(|it| it != door && it.at.distance(hero.at) < BY_A_DOOR);
        Some(if door.is_open && !is_by_other { door.at } else { middle })
    }

    fn walk(
        &self,
        battle: &Battle,
        hero: &Unit,
        escape: Option<DVec2>,
        content: &Content,
    ) -> Option<Command> {
        let (arena, field) = (battle.arena()?, &battle.field);
        let (controls, caster) = (battle.player().hero?, battle.player().caster?);
        let enemy = battle.foe_nearest(TeamId::Player, hero.at);
        let life = arena.lives_on_floor.first().filter(|_| hero.hp < hero.max_hp);
        let goal = match (escape, enemy) {
            (Some(away), _) => field.standing_room(hero.at + away * 2.0, hero.radius) - hero.at,
            (None, enemy)
                if life.is_some() && enemy.is_none_or(|enemy| gap(hero, enemy) > SWORD_REACH) =>
            {
                *life? - hero.at
            }
            (None, Some(enemy))
                if gap(hero, enemy) > SWORD_REACH - 0.5 || !faces(&caster, enemy, 0.6) =>
            {
                enemy.at - hero.at
            }
            _ => self.way_out(battle, hero, content).map_or(DVec2::ZERO, |at| at - hero.at),
        };
        let direction =
            Direction::nearest(field.round_shunning(hero.at, goal, hero.radius, |_| true));
        (direction != controls.steering).then_some(Command::Steer(direction))
    }

    pub(super) fn act_in_arena(&mut self, battle: &Battle, content: &Content) -> Option<Command> {
        let (controls, caster) = (battle.player().hero?, battle.player().caster?);
        let hero = battle.hero_unit(TeamId::Player)?;
        let enemy = battle.foe_nearest(TeamId::Player, hero.at);
        let plans = self.skill == Skill::Planner;
        let in_reach = enemy.is_some_and(|enemy| {
            plans || (gap(hero, enemy) < SWORD_REACH + 0.4 && faces(&caster, enemy, 0.2))
        });
        if in_reach != controls.attack_held {
            return Some(Command::Swing(in_reach));
        }
        let enemy = enemy?;
        let useful = |spell: &Spell| match spell {
            Spell::Ray => (plans && controls.steering.is_none()) || faces(&caster, enemy, 0.96),
            Spell::Barrier => battle.enemies().count() >= 3 && gap(hero, enemy) > 2.0,
            Spell::Turret => battle.units.iter().all(|unit| unit.kind != content.mage.turret.unit),
        };
        self.cast_one(battle, useful, content)
    }
}

fn gap(hero: &Unit, enemy: &Unit) -> f64 {
    hero.at.distance(enemy.at) - enemy.radius
}

/// `cosine` is that of the widest angle that still counts.
fn faces(caster: &Caster, enemy: &Unit, cosine: f64) -> bool {
    (enemy.at - caster.at).normalize_or_zero().dot(caster.facing) >= cosine
}
