//! An Outbreak that names what exists, and can be played.

use itertools::Itertools;

use super::Lint;
use crate::rules::content::{DECK_SIZE, MOST_ROWS, WIDEST_ROW};

impl Lint<'_> {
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
