//! Modifiers that hold for the player's team, and what they ask of the moment.

use glam::DVec2;
use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use super::changed::Changed;
use super::limits::cost;
use super::strike::Mark;
use super::{Battle, Event, Origin, Strike};
use crate::rules::armoury::{Grid, Slot};
use crate::rules::content::{
    CardDef, Change, Content, Elements, Given, Maker, Modifier, Source, Spell, Stat, TeamId,
    UnitDef, When,
};
use crate::rules::time::ticks;

/// What is going on, as far as a modifier can ask.
#[derive(Clone, Copy, Default)]
pub(super) struct Occasion<'a> {
    pub spell: Option<Spell>,
    pub card: Option<&'a CardDef>,
    pub gun: Option<(&'a Grid, Slot)>,
    /// Of a hit.
    pub origin: Option<&'a Origin>,
    /// What the spell or the card has just launched.
    pub strike: Option<&'a Strike>,
    /// Where a card has been played.
    pub at: Option<DVec2>,
}

/// For a relic that counts its occasions, or rests between them.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct RelicClock {
    pub count: u32,
    pub ready_at: u32,
}

impl Battle {
    pub(super) fn has_mix(&self, mix: Elements) -> bool {
        self.player()
            .caster
            .is_some_and(|it| Spell::iter().any(|spell| it.mage.spells[spell] == mix))
    }

    #[inline]
    pub(super) fn is_given(&self, it: &Modifier, occasion: Occasion, content: &Content) -> bool {
        it.given.iter().all(|given| self.is_so(*given, occasion, content))
    }

    fn is_so(&self, given: Given, occasion: Occasion, content: &Content) -> bool {
        let Occasion { spell, card, gun, origin, .. } = occasion;
        let is_marked = |mark| origin.is_some_and(|it| it.mark == mark && !it.is_signature);
        let attacker = || self.unit(origin?.unit?)?.def(content);
        match given {
            Given::Spell(it) => spell == Some(it) || (it == Spell::Ray && is_marked(Mark::Ray)),
            Given::Pure => (spell.zip(self.player().caster))
                .is_some_and(|(spell, caster)| caster.mage.spells[spell].is_pure()),
            Given::Mix(mix) => self.has_mix(mix),
            Given::Card(sort) => card.is_some_and(|card| sort.includes(card, content)),
            Given::Lone => gun.is_some_and(|(grid, slot)| grid.is_lone(slot)),
            Given::BesideReload => gun.is_some_and(|(grid, slot)| {
                slot.neighbours().any(|other| grid[other].is_some_and(|it| it.reloading))
            }),
            Given::HalfSpent => gun.and_then(|(grid, slot)| grid[slot]).is_some_and(|gun| {
                let usual = f64::from(content.guns.type_at(gun.level).1.magazine);
                2.0 * f64::from(gun.fired) >= self.team_stat(Stat::Magazine, usual, TeamId::Player)
            }),
            Given::GunTypes(least) => self
                .player()
                .guns
                .as_ref()
                .is_some_and(|guns| guns.armoury.grid.types(content) >= usize::from(least)),
            Given::LastRound => is_marked(Mark::LastRound),
            Given::ByTroop => {
                origin.is_some_and(|it| it.source == Source::Cards)
                    && attacker().is_some_and(|def| !def.is_structure())
            }
            Given::ByShooter => attacker().and_then(UnitDef::range).is_some(),
            Given::AfterDash => self.player().hero.is_some_and(|hero| hero.dashes.recent > 0),
        }
    }

    /// A team's stat as it is put to use, which shows the relics that change it.
    #[inline]
    pub(super) fn use_stat(
        &mut self,
        stat: Stat,
        base: f64,
        team: TeamId,
        occasion: Occasion,
        content: &Content,
    ) -> f64 {
        if self.ruleset.changing(stat).is_empty() {
            return base;
        }
        let (ruleset, mut value) = (self.ruleset.clone(), Changed::from(base));
        for modifier in ruleset.changing(stat) {
            self.work.spend(cost::EFFECT * (1 + modifier.given.len()));
            if self.holds_for_team(modifier, team) && self.is_given(modifier, occasion, content) {
                value.apply(modifier);
                self.show_now_and_then(modifier.owner);
            }
        }
        value.result()
    }

