//! The enemies that the planner has been shown, and what a layout of guns is worth against them.

use itertools::iproduct;

use crate::rules::armoury::Slot;
use crate::rules::battle::{Arrival, Battle};
use crate::rules::content::{Content, Id, Knack, Knacks, SHARE_ON_TERRAIN, Stage, TraitSet};

/// The share of its damage that a gun keeps against a trait, by the rank of the knack for it.
const PAYOFF: [f64; 3] = [0.42, 0.64, 1.0];
/// Every knack does a little against anyone.
const SIDE_BENEFIT: f64 = 0.015;
/// Against those on the field.
const NEXT_WAVE_WEIGHT: f64 = 0.5;
const WHOLE_STAGE_WEIGHT: f64 = 0.15;

/// Enemies that call for the same knacks.
#[derive(Debug, Clone)]
pub struct Demand {
    pub knacks: Vec<Knack>,
    pub health: f64,
}

#[derive(Debug, Clone, Default)]
pub struct Outlook {
    pub demands: Vec<Demand>,
    /// By slot: the share of its rate of fire that a gun would lose there.
    pub hindered: [f64; Slot::COUNT],
    /// What relics multiply the damage of a gun that touches none by.
    pub lone_damage: f64,
    /// A relic pays while the grid holds this many types.
    pub types_wanted: Option<u8>,
    minds_bosses: bool,
}

impl Outlook {
    fn holding(relics: &[Id], minds_bosses: bool, content: &Content) -> Self {
        Self {
            lone_damage: content.relics.lone_damage(relics),
            types_wanted: content.relics.types_wanted(relics),
            minds_bosses,
            ..Self::default()
        }
    }

    /// From the briefing.
    pub fn of_stage(stage: &Stage, relics: &[Id], minds_bosses: bool, content: &Content) -> Self {
        let mut outlook = Self::holding(relics, minds_bosses, content);
        outlook.add_stage(stage, 1.0, content);
        outlook
    }

    /// From the field, the preview of the next wave, and what it remembers of the briefing.
    pub fn of_battle(battle: &Battle, minds_bosses: bool, content: &Content) -> Self {
        let mut outlook = Self::holding(&battle.relics.held, minds_bosses, content);
        outlook.hindered = hindrances(battle, minds_bosses);
        let stage = &battle.ruleset.stage;
        let of_all = content.traits_of_twist(stage);
        for unit in battle.enemies() {
            let health = unit.def(content).map_or(0.0, |def| def.hp) * unit.health_share();
            outlook.add(
                unit.kind,
                unit.traits.with(content.traits_brought_by(unit.kind)),
                health,
                content,
            );
        }
        if let Some(written) = battle.written() {
            let entering = written.entering().map(|arrival| (arrival, 1.0));
            for (Arrival { kind, .. }, weight) in
                entering.chain(written.next_wave().map(|it| (it, NEXT_WAVE_WEIGHT)))
            {
                let health = content.units.get(kind).map_or(0.0, |def| def.hp);
                outlook.add(
                    kind,
                    content.traits_brought_by(kind).with(of_all),
                    weight * health,
                    content,
                );
            }
        }
        if battle.is_stage() {
            outlook.add_stage(stage, WHOLE_STAGE_WEIGHT, content);
        }
        outlook
    }

    fn add_stage(&mut self, stage: &Stage, weight: f64, content: &Content) {
        for threat in content.threats_of(stage) {
            let traits =
                content.traits_brought_by(threat.kind).with(content.traits_of_twist(stage));
            let (health, of_terrain) = (weight * threat.health, content.traits_of_terrain(stage));
            self.add(threat.kind, traits, health * (1.0 - SHARE_ON_TERRAIN), content);
            self.add(threat.kind, traits.with(of_terrain), health * SHARE_ON_TERRAIN, content);
        }
    }

    fn add(&mut self, kind: Id, traits: TraitSet, health: f64, content: &Content) {
        let is_ignored = !self.minds_bosses && is_part_of_a_mechanic(kind, content);
        let answering =
            content.all_knacks().filter(|(.., def)| def.answered.meets(traits) && !is_ignored);
        let knacks: Vec<Knack> = answering.map(|(knack, ..)| knack).collect();
        match self.demands.iter_mut().find(|demand| demand.knacks == knacks) {
            Some(demand) => demand.health += health,
            None => self.demands.push(Demand { knacks, health }),
        }
    }

    /// How fast these guns, each a damage and its knacks, would get through it all.
    pub fn worth(&self, guns: &[(f64, Knacks)]) -> f64 {
        let seconds = self.demands.iter().map(|demand| {
            let kept = |knacks: Knacks| {
                demand
                    .knacks
                    .iter()
                    .map(|it| PAYOFF[usize::from(knacks.rank(*it))])
                    .product::<f64>()
            };
            let rates = guns.iter().map(|(damage, knacks)| {
                damage * kept(*knacks) * (1.0 + SIDE_BENEFIT * f64::from(knacks.ranks()))
            });
            demand.health / rates.sum::<f64>()
        });
        1.0 / seconds.sum::<f64>().max(f64::MIN_POSITIVE)
    }
}

/// A slot that a boss has marked counts as frozen already.
pub fn hindrances(battle: &Battle, minds_bosses: bool) -> [f64; Slot::COUNT] {
    let mut hindered = [0.0; Slot::COUNT];
    for (guns, slot) in iproduct!(&battle.player().guns, Slot::all()) {
        let is_marked = guns.frost[slot.index()].lasts > 0;
        hindered[slot.index()] =
            if is_marked { f64::from(minds_bosses) } else { 1.0 - guns.pace_at(slot) };
    }
    hindered
}

/// Whether it is a boss whose mechanic is answered with a knack, or something that only such a one brings.
pub fn is_part_of_a_mechanic(kind: Id, content: &Content) -> bool {
    let mut bosses = content.units.iter().filter(|(_, def)| def.boss && !def.brings.is_empty());
    !content.campaign.roster.contains(kind)
        && bosses.any(|(boss, _)| boss == kind || content.offspring_of(boss).contains(&kind))
}
