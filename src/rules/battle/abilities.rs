//! Each unit's turn: its timers, its triggers and its wind-up.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::limits::cost;
use super::modifiers::Subject;
use super::targeting::{Sighting, Target};
use super::{Battle, Event, Origin, Strike, UnitId};
use crate::rules::content::{Ability, Content, Delivery, Phase, Stat, TeamId, Trigger, UnitDef};
use crate::rules::time::{TICK, count_down, ticks};

/// A foe this near counts as touching, so that one who stops to strike does.
const TOUCHING: f64 = 0.35;
const SPENT: f64 = 1.0;
/// A boss that makes an entrance cannot be hurt for this long as a phase begins.
const PHASE_SECONDS: f64 = 1.2;
/// Hides the rounding in a timer that slows have counted down by fractions.
const DUE: f64 = 1e-6;

/// An attack that a unit is showing before it makes it.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Windup {
    pub ability: usize,
    pub ticks_left: f64,
    /// Fixed when it starts, so that it can be dodged.
    pub aim: DVec2,
    target: Option<Target>,
}

impl Battle {
    pub(super) fn step_units(&mut self, content: &Content) {
        for team in TeamId::BOTH {
            self.scratch.members[team].clear();
        }
        for (index, unit) in self.units.iter().enumerate() {
            self.scratch.members[unit.team()].push(index);
        }
        // A turn may move a unit, which may also be jostled and pushed.
        let turn_cost = cost::UNIT + 4 * self.field.obstacle_tests();
        for index in 0..self.units.len() {
            if !self.work.afford(turn_cost) {
                return;
            }
            let unit = &mut self.units[index];
            let Some(def) = unit.def(content).filter(|_| unit.is_alive()) else {
                continue;
            };
            count_down(&mut unit.invincible);
            count_down(&mut unit.contact_cooldown);
            count_down(&mut unit.resisting);
            count_down(&mut unit.untouchable);
            count_down(&mut unit.entering);
            if let Some(holder) = unit.swallowed_by {
                self.ride_inside(index, holder);
                continue;
            }
            if def.wears_out > 0.0 {
                let lasts =
                    self.stat(Stat::Lifetime, def.wears_out, Subject::new(index, def), content);
                let unit = &mut self.units[index];
                unit.hp -= unit.max_hp * TICK / lasts.max(TICK);
            }
            self.take_cover(Subject::new(index, def), content);
            let seen = self.choose_target(index, def, content);
            let (unit, target) = (&mut self.units[index], seen.map(|seen| seen.target));
            if std::mem::replace(&mut unit.target, target) != target {
                unit.streak = 0;
            }
            self.advance_windup(index, def);
            for number in 0..def.abilities.len() {
                self.check_trigger(Subject::new(index, def), number, seen, content);
            }
            self.move_unit(index, def, seen, content);
        }
    }

    /// It comes out where its holder dies.
    fn ride_inside(&mut self, index: usize, holder: UnitId) {
        match self.unit(holder) {
            Some(holder) => self.units[index].at = holder.at,
            None => self.units[index].swallowed_by = None,
        }
    }

    fn suits(
        &self,
        ability: &Ability,
        subject: Subject,
        seen: Option<Sighting>,
        content: &Content,
    ) -> bool {
        let victim = seen.and_then(|seen| self.unit(seen.target.unit()?));
        ability.prey.includes(victim.and_then(|unit| unit.def(content)))
            && ability.only.as_ref().is_none_or(|only| self.matches(only, subject, content))
    }

