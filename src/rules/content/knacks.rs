//! What a gun fires with, and lends to the guns that touch it.

use serde::{Deserialize, Serialize};

use super::bounds::{List, list};
use super::{Content, Id, Modifier, TraitSet};

pub const MOST_KNACKS: usize = 8;
pub const TOP_RANK: u8 = 2;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KnackDef {
    /// The traits that it is for. Guns turn to these first, and the screens show the pairing.
    #[serde(deserialize_with = "list")]
    pub answers: Vec<Id>,
    /// They hold for the hits of a gun that has it once, and twice.
    pub ranks: [List<Modifier>; TOP_RANK as usize],
    #[serde(skip)]
    pub answered: TraitSet,
}

/// A row of `knacks.ron`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Knack(u8);

/// The rank of each knack, in two bits.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Knacks(u16);

/// Which guns lend to which, beyond those that touch by a side.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Lending {
    pub corners: bool,
    /// Whole rows lend, and columns do not.
    pub rows: bool,
    /// A lent knack comes at rank II.
    pub twice: bool,
}

impl Lending {
    pub fn with(self, other: Self) -> Self {
        Self {
            corners: self.corners || other.corners,
            rows: self.rows || other.rows,
            twice: self.twice || other.twice,
        }
    }
}

impl Knack {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl Knacks {
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn rank(self, knack: Knack) -> u8 {
        (self.0 >> (2 * knack.0) & 3) as u8
    }

    /// Summed over all knacks.
    pub fn ranks(self) -> u32 {
        (self.0 & 0x5555).count_ones() + 2 * (self.0 & 0xaaaa).count_ones()
    }

    pub fn with(self, knack: Knack) -> Self {
        Self(self.0 + (u16::from(self.rank(knack) < TOP_RANK) << (2 * knack.0)))
    }
}

impl Content {
    pub fn all_knacks(&self) -> impl Iterator<Item = (Knack, Id, &KnackDef)> + Clone {
        let rows = (0..MOST_KNACKS as u8).zip(self.knacks.iter());
        rows.map(|(row, (id, def))| (Knack(row), id, def))
    }

    pub fn knack_id(&self, knack: Knack) -> Id {
        self.knacks.cycled(knack.index()).0
    }

    /// That of a gun of this level.
    pub fn knack_at(&self, level: u32) -> Option<Knack> {
        let row = self.knacks.row_of(self.guns.type_at(level).1.knack?)?;
        Some(Knack(row as u8))
    }

    /// The first knack that is for one of these traits, if any type of gun has it.
    pub fn knack_for(&self, traits: TraitSet) -> Option<Knack> {
        let is_held = |id| self.guns.types.values().any(|gun| gun.knack == Some(id));
        let mut found =
            self.all_knacks().filter(|(_, id, def)| def.answered.meets(traits) && is_held(*id));
        found.next().map(|(knack, ..)| knack)
    }

    /// The best of `knacks` against these traits, with its rank.
    pub fn answer(&self, knacks: Knacks, traits: TraitSet) -> Option<(Knack, u8)> {
        if knacks.is_empty() || traits.is_empty() {
            return None;
        }
        self.all_knacks()
            .filter(|(knack, _, def)| knacks.rank(*knack) > 0 && def.answered.meets(traits))
            .map(|(knack, ..)| (knack, knacks.rank(knack)))
            .max_by_key(|(_, rank)| *rank)
    }
}
