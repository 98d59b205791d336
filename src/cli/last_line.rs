//! The last line of `sim`, which is also that of its honest replay.

use serde::Serialize;

use crate::rules::battle::{Battle, Setup};
use crate::rules::replay::Verdict;

#[derive(Serialize)]
pub struct LastLine {
    #[serde(flatten)]
    pub verdict: Verdict,
    #[serde(flatten)]
    pub siege: Option<Siege>,
    #[serde(skip_serializing_if = "is_true")]
    pub verified: bool,
    #[serde(skip_serializing_if = "is_true")]
    pub comparable: bool,
}

#[derive(Serialize)]
pub struct Siege {
    fort_damage: f64,
    /// At the start.
    best_gun: u32,
    guns_mean: f64,
}

fn is_true(flag: &bool) -> bool {
    *flag
}

impl LastLine {
    pub fn new(verdict: Verdict, setup: &Setup, battle: &Battle) -> Self {
        let siege = battle.player().fort.map(|fort| Siege {
            fort_damage: fort.damage_taken,
            best_gun: setup.loadout.armoury.grid.best().map_or(0, |(_, gun)| gun.level),
            guns_mean: battle.guns_mean(),
        });
        Self { verdict, siege, verified: true, comparable: true }
    }
}
