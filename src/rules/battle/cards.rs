//! The hand, its mana, and playing a card.

use glam::DVec2;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::{ALLIED_ZONE, Battle, Event, FIELD, FORT_EDGE, Origin, Plan, Rank, Source, Spawn, Stream, Strike};
use crate::rules::content::{CardDef, Content, DECK_SIZE, Feature, HAND_SIZE, Id, Play};
use crate::rules::refusal::Refusal;
use crate::rules::time::ticks;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub id: Id,
    pub level: u32,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Hand {
    /// The cards held, then those to come.
    cards: [Card; DECK_SIZE],
    pub mana: u32,
    ticks_toward_mana: u32,
}

impl Hand {
    pub(super) fn dealt(mut cards: [Card; DECK_SIZE], stream: &mut Stream, content: &Content) -> Self {
        cards.shuffle(stream);
        Self { cards, mana: content.cards.starting_mana, ticks_toward_mana: 0 }
    }

    pub fn held(&self) -> &[Card] {
        &self.cards[..HAND_SIZE]
    }

    pub fn can_afford(&self, place: usize, content: &Content) -> bool {
        self.held()
            .get(place)
            .and_then(|card| content.cards.cards.get(card.id))
            .is_some_and(|def| def.mana <= self.mana)
    }

    pub fn next(&self) -> Card {
        self.cards[HAND_SIZE]
    }

    /// With the part of the next point that has been gained.
    pub fn exact_mana(&self, content: &Content) -> f64 {
        f64::from(self.mana)
            + f64::from(self.ticks_toward_mana) / f64::from(ticks(content.cards.seconds_per_mana).max(1))
    }

    pub(super) fn gain_mana(&mut self, content: &Content) {
        if self.mana < content.cards.most_mana {
            self.ticks_toward_mana = self.ticks_toward_mana.saturating_add(1);
            if self.ticks_toward_mana >= ticks(content.cards.seconds_per_mana) {
                (self.mana, self.ticks_toward_mana) = (self.mana + 1, 0);
            }
        }
    }
}

pub fn may_play_at(card: &CardDef, at: DVec2) -> Result<(), Refusal> {
    Refusal::NotNow.unless(at.cmpge(DVec2::ZERO).all() && at.cmple(FIELD).all())?;
    Refusal::OutsideZone.unless(matches!(card.play, Play::Cast(_)) || at.x <= ALLIED_ZONE)
}

impl Battle {
    /// The first place in the hand whose card there is mana for.
    pub fn affordable_card(&self, content: &Content) -> Option<usize> {
        (0..HAND_SIZE).find(|place| self.hand.can_afford(*place, content))
    }

    pub(super) fn play_from_hand(&mut self, place: usize, at: DVec2, content: &Content) -> Result<(), Refusal> {
        Refusal::Locked.unless(self.has(Feature::Cards, content))?;
        let card = *self.hand.held().get(place).ok_or(Refusal::NotNow)?;
        let cost = content.cards.cards.get(card.id).ok_or(Refusal::NotNow)?.mana;
        let mana_left = self.hand.mana.checked_sub(cost).ok_or(Refusal::NoMana)?;
        self.play(card, at, content)?;
        self.hand.mana = mana_left;
        self.hand.cards.swap(place, HAND_SIZE);
        self.hand.cards[HAND_SIZE..].rotate_left(1);
        Ok(())
    }

    /// Plays with no thought of hand or mana, as the practice range does.
    pub fn play(&mut self, card: Card, at: DVec2, content: &Content) -> Result<(), Refusal> {
        let def = content.cards.cards.get(card.id).ok_or(Refusal::NotNow)?;
        may_play_at(def, at)?;
        let multiplier = match self.plan {
            Plan::Range | Plan::Stage(1) => 1.0,
            _ => content.economy.card_power * content.par_damage(self.progress(content)),
        };
        let strength = content.cards.strength(card.level);
        let origin = Origin { toughness: strength, ..Origin::new(Source::Cards, multiplier * strength) };
        match &def.play {
            Play::Deploy(kind) => {
                let radius = content.units.get(*kind).map_or(0.0, |unit| unit.radius);
                let at = at.with_x(at.x.max(FORT_EDGE + radius));
                self.spawn(Spawn { kind: *kind, at, rank: Rank::Ordinary, origin }, content);
            }
            Play::Cast(attack) => self.launch(Strike::on_the_spot(attack, origin, at)),
        }
        self.events.push(Event::CardPlayed { card: card.id });
        Ok(())
    }
}
