//! What a stage lays on the field: its patches of terrain, its traps and its allies.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::{Battle, Event, Origin, Rank, Spawn, Strike};
use crate::rules::content::{Content, Elements, Region, Source, TeamId};
use crate::rules::time::{count_down, ticks};

/// Wide enough for a 48 dp touch target on the smallest field.
const TRAP_REACH: f64 = 1.2;
/// The cards that a twist which deals them starts with.
const FIRST_DEALT: u32 = 2;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Ground {
    /// For each of the stage's patches, the ticks for which it does nothing.
    pub quelled: Vec<u32>,
    pub traps: Vec<DVec2>,
}

impl Ground {
    pub(super) fn recover(&mut self) {
        for ticks in &mut self.quelled {
            count_down(ticks);
        }
    }
}

impl Battle {
    pub(super) fn lay_out_stage(&mut self, content: &Content) {
        let stage = self.ruleset.stage.def.clone();
        self.ground.quelled = vec![0; stage.patches.len()];
        let Some(twist) = stage.twist_def(content) else { return };
        if twist.trap.is_some() {
            self.ground.traps.clone_from(&stage.places);
        }
        if let Some(kind) = twist.ally {
            for &at in &stage.places {
                let origin = Origin::new(TeamId::Player, Source::Items, 1.0);
                self.spawn(Spawn { kind, at, rank: Rank::Ordinary, origin }, content);
            }
        }
        if let Some(hand) = self.teams.player.hand.as_mut().filter(|_| twist.deals_cards) {
            (hand.is_dealt, hand.mana) = (true, FIRST_DEALT);
        }
    }

    /// Each with the ticks for which it is quelled.
    pub fn patches(&self) -> impl Iterator<Item = (Region, u32)> {
        self.ruleset.stage.def.patches.iter().copied().zip(self.ground.quelled.iter().copied())
    }

    pub(super) fn is_on_terrain(&self, point: DVec2) -> bool {
        self.patches().any(|(patch, quelled)| quelled == 0 && patch.contains(point))
    }

    /// A spell with these elements has touched this point.
    pub(super) fn quell(&mut self, at: DVec2, elements: Elements, content: &Content) {
        let stage = &self.ruleset.stage.def;
        let quell = stage.terrain_def(content).and_then(|terrain| terrain.quelled_by);
        let Some(quell) = quell.filter(|quell| elements.tier(quell.element) > 0) else { return };
        for (patch, left) in stage.patches.iter().zip(&mut self.ground.quelled) {
            if patch.contains(at) && std::mem::replace(left, ticks(quell.seconds)) == 0 {
                self.events.push(Event::Quelled { patch: *patch });
            }
        }
    }

    /// A trap whose blast would catch this many enemies.
    pub fn crowded_trap(&self, least: usize, content: &Content) -> Option<DVec2> {
        let radius = self.ruleset.stage.def.twist_def(content)?.trap.as_ref()?.attack.radius()?;
        let caught =
            |at: DVec2| self.enemies().filter(|enemy| enemy.at.distance(at) < radius).count();
        self.ground.traps.iter().copied().find(|at| caught(*at) >= least)
    }

    /// Sets off the trap under a finger, if there is one.
    pub(super) fn spring_trap(&mut self, team: TeamId, finger: DVec2, content: &Content) {
        let trap = self.ruleset.stage.def.twist_def(content).and_then(|twist| twist.trap.as_ref());
        let touched = self.ground.traps.iter().position(|at| at.distance(finger) <= TRAP_REACH);
        if let Some((trap, index)) = trap.zip(touched) {
            let at = self.ground.traps.remove(index);
            self.events.push(Event::TrapSprung);
            self.launch(Strike::on_the_spot(
                &trap.attack,
                self.at_par(team, Source::Items, content),
                at,
            ));
        }
    }
}
