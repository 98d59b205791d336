//! Everything that lasts between battles.

mod boxes;
mod chapter_relics;
mod collection;
mod dailies;
mod duel_lessons;
mod knack_hints;
mod ladder;
mod lessons;
mod outbreak;
mod outbreak_map;
mod stars;
mod tasks;

use std::collections::{BTreeMap, BTreeSet};

use rand::SeedableRng;
use serde::{Deserialize, Serialize};

pub use boxes::{Prize, Promise, Reveal};
pub use collection::{Collection, DeckChoice, DeckKind, PRESETS};
pub use dailies::{DAYS_KEPT, Dailies};
pub use knack_hints::KnackHint;
pub use lessons::{CROWD_AT_A_TRAP, Lesson};
pub use outbreak::{BadCode, Due, Outbreak, RunCode};
pub use outbreak_map::{Node, OutbreakMap};
pub use tasks::{TaskId, TaskView, Tasks};

use super::armoury::Armoury;
use super::battle::{Mage, Stream};
use super::content::bounds::is_default;
use super::content::{Boxes, Content, Deed, Feature, Id};
use super::time::{Day, UnixTime};

/// A field with a default is one that a save can do without, should it be missing or unreadable.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Profile {
    /// Out of date while a campaign stage is being fought: the battle has the live one.
    pub armoury: Armoury,
    pub diamonds: u32,
    #[serde(default)]
    pub fort_hp: f64,
    /// The mage of this chapter's run, as he will enter the next new stage.
    #[serde(default)]
    pub mage: Mage,
    /// From stage 1 on.
    pub cleared: Vec<Cleared>,
    #[serde(default)]
    pub collection: Collection,
    /// The chosen sword. Nothing means the best one unlocked.
    pub sword: Option<Id>,
    #[serde(default)]
    pub boxes: Boxes<u32>,
    /// An opened box's prize, which is granted already and only waits to be seen.
    pub reveal: Option<Reveal>,
    /// The same, for many that were opened at once.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub haul: Vec<Prize>,
    #[serde(default)]
    pub deeds: BTreeMap<Deed, u32>,
    #[serde(default)]
    pub tasks: Tasks,
    #[serde(default)]
    pub mixes: BTreeSet<Id>,
    #[serde(default)]
    pub bestiary: BTreeSet<Id>,
    #[serde(default)]
    pub lessons: BTreeSet<Lesson>,
    /// Those that the player has moved beside the best gun.
    #[serde(default)]
    pub knacks: BTreeSet<Id>,
    #[serde(default)]
    pub records: Records,
    #[serde(default, skip_serializing_if = "is_default")]
    pub dailies: Dailies,
    #[serde(default)]
    pub trophies: BTreeSet<Id>,
    /// Of the story, those that have been shown.
    #[serde(default)]
    pub scenes: BTreeSet<Id>,
    /// By chapter, how many of its star chests have been opened.
    #[serde(default)]
    pub chests: BTreeMap<Id, usize>,
    /// The rivals that have been beaten.
    #[serde(default)]
    pub beaten: BTreeSet<Id>,
    /// By chapter, in the order of taking.
    #[serde(default)]
    pub relics: BTreeMap<Id, Vec<Id>>,
    /// Those ever held, and the evolutions ever made.
    #[serde(default)]
    pub relics_found: BTreeSet<Id>,
    /// The run that is under way, or whose summary waits.
    pub outbreak: Option<Outbreak>,
    pub last_seen: Option<UnixTime>,
    /// What time away has paid since the player was last shown.
    pub away: Option<Away>,
    #[serde(default = "any_luck")]
    pub luck: Stream,
}

fn any_luck() -> Stream {
    Stream::seed_from_u64(0)
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Cleared {
    pub stars: u8,
    /// As he first entered the stage, and as he enters it again.
    #[serde(default)]
    pub mage: Mage,
    /// It has been won on Hard.
    #[serde(default)]
    pub medal: bool,
}

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    pub arena_waves: u32,
    /// Of the fastest win.
    pub arena_ticks: Option<u32>,
    /// The highest that has been won, once any has.
    pub arena_top_tier: u8,
    pub endless: u32,
    pub daily: u32,
    pub daily_on: Day,
    /// How many of them have been won.
    pub outbreak_tiers: u8,
    /// In all the battles that have ended.
    pub seconds_fought: u32,
}

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub struct Away {
    pub seconds: f64,
    pub coins: f64,
}

