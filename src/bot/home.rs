//! What a bot does between stages.

use strum::IntoEnumIterator;

use super::{Bot, Skill};
use crate::rules::content::{Boost, BoxKind, Content, Feature, Reward};
use crate::rules::game::{Game, GameCommand};

impl Bot {
    /// Claims, opens and spends whatever it can.
    pub fn tend_home(&self, game: &mut Game, content: &Content) {
        while let Some(command) = self.home_command(game, content) {
            if game.apply(command, content).is_err() {
                break;
            }
        }
    }

    fn home_command(&self, game: &Game, content: &Content) -> Option<GameCommand> {
        let profile = Some(&game.profile).filter(|_| self.skill != Skill::Idle)?;
        let unopened = BoxKind::iter()
            .find(|kind| profile.boxes[*kind] > 0 && profile.has(Feature::Tasks, content));
        let wanted = |reward| matches!(reward, Reward::Boost(Boost::DoubleProfit, _));
        let boost = content
            .rewards
            .shop
            .iter()
            .find(|(_, offer)| wanted(offer.reward) && game.may_buy(offer, content).is_ok());
        let unboosted = profile.armoury.boosts.running().next().is_none();

        None.or(profile.reveal.map(|_| GameCommand::CloseReveal))
            .or(profile.ready_tasks(content).next().map(GameCommand::Claim))
            .or(unopened.map(GameCommand::Open))
            .or(content
                .cards
                .cards
                .ids()
                .find(|card| profile.collection.can_level(*card, content))
                .map(GameCommand::LevelCard))
            .or(boost
                .filter(|_| self.skill.is_quick() && unboosted)
                .map(|(id, _)| GameCommand::Buy(id)))
            .or(self
                .tend_guns(&profile.armoury, profile.has(Feature::Upgrades, content), content)
                .map(GameCommand::Armoury))
    }
}
