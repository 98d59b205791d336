//! Definitions by id, in the order of their files.

use std::fmt;
use std::marker::PhantomData;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::Id;
use super::bounds::MOST_ENTRIES;

#[derive(Debug, Clone)]
pub struct Table<T>(IndexMap<Id, T, FxBuildHasher>);

#[derive(Debug, thiserror::Error)]
pub enum BadRow {
    #[error("`{0}` is defined twice")]
    Twice(Id),
    #[error("a table holds at most {MOST_ENTRIES} entries")]
    TooMany,
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self(IndexMap::default())
    }
}

impl<T> Table<T> {
    pub fn get(&self, id: Id) -> Option<&T> {
        self.0.get(&id)
    }

    pub fn row_of(&self, id: Id) -> Option<usize> {
        self.0.get_index_of(&id)
    }

    /// Much quicker than `get` if `row` is where the id is.
    #[inline]
    pub fn get_at(&self, id: Id, row: usize) -> Option<&T> {
        let guess = self.0.get_index(row).filter(|(found, _)| **found == id);
        guess.map(|(_, entry)| entry).or_else(|| self.get(id))
    }

    pub fn contains(&self, id: Id) -> bool {
        self.0.contains_key(&id)
    }

    /// The row at `index`, going round past the end.
    pub fn cycled(&self, index: usize) -> (Id, &T) {
        let (id, row) =
            self.0.get_index(index % self.0.len()).expect("loading refuses an empty table");
        (*id, row)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Id, &T)> + Clone {
        self.0.iter().map(|(id, row)| (*id, row))
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> + Clone {
        self.0.keys().copied()
    }

    pub fn values(&self) -> impl Iterator<Item = &T> + Clone {
        self.0.values()
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.0.values_mut()
    }

    pub(super) fn into_rows(self) -> impl Iterator<Item = (Id, T)> {
        self.0.into_iter()
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn check_room_for(&self, id: Id) -> Result<(), BadRow> {
        match self.len() {
            _ if self.contains(id) => Err(BadRow::Twice(id)),
            MOST_ENTRIES.. => Err(BadRow::TooMany),
            _ => Ok(()),
        }
    }

    pub(super) fn add(&mut self, id: Id, row: T) -> Result<(), BadRow> {
        self.check_room_for(id)?;
        self.0.insert(id, row);
        Ok(())
    }

    /// Adds the rows of `other` whose ids it lacks.
    pub fn fill_from(&mut self, other: Self) {
        for (id, row) in other.0 {
            self.0.entry(id).or_insert(row);
        }
    }

    #[cfg(test)]
    pub fn edit(&mut self, id: &str) -> &mut T {
        self.0.get_mut(&Id::of(id)).expect("the row exists")
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Table<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Rows(PhantomData))
    }
}

struct Rows<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for Rows<T> {
    type Value = Table<T>;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a map from ids to entries")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Table<T>, A::Error> {
        let mut table = Table::default();
        while let Some(id) = map.next_key()? {
            // Before its entry is read, so that the fault is reported at the id's line.
            table.check_room_for(id).map_err(de::Error::custom)?;
            table.0.insert(id, map.next_value()?);
        }
        if table.0.is_empty() {
            Err(de::Error::custom("this needs at least one entry"))
        } else {
            Ok(table)
        }
    }
}
