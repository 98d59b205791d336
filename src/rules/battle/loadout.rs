//! What a team brings to a battle.

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::{Dice, Mage, Offers, Pile, Relics};
use crate::rules::armoury::Armoury;
use crate::rules::content::bounds::is_default;
use crate::rules::content::{Content, Deck, DuelDeck, Feature, Id};
use crate::rules::time::Day;

/// A battle never sees the profile. It takes from this the parts that its mode has.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Loadout {
    pub reached: u32,
    pub armoury: Armoury,
    /// Before the recovery at the start of a stage.
    pub fort_hp: f64,
    pub mage: Mage,
    pub mixes_found: u32,
    pub deck: Pile,
    pub sword: Id,
    #[serde(default, skip_serializing_if = "is_default")]
    pub relics: Relics,
}

impl Loadout {
    /// A fresh grid, a fresh mage and nothing bought.
    pub fn fresh(reached: u32, content: &Content) -> Self {
        Self {
            reached,
            armoury: Armoury::new(content),
            fort_hp: content.campaign.fort_hp,
            mage: Mage::default(),
            mixes_found: 0,
            deck: Pile::of(content.cards.starting_deck),
            sword: content.arena.swords.cycled(0).0,
            relics: Relics::default(),
        }
    }

    pub fn arena(reached: u32, mixes_found: u32, sword: Id, content: &Content) -> Self {
        // None is ever owed, but the doors may have some.
        let relics = content.arena.doors.map(|_| Relics::offered(Offers::default()));
        let (mage, relics) = (Mage::starting_afresh(), relics.unwrap_or_default());
        Self { mage, mixes_found, sword, relics, ..Self::fresh(reached, content) }
    }

    /// Only the choice of cards comes from outside an Endless run.
    pub fn endless(reached: u32, deck: Deck, seed: u64, content: &Content) -> Self {
        let has_relics =
            content.campaign.is_open(Feature::Relics, reached) && !content.relics.relics.is_empty();
        Self {
            relics: Relics {
                held: Vec::new(),
                offers: has_relics.then(|| Offers { seed, ..Offers::default() }),
            },
            mage: Mage::starting_afresh(),
            deck: Pile::of(deck),
            ..Self::fresh(reached, content)
        }
    }

    pub fn duel(deck: DuelDeck, content: &Content) -> Self {
        let reached = [Feature::Cards, Feature::Duel].map(|it| content.campaign.unlock_stage(it));
        Self { deck: Pile::of(deck), ..Self::fresh(reached[0].max(reached[1]), content) }
    }

    /// The same for every player on that day.
    pub fn daily(day: Day, content: &Content) -> Self {
        let mut cards: Vec<Id> = content.campaign_cards().collect();
        cards.shuffle(&mut Dice::new(day.0).waves);
        let reached =
            [Feature::Endless, Feature::Relics].map(|it| content.campaign.unlock_stage(it));
        let deck = std::array::from_fn(|place| cards[place % cards.len()]);
        let mut loadout = Self::endless(reached[0].max(reached[1]), deck, day.0, content);
        if let Some(twist) =
            content.relics.bargain_of(day).filter(|_| loadout.relics.offers.is_some())
        {
            loadout.relics.held.push(twist);
            loadout.relics.earn();
        }
        loadout
    }
}
