//! What a battle tells the view, the sounds and the task counters.

use glam::DVec2;
use strum::{EnumIter, IntoStaticStr};

use super::{Rank, Side, Source, UnitId};
use crate::rules::armoury::{ArmouryEvent, Slot};
use crate::rules::content::{Elements, Id, Item, Spell};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Event {
    Armoury(ArmouryEvent),
    Shot {
        slot: Option<Slot>,
        toward: DVec2,
    },
    Reloading,
    Arrived {
        unit: UnitId,
        kind: Id,
        side: Side,
        at: DVec2,
    },
    WindingUp {
        boss: bool,
    },
    Attacked {
        unit: UnitId,
    },
    /// An attack has been made, and may land later.
    Launched {
        look: Id,
    },
    /// An attack has landed.
    Landed {
        look: Id,
        from: DVec2,
        at: DVec2,
        heading: DVec2,
        reach: Reach,
        elements: Elements,
    },
    /// An attack has touched a unit or the fort.
    Touched {
        look: Id,
        from: DVec2,
        at: DVec2,
    },
    /// A spell has given a unit its elements.
    Infused {
        at: DVec2,
        elements: Elements,
    },
    Hurt {
        unit: UnitId,
        amount: f64,
        over_time: bool,
        blunted: bool,
    },
    /// `centred` runs from 0 at an arc's tips to 1 in its middle.
    Knocked {
        at: DVec2,
        centred: f64,
        thrown: bool,
        source: Source,
    },
    Died {
        unit: UnitId,
        kind: Id,
        side: Side,
        rank: Rank,
        boss: bool,
        at: DVec2,
        coins: f64,
    },
    FortHit {
        at: DVec2,
    },
    Announced(Announcement),
    Cast {
        spell: Spell,
        elements: Elements,
    },
    LevelUp(Option<MageUpgrade>),
    Picked {
        elements: Elements,
    },
    CardPlayed {
        card: Id,
    },
    ItemUsed(Item),
    ItemBoxDropped {
        at: DVec2,
    },
    CrateOpened {
        at: DVec2,
        prize: CratePrize,
    },
    SuperReady,
    SuperReleased,
    WaveCleared,
    LifeTaken {
        at: DVec2,
    },
}

/// The ground that a landed attack covered.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Reach {
    /// Zero for an attack on one unit or one spot.
    Round {
        radius: f64,
    },
    Arc {
        radius: f64,
    },
    Line {
        length: f64,
        width: f64,
    },
}

/// What a banner says.
#[derive(Debug, Clone, Copy, PartialEq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Announcement {
    MiniBoss,
    Swarm,
    Boss,
    Stalled,
    NextRoom,
}

#[derive(Debug, Clone, Copy, PartialEq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum MageUpgrade {
    FasterAttacks,
    MoreDamage,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum CratePrize {
    Gun(Slot),
    Coins(f64),
    Repairs(f64),
}
