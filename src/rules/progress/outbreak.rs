//! A run of the Outbreak between its battles. It takes nothing from the rest of the profile.

use std::fmt;

use itertools::Itertools;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::outbreak_map::{Node, OutbreakMap};
use crate::rules::armoury::Armoury;
use crate::rules::battle::{
    Battle, Card, Loadout, Mage, Offers, Outcome, Plan, Relics, Setup, Stream, Terms,
};
use crate::rules::content::{Content, DECK_SIZE, Hardship, Id, OutbreakDef, Site, Spoil, Upgrade};
use crate::rules::refusal::Refusal;

const CODE_WORD: &str = "outbreak";

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Outbreak {
    pub code: RunCode,
    /// Multiplies every enemy's health, for measuring.
    pub load: f64,
    /// The column chosen in each row so far, and how many of those have been won.
    pub path: Vec<usize>,
    pub won: usize,
    pub outcome: Option<Outcome>,
    /// These three are out of date while a battle is being fought.
    pub armoury: Armoury,
    pub fort_hp: f64,
    pub mage: Mage,
    pub deck: Vec<Card>,
    pub relics: Relics,
    /// The cards taken, and those won that are still to take.
    cards_taken: u32,
    cards_owed: u32,
    /// Of all its battles.
    pub ticks: u32,
    pub kills: u32,
}

/// All that another player needs for the same run. It is written `OUTBREAK-<tier>-<seed>`.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct RunCode {
    pub tier: u8,
    pub seed: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, thiserror::Error)]
pub enum BadCode {
    #[error("it holds no code such as OUTBREAK-0-12345")]
    Missing,
    #[error("it holds the codes of several runs; keep only one")]
    Several,
}

/// What a run waits for.
#[derive(Debug, Clone, PartialEq)]
pub enum Due {
    Card(Vec<Card>),
    /// The deck has one too many.
    Discard,
    Relic,
    /// One of these columns of the next row.
    Way(Vec<usize>),
    Battle(Site),
    Over(Outcome),
}

impl fmt::Display for RunCode {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}-{}-{}", CODE_WORD.to_uppercase(), self.tier, self.seed)
    }
}

impl RunCode {
    /// In any text, such as a shared summary. A chat may have changed its case and its dashes.
    pub fn find(text: &str) -> Result<Self, BadCode> {
        let words = Vec::from_iter(
            text.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|it| !it.is_empty()),
        );
        let mut codes = words.array_windows().filter_map(|[word, tier, seed]| {
            let code = Self { tier: tier.parse().ok()?, seed: seed.parse().ok()? };
            word.eq_ignore_ascii_case(CODE_WORD).then_some(code)
        });
        let first = codes.next().ok_or(BadCode::Missing)?;
        if codes.all(|code| code == first) { Ok(first) } else { Err(BadCode::Several) }
    }
}

impl Outbreak {
    pub fn new(code: RunCode, def: &OutbreakDef, content: &Content) -> Self {
        let has = |hardship| def.hardships(code.tier).contains(&hardship);
        Self {
            code,
            load: 1.0,
            path: Vec::new(),
            won: 0,
            outcome: None,
            armoury: Armoury::expected_at(def.starts_as_stage, content),
            fort_hp: content.campaign.fort_hp,
            mage: Mage::starting_afresh(),
            deck: Vec::new(),
            relics: Relics::offered(Offers {
                seed: code.seed,
                earned: 1,
                fewer: has(Hardship::SmallOffers).into(),
                opens_with_bargains: has(Hardship::ForcedBargain),
            }),
            cards_taken: 0,
            cards_owed: 0,
            ticks: 0,
            kills: 0,
        }
    }

    pub fn map(&self, content: &Content) -> OutbreakMap {
        let map = |def| OutbreakMap::new(self.code.seed, self.code.tier, def, content);
        content.outbreak.as_ref().map_or(OutbreakMap { rows: Vec::new() }, map)
    }

