//! One battle: a plain value that takes commands and steps one tick at a time.

mod abilities;
mod arena;
mod cards;
mod command;
mod damage;
mod delivery;
mod dice;
mod effects;
mod event;
mod guns;
mod items;
mod mage;
mod missiles;
mod movement;
mod setup;
mod siege;
mod spells;
mod status;
mod strike;
mod targeting;
mod unit;

use serde::{Deserialize, Serialize};

pub use abilities::Windup;
pub use arena::{Arena, Direction};
pub use cards::{Card, Hand, may_play_at};
pub use command::Command;
pub use damage::{BySource, Source, Tally};
pub use dice::{Dice, Stream, pick_weighted};
pub use event::{Announcement, CratePrize, Event, MageUpgrade, Reach};
pub use guns::{Battery, mount};
pub use mage::{Mage, Pick};
pub use missiles::{Projectile, Zone};
pub use setup::{Loadout, Plan, Setup};
pub use siege::{ALLIED_ZONE, FIELD, FORT_EDGE, Fort, MAGE_X, Waves};
pub use spells::Caster;
pub use strike::{Origin, Strike};
pub use unit::{Rank, Side, Spawn, Unit, UnitId};

use super::armoury::Armoury;
use super::content::{Content, Feature};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Battle {
    pub plan: Plan,
    pub tick: u32,
    pub outcome: Option<Outcome>,
    /// The player's furthest stage, which decides what can be used.
    pub reached: u32,
    pub scene: Scene,
    pub fort: Fort,
    pub armoury: Armoury,
    pub battery: Battery,
    pub mage: Mage,
    pub caster: Caster,
    pub hand: Hand,
    /// In order of id.
    pub units: Vec<Unit>,
    pub projectiles: Vec<Projectile>,
    pub zones: Vec<Zone>,
    /// Attacks that have been made and have not landed yet.
    pub strikes: Vec<Strike>,
    pub tally: Tally,
    dice: Dice,
    units_made: u32,
    /// What has happened since whoever runs the battle last emptied this.
    #[serde(skip)]
    pub events: Vec<Event>,
    #[serde(skip)]
    scratch: Scratch,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Won,
    Lost,
}

/// What brings the enemies.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Scene {
    Siege(Waves),
    Arena(Arena),
    /// Nothing: the practice range.
    Range,
}

/// Buffers kept between ticks, so that a steady tick allocates nothing. Never part of the state.
#[derive(Debug, Clone, Default)]
struct Scratch {
    /// Where the player's units are in `units`, since every enemy looks for them.
    allies: Vec<usize>,
    victims: Vec<usize>,
    status_lists: Vec<Vec<status::Active>>,
    signatures_this_tick: u32,
}

impl Scratch {
    /// Keeps a departing unit's status list for the next to arrive.
    fn recycle(&mut self, unit: &mut Unit) {
        unit.statuses.clear();
        self.status_lists.push(std::mem::take(&mut unit.statuses));
    }
}

impl Battle {
    /// Raise this with any change to the rules' code that can alter a battle. Older replays then keep their recorded
    /// result, and say that they cannot be verified.
    pub const RULES_VERSION: u32 = 1;

    /// One tick. Nothing moves once the battle has ended, or while it waits for an element.
    pub fn step(&mut self, content: &Content) {
        if self.outcome.is_some() || self.awaits_pick() {
            return;
        }
        self.tick = self.tick.saturating_add(1);
        self.scratch.signatures_this_tick = 0;
        match self.scene {
            Scene::Siege(_) => self.step_siege(content),
            Scene::Arena(_) => self.step_arena(content),
            Scene::Range => {}
        }
        self.step_statuses(content);
        self.step_units(content);
        self.step_projectiles(content);
        self.step_zones(content);
        self.land_strikes(content);
        self.bury_the_dead(content);
        self.outcome = self.judge(content);
    }

    fn judge(&self, content: &Content) -> Option<Outcome> {
        match &self.scene {
            Scene::Siege(waves) => self.judge_siege(waves, content),
            Scene::Arena(arena) => self.judge_arena(arena),
            Scene::Range => None,
        }
    }

    pub fn has(&self, feature: Feature, content: &Content) -> bool {
        content.campaign.is_open(feature, self.reached)
    }

    pub fn waves(&self) -> Option<&Waves> {
        if let Scene::Siege(waves) = &self.scene { Some(waves) } else { None }
    }

    pub fn arena(&self) -> Option<&Arena> {
        if let Scene::Arena(arena) = &self.scene { Some(arena) } else { None }
    }

    /// A digest of the whole state, the same on every processor.
    pub fn hash(&self) -> String {
        let state = serde_json::to_vec(self).expect("a battle is plain data");
        format!("{:016x}", xxhash_rust::xxh3::xxh3_64(&state))
    }
}
