//! What a bot does in the Arena: one thumb steers, the other swings and casts.

use glam::DVec2;

use super::Bot;
use crate::rules::battle::{Battle, Caster, Command, Direction, Unit};
use crate::rules::content::{Content, Delivery, Place, Spell, TeamId};
use crate::rules::time::{seconds, ticks};

/// A thumb on a stick changes its mind this often, in ticks.
const STEER_EVERY: u32 = 6;
/// It swings at an enemy whose edge is this near.
const SWORD_REACH: f64 = 2.1;

impl Bot {
    pub(super) fn steer(&mut self, battle: &Battle, content: &Content) -> Option<Command> {
        let (arena, hero, field) =
            (battle.arena()?, battle.hero_unit(TeamId::Player)?, &battle.field);
        let (controls, caster) = (battle.player().hero?, battle.player().caster?);
        let every = if self.skill.is_quick() { STEER_EVERY } else { 3 * STEER_EVERY };
        if !battle.tick.is_multiple_of(every) {
            return None;
        }
        let enemy = battle.foe_nearest(TeamId::Player, hero.at);
        let life = arena.lives_on_floor.first().filter(|_| hero.hp < hero.max_hp);
        let goal = match (self.escape(battle, hero, content), enemy) {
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
            _ => DVec2::ZERO,
        };
        let direction = Direction::nearest(field.round_pillars(hero.at, goal, hero.radius));
        (direction != controls.steering).then_some(Command::Steer(direction))
    }

    /// The way out of an attack that it has had time to notice.
    fn escape(&self, battle: &Battle, hero: &Unit, content: &Content) -> Option<DVec2> {
        let centre = battle.field.size / 2.0;
        let sidestep = |line: DVec2| {
            line.perp().normalize_or(DVec2::X) * line.perp().dot(centre - hero.at).signum()
        };
        let wound_up = battle.enemies().filter_map(|enemy| {
            let windup = enemy.windup?;
            let ability = content.units.get(enemy.kind)?.abilities.get(windup.ability)?;
            let shown = ability.windup - seconds(1) * windup.ticks_left;
            let away = hero.at - enemy.at;
            let round =
                |radius: f64| (away.length() < radius + 0.8).then(|| away.normalize_or(DVec2::X));
            let way = match ability.attack.delivery {
                Delivery::Arc { radius, .. } => round(radius),
                Delivery::Circle { radius } if ability.attack.place == Place::Attacker => {
                    round(radius)
                }
                _ => (hero.at.distance(windup.aim) < 1.6).then(|| sidestep(windup.aim - enemy.at)),
            };
            way.filter(|_| shown >= self.reaction_seconds())
        });
        let falling = battle
            .strikes
            .iter()
            .filter(|strike| strike.origin.team == TeamId::Enemy)
            .filter_map(|strike| {
                let noticed = strike.wait.saturating_add(ticks(self.reaction_seconds()))
                    <= ticks(strike.attack.delay);
                let inside = hero.at.distance(strike.at) < strike.attack.radius()? + 0.5;
                (noticed && inside).then(|| {
                    (hero.at - strike.at).normalize_or((centre - hero.at).normalize_or(DVec2::X))
                })
            });
        wound_up.chain(falling).next()
    }

    pub(super) fn act_in_arena(&mut self, battle: &Battle, content: &Content) -> Option<Command> {
        let (controls, caster) = (battle.player().hero?, battle.player().caster?);
        let hero = battle.hero_unit(TeamId::Player)?;
        let enemy = battle.foe_nearest(TeamId::Player, hero.at);
        let in_reach = enemy.is_some_and(|enemy| {
            gap(hero, enemy) < SWORD_REACH + 0.4 && faces(&caster, enemy, 0.2)
        });
        if in_reach != controls.attack_held {
            return Some(Command::Swing(in_reach));
        }
        let enemy = enemy?;
        let useful = |spell: &Spell| match spell {
            Spell::Ray => faces(&caster, enemy, 0.96),
            Spell::Barrier => battle.enemies().count() >= 3 && gap(hero, enemy) > 2.0,
            Spell::Turret => battle.units.iter().all(|unit| unit.kind != content.mage.turret.unit),
        };
        let mut ready = battle
            .open_spells(content)
            .filter(|spell| caster.cooldowns[*spell] == 0)
            .filter(useful);
        ready
            .find(|spell| {
                Self::takes_chance(
                    self.skill,
                    &mut self.whim,
                    &mut self.spells_overlooked[*spell],
                    battle.tick,
                )
            })
            .map(Command::Cast)
    }
}

fn gap(hero: &Unit, enemy: &Unit) -> f64 {
    hero.at.distance(enemy.at) - enemy.radius
}

/// `cosine` is that of the widest angle that still counts.
fn faces(caster: &Caster, enemy: &Unit, cosine: f64) -> bool {
    (enemy.at - caster.at).normalize_or_zero().dot(caster.facing) >= cosine
}
