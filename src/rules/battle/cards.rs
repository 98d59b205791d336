//! The hand, its mana, and playing a card.

use std::f64::consts::TAU;

use glam::DVec2;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::geometry::turned;
use super::occasions::Occasion;
use super::{Battle, Card, Event, Origin, Period, Pile, Rank, Spawn, Stream, Strike};
use crate::rules::content::{
    CardDef, Content, Feature, HAND_SIZE, Id, Play, Source, Stat, TeamId, When,
};
use crate::rules::refusal::Refusal;
use crate::rules::time::ticks;

/// Of the ring that a squad is deployed in, against the radius of one of them.
const SQUAD_SPREAD: f64 = 2.0;

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Hand {
    /// The cards held, then those to come.
    cards: Pile,
    pub mana: u32,
    /// Cards come one by one and cost nothing, and `mana` counts those that have come.
    #[serde(default)]
    pub is_dealt: bool,
    ticks_toward_mana: u32,
    /// These two follow from the ruleset.
    #[serde(skip)]
    pub(super) narrowed_by: usize,
    #[serde(skip)]
    pub(super) discount: u32,
}

impl Hand {
    pub(super) fn dealt(mut cards: Pile, stream: &mut Stream, content: &Content) -> Self {
        cards.shuffle(stream);
        Self {
            cards,
            mana: content.cards.starting_mana,
            is_dealt: false,
            ticks_toward_mana: 0,
            narrowed_by: 0,
            discount: 0,
        }
    }

    pub fn deck(&self) -> &Pile {
        &self.cards
    }

    pub fn held(&self) -> &[Card] {
        &self.cards[..if self.is_dealt { self.size().min(self.mana as usize) } else { self.size() }]
    }

    pub fn size(&self) -> usize {
        HAND_SIZE - self.narrowed_by
    }

    pub fn cost(&self, place: usize, content: &Content) -> Option<u32> {
        let def = content.cards.cards.get(self.held().get(place)?.id)?;
        Some(if self.is_dealt { 0 } else { def.mana.saturating_sub(self.discount).max(1) })
    }

    /// With its mana alone.
    pub fn can_afford(&self, place: usize, content: &Content) -> bool {
        self.cost(place, content).is_some_and(|cost| cost <= self.mana)
    }

    pub fn most_mana(&self, content: &Content) -> u32 {
        if self.is_dealt { self.size() as u32 } else { content.cards.most_mana }
    }

    /// Nothing if the whole deck is held.
    pub fn next(&self) -> Option<Card> {
        self.cards.get(self.held().len()).copied()
    }

    /// The first place whose card there is mana for.
    pub fn affordable_card(&self, content: &Content) -> Option<usize> {
        (0..HAND_SIZE).find(|place| self.can_afford(*place, content))
    }

    pub(super) fn replace_retired(&mut self, content: &Content) {
        let mut deck = self.cards.ids();
        content.cards.replace_retired(&mut deck);
        for (card, id) in self.cards.iter_mut().zip(deck) {
            card.id = id;
        }
    }
}

impl Battle {
    fn ticks_per_mana(&self, team: TeamId, content: &Content) -> u32 {
        let is_double = self.duel(content).is_some_and(|it| self.period(it) >= Period::DoubleMana);
        let seconds = content.cards.seconds_per_mana / if is_double { 2.0 } else { 1.0 };
        ticks(self.team_stat(Stat::SecondsPerMana, seconds, team)).max(1)
    }

    /// With the part of the next point that has been gained.
    pub fn exact_mana(&self, team: TeamId, content: &Content) -> f64 {
        let Some(hand) = &self.teams[team].hand else { return 0.0 };
        f64::from(hand.mana)
            + f64::from(hand.ticks_toward_mana) / f64::from(self.ticks_per_mana(team, content))
    }

    pub(super) fn gain_mana(&mut self, team: TeamId, content: &Content) {
        let (needed, has_cards) =
            (self.ticks_per_mana(team, content), self.has(Feature::Cards, content));
        let Some(hand) = &mut self.teams[team].hand else { return };
        if has_cards && hand.mana < hand.most_mana(content) {
            hand.ticks_toward_mana = hand.ticks_toward_mana.saturating_add(1);
            if hand.ticks_toward_mana >= needed {
                (hand.mana, hand.ticks_toward_mana) = (hand.mana + 1, 0);
            }
        } else if has_cards && self.tick.is_multiple_of(needed) {
            self.happen(When::Surplus, team, Occasion::default(), content);
        }
    }

    /// The fort health that a card would cost beside the mana that there is. Nothing if it cannot
    /// be paid for, as when that would fell the fort.
    pub fn blood_for(&self, team: TeamId, place: usize, content: &Content) -> Option<f64> {
        let hand = self.teams[team].hand.as_ref()?;
        let lacking = hand.cost(place, content)?.saturating_sub(hand.mana);
        if lacking == 0 {
            return Some(0.0);
        }
        let blood = f64::from(lacking) * self.team_stat(Stat::BloodPrice, 0.0, team);
        (blood > 0.0 && blood < self.teams[team].fort?.hp).then_some(blood)
    }

