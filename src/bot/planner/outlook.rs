//! The enemies that the planner has been shown, and what a layout of guns is worth against them.

use crate::rules::armoury::Slot;
use crate::rules::battle::{Arrival, Battle};
use crate::rules::content::{Content, Id, Knack, Knacks, Stage, TraitSet, Trigger};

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
    /// By slot.
    pub frozen: [bool; Slot::COUNT],
    minds_bosses: bool,
}

impl Outlook {
    /// From the briefing.
    pub fn of_stage(stage: &Stage, minds_bosses: bool, content: &Content) -> Self {
        let mut outlook = Self { minds_bosses, ..Self::default() };
        outlook.add_stage(stage, 1.0, content);
        outlook
    }

    /// From the field, the preview of the next wave, and what it remembers of the briefing.
    pub fn of_battle(battle: &Battle, minds_bosses: bool, content: &Content) -> Self {
        let mut outlook = Self { minds_bosses, ..Self::default() };
        if let Some(guns) = &battle.player().guns {
            outlook.frozen = guns.frozen_by.map(|by| by.is_some());
        }
        let stage = &battle.ruleset.stage;
        let of_all = content.traits_of_twist(stage);
        for unit in battle.enemies() {
            let health = unit.def(content).map_or(0.0, |def| def.hp) * unit.health();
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
        if battle.plan.stage().is_some() {
            outlook.add_stage(stage, WHOLE_STAGE_WEIGHT, content);
        }
        outlook
    }

    fn add_stage(&mut self, stage: &Stage, weight: f64, content: &Content) {
        for threat in content.threats_of(stage) {
            let traits =
                content.traits_brought_by(threat.kind).with(content.traits_of_twist(stage));
            self.add(threat.kind, traits, weight * threat.health, content);
        }
    }

    fn add(&mut self, kind: Id, traits: TraitSet, health: f64, content: &Content) {
        let is_ignored = !self.minds_bosses && has_part_that_regrows(kind, content);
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

/// The one boss mechanic that is answered on the grid.
fn has_part_that_regrows(kind: Id, content: &Content) -> bool {
    let parts = content.offspring_of(kind).into_iter().chain([kind]);
    let mut abilities =
        parts.filter_map(|kind| content.units.get(kind)).flat_map(|def| &def.abilities);
    abilities.any(|ability| matches!(ability.trigger, Trigger::Death) && ability.only.is_some())
}
