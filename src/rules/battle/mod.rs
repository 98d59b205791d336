//! One battle: a plain value that takes commands and steps one tick at a time.

mod abilities;
mod aim;
mod aura;
mod cards;
mod changed;
mod collide;
mod command;
mod damage;
mod dash;
mod delivery;
mod dice;
mod duel;
mod economy;
mod effects;
mod event;
mod geometry;
mod ground;
mod guns;
mod hash;
mod hazards;
mod hero;
mod hindrances;
mod items;
mod jostle;
mod knock;
mod limits;
mod loadout;
mod mage;
mod mimicry;
mod missiles;
mod modifiers;
mod movement;
mod occasions;
mod pile;
mod refit;
mod relics;
mod ruleset;
mod setup;
mod shove;
mod signs;
mod spawning;
mod spells;
mod stars;
mod status;
mod strike;
mod targeting;
mod team;
mod terrain;
mod touched;
mod unit;
mod waves;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use abilities::Windup;
pub use cards::Hand;
pub use command::Command;
pub use dice::{Dice, Stream, pick_weighted};
pub use duel::Period;
pub use event::{Announcement, CratePrize, Event, Events, MageUpgrade, Reach};
pub use ground::Ground;
pub use guns::Guns;
pub use hero::{Direction, Hero};
pub use hindrances::Frost;
pub use limits::{Limit, Work};
pub use loadout::Loadout;
pub use mage::{Mage, Pick};
pub use missiles::{Projectile, Zone};
pub use occasions::RelicClock;
pub use pile::{Card, Pile};
pub use refit::Unfit;
pub use relics::{Offers, Relics};
pub use ruleset::Ruleset;
pub use setup::{Opponent, Plan, Setup, Skill, Terms};
pub use spells::Caster;
pub use strike::{Origin, Strike};
pub use team::{Fort, Tally, Team};
pub use unit::{Rank, Spawn, Unit, UnitId};
pub use waves::{Arena, Arrival, Door, DoorPrize, Waves, Written};

use super::content::bounds::is_default;
use super::content::{Content, Ending, Feature, Field, Id, TeamId, Teams};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Battle {
    pub plan: Plan,
    #[serde(default)]
    pub terms: Terms,
    /// That of its setup, so that a fix to the rules leaves older battles as they were.
    pub rules_version: u32,
    pub tick: u32,
    pub outcome: Option<Outcome>,
    /// The player's furthest stage, which decides what can be used.
    pub reached: u32,
    pub teams: Teams<Team>,
    pub waves: Waves,
    #[serde(default)]
    pub ground: Ground,
    /// In order of id.
    pub units: Vec<Unit>,
    pub projectiles: Vec<Projectile>,
    pub zones: Vec<Zone>,
    /// Attacks that have been made and have not landed yet.
    pub strikes: Vec<Strike>,
    /// The player's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub relics: Relics,
    #[serde(default, skip_serializing_if = "is_default")]
    pub relic_clocks: BTreeMap<Id, RelicClock>,
    dice: Dice,
    units_made: u32,
    /// These two follow from the plan and the content. A loaded battle gets them in `fit_to`.
    #[serde(skip)]
    pub field: Arc<Field>,
    #[serde(skip)]
    pub ruleset: Arc<Ruleset>,
    /// What has happened since whoever runs the battle last emptied this.
    #[serde(skip)]
    pub events: Events,
    #[serde(skip)]
    pub work: Work,
    #[serde(skip)]
    scratch: Scratch,
}

/// For the player's team.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Won,
    Lost,
    /// Only of a duel.
    Draw,
}

/// Buffers kept between ticks, so that a steady tick allocates nothing. Never part of the state.
#[derive(Debug, Clone, Default)]
struct Scratch {
    /// Where each team's units are in `units`, from the units' turns to the end of the tick.
    members: Teams<Vec<usize>>,
    victims: Vec<usize>,
    /// The damage that is flying at each unit, once a gun has asked in this tick.
    incoming: Vec<f64>,
    magnets: Vec<hindrances::Magnet>,
    status_lists: Vec<Vec<status::Active>>,
    touched_lists: touched::Spares,
    signatures_this_tick: u32,
    /// A bit for each relic that has shown itself lately.
    relics_shown: u64,
}

impl Scratch {
    /// Keeps a departing unit's lists for the next to arrive.
    fn recycle(&mut self, unit: &mut Unit) {
        unit.statuses.clear();
        self.status_lists.push(std::mem::take(&mut unit.statuses));
        if let Some(shove) = &mut unit.shove {
            self.touched_lists.take_back(&mut shove.touched);
        }
    }
}

impl Battle {
    /// Raise this with any change to the rules' code that can alter a battle, and keep the old way
    /// for battles of a lower version. Raise it too when the state gains a field, which changes
    /// every hash.
    pub const RULES_VERSION: u32 = 2;

    pub fn knows_version(version: u32) -> bool {
        (1..=Self::RULES_VERSION).contains(&version)
    }

    /// One tick. Nothing moves once the battle has ended, or while it waits for an element.
    pub fn step(&mut self, content: &Content) {
        if self.outcome.is_some() || self.awaits_pick() {
            return;
        }
        self.tick = self.tick.saturating_add(1);
        self.scratch.signatures_this_tick = 0;
        self.let_relics_show_again();
        self.work.begin_tick();
        let asleep = self.keeps_asleep(content);

        self.send_waves(content);
        self.step_terrain();
        self.run_timed_modifiers(content);
        for team in TeamId::BOTH {
            self.run_economy(team, content);
            self.gain_mana(team, content);
        }
        self.jostle(content);
        for team in TeamId::BOTH {
            self.step_guns(team, content);
            self.step_mage(team, content);
        }
        self.collide();
        self.pick_up_lives();
        self.step_statuses(content);
        self.step_units(content);
        self.step_hazards(content);
        self.step_projectiles(content);
        self.step_zones(content);
        self.land_strikes(content);
        self.bury_the_dead(content);
        self.events.note_overflow(&mut self.work);
        self.outcome = self.ruleset.def.ends.iter().find_map(|ending| self.judge(*ending, content));
        if self.outcome == Some(Outcome::Won) {
            self.score_sound_slot();
        }
        self.announce_duel(asleep, content);
    }

    fn judge(&self, ending: Ending, content: &Content) -> Option<Outcome> {
        if ending == Ending::Towers {
            return self.judge_duel(content);
        }
        let has_lost = |team: TeamId| match ending {
            Ending::FortFalls => self.teams[team].fort.is_some_and(|fort| fort.hp <= 0.0),
            Ending::HeroFalls => self.teams[team].hero.is_some() && self.hero_unit(team).is_none(),
            Ending::WavesBeaten => team == TeamId::Enemy && self.waves_are_beaten(content),
            Ending::Towers => false,
        };
        if has_lost(TeamId::Player) {
            Some(Outcome::Lost)
        } else {
            has_lost(TeamId::Enemy).then_some(Outcome::Won)
        }
    }

    pub fn has(&self, feature: Feature, content: &Content) -> bool {
        content.campaign.is_open(feature, self.reached)
    }

    pub fn player(&self) -> &Team {
        &self.teams.player
    }
}
