//! A mode's rules, resolved once for a battle.

use std::sync::Arc;

use strum::EnumCount;

use super::{Plan, Terms};
use crate::rules::content::{
    Change, Content, Filter, Hardship, Id, Lending, Mode, Modifier, RulesetDef, Stage, StageDef,
    Stat, TeamDef, TeamId, Teams, TerrainDef, WaveSource, When,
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
    by_stat: Vec<Vec<Modifier>>,
    triggered: Vec<Modifier>,
    timed: Vec<Modifier>,
    /// If not, a tick need not ask each unit.
    pub(super) has_timed_units: bool,
    /// If not, a fusion or a cast need not look for any.
    pub(super) has_team_moments: bool,
    pub lending: Lending,
    pub(super) leg: Option<Leg>,
    hardships: Vec<Hardship>,
}

/// What a ruleset follows from, beside its mode.
#[derive(Clone, Copy)]
pub(super) struct Basis<'a> {
    pub plan: Plan,
    pub terms: Terms,
    pub version: u32,
    pub land: Option<u32>,
    pub relics: &'a [Id],
}

/// Where a stage of the Outbreak stands.
#[derive(Debug, Clone, Copy)]
pub(super) struct Leg {
    /// The campaign's stage whose pace it keeps.
    pub pace: u32,
    /// In the run, from 1.
    pub place: u32,
}

impl Ruleset {
    pub(super) fn new(basis: Basis, mode: &Mode, content: &Content) -> Self {
        let Basis { plan, terms, version, land, relics } = basis;
        let outbreak = content.outbreak.as_ref().zip(plan.site());
        let mut stage = match outbreak {
            Some((def, site)) => def.stage_of(site, content),
            None => content.campaign.stage(plan.stage().unwrap_or(1)),
        };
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
        if mode.ruleset.waves == WaveSource::Rooms {
            modifiers.extend(content.arena_modifiers(terms.tier));
        }
        modifiers.extend(content.modifiers_of_relics(relics));
        let mut of_units = content.units.values().flat_map(|unit| &unit.modifiers);
        let mut ruleset = Self {
            def: mode.ruleset.clone(),
            teams: mode.teams,
            terrain: stage.def.terrain_def(content).cloned().unwrap_or_default(),
            stage,
            by_stat: vec![Vec::new(); Stat::COUNT],
            stall_tick: mode.ruleset.stalls.then(|| ticks(content.campaign.stall_seconds)),
            has_timed_units: of_units.any(|modifier| matches!(modifier.when, When::Every(_))),
            has_team_moments: modifiers.iter().any(|modifier| modifier.when.is_of_team()),
            lending: content.relics.lending(relics),
            leg: outbreak.map(|(def, site)| Leg {
                pace: def.pace_of(site.row),
                place: u32::from(site.row) + 1,
            }),
            hardships: outbreak.map_or(Vec::new(), |(def, site)| def.hardships(site.tier).into()),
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

    pub fn has(&self, hardship: Hardship) -> bool {
        self.hardships.contains(&hardship)
    }

    pub(super) fn changing(&self, stat: Stat) -> &[Modifier] {
        self.by_stat.get(stat as usize).map_or(&[], Vec::as_slice)
    }

    /// Those that a unit or a team sets off, and those that change the lending.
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
