//! Definitions by id, in the order of their file.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::Id;

const MOST_ROWS: usize = 1000;

#[derive(Debug, Clone)]
pub struct Table<T>(Vec<(Id, T)>);

impl<T> Table<T> {
    /// A scan beats hashing for a few dozen rows.
    pub fn get(&self, id: Id) -> Option<&T> {
        self.0.iter().find(|row| row.0 == id).map(|row| &row.1)
    }

    pub fn contains(&self, id: Id) -> bool {
        self.get(id).is_some()
    }

    /// The row at `index`, going round past the end. The lint keeps the tables read this way from being empty.
    pub fn cycled(&self, index: usize) -> (Id, &T) {
        let (id, row) = &self.0[index % self.0.len()];
        (*id, row)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Id, &T)> + Clone {
        self.0.iter().map(|(id, row)| (*id, row))
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> + Clone {
        self.0.iter().map(|row| row.0)
    }

    pub fn values(&self) -> impl Iterator<Item = &T> + Clone {
        self.0.iter().map(|row| &row.1)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    #[cfg(test)]
    pub fn edit(&mut self, id: &str) -> &mut T {
        &mut self.0.iter_mut().find(|row| row.0 == Id::of(id)).expect("the row exists").1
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
        let mut table = Table(Vec::new());
        while let Some(id) = map.next_key()? {
            if table.contains(id) {
                return Err(de::Error::custom(format!("`{id}` is defined twice")));
            }
            if table.len() == MOST_ROWS {
                return Err(de::Error::custom(format!("a table holds at most {MOST_ROWS} entries")));
            }
            table.0.push((id, map.next_value()?));
        }
        if table.0.is_empty() { Err(de::Error::custom("this needs at least one entry")) } else { Ok(table) }
    }
}