    /// The one chosen last.
    pub fn node<'a>(&self, map: &'a OutbreakMap) -> Option<&'a Node> {
        map.node(self.path.len().checked_sub(1)?, *self.path.last()?)
    }

    /// Every trait, from the one that most of the health on the rest of the map has.
    pub fn traits_ahead(&self, content: &Content) -> Vec<Id> {
        let map = self.map(content);
        let sites = map.rows.iter().skip(self.won).flatten().map(|node| node.site);
        let shares = sites.flat_map(|it| content.trait_shares(&content.campaign.stage(it.stage)));
        let totals = shares.into_grouping_map().sum();
        let total = |id: &Id| totals.get(id).copied().unwrap_or(0.0);
        content.traits.ids().sorted_by(|a, b| total(b).total_cmp(&total(a))).collect()
    }

    pub fn due(&self, content: &Content) -> Due {
        if let Some(outcome) = self.outcome {
            return Due::Over(outcome);
        }
        let map = self.map(content);
        match self.node(&map) {
            _ if self.deck.len() > DECK_SIZE => Due::Discard,
            _ if self.deck.len() < DECK_SIZE || self.cards_owed > 0 => {
                Due::Card(self.card_offer(content))
            }
            _ if self.relics.owed(content) > 0 => Due::Relic,
            Some(node) if self.path.len() > self.won => Due::Battle(node.site),
            Some(node) if !node.leads_to.is_empty() => Due::Way(node.leads_to.clone()),
            // At the start, and where other content has changed the map under a saved run.
            _ => match map.rows.get(self.won) {
                Some(row) => Due::Way((0..row.len()).collect()),
                None => Due::Over(Outcome::Won),
            },
        }
    }

    fn card_offer(&self, content: &Content) -> Vec<Card> {
        let Some(def) = &content.outbreak else { return Vec::new() };
        let mut luck = Stream::seed_from_u64(!self.code.seed);
        luck.set_stream(self.cards_taken.into());
        let mut cards = Vec::from_iter(content.cards.cards.ids());
        cards.shuffle(&mut luck);
        cards.retain(|id| self.deck.iter().all(|card| card.id != *id));
        let fewer = def.hardships(self.code.tier).contains(&Hardship::SmallOffers);
        cards.truncate(content.relics.choices.saturating_sub(fewer.into()).max(1) as usize);
        let level = if self.cards_owed > 0 { def.prize_card_level } else { 1 };
        cards.into_iter().map(|id| Card { id, level }).collect()
    }

    pub fn take_card(&mut self, id: Id, content: &Content) -> Result<(), Refusal> {
        let Due::Card(offer) = self.due(content) else { return Err(Refusal::NotNow) };
        self.deck.push(offer.into_iter().find(|card| card.id == id).ok_or(Refusal::NotNow)?);
        self.cards_taken = self.cards_taken.saturating_add(1);
        self.cards_owed = self.cards_owed.saturating_sub(1);
        Ok(())
    }

    pub fn discard(&mut self, id: Id, content: &Content) -> Result<(), Refusal> {
        let place = self.deck.iter().position(|card| card.id == id);
        let place = place.filter(|_| self.due(content) == Due::Discard).ok_or(Refusal::NotNow)?;
        self.deck.remove(place);
        Ok(())
    }

    pub fn take_relic(&mut self, relic: Id, content: &Content) -> Result<(), Refusal> {
        Refusal::NotNow.unless(self.due(content) == Due::Relic)?;
        self.relics.take(relic, content)
    }

    pub fn go(&mut self, column: usize, content: &Content) -> Result<(), Refusal> {
        let Due::Way(columns) = self.due(content) else { return Err(Refusal::NotNow) };
        Refusal::NotNow.unless(columns.contains(&column))?;
        self.path.resize(self.won, 0);
        self.path.push(column);
        Ok(())
    }

    /// Nothing until the deck is whole.
    pub fn setup(&self, site: Site, content: &Content) -> Option<Setup> {
        let stage = content.outbreak.as_ref()?.pace_of(site.row);
        let loadout = Loadout {
            armoury: Armoury { stage, ..self.armoury.clone() },
            fort_hp: self.fort_hp,
            mage: self.mage,
            deck: self.deck.clone().try_into().ok()?,
            relics: self.relics.clone(),
            ..Loadout::fresh(content.campaign.last_stage() + 1, content)
        };
        let seed = self.code.seed.rotate_left(8) ^ u64::from(site.row);
        let terms = Terms { load: self.load, ..Terms::default() };
        Some(Setup { terms, ..Setup::new(Plan::Outbreak(site), seed, loadout) })
    }

    /// Takes in a battle that has ended, and after a win the site's prize.
    pub fn settle(&mut self, battle: &Battle, content: &Content) {
        let player = battle.player();
        self.ticks = self.ticks.saturating_add(battle.tick);
        self.kills = self.kills.saturating_add(player.tally.kills);
        if let Some(guns) = &player.guns {
            self.armoury = guns.armoury.after_battle();
        }
        self.fort_hp = player.fort.map_or(self.fort_hp, |fort| fort.hp);
        self.mage = player.caster.map_or(self.mage, |caster| caster.mage);
        let def = content.outbreak.as_ref().filter(|_| battle.outcome == Some(Outcome::Won));
        let Some(def) = def else { return self.outcome = Some(Outcome::Lost) };
        self.won = self.path.len();
        match self.node(&self.map(content)).and_then(|node| node.spoil) {
            Some(spoil) => self.receive(spoil, def, content),
            None => self.outcome = Some(Outcome::Won),
        }
    }

    fn receive(&mut self, spoil: Spoil, def: &OutbreakDef, content: &Content) {
        match spoil {
            Spoil::Relic => self.relics.earn(),
            Spoil::Card => self.cards_owed = self.cards_owed.saturating_add(1),
            Spoil::Element => self.mage.picks = self.mage.picks.saturating_add(1),
            Spoil::Rest => {
                self.fort_hp = content.campaign.fort_hp;
                for card in &mut self.deck {
                    card.level =
                        card.level.saturating_add(def.rest_levels).min(content.cards.top_level());
                }
            }
            Spoil::Forge => {
                for upgrade in [Upgrade::Power, Upgrade::Speed] {
                    let level = &mut self.armoury.upgrades[upgrade];
                    *level = (level.saturating_add(def.forge_levels))
                        .min(content.guns.upgrades[upgrade].top_level);
                }
            }
        }
    }

    /// A card or a relic that has been retired is drafted again as another.
    pub(super) fn fit_to(&mut self, content: &Content) {
        let Some(def) = &content.outbreak else { return };
        self.code.tier = self.code.tier.min(def.top_tier());
        self.won = self.won.min(def.rows.len());
        self.deck.retain(|card| content.cards.cards.contains(card.id));
        self.relics.drop_retired(content);
        self.armoury.take_stock(content);
    }
}
