//! The cards, and the mana that pays for them.

use std::sync::Arc;

use serde::Deserialize;

use super::bounds::{amount, few, filled, list, one, positive, share};
use super::{Attack, Id, Table};

pub const DECK_SIZE: usize = 6;
pub const HAND_SIZE: usize = 4;

pub type Deck = [Id; DECK_SIZE];

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CardsDef {
    pub starting_mana: u32,
    #[serde(deserialize_with = "few")]
    pub most_mana: u32,
    #[serde(deserialize_with = "positive")]
    pub seconds_per_mana: f64,
    /// How fast time runs while a card is selected.
    #[serde(deserialize_with = "share")]
    pub time_while_selected: f64,
    /// The gain in damage and health for each card level.
    #[serde(deserialize_with = "amount")]
    pub gain_per_level: f64,
    /// The copies that each next level takes.
    #[serde(deserialize_with = "filled")]
    pub copies_per_level: Vec<u32>,
    pub starting_deck: Deck,
    /// Read from the folder `cards`, unless they are written here.
    #[serde(default)]
    pub cards: Table<CardDef>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CardDef {
    #[serde(deserialize_with = "few")]
    pub mana: u32,
    pub play: Play,
    /// How many it deploys.
    #[serde(default = "one", deserialize_with = "few")]
    pub count: u32,
    /// Multiplies its damage and health in a siege, where troops pile up as they cannot in a duel.
    #[serde(default = "one", deserialize_with = "positive")]
    pub in_sieges: f64,
    /// The stage that a player must reach to own it, unless it is a rival's prize.
    #[serde(default)]
    pub from_stage: u32,
    /// The cards that it answers in a duel, the clearest first.
    #[serde(default, deserialize_with = "list")]
    pub beats: Vec<Id>,
    /// The traits that it is good against, which the briefing shows.
    #[serde(default, deserialize_with = "list")]
    pub answers: Vec<Id>,
}

#[derive(Debug, Clone, Deserialize)]
pub enum Play {
    /// A troop or building, in the allied zone.
    Deploy(Id),
    /// Anywhere on the field.
    Cast(Arc<Attack>),
}

impl CardsDef {
    /// Each card that has been retired gives its place to one that the deck lacks.
    pub fn replace_retired(&self, deck: &mut [Id]) {
        for place in 0..deck.len() {
            if !self.cards.contains(deck[place]) {
                let mut spares = self.starting_deck.into_iter().chain(self.cards.ids());
                deck[place] =
                    spares.find(|card| !deck.contains(card)).unwrap_or(self.starting_deck[0]);
            }
        }
    }

    pub fn beaters_of(&self, card: Id) -> impl Iterator<Item = Id> {
        self.cards.iter().filter(move |(_, def)| def.beats.contains(&card)).map(|(id, _)| id)
    }

    pub fn top_level(&self) -> u32 {
        self.copies_per_level.len() as u32 + 1
    }

    pub fn strength(&self, level: u32) -> f64 {
        1.0 + self.gain_per_level * f64::from(level.saturating_sub(1))
    }
}