    fn check_trigger(
        &mut self,
        subject: Subject,
        number: usize,
        seen: Option<Sighting>,
        content: &Content,
    ) {
        let (Subject { index, def, .. }, ability) = (subject, &subject.def.abilities[number]);
        let is_asked_later =
            ability.trigger.is_timed() || matches!(ability.trigger, Trigger::Death);
        if !is_asked_later
            && ability.only.as_ref().is_some_and(|only| !self.matches(only, subject, content))
        {
            return;
        }
        let unit = &mut self.units[index];
        let in_phase = ability.phase == Phase::Always
            || (ability.phase == Phase::Wounded) == unit.is_wounded();
        let (every, seen) = match ability.trigger {
            Trigger::Melee { every, .. } | Trigger::InRange { every, .. } => {
                (every, Some(seen.filter(|seen| seen.shortfall(ability.trigger) <= DUE)))
            }
            Trigger::Interval { every } => (every, None),
            Trigger::Contact { every } => return self.touch_foes(index, ability, every),
            Trigger::Meets => return self.meet_twin(index, ability),
            Trigger::HealthBelow(share) if !unit.is_below(share) => return,
            Trigger::HealthBelow(_) | Trigger::Arrival => {
                if std::mem::replace(&mut unit.cooldowns[number], SPENT) == 0.0 {
                    if def.entrance > 0.0 && matches!(ability.trigger, Trigger::HealthBelow(_)) {
                        unit.untouchable = unit.untouchable.max(ticks(PHASE_SECONDS));
                    }
                    let (aim, origin) = (unit.at, unit.origin);
                    self.launch(Strike::on_the_spot(&ability.attack, origin, aim));
                }
                return;
            }
            Trigger::Death => return,
        };
        let pace = unit.condition.attack_speed;
        unit.cooldowns[number] = (unit.cooldowns[number] - pace).max(0.0);
        let busy = ability.windup > 0.0 && (unit.windup.is_some() || unit.shove.is_some());
        if unit.cooldowns[number] > DUE
            || pace == 0.0
            || busy
            || !in_phase
            || matches!(seen, Some(None))
        {
            return;
        }
        let seen = seen.flatten();
        if unit.entering > 0 || !self.suits(ability, subject, seen, content) {
            return;
        }
        let unit = &mut self.units[index];
        unit.cooldowns[number] = f64::from(ticks(every));
        let aim = seen.map_or(unit.at, |seen| seen.at);
        let windup = Windup {
            ability: number,
            ticks_left: f64::from(ticks(ability.windup)),
            aim,
            target: seen.map(|it| it.target),
        };
        unit.facing = (aim - unit.at).normalize_or(unit.facing);
        if ability.windup > 0.0 {
            unit.windup = Some(windup);
            self.events.push(Event::WindingUp { boss: def.boss });
        } else {
            self.attack(index, def, windup);
        }
    }

    fn advance_windup(&mut self, index: usize, def: &UnitDef) {
        let unit = &mut self.units[index];
        let Some(windup) = &mut unit.windup else { return };
        windup.ticks_left -= unit.condition.attack_speed;
        if let Some(windup) = unit.windup.take_if(|windup| windup.ticks_left <= DUE) {
            self.attack(index, def, windup);
        }
    }

    fn attack(&mut self, index: usize, def: &UnitDef, windup: Windup) {
        let Some(ability) = def.abilities.get(windup.ability) else { return };
        let unit = &self.units[index];
        let victim = windup.target.and_then(Target::unit).and_then(|id| self.unit(id));
        let follows = !self.ruleset.teams[unit.team()].telegraphs;
        let aim = victim.filter(|_| follows).map_or(windup.aim, |victim| victim.at);
        let escaped = victim
            .is_some_and(|victim| Sighting::of(victim, unit).shortfall(ability.trigger) > 1.0);
        let charge = def
            .charge
            .filter(|_| unit.charging && windup.target.is_some())
            .map_or(1.0, |charge| charge.damage);
        let climb = def.climbs.map_or(1.0, |climb| climb.after(unit.streak));
        let mut strike = Strike::new(
            &ability.attack,
            Origin { might: unit.origin.might * charge * climb, ..unit.origin },
            unit.at,
            aim,
        );
        strike.target = windup.target.filter(|_| !escaped);
        if ability.attack.delivery != Delivery::Own || windup.target.is_some() {
            self.events.push(Event::Attacked { unit: unit.id });
        }
        let unit = &mut self.units[index];
        unit.charging &= windup.target.is_none();
        unit.streak = unit.streak.saturating_add(def.climbs.is_some().into());
        self.launch(strike);
    }

    fn meet_twin(&mut self, index: usize, ability: &Ability) {
        self.work.spend(self.units.len());
        let unit = &self.units[index];
        let twin = self
            .twin_of(unit)
            .filter(|twin| twin.id > unit.id && unit.overlaps(twin.at, twin.radius));
        if let Some(twin) = twin {
            let strike = Strike::new(&ability.attack, unit.origin, unit.at, twin.at);
            self.launch(strike.aimed_at(Target::Unit(twin.id)));
        }
    }

    fn touch_foes(&mut self, index: usize, ability: &Ability, every: f64) {
        self.work.spend(self.units.len());
        for other in 0..self.units.len() {
            let (unit, foe) = (&self.units[index], &self.units[other]);
            let ready =
                foe.contact_cooldown == 0 && foe.can_be_hit(unit.team(), ability.attack.hits);
            if ready && unit.overlaps(foe.at, foe.radius + TOUCHING) {
                let strike =
                    Strike::new(&ability.attack, unit.origin, unit.core_nearest(foe.at), foe.at);
                self.launch(strike.aimed_at(Target::Unit(foe.id)));
                self.units[other].contact_cooldown = ticks(every);
            }
        }
    }
}
