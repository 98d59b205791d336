//! The player's cards: their levels, their spare copies and the decks.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Profile;
use crate::rules::battle::{Card, Pile};
use crate::rules::content::{Content, Deck, DuelDeck, DuelDef, Id, PlayStyle, Teams};
use crate::rules::refusal::Refusal;

/// Of each kind of deck.
pub const PRESETS: u8 = 3;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Collection {
    /// For sieges. It may name cards that are still to be won, which a battle leaves out.
    pub deck: Deck,
    owned: BTreeMap<Id, Owned>,
    /// Cards that are the player's however far they have come, as all were in release 1.
    pub kept: BTreeSet<Id>,
    /// Which preset `deck` is, and the others.
    pub preset: u8,
    presets: BTreeMap<u8, Deck>,
    pub duel_preset: u8,
    /// Those that have been changed.
    duel_presets: BTreeMap<u8, DuelDeck>,
    pub face_to_face: Teams<DeckChoice>,
}

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
struct Owned {
    levels_gained: u32,
    copies: u32,
}

/// What a deck is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DeckKind {
    Siege,
    Duel,
}

/// A deck for a duel face to face.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum DeckChoice {
    Preset(u8),
    House(PlayStyle),
}

impl Default for DeckChoice {
    fn default() -> Self {
        Self::Preset(0)
    }
}

impl DeckChoice {
    pub fn all(duel: &DuelDef) -> impl Iterator<Item = Self> + Clone {
        (0..PRESETS).map(Self::Preset).chain(duel.house_decks.keys().copied().map(Self::House))
    }
}

impl Collection {
    pub fn new(content: &Content) -> Self {
        Self { deck: content.cards.starting_deck, ..Self::default() }
    }

    pub(super) fn replace_retired(&mut self, content: &Content) {
        let sieges = self.presets.values_mut().chain([&mut self.deck]).map(|deck| &mut deck[..]);
        // Content without duels leaves their decks for the day that they return.
        let duels = self.duel_presets.values_mut().filter(|_| content.duel.is_some());
        for deck in sieges.chain(duels.map(|deck| &mut deck[..])) {
            content.cards.replace_retired(deck);
        }
    }

    fn of(&self, card: Id) -> Owned {
        self.owned.get(&card).copied().unwrap_or_default()
    }

    pub fn level(&self, card: Id) -> u32 {
        self.of(card).levels_gained.saturating_add(1)
    }

    pub fn copies(&self, card: Id) -> u32 {
        self.of(card).copies
    }

    /// Nothing at the top level.
    pub fn copies_needed(&self, card: Id, content: &Content) -> Option<u32> {
        content.cards.copies_per_level.get(self.of(card).levels_gained as usize).copied()
    }

    pub fn can_level(&self, card: Id, content: &Content) -> bool {
        self.copies_needed(card, content).is_some_and(|needed| self.copies(card) >= needed)
    }

    pub fn add_copies(&mut self, card: Id, copies: u32) {
        let owned = self.owned.entry(card).or_default();
        owned.copies = owned.copies.saturating_add(copies);
    }

    pub fn level_up(&mut self, card: Id, content: &Content) -> Result<(), Refusal> {
        let needed = self.copies_needed(card, content).ok_or(Refusal::AtTop)?;
        let copies = self.copies(card).checked_sub(needed).ok_or(Refusal::NoneLeft)?;
        self.owned.insert(card, Owned { levels_gained: self.level(card), copies });
        Ok(())
    }

    pub fn duel_deck(&self, choice: DeckChoice, duel: &DuelDef) -> DuelDeck {
        let deck = match choice {
            DeckChoice::Preset(preset) => self.duel_presets.get(&preset),
            DeckChoice::House(style) => duel.house_decks.get(&style),
        };
        deck.copied().unwrap_or(duel.starting_deck)
    }

    pub fn chosen_duel_deck(&self, duel: &DuelDef) -> DuelDeck {
        self.duel_deck(DeckChoice::Preset(self.duel_preset), duel)
    }

    /// A preset that has never been used begins as the deck in use.
    pub fn choose_preset(&mut self, kind: DeckKind, preset: u8) -> Result<(), Refusal> {
        Refusal::NotNow.unless(preset < PRESETS)?;
        if kind == DeckKind::Duel {
            if let Some(deck) = self.duel_presets.get(&self.duel_preset).copied() {
                self.duel_presets.entry(preset).or_insert(deck);
            }
            self.duel_preset = preset;
        } else {
            self.presets.insert(std::mem::replace(&mut self.preset, preset), self.deck);
            self.deck = self.presets.remove(&preset).unwrap_or(self.deck);
        }
        Ok(())
    }

    /// A card that is in the deck already changes places.
    pub(super) fn put_in_deck(
        &mut self,
        kind: DeckKind,
        card: Id,
        place: usize,
        content: &Content,
    ) -> Result<(), Refusal> {
        let deck = match kind {
            DeckKind::Siege => &mut self.deck[..],
            DeckKind::Duel => {
                let unchanged = content.duel.as_ref().ok_or(Refusal::NotNow)?.starting_deck;
                Refusal::NotNow.unless(place < unchanged.len())?;
                self.duel_presets.entry(self.duel_preset).or_insert(unchanged)
            }
        };
        Refusal::NotNow.unless(place < deck.len())?;
        match deck.iter().position(|held| *held == card) {
            Some(old) => deck.swap(old, place),
            None => deck[place] = card,
        }
        Ok(())
    }
}

impl Profile {
    pub fn owns(&self, card: Id, content: &Content) -> bool {
        let Some(def) = content.cards.cards.get(card) else { return false };
        self.collection.kept.contains(&card)
            || match content.holder_of(card) {
                Some(rival) => self.beaten.contains(&rival),
                None => def.from_stage <= self.reached(),
            }
    }

    pub fn owned_cards(&self, content: &Content) -> Vec<Id> {
        content.cards.cards.ids().filter(|card| self.owns(*card, content)).collect()
    }

    /// The owned cards of the siege deck, at their levels.
    pub fn siege_cards(&self, content: &Content) -> Pile {
        let owned = self.collection.deck.into_iter().filter(|card| self.owns(*card, content));
        let cards = Vec::from_iter(owned.map(|id| Card { id, level: self.collection.level(id) }));
        cards.try_into().unwrap_or(Pile::of(self.collection.deck))
    }

    /// Of the preset in use.
    pub fn deck(&self, kind: DeckKind, content: &Content) -> Vec<Id> {
        match content.duel.as_ref().filter(|_| kind == DeckKind::Duel) {
            Some(duel) => self.collection.chosen_duel_deck(duel).into(),
            None => self.siege_cards(content).ids(),
        }
    }

    pub fn put_in_deck(
        &mut self,
        kind: DeckKind,
        card: Id,
        place: usize,
        content: &Content,
    ) -> Result<(), Refusal> {
        Refusal::NotNow.unless(content.cards.cards.contains(card))?;
        Refusal::Locked.unless(self.owns(card, content))?;
        self.collection.put_in_deck(kind, card, place, content)
    }
}
