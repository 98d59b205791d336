//! The twelve slots and the guns in them.

use std::iter::repeat_n;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::rules::content::bounds::is_default;
use crate::rules::content::{Content, Id, Knack, Knacks, Lending, TOP_RANK};

pub const ROWS: usize = 3;
pub const COLUMNS: usize = 4;
const SLOTS: usize = ROWS * COLUMNS;
/// A gun this many levels down deals so little that what it is lent does not matter.
pub const SMALL_BELOW_BEST: u32 = 3;

/// A place on the grid, counted by rows from the top left.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "usize", into = "usize")]
pub struct Slot(u8);

#[derive(Debug, thiserror::Error)]
#[error("there is no slot {0}: they run from 0 to 11")]
pub struct NoSuchSlot(usize);

impl Slot {
    pub const COUNT: usize = SLOTS;

    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..SLOTS as u8).map(Self)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl Slot {
    /// In steps along rows and columns.
    pub fn distance(self, other: Self) -> usize {
        let (a, b) = (self.index(), other.index());
        (a / COLUMNS).abs_diff(b / COLUMNS) + (a % COLUMNS).abs_diff(b % COLUMNS)
    }

    /// Those that touch it, though not by a corner.
    pub fn neighbours(self) -> impl Iterator<Item = Self> + Clone {
        Self::all().filter(move |other| self.distance(*other) == 1)
    }

    /// Those whose guns lend to its own, and borrow from it.
    pub fn lenders(self, lending: Lending) -> impl Iterator<Item = Self> + Clone {
        Self::all().filter(move |other| {
            let (a, b) = (self.index(), other.index());
            match ((a / COLUMNS).abs_diff(b / COLUMNS), (a % COLUMNS).abs_diff(b % COLUMNS)) {
                (0, 1) => true,
                (0, 2..) => lending.rows,
                (1, 0) => !lending.rows,
                (1, 1) => lending.corners,
                _ => false,
            }
        })
    }

    /// Itself and its lenders, each as many times as its knack counts.
    pub fn knack_sources(self, lending: Lending) -> impl Iterator<Item = Self> {
        let times = 1 + usize::from(lending.twice);
        self.lenders(lending).flat_map(move |slot| repeat_n(slot, times)).chain([self])
    }
}

impl TryFrom<usize> for Slot {
    type Error = NoSuchSlot;

    fn try_from(index: usize) -> Result<Self, NoSuchSlot> {
        Self::all().nth(index).ok_or(NoSuchSlot(index))
    }
}

impl From<Slot> for usize {
    fn from(slot: Slot) -> Self {
        slot.index()
    }
}

/// A gun carries its own magazine, so moving it never skips a reload.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Gun {
    pub level: u32,
    /// The coins spent on it and on everything fused into it.
    pub paid: f64,
    /// Shots fired from this magazine.
    pub fired: u32,
    /// Seconds until it can shoot, at normal speed.
    pub wait: f64,
    pub reloading: bool,
    /// The guide and Auto Merge leave it alone.
    #[serde(default)]
    pub pinned: bool,
    /// Ticks for which it still has the knack of the two that it was fused from.
    #[serde(default, skip_serializing_if = "is_default")]
    pub heirloom: u32,
}

