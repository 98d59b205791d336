//! What one side of a duel can know: the field, the clock, its own hand, and the foe's mana, which
//! follows from the cards that it has been seen to play. The foe's hand is not here.

use glam::DVec2;

use super::fighter::unit_of;
use super::skirmish::Skirmish;
use crate::rules::battle::Battle;
use crate::rules::content::{CardDef, Content, DuelDef, Field, TeamId, UnitDef};

pub struct Table<'a> {
    pub team: TeamId,
    pub field: &'a Field,
    pub duel: &'a DuelDef,
    pub content: &'a Content,
    pub skirmish: Skirmish<'a>,
    pub hand: Vec<Held<'a>>,
    pub mana: f64,
    pub foes_mana: f64,
    pub seconds_left: f64,
}

#[derive(Debug, Clone, Copy)]
pub struct Held<'a> {
    pub place: usize,
    pub card: &'a CardDef,
    /// Nothing for a spell.
    pub unit: Option<&'a UnitDef>,
    pub cost: f64,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Placement {
    pub place_in_hand: usize,
    pub at: DVec2,
}

impl Held<'_> {
    pub fn at(self, at: DVec2) -> Placement {
        Placement { place_in_hand: self.place, at }
    }
}

impl<'a> Table<'a> {
    pub fn new(battle: &'a Battle, team: TeamId, content: &'a Content) -> Option<Self> {
        let duel = battle.duel(content)?;
        let held = battle.teams[team].hand.as_ref()?.held().iter().enumerate();
        let hand = held.filter_map(|(place, card)| {
            let card = content.cards.cards.get(card.id)?;
            Some(Held { place, card, unit: unit_of(card, duel, content), cost: card.mana.into() })
        });
        Some(Self {
            team,
            field: &battle.field,
            duel,
            content,
            skirmish: Skirmish::of(battle, duel, content),
            hand: hand.collect(),
            mana: battle.exact_mana(team, content),
            foes_mana: battle.exact_mana(team.foe(), content),
            seconds_left: battle.seconds_left(duel),
        })
    }

    pub fn depth(&self, at: DVec2) -> f64 {
        self.field.depth(self.team, at)
    }

    /// The nearest point of its own half.
    pub fn at_home(&self, depth: f64, lane: f64) -> DVec2 {
        let zone = self.field.homes[self.team].deploy.grown(-0.5);
        self.field.point(self.team, depth, lane).max(zone.min).min(zone.max)
    }

    /// From a lane toward the middle of the field.
    pub fn inward(&self, lane: f64, distance: f64) -> f64 {
        lane + distance.copysign(self.field.width() / 2.0 - lane)
    }

    pub fn is_brimming(&self) -> bool {
        self.mana >= f64::from(self.content.cards.most_mana) - 0.5
    }
}
