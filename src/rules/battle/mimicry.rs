//! What enemies do with their foe's own cards: copying them, and turning their troops.

use glam::DVec2;
use rand::seq::IndexedRandom;

use super::spawning::Litter;
use super::{Battle, Origin, Strike, UnitId};
use crate::rules::content::{Content, Play, Source, TeamId};

/// In u: how far ahead of the one who plays it a copied card is deployed.
const AHEAD: f64 = 2.0;

impl Battle {
    pub(super) fn copy_troop(&mut self, origin: Origin, at: DVec2, content: &Content) {
        if let Some(kind) = self.teams[origin.team.foe()].last_troop {
            self.give_birth(Litter { offsets: &[], ..Litter::one(kind) }, origin, at, content);
        }
    }

    /// A spell falls on the nearest foe, or else on the wall.
    pub(super) fn copy_card(&mut self, origin: Origin, at: DVec2, content: &Content) {
        let hand = self.teams[origin.team.foe()].hand;
        let card = hand.and_then(|hand| hand.deck().choose(&mut self.dice.combat).copied());
        match card.and_then(|card| content.cards.cards.get(card.id)).map(|def| &def.play) {
            Some(Play::Deploy(kind)) => {
                let at = at + self.field.forward(origin.team) * AHEAD;
                self.give_birth(Litter { offsets: &[], ..Litter::one(*kind) }, origin, at, content)
            }
            Some(Play::Cast(attack)) => {
                let wall = self.field.on_wall(origin.team.foe(), at);
                let aim = self.foe_nearest(origin.team, at).map_or(wall, |unit| unit.at);
                self.launch(Strike::on_the_spot(attack, origin, aim));
            }
            None => {}
        }
    }

    /// Among the foes of `team`. Ties go to the younger.
    pub(super) fn dearest_troop(&self, team: TeamId, content: &Content) -> Option<UnitId> {
        let troops = self.foes_of(team).filter(|unit| {
            unit.origin.source == Source::Cards
                && unit.can_be_touched()
                && unit.def(content).is_some_and(|def| !def.is_structure())
        });
        let priced = troops.map(|unit| {
            let mut cards = content.cards.cards.values();
            let card = cards.find(|card| matches!(card.play, Play::Deploy(it) if it == unit.kind));
            (card.map_or(0, |card| card.mana), unit.id)
        });
        priced.max().map(|(_, id)| id)
    }

    /// It is born again as the attacker's, since each team has a measure of its own for health.
    pub(super) fn turn(&mut self, index: usize, by: Origin, content: &Content) {
        let unit = &mut self.units[index];
        (unit.hp, unit.last_hurt_by) = (0.0, None);
        let (kind, at) = (unit.kind, unit.at);
        self.give_birth(Litter::one(kind), by, at, content);
    }
}