impl Gun {
    pub fn new(level: u32, paid: f64) -> Self {
        Self { level, paid, fired: 0, wait: 0.0, reloading: false, pinned: false, heirloom: 0 }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Grid {
    slots: [Option<Gun>; SLOTS],
    /// It follows from the relics.
    #[serde(skip)]
    pub lending: Lending,
}

impl Grid {
    pub fn guns(&self) -> impl DoubleEndedIterator<Item = (Slot, Gun)> + Clone {
        Slot::all().filter_map(|slot| Some((slot, self[slot]?)))
    }

    pub fn free_slot(&self) -> Option<Slot> {
        Slot::all().find(|slot| self[*slot].is_none())
    }

    /// The first of the highest level.
    pub fn best(&self) -> Option<(Slot, Gun)> {
        self.guns().rev().max_by_key(|(_, gun)| gun.level)
    }

    /// Where a new gun lands. With knacks that is far from the best one, whose build it would change.
    pub fn landing_slot(&self, content: &Content) -> Option<Slot> {
        let Some((best, _)) = self.best().filter(|_| content.guns.have_knacks()) else {
            return self.free_slot();
        };
        Slot::all()
            .rev()
            .filter(|slot| self[*slot].is_none())
            .max_by_key(|slot| slot.distance(best))
    }

    pub fn lends_to_best(&self, slot: Slot) -> bool {
        self.best().is_some_and(|(best, _)| best.lenders(self.lending).any(|it| it == slot))
    }

    /// How many types of gun it holds.
    pub fn types(&self, content: &Content) -> usize {
        let has = |id: &Id| self.guns().any(|(_, gun)| content.guns.type_at(gun.level).0 == *id);
        content.guns.types.ids().filter(has).count()
    }

    pub fn is_lone(&self, slot: Slot) -> bool {
        slot.neighbours().all(|other| self[other].is_none())
    }

    pub fn free_slot_nearest(&self, to: Slot) -> Option<Slot> {
        Slot::all().filter(|slot| self[*slot].is_none()).min_by_key(|slot| slot.distance(to))
    }

    /// What the gun in a slot fires with: its own knack, and those of the guns that touch it.
    pub fn knacks(&self, slot: Slot, content: &Content) -> Knacks {
        let lenders = slot.knack_sources(self.lending).filter_map(|slot| self[slot]);
        let levels = lenders.flat_map(|gun| {
            let parents = if gun.heirloom > 0 { 2 } else { 0 };
            repeat_n(gun.level.saturating_sub(1), parents).chain([gun.level])
        });
        levels.filter_map(|level| content.knack_at(level)).fold(Knacks::default(), Knacks::with)
    }

    /// From 0 to 1: how much of the guns' damage has this knack, with rank I counting half.
    pub fn share_with(&self, knack: Knack, content: &Content) -> f64 {
        let answering = self.guns().map(|(slot, gun)| {
            let rank = self.knacks(slot, content).rank(knack);
            content.guns.worth(f64::from(gun.level)) * f64::from(rank) / f64::from(TOP_RANK)
        });
        answering.sum::<f64>() / self.worth(content).max(f64::MIN_POSITIVE)
    }

    pub fn can_fuse(&self, from: Slot, to: Slot, content: &Content) -> bool {
        let twins = self[from].zip(self[to]).filter(|(a, b)| a.level == b.level);
        from != to && twins.is_some_and(|(gun, _)| gun.level < content.guns.top_level())
    }

    /// The lowest pair that can fuse, among the unpinned guns that are `free` to move, as a drag from one
    /// to the other.
    pub fn fusion(&self, content: &Content, free: impl Fn(Slot) -> bool) -> Option<[Slot; 2]> {
        let guns = self.guns().filter(|(slot, gun)| free(*slot) && !gun.pinned);
        let pairs = guns.clone().filter_map(|(to, gun)| {
            let (from, _) =
                guns.clone().rev().find(|(from, _)| self.can_fuse(*from, to, content))?;
            Some((gun.level, [from, to]))
        });
        pairs.min_by_key(|(level, _)| *level).map(|(_, pair)| pair)
    }

    /// A neighbour of the best gun that the guide is about to fuse away.
    pub fn neighbour_at_risk(&self, content: &Content) -> Option<Slot> {
        let fusion = self.fusion(content, |_| content.guns.have_knacks())?;
        fusion.into_iter().find(|slot| self.lends_to_best(*slot))
    }

    /// As it is with no relics.
    pub fn forget_relics(&mut self) {
        self.lending = Lending::default();
        self.slots.iter_mut().flatten().for_each(|gun| gun.heirloom = 0);
    }

    pub(super) fn worth(&self, content: &Content) -> f64 {
        self.guns().map(|(_, gun)| content.guns.worth(f64::from(gun.level))).sum()
    }

    pub(super) fn swap(&mut self, a: Slot, b: Slot) {
        self.slots.swap(a.index(), b.index());
    }
}

impl Index<Slot> for Grid {
    type Output = Option<Gun>;

    fn index(&self, slot: Slot) -> &Option<Gun> {
        &self.slots[slot.index()]
    }
}

impl IndexMut<Slot> for Grid {
    fn index_mut(&mut self, slot: Slot) -> &mut Option<Gun> {
        &mut self.slots[slot.index()]
    }
}