    /// Counts an occasion for a modifier that holds. If its turn has come, it is shown to act.
    pub(super) fn takes_turn(&mut self, modifier: &Modifier, at: DVec2) -> bool {
        let Some(owner) = modifier.owner else { return true };
        if modifier.nth > 1 || modifier.rest > 0.0 {
            let clock = self.relic_clocks.entry(owner.id).or_default();
            if self.tick < clock.ready_at {
                return false;
            }
            clock.count = clock.count.saturating_add(1) % modifier.nth;
            if clock.count > 0 {
                return false;
            }
            clock.ready_at = self.tick.saturating_add(ticks(modifier.rest));
        }
        self.events.push(Event::RelicActed { relic: owner.id, at: Some(at) });
        true
    }

    pub(super) fn origin_of(&self, maker: Maker, content: &Content) -> Option<Origin> {
        let team = TeamId::Player;
        Some(match maker {
            Maker::Guns => self.at_par(team, Source::Guns, content),
            Maker::Cards => Origin::new(team, Source::Cards, self.card_power(content)),
            Maker::Hazards => Origin::new(team, Source::Items, 1.0),
            Maker::Spell(spell) => {
                let caster = self.player().caster?;
                self.magic(team, &caster, caster.mage.spells[spell], content)
            }
        })
    }

    /// Says whether any modifier acted. An attack is made from the wall, and aimed at the card's
    /// place or else at the leading foe.
    pub(super) fn happen(
        &mut self,
        when: When,
        team: TeamId,
        occasion: Occasion,
        content: &Content,
    ) -> bool {
        if team != TeamId::Player || !self.ruleset.has_team_moments {
            return false;
        }
        self.work.spend(self.units.len());
        let leader = || self.leading_foe(team).map_or(self.field.size / 2.0, |it| it.at);
        let (from, at) = (self.mount(team, None), occasion.at.unwrap_or_else(leader));
        let (ruleset, mut has_acted) = (self.ruleset.clone(), false);
        for modifier in ruleset.triggered().iter().filter(|it| it.when == when) {
            self.work.spend(cost::EFFECT * (1 + modifier.given.len()));
            if !self.holds_for_team(modifier, team) || !self.is_given(modifier, occasion, content) {
                continue;
            }
            let strike = match &modifier.does {
                Change::Deliver(attack) => self
                    .origin_of(modifier.maker.unwrap_or(Maker::Guns), content)
                    .map(|origin| Strike::new(attack, origin, from, at)),
                Change::Repeat { after, damage } => occasion.strike.map(|first| Strike {
                    wait: ticks(*after),
                    origin: Origin { might: first.origin.might * damage, ..first.origin },
                    ..first.clone()
                }),
                _ => None,
            };
            if let Some(mut strike) = strike.filter(|_| self.takes_turn(modifier, at)) {
                strike.origin.from_modifier = true;
                self.launch(strike);
                has_acted = true;
            }
        }
        has_acted
    }

    /// Whether a relic would answer this now, as far as its rest goes.
    pub fn has_relic_ready_for(&self, when: When) -> bool {
        let owners = self.ruleset.triggered().iter().filter(|it| it.when == when);
        owners.filter_map(|it| it.owner).any(|owner| {
            self.relic_clocks.get(&owner.id).is_none_or(|clock| clock.ready_at <= self.tick)
        })
    }

    /// Whether a relic makes the guns deal more to whom a finger holds.
    pub fn rewards_aim(&self) -> bool {
        let modifiers = self.ruleset.changing(Stat::DamageTaken);
        modifiers.iter().any(|it| it.owner.is_some() && it.to.aimed == Some(true))
    }
}
