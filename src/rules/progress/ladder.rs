//! How far the player has climbed among the rivals.

use super::Profile;
use crate::rules::content::{Content, Id};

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
}
