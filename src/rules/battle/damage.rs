//! The one path that damage takes, and what follows a death.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use super::{Battle, Event, Rank, Scene, Side, Strike, Unit};
use crate::rules::content::{Content, Movement, StatusKind, Trigger, UnitDef, per_variant};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Source {
    Guns,
    Mage,
    Cards,
    Items,
    Super,
    Sword,
    Plague,
}

per_variant!(BySource by Source { guns: Guns, mage: Mage, cards: Cards, items: Items, super_wave: Super, sword: Sword, plague: Plague });

/// What the results screen and the rewards are made from.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    /// Health taken, so overkill does not count.
    pub damage: BySource<f64>,
    pub kills: u32,
    pub item_boxes: u32,
}

impl Battle {
    pub(super) fn wound(&mut self, index: usize, raw: f64, source: Source, over_time: bool, content: &Content) {
        let unit = &self.units[index];
        let Some(def) = content.units.get(unit.kind).filter(|_| unit.is_alive()) else { return };
        let armour = if over_time || unit.modifiers.strips_armour { 0.0 } else { def.armour * unit.origin.toughness };
        let mut amount = (raw - armour).max(raw * content.campaign.toughness.least_through_armour);
        if self.is_shielded(unit, def, content) {
            amount *= 1.0 - def.escorts_absorb;
        }
        let blunted = amount < raw / 2.0;
        amount *= unit.modifiers.damage_taken;

        let taken = amount.min(unit.hp);
        // What a curse adds is credited to whoever laid it.
        let curse = unit.statuses.iter().find(|active| active.status.kind == StatusKind::Cursed);
        let added = curse.map_or(0.0, |_| taken - taken / unit.modifiers.damage_taken.max(1.0));
        self.tally.damage[curse.map_or(source, |curse| curse.origin.source)] += added;
        self.tally.damage[source] += taken - added;

        let unit = &mut self.units[index];
        unit.hp -= taken;
        if let (Scene::Arena(arena), Source::Sword) = (&mut self.scene, unit.origin.source) {
            arena.lives_lost = arena.lives_lost.saturating_add(taken.round() as u32);
        }
        unit.charges_super = source != Source::Super;
        self.events.push(Event::Hurt { unit: unit.id, amount, over_time, blunted });
    }

    pub fn is_shielded(&self, unit: &Unit, def: &UnitDef, content: &Content) -> bool {
        def.escorts_absorb > 0.0 && self.offspring(unit.id).any(|child| is_escort(child, content))
    }

    pub(super) fn bury_the_dead(&mut self, content: &Content) {
        // Escorts are younger than their parent, so one pass also finds those that it takes along.
        for index in 0..self.units.len() {
            if !self.units[index].is_alive() {
                self.mourn(index, content);
            }
        }
        self.units.extract_if(.., |unit| !unit.is_alive()).for_each(|mut unit| self.scratch.recycle(&mut unit));
    }

    fn mourn(&mut self, index: usize, content: &Content) {
        let Unit { id, kind, rank, origin, at, charges_super, .. } = self.units[index];
        let def = content.units.get(kind);
        for ability in
            def.iter().flat_map(|def| &def.abilities).filter(|ability| matches!(ability.trigger, Trigger::Death))
        {
            self.launch(Strike::on_the_spot(&ability.attack, origin, at));
        }
        for number in 0..self.units[index].statuses.len() {
            let active = &self.units[index].statuses[number];
            if let Some(attack) = &active.status.on_death {
                self.launch(Strike::on_the_spot(attack, active.origin, at));
            }
        }
        if def.is_some_and(|def| def.escorts_absorb > 0.0) {
            let escorts = self.units.iter_mut().filter(|unit| unit.parent() == Some(id) && is_escort(unit, content));
            escorts.for_each(|escort| escort.hp = 0.0);
        }
        let mut coins = 0.0;
        if origin.side() == Side::Plague && !matches!(rank, Rank::Offspring { .. }) {
            self.tally.kills = self.tally.kills.saturating_add(1);
            match self.scene {
                Scene::Siege(_) => coins = self.reward_siege_kill(charges_super, content),
                Scene::Arena(_) => def.into_iter().for_each(|def| self.reward_arena_kill(def, at, content)),
                Scene::Range => {}
            }
        }
        let boss = def.is_some_and(|def| def.boss);
        self.events.push(Event::Died { unit: id, kind, side: origin.side(), rank, boss, at, coins });
    }
}

fn is_escort(unit: &Unit, content: &Content) -> bool {
    content.units.get(unit.kind).is_some_and(|def| matches!(def.movement, Movement::Escort(_)))
}
