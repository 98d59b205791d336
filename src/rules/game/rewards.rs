//! Granting prizes, opening boxes, and the shop.

use strum::IntoEnumIterator;

use super::{Game, GameEvent};
use crate::rules::armoury::Supply;
use crate::rules::battle::Command;
use crate::rules::content::{BoxKind, Content, Deed, Id, Offer, Price, Reward};
use crate::rules::progress::{Lesson, Prize, Reveal, TaskId};
use crate::rules::refusal::Refusal;
use crate::rules::time::ticks;

/// One tap must end, however many are owned.
const MOST_OPENED_AT_ONCE: usize = 200;

impl Game {
    pub(super) fn grant_all(&mut self, rewards: &[Reward], content: &Content) -> Vec<Prize> {
        rewards.iter().map(|reward| self.grant_reward(*reward, content)).collect()
    }

    fn grant_reward(&mut self, reward: Reward, content: &Content) -> Prize {
        let prize = self.profile.settle(reward, self.campaign_armoury().income(content), content);
        self.grant(prize, content);
        prize
    }

    pub(super) fn grant(&mut self, prize: Prize, content: &Content) {
        let profile = &mut self.profile;
        match prize {
            Prize::Coins(coins) => self.supply(Supply::Coins(coins), content),
            Prize::Item(item, count) => self.supply(Supply::Item(item, count), content),
            Prize::Boost { boost, minutes } => self
                .supply(Supply::Boost { boost, ticks: ticks(f64::from(minutes) * 60.0) }, content),
            Prize::Diamonds(count) => profile.diamonds = profile.diamonds.saturating_add(count),
            Prize::Copies(card, count) => profile.collection.add_copies(card, count),
            // The stage or the rival that has been beaten is what makes it the player's.
            Prize::Card(_) => {}
            Prize::Box(kind, count) => {
                profile.boxes[kind] = profile.boxes[kind].saturating_add(count)
            }
        }
        self.events.push(GameEvent::Granted(prize));
    }

    /// A stage takes its supplies as commands, so that its replay has them too.
    fn supply(&mut self, supply: Supply, content: &Content) {
        if !(self.is_fighting_a_stage()
            && self.command_battle(Command::Receive(supply), content).is_ok())
        {
            self.profile.armoury.receive(supply);
        }
    }

    pub(super) fn open(&mut self, kind: BoxKind, content: &Content) -> Result<(), Refusal> {
        let (line, reward) = self.profile.roll_box(kind, content)?;
        self.profile.reveal =
            Some(Reveal { from: kind, line, prize: self.grant_reward(reward, content) });
        self.profile.count(Deed::OpenBox);
        self.profile.lessons.insert(Lesson::Boxes);
        Ok(())
    }

    /// Boxes that come out of boxes are opened too.
    pub(super) fn open_all(&mut self, content: &Content) -> Result<(), Refusal> {
        Refusal::NotNow.unless(self.profile.reveal.is_none() && self.profile.haul.is_empty())?;
        let mut prizes = Vec::new();
        for _ in 0..MOST_OPENED_AT_ONCE {
            let Some(kind) = BoxKind::iter().find(|kind| self.profile.boxes[*kind] > 0) else {
                break;
            };
            self.open(kind, content)?;
            prizes.extend(self.profile.reveal.take().map(|reveal| reveal.prize));
        }
        Refusal::NoneLeft.unless(!prizes.is_empty())?;
        prizes.retain(|prize| !matches!(prize, Prize::Box(..)));
        self.profile.haul = Prize::merged(&prizes);
        Ok(())
    }

    pub(super) fn claim(&mut self, task: TaskId, content: &Content) -> Result<(), Refusal> {
        let pay = self.profile.claim(task, content)?;
        self.grant_all(pay, content);
        Ok(())
    }

    /// A lasting task's next rung may be finished already.
    pub(super) fn claim_all(&mut self, content: &Content) -> Result<(), Refusal> {
        let next = |game: &Self| game.profile.ready_tasks(content).next();
        Refusal::NotReady.unless(next(self).is_some())?;
        while let Some(task) = next(self) {
            self.claim(task, content)?;
        }
        Ok(())
    }

    pub(super) fn open_chest(&mut self, chapter: Id, content: &Content) -> Result<(), Refusal> {
        let chest = self.profile.chest_earned(chapter, content).ok_or(Refusal::FewStars)?;
        *self.profile.chests.entry(chapter).or_default() += 1;
        self.grant_reward(chest.reward, content);
        Ok(())
    }

    /// In coins for [`Price::Income`], and in diamonds otherwise.
    pub fn price_of(&self, offer: &Offer, content: &Content) -> f64 {
        match offer.price {
            Price::Income(seconds) => {
                (seconds * content.par_income(f64::from(self.profile.reached()))).ceil()
            }
            Price::Diamonds(count) => f64::from(count),
        }
    }

    /// What the player has of an offer's currency.
    pub fn purse_for(&self, offer: &Offer) -> f64 {
        match offer.price {
            Price::Income(_) => self.campaign_armoury().coins,
            Price::Diamonds(_) => f64::from(self.profile.diamonds),
        }
    }

    pub fn may_buy(&self, offer: &Offer, content: &Content) -> Result<(), Refusal> {
        Refusal::Locked.unless(self.profile.has(offer.needs, content))?;
        match offer.price {
            Price::Diamonds(count) => Refusal::NoDiamonds.unless(self.profile.diamonds >= count),
            // During a stage the coins are the battle's, and buy only guns and upgrades.
            Price::Income(_) if self.is_fighting_a_stage() => Err(Refusal::NotNow),
            Price::Income(_) => {
                Refusal::NoCoins.unless(self.profile.armoury.coins >= self.price_of(offer, content))
            }
        }
    }

    pub(super) fn buy(&mut self, offer: Id, content: &Content) -> Result<(), Refusal> {
        let offer = content.rewards.shop.get(offer).ok_or(Refusal::NotNow)?;
        self.may_buy(offer, content)?;
        match offer.price {
            Price::Diamonds(count) => self.profile.diamonds -= count,
            Price::Income(_) => self.profile.armoury.spend(self.price_of(offer, content))?,
        }
        self.grant_reward(offer.reward, content);
        Ok(())
    }
}
