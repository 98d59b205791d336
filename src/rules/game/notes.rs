//! What is noted of a battle as it goes, for its advice and its trophies. It is no part of the rules.

use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};

use crate::rules::battle::{Battle, Event, UnitId};
use crate::rules::content::{Id, Move, TeamId};

/// A bomb or a shot may land after its owner has died.
const FALLEN_REMEMBERED: usize = 64;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    /// What each kind of enemy has taken from the fort, or from the hero's lives.
    harm: BTreeMap<Id, f64>,
    moves: BTreeMap<Move, u32>,
    fallen: VecDeque<(UnitId, Id)>,
}

impl Notes {
    pub(super) fn note(&mut self, event: Event, battle: &Battle) {
        let made = match event {
            Event::Harmed { by, amount } => {
                let fallen = || self.fallen.iter().find(|it| it.0 == by).map(|it| it.1);
                if let Some(kind) = battle.unit(by).map(|unit| unit.kind).or_else(fallen) {
                    *self.harm.entry(kind).or_default() += amount;
                }
                return;
            }
            Event::Died { unit, kind, team: TeamId::Enemy, .. } => {
                self.fallen.truncate(FALLEN_REMEMBERED - 1);
                return self.fallen.push_front((unit, kind));
            }
            Event::Cast { .. } => Move::Cast,
            Event::CardPlayed { team: TeamId::Player, .. } => Move::Card,
            Event::WaveCalled => Move::Call,
            Event::Interrupted { unit } if battle.enemies().any(|it| it.id == unit) => {
                Move::Interrupt
            }
            Event::Slammed { .. } => Move::Slam,
            Event::Dashed { .. } => Move::Dash,
            Event::Parried { .. } => Move::Parry,
            Event::KegLit | Event::TrapSprung => Move::Keg,
            _ => return,
        };
        self.moves.insert(made, self.made(made).saturating_add(1));
    }

    pub fn made(&self, it: Move) -> u32 {
        self.moves.get(&it).copied().unwrap_or(0)
    }

    /// The worst first.
    pub fn culprits(&self) -> Vec<(Id, f64)> {
        let mut culprits = Vec::from_iter(self.harm.iter().map(|(kind, harm)| (*kind, *harm)));
        culprits.sort_by(|a, b| b.1.total_cmp(&a.1));
        culprits
    }
}
