//! The fort, the stages in their chapters, what each unlocks, and the Endless run.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use super::bounds::{amount, count, few, filled, growth, list, one, positive, share};
use super::{Id, StageDef, Status, Table};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CampaignDef {
    #[serde(deserialize_with = "positive")]
    pub fort_hp: f64,
    /// The share of its greatest health that the fort gains as a stage starts.
    #[serde(deserialize_with = "share")]
    pub fort_recovery: f64,
    /// The most damage, as a share of the fort's health, that still earns the stars.
    #[serde(deserialize_with = "share")]
    pub three_stars: f64,
    #[serde(deserialize_with = "share")]
    pub two_stars: f64,
    #[serde(deserialize_with = "positive")]
    pub stall_seconds: f64,
    pub stall_rage: Arc<Status>,
    /// Calling a wave early pays a point of mana for each this many seconds that it saves.
    #[serde(default = "one", deserialize_with = "positive")]
    pub call_seconds_per_mana: f64,
    /// How far from the player's edge the fight is kept: troops hunt no enemy beyond it, and no enemy
    /// stops to shoot there.
    #[serde(default)]
    pub front: Option<f64>,
    pub toughness: Toughness,
    pub events: EventsDef,
    /// The first stage on which each thing can be used.
    pub unlocks: BTreeMap<Feature, u32>,
    pub roster: Table<RosterEntry>,
    /// Read from the folder `chapters`, unless they are written here. An id names its scenery.
    #[serde(default)]
    pub chapters: Table<Chapter>,
    pub endless: EndlessDef,
}

/// The rules that all units share.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Toughness {
    #[serde(deserialize_with = "few")]
    pub most_offspring: u32,
    /// The share of a hit that always gets through armour.
    #[serde(deserialize_with = "share")]
    pub least_through_armour: f64,
    /// The share of a push, and of the time of a stun or freeze, that a boss takes.
    #[serde(deserialize_with = "share")]
    pub boss_yields: f64,
    #[serde(deserialize_with = "amount")]
    pub boss_resists_seconds: f64,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EventsDef {
    /// How far into a stage each roll for an event is made.
    #[serde(deserialize_with = "list")]
    pub rolls_at: Vec<f64>,
    pub mini_boss: EventChance,
    pub swarm: EventChance,
    pub boss: EventChance,
    #[serde(deserialize_with = "share")]
    pub certain_boss_at: f64,
    #[serde(deserialize_with = "positive")]
    pub elite_hp: f64,
    #[serde(deserialize_with = "positive")]
    pub elite_damage: f64,
    #[serde(deserialize_with = "growth")]
    pub elite_size: f64,
    /// An elite gets one of these, at random.
    #[serde(default, deserialize_with = "list")]
    pub elite_gains: Vec<Arc<Status>>,
    pub swarm_kind: Id,
    #[serde(deserialize_with = "few")]
    pub swarm_size: u32,
    #[serde(deserialize_with = "positive")]
    pub swarm_hp: f64,
    pub random_boss: Id,
    #[serde(deserialize_with = "positive")]
    pub random_boss_hp: f64,
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EventChance {
    #[serde(deserialize_with = "count")]
    pub from_stage: u32,
    #[serde(deserialize_with = "share")]
    pub chance: f64,
}

/// How a kind of enemy joins the waves.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RosterEntry {
    #[serde(deserialize_with = "count")]
    pub debut: u32,
    #[serde(deserialize_with = "few")]
    pub largest_pack: u32,
    /// The pause after one, against the pause after a plain walker.
    #[serde(deserialize_with = "positive")]
    pub threat: f64,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    /// How often each kind comes.
    pub mix: Table<u16>,
    #[serde(deserialize_with = "filled")]
    pub stages: Vec<Arc<StageDef>>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EndlessDef {
    /// The time in which the guns are expected to grow by one stage's worth.
    #[serde(deserialize_with = "positive")]
    pub seconds_per_stage: f64,
    /// The time in which the enemies and events of one more stage join.
    #[serde(deserialize_with = "positive")]
    pub seconds_per_debut: f64,
    #[serde(deserialize_with = "positive")]
    pub load: f64,
    #[serde(deserialize_with = "growth")]
    pub load_growth_per_minute: f64,
    #[serde(deserialize_with = "positive")]
    pub event_every: f64,
    #[serde(deserialize_with = "positive")]
    pub boss_every: f64,
    /// The time after which it moves on to the next chapter's terrain. At zero it has a bare field.
    #[serde(default, deserialize_with = "amount")]
    pub seconds_per_land: f64,
    #[serde(deserialize_with = "filled")]
    pub bosses: Vec<Id>,
    pub mix: Table<u16>,
}

#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    EnumIter,
    IntoStaticStr,
)]
#[strum(serialize_all = "snake_case")]
pub enum Feature {
    /// The Ray, and the XP that feeds it.
    Ray,
    Cards,
    Upgrades,
    Barrier,
    Arena,
    Turret,
    Items,
    Tasks,
    Boosts,
    Endless,
    Super,
    Duel,
    Relics,
    Outbreak,
}

/// A stage with its surroundings.
#[derive(Debug, Clone, Default)]
pub struct Stage {
    pub number: u32,
    /// Its place in the chapter, from 1.
    pub place: u32,
    pub chapter_id: Id,
    /// The stages in its chapter.
    pub chapter_length: u32,
    pub def: Arc<StageDef>,
}

impl Stage {
    pub fn is_last_of_chapter(&self) -> bool {
        self.place == self.chapter_length
    }
}

impl CampaignDef {
    pub fn stages(&self) -> impl Iterator<Item = Stage> {
        let placed = self
            .chapters
            .iter()
            .flat_map(|(id, chapter)| (1..).zip(&chapter.stages).map(move |it| (id, chapter, it)));
        (1..).zip(placed).map(|(number, (chapter_id, chapter, (place, def)))| Stage {
            number,
            place,
            chapter_id,
            chapter_length: chapter.stages.len() as u32,
            def: def.clone(),
        })
    }

    /// A number past either end gives the stage at that end.
    pub fn stage(&self, number: u32) -> Stage {
        self.stages()
            .take(number.max(1) as usize)
            .last()
            .expect("loading refuses a campaign without stages")
    }

    /// How often each kind comes in a stage.
    pub fn mix_of(&self, stage: &Stage) -> &Table<u16> {
        &self.chapters.get(stage.chapter_id).unwrap_or(self.chapters.cycled(0).1).mix
    }

    pub fn last_stage(&self) -> u32 {
        self.chapters.values().map(|chapter| chapter.stages.len() as u32).sum()
    }

    pub fn unlock_stage(&self, feature: Feature) -> u32 {
        self.unlocks.get(&feature).copied().unwrap_or(1)
    }

    pub fn is_open(&self, feature: Feature, reached: u32) -> bool {
        reached >= self.unlock_stage(feature)
    }
}
