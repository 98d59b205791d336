//! Whether every card has a siege that wants it, and none is wanted by most.

use std::collections::BTreeMap;
use std::io;

use itertools::Itertools;
use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::{Lab, Target, geometric_mean, mean};
use crate::bot::Skill;
use crate::bot::balance::FIRST_FULL_STAGE;
use crate::bot::proof::Trial;
use crate::cli::in_parallel;
use crate::rules::battle::{Stream, Terms};
use crate::rules::content::{DECK_SIZE, Deck, Id};

const DECKS_A_ROUND: usize = 45;

impl Lab<'_> {
    /// There are too many decks to race. So the cards are dealt into decks at random, and after each
    /// round the third of them whose decks did worst drops out.
    fn best_deck(&self, stage: u32) -> Deck {
        let (content, plain) = (self.content, self.trial(stage, Skill::Skilled));
        let mut seeds = self.search_seeds();
        let first = seeds.next().unwrap_or_default();
        let mut luck = Stream::seed_from_u64(first ^ u64::from(stage) << 32);
        let mut load = plain.limit(first, None, content);
        let mut cards = Vec::from_iter(content.cards.cards.ids());
        let mut merits = BTreeMap::<Id, f64>::new();
        for seed in seeds {
            if cards.len() <= DECK_SIZE {
                break;
            }
            let (decks, terms) = (dealt(&mut cards, &mut luck), Terms { load, ..Terms::default() });
            let tries = in_parallel(&decks, |deck| {
                Trial { deck: Some(*deck), ..plain }.play(seed, terms, content)
            });
            let usual = mean(tries.iter().map(|it| it.margin));
            for (deck, it) in decks.iter().zip(&tries) {
                deck.iter().for_each(|card| *merits.entry(*card).or_default() += it.margin - usual);
            }
            load = Self::load_after(load, &tries);
            let merit = |card: &Id| merits.get(card).copied().unwrap_or_default();
            cards.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
            cards.truncate((2 * cards.len() / 3).max(DECK_SIZE));
        }
        std::array::from_fn(|place| cards[place])
    }

    pub(super) fn cards(&mut self) -> io::Result<()> {
        let stages = self.written_stages(FIRST_FULL_STAGE);
        self.table(&["Stage", "Best deck found", "Its load against the starting deck's"])?;
        let (mut decks, mut gains) = (Vec::new(), Vec::new());
        for stage in stages {
            let (deck, plain) = (self.best_deck(stage), self.trial(stage, Skill::Skilled));
            let gain =
                self.breaking_load(Trial { deck: Some(deck), ..plain }) / self.breaking_load(plain);
            writeln!(self.out, "| {stage} | {} | {gain:.2} |", deck.iter().join(", "))?;
            decks.push(deck);
            gains.push(gain);
        }
        writeln!(self.out, "| Mean | | {:.2} |\n", geometric_mean(gains))?;
        self.table(&["Card", "Best decks that have it"])?;
        let mut counts = Vec::new();
        for card in self.content.cards.cards.ids() {
            let count = decks.iter().filter(|deck| deck.contains(&card)).count();
            writeln!(self.out, "| {card} | {count} |")?;
            counts.push(count as f64);
        }
        let (fewest, most) = counts.into_iter().minmax().into_option().unwrap_or_default();
        self.find(
            "Best decks of sieges that have the least wanted card",
            fewest,
            Target::AtLeast(1.0),
        );
        self.find(
            "Share of them that have the most wanted",
            most / decks.len() as f64,
            Target::AtMost(0.6),
        );
        Ok(())
    }
}

/// Each card comes in about as many decks as any other.
fn dealt(cards: &mut [Id], luck: &mut Stream) -> Vec<Deck> {
    let mut decks = Vec::new();
    while decks.len() < DECKS_A_ROUND {
        cards.shuffle(luck);
        decks.extend(cards.as_chunks().0);
    }
    decks
}
