//! A stage's patches at work: coming and going, spreading, and being quelled.

use glam::DVec2;

use super::{Battle, Strike};
use crate::rules::content::{Content, Delivery, Elements, Region, Source, TeamId};
use crate::rules::time::{count_down, ticks};

/// The share of a spreading patch that is bare as the stage starts.
const BARE_AT_FIRST: f64 = 0.6;

impl Battle {
    /// Each with the ticks until the whole of it is in force.
    pub fn patches(&self) -> impl Iterator<Item = (Region, u32)> {
        self.ruleset.stage.def.patches.iter().copied().zip(self.ground.quelled.iter().copied())
    }

    pub fn live_patches(&self) -> impl Iterator<Item = Region> {
        self.patches().filter_map(|(patch, quelled)| self.ruleset.terrain.live_part(patch, quelled))
    }

    pub(super) fn is_on_terrain(&self, point: DVec2) -> bool {
        self.live_patches().any(|patch| patch.contains(point))
    }

    pub(super) fn lay_out_terrain(&mut self) {
        let (terrain, patches) = (&self.ruleset.terrain, &self.ruleset.stage.def.patches);
        let wait = |(index, patch): (usize, &Region)| match self.ticks_of_calm(index) {
            Some(calm) => calm,
            None if terrain.spreads > 0.0 => {
                ticks(BARE_AT_FIRST * (patch.max.x - patch.min.x) / terrain.spreads)
            }
            None => 0,
        };
        self.ground.quelled = patches.iter().enumerate().map(wait).collect();
    }

    /// Until the weather next comes to a patch, and zero while it is there.
    fn ticks_of_calm(&self, index: usize) -> Option<u32> {
        let weather = self.ruleset.terrain.weather?;
        let (calm, count) = (ticks(weather.calm), self.ruleset.stage.def.patches.len() as u64);
        let period = u64::from(ticks(weather.calm + weather.lasts).max(1));
        let phase = (u64::from(self.tick) + period * index as u64 / count) % period;
        Some(calm.saturating_sub(phase as u32))
    }

    pub(super) fn step_terrain(&mut self) {
        for index in 0..self.ground.quelled.len() {
            let calm = self.ticks_of_calm(index).unwrap_or(0);
            let left = &mut self.ground.quelled[index];
            count_down(left);
            *left = calm.max(*left);
        }
    }

    /// A spell with these elements has touched this point.
    pub(super) fn quell_by_element(&mut self, at: DVec2, elements: Elements, content: &Content) {
        let element = self.ruleset.terrain.quelled_by.as_ref().and_then(|quell| quell.element);
        if element.is_some_and(|element| elements.tier(element) > 0) {
            self.quell(|patch| patch.contains(at).then_some(at), content);
        }
    }

    /// Some terrain answers any spell of the player's that covers it. `length` is a line's.
    pub(super) fn quell_by_spell(&mut self, strike: &Strike, length: f64, content: &Content) {
        let Strike { origin, from, at, heading, .. } = *strike;
        let is_spell = matches!(origin.source, Source::Mage | Source::Cards)
            && origin.unit.is_none()
            && !origin.is_signature;
        let quell = self.ruleset.terrain.quelled_by.as_ref();
        if !is_spell || quell.is_none_or(|quell| quell.element.is_some()) {
            return;
        }
        let covered = |patch: Region| {
            let (centre, reach) = match strike.attack.delivery {
                Delivery::Line { width, .. } => {
                    let along = (patch.centre() - from).dot(heading).clamp(0.0, length);
                    (from + heading * along, (width + strike.widened) / 2.0)
                }
                _ => (at, strike.attack.radius()?),
            };
            (centre.clamp(patch.min, patch.max).distance(centre) <= reach).then_some(patch.centre())
        };
        self.quell(covered, content);
    }

    /// `touched` gives the point at which the spell meets a patch, if it does.
    fn quell(&mut self, touched: impl Fn(Region) -> Option<DVec2>, content: &Content) {
        let ruleset = self.ruleset.clone();
        let (terrain, Some(quell)) = (&ruleset.terrain, &ruleset.terrain.quelled_by) else {
            return;
        };
        for (index, patch) in ruleset.stage.def.patches.iter().enumerate() {
            let left = &mut self.ground.quelled[index];
            let Some(at) = terrain.live_part(*patch, *left).and_then(&touched) else { continue };
            let behind =
                if terrain.spreads > 0.0 { (at.x - patch.min.x) / terrain.spreads } else { 0.0 };
            *left = ticks(behind + quell.seconds);
            if let Some(attack) = &quell.attack {
                let origin = self.at_par(TeamId::Player, Source::Items, content);
                self.launch(Strike::on_the_spot(attack, origin, at));
            }
        }
    }
}
