//! A mode's rules, resolved once for a battle.

use std::sync::Arc;

use strum::EnumCount;

use super::{Plan, Terms};
use crate::rules::content::{
    Change, Content, Filter, Mode, Modifier, RulesetDef, Stage, StageDef, Stat, TeamDef, TeamId,
    Teams, TerrainDef, WaveSource, When,
};
use crate::rules::time::ticks;

#[derive(Debug, Default)]
pub struct Ruleset {
    pub def: RulesetDef,
    pub teams: Teams<TeamDef>,
    /// The stage that waves of that source follow. Under any other it is bare.
    pub stage: Stage,
    /// That stage's.
    pub terrain: TerrainDef,
    /// The last tick before the plague rages.
    pub(super) stall_tick: Option<u32>,
    /// Sorted by what sets them off, so that a hit looks only at those which could matter.
    by_stat: [Vec<Modifier>; Stat::COUNT],
    triggered: Vec<Modifier>,
    timed: Vec<Modifier>,
    /// If not, a tick need not ask each unit.
    pub(super) has_timed_units: bool,
}

impl Ruleset {
    pub(super) fn new(
        plan: Plan,
        terms: Terms,
        version: u32,
        land: Option<u32>,
        mode: &Mode,
        content: &Content,
    ) -> Self {
        let mut stage = content.campaign.stage(plan.stage().unwrap_or(1));
        // A battle of version 1 began with packs on an empty field, and goes on so.
        if version == 1 || mode.ruleset.waves != WaveSource::Stage {
            let StageDef { load, hard, boss, .. } = *stage.def;
            stage.def = Arc::new(StageDef { load, hard, boss, ..StageDef::default() });
        }
        if let Some(land) = land {
            let StageDef { terrain, patches, pits, .. } =
                (*content.campaign.stage(land).def).clone();
            stage.def = Arc::new(StageDef { terrain, patches, pits, ..(*stage.def).clone() });
        }
        let mut modifiers = content.modifiers_of(mode, &stage.def);
        modifiers.extend(health_modifier(&stage.def, terms));
        let mut of_units = content.units.values().flat_map(|unit| &unit.modifiers);
        let mut ruleset = Self {
            def: mode.ruleset.clone(),
            teams: mode.teams,
            terrain: stage.def.terrain_def(content).cloned().unwrap_or_default(),
            stage,
            stall_tick: mode.ruleset.stalls.then(|| ticks(content.campaign.stall_seconds)),
            has_timed_units: of_units.any(|modifier| matches!(modifier.when, When::Every(_))),
            ..Self::default()
        };
        for modifier in modifiers {
            match (modifier.stat(), modifier.when) {
                (Some(stat), _) => ruleset.by_stat[stat as usize].push(modifier),
                (None, When::Every(_)) => ruleset.timed.push(modifier),
                (None, _) => ruleset.triggered.push(modifier),
            }
        }
        ruleset
    }

    pub(super) fn changing(&self, stat: Stat) -> &[Modifier] {
        &self.by_stat[stat as usize]
    }

    /// Those that an arrival, a hit or a death sets off.
    pub(super) fn triggered(&self) -> &[Modifier] {
        &self.triggered
    }

    pub(super) fn timed(&self) -> &[Modifier] {
        &self.timed
    }
}

/// Packs have their stage's load in their toughness already.
fn health_modifier(stage: &StageDef, terms: Terms) -> Option<Modifier> {
    let written = if stage.is_written() { stage.load } else { 1.0 };
    let factor = terms.load * written * if terms.hard { stage.hard } else { 1.0 };
    let enemies = Filter { team: Some(TeamId::Enemy), ..Filter::default() };
    (factor != 1.0).then(|| Modifier::new(enemies, Change::Scale(Stat::Health, factor)))
}
