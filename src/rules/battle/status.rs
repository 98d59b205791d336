//! Statuses: each application keeps its own timer, and stats are folded from those that are running.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::targeting::Target;
use super::{Battle, Origin, Source, Strike, Unit};
use crate::rules::content::{Content, Status, StatusKind};
use crate::rules::time::{TICK, ticks};

const KINDS: usize = 6;
const UNTIL_DEATH: u32 = u32::MAX;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Active {
    pub status: Arc<Status>,
    pub origin: Origin,
    pub ticks_left: u32,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Modifiers {
    pub move_speed: f64,
    pub attack_speed: f64,
    pub damage_taken: f64,
    pub stops_healing: bool,
    pub strips_armour: bool,
    pub unstoppable: bool,
}

impl Default for Modifiers {
    fn default() -> Self {
        Self {
            move_speed: 1.0,
            attack_speed: 1.0,
            damage_taken: 1.0,
            stops_healing: false,
            strips_armour: false,
            unstoppable: false,
        }
    }
}

impl Active {
    fn damage_per_second(&self, structure: bool) -> f64 {
        self.status.damage_per_second * self.origin.power * if structure { self.status.on_structures } else { 1.0 }
    }
}

impl Unit {
    pub fn has_status(&self, kind: StatusKind) -> bool {
        self.statuses.iter().any(|active| active.status.kind == kind)
    }

    /// Within a kind the strongest applies, stat by stat. Kinds multiply.
    fn fold_statuses(&mut self) {
        let unstoppable = self.statuses.iter().any(|active| active.status.unstoppable);
        if unstoppable {
            self.statuses.retain(|active| active.status.kind != StatusKind::Slow);
        }
        let any = |flag: fn(&Status) -> bool| self.statuses.iter().any(|active| flag(&active.status));
        let factor = |stat: fn(&Status) -> f64| {
            let mut strongest = [1.0_f64; KINDS];
            for status in self.statuses.iter().map(|active| &active.status) {
                let held = &mut strongest[status.kind as usize];
                if (stat(status) - 1.0).abs() > (*held - 1.0).abs() {
                    *held = stat(status);
                }
            }
            strongest.iter().product()
        };
        self.modifiers = Modifiers {
            move_speed: factor(|status| status.move_speed),
            attack_speed: factor(|status| status.attack_speed),
            damage_taken: factor(|status| status.damage_taken),
            stops_healing: any(|status| status.stops_healing),
            strips_armour: any(|status| status.strips_armour),
            unstoppable,
        };
    }
}

impl Battle {
    pub(super) fn afflict(&mut self, index: usize, status: &Arc<Status>, origin: Origin, content: &Content) {
        let unit = &mut self.units[index];
        let mut ticks_left = if status.seconds > 0.0 { ticks(status.seconds) } else { UNTIL_DEATH };
        if status.move_speed == 0.0 && content.units.get(unit.kind).is_some_and(|def| def.boss) {
            let toughness = content.campaign.toughness;
            ticks_left = ticks(status.seconds * toughness.boss_yields);
            let resistance = ticks_left.saturating_add(ticks(toughness.boss_resists_seconds));
            // A freeze and its signature come in one tick, and count as one.
            if unit.resisting > 0 && unit.resisting != resistance {
                return;
            }
            unit.resisting = resistance;
        }
        // The same status again is one timer, renewed: a second could never outlast or outdo it.
        let same = |active: &&mut Active| {
            (Arc::ptr_eq(&active.status, status) || active.status == *status)
                && (status.damage_per_second == 0.0 || active.origin.power <= origin.power)
        };
        match unit.statuses.iter_mut().find(same) {
            // One that acts when it ends keeps its timer, or steady hits would put that off for ever.
            Some(_) if status.on_end.is_some() => {}
            Some(active) => (active.origin, active.ticks_left) = (origin, ticks_left.max(active.ticks_left)),
            None => {
                unit.statuses.push(Active { status: status.clone(), origin, ticks_left });
                unit.fold_statuses();
            }
        }
    }

    pub(super) fn step_statuses(&mut self, content: &Content) {
        for index in 0..self.units.len() {
            if !self.units[index].statuses.is_empty() {
                self.expire_statuses(index);
                self.suffer_over_time(index, content);
            }
        }
    }

    fn expire_statuses(&mut self, index: usize) {
        while let Some(ended) = self.units[index].statuses.iter().position(|active| active.ticks_left == 0) {
            let unit = &mut self.units[index];
            let Active { status, origin, .. } = unit.statuses.remove(ended);
            unit.fold_statuses();
            let (at, target) = (unit.at, Target::Unit(unit.id));
            status
                .on_end
                .iter()
                .for_each(|attack| self.launch(Strike::on_the_spot(attack, origin, at).aimed_at(target)));
        }
        for active in self.units[index].statuses.iter_mut().filter(|active| active.ticks_left != UNTIL_DEATH) {
            active.ticks_left -= 1;
        }
    }

    fn suffer_over_time(&mut self, index: usize, content: &Content) {
        let unit = &self.units[index];
        let mut strongest = [(0.0, Source::Plague); KINDS];
        for active in unit.statuses.iter().filter(|active| active.status.damage_per_second > 0.0) {
            let rate = active.damage_per_second(content.units.get(unit.kind).is_some_and(|def| def.is_structure()));
            let held = &mut strongest[active.status.kind as usize];
            if rate > held.0 {
                *held = (rate, active.origin.source);
            }
        }
        for (rate, source) in strongest.into_iter().filter(|(rate, _)| *rate > 0.0) {
            self.wound(index, rate * TICK, source, true, content);
        }
    }
}
