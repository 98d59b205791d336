//! `save`: what a save, an exported code or a tester's report holds.

use std::io::Write;
use std::path::Path;

use serde::Serialize;

use super::{Failure, json_line};
use crate::assets::read_lenient_file;
use crate::bot::{Bot, Skill};
use crate::rules::armoury::Slot;
use crate::rules::battle::{Outcome, Plan};
use crate::rules::content::Content;
use crate::rules::save::{Loaded, Snapshot};

#[derive(Serialize)]
struct Contents {
    format: u32,
    stages_cleared: usize,
    stars: u32,
    coins: f64,
    diamonds: u32,
    guns: Vec<u32>,
    cards: usize,
    mixes: u32,
    battle: Option<SavedBattle>,
    dropped: Vec<String>,
}

#[derive(Serialize)]
struct SavedBattle {
    mode: String,
    tick: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    outcome: Option<Outcome>,
}

pub fn run(
    path: &Path,
    finisher: Option<Skill>,
    content: &Content,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let text = read_lenient_file(path).map_err(|error| Failure::in_file(path, error))?;
    let mut loaded =
        Snapshot::from_text(&text, content).map_err(|error| Failure::in_file(path, error))?;
    for dropped in &loaded.dropped {
        eprintln!("{}: dropped {dropped}", path.display());
    }
    let mut contents = Contents::of(&loaded, content);
    if let (Some(skill), Some(saved)) = (finisher, &mut contents.battle) {
        let game = &mut loaded.snapshot.game;
        Bot::new(skill, 1).finish(game, content);
        saved.outcome = game.battle().and_then(|battle| battle.outcome);
    }
    json_line(out, &contents)
}

impl Contents {
    fn of(loaded: &Loaded, content: &Content) -> Self {
        let game = &loaded.snapshot.game;
        let (profile, armoury) = (&game.profile, game.campaign_armoury());
        Self {
            format: loaded.format,
            stages_cleared: profile.cleared.len(),
            stars: profile.cleared.iter().map(|cleared| u32::from(cleared.stars)).sum(),
            coins: armoury.coins,
            diamonds: profile.diamonds,
            guns: Slot::all().map(|slot| armoury.grid[slot].map_or(0, |gun| gun.level)).collect(),
            cards: profile.owned_cards(content).len(),
            mixes: profile.mixes_found(content),
            battle: game.battle().map(|it| SavedBattle {
                mode: mode_name(it.plan),
                tick: it.tick,
                outcome: None,
            }),
            dropped: loaded.dropped.iter().map(|dropped| dropped.part.to_string()).collect(),
        }
    }
}

fn mode_name(plan: Plan) -> String {
    match plan {
        Plan::Stage(_) => "siege",
        Plan::Arena => "arena",
        Plan::Endless => "endless",
        Plan::Daily(_) => "daily",
        Plan::Duel(_) => "duel",
        Plan::Outbreak(_) => "outbreak",
        Plan::Range => "practice",
        Plan::Custom(ref id) => id.as_str(),
    }
    .into()
}
