//! What brings the enemy team its units, how strong they are, and what defeating them pays.

mod doors;
mod endless;
mod entering;
mod formation;
mod packs;
mod rooms;
mod scaling;
mod stage;
mod written;

use glam::DVec2;
use serde::{Deserialize, Serialize};

pub use doors::{Door, DoorPrize};
pub use packs::{Arrival, Packs};
pub use rooms::Arena;
pub use written::Written;

use super::Battle;
use super::occasions::Occasion;
use crate::rules::content::{Content, TeamId, UnitDef, WaveSource, When};

/// The state of a ruleset's source of waves.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Waves {
    Nothing,
    Stage(Packs),
    Written(Written),
    Endless(Packs),
    Rooms(Arena),
}

impl Battle {
    pub(super) fn first_waves(&mut self, content: &Content) -> Waves {
        let stage = &self.ruleset.stage;
        let quota = content.economy.stage_enemies.at(stage.number).ceil() as u32;
        match self.ruleset.def.waves {
            WaveSource::Nothing => Waves::Nothing,
            WaveSource::Stage if stage.def.is_written() => {
                Waves::Written(self.write_out_waves(content))
            }
            WaveSource::Stage => Waves::Stage(Packs::new(Some(quota))),
            WaveSource::Endless => Waves::Endless(Packs::new(None)),
            WaveSource::Rooms => Waves::Rooms(Arena::default()),
        }
    }

    pub(super) fn send_waves(&mut self, content: &Content) {
        self.announce_stall();
        match self.waves {
            Waves::Nothing => {}
            Waves::Stage(_) => self.send_stage_waves(content),
            Waves::Written(_) => self.send_written_waves(content),
            Waves::Endless(_) => self.send_endless_waves(content),
            Waves::Rooms(_) => self.send_room_waves(content),
        }
    }

    fn greet_wave(&mut self, content: &Content) {
        self.show_lending_relics();
        self.happen(When::Wave, TeamId::Player, Occasion::default(), content);
    }

    /// Pays the player for one that the waves brought, and gives back the coins that it paid.
    pub(super) fn pay_for_kill(
        &mut self,
        def: Option<&UnitDef>,
        at: DVec2,
        content: &Content,
    ) -> f64 {
        match (&self.waves, def) {
            (Waves::Stage(_) | Waves::Written(_) | Waves::Endless(_), _) => {
                return self.pay_coins_and_xp(content);
            }
            (Waves::Rooms(_), Some(def)) => self.pay_xp_and_lives(def, at, content),
            (Waves::Rooms(_) | Waves::Nothing, _) => {}
        }
        0.0
    }

    pub(super) fn waves_are_beaten(&self, content: &Content) -> bool {
        // The last enemy's death may still have something to drop.
        let settled = || {
            self.strikes.iter().all(|strike| strike.origin.team != TeamId::Enemy || strike.wait > 0)
        };
        match &self.waves {
            Waves::Nothing | Waves::Endless(_) => false,
            Waves::Stage(_) | Waves::Written(_) => {
                self.enemies_left() == Some(0) && self.boss(content).is_none() && settled()
            }
            Waves::Rooms(arena) => arena.finished,
        }
    }

    /// The enemies still to defeat, where there is a set number.
    pub fn enemies_left(&self) -> Option<u32> {
        let quota = match &self.waves {
            Waves::Written(written) => written.quota,
            _ => self.packs()?.quota?,
        };
        Some(quota.saturating_sub(self.player().tally.kills))
    }

    pub fn written(&self) -> Option<&Written> {
        if let Waves::Written(written) = &self.waves { Some(written) } else { None }
    }

    /// Whether it has a set number of enemies, and so a briefing.
    pub fn is_stage(&self) -> bool {
        matches!(self.waves, Waves::Stage(_) | Waves::Written(_))
    }

    /// Whether kills pay coins and XP, as they do in a stage and in Endless.
    pub fn is_siege(&self) -> bool {
        matches!(self.waves, Waves::Stage(_) | Waves::Written(_) | Waves::Endless(_))
    }

    pub fn packs(&self) -> Option<&Packs> {
        if let Waves::Stage(packs) | Waves::Endless(packs) = &self.waves {
            Some(packs)
        } else {
            None
        }
    }

    pub fn packs_mut(&mut self) -> Option<&mut Packs> {
        if let Waves::Stage(packs) | Waves::Endless(packs) = &mut self.waves {
            Some(packs)
        } else {
            None
        }
    }

    pub fn arena(&self) -> Option<&Arena> {
        if let Waves::Rooms(arena) = &self.waves { Some(arena) } else { None }
    }

    pub(super) fn arena_mut(&mut self) -> Option<&mut Arena> {
        if let Waves::Rooms(arena) = &mut self.waves { Some(arena) } else { None }
    }
}
