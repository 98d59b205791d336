//! What sets a kind of unit apart, and asks for an answer.

use serde::Deserialize;

use super::bounds::list;
use super::{Content, Id, Modifier};

pub const MOST_TRAITS: usize = u64::BITS as usize;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TraitDef {
    #[serde(default, deserialize_with = "list")]
    pub modifiers: Vec<Modifier>,
}

/// Rows of `traits.ron`, so that a hit can ask for one without comparing ids.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct TraitSet(u64);

impl TraitSet {
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Content {
    pub fn trait_set<'a>(&self, ids: impl IntoIterator<Item = &'a Id>) -> TraitSet {
        let rows = ids.into_iter().filter_map(|id| self.traits.row_of(*id));
        TraitSet(rows.filter(|row| *row < MOST_TRAITS).fold(0, |set, row| set | 1 << row))
    }

    pub fn traits_in(&self, set: TraitSet) -> impl Iterator<Item = Id> + Clone {
        let rows = (0..MOST_TRAITS).zip(self.traits.ids());
        rows.filter(move |(row, _)| set.0 >> row & 1 == 1).map(|(_, id)| id)
    }
}
