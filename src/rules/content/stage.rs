//! One stage of the campaign: its written waves, its ground and its twist.

use std::sync::Arc;

use glam::DVec2;
use serde::Deserialize;

use super::bounds::{amount, few, filled, list, one, positive};
use super::{Attack, Content, Field, Id, Modifier, Region, TerrainDef};

pub const MOST_WAVES: usize = 12;
/// Of enemies, in a stage's written waves.
pub const MOST_WRITTEN: usize = 1000;
/// Of a stage's patches, of its traps, and of its allies.
pub const MOST_PLACED: usize = 16;

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StageDef {
    /// It is called by the message `stage_name-<name>`.
    #[serde(default)]
    pub name: Option<Id>,
    /// Multiplies the enemies' health. At 1, an ordinary enemy lasts the expected guns as long as
    /// there is between two enemies of a stage without written waves.
    #[serde(deserialize_with = "positive")]
    pub load: f64,
    /// Multiplies their health again on Hard.
    #[serde(default = "usual_hard", deserialize_with = "positive")]
    pub hard: f64,
    /// After written waves it comes last, and alone.
    #[serde(default)]
    pub boss: Option<Id>,
    /// With none, packs are drawn from the chapter's `mix`.
    #[serde(default, deserialize_with = "list")]
    pub waves: Vec<WaveDef>,
    /// An entry of `terrain.ron`, which lies on each of the `patches`.
    #[serde(default)]
    pub terrain: Option<Id>,
    #[serde(default, deserialize_with = "list")]
    pub patches: Vec<Region>,
    /// Where the terrain's `pit` lies.
    #[serde(default, deserialize_with = "list")]
    pub pits: Vec<Region>,
    /// An entry of `twists.ron`. Its trap, ally or nest stands at each of the `places`.
    #[serde(default)]
    pub twist: Option<Id>,
    #[serde(default, deserialize_with = "list")]
    pub places: Vec<DVec2>,
    /// Only the Outbreak's tiers add these two.
    #[serde(skip)]
    pub obstacles: Option<Obstacles>,
    #[serde(skip)]
    pub second_boss: Option<Id>,
}

/// A second terrain, which blocks.
#[derive(Debug, Clone)]
pub struct Obstacles {
    pub terrain: Id,
    pub patches: Vec<Region>,
}

fn usual_hard() -> f64 {
    1.5
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WaveDef {
    /// Seconds until the next wave.
    #[serde(deserialize_with = "positive")]
    pub lasts: f64,
    #[serde(deserialize_with = "filled")]
    pub groups: Vec<Group>,
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Group {
    pub kind: Id,
    #[serde(default = "one", deserialize_with = "few")]
    pub count: u32,
    #[serde(default)]
    pub formation: Formation,
    /// Across the field, in u. By default, the middle.
    #[serde(default)]
    pub lane: Option<f64>,
    /// Seconds into its wave.
    #[serde(default, deserialize_with = "amount")]
    pub after: f64,
    #[serde(default)]
    pub elite: bool,
}

#[derive(Debug, Clone, Copy, Default, Deserialize)]
pub enum Formation {
    /// One behind another.
    #[default]
    File,
    /// Abreast.
    Wall,
    /// An arrowhead.
    Wedge,
    /// Two files, along the outermost lanes.
    Pincer,
    /// A screen ahead of one of this kind.
    Escort(Id),
    /// As close together as they can be.
    Cloud,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TwistDef {
    /// What earns the third star.
    pub goal: StarGoal,
    #[serde(default, deserialize_with = "list")]
    pub modifiers: Vec<Modifier>,
    #[serde(default)]
    pub trap: Option<Trap>,
    /// A unit of the player's team.
    #[serde(default)]
    pub ally: Option<Id>,
    /// A structure that sends the waves of the lanes nearest to it, until it falls.
    #[serde(default)]
    pub nest: Option<Id>,
    /// So many slots fire at half rate, and change with each wave.
    #[serde(default)]
    pub cracks: u8,
    /// A card is dealt in place of each point of mana, and costs nothing.
    #[serde(default)]
    pub deals_cards: bool,
    /// The traits that it brings, for the briefing to name.
    #[serde(default, deserialize_with = "list")]
    pub traits: Vec<Id>,
}

/// It lies on the field until a finger sets it off.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trap {
    /// Its drawing.
    pub prop: Id,
    /// Its power is the damage a second expected of the guns.
    pub attack: Arc<Attack>,
}

/// On the points that `Score` modifiers give.
#[derive(Debug, Clone, Copy, Deserialize)]
pub enum StarGoal {
    AtLeast(u32),
    AtMost(u32),
}

impl StarGoal {
    pub fn is_met_by(self, score: u32) -> bool {
        match self {
            Self::AtLeast(least) => score >= least,
            Self::AtMost(most) => score <= most,
        }
    }
}

impl Group {
    pub fn lone(kind: Id) -> Self {
        Self { kind, count: 1, formation: Formation::File, lane: None, after: 0.0, elite: false }
    }

    /// Each kind, and how many of it.
    pub fn members(self) -> impl Iterator<Item = (Id, u32)> + Clone {
        let escorted = if let Formation::Escort(kind) = self.formation { Some(kind) } else { None };
        [(self.kind, self.count)].into_iter().chain(escorted.map(|kind| (kind, 1)))
    }
}

impl StageDef {
    pub fn is_written(&self) -> bool {
        !self.waves.is_empty()
    }

    /// Of each group of its waves.
    pub fn members(&self) -> impl Iterator<Item = (Id, u32)> + Clone {
        self.waves.iter().flat_map(|wave| &wave.groups).flat_map(|group| group.members())
    }

    pub fn bosses(&self) -> impl Iterator<Item = Id> + use<> {
        self.boss.into_iter().chain(self.second_boss)
    }

    pub fn terrain_def<'a>(&self, content: &'a Content) -> Option<&'a TerrainDef> {
        content.terrain.get(self.terrain?)
    }

    pub fn twist_def<'a>(&self, content: &'a Content) -> Option<&'a TwistDef> {
        content.twists.get(self.twist?)
    }

    /// `bare` with this stage's blocks on it.
    pub fn field(&self, bare: &Arc<Field>, content: &Content) -> Arc<Field> {
        match (self.terrain_def(content), &self.obstacles) {
            (Some(terrain), _) if terrain.blocks => bare.with_blocks(&self.patches).into(),
            (_, Some(obstacles)) => bare.with_blocks(&obstacles.patches).into(),
            _ => bare.clone(),
        }
    }
}
