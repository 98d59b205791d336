//! How far the player has climbed among the rivals, and the cards that they and the campaign have
//! given.

use super::{DeckKind, Profile};
use crate::rules::battle::{Card, Pile};
use crate::rules::content::{Content, Id};
use crate::rules::refusal::Refusal;

impl Profile {
    /// The highest that is open, from 0. It is one past the last once every rival is beaten.
    pub fn league(&self, content: &Content) -> usize {
        let leagues = content.duel.iter().flat_map(|duel| duel.leagues.values());
        leagues.take_while(|league| league.rivals.ids().all(|id| self.beaten.contains(&id))).count()
    }

    pub fn may_challenge(&self, rival: Id, content: &Content) -> bool {
        let found = content.rivals().find(|it| it.id == rival);
        found.is_some_and(|it| it.league <= self.league(content) || self.beaten.contains(&rival))
    }

    /// The first that has not been beaten.
    pub fn next_rival(&self, content: &Content) -> Option<Id> {
        content.rivals().map(|rival| rival.id).find(|id| !self.beaten.contains(id))
    }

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
