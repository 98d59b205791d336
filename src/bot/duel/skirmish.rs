//! A rival's rough picture of the next few seconds.
//!
//! It is not the battle: it has long steps, no luck and no statuses, and nobody plays a card in it.

use glam::DVec2;

use super::fighter::Fighter;
use crate::rules::battle::Battle;
use crate::rules::content::{Content, DuelDef, TeamId};

const STEP: f64 = 0.4;
/// Nobody keeps more than this in mind, which bounds the cost of a thought.
const MOST_FIGHTERS: usize = 48;
/// Against the mana that it cost. Mana in hand can still become any answer.
const TROOP_ON_FIELD: f64 = 0.7;
/// In mana, beside its health.
const STANDING_TOWER: f64 = 10.0;

#[derive(Debug, Clone)]
pub struct Skirmish<'a> {
    pub fighters: Vec<Fighter>,
    duel: &'a DuelDef,
    /// The middle of the river, along the field.
    river: f64,
}

impl<'a> Skirmish<'a> {
    /// What is on the field, and nothing else.
    pub fn of(battle: &Battle, duel: &'a DuelDef, content: &Content) -> Self {
        let fighters = battle.units.iter().take(MOST_FIGHTERS).filter_map(|unit| {
            let fighter = Fighter::of(unit, duel, content)?;
            Some(Fighter {
                weapon: fighter.weapon.filter(|_| !battle.is_asleep(unit, duel)),
                ..fighter
            })
        });
        Self { fighters: fighters.collect(), duel, river: battle.field.size.y / 2.0 }
    }

    pub fn run(&mut self, seconds: f64) {
        for _ in 0..(seconds / STEP).round() as u32 {
            for index in 0..self.fighters.len() {
                if self.fighters[index].is_alive() {
                    self.act(index);
                }
            }
        }
    }

    /// In mana, by how much a team is ahead.
    pub fn lead_of(&self, team: TeamId) -> f64 {
        let worth = |it: &Fighter| {
            let worth = it.hp * it.worth;
            let worth = if it.is_tower { worth + STANDING_TOWER } else { worth * TROOP_ON_FIELD };
            if it.team == team { worth } else { -worth }
        };
        self.fighters.iter().filter(|it| it.is_alive()).map(worth).sum()
    }

    fn act(&mut self, index: usize) {
        let Some(weapon) = self.fighters[index].weapon else { return };
        let target = self.target_of(&self.fighters[index]);
        let goal = target.map(|target| self.fighters[target]);
        let way = goal.map(|goal| self.way_to(&self.fighters[index], goal.at));
        let me = &mut self.fighters[index];
        me.wait = (me.wait - STEP * me.pace).max(-STEP);
        if std::mem::replace(&mut me.target, target).is_some_and(|old| Some(old) != target) {
            me.streak = 0;
        }
        let (Some(target), Some(goal), Some(way)) = (target, goal, way) else { return };
        let short = me.at.distance(goal.at) - goal.radius - weapon.reach;
        if short > 0.0 {
            me.at += (way - me.at).clamp_length_max((me.speed * me.pace * STEP).min(short + 0.05));
        } else if me.wait <= 0.0 {
            let mut damage = weapon.damage * weapon.climbs.map_or(1.0, |it| it.after(me.streak));
            damage *= if weapon.impales && goal.charges { 2.0 } else { 1.0 };
            (me.wait, me.streak) = (me.wait + weapon.every, me.streak + 1);
            self.fighters[target].take(damage);
            let is_splashed = |(place, it): &(usize, &mut Fighter)| {
                *place != target
                    && it.team == goal.team
                    && it.is_alive()
                    && weapon.hits.reach(it.flying)
                    && it.at.distance_squared(goal.at) < weapon.splash * weapon.splash
            };
            let splashed = self.fighters.iter_mut().enumerate().filter(is_splashed);
            let most = if weapon.splash > 0.0 { weapon.most_splashed } else { 0 };
            splashed.take(most).for_each(|(_, it)| it.take(damage));
        }
    }

    fn target_of(&self, me: &Fighter) -> Option<usize> {
        let weapon = me.weapon?;
        let gap_to = |foe: &Fighter| me.at.distance(foe.at) - foe.radius;
        let held = me.target.filter(|target| {
            let foe = &self.fighters[*target];
            foe.is_alive() && gap_to(foe) <= weapon.reach
        });
        held.or_else(|| {
            let sight = if me.is_structure { 0.0 } else { self.duel.sight }.max(weapon.reach);
            let seen = self.fighters.iter().enumerate().filter_map(|(place, foe)| {
                let is_prey = foe.team != me.team
                    && foe.is_alive()
                    && weapon.hits.reach(foe.flying)
                    && (foe.is_structure || !weapon.is_raider);
                let gap = is_prey.then(|| gap_to(foe))?;
                let is_seen = gap <= sight || (foe.is_tower && !me.is_structure);
                (is_seen && gap + foe.radius >= weapon.dead_zone)
                    .then_some((place, gap - foe.taunts))
            });
            seen.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(place, _)| place)
        })
    }

    /// Each tower has a bridge in its lane.
    fn way_to(&self, me: &Fighter, goal: DVec2) -> DVec2 {
        let (here, there) = (me.at.y - self.river, goal.y - self.river);
        if me.crosses_river || here * there >= 0.0 || here.abs() < 0.5 {
            return goal;
        }
        let lanes = self.duel.towers.iter().map(|tower| tower.at.x);
        let lane = lanes.min_by(|a, b| (a - me.at.x).abs().total_cmp(&(b - me.at.x).abs()));
        DVec2::new(lane.unwrap_or(goal.x), self.river)
    }
}