impl Profile {
    pub fn new(seed: u64, content: &Content) -> Self {
        Self {
            armoury: Armoury::new(content),
            diamonds: 0,
            fort_hp: content.campaign.fort_hp,
            mage: Mage::default(),
            cleared: Vec::new(),
            collection: Collection::new(content),
            sword: None,
            boxes: Boxes::default(),
            reveal: None,
            haul: Vec::new(),
            deeds: BTreeMap::new(),
            tasks: Tasks::default(),
            mixes: BTreeSet::new(),
            bestiary: BTreeSet::new(),
            lessons: BTreeSet::new(),
            knacks: BTreeSet::new(),
            records: Records::default(),
            dailies: Dailies::default(),
            trophies: BTreeSet::new(),
            scenes: BTreeSet::new(),
            chests: BTreeMap::new(),
            beaten: BTreeSet::new(),
            relics: BTreeMap::new(),
            relics_found: BTreeSet::new(),
            outbreak: None,
            last_seen: None,
            away: None,
            luck: Stream::seed_from_u64(seed),
        }
    }

    /// Makes a loaded profile ready to go on under this content. What it knows of retired cards,
    /// mixes, enemies and tasks stays, unused, in case they return.
    pub fn fit_to(&mut self, content: &Content) {
        self.armoury.take_stock(content);
        self.collection.replace_retired(content);
        self.outbreak.iter_mut().for_each(|run| run.fit_to(content));
        self.reveal.take_if(|reveal| !reveal.prize.exists_in(content));
        self.haul.retain(|prize| prize.exists_in(content));
    }

    pub fn mixes_found(&self, content: &Content) -> u32 {
        content.mixes.ids().filter(|mix| self.mixes.contains(mix)).count() as u32
    }

    /// The first stage not yet won, which is one past the last once the campaign is over.
    pub fn reached(&self) -> u32 {
        self.cleared.len() as u32 + 1
    }

    pub fn next_stage(&self, content: &Content) -> u32 {
        self.reached().min(content.campaign.last_stage())
    }

    pub fn record_of(&self, stage: u32) -> Option<Cleared> {
        self.cleared.get((stage as usize).checked_sub(1)?).copied()
    }

    /// As he enters a stage.
    pub fn mage_for(&self, stage: u32) -> Mage {
        self.record_of(stage).map_or(self.mage, |cleared| cleared.mage)
    }

    /// The highest that is open.
    pub fn outbreak_tier(&self, content: &Content) -> u8 {
        self.records.outbreak_tiers.min(content.outbreak.as_ref().map_or(0, |def| def.top_tier()))
    }

    pub fn has(&self, feature: Feature, content: &Content) -> bool {
        content.campaign.is_open(feature, self.reached())
    }

    /// How many of the Arena's tiers have been won, from tier 0.
    pub fn arena_tiers_won(&self) -> u8 {
        let Records { arena_ticks, arena_top_tier, .. } = self.records;
        arena_top_tier.saturating_add((arena_ticks.is_some() || arena_top_tier > 0).into())
    }

    /// The highest that may be played.
    pub fn arena_tier(&self, content: &Content) -> u8 {
        self.arena_tiers_won().min(content.arena.top_tier())
    }

    pub fn owns_sword(&self, sword: Id, content: &Content) -> bool {
        content.arena.swords.get(sword).is_some_and(|sword| sword.from_stage <= self.reached())
    }

    pub fn sword_in_hand(&self, content: &Content) -> Id {
        let swords = content.arena.swords.ids().chain(self.sword);
        swords
            .filter(|id| self.owns_sword(*id, content))
            .last()
            .unwrap_or(content.arena.swords.cycled(0).0)
    }

    pub fn today(&self) -> Day {
        self.last_seen.unwrap_or_default().day()
    }

    pub fn daily_best(&self) -> u32 {
        if self.records.daily_on == self.today() { self.records.daily } else { 0 }
    }

    pub fn done(&self, deed: Deed) -> u32 {
        self.deeds.get(&deed).copied().unwrap_or(0)
    }

    pub fn count(&mut self, deed: Deed) {
        self.deeds.insert(deed, self.done(deed).saturating_add(1));
    }

    pub fn uncount(&mut self, deed: Deed) {
        self.deeds.insert(deed, self.done(deed).saturating_sub(1));
    }

    pub fn record(&mut self, deed: Deed, value: u32) {
        self.deeds.insert(deed, self.done(deed).max(value));
    }
}
