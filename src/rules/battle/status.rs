//! Statuses: each application keeps its own timer, and stats are folded from those that are
//! running.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::EnumCount;

use super::damage::Harm;
use super::modifiers::Subject;
use super::strike::Dealer;
use super::targeting::Target;
use super::{Battle, Event, Limit, Origin, Strike, Unit};
use crate::rules::content::bounds::one;
use crate::rules::content::{Content, Stat, Status, StatusKind};
use crate::rules::time::{TICK, ticks};

const UNTIL_DEATH: u32 = u32::MAX;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Active {
    pub status: Arc<Status>,
    pub origin: Origin,
    pub ticks_left: u32,
}

/// What a unit's statuses come to.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Condition {
    pub move_speed: f64,
    pub attack_speed: f64,
    pub damage_taken: f64,
    pub stops_healing: bool,
    #[serde(default = "one")]
    pub healing: f64,
    pub strips_armour: bool,
    pub unstoppable: bool,
}

impl Default for Condition {
    fn default() -> Self {
        Self {
            move_speed: 1.0,
            attack_speed: 1.0,
            damage_taken: 1.0,
            stops_healing: false,
            healing: 1.0,
            strips_armour: false,
            unstoppable: false,
        }
    }
}

impl Status {
    /// On a unit that does not resist it.
    pub(super) fn ticks(&self) -> u32 {
        if self.seconds > 0.0 { ticks(self.seconds) } else { UNTIL_DEATH }
    }
}

impl Active {
    fn damage_per_second(&self, structure: bool) -> f64 {
        self.status.damage_per_second
            * self.origin.power
            * if structure { self.status.on_structures } else { 1.0 }
    }
}

impl Unit {
    pub fn has_status(&self, kind: StatusKind) -> bool {
        self.statuses.iter().any(|active| active.status.kind == kind)
    }

    /// The same status again is one timer, renewed: a second could never outlast or outdo it. Says
    /// whether it had one.
    #[inline]
    pub(super) fn renew(&mut self, status: &Arc<Status>, origin: Origin, ticks: u32) -> bool {
        // Most differ in one of these two, which spares comparing the rest.
        let is_alike = |other: &Status| {
            other.kind == status.kind && other.grants == status.grants && *other == **status
        };
        let same = |active: &&mut Active| {
            (Arc::ptr_eq(&active.status, status) || is_alike(&active.status))
                && (status.damage_per_second == 0.0 || active.origin.power <= origin.power)
        };
        let Some(active) = self.statuses.iter_mut().find(same) else { return false };
        // One that acts when it ends keeps its timer, or steady hits would put that off for ever.
        if status.on_end.is_none() {
            (active.origin, active.ticks_left) = (origin, ticks.max(active.ticks_left));
        }
        true
    }

    pub(super) fn fold_traits(&mut self, content: &Content) {
        let granted = self.statuses.iter().filter_map(|active| active.status.grants.as_ref());
        let Some(def) = self.def(content) else { return };
        self.traits = content.trait_set(granted).with(def.trait_set);
        (self.jumps, self.taunts) = (def.jumps, def.taunts);
        self.flying = def.flying && !self.has_status(StatusKind::Grounded);
    }

    pub(super) fn cleanse(&mut self, content: &Content) {
        let team = self.team();
        self.statuses.retain(|active| active.origin.team == team);
        self.fold_statuses();
        self.fold_traits(content);
    }

    pub(super) fn heal(&mut self, amount: f64) {
        if self.is_alive() && !self.condition.stops_healing {
            self.hp = (self.hp + amount * self.condition.healing).min(self.max_hp);
        }
    }

    /// Heals by an amount that grows with the stage, as the unit's own health does.
    pub(super) fn mend(&mut self, hp: f64) {
        self.heal(hp * self.origin.toughness);
    }

    /// Within a kind the strongest applies, stat by stat. Kinds multiply.
    fn fold_statuses(&mut self) {
        let unstoppable = self.statuses.iter().any(|active| active.status.unstoppable);
        if unstoppable {
            self.statuses.retain(|active| active.status.kind != StatusKind::Slow);
        }
        let any =
            |flag: fn(&Status) -> bool| self.statuses.iter().any(|active| flag(&active.status));
        let factor = |stat: fn(&Status) -> f64| {
            let mut strongest = [1.0_f64; StatusKind::COUNT];
            for status in self.statuses.iter().map(|active| &active.status) {
                let held = &mut strongest[status.kind as usize];
                if (stat(status) - 1.0).abs() > (*held - 1.0).abs() {
                    *held = stat(status);
                }
            }
            strongest.iter().product()
        };
        self.condition = Condition {
            move_speed: factor(|status| status.move_speed),
            attack_speed: factor(|status| status.attack_speed),
            damage_taken: factor(|status| status.damage_taken),
            healing: factor(|status| status.healing),
            stops_healing: any(|status| status.stops_healing),
            strips_armour: any(|status| status.strips_armour),
            unstoppable,
        };
    }
}

