//! The Outbreak: the shape of its map, its prizes, its tiers, and the stage that a site stands for.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use super::bounds::{count, few, filled, list, positive, share};
use super::{Content, Id, Obstacles, Reward, Stage, StageDef};

/// Of a map's rows, and of the sites in one.
pub const MOST_ROWS: usize = 12;
pub const WIDEST_ROW: u8 = 3;
/// In u: what obstacles leave clear round a twist's places.
const CLEARING: f64 = 1.5;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OutbreakDef {
    /// A run begins with the grid that is expected at this stage, and keeps its pace from there.
    #[serde(deserialize_with = "count")]
    pub starts_as_stage: u32,
    /// The sites are the campaign's stages from this one on.
    #[serde(deserialize_with = "count")]
    pub sites_from_stage: u32,
    #[serde(deserialize_with = "filled")]
    pub rows: Vec<OutbreakRow>,
    /// How often a site without a boss has each prize. A boss always leaves a relic.
    #[serde(deserialize_with = "filled")]
    pub spoils: Vec<(Spoil, u16)>,
    /// The levels that a rest gives every card, and that a forge gives Power and Speed.
    #[serde(deserialize_with = "few")]
    pub rest_levels: u32,
    #[serde(deserialize_with = "few")]
    pub forge_levels: u32,
    /// That of a card won on the way.
    #[serde(deserialize_with = "few")]
    pub prize_card_level: u32,
    /// Tier n has the first n of these.
    #[serde(deserialize_with = "list")]
    pub tiers: Vec<Hardship>,
    /// The share that each tier adds to enemy health. Hardships alone do little against a good build.
    #[serde(deserialize_with = "share")]
    pub health_per_tier: f64,
    /// What `Overlap` leaves of the time between waves.
    #[serde(deserialize_with = "positive")]
    pub overlap: f64,
    /// Those that `Twists` can give to any stage.
    #[serde(deserialize_with = "filled")]
    pub twists: Vec<Id>,
    #[serde(deserialize_with = "list")]
    pub stage_won: Vec<Reward>,
    #[serde(deserialize_with = "list")]
    pub first_win_of_tier: Vec<Reward>,
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OutbreakRow {
    pub sites: u8,
    /// How many of them have a boss. In the last row that is a chapter's last.
    #[serde(default)]
    pub bosses: u8,
    /// Against each stage's load on Hard, which is set to ask alike of every stage.
    #[serde(deserialize_with = "positive")]
    pub load: f64,
}

/// A site's prize.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Spoil {
    Relic,
    Card,
    Rest,
    Element,
    Forge,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Hardship {
    TwoTraits,
    CrackedSlot,
    Overlap,
    NoMana,
    Twists,
    SmallOffers,
    RousedBosses,
    ForcedBargain,
    TwoTerrains,
    TwoBosses,
}

/// One battle of a run.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Site {
    pub tier: u8,
    /// From 0.
    pub row: u8,
    /// The campaign's stage that it is made from.
    pub stage: u32,
    /// Settles what its tier adds.
    pub luck: u16,
}

impl OutbreakDef {
    pub fn hardships(&self, tier: u8) -> &[Hardship] {
        &self.tiers[..self.tiers.len().min(tier.into())]
    }

    pub fn added_health(&self, tier: u8) -> f64 {
        self.health_per_tier * f64::from(tier)
    }

    pub fn top_tier(&self) -> u8 {
        self.tiers.len() as u8
    }

    /// For naming a tier, where no map has been drawn yet.
    pub fn any_site(&self, tier: u8) -> Site {
        Site { tier, row: 0, stage: self.sites_from_stage, luck: 0 }
    }

    pub fn holds(&self, site: Site, content: &Content) -> bool {
        site.tier <= self.top_tier()
            && usize::from(site.row) < self.rows.len()
            && (self.sites_from_stage..=content.campaign.last_stage()).contains(&site.stage)
    }

    /// The stage of the campaign whose guns, pay and enemy damage a row has.
    pub fn pace_of(&self, row: u8) -> u32 {
        self.starts_as_stage + u32::from(row)
    }

    pub fn stages<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = Stage> {
        content
            .campaign
            .stages()
            .filter(|it| it.number >= self.sites_from_stage && it.def.is_written())
    }

    pub fn stage_of(&self, site: Site, content: &Content) -> Stage {
        let stage = content.campaign.stage(site.stage);
        let (mut def, luck) = ((*stage.def).clone(), usize::from(site.luck));
        def.load *= def.hard * self.rows.get(usize::from(site.row)).map_or(1.0, |row| row.load);
        def.load *= 1.0 + self.added_health(site.tier);
        for hardship in self.hardships(site.tier) {
            match hardship {
                Hardship::Overlap => def.waves.iter_mut().for_each(|it| it.lasts *= self.overlap),
                Hardship::Twists => def.twist = def.twist.or(one_of(self.twists.clone(), luck)),
                Hardship::TwoTerrains => def.obstacles = obstacles_for(&def, luck, content),
                Hardship::TwoBosses if usize::from(site.row) + 1 == self.rows.len() => {
                    let others = self.stages(content).filter(|it| !it.is_last_of_chapter());
                    def.second_boss = one_of(others.filter_map(|it| it.def.boss).collect(), luck);
                }
                _ => {}
            }
        }
        Stage { def: Arc::new(def), ..stage }
    }
}

fn one_of<T>(choices: Vec<T>, luck: usize) -> Option<T> {
    let index = luck.checked_rem(choices.len())?;
    choices.into_iter().nth(index)
}

/// Those of some stage whose terrain blocks. Leaving some out cannot close a way that was open.
fn obstacles_for(stage: &StageDef, luck: usize, content: &Content) -> Option<Obstacles> {
    let blocks = |def: &StageDef| def.terrain_def(content).is_some_and(|it| it.blocks);
    let donors = content.campaign.stages().filter(|it| blocks(&it.def) && !blocks(stage));
    let donor = one_of(donors.collect(), luck)?.def;
    let mut patches = donor.patches.clone();
    patches.retain(|patch| !stage.places.iter().any(|at| patch.grown(CLEARING).contains(*at)));
    Some(Obstacles { terrain: donor.terrain?, patches })
}
