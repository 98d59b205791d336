//! Relics that name what exists.

use itertools::Itertools;

use super::Lint;
use crate::rules::content::{MOST_RELICS, Want};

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
}
