//! How the game sets a duel up, takes its far hand's cards, and pays for a rival.

use glam::DVec2;

use super::Game;
use crate::rules::battle::{Command, Opponent};
use crate::rules::content::{Content, DuelDeck, Id, TeamId, Teams};
use crate::rules::progress::Prize;
use crate::rules::refusal::Refusal;

impl Game {
    /// A bot has the player's own deck, or the one that it had in the duel on screen.
    pub(super) fn duel_decks(
        &self,
        opponent: Opponent,
        content: &Content,
    ) -> Option<Teams<DuelDeck>> {
        let (duel, collection) = (content.duel.as_ref()?, &self.profile.collection);
        let own = collection.chosen_duel_deck(duel);
        let [player, enemy] = match opponent {
            Opponent::Rival(id) => [own, duel.rival(id)?.def.deck],
            Opponent::Friend => {
                TeamId::BOTH.map(|team| collection.duel_deck(collection.face_to_face[team], duel))
            }
            Opponent::Bot(_) => {
                let last = self.fight.as_ref().and_then(|it| it.setup.enemy_loadout.as_ref());
                [own, last.and_then(|it| it.deck.ids().try_into().ok()).unwrap_or(own)]
            }
        };
        Some(Teams { player, enemy })
    }

    /// A rival's cards are recorded like a friend's, so a replay needs no rival.
    pub fn play_far_card(
        &mut self,
        place_in_hand: usize,
        at: DVec2,
        content: &Content,
    ) -> Result<(), Refusal> {
        let fight = self.fight.as_mut().filter(|fight| fight.battle.is_duel());
        let command = Command::PlayCard { place_in_hand, at };
        fight.ok_or(Refusal::NotNow)?.apply(TeamId::Enemy, command, content)?;
        self.follow_battle(content);
        Ok(())
    }

    /// Only the first win pays.
    pub(super) fn beat_rival(&mut self, id: Id, content: &Content) -> Vec<Prize> {
        let league = self.profile.league(content);
        let found = content.duel.as_ref().and_then(|duel| Some((duel, duel.rival(id)?)));
        let Some((duel, rival)) = found.filter(|_| self.profile.beaten.insert(id)) else {
            return Vec::new();
        };
        let mut pay = match rival.def.prize {
            Some(_) => duel.first_win.clone(),
            None => duel.first_win_without_card.clone(),
        };
        if self.profile.league(content) > league {
            pay.extend(&duel.league_won);
        }
        rival.def.prize.map(Prize::Card).into_iter().chain(self.grant_all(&pay, content)).collect()
    }
}
