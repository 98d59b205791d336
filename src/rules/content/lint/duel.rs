//! The Duel's towers, decks and ladder.

use itertools::Itertools;

use super::Lint;
use crate::rules::content::{DuelDeck, DuelDef, Feature, Id};

const FILE: &str = "duel.ron";
const MOST_TOWERS: usize = 4;
/// A rival's thinking grows with it, and must fit in a frame.
const MOST_FORESIGHT: f64 = 20.0;

impl Lint<'_> {
    pub(super) fn duel(&mut self) {
        let content = self.content;
        let Some(duel) = &content.duel else { return };
        self.towers(duel);
        for kind in duel.stand_ins.iter().flat_map(|(own, other)| [own, *other]) {
            self.require_known(FILE, "unit", kind, &content.units);
        }
        self.duel_deck(Id::of("starting_deck"), &duel.starting_deck);
        let opens = content.campaign.unlock_stage(Feature::Duel);
        for card in duel.starting_deck {
            let is_early = content.cards.cards.get(card).is_none_or(|it| it.from_stage <= opens);
            self.require(
                is_early && content.holder_of(card).is_none(),
                FILE,
                "starting_deck",
                format!("a player does not own `{card}` when the Duel opens"),
            );
        }
        duel.house_decks.values().for_each(|deck| self.duel_deck(Id::of("house_decks"), deck));
        self.ladder(duel);
    }

    fn towers(&mut self, duel: &DuelDef) {
        let modes = &self.content.modes;
        let field = modes.duel.as_ref().and_then(|mode| modes.fields.get(mode.field));
        self.require(
            duel.towers.len() <= MOST_TOWERS
                && duel.towers.iter().all(|tower| tower.unit != duel.keep.unit),
            FILE,
            "towers",
            format!("there can be at most {MOST_TOWERS}, and none of the keep's kind"),
        );
        for post in duel.posts() {
            self.require_known(FILE, "unit", post.unit, &self.content.units);
            let is_at_home = field.is_none_or(|field| {
                (0.0..=field.width()).contains(&post.at.x)
                    && (0.0..field.length() / 2.0).contains(&post.at.y)
            });
            self.require(is_at_home, FILE, post.unit, "it must stand in its own half of the field");
        }
    }

    fn ladder(&mut self, duel: &DuelDef) {
        self.require(!duel.leagues.is_empty(), FILE, "leagues", "there must be a league");
        for (id, league) in duel.leagues.iter() {
            self.require(!league.rivals.is_empty(), FILE, id, format!("`{id}` has no rival"));
            self.require(
                league.wits.foresight <= MOST_FORESIGHT,
                FILE,
                id,
                format!("in `{id}`, the foresight can be at most {MOST_FORESIGHT}"),
            );
        }
        for rival in duel.rivals() {
            self.duel_deck(rival.id, &rival.def.deck);
        }
        for id in duel.rivals().map(|rival| rival.id).duplicates() {
            self.require(false, FILE, id, format!("`{id}` is in two leagues"));
        }
        let prizes = || duel.rivals().filter_map(|rival| rival.def.prize);
        for card in prizes() {
            self.require_known(FILE, "card", card, &self.content.cards.cards);
        }
        for card in prizes().duplicates() {
            self.require(false, FILE, card, format!("`{card}` is the prize of two rivals"));
        }
    }

    fn duel_deck(&mut self, place: Id, deck: &DuelDeck) {
        for card in deck {
            self.require_known(FILE, "card", *card, &self.content.cards.cards);
        }
        for card in deck.iter().duplicates() {
            self.require(false, FILE, place, format!("in `{place}`, `{card}` is in a deck twice"));
        }
    }
}
