//! Checks made on values as they are read, so that a fault is reported at its own line.

use std::fmt::Display;
use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, de};

/// Of a list or a table.
pub const MOST_ENTRIES: usize = 1000;

pub fn within<'de, D, T>(deserializer: D, range: RangeInclusive<T>) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de> + PartialOrd + Display,
{
    let value = T::deserialize(deserializer)?;
    if range.contains(&value) {
        return Ok(value);
    }
    Err(de::Error::custom(format!(
        "{value} is impossible here: it must be from {} to {}",
        range.start(),
        range.end()
    )))
}

pub fn positive<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f64, D::Error> {
    within(deserializer, 0.001..=100_000.0)
}

pub fn amount<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f64, D::Error> {
    within(deserializer, 0.0..=100_000.0)
}

pub fn share<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f64, D::Error> {
    within(deserializer, 0.0..=1.0)
}

/// The base of a power. Kept low, so that the power stays finite.
pub fn growth<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f64, D::Error> {
    within(deserializer, 1.0..=10.0)
}

pub fn count<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    within(deserializer, 1..=100_000)
}

/// A number of things made at once.
pub fn few<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    within(deserializer, 1..=100)
}

pub fn signed<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f64, D::Error> {
    within(deserializer, -100_000.0..=100_000.0)
}

/// Every list in the content is read through this or [`filled`].
pub fn list<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<Vec<T>, D::Error> {
    let list = Vec::deserialize(deserializer)?;
    match list.len() {
        ..=MOST_ENTRIES => Ok(list),
        length => Err(de::Error::custom(format!(
            "this list has {length} entries, and the limit is {MOST_ENTRIES}"
        ))),
    }
}

/// For a list that is not a field of its own.
#[derive(Debug, Clone, Deserialize)]
#[serde(transparent, bound = "T: Deserialize<'de>")]
pub struct List<T>(#[serde(deserialize_with = "list")] pub Vec<T>);

impl<T> Default for List<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

pub fn filled<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<Vec<T>, D::Error> {
    let list = list(deserializer)?;
    if list.is_empty() {
        Err(de::Error::custom("this list needs at least one entry"))
    } else {
        Ok(list)
    }
}

pub fn one<T: From<u8>>() -> T {
    T::from(1)
}

/// For a field that is saved only where it is used, so that other battles keep their hashes.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
