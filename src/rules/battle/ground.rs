//! What a stage lays on the field: its terrain, and the traps, allies and nests of its twist.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::{Battle, Event, Origin, Rank, Spawn, Strike, UnitId};
use crate::rules::content::{Content, Source, TeamId};

/// Wide enough for a 48 dp touch target on the smallest field.
const TRAP_REACH: f64 = 1.2;
/// The cards that a twist which deals them starts with.
const FIRST_DEALT: u32 = 2;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Ground {
    /// For each of the stage's patches, the ticks for which it does nothing.
    pub quelled: Vec<u32>,
    pub traps: Vec<DVec2>,
    /// By the stage's places.
    #[serde(default)]
    pub nests: Vec<UnitId>,
    /// The stage whose terrain an Endless run has taken on.
    #[serde(default)]
    pub land: Option<u32>,
}

impl Battle {
    pub(super) fn lay_out_stage(&mut self, content: &Content) {
        let stage = self.ruleset.stage.def.clone();
        self.lay_out_terrain();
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
        if let Some(kind) = twist.nest {
            // As offspring, they are no part of the number to defeat.
            let (rank, origin) = (Rank::Offspring { of: UnitId(0) }, self.plague(1.0, content));
            for &at in &stage.places {
                let nest = self.spawn(Spawn { kind, at, rank, origin }, content).map(|it| it.id);
                self.ground.nests.extend(nest);
            }
        }
        if let Some(hand) = self.teams.player.hand.as_mut().filter(|_| twist.deals_cards) {
            (hand.is_dealt, hand.mana) = (true, FIRST_DEALT);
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
