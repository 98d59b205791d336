//! The spikes, pits and kegs of a room, which hurt both sides.

use glam::DVec2;

use super::targeting::Target;
use super::{Battle, Event, Origin, Strike};
use crate::rules::content::{Content, Hazard, HazardKind, Source, TeamId};
use crate::rules::time::ticks;

/// One unit is hurt by spikes or a fall at most this often.
const SECONDS_BETWEEN_HURTS: f64 = 0.8;
/// In u a tick: whoever is left on a pit or a keg climbs off, faster than anyone walks in.
const CLIMB: f64 = 0.2;

impl Battle {
    pub(super) fn step_hazards(&mut self, content: &Content) {
        if self.field.hazards.is_empty() {
            return;
        }
        let field = self.field.clone();
        for index in 0..self.units.len() {
            if !self.work.afford(field.obstacle_tests()) {
                return;
            }
            let unit = &self.units[index];
            let met = field.hazards.iter().find(|it| it.at.distance(unit.at) < it.berth());
            if let Some(hazard) = met.filter(|_| !unit.flying && unit.speed > 0.0) {
                self.meet_hazard(index, *hazard, content);
            }
        }
    }

    fn meet_hazard(&mut self, index: usize, hazard: Hazard, content: &Content) {
        let unit = &mut self.units[index];
        let away = unit.at - hazard.at;
        let is_inside = away.length() < hazard.radius;
        let is_boss = content.is_boss(unit.kind);
        match (hazard.kind, unit.shove.is_some()) {
            (HazardKind::Pit | HazardKind::Keg, false) => {
                let depth = hazard.berth() - away.length();
                self.displace(index, away.normalize_or(DVec2::Y) * depth.min(CLIMB));
            }
            // A dash clears them all.
            _ if !unit.can_be_touched() => {}
            (HazardKind::Spikes, _) if is_inside => self.hurt_by_hazard(index, hazard, content),
            (HazardKind::Pit, true) if is_inside && !is_boss => {
                (unit.shove, unit.contact_cooldown) = (None, 0);
                self.hurt_by_hazard(index, hazard, content);
            }
            (HazardKind::Keg, true) => {
                unit.shove = None;
                self.light_keg(hazard.at, content);
            }
            _ => {}
        }
    }

    fn hurt_by_hazard(&mut self, index: usize, hazard: Hazard, content: &Content) {
        let unit = &mut self.units[index];
        if unit.contact_cooldown == 0 {
            unit.contact_cooldown = ticks(SECONDS_BETWEEN_HURTS);
            let attack = &content.arena.hazards.of(hazard.kind).against[unit.team()];
            let strike = Strike::new(attack, against(unit.team()), hazard.at, unit.at);
            let target = Target::Unit(unit.id);
            self.launch(strike.aimed_at(target));
        }
    }

    /// Any blow that covers a keg lights it, another keg's too.
    pub(super) fn light_kegs_under(&mut self, strike: &Strike, content: &Content) {
        if self.field.hazards.is_empty() || strike.attack.damage() == 0.0 {
            return;
        }
        self.work.spend(self.field.obstacle_tests());
        for keg in &self.field.clone().hazards {
            if keg.kind == HazardKind::Keg && strike.covers(keg.at, keg.radius) {
                self.light_keg(keg.at, content);
            }
        }
    }

    fn light_keg(&mut self, at: DVec2, content: &Content) {
        let Some(arena) = self.arena_mut().filter(|it| !it.kegs_lit.contains(&at)) else { return };
        arena.kegs_lit.push(at);
        self.furnish_room(content);
        self.events.push(Event::KegLit);
        for team in TeamId::BOTH {
            let blast = &content.arena.hazards.keg.against[team];
            self.launch(Strike::on_the_spot(blast, against(team), at));
        }
    }
}

/// No hazard gives invincibility or stops at it, or a throw could never end in one.
fn against(team: TeamId) -> Origin {
    Origin::new(team.foe(), Source::Items, 1.0)
}
