//! The fields of the content that are short for modifiers, and the modifiers that they stand for.

use itertools::iproduct;

use super::Change::{Add, Deliver, Scale};
use super::{
    Attack, Content, Effect, Filter, Mode, Modifier, Needs, Source, StageDef, Stat, TeamId,
    UnitDef, When,
};

impl Content {
    /// All that hold in a mode, but for those of single kinds of unit.
    pub fn modifiers_of(&self, mode: &Mode, stage: &StageDef) -> Vec<Modifier> {
        let mut modifiers = Vec::new();
        modifiers.extend(self.elite_modifiers());
        modifiers.extend(self.boss_modifiers());
        if mode.ruleset.stalls {
            modifiers.extend(self.stall_modifiers());
        }
        if mode.ruleset.invincibility {
            modifiers.extend(self.invincibility_modifiers());
        }
        modifiers.extend(mode.ruleset.modifiers.iter().cloned());
        for patch in &self.modes.field_of(mode).terrain {
            for modifier in &patch.modifiers {
                let to = Filter { inside: Some(patch.region), ..modifier.to };
                modifiers.push(Modifier { to, ..modifier.clone() });
            }
        }
        for modifier in stage.terrain_def(self).into_iter().flat_map(|def| &def.modifiers) {
            let to = Filter { on_terrain: Some(true), ..modifier.to };
            modifiers.push(Modifier { to, ..modifier.clone() });
        }
        let pit = stage.terrain_def(self).and_then(|def| def.pit.as_ref());
        for (region, modifier) in iproduct!(&stage.pits, pit.iter().flat_map(|it| &it.modifiers)) {
            let to = Filter { inside: Some(*region), ..modifier.to };
            modifiers.push(Modifier { to, ..modifier.clone() });
        }
        modifiers.extend(stage.twist_def(self).into_iter().flat_map(|def| def.modifiers.clone()));
        let mut needing = |needs, list: &[Modifier]| {
            modifiers.extend(list.iter().map(|modifier| Modifier { needs, ..modifier.clone() }));
        };
        for (id, def) in self.traits.iter() {
            needing(Needs::Trait(self.trait_set([&id])), &def.modifiers);
        }
        for (knack, _, def) in self.all_knacks() {
            for (rank, list) in (1..).zip(&def.ranks) {
                needing(Needs::Knack(knack, rank), &list.0);
            }
        }
        modifiers
    }

    fn elite_modifiers(&self) -> [Modifier; 3] {
        let events = &self.campaign.events;
        let elite = Filter { elite: Some(true), ..Filter::default() };
        [
            Scale(Stat::Health, events.elite_hp),
            Scale(Stat::Power, events.elite_damage),
            Scale(Stat::Size, events.elite_size),
        ]
        .map(|change| Modifier::new(elite, change))
    }

    fn boss_modifiers(&self) -> [Modifier; 3] {
        let toughness = self.campaign.toughness;
        let boss = Filter { boss: Some(true), ..Filter::default() };
        [
            Scale(Stat::PushTaken, toughness.boss_yields),
            Scale(Stat::HoldTaken, toughness.boss_yields),
            Add(Stat::HoldResistance, toughness.boss_resists_seconds),
        ]
        .map(|change| Modifier::new(boss, change))
    }

    fn stall_modifiers(&self) -> [Modifier; 2] {
        let after = self.campaign.stall_seconds;
        let calm =
            Filter { team: Some(TeamId::Enemy), unstoppable: Some(false), ..Filter::default() };
        let rage = Attack::of(vec![Effect::Status(self.campaign.stall_rage.clone())]);
        [
            Modifier { when: When::Every(0.0), after, ..Modifier::new(calm, Deliver(rage.into())) },
            Modifier { after, ..Modifier::new(Filter::default(), Scale(Stat::Income, 0.0)) },
        ]
    }

    pub fn arena_modifiers(&self, tier: u8) -> impl Iterator<Item = Modifier> {
        let arena = &self.arena;
        let enemies = Filter { team: Some(TeamId::Enemy), boss: Some(false), ..Filter::default() };
        let centred = Filter { centred: Some(true), ..Filter::default() };
        let added = arena.tiers_up_to(tier).flat_map(|tier| tier.modifiers.iter().cloned());
        added.chain([
            Modifier::new(enemies, Scale(Stat::Health, 1.0 + arena.added_health(tier))),
            Modifier::new(centred, Scale(Stat::DamageTaken, arena.knock.centre_damage)),
        ])
    }

    fn invincibility_modifiers(&self) -> [Modifier; 2] {
        let times = [
            (TeamId::Player, self.arena.hero_invincible),
            (TeamId::Enemy, self.arena.enemy_invincible),
        ];
        times.map(|(team, seconds)| Modifier {
            by: vec![Source::Sword, Source::Plague],
            ..Modifier::new(
                Filter { team: Some(team), ..Filter::default() },
                Add(Stat::Invincibility, seconds),
            )
        })
    }

    /// Works out once what a hit would otherwise have to look up.
    pub(super) fn spell_out(&mut self) {
        let sets: Vec<_> = self.units.values().map(|unit| self.trait_set(&unit.traits)).collect();
        for (unit, set) in self.units.values_mut().zip(sets) {
            unit.trait_set = set;
            unit.modifiers.extend(escort_modifier(unit));
        }
        let sets: Vec<_> =
            self.knacks.values().map(|knack| self.trait_set(&knack.answers)).collect();
        for (knack, set) in self.knacks.values_mut().zip(sets) {
            knack.answered = set;
        }
    }
}

fn escort_modifier(unit: &UnitDef) -> Option<Modifier> {
    let escorted = Filter { escorted: Some(true), ..Filter::default() };
    let shield = Scale(Stat::DamageTaken, 1.0 - unit.escorts_absorb);
    (unit.escorts_absorb > 0.0).then(|| Modifier::new(escorted, shield))
}