    pub(super) fn give_mana(&mut self, team: TeamId, points: i32, content: &Content) {
        if let Some(hand) = &mut self.teams[team].hand {
            hand.mana = hand.mana.saturating_add_signed(points).min(hand.most_mana(content));
        }
    }

    pub fn may_play_at(
        &self,
        team: TeamId,
        card: &CardDef,
        at: DVec2,
        content: &Content,
    ) -> Result<(), Refusal> {
        Refusal::NotNow.unless(self.field.contains(at))?;
        Refusal::OutsideZone.unless(
            matches!(card.play, Play::Cast(_))
                || self.deploy_zones(team, content).any(|zone| zone.contains(at)),
        )
    }

    pub(super) fn play_from_hand(
        &mut self,
        team: TeamId,
        place: usize,
        at: DVec2,
        content: &Content,
    ) -> Result<(), Refusal> {
        let mut hand = self.teams[team].hand.ok_or(Refusal::NotNow)?;
        Refusal::Locked.unless(self.has(Feature::Cards, content))?;
        let card = *hand.held().get(place).ok_or(Refusal::NotNow)?;
        let cost = hand.cost(place, content).ok_or(Refusal::NotNow)?;
        let blood = self.blood_for(team, place, content).ok_or(Refusal::NoMana)?;
        hand.mana = hand.mana.saturating_sub(if hand.is_dealt { 1 } else { cost });
        self.play(team, card, at, content)?;
        self.show_relics_of(Stat::Discount);
        if let Some(fort) = self.teams[team].fort.as_mut().filter(|_| blood > 0.0) {
            fort.take(blood);
            self.show_relics_of(Stat::BloodPrice);
            self.events.push(Event::FortHit { team, at: self.mount(team, None) });
        }
        if hand.is_dealt {
            hand.cards[place..].rotate_left(1);
        } else if hand.next().is_some() {
            let size = hand.size();
            hand.cards.swap(place, size);
            hand.cards[size..].rotate_left(1);
        }
        self.teams[team].hand = Some(hand);
        self.teams[team].played_at = self.is_duel().then_some(self.tick);
        Ok(())
    }

    /// Plays with no thought of hand or mana, as the practice range does.
    pub fn play(
        &mut self,
        team: TeamId,
        card: Card,
        at: DVec2,
        content: &Content,
    ) -> Result<(), Refusal> {
        let def = content.cards.cards.get(card.id).ok_or(Refusal::NotNow)?;
        self.may_play_at(team, def, at, content)?;
        self.put_down(team, card, at, content);
        Ok(())
    }

    /// The same, with no thought of the allied zone either.
    pub fn put_down(&mut self, team: TeamId, card: Card, at: DVec2, content: &Content) {
        let Some(def) = content.cards.cards.get(card.id) else { return };
        let in_mode = if self.is_scaled() { def.in_sieges } else { 1.0 };
        let strength = content.cards.strength(card.level) * in_mode;
        let occasion = Occasion { card: Some(def), at: Some(at), ..Occasion::default() };
        let power = self.card_power(content) * strength;
        let power = self.use_stat(Stat::CardPower, power, team, occasion, content);
        let mut spell = None;
        let origin = Origin { toughness: strength, ..Origin::new(team, Source::Cards, power) };
        match &def.play {
            Play::Deploy(kind) => {
                let kind = self.duel(content).map_or(*kind, |duel| duel.stand_in(*kind));
                self.deploy(kind, def.count, origin, at, content);
            }
            Play::Cast(attack) => {
                self.launch(spell.insert(Strike::on_the_spot(attack, origin, at)).clone())
            }
        }
        self.happen(When::Card, team, Occasion { strike: spell.as_ref(), ..occasion }, content);
        self.events.push(Event::CardPlayed { team, card: card.id });
    }

    /// One stands on the spot, and a squad in a ring round it.
    fn deploy(&mut self, kind: Id, count: u32, origin: Origin, at: DVec2, content: &Content) {
        let (team, Some(def)) = (origin.team, content.units.get(kind)) else { return };
        for number in 0..count {
            let (field, angle) = (&self.field, TAU * f64::from(number) / f64::from(count));
            let ring = turned(field.forward(team), angle) * def.radius * SQUAD_SPREAD;
            let at = if count == 1 { at } else { field.clamp(at + ring) };
            let depth = field.depth(team, at).max(field.homes[team].wall + def.radius);
            let at = field.clear_of_blocks(field.point(team, depth, field.lane(at)));
            self.spawn(Spawn { kind, at, rank: Rank::Ordinary, origin }, content);
        }
        if !def.is_structure() {
            self.teams[team].last_troop = Some(kind);
        }
    }
}
