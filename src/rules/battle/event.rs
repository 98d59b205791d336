//! What a battle tells the view, the sounds and the task counters.

use glam::DVec2;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use super::{Limit, Rank, UnitId, Work};
use crate::rules::armoury::{ArmouryEvent, Slot};
use crate::rules::content::{Elements, Id, Item, Knack, Source, Spell, TeamId};

/// Whoever runs a battle empties this after each tick. If nobody does, it stops growing.
#[derive(Debug, Clone, Default)]
pub struct Events(Vec<Event>);

impl Events {
    pub fn push(&mut self, event: Event) {
        if self.0.len() < Limit::Events.most() {
            self.0.push(event);
        }
    }

    pub(super) fn note_overflow(&self, work: &mut Work) {
        work.has_room(Limit::Events, self.0.len());
    }

    pub fn drain(&mut self) -> impl Iterator<Item = Event> {
        self.0.drain(..)
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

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
        team: TeamId,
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
        /// The knack of the hit that is for one of the unit's traits.
        answered: Option<Knack>,
    },
    /// A bubble has taken a hit.
    Absorbed {
        unit: UnitId,
        popped: bool,
    },
    /// A stun has cancelled its wind-up.
    Interrupted {
        unit: UnitId,
    },
    /// The slots that fire at half rate have changed.
    Cracked,
    TrapSprung,
    KeepWoke,
    WaveBegan,
    WaveCalled,
    /// The team is that of whoever was hit.
    Knocked {
        at: DVec2,
        team: TeamId,
        is_centre: bool,
        source: Source,
    },
    /// A throw has ended at a wall.
    Slammed {
        at: DVec2,
    },
    Dashed {
        from: DVec2,
    },
    Parried {
        at: DVec2,
    },
    KegLit,
    DoorsRose,
    DoorEntered,
    Died {
        unit: UnitId,
        kind: Id,
        team: TeamId,
        rank: Rank,
        boss: bool,
        at: DVec2,
        coins: f64,
        /// Otherwise it has perished by an ability.
        slain: bool,
    },
    /// The team is the one whose fort it is.
    FortHit {
        team: TeamId,
        at: DVec2,
    },
    /// An enemy has taken this much from the player's fort, or from his hero's lives.
    Harmed {
        by: UnitId,
        amount: f64,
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
        team: TeamId,
        card: Id,
    },
    RelicTaken(Id),
    /// A relic or an evolution has acted. One that changes a number has no place.
    RelicActed {
        relic: Id,
        at: Option<DVec2>,
    },
    /// The player may take another.
    RelicEarned,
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
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Announcement {
    MiniBoss,
    Swarm,
    Boss,
    Stalled,
    NextRoom,
    DoubleMana,
    SuddenDeath,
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
