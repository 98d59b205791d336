//! What a player holds, and how a relic would touch it.

use crate::rules::battle::{Battle, Mage, Relics};
use crate::rules::content::{CardDef, Content, Id, Spell, Want};

#[derive(Debug, Clone, Default)]
pub struct Holding {
    pub relics: Relics,
    pub mage: Mage,
    pub deck: Vec<Id>,
}

/// One thing held that meets a want.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Touched {
    Guns,
    Spell(Spell),
    Card(Id),
    Relic(Id),
}

impl Holding {
    pub fn meeting(&self, want: Want, content: &Content) -> Vec<Touched> {
        let spells = |suits: &dyn Fn(Spell) -> bool| {
            let all = [Spell::Ray, Spell::Barrier, Spell::Turret];
            all.into_iter().filter(|spell| suits(*spell)).map(Touched::Spell).collect()
        };
        let cards = |suits: &dyn Fn(Id, &CardDef) -> bool| {
            let is_suited = |id: &Id| content.cards.cards.get(*id).is_some_and(|it| suits(*id, it));
            self.deck.iter().copied().filter(is_suited).map(Touched::Card).collect()
        };
        let held = &self.mage.spells;
        match want {
            Want::Guns => vec![Touched::Guns],
            Want::Spell(spell) => vec![Touched::Spell(spell)],
            Want::Infused(spell) => spells(&|it| it == spell && held[it].count() > 0),
            Want::Element(element) => spells(&|it| held[it].tier(element) > 0),
            Want::Pure => spells(&|it| held[it].is_pure()),
            Want::Cards(sort) => cards(&|_, card| sort.includes(card, content)),
            Want::Card(card) => cards(&|id, _| id == card),
        }
    }

    /// The relics held that work with this one, whichever of the two names the other.
    pub fn partners_of(&self, relic: Id, content: &Content) -> impl Iterator<Item = Id> {
        let likes =
            |a: Id, b: Id| content.relics.relics.get(a).is_some_and(|it| it.likes.contains(&b));
        self.relics
            .held
            .iter()
            .copied()
            .filter(move |held| likes(relic, *held) || likes(*held, relic))
    }

    /// Each relic, followed by its evolution if it has evolved.
    pub fn with_evolutions(&self, content: &Content) -> impl Iterator<Item = Id> {
        self.relics.held.iter().flat_map(|relic| {
            let evolution = content.relics.evolution_of(*relic).map(|(id, _)| id);
            [*relic].into_iter().chain(evolution.filter(|_| self.would_evolve(*relic, content)))
        })
    }

    /// Whether a spell has the mix that would evolve this relic.
    pub fn would_evolve(&self, relic: Id, content: &Content) -> bool {
        let mix =
            content.relics.evolution_of(relic).and_then(|(_, def)| content.mixes.get(def.mix));
        let spells = self.mage.spells;
        mix.is_some_and(|mix| [spells.ray, spells.barrier, spells.turret].contains(&mix.elements))
    }
}

impl From<&Battle> for Holding {
    fn from(battle: &Battle) -> Self {
        let player = battle.player();
        Self {
            relics: battle.relics.clone(),
            mage: player.caster.map(|caster| caster.mage).unwrap_or_default(),
            deck: player.hand.map(|hand| hand.deck().ids()).unwrap_or_default(),
        }
    }
}
