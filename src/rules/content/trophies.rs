//! Trophies, each for a feat within one battle.

use serde::{Deserialize, Serialize};

use super::bounds::{amount, list};
use super::{Id, Source};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TrophyDef {
    pub icon: Id,
    pub won_in: Contest,
    #[serde(deserialize_with = "list")]
    pub needs: Vec<Need>,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
pub enum Contest {
    /// A stage's first win, or a win on Hard. Late guns on an early stage are no feat.
    Stage,
    Hard,
    Arena,
    /// Against a rival.
    Duel,
    /// A whole run.
    Outbreak,
    /// Any run that has ended, the Daily too.
    Endless,
}

#[derive(Debug, Clone, Copy, Deserialize)]
pub enum Need {
    AtLeast(Measure, #[serde(deserialize_with = "amount")] f64),
    AtMost(Measure, #[serde(deserialize_with = "amount")] f64),
}

/// Of a battle, as it ends.
#[derive(Debug, Clone, Copy, Deserialize)]
pub enum Measure {
    Stage,
    /// 1 if its stage has one.
    Boss,
    Tier,
    League,
    Seconds,
    Kills,
    FortDamage,
    FortLeft,
    LivesLost,
    LivesLeft,
    TowersLost,
    /// In percent of all the damage dealt.
    Share(Source),
    Guns,
    GunTypes,
    Relics,
    Evolutions,
    /// The spells that have one.
    Mixes,
    Made(Move),
}

/// What is counted while a battle is fought.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Move {
    Cast,
    Card,
    Call,
    Interrupt,
    Slam,
    Dash,
    Parry,
    Keg,
}

impl Need {
    pub fn figure(self) -> f64 {
        let (Self::AtLeast(_, figure) | Self::AtMost(_, figure)) = self;
        figure
    }

    pub fn is_met(self, measured: impl Fn(Measure) -> f64) -> bool {
        match self {
            Self::AtLeast(measure, least) => measured(measure) >= least,
            Self::AtMost(measure, most) => measured(measure) <= most,
        }
    }
}
