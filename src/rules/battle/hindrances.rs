//! What enemies do to the guns themselves: freezing a slot, and drawing their shots.

use glam::DVec2;

use super::{Battle, Guns, Origin};
use crate::rules::content::{Content, TeamId};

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
