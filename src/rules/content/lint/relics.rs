//! Relics and an Outbreak that name what exists, and can be played.

use itertools::Itertools;

use super::Lint;
use crate::rules::content::{DECK_SIZE, MOST_RELICS, MOST_ROWS, WIDEST_ROW, Want};

impl Lint<'_> {
    pub(super) fn relics(&mut self) {
        const FILE: &str = "relics.ron";
        let (content, def) = (self.content, &self.content.relics);
        let mut all = def.relics.ids().chain(def.evolutions.ids());
        for id in all.clone().duplicates() {
            self.require(false, FILE, id, format!("`{id}` is both a relic and an evolution"));
        }
        if let Some(id) = all.nth(MOST_RELICS) {
            let cause = format!("there can be at most {MOST_RELICS} relics and evolutions");
            self.require(false, FILE, id, cause);
        }
        for relic in def.relics.values() {
            for liked in &relic.likes {
                self.require_known(FILE, "relic", *liked, &def.relics);
            }
            for want in &relic.wants {
                if let Want::Card(card) = want {
                    self.require_known(FILE, "card", *card, &content.cards.cards);
                }
            }
        }
        for evolution in def.evolutions.values() {
            self.require_known(FILE, "relic", evolution.relic, &def.relics);
            self.require_known(FILE, "mix", evolution.mix, &content.mixes);
        }
    }

    pub(super) fn outbreak(&mut self) {
        const FILE: &str = "outbreak.ron";
        let (content, Some(def)) = (self.content, &self.content.outbreak) else { return };
        let fits = def.rows.len() <= MOST_ROWS
            && def
                .rows
                .iter()
                .all(|it| (1..=WIDEST_ROW).contains(&it.sites) && it.bosses <= it.sites);
        let cause = format!(
            "there can be at most {MOST_ROWS} rows, each of 1 to {WIDEST_ROW} sites and no more bosses than sites"
        );
        self.require(fits, FILE, "rows", cause);
        let cause = "no stage from this one on has written waves";
        self.require(def.stages(content).next().is_some(), FILE, "sites_from_stage", cause);
        let weight: u32 = def.spoils.iter().map(|(_, weight)| u32::from(*weight)).sum();
        self.require(weight > 0, FILE, "spoils", "one of these must have a weight above 0");
        let is_each_once = def.tiers.iter().map(|it| *it as u8).all_unique();
        self.require(is_each_once, FILE, "tiers", "a hardship is in this list twice");
        let cause = format!("a draft needs more than {DECK_SIZE} cards");
        self.require(content.cards.cards.len() > DECK_SIZE, FILE, "rows", cause);
        let top = content.cards.top_level();
        let cause = format!("the cards' levels run from 1 to {top}");
        self.require(def.prize_card_level <= top, FILE, "prize_card_level", cause);
        for twist in &def.twists {
            self.require_known(FILE, "twist", *twist, &content.twists);
        }
    }
}