impl Battle {
    pub(super) fn afflict(
        &mut self,
        subject: Subject,
        status: &Arc<Status>,
        origin: Origin,
        content: &Content,
    ) {
        let Some(ticks_left) = self.duration_on(subject, status, content) else { return };
        let unit = &mut self.units[subject.index];
        if status.kind == StatusKind::Grounded && !subject.def.flying {
            return;
        }
        if status.kind == StatusKind::Stun {
            unit.streak = 0;
        }
        if status.kind == StatusKind::Stun && self.rules_version > 1 && unit.windup.take().is_some()
        {
            self.events.push(Event::Interrupted { unit: unit.id });
        }
        // Telling two statuses apart may mean reading all the attacks inside them.
        let mut parts = 1;
        status.walk(&mut |attack| parts += 1 + attack.effects.len());
        self.work.spend(2 * parts * (unit.statuses.len() + 1));
        if unit.renew(status, origin, ticks_left) {
            return;
        }
        if self.work.has_room(Limit::Statuses, unit.statuses.len()) {
            unit.statuses.push(Active { status: status.clone(), origin, ticks_left });
            unit.fold_statuses();
        }
        if status.changes_traits() {
            let had = unit.traits;
            unit.fold_traits(content);
            let gained = unit.traits.without(had);
            if !gained.is_empty() {
                self.welcome_traits(gained, subject, content);
            }
        }
    }

    /// In ticks. Nothing if the unit resists it.
    fn duration_on(&mut self, subject: Subject, status: &Status, content: &Content) -> Option<u32> {
        let usual = status.ticks();
        if status.move_speed != 0.0 {
            return Some(usual);
        }
        let seconds = self.stat(Stat::HoldTaken, status.seconds, subject, content);
        let resists = self.stat(Stat::HoldResistance, 0.0, subject, content);
        if seconds == status.seconds && resists == 0.0 {
            return Some(usual);
        }
        let unit = &mut self.units[subject.index];
        let resistance = ticks(seconds).saturating_add(ticks(resists));
        // A freeze and its signature come in one tick, and count as one.
        if unit.resisting > 0 && unit.resisting != resistance {
            return None;
        }
        unit.resisting = resistance;
        Some(ticks(seconds))
    }

    pub(super) fn step_statuses(&mut self, content: &Content) {
        for index in 0..self.units.len() {
            let count = self.units[index].statuses.len();
            if count > 0 && self.work.afford(count * (count + 4)) {
                self.expire_statuses(index, content);
                self.suffer_over_time(index, content);
            }
        }
    }

    fn expire_statuses(&mut self, index: usize, content: &Content) {
        while let Some(ended) =
            self.units[index].statuses.iter().position(|active| active.ticks_left == 0)
        {
            let unit = &mut self.units[index];
            let Active { status, origin, .. } = unit.statuses.remove(ended);
            unit.fold_statuses();
            if status.changes_traits() {
                unit.fold_traits(content);
            }
            let (at, target) = (unit.at, Target::Unit(unit.id));
            if let Some(attack) = &status.on_end {
                self.launch(Strike::on_the_spot(attack, origin, at).aimed_at(target));
            }
        }
        for active in
            self.units[index].statuses.iter_mut().filter(|active| active.ticks_left != UNTIL_DEATH)
        {
            active.ticks_left -= 1;
        }
    }

    fn suffer_over_time(&mut self, index: usize, content: &Content) {
        let unit = &self.units[index];
        let mut harmful =
            unit.statuses.iter().filter(|active| active.status.damage_per_second > 0.0).peekable();
        let Some(def) = harmful.peek().and_then(|_| unit.def(content)) else { return };
        let mut strongest: [Option<(f64, Dealer)>; StatusKind::COUNT] = Default::default();
        for active in harmful {
            let rate = active.damage_per_second(def.is_structure());
            let held = &mut strongest[active.status.kind as usize];
            if rate > held.map_or(0.0, |(rate, _)| rate) {
                *held = Some((rate, active.origin.dealer()));
            }
        }
        for (rate, dealer) in strongest.into_iter().flatten() {
            self.wound(Subject::new(index, def), rate * TICK, dealer, Harm::OverTime, content);
        }
    }
}
