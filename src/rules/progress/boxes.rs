//! Rewards once they are settled, and the roll of a box.

use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize};

use super::Profile;
use crate::rules::battle::pick_weighted;
use crate::rules::content::{Boost, BoxKind, Content, Feature, Id, Item, Reward};
use crate::rules::refusal::Refusal;

/// A [`Reward`] with its amount worked out and its luck spent.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Prize {
    Coins(f64),
    Diamonds(u32),
    Item(Item, u32),
    Boost {
        boost: Boost,
        minutes: u32,
    },
    Copies(Id, u32),
    Box(BoxKind, u32),
    /// One that has just become the player's, by a stage or a rival.
    Card(Id),
}

/// What can be told of a [`Reward`] before any luck is spent.
pub enum Promise {
    Prize(Prize),
    CopiesOfAnyCard(u32),
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Reveal {
    pub from: BoxKind,
    /// Which line of the odds came up, for the wheel to stop on.
    pub line: usize,
    pub prize: Prize,
}

impl Prize {
    /// Until this is unlocked there is nothing to do with it, so it is kept out of sight.
    pub fn needs(self) -> Option<Feature> {
        match self {
            Self::Diamonds(_) => Some(Feature::Items),
            Self::Box(..) => Some(Feature::Tasks),
            _ => None,
        }
    }

    /// One of each, with the amounts added up.
    pub fn merged(prizes: &[Self]) -> Vec<Self> {
        let mut merged: Vec<Self> = Vec::new();
        for prize in prizes {
            match merged.iter_mut().find_map(|held| Some((held.plus(*prize)?, held))) {
                Some((total, held)) => *held = total,
                None => merged.push(*prize),
            }
        }
        merged
    }

    fn plus(self, other: Self) -> Option<Self> {
        Some(match (self, other) {
            (Self::Coins(a), Self::Coins(b)) => Self::Coins(a + b),
            (Self::Diamonds(a), Self::Diamonds(b)) => Self::Diamonds(a.saturating_add(b)),
            (Self::Item(it, a), Self::Item(other, b)) if it == other => {
                Self::Item(it, a.saturating_add(b))
            }
            (Self::Copies(it, a), Self::Copies(other, b)) if it == other => {
                Self::Copies(it, a.saturating_add(b))
            }
            (Self::Box(it, a), Self::Box(other, b)) if it == other => {
                Self::Box(it, a.saturating_add(b))
            }
            (Self::Boost { boost, minutes: a }, Self::Boost { boost: other, minutes: b })
                if boost == other =>
            {
                Self::Boost { boost, minutes: a.saturating_add(b) }
            }
            _ => return None,
        })
    }

    /// Copies of a card that has been retired have nothing to be shown by.
    pub fn exists_in(self, content: &Content) -> bool {
        !matches!(self, Self::Copies(card, _) | Self::Card(card) if !content.cards.cards.contains(card))
    }
}

impl Profile {
    pub fn can_use(&self, prize: Prize, content: &Content) -> bool {
        prize.needs().is_none_or(|feature| self.has(feature, content))
    }

    /// Takes one box, and says which line of its odds came up.
    pub fn roll_box(
        &mut self,
        kind: BoxKind,
        content: &Content,
    ) -> Result<(usize, Reward), Refusal> {
        Refusal::NotNow.unless(self.reveal.is_none())?;
        self.boxes[kind] = self.boxes[kind].checked_sub(1).ok_or(Refusal::NoneLeft)?;
        let lines = content.rewards.boxes[kind]
            .0
            .iter()
            .enumerate()
            .map(|(line, chance)| ((line, chance.reward), chance.percent));
        pick_weighted(&mut self.luck, lines).ok_or(Refusal::NotNow)
    }

    /// `income` is the guns' coins a second, before boosts.
    pub fn settle(&mut self, reward: Reward, income: f64, content: &Content) -> Prize {
        match reward.promise(income, content) {
            Promise::Prize(prize) => prize,
            Promise::CopiesOfAnyCard(copies) => {
                let growing = self
                    .owned_cards(content)
                    .into_iter()
                    .filter(|id| self.collection.copies_needed(*id, content).is_some());
                growing
                    .choose_stable(&mut self.luck)
                    .map_or(Prize::Diamonds(copies), |card| Prize::Copies(card, copies))
            }
        }
    }
}

impl Reward {
    pub fn promise(self, income: f64, content: &Content) -> Promise {
        Promise::Prize(match self {
            Self::Income(seconds) => Prize::Coins((income * seconds).ceil()),
            Self::HoursAway(hours) => {
                Prize::Coins((income * hours * 3600.0 * content.economy.away_share).ceil())
            }
            Self::Diamonds(count) => Prize::Diamonds(count),
            Self::Item(item, count) => Prize::Item(item, count),
            Self::Boost(boost, minutes) => Prize::Boost { boost, minutes },
            Self::Box(kind, count) => Prize::Box(kind, count),
            Self::Copies(count) => return Promise::CopiesOfAnyCard(count),
        })
    }
}
