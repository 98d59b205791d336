//! What is done to the guns themselves: frozen and cracked slots, and shots that are drawn aside.

use glam::DVec2;
use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize};

use super::{Battle, Event, Guns, Origin};
use crate::rules::armoury::{COLUMNS, Slot};
use crate::rules::content::{Content, GridLine, Hardship, TeamId};
use crate::rules::time::{count_down, ticks};

/// Of its usual rate of fire.
const PACE_WHEN_CRACKED: f64 = 0.5;

/// Ice that comes to a slot, and goes, by the clock.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub struct Frost {
    /// Ticks in which the slot is only marked.
    pub warning: u32,
    pub lasts: u32,
}

impl Guns {
    pub fn is_frozen(&self, slot: Slot) -> bool {
        let frost = self.frost[slot.index()];
        self.frozen_by[slot.index()].is_some() || (frost.warning == 0 && frost.lasts > 0)
    }

    /// The share of its rate of fire that a gun has there.
    pub fn pace_at(&self, slot: Slot) -> f64 {
        match () {
            () if self.is_frozen(slot) => 0.0,
            () if self.cracked[slot.index()] => PACE_WHEN_CRACKED,
            () => 1.0,
        }
    }
}

/// A unit that draws shots, and how far.
#[derive(Debug, Clone, Copy)]
pub(super) struct Magnet {
    index: usize,
    reach: f64,
}

impl Battle {
    pub(super) fn freeze_slot(&mut self, by: Origin) {
        let Some(Guns { armoury, frozen_by, .. }) = &mut self.teams[by.team.foe()].guns else {
            return;
        };
        let free = armoury.grid.guns().filter(|(slot, _)| frozen_by[slot.index()].is_none());
        if let Some((slot, _)) = free.rev().max_by_key(|(_, gun)| gun.level)
            && !frozen_by.contains(&by.unit)
        {
            frozen_by[slot.index()] = by.unit;
        }
    }

    pub(super) fn thaw(&self, guns: &mut Guns) {
        for by in &mut guns.frozen_by {
            by.take_if(|id| self.unit(*id).is_none());
        }
        for frost in &mut guns.frost {
            if !count_down(&mut frost.warning) {
                count_down(&mut frost.lasts);
            }
        }
    }

    pub(super) fn freeze_line(&mut self, team: TeamId, line: GridLine, warning: f64, seconds: f64) {
        let Some(guns) = &mut self.teams[team].guns else { return };
        let number = |slot: Slot| match line {
            GridLine::Row => slot.index() / COLUMNS,
            GridLine::Column => slot.index() % COLUMNS,
        };
        let Some((best, _)) = guns.armoury.grid.best() else { return };
        for slot in Slot::all().filter(|slot| number(*slot) == number(best)) {
            guns.frost[slot.index()] = Frost { warning: ticks(warning), lasts: ticks(seconds) };
        }
    }

    /// As a wave ends, in a cracked wall: a point if the best gun is on a sound slot.
    pub(super) fn score_sound_slot(&mut self) {
        let team = &mut self.teams.player;
        let Some(guns) = team.guns.as_ref().filter(|it| it.cracked.contains(&true)) else { return };
        if guns.armoury.grid.best().is_some_and(|(slot, _)| !guns.cracked[slot.index()]) {
            team.tally.score = team.tally.score.saturating_add(1);
        }
    }

    /// As a wave begins.
    pub(super) fn crack_wall(&mut self, content: &Content) {
        self.score_sound_slot();
        let cracks = self.ruleset.stage.def.twist_def(content).map_or(0, |twist| twist.cracks);
        let cracks = cracks.saturating_add(self.ruleset.has(Hardship::CrackedSlot).into());
        let wave = self.written().map_or(0, |it| it.begun);
        let Some(guns) = self.teams.player.guns.as_mut().filter(|_| cracks > 0) else { return };
        let best = guns.armoury.grid.best().map(|(slot, _)| slot);
        // Left to chance, the cracks would seldom find the one gun that matters.
        let mut certain = best.filter(|_| wave.is_multiple_of(2));
        guns.cracked = Default::default();
        for _ in 0..cracks {
            let sound = Slot::all().filter(|it| !guns.cracked[it.index()] && Some(*it) != best);
            if let Some(slot) =
                certain.take().or_else(|| sound.choose_stable(&mut self.dice.combat))
            {
                guns.cracked[slot.index()] = true;
            }
        }
        self.events.push(Event::Cracked);
    }

    pub(super) fn find_magnets(&mut self, team: TeamId, content: &Content) {
        self.work.spend(self.units.len());
        let magnets = self.units.iter().enumerate().filter_map(|(index, unit)| {
            let reach = unit.def(content)?.draws_shots;
            (reach > 0.0 && unit.is_foe_of(team) && unit.can_be_touched())
                .then_some(Magnet { index, reach })
        });
        self.scratch.magnets.clear();
        self.scratch.magnets.extend(magnets);
    }

    /// The unit that a shot at `mark` goes to.
    pub(super) fn drawn_from(&mut self, muzzle: DVec2, mark: usize) -> usize {
        self.work.spend(4 * self.scratch.magnets.len());
        let way = self.units[mark].at - muzzle;
        let passes_near = |magnet: &&Magnet| {
            let offset = self.units[magnet.index].at - muzzle;
            let along =
                (offset.dot(way) / way.length_squared().max(f64::MIN_POSITIVE)).clamp(0.0, 1.0);
            offset.distance(way * along) <= magnet.reach
        };
        let is_magnet = self.scratch.magnets.iter().any(|magnet| magnet.index == mark);
        self.scratch
            .magnets
            .iter()
            .find(passes_near)
            .filter(|_| !is_magnet)
            .map_or(mark, |magnet| magnet.index)
    }
}
