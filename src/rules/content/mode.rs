//! A way to play: a field, two teams and a ruleset.

use std::sync::Arc;

use serde::Deserialize;

use super::bounds::list;
use super::{Field, Id, Modifier, Table, TeamDef, Teams};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ModesDef {
    pub fields: Table<Arc<Field>>,
    pub campaign: Mode,
    pub endless: Mode,
    pub arena: Mode,
    pub practice: Mode,
    #[serde(default)]
    pub duel: Option<Mode>,
    #[serde(default)]
    pub outbreak: Option<Mode>,
    /// Modes that the code knows nothing of. `Plan::Custom` names one.
    #[serde(default)]
    pub custom: Table<Mode>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mode {
    pub field: Id,
    pub teams: Teams<TeamDef>,
    pub ruleset: RulesetDef,
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RulesetDef {
    pub waves: WaveSource,
    /// The first of these that has happened decides the battle.
    #[serde(deserialize_with = "list")]
    pub ends: Vec<Ending>,
    pub crowding: Crowding,
    pub pushes: Pushes,
    /// Switches on `stall_seconds` and `stall_rage` of `campaign.ron`.
    pub stalls: bool,
    /// Switches on the invincibility after a blow that `arena.ron` gives.
    pub invincibility: bool,
    /// What is bought or earned outside comes into the battle. A run for a score takes nothing.
    pub supplies: bool,
    #[serde(deserialize_with = "list")]
    pub modifiers: Vec<Modifier>,
}

/// What brings the enemy team its units. It also sets their strength, and what a kill pays.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
pub enum WaveSource {
    #[default]
    Nothing,
    Stage,
    Endless,
    Rooms,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Ending {
    /// A team whose fort falls has lost.
    FortFalls,
    /// A team whose hero falls has lost.
    HeroFalls,
    /// The player has won once the waves have nothing more to send.
    WavesBeaten,
    /// Each team has the towers of `duel.ron`, and they and its clock decide.
    Towers,
}

/// How units keep out of each other's way.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
pub enum Crowding {
    #[default]
    Overlap,
    /// Walkers step aside for their own team. Its cost grows only as the crowd does.
    Jostle,
    /// Enemies are pushed out of everyone. It tries every pair, so it suits only a few.
    Collide,
}

/// The way that a hit pushes a foe.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
pub enum Pushes {
    /// Toward the foe's own end of the field.
    #[default]
    Back,
    /// Away from the attacker.
    Outward,
}

impl ModesDef {
    pub fn all(&self) -> impl Iterator<Item = &Mode> {
        [&self.campaign, &self.endless, &self.arena, &self.practice]
            .into_iter()
            .chain(&self.duel)
            .chain(&self.outbreak)
            .chain(self.custom.values())
    }

    pub fn field_of(&self, mode: &Mode) -> &Arc<Field> {
        self.fields.get(mode.field).expect("loading refuses a mode without its field")
    }
}
