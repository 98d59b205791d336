//! The cards that a team brings to a battle: from a hand's worth to a duel's deck.

use std::ops::{Deref, DerefMut};

use serde::{Deserialize, Serialize};

use crate::rules::content::{DUEL_DECK_SIZE, HAND_SIZE, Id};

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub id: Id,
    pub level: u32,
}

/// Not a `Vec`, so that a hand can be copied in a tick without allocating.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Card>", into = "Vec<Card>")]
pub struct Pile {
    cards: [Card; DUEL_DECK_SIZE],
    length: usize,
}

#[derive(Debug, thiserror::Error)]
#[error("a deck has from {HAND_SIZE} to {DUEL_DECK_SIZE} cards, not {0}")]
pub struct WrongSize(usize);

impl Pile {
    /// Every card at level 1.
    pub fn of<const N: usize>(ids: [Id; N]) -> Self {
        const { assert!(HAND_SIZE <= N && N <= DUEL_DECK_SIZE) };
        let card = |place| ids.get(place).map(|id: &Id| Card { id: *id, level: 1 });
        Self { cards: std::array::from_fn(|place| card(place).unwrap_or_default()), length: N }
    }

    pub fn ids(&self) -> Vec<Id> {
        self.iter().map(|card| card.id).collect()
    }
}

impl TryFrom<Vec<Card>> for Pile {
    type Error = WrongSize;

    fn try_from(list: Vec<Card>) -> Result<Self, WrongSize> {
        let cards = std::array::from_fn(|place| list.get(place).copied().unwrap_or_default());
        match list.len() {
            length @ HAND_SIZE..=DUEL_DECK_SIZE => Ok(Self { cards, length }),
            length => Err(WrongSize(length)),
        }
    }
}

impl From<Pile> for Vec<Card> {
    fn from(pile: Pile) -> Self {
        pile.to_vec()
    }
}

impl Deref for Pile {
    type Target = [Card];

    fn deref(&self) -> &[Card] {
        &self.cards[..self.length]
    }
}

impl DerefMut for Pile {
    fn deref_mut(&mut self) -> &mut [Card] {
        &mut self.cards[..self.length]
    }
}
